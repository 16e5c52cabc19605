import { submitAnswer, type Verdict } from "../archive/attempt.js";
import { formatTile } from "../mahjong/format.js";
import { TILE_KINDS } from "../mahjong/tile.js";
import { builder } from "./builder.js";
import { PuzzleType } from "./puzzle.js";
import { notationArgs } from "./tiles.js";
import { COST } from "./traits.js";

const SubmitAnswerInput = builder.inputType("SubmitAnswerInput", {
  description: "A player's answer to a puzzle.",
  fields: (t) => ({
    puzzleId: t.id({ required: true, description: "The puzzle's id." }),
    tiles: t.stringList({
      required: true,
      description: 'The waits, in any notation. An empty list, `none` or `无` means "not ready".',
    }),
  }),
});

const PayloadType = builder.objectRef<Verdict>("SubmitAnswerPayload").implement({
  description: "How the answer was marked.",
  fields: (t) => ({
    correct: t.exposeBoolean("correct", {
      description: "Whether it named every wait and nothing else.",
    }),
    missed: t.stringList({
      description: "The waits that it left out.",
      args: notationArgs,
      extensions: { cost: TILE_KINDS },
      resolve: ({ missed }, { notation }) => missed.map((tile) => formatTile(tile, notation)),
    }),
    wrong: t.stringList({
      description: "Its tiles that are no waits.",
      args: notationArgs,
      extensions: { cost: TILE_KINDS },
      resolve: ({ wrong }, { notation }) => wrong.map((tile) => formatTile(tile, notation)),
    }),
    puzzle: t.expose("puzzle", {
      type: PuzzleType,
      description: "The puzzle, with this attempt counted.",
    }),
  }),
});

builder.mutationField("submitAnswer", (t) =>
  t.field({
    type: PayloadType,
    description: "Mark an answer and count the attempt. Open to everyone.",
    args: { input: t.arg({ type: SubmitAnswerInput, required: true, description: "The answer." }) },
    extensions: { open: true, cost: 2 * COST.statement },
    resolve: (_, { input }, { archive }) => submitAnswer(archive, input.puzzleId, input.tiles),
  }),
);
