// What attempts tell: about a player and about puzzles.

import type { Database } from "../../db/database.js";
import type { Rating } from "../../puzzles/rating.js";
import { type ForwardRequest, newestFirst, type Page } from "../paging.js";
import type { Player } from "./player.js";
import { type Attempt, bySeq } from "./standings.js";

/** Counting further would make a profile slower for the keenest players, and tell them nothing. */
const MAX_REVIEWS_COUNTED = 1_000;

export interface Reviews {
  readonly dueCount: number;
  readonly totalCount: number;
  readonly nextDueAt: Date | null;
}

export interface RatingPoint {
  readonly rating: number;
  readonly createdAt: Date;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** `beforeCount` is called if they are all to be counted, and may throw. */
export function openAttempts(
  db: Database,
  { seq: playerSeq }: Player,
  request: ForwardRequest,
  beforeCount: () => void,
): Page<Attempt> {
  return newestFirst(
    "attempt",
    request,
    (seq, page) => db.read((tx) => tx.attempt.findMany({ where: { playerSeq, seq }, ...page })),
    () => {
      beforeCount();
      return db.scan((tx) => tx.attempt.count({ where: { playerSeq } }));
    },
  );
}

/** Worked out from the first attempts, so it stays true when a corrected puzzle drops some. */
export async function streakOf(db: Database, player: Player): Promise<Streak> {
  // One letter for each attempt, since a row for each costs far more to fetch than to find.
  const [row] = await db.scan(
    (tx) => tx.$queryRaw<{ results: string | null }[]>`
      SELECT string_agg(CASE WHEN "correct" THEN 'o' ELSE 'x' END, '' ORDER BY "seq") AS "results"
      FROM "Attempt" WHERE "playerSeq" = ${player.seq} AND "repeat" = 0`,
  );
  const runs = (row?.results ?? "").split("x").map((run) => run.length);
  return { current: runs.at(-1) ?? 0, best: runs.reduce((best, run) => Math.max(best, run)) };
}

/** The rating after each of the latest rated attempts, oldest first. */
export async function ratingHistory(
  db: Database,
  player: Player,
  take: number,
): Promise<RatingPoint[]> {
  const rows = await db.read((tx) =>
    tx.attempt.findMany({
      where: { playerSeq: player.seq, rating: { not: null } },
      select: { rating: true, createdAt: true },
      orderBy: { seq: "desc" },
      take,
    }),
  );
  return (rows as RatingPoint[]).toReversed();
}

export async function reviewsOf(db: Database, player: Player): Promise<Reviews> {
  const now = new Date();
  const soonest = { orderBy: { dueAt: "asc" }, take: MAX_REVIEWS_COUNTED } as const;
  const countDue = (dueAt: { lte: Date } | { gt: Date }) =>
    db.read((tx) =>
      tx.attempt.aggregate({
        where: { playerSeq: player.seq, dueAt },
        ...soonest,
        _count: { dueAt: true },
        _min: { dueAt: true },
      }),
    );
  const [due, later] = await Promise.all([countDue({ lte: now }), countDue({ gt: now })]);
  return {
    dueCount: due._count.dueAt,
    totalCount: Math.min(due._count.dueAt + later._count.dueAt, MAX_REVIEWS_COUNTED),
    nextDueAt: later._min.dueAt,
  };
}

/** By each puzzle's `seq`, as is the next function. */
export async function findRatings(db: Database, seqs: number[]): Promise<Map<number, Rating>> {
  const where = { seq: { in: seqs } };
  return bySeq(await db.read((tx) => tx.puzzleRating.findMany({ where })));
}

export async function findFirstAttempts(
  db: Database,
  player: Player,
  seqs: number[],
): Promise<Map<number, Attempt>> {
  const where = { puzzleSeq: { in: seqs }, playerSeq: player.seq, repeat: 0 };
  const rows = await db.read((tx) => tx.attempt.findMany({ where }));
  return new Map(rows.map((row) => [row.puzzleSeq, row]));
}
