// What attempts tell: about a player and about puzzles.
import type { Rating } from "../../puzzles/rating.js";
import type { Archive } from "../archive.js";
import type { Attempt } from "../attempt.js";
import type { ForwardRequest } from "../search/collections.js";
import { readNumberCursor, toCursor } from "../search/order.js";
import { once, type Page, pageSize } from "../search/page.js";
import type { Player } from "./player.js";
import { bySeq } from "./standings.js";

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

/** A page of rows in reverse order of arrival. `read` gets Prisma's arguments for it. */
export function newestFirst<Row extends { readonly seq: number }>(
  cursorName: string,
  request: ForwardRequest,
  read: (seq: { lt?: number }, page: { orderBy: { seq: "desc" }; take: number }) => Promise<Row[]>,
  count: () => Promise<number>,
): Page<Row> {
  const size = pageSize(request);
  const [after] = readNumberCursor(request.after, cursorName, 1);
  const fetched = once(() => read({ lt: after }, { orderBy: { seq: "desc" }, take: size + 1 }));
  return {
    nodes: async () => (await fetched()).slice(0, size),
    cursorOf: ({ seq }) => toCursor(cursorName, seq),
    hasNextPage: async () => (await fetched()).length > size,
    hasPreviousPage: async () => after !== undefined,
    totalCount: once(count),
  };
}

/** `beforeCount` is called if they are all to be counted, and may throw. */
export function openAttempts(
  archive: Archive,
  { seq: playerSeq }: Player,
  request: ForwardRequest,
  beforeCount: () => void,
): Page<Attempt> {
  return newestFirst(
    "attempt",
    request,
    (seq, page) =>
      archive.read((client) => client.attempt.findMany({ where: { playerSeq, seq }, ...page })),
    () => {
      beforeCount();
      return archive.scan((client) => client.attempt.count({ where: { playerSeq } }));
    },
  );
}

/** Worked out from the first attempts, so it stays true when a corrected puzzle drops some. */
export async function streakOf(archive: Archive, player: Player): Promise<Streak> {
  // One letter for each attempt, since a row for each costs far more to fetch than to find.
  const [row] = await archive.scan(
    (client) => client.$queryRaw<{ results: string | null }[]>`
      SELECT string_agg(CASE WHEN "correct" THEN 'o' ELSE 'x' END, '' ORDER BY "seq") AS "results"
      FROM "Attempt" WHERE "playerSeq" = ${player.seq} AND "repeat" = 0`,
  );
  const runs = (row?.results ?? "").split("x").map((run) => run.length);
  return { current: runs.at(-1) ?? 0, best: runs.reduce((best, run) => Math.max(best, run)) };
}

/** The rating after each of the latest rated attempts, oldest first. */
export async function ratingHistory(
  archive: Archive,
  player: Player,
  take: number,
): Promise<RatingPoint[]> {
  const rows = await archive.read((client) =>
    client.attempt.findMany({
      where: { playerSeq: player.seq, rating: { not: null } },
      select: { rating: true, createdAt: true },
      orderBy: { seq: "desc" },
      take,
    }),
  );
  return (rows as RatingPoint[]).toReversed();
}

export async function reviewsOf(archive: Archive, player: Player): Promise<Reviews> {
  const now = new Date();
  const soonest = { orderBy: { dueAt: "asc" }, take: MAX_REVIEWS_COUNTED } as const;
  const tally = (dueAt: { lte: Date } | { gt: Date }) =>
    archive.read((client) =>
      client.attempt.aggregate({
        where: { playerSeq: player.seq, dueAt },
        ...soonest,
        _count: { dueAt: true },
        _min: { dueAt: true },
      }),
    );
  const [due, later] = await Promise.all([tally({ lte: now }), tally({ gt: now })]);
  return {
    dueCount: due._count.dueAt,
    totalCount: Math.min(due._count.dueAt + later._count.dueAt, MAX_REVIEWS_COUNTED),
    nextDueAt: later._min.dueAt,
  };
}

/** This and the next answer for many puzzles at once, by `seq`. */
export async function findRatings(archive: Archive, seqs: number[]): Promise<Map<number, Rating>> {
  const where = { seq: { in: seqs } };
  return bySeq(await archive.read((client) => client.puzzleRating.findMany({ where })));
}

export async function findFirstAttempts(
  archive: Archive,
  player: Player,
  seqs: number[],
): Promise<Map<number, Attempt>> {
  const where = { puzzleSeq: { in: seqs }, playerSeq: player.seq, repeat: 0 };
  const rows = await archive.read((client) => client.attempt.findMany({ where }));
  return new Map(rows.map((row) => [row.puzzleSeq, row]));
}
