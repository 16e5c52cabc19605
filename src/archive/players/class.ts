// What a teacher asks about pupils: who they are, and how they have done at a collection.
import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import { badField } from "../../mahjong/errors.js";
import { isWellFormedId } from "../ids.js";
import { type ForwardRequest, newestFirst, type Page } from "../paging.js";
import { type Counts, type Player, type PlayerRow, toPlayer } from "./player.js";
import { bySeq } from "./standings.js";

export interface Progress extends Counts {
  readonly player: Player;
  /** The `seq` of each puzzle, in the collection's order. */
  readonly missed: readonly number[];
}

export interface Misses {
  readonly puzzleSeq: number;
  readonly attemptCount: number;
  readonly missedCount: number;
}

export function openPlayers(
  db: Database,
  request: ForwardRequest,
  beforeCount: () => void,
): Page<Player> {
  return newestFirst(
    "player",
    request,
    async (seq, page) =>
      (await db.read((tx) => tx.player.findMany({ where: { seq }, ...page }))).map(toPlayer),
    () => {
      beforeCount();
      return db.scan((tx) => tx.player.count());
    },
  );
}

/** Entries are known as `e`, and the first attempts at their puzzles as `a`. */
export function fromFirstAttempts(collectionSeq: number): Sql {
  return sql`
    FROM "CollectionEntry" e CROSS JOIN "Attempt" a
    WHERE e."collectionSeq" = ${collectionSeq} AND a."puzzleSeq" = e."seq" AND a."repeat" = 0`;
}

/** Each puzzle that a player has tried, most missed first and then in the collection's order. */
export async function missesIn(db: Database, collectionSeq: number): Promise<Misses[]> {
  const rows = await db.scan(
    (tx) => tx.$queryRaw<{ seq: number; tried: bigint; missed: bigint }[]>`
      SELECT e."seq", count(*) AS "tried", count(*) FILTER (WHERE NOT a."correct") AS "missed"
      ${fromFirstAttempts(collectionSeq)}
      GROUP BY e."seq", e."position" ORDER BY "missed" DESC, e."position"`,
  );
  return rows.map(({ seq, tried, missed }) => ({
    puzzleSeq: seq,
    attemptCount: Number(tried),
    missedCount: Number(missed),
  }));
}

/** The players who have tried any of a collection, by name. `afterId` is the last one already seen. */
export async function progressIn(
  db: Database,
  collectionSeq: number,
  size: number,
  afterId: string | null | undefined,
): Promise<Progress[]> {
  const afterName = afterId == null ? "" : await foldedNameOf(db, afterId);
  const { byCodePoint, isAmong } = db.dialect;
  return db.scan(async (tx) => {
    const firsts = fromFirstAttempts(collectionSeq);
    const players = await tx.$queryRaw<PlayerRow[]>`
      SELECT * FROM "Player" WHERE "seq" ${isAmong(sql`SELECT DISTINCT a."playerSeq" ${firsts}`)}
        AND "foldedName" COLLATE ${byCodePoint} > ${afterName}
      ORDER BY "foldedName" COLLATE ${byCodePoint} LIMIT ${size}`;
    if (players.length === 0) return [];
    // One row for each player, since a row for each attempt costs far more to fetch than to find.
    const totals = await tx.$queryRaw<PlayerTotals[]>`
      SELECT a."playerSeq" AS "seq", count(*) AS "tried",
        string_agg(CASE WHEN NOT a."correct" THEN CAST(e."seq" AS text) END, ',' ORDER BY e."position") AS "missed"
      ${firsts} AND a."playerSeq" IN (${join(players.map(({ seq }) => seq))})
      GROUP BY a."playerSeq"`;
    const totalsOf = bySeq(totals);
    return players.flatMap((row) => {
      const own = totalsOf.get(row.seq);
      if (!own) return [];
      const attemptCount = Number(own.tried);
      const missed = own.missed?.split(",").map(Number) ?? [];
      const solvedCount = attemptCount - missed.length;
      return { player: toPlayer(row), attemptCount, solvedCount, missed };
    });
  });
}

interface PlayerTotals {
  readonly seq: number;
  readonly tried: bigint;
  readonly missed: string | null;
}

async function foldedNameOf(db: Database, id: string): Promise<string> {
  const row =
    isWellFormedId(id) && (await db.read((tx) => tx.player.findUnique({ where: { id } })));
  if (!row) throw badField("after", "is not the id of a player. Start again without it.");
  return row.foldedName;
}
