// What the engine says of each discard of a discard puzzle.

import { formatTile } from "../mahjong/format.js";
import { DRAWN_SIZE } from "../mahjong/hand.js";
import { type DiscardWorth, isAdvisable, weighDiscards } from "../puzzles/discards.js";
import { positionOfPuzzle } from "../puzzles/draft.js";
import { builder } from "./builder.js";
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
      "Null unless the kind is `DISCARD`. Every legal discard, the engine's best first. Unlike the answer, the figures are recomputed, at the cost of an `advise`.",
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
