// Draws row numbers at random and keeps one that matches. When none does, matches are rare, so
// counting them is cheap. Either way every match is as likely as any other, which "the first match
// after a random row" is not: it favours the puzzles that follow a gap.
import { randomInt } from "node:crypto";
import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Archive } from "../archive.js";
import { isWellFormedId, type Puzzle, toPuzzle } from "../puzzle.js";
import { checkCount } from "../texts.js";
import {
  allOf,
  type Criteria,
  countMatches,
  fromMatches,
  type PuzzleFilter,
  puzzleConditions,
  toCriteria,
} from "./filter.js";

const DRAWS = 128;
/** A try fails only when its puzzle is deleted under it. */
const MAX_TRIES = 3;

export async function randomPuzzle(
  archive: Archive,
  filter: PuzzleFilter | null | undefined,
  excludedIds: readonly string[],
): Promise<Puzzle | null> {
  const ids = checkCount("exclude", excludedIds).filter(isWellFormedId);
  const also =
    ids.length > 0
      ? [sql`x."seq" NOT IN (SELECT "seq" FROM "Puzzle" WHERE "id" IN (${join(ids)}))`]
      : [];
  return pickAtRandom(archive, toCriteria(filter), also);
}

/** `also` holds further conditions on `x."seq"`. */
export async function pickAtRandom(
  archive: Archive,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<Puzzle | null> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const seq = (await draw(archive, criteria, also)) ?? (await countOff(archive, criteria, also));
    if (seq === undefined) return null;
    const row = await archive.read((client) => client.puzzle.findUnique({ where: { seq } }));
    if (row) return toPuzzle(row);
  }
  return null;
}

async function draw(
  archive: Archive,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<number | undefined> {
  const [low, high] = await selectSeqs(
    archive,
    sql`SELECT min("seq") AS "seq" FROM "Puzzle" UNION ALL SELECT max("seq") FROM "Puzzle" ORDER BY 1`,
  );
  if (!low || !high) return undefined;
  const draws = Array.from({ length: DRAWS }, () => randomInt(low, high + 1));
  const hits = await selectSeqs(
    archive,
    sql`SELECT x."seq" FROM "Puzzle" x
        WHERE x."seq" IN (${join(draws)}) AND ${allOf([...puzzleConditions(criteria), ...also])}`,
  );
  return hits.length > 0 ? hits[randomInt(hits.length)] : undefined;
}

async function countOff(
  archive: Archive,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<number | undefined> {
  // Without an order, the plan may vary with the offset. These are orders that need no sorting.
  const order = criteria.scan.length > 0 ? sql`x."seq"` : sql`x."shelfId", x."createdAt", x."seq"`;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const count = await countMatches(archive, criteria, also);
    if (count === 0) break;
    const [seq] = await selectSeqs(
      archive,
      sql`SELECT x."seq" ${await fromMatches(archive, criteria, also)} ORDER BY ${order} LIMIT 1 OFFSET ${randomInt(count)}`,
      "scan",
    );
    if (seq !== undefined) return seq;
  }
  return undefined;
}

async function selectSeqs(
  archive: Archive,
  query: Sql,
  lane: "read" | "scan" = "read",
): Promise<number[]> {
  const rows = await archive[lane]((client) =>
    client.$queryRaw<{ seq: number | bigint | null }[]>(query),
  );
  return rows.map((row) => Number(row.seq));
}
