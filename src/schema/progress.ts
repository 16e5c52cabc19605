// Attempts, and what they add to players, puzzles and collections.

import { MAX_COLLECTION_SIZE } from "../archive/collections/read.js";
import { pageSize } from "../archive/paging.js";
import { type Misses, missesIn, type Progress, progressIn } from "../archive/players/class.js";
import {
  findFirstAttempts,
  findRatings,
  openAttempts,
  type RatingPoint,
  type Reviews,
  ratingHistory,
  reviewsOf,
  type Streak,
  streakOf,
} from "../archive/players/history.js";
import type { Attempt } from "../archive/players/standings.js";
import { CodedError } from "../mahjong/errors.js";
import type { Puzzle } from "../puzzles/draft.js";
import { startingRating } from "../puzzles/rating.js";
import { callerOf } from "./access.js";
import { builder } from "./builder.js";
import { CollectionType } from "./collection.js";
import { connectionOf } from "./connection.js";
import { MarkedAnswerType } from "./given.js";
import { loader, loadPuzzle } from "./loaders.js";
import { PAGE_OF_ROWS, PlayerType, RatingType } from "./player.js";
import { PuzzleType } from "./puzzle.js";
import { COST, MAX_COST_OF_PASS } from "./traits.js";

const loadRating = loader(({ db }, seqs) => findRatings(db, seqs));
const loadFirstAttempt = loader(async (context, seqs) => {
  const player = await callerOf(context).player();
  return player ? findFirstAttempts(context.db, player, seqs) : new Map<number, Attempt>();
});

