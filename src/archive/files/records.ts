// All that the archive holds besides its puzzles, in a form that belongs to no one database: a record
// names others by their public ids, and leaves out whatever can be worked out again.

import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import type { Attempt as AttemptRow } from "../../db/generated/sqlite/client.js";
import { type Tile, tilesIn } from "../../mahjong/tile.js";
import type { PuzzleKind } from "../../puzzles/kinds.js";
import type { Rating } from "../../puzzles/rating.js";
import { streamCollections } from "../collections/read.js";

/** Prisma allows SQLite 999 variables in a statement, and a look-up takes one for each record. */
export const RECORDS_AT_ONCE = 500;

export interface Records {
  collection: {
    id: string;
    title: string;
    note: string | null;
    createdAt: Date;
    puzzleIds: string[];
  };
  dailyPick: { day: string; kind: PuzzleKind; puzzleId: string };
  rating: { puzzleId: string } & Rating;
  player: { id: string; name: string; tokenHash: string; createdAt: Date } & Rating;
  attempt: {
    playerId: string;
    puzzleId: string;
    repeat: number;
    tiles: Tile[];
    move: string | null;
    correct: boolean;
    createdAt: Date;
    rating: number | null;
    ratingChange: number | null;
    reviewStep: number | null;
    dueAt: Date | null;
  };
  answerKey: {
    hash: string;
    puzzleId: string;
    tiles: Tile[];
    move: string | null;
    repeat: number | null;
  };
}

export type RecordType = keyof Records;

const ID = { select: { id: true } } as const;
export const WITH_IDS = { player: ID, puzzle: ID };

export function toAttemptRecord(
  row: AttemptRow & Record<keyof typeof WITH_IDS, { id: string }>,
): Records["attempt"] {
  const { seq, playerSeq, puzzleSeq, player, puzzle, tileMask, ...attempt } = row;
  return { playerId: player.id, puzzleId: puzzle.id, tiles: tilesIn(tileMask), ...attempt };
}

/** Every record of each type, in batches. In this order, none names one that is still to come. */
export const RECORD_STREAMS: {
  readonly [Type in RecordType]: (db: Database) => AsyncIterable<Records[Type][]>;
} = {
  async *collection(db) {
    for await (const { id, title, note, createdAt, puzzleIds } of streamCollections(db))
      yield [{ id, title, note, createdAt, puzzleIds }];
  },
  async *dailyPick(db) {
    // There are at most three a day, so they all fit in memory.
    yield await db.scan(
      (tx) => tx.$queryRaw<Records["dailyPick"][]>`
        SELECT d."day", d."kind", p."id" AS "puzzleId"
        FROM "DailyPick" d JOIN "Puzzle" p ON p."seq" = d."seq" ORDER BY d."day", d."kind"`,
    );
  },
  rating: (db) =>
    inOrderOfArrival(
      db,
      (tx, page) => tx.puzzleRating.findMany({ ...page, include: { puzzle: ID } }),
      ({ seq, puzzle, ...rating }) => ({ puzzleId: puzzle.id, ...rating }),
    ),
  player: (db) =>
    inOrderOfArrival(
      db,
      (tx, page) => tx.player.findMany(page),
      ({ seq, foldedName, provisional, attemptCount, solvedCount, themes, ...player }) => player,
    ),
  attempt: (db) =>
    inOrderOfArrival(
      db,
      (tx, page) => tx.attempt.findMany({ ...page, include: WITH_IDS }),
      toAttemptRecord,
    ),
  answerKey: (db) =>
    inOrderOfArrival(
      db,
      (tx, page) => tx.idempotencyKey.findMany({ ...page, include: { puzzle: ID } }),
      ({ seq, puzzleSeq, puzzle, tileMask, ...key }) => ({
        puzzleId: puzzle.id,
        tiles: tilesIn(tileMask),
        ...key,
      }),
    ),
};

function pageAfter(seq: number) {
  return { where: { seq: { gt: seq } }, orderBy: { seq: "asc" }, take: RECORDS_AT_ONCE } as const;
}

async function* inOrderOfArrival<Row extends { seq: number }, Item>(
  db: Database,
  read: (tx: Transaction, page: ReturnType<typeof pageAfter>) => Promise<Row[]>,
  toRecord: (row: Row) => Item,
): AsyncGenerator<Item[]> {
  for (let after = 0; ; ) {
    const rows = await db.read((tx) => read(tx, pageAfter(after)));
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(toRecord);
    after = last.seq;
  }
}
