// All the matches of a filter, found by way of the index that lists the fewest puzzles.

import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import { lastSeq } from "../../db/sql.js";
import {
  allOf,
  type Criteria,
  matchingShelves,
  ofKinds,
  puzzleConditions,
  selectTagged,
  shelfIndex,
} from "./filter.js";

/** This many puzzles are quick to look up, whatever share of the archive they are. */
const ALWAYS_FEW = 1_000;

/**
 * A SELECT of `seq` from the index that lists the fewest puzzles. Undefined if none helps, or
 * if each lists so many that reading the whole archive is quicker.
 */
export async function findCandidates(
  db: Database,
  { waitMask, terms, tags, anyTags }: Criteria,
): Promise<Sql | undefined> {
  const { dialect } = db;
  const masks = sql`SELECT "mask" FROM "WaitSet" WHERE ("mask" & ${waitMask}) = ${waitMask}`;
  const lists = [
    ...(terms.length > 0 ? [dialect.grams.find(terms)] : []),
    ...(waitMask
      ? [sql`SELECT "seq" FROM "Puzzle" WHERE "waitMask" ${dialect.isAmong(masks)}`]
      : []),
    ...[tags.slice(0, 1), anyTags].filter((some) => some.length > 0).map(selectTagged),
  ];
  if (lists.length === 0) return undefined;
  return db.scan(async (tx) => {
    let tooMany = Math.max(ALWAYS_FEW, Math.ceil(dialect.lookUpShare * (await lastSeq(tx))));
    let best: Sql | undefined;
    // Each count stops at the best so far.
    for (const list of lists) {
      const [row] = await tx.$queryRaw<{ count: bigint }[]>`
        SELECT count(*) AS "count" FROM (${list} LIMIT ${tooMany}) list`;
      const count = Number(row?.count);
      if (count < tooMany) [best, tooMany] = [list, count];
    }
    return best;
  });
}

/** FROM and WHERE for every match, as `x`. Where it can, it reads only the matches' index entries. */
export async function fromMatches(
  db: Database,
  criteria: Criteria,
  also: readonly Sql[],
): Promise<Sql> {
  if (criteria.onPuzzle.length > 0) {
    const conditions = allOf([...puzzleConditions(criteria), ...also]);
    const candidates = await findCandidates(db, criteria);
    return candidates
      ? sql`${db.dialect.fromPuzzles(candidates)} AND ${conditions}`
      : sql`FROM "Puzzle" x WHERE ${conditions}`;
  }
  const { table, conditions } = shelfIndex(criteria);
  const onShelves =
    criteria.onShelf.length > 0
      ? [sql`x."shelfId" ${db.dialect.isAmong(matchingShelves(criteria))}`]
      : ofKinds(criteria.kinds, 'x."shelfId"');
  return sql`FROM ${table} WHERE ${allOf([...conditions, ...onShelves, ...also])}`;
}

export async function countMatches(
  db: Database,
  criteria: Criteria,
  also: readonly Sql[] = [],
): Promise<number> {
  const { kinds, onShelf, onPuzzle, tags, anyTags } = criteria;
  const hasConditions = [onShelf, onPuzzle, tags, anyTags, also].some((list) => list.length > 0);
  const isAllWaits = !hasConditions && kinds.length === 1 && kinds[0] === "WAITS";
  // SQLite counts a whole table many times faster than matches, so the other kinds are subtracted.
  const query = isAllWaits
    ? sql`SELECT (SELECT count(*) FROM "Puzzle") - count(*) AS "count" FROM "Puzzle" WHERE "shelfId" < 0`
    : sql`SELECT count(*) AS "count" ${await fromMatches(db, criteria, also)}`;
  const [row] = await db.scan((tx) => tx.$queryRaw<{ count: bigint }[]>(query));
  return Number(row?.count);
}
