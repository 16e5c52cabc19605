import { dailyPuzzle } from "../archive/puzzles/daily.js";
import { findPuzzle, findPuzzleByHand } from "../archive/puzzles/find.js";
import { restateMove } from "../game/move-text.js";
import { formatHand, formatTile } from "../mahjong/format.js";
import { DRAWN_SIZE } from "../mahjong/hand.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { type Puzzle, waitingPosition } from "../puzzles/draft.js";
import type { PuzzleKind } from "../puzzles/kinds.js";
import type { Theme } from "../puzzles/themes.js";
import { builder, describedEnum } from "./builder.js";
import { NodeType, registerNode } from "./node.js";
import { notationArgs, RulesType, rulesArgs, SuitType, WAITING_HAND } from "./tiles.js";
import { COST } from "./traits.js";
import { WaitsType } from "./waits.js";

/** A stored text can add kilobytes to the response. */
export const LONG_TEXT = { cost: 30 };

export const TEXT_LIMITS = {
  title: "Up to 200 characters.",
  note: "Up to 2,000 characters.",
  tags: "Up to 20 tags of 40 characters. They are trimmed, put in lower case and de-duplicated.",
};

export const PUZZLE_HAND = `${WAITING_HAND} A discard puzzle has one tile more.`;

export const PuzzleKindType = describedEnum<PuzzleKind>("PuzzleKind", "What a puzzle asks.", {
  WAITS: "Which tiles complete these 13?",
  DISCARD: "Which of these 14 do you throw (何切)?",
  MOVE: "What is your best move at this table?",
});

export const kindField = {
  type: PuzzleKindType,
  required: true,
  defaultValue: "WAITS",
  description: "What the puzzle asks.",
} as const;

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
  VALUE_OVER_SPEED: "The fastest discard is not the best.",
  CLAIM: "Another player's discard can be claimed for a triplet.",
  KONG_CHOICE: "A kong can be declared.",
  WIN_OR_PASS: "A win can be declared.",
  DEFENCE: "The fastest other discards are dangerous, and the best is much safer.",
  VOID_CHOICE: "The choice is of the void suit, or of the tiles to exchange.",
});

export const idArgs = builder.args((t) => ({
  id: t.id({ required: true, description: "The puzzle's id." }),
}));

export const PuzzleType = builder.objectRef<Puzzle>("Puzzle").implement({
  description:
    "One hand under one rule set, with or without a void suit, or one table. The archive holds each only once.",
  interfaces: [NodeType],
  fields: (t) => ({
    hand: t.string({
      description: "The hand in canonical form.",
      args: notationArgs,
      extensions: { cost: COST.solve },
      resolve: ({ hand }, { notation }) => formatHand(parseHandInPlay(hand), notation),
    }),
    submittedHand: t.exposeString("submittedHand", {
      description: "The hand as its author typed it.",
      extensions: LONG_TEXT,
    }),
    rules: t.expose("rules", { type: RulesType, description: "What counts as a win." }),
    kind: t.expose("kind", { type: PuzzleKindType, description: "What it asks." }),
    voidSuit: t.expose("voidSuit", {
      type: SuitType,
      nullable: true,
      description: "The suit that the player has declared void (定缺).",
    }),
    bestDiscards: t.stringList({
      nullable: true,
      description:
        "Null unless the kind is `DISCARD`. The answer as it was stored: any one is correct.",
      args: notationArgs,
      extensions: { cost: DRAWN_SIZE },
      resolve: ({ bestDiscards }, { notation }) =>
        bestDiscards?.map((tile) => formatTile(tile, notation)),
    }),
    bestMoves: t.stringList({
      nullable: true,
      description:
        "Null unless the kind is `MOVE`. The answer as it was stored: any one is correct.",
      args: notationArgs,
      extensions: { cost: DRAWN_SIZE },
      resolve: ({ bestMoves }, { notation }) =>
        bestMoves?.map((move) => restateMove(move, notation)),
    }),
    waits: t.field({
      type: WaitsType,
      description:
        "The answer, as it was stored. For the other kinds, the waits that the first best discard or kong leaves, or else those of the hand without its drawn tile.",
      extensions: { cost: COST.solve },
      resolve(puzzle, _, { spend }) {
        if (puzzle.table) spend(COST.table);
        return { position: waitingPosition(puzzle), mask: puzzle.waitMask };
      },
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
    attemptCount: t.exposeInt("attemptCount", {
      description: "How many answers were counted: every visitor's, and each player's first.",
    }),
    solvedCount: t.exposeInt("solvedCount", { description: "How many of them were correct." }),
  }),
});

registerNode("Puzzle", (id, { db }) => findPuzzle(db, id));

builder.queryFields((t) => ({
  puzzle: t.field({
    type: PuzzleType,
    nullable: true,
    description: "The puzzle with this id, or null.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: (_, { id }, { db }) => findPuzzle(db, id),
  }),
  puzzleByHand: t.field({
    type: PuzzleType,
    nullable: true,
    description:
      "The puzzle with this hand, however it is spelled, these rules and this void suit. Null if it was saved only with others, or not at all.",
    args: {
      hand: t.arg.string({ required: true, description: PUZZLE_HAND }),
      ...rulesArgs,
      voidSuit: t.arg({ type: SuitType, description: "With the same default as in `savePuzzle`." }),
    },
    extensions: { cost: COST.statement },
    resolve: (_, { hand, rules, voidSuit }, { db }) => findPuzzleByHand(db, hand, rules, voidSuit),
  }),
  dailyPuzzle: t.field({
    type: PuzzleType,
    nullable: true,
    description: "Today's puzzle of a kind, the same for everyone. Null while there is none.",
    args: { kind: t.arg(kindField) },
    extensions: { cost: COST.statement },
    resolve: (_, { kind }, { db, today }) => dailyPuzzle(db, today(), kind),
  }),
}));
