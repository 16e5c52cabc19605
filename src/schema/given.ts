// How often each answer was given to a puzzle.

import { type ForwardRequest, pageSize } from "../archive/paging.js";
import {
  findGivenAnswers,
  type GivenAnswer,
  MAX_NAMES,
  type MarkedAnswer,
} from "../archive/players/given.js";
import { restateMove } from "../game/move-text.js";
import { formatTile } from "../mahjong/format.js";
import { TILE_KINDS, tilesIn } from "../mahjong/tile.js";
import { builder } from "./builder.js";
import { loader } from "./loaders.js";
import { PuzzleType } from "./puzzle.js";
import { notationArgs } from "./tiles.js";
import { COST } from "./traits.js";

/** However many have answered, a request can ask this about a page of puzzles. */
const MAX_COST_PER_PUZZLE = 5_000;
const COST_PER_ATTEMPT = 4;

const loadGivenAnswers = loader(
  ({ db }, seqs) => findGivenAnswers(db, seqs),
  (answers) =>
    Math.min(
      answers.reduce((sum, given) => sum + COST.rowRead + given.playerCount * COST_PER_ATTEMPT, 0),
      MAX_COST_PER_PUZZLE,
    ),
);

export const MarkedAnswerType = builder.interfaceRef<MarkedAnswer>("MarkedAnswer").implement({
  description: "An answer to a puzzle, and whether it was right.",
  fields: (t) => ({
    tiles: t.stringList({
      description:
        'The tiles that they named, in order. None means "not ready", unless there is a `move`.',
      args: notationArgs,
      extensions: { cost: TILE_KINDS },
      resolve: ({ tileMask }, { notation }) =>
        tilesIn(tileMask).map((tile) => formatTile(tile, notation)),
    }),
    move: t.string({
      nullable: true,
      description: "The move that they named. Null unless it is a move puzzle.",
      args: notationArgs,
      resolve: ({ move }, { notation }) => move && restateMove(move, notation),
    }),
    correct: t.exposeBoolean("correct", { description: "Whether it was right." }),
  }),
});

const GivenAnswerType = builder.objectRef<GivenAnswer>("GivenAnswer").implement({
  description: "One answer to a puzzle, and the players who gave it at their first attempt.",
  interfaces: [MarkedAnswerType],
  fields: (t) => ({
    playerCount: t.exposeInt("playerCount", { description: "How many gave it." }),
    playerNames: t.exposeStringList("playerNames", {
      description: "The names of the first 50 of them.",
      extensions: { cost: MAX_NAMES },
    }),
  }),
});

builder.objectField(PuzzleType, "givenAnswers", (t) =>
  t.field({
    type: [GivenAnswerType],
    nullable: true,
    description: "What players answered at their first attempts, commonest first. For the admin.",
    args: { first: t.arg.int({ description: "How many: 20 by default, 100 at most." }) },
    extensions: { access: "admin", size: (page: ForwardRequest) => pageSize(page) },
    resolve: async ({ seq }, page, context) =>
      (await loadGivenAnswers(context, seq))?.slice(0, pageSize(page)) ?? [],
  }),
);
