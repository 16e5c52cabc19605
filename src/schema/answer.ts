import { submitAnswer, type Verdict } from "../archive/players/answers.js";
import { claimAnswers } from "../archive/players/claim.js";
import { nextPuzzle } from "../archive/players/next.js";
import type { Player } from "../archive/players/player.js";
import { fingerprintOf } from "../archive/puzzles/fingerprint.js";
import { formatTile } from "../mahjong/format.js";
import { TILE_KINDS } from "../mahjong/tile.js";
import { callerOf } from "./access.js";
import { builder } from "./builder.js";
import { PlayerType, playerArgs } from "./player.js";
import { AttemptType } from "./progress.js";
import { PuzzleType } from "./puzzle.js";
import { costOfScan, filterArgs } from "./search.js";
import { notationArgs } from "./tiles.js";
import { COST, costOfPass, MAX_BATCH_SIZE, MAX_COST_OF_PASS } from "./traits.js";

const COST_PER_MATCH_RANKED = 2;
const COST_OF_FINGERPRINT = 5;

builder.objectField(PuzzleType, "fingerprint", (t) =>
  t.string({
    description:
      "Opaque. It changes when the hand, table, rules, void suit or answer is corrected.",
    extensions: { cost: COST_OF_FINGERPRINT },
    resolve: fingerprintOf,
  }),
);

const SubmitAnswerInput = builder.inputType("SubmitAnswerInput", {
  description: "An answer to a puzzle.",
  fields: (t) => ({
    puzzleId: t.id({ required: true, description: "The puzzle's id." }),
    tiles: t.stringList({
      required: true,
      defaultValue: [],
      description:
        'The waits, in any notation. An empty list, `none` or `无` means "not ready". For a discard puzzle, the one tile to throw.',
    }),
    move: t.string({
      description:
        "For a move puzzle, instead of `tiles`: a legal move, such as `pass` or `杠3万`.",
    }),
    key: t.string({
      description:
        "A random text of up to 100 characters that makes a retry safe, with or without a player. A retry with the same key and puzzle returns the first verdict and is not counted.",
    }),
    fingerprint: t.string({
      description:
        "The puzzle's `fingerprint` when it was shown. If it has changed, the answer is refused with the reason `PUZZLE_CHANGED`.",
    }),
  }),
});

const PayloadType = builder.objectRef<Verdict>("SubmitAnswerPayload").implement({
  description: "How the answer was marked.",
  fields: (t) => ({
    correct: t.exposeBoolean("correct", {
      description:
        "Whether it named every wait and nothing else, or one of the best discards or moves.",
    }),
    missed: t.stringList({
      description:
        "The waits that it left out, or the best discards if it named none of them. None for a move.",
      args: notationArgs,
      extensions: { cost: TILE_KINDS },
      resolve: ({ missed }, { notation }) => missed.map((tile) => formatTile(tile, notation)),
    }),
    wrong: t.stringList({
      description: "Its tiles that are no waits, or no best discard. None for a move.",
      args: notationArgs,
      extensions: { cost: TILE_KINDS },
      resolve: ({ wrong }, { notation }) => wrong.map((tile) => formatTile(tile, notation)),
    }),
    puzzle: t.expose("puzzle", {
      type: PuzzleType,
      description: "The puzzle, with this attempt counted.",
    }),
    attempt: t.expose("attempt", {
      type: AttemptType,
      nullable: true,
      description: "The attempt as it is kept. Null for a visitor.",
    }),
    player: t.expose("player", {
      type: PlayerType,
      nullable: true,
      description: "The player, with this attempt counted. Null for a visitor.",
    }),
  }),
});

builder.mutationField("submitAnswer", (t) =>
  t.field({
    type: PayloadType,
    description:
      "Mark an answer and count it. Of a player's answers to a puzzle, only the first is counted and rated. Open to everyone.",
    args: { input: t.arg({ type: SubmitAnswerInput, required: true, description: "The answer." }) },
    extensions: {
      access: "anyone",
      cost: (_, context) => (callerOf(context).playerId === undefined ? 2 : 4) * COST.statement,
    },
    async resolve(_, { input: { puzzleId, tiles, ...options } }, context) {
      const player = await callerOf(context).player();
      return submitAnswer(context.db, puzzleId, tiles, { ...options, player });
    },
  }),
);

const VisitorAnswerInput = builder.inputType("VisitorAnswerInput", {
  description: "A first answer that was submitted without a player's token.",
  fields: (t) => ({
    puzzleId: t.id({ required: true, description: "The puzzle's id." }),
    fingerprint: t.string({ description: "The puzzle's `fingerprint` at the time." }),
    hand: t.string({
      description: "Its `hand` at the time, for an answer kept without a fingerprint.",
    }),
    correct: t.boolean({ required: true, description: "Whether it was right." }),
    tiles: t.stringList({ description: "The tiles that it named, if they are still known." }),
    move: t.string({ description: "The same for the move that it named." }),
  }),
});

const ClaimPayloadType = builder.objectRef<{ player: Player }>("ClaimAnswersPayload").implement({
  description: "The player who now owns the answers.",
  fields: (t) => ({
    player: t.expose("player", { type: PlayerType, description: "The player, with them counted." }),
  }),
});

builder.mutationField("claimAnswers", (t) =>
  t.field({
    type: ClaimPayloadType,
    description:
      "Keep answers given as a visitor as unrated first attempts. Puzzles that are deleted, corrected or already tried are skipped, so a retry is safe. For the player and the admin.",
    args: {
      ...playerArgs,
      answers: t.arg({
        type: [VisitorAnswerInput],
        required: true,
        description: "Up to 1,000, oldest first.",
      }),
    },
    extensions: {
      access: "self",
      cost: ({ answers }: { answers: unknown[] }) =>
        5 * COST.statement + Math.min(answers.length, MAX_BATCH_SIZE) * COST.rowWritten,
    },
    resolve: async (_, { id, answers }, { db }) => ({
      player: await claimAnswers(db, id, answers),
    }),
  }),
);

builder.queryField("nextPuzzle", (t) =>
  t.field({
    type: PuzzleType,
    nullable: true,
    description:
      "A match that the player has not tried, as near to their rating as possible. Null if there is none. A visitor counts as a new player.",
    args: {
      ...filterArgs,
      review: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: "Instead, the missed one that has been due the longest.",
      }),
      exclude: t.arg.idList({
        description: "Up to 1,000 puzzles to pass over, such as those just skipped.",
      }),
    },
    extensions: { cost: 4 * COST.statement },
    async resolve(_, request, context) {
      const player = await callerOf(context).player();
      // With an indexed filter, most of the rows read are puzzles that the player has already
      // tried.
      const beforeScan = (): void =>
        context.spend(
          costOfScan(request.filter, context) ??
            costOfPass("count", context) + Math.min(player?.attemptCount ?? 0, MAX_COST_OF_PASS),
        );
      const afterRanking = (matches: number): void =>
        context.spend(Math.min(matches * COST_PER_MATCH_RANKED, MAX_COST_OF_PASS));
      return nextPuzzle(context.db, player, request, { beforeScan, afterRanking });
    },
  }),
);
