// What attempts tell: about a player, about puzzles, and about a class's work on a collection.
import { join, sqltag as sql } from "@prisma/client/runtime/client";
import type { Rating } from "../../puzzles/rating.js";
import type { Archive } from "../archive.js";
import type { Attempt } from "../attempt.js";
import { badInput } from "../errors.js";
import type { Attempt as AttemptRow } from "../generated/sqlite/client.js";
import { isWellFormedId } from "../puzzle.js";
import type { ForwardRequest } from "../search/collections.js";
import { readNumberCursor, toCursor } from "../search/order.js";
import { once, type Page, pageSize } from "../search/page.js";
import { type Counts, type Player, type PlayerRow, toPlayer } from "./player.js";
import { bySeq } from "./standings.js";

/** Counting further would make a profile slower for the keenest players, and tell them nothing. */
const MAX_REVIEWS_COUNTED = 1_000;
const CURSOR_NAME = "attempt";

export interface Reviews {
  readonly dueCount: number;
  readonly totalCount: number;
  readonly nextDueAt: Date | null;
}

export interface RatingPoint {
  readonly rating: number;
  readonly createdAt: Date;
}

export interface Progress extends Counts {
  readonly player: Player;
  /** The `seq` of each puzzle, in the collection's order. */
  readonly missed: readonly number[];
}

/** Newest first. `beforeCount` is called if they are all to be counted, and may throw. */
export function openAttempts(
  archive: Archive,
  player: Player,
  request: ForwardRequest,
  beforeCount: () => void,
): Page<Attempt> {
  const size = pageSize(request);
  const [after] = readNumberCursor(request.after, CURSOR_NAME, 1);
  const where = { playerSeq: player.seq };
  const fetched = once(() =>
    archive.read((client) =>
      client.attempt.findMany({
        where: { ...where, seq: { lt: after } },
        orderBy: { seq: "desc" },
        take: size + 1,
      }),
    ),
  );
  return {
    nodes: async () => (await fetched()).slice(0, size),
    cursorOf: (attempt) => toCursor(CURSOR_NAME, (attempt as AttemptRow).seq),
    hasNextPage: async () => (await fetched()).length > size,
    hasPreviousPage: async () => after !== undefined,
    totalCount: once(() => {
      beforeCount();
      return archive.scan((client) => client.attempt.count({ where }));
    }),
  };
}

/** The rating after each of the latest first attempts, oldest first. */
export async function ratingHistory(
  archive: Archive,
  player: Player,
  take: number,
): Promise<RatingPoint[]> {
  const rows = await archive.read((client) =>
    client.attempt.findMany({
      where: { playerSeq: player.seq, repeat: 0 },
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

/** The players who have tried any of a collection, by name. `afterId` is the last one already seen. */
export async function progressIn(
  archive: Archive,
  collectionSeq: number,
  size: number,
  afterId: string | null | undefined,
): Promise<Progress[]> {
  const afterName = afterId == null ? "" : await foldedNameOf(archive, afterId);
  const { byCodePoint, isAmong } = archive.dialect;
  return archive.scan(async (client) => {
    const firsts = sql`
      FROM "CollectionEntry" e CROSS JOIN "Attempt" a
      WHERE e."collectionSeq" = ${collectionSeq} AND a."puzzleSeq" = e."seq" AND a."repeat" = 0`;
    const players = await client.$queryRaw<PlayerRow[]>`
      SELECT * FROM "Player" WHERE "seq" ${isAmong(sql`SELECT DISTINCT a."playerSeq" ${firsts}`)}
        AND "foldedName" COLLATE ${byCodePoint} > ${afterName}
      ORDER BY "foldedName" COLLATE ${byCodePoint} LIMIT ${size}`;
    if (players.length === 0) return [];
    // One row for each player, since a row for each attempt costs far more to fetch than to find.
    const tallies = await client.$queryRaw<Tally[]>`
      SELECT a."playerSeq" AS "seq", count(*) AS "tried",
        string_agg(CASE WHEN NOT a."correct" THEN CAST(e."seq" AS text) END, ',' ORDER BY e."position") AS "missed"
      ${firsts} AND a."playerSeq" IN (${join(players.map(({ seq }) => seq))})
      GROUP BY a."playerSeq"`;
    const tallyOf = bySeq(tallies);
    return players.flatMap((row) => {
      const tally = tallyOf.get(row.seq);
      if (!tally) return [];
      const attemptCount = Number(tally.tried);
      const missed = tally.missed?.split(",").map(Number) ?? [];
      const solvedCount = attemptCount - missed.length;
      return { player: toPlayer(row), attemptCount, solvedCount, missed };
    });
  });
}

interface Tally {
  readonly seq: number;
  readonly tried: bigint;
  readonly missed: string | null;
}

async function foldedNameOf(archive: Archive, id: string): Promise<string> {
  const row =
    isWellFormedId(id) &&
    (await archive.read((client) => client.player.findUnique({ where: { id } })));
  if (!row) throw badInput("after", "is not the id of a player. Start again without it.");
  return row.foldedName;
}
