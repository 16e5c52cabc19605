// What the engine says of a discard puzzle: each discard's worth, and warnings for its author.

import { formatTile } from "../mahjong/format.js";
import { DRAWN_SIZE } from "../mahjong/hand.js";
import {
  type AnswerWarning,
  type DiscardWorth,
  isAdvisable,
  warningsFor,
  weighDiscards,
} from "../puzzles/discards.js";
import { type Puzzle, positionOfPuzzle } from "../puzzles/draft.js";
import { builder, describedEnum } from "./builder.js";
import type { Context } from "./context.js";
import { PuzzleType } from "./puzzle.js";
import { notationArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { chargeForWildcards } from "./waits.js";

const WorthType = builder.objectRef<DiscardWorth & { isBest: boolean }>("DiscardWorth").implement({
  description: "One legal discard of a puzzle, and what it is worth.",
  fields: (t) => ({
    tile: t.string({
      description: "The tile to throw.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => formatTile(tile, notation),
    }),
    isBest: t.exposeBoolean("isBest", { description: "Whether it is in the stored answer." }),
    isOurs: t.exposeBoolean("isOurs", { description: "Whether we would throw it." }),
    shanten: t.exposeInt("shanten", { nullable: true, description: "The shanten that it leaves." }),
    remaining: t.exposeInt("remaining", {
      description: "The copies left of the draws that would then lower the shanten.",
    }),
    expectedPoints: t.exposeFloat("expectedPoints", {
      nullable: true,
      description:
        "From `advise` with its defaults. Null unless the hand is whole, has no wildcard and is under `CHENGDU`.",
    }),
    winChance: t.exposeFloat("winChance", {
      nullable: true,
      description: "0 to 1, from `advise` too, and null in the same cases.",
    }),
  }),
});

builder.objectField(PuzzleType, "discards", (t) =>
  t.field({
    type: [WorthType],
    nullable: true,
    description:
      "Null for `WAITS`. Every legal discard, the engine's best first. Unlike the answer, the figures are recomputed, at the cost of an `advise`.",
    extensions: { size: DRAWN_SIZE },
    resolve: async (puzzle, _, context) => {
      const { bestDiscards } = puzzle;
      if (!bestDiscards) return null;
      const position = positionOfPuzzle(puzzle);
      context.spend(isAdvisable(position) ? COST.advice : COST.analysis);
      chargeForWildcards(position, context);
      const { discards } = await weighDiscards(position, context.engine.advise);
      return discards.map((worth) => ({ ...worth, isBest: bestDiscards.includes(worth.tile) }));
    },
  }),
);

const WarningCodeType = describedEnum<AnswerWarning["code"]>(
  "AnswerWarningCode",
  "The kinds of warning.",
  {
    ANSWER_DIFFERS: "The engine's best discards differ from the stored answer.",
    BETTER_MOVE: "A kong or a win is worth more than any discard.",
  },
);

const WarningType = builder.objectRef<AnswerWarning>("AnswerWarning").implement({
  description: "Something that the author of a discard puzzle may want to know.",
  fields: (t) => ({
    code: t.expose("code", { type: WarningCodeType, description: "Which kind it is." }),
    message: t.exposeString("message", { description: "The same as a sentence." }),
    tiles: t.stringList({
      description: "Our best discards, or the kong's tile. None for a win.",
      args: notationArgs,
      resolve: ({ tiles }, { notation }) => tiles.map((tile) => formatTile(tile, notation)),
    }),
  }),
});

const warningsByPuzzle = new WeakMap<Puzzle, Promise<AnswerWarning[]>>();

/** The `warnings` of a payload. The mutation pays for one search, so aliases share its result. */
export function warningsField<Payload>(puzzleOf: (payload: Payload) => Puzzle | undefined) {
  return {
    type: [WarningType] as [typeof WarningType],
    description: "Where we see a discard puzzle differently. It is stored all the same.",
    extensions: { size: 2 },
    resolve: (payload: Payload, _: object, context: Context) => {
      const puzzle = puzzleOf(payload);
      if (!puzzle?.bestDiscards) return [];
      const warnings =
        warningsByPuzzle.get(puzzle) ??
        warningsFor(positionOfPuzzle(puzzle), puzzle.bestDiscards, context.engine.advise);
      warningsByPuzzle.set(puzzle, warnings);
      return warnings;
    },
  };
}
