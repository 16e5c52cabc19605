// What a teacher asks about pupils: who they are, and how they have done at a collection.
import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Archive } from "../archive.js";
import { badInput } from "../errors.js";
import { isWellFormedId } from "../puzzle.js";
import type { ForwardRequest } from "../search/collections.js";
import type { Page } from "../search/page.js";
import { newestFirst } from "./history.js";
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
  archive: Archive,
  request: ForwardRequest,
  beforeCount: () => void,
): Page<Player> {
  return newestFirst(
    "player",
    request,
    async (seq, page) =>
      (await archive.read((client) => client.player.findMany({ where: { seq }, ...page }))).map(
        toPlayer,
      ),
    () => {
      beforeCount();
      return archive.scan((client) => client.player.count());
    },
  );
}

/** Entries are known as `e`, and the first attempts at their puzzles as `a`. */
function fromFirstAttempts(collectionSeq: number): Sql {
  return sql`
    FROM "CollectionEntry" e CROSS JOIN "Attempt" a
    WHERE e."collectionSeq" = ${collectionSeq} AND a."puzzleSeq" = e."seq" AND a."repeat" = 0`;
}

/** Each puzzle that a player has tried, most missed first and then in the collection's order. */
export async function missesIn(archive: Archive, collectionSeq: number): Promise<Misses[]> {
  const rows = await archive.scan(
    (client) => client.$queryRaw<{ seq: number; tried: bigint; missed: bigint }[]>`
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
  archive: Archive,
  collectionSeq: number,
  size: number,
  afterId: string | null | undefined,
): Promise<Progress[]> {
  const afterName = afterId == null ? "" : await foldedNameOf(archive, afterId);
  const { byCodePoint, isAmong } = archive.dialect;
  return archive.scan(async (client) => {
    const firsts = fromFirstAttempts(collectionSeq);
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
