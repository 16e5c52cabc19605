import { type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Archive } from "../archive.js";
import { allOf, type Criteria, puzzleConditions, shelfIndex } from "./filter.js";

/** FROM and WHERE for every match, as `x`. Where it can, it reads only the matches' index entries. */
export function fromMatches(archive: Archive, criteria: Criteria, also: readonly Sql[]): Sql {
  if (criteria.scan.length > 0) {
    return sql`FROM "Puzzle" x WHERE ${allOf([...puzzleConditions(criteria), ...also])}`;
  }
  const { table, conditions } = shelfIndex(criteria);
  const shelves = sql`SELECT "id" FROM "Shelf" WHERE ${allOf(criteria.shelf)}`;
  const onShelves =
    criteria.shelf.length > 0 ? [sql`x."shelfId" ${archive.dialect.isAmong(shelves)}`] : [];
  return sql`FROM ${table} WHERE ${allOf([...conditions, ...onShelves, ...also])}`;
}

export async function countMatches(
  archive: Archive,
  criteria: Criteria,
  also: readonly Sql[] = [],
): Promise<number> {
  const query = sql`SELECT count(*) AS "count" ${fromMatches(archive, criteria, also)}`;
  const [row] = await archive.scan((client) => client.$queryRaw<{ count: bigint }[]>(query));
  return Number(row?.count);
}
