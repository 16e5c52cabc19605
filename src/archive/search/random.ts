// Draws row numbers at random and keeps one that matches. When none does, matches are rare, so
// counting them is cheap. Either way every match is as likely as any other, which "the first match
// after a random row" is not: it favours the puzzles that follow a gap.
import { randomInt } from "node:crypto";
import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { checkCount } from "../../puzzles/texts.js";
import { isWellFormedId } from "../ids.js";
import { toPuzzle } from "../puzzles/row.js";
import { allOf, type Criteria, type PuzzleFilter, puzzleConditions, toCriteria } from "./filter.js";
import { countMatches, fromMatches } from "./matches.js";

const DRAWS = 128;
/** A pick is retried only if its puzzle is deleted before it is read. */
const MAX_TRIES = 3;

export async function randomPuzzle(
  db: Database,
  filter: PuzzleFilter | null | undefined,
  excludedIds: readonly string[],
): Promise<Puzzle | null> {
  const ids = checkCount("exclude", excludedIds).filter(isWellFormedId);
  const also =
    ids.length > 0
      ? [sql`x."seq" NOT IN (SELECT "seq" FROM "Puzzle" WHERE "id" IN (${join(ids)}))`]
      : [];
  return pickAtRandom(db, toCriteria(filter), also);
}

/** `also` holds further conditions on `x."seq"`. */
export async function pickAtRandom(
  db: Database,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<Puzzle | null> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const seq = (await draw(db, criteria, also)) ?? (await pickByOffset(db, criteria, also));
    if (seq === undefined) return null;
    const row = await db.read((tx) => tx.puzzle.findUnique({ where: { seq } }));
    if (row) return toPuzzle(row);
  }
  return null;
}

async function draw(
  db: Database,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<number | undefined> {
  const [low, high] = await selectSeqs(
    db,
    sql`SELECT min("seq") AS "seq" FROM "Puzzle" UNION ALL SELECT max("seq") FROM "Puzzle" ORDER BY 1`,
  );
  if (!low || !high) return undefined;
  const draws = Array.from({ length: DRAWS }, () => randomInt(low, high + 1));
  const hits = await selectSeqs(
    db,
    sql`SELECT x."seq" FROM "Puzzle" x
        WHERE x."seq" IN (${join(draws)}) AND ${allOf([...puzzleConditions(criteria), ...also])}`,
  );
  return hits.length > 0 ? hits[randomInt(hits.length)] : undefined;
}

async function pickByOffset(
  db: Database,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<number | undefined> {
  // Without an order, the plan may vary with the offset. These are orders that need no sorting.
  const order =
    criteria.onPuzzle.length > 0 ? sql`x."seq"` : sql`x."shelfId", x."createdAt", x."seq"`;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const count = await countMatches(db, criteria, also);
    if (count === 0) break;
    const [seq] = await selectSeqs(
      db,
      sql`SELECT x."seq" ${await fromMatches(db, criteria, also)} ORDER BY ${order} LIMIT 1 OFFSET ${randomInt(count)}`,
      "scan",
    );
    if (seq !== undefined) return seq;
  }
  return undefined;
}

async function selectSeqs(
  db: Database,
  query: Sql,
  method: "read" | "scan" = "read",
): Promise<number[]> {
  const rows = await db[method]((tx) => tx.$queryRaw<{ seq: number | bigint | null }[]>(query));
  return rows.map((row) => Number(row.seq));
}
