import { dailyPuzzle } from "../archive/daily.js";
import { findPuzzle, findPuzzleByHand } from "../archive/find.js";
import type { Puzzle } from "../archive/puzzle.js";
import { formatHand } from "../mahjong/format.js";
import { parseHand } from "../mahjong/parse.js";
import { positionOf } from "../mahjong/position.js";
import type { Theme } from "../puzzles/themes.js";
import { builder, describedEnum } from "./builder.js";
import { handArgs, notationArgs, RulesType, rulesArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { WaitsType } from "./waits.js";

/** A stored text can be kilobytes of the answer. */
const LONG_TEXT = { cost: 30 };

export const ThemeType = describedEnum<Theme>("Theme", "What a puzzle is about.", {
  FLUSH: "The hand is all of one suit.",
  SEVEN_PAIRS: "A wait makes seven pairs.",
  ALL_TRIPLETS: "A wait makes four triplets or kongs.",
  MANY_SIDED: "There are four or more waits.",
  FOUR_ALIKE: "The hand conceals all four of a tile.",
  FIFTH_COPY_TRAP: "A tile would complete the hand, were all four not in it.",
  MELDED: "The hand has a meld.",
  NOT_READY: "There is no wait.",
  NINE_GATES: "All nine tiles of a suit win (九莲宝灯).",
  WILDCARDS: "The hand holds a wildcard (红中).",
  PARTIAL: "It is a part of a hand: 1, 4, 7 or 10 tiles.",
});

export const idArgs = builder.args((t) => ({
  id: t.id({ required: true, description: "The puzzle's id." }),
}));

const NodeType = builder.interfaceRef<Puzzle>("Node").implement({
  description: "An object that `node` can fetch again.",
  fields: (t) => ({ id: t.exposeID("id", { description: "Short, safe in a URL and opaque." }) }),
  resolveType: () => "Puzzle",
});

export const PuzzleType = builder.objectRef<Puzzle>("Puzzle").implement({
  description: "One hand under one rule set. The archive holds each only once.",
  interfaces: [NodeType],
  fields: (t) => ({
    hand: t.string({
      description: "The hand in canonical form.",
      args: notationArgs,
      extensions: { cost: COST.solve },
      resolve: ({ hand }, { notation }) => formatHand(parseHand(hand), notation),
    }),
    submittedHand: t.exposeString("submittedHand", {
      description: "The hand as its author typed it.",
      extensions: LONG_TEXT,
    }),
    rules: t.expose("rules", { type: RulesType, description: "What counts as a win." }),
    waits: t.field({
      type: WaitsType,
      description: "The answer, as it was stored.",
      extensions: { cost: COST.solve },
      resolve: ({ hand, rules, waitMask }) => ({
        position: positionOf(parseHand(hand), rules),
        mask: waitMask,
      }),
    }),
    title: t.exposeString("title", { nullable: true, description: "Its title, as given." }),
    note: t.exposeString("note", {
      nullable: true,
      description: "Its note, as given.",
      extensions: LONG_TEXT,
    }),
    tags: t.exposeStringList("tags", {
      description: "In lower case, in the order given.",
      extensions: LONG_TEXT,
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was first saved." }),
    difficulty: t.exposeInt("difficulty", {
      description: "1 to 5: an estimate of how hard the hand is to read.",
    }),
    themes: t.expose("themes", {
      type: [ThemeType],
      description: "What it is about.",
      extensions: { cost: 9 },
    }),
    attemptCount: t.exposeInt("attemptCount", { description: "How many answers were submitted." }),
    solvedCount: t.exposeInt("solvedCount", { description: "How many of them were correct." }),
  }),
});

builder.queryFields((t) => ({
  puzzle: t.field({
    type: PuzzleType,
    nullable: true,
    description: "The puzzle with this id, or null.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: (_, { id }, { archive }) => findPuzzle(archive, id),
  }),
  node: t.field({
    type: NodeType,
    nullable: true,
    description: "The object with this id, or null. For Relay-style clients.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: (_, { id }, { archive }) => findPuzzle(archive, id),
  }),
  puzzleByHand: t.field({
    type: PuzzleType,
    nullable: true,
    description:
      "The puzzle with this hand, however it is spelled, and these rules. Null if it was saved only under other rules, or not at all.",
    args: { ...handArgs, ...rulesArgs },
    extensions: { cost: COST.statement },
    resolve: (_, { hand, rules }, { archive }) => findPuzzleByHand(archive, hand, rules),
  }),
  dailyPuzzle: t.field({
    type: PuzzleType,
    nullable: true,
    description: "Today's puzzle, the same for everyone. Null while the archive is empty.",
    extensions: { cost: COST.statement },
    resolve: (_, __, { archive, today }) => dailyPuzzle(archive, today()),
  }),
}));