export const AttemptType = builder.objectRef<Attempt>("Attempt").implement({
  description: "A player's answer to a puzzle.",
  interfaces: [MarkedAnswerType],
  fields: (t) => ({
    puzzle: t.field({
      type: PuzzleType,
      description: "The puzzle.",
      extensions: { cost: COST.rowRead },
      async resolve({ puzzleSeq }, _, context) {
        const puzzle = await loadPuzzle(context, puzzleSeq);
        if (!puzzle) throw new CodedError("NOT_FOUND", "The puzzle has just been deleted.");
        return puzzle;
      },
    }),
    ratingChange: t.exposeFloat("ratingChange", {
      nullable: true,
      description:
        "What it added to their rating. Null for a repeat, and for an answer given as a visitor.",
    }),
    rating: t.exposeFloat("rating", {
      nullable: true,
      description:
        "Their rating after it. Null for a repeat, and for an answer given as a visitor.",
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was submitted." }),
  }),
});

const ConnectionType = connectionOf(AttemptType);

const RatingPointType = builder.objectRef<RatingPoint>("RatingPoint").implement({
  description: "A player's rating at one moment.",
  fields: (t) => ({
    value: t.exposeFloat("rating", { description: "The rating." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it became that." }),
  }),
});

const ReviewsType = builder.objectRef<Reviews>("Reviews").implement({
  description: "A player's queue of missed puzzles, of every kind. Counting stops at 1,000.",
  fields: (t) => ({
    dueCount: t.exposeInt("dueCount", { description: "How many are due now." }),
    totalCount: t.exposeInt("totalCount", { description: "How many there are, due or not." }),
    nextDueAt: t.expose("nextDueAt", {
      type: "DateTime",
      nullable: true,
      description: "When the next of the others falls due. Null if there is no other.",
    }),
  }),
});

const StreakType = builder.objectRef<Streak>("Streak").implement({
  description: "Puzzles solved in a row, by first attempts.",
  fields: (t) => ({
    current: t.exposeInt("current", { description: "Since the latest miss." }),
    best: t.exposeInt("best", { description: "The longest run so far." }),
  }),
});

const MAX_POINTS = 1_000;
const DEFAULT_POINTS = 100;
const DEFAULT_PUPILS = 50;

const pointsOf = ({ last }: { last?: number | null }): number =>
  pageSize({ last: last ?? DEFAULT_POINTS }, MAX_POINTS);
const pupilsOf = ({ first }: { first?: number | null }): number =>
  pageSize({ first: first ?? DEFAULT_PUPILS });

builder.objectFields(PlayerType, (t) => ({
  attempts: t.field({
    type: ConnectionType,
    nullable: true,
    description: "Their attempts, newest first. For the player and the admin.",
    args: {
      first: t.arg.int({ description: "How many: 20 by default, 100 at most." }),
      after: t.arg.string({ description: "Only those after this cursor." }),
    },
    extensions: { access: "self", ...PAGE_OF_ROWS },
    resolve: (player, request, { db, spend }) =>
      openAttempts(db, player, request, () =>
        spend(COST.statement + Math.min(player.attemptCount, MAX_COST_OF_PASS)),
      ),
  }),
  ratingHistory: t.field({
    type: [RatingPointType],
    nullable: true,
    description:
      "Their rating after each rated attempt, oldest first. For the player and the admin.",
    args: {
      last: t.arg.int({ description: "How many of the latest: 100 by default, 1,000 at most." }),
    },
    extensions: {
      access: "self",
      size: pointsOf,
      cost: (page) => COST.statement + pointsOf(page) * COST.rowRead,
    },
    resolve: (player, page, { db }) => ratingHistory(db, player, pointsOf(page)),
  }),
  streak: t.field({
    type: StreakType,
    nullable: true,
    description: "Their run of right answers. For the player and the admin.",
    extensions: { access: "self", cost: COST.statement },
    resolve(player, _, { db, spend }) {
      spend(Math.min(player.attemptCount, MAX_COST_OF_PASS));
      return streakOf(db, player);
    },
  }),
  reviews: t.field({
    type: ReviewsType,
    nullable: true,
    description: "What `nextPuzzle(review: true)` draws on. For the player and the admin.",
    extensions: { access: "self", cost: 2 * COST.statement },
    resolve: (player, _, { db }) => reviewsOf(db, player),
  }),
}));

builder.objectFields(PuzzleType, (t) => ({
  rating: t.field({
    type: RatingType,
    description: "How hard players have found it. It starts from its difficulty, at 1100 to 1900.",
    extensions: { cost: COST.rowRead },
    resolve: async ({ seq, difficulty }, _, context) =>
      (await loadRating(context, seq)) ?? startingRating(difficulty),
  }),
  myAttempt: t.field({
    type: AttemptType,
    nullable: true,
    description: "The player's first attempt at it. Null if there is none, and for a visitor.",
    extensions: { cost: COST.rowRead },
    resolve: ({ seq }, _, context) =>
      callerOf(context).playerId === undefined ? null : loadFirstAttempt(context, seq),
  }),
}));

const ProgressType = builder.objectRef<Progress>("Progress").implement({
  description: "How one player has done at a collection, by their first attempts.",
  fields: (t) => ({
    player: t.expose("player", { type: PlayerType, description: "The player." }),
    attemptCount: t.exposeInt("attemptCount", { description: "Its puzzles that they have tried." }),
    solvedCount: t.exposeInt("solvedCount", { description: "Those solved at the first try." }),
    missed: t.field({
      type: [PuzzleType],
      description:
        "The others that they have tried, in the collection's order. It is priced as 500 puzzles, so select their `id` here and the rest from `puzzles`.",
      extensions: { size: MAX_COLLECTION_SIZE },
      async resolve({ missed }, _, context) {
        const puzzles = await Promise.all(missed.map((seq) => loadPuzzle(context, seq)));
        return puzzles.flatMap((puzzle) => puzzle ?? []);
      },
    }),
  }),
});

builder.objectField(CollectionType, "progress", (t) =>
  t.field({
    type: [ProgressType],
    nullable: true,
    description: "Each player who has tried any of it, by name. For the admin.",
    args: {
      first: t.arg.int({ description: "How many: 50 by default, 100 at most." }),
      after: t.arg.id({ description: "Only those after the player with this id." }),
    },
    extensions: {
      access: "admin",
      size: pupilsOf,
      cost: (page) => PAGE_OF_ROWS.cost({ first: pupilsOf(page) }) + 2 * COST.statement,
    },
    async resolve({ seq }, page, { db, spend }) {
      const size = pupilsOf(page);
      const progress = await progressIn(db, seq, size, page.after);
      // Each attempt is read twice: to find the players, and to add up.
      spend(2 * progress.reduce((sum, { attemptCount }) => sum + attemptCount, 0));
      return progress;
    },
  }),
);

const MissesType = builder.objectRef<Misses & { puzzle: Puzzle }>("MissedPuzzle").implement({
  description: "How all players have done at one puzzle, by their first attempts.",
  fields: (t) => ({
    puzzle: t.expose("puzzle", { type: PuzzleType, description: "The puzzle." }),
    attemptCount: t.exposeInt("attemptCount", { description: "Players who have tried it." }),
    missedCount: t.exposeInt("missedCount", { description: "Those who missed it." }),
  }),
});

builder.objectField(CollectionType, "mostMissed", (t) =>
  t.field({
    type: [MissesType],
    nullable: true,
    description: "Its puzzles that players have missed, by how many did. For the admin.",
    args: { first: t.arg.int({ description: "How many: 20 by default, 100 at most." }) },
    extensions: { access: "admin", ...PAGE_OF_ROWS },
    async resolve({ seq }, page, context) {
      const size = pageSize(page);
      const all = await missesIn(context.db, seq);
      const attempts = all.reduce((sum, { attemptCount }) => sum + attemptCount, 0);
      context.spend(all.length * COST.rowRead + Math.min(attempts, MAX_COST_OF_PASS));
      const most = all.filter(({ missedCount }) => missedCount > 0).slice(0, size);
      const puzzles = await Promise.all(
        most.map(({ puzzleSeq }) => loadPuzzle(context, puzzleSeq)),
      );
      return most.flatMap((misses, place) => {
        const puzzle = puzzles[place];
        return puzzle ? { ...misses, puzzle } : [];
      });
    },
  }),
);
