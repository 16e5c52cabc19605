// A page for `search` or `waitsOn`. What is common is found soonest by testing puzzles in the page's
// order, a stretch at a time. When the stretches bring too little, matches are rare, so it is cheap
// to get them all from an index and sort them.
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Dialect } from "../../db/driver.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import { allOf, matchingShelves, puzzleConditions, shelfIndex } from "./filter.js";
import { rangesAfter, type Slice, top, walkSlice } from "./keyset.js";
import { findCandidates } from "./matches.js";
import { type SortKey, sortKeyOf } from "./order.js";

export const STRETCH = 500;
/** The walk goes on only at a pace that fills the page within this many stretches. */
const MAX_STRETCHES = 10;

export async function siftSlice(db: Database, slice: Slice): Promise<Puzzle[]> {
  const found: Puzzle[] = [];
  const rest = (after: SortKey | undefined) => ({
    ...slice,
    after,
    limit: slice.limit - found.length,
  });
  let stretches = 0;
  for (const rank of await ranksAhead(db, slice)) {
    let after = rank === undefined || rank === slice.after?.rank ? slice.after : undefined;
    do {
      const { matches, end } = await readStretch(db, rest(after), rank);
      found.push(...matches);
      if (found.length === slice.limit) return found;
      if (end && found.length / ++stretches < slice.limit / MAX_STRETCHES)
        return [...found, ...(await readCandidates(db, rest(end)))];
      after = end;
    } while (after);
  }
  return found;
}

/** Only within one rank are puzzles in order of date, as the indexes list them. */
async function ranksAhead(
  db: Database,
  { criteria, sort: { rank }, after }: Slice,
): Promise<(number | undefined)[]> {
  if (!rank) return [undefined];
  const rows = await db.read(
    (tx) => tx.$queryRaw<{ rank: number | bigint }[]>`
      SELECT DISTINCT ${raw(`"${rank.column}"`)} AS "rank" FROM "Shelf"
      WHERE "id" IN (${matchingShelves(criteria)})`,
  );
  const sign = rank.ascending ? 1 : -1;
  return rows
    .map((row) => Number(row.rank))
    .filter((value) => !after || sign * value >= sign * after.rank)
    .sort((a, b) => sign * (a - b));
}

/** The matches in a stretch, and its end unless the rank ran out first. One statement sees both. */
async function readStretch(
  db: Database,
  slice: Slice,
  rank: number | undefined,
): Promise<{ matches: Puzzle[]; end: SortKey | undefined }> {
  const { dialect } = db;
  const byDate = { oldestFirst: slice.sort.oldestFirst };
  const last = sql`SELECT "seq" FROM stretch x ${top({ sort: byDate, limit: 1 }, "x")} OFFSET ${STRETCH - 1}`;
  const rows = await db.scan(
    (tx) => tx.$queryRaw<(PuzzleRow & { part: string })[]>`
      WITH stretch AS MATERIALIZED (${selectStretch(dialect, slice, rank)})
      SELECT * FROM (
        SELECT * FROM (
          SELECT x.*, 'match' AS "part" ${dialect.fromPuzzles(sql`SELECT "seq" FROM stretch`)}
          AND ${allOf(puzzleConditions(slice.criteria))} ${top(slice, "x")}
        ) matches
        UNION ALL SELECT x.*, 'end' ${dialect.fromPuzzles(last)}
      ) x ${top({ ...slice, limit: slice.limit + 1 }, "x")}`,
  );
  const puzzlesOf = (wanted: string): Puzzle[] =>
    rows.flatMap(({ part, ...row }) => (part === wanted ? toPuzzle(row) : []));
  const [end] = puzzlesOf("end");
  return { matches: puzzlesOf("match"), end: end && sortKeyOf(end, slice.sort) };
}

/** The next puzzles of one rank that are on the filter's shelves and have its first tag. */
function selectStretch(dialect: Dialect, slice: Slice, rank: number | undefined): Sql {
  const { criteria, sort, after } = slice;
  const byDate = { oldestFirst: sort.oldestFirst };
  const first = top({ sort: byDate, limit: STRETCH }, "x");
  const ofRank = sort.rank ? [sql`${raw(`"${sort.rank.column}"`)} = ${rank}`] : [];
  const { table, conditions } = shelfIndex({
    ...criteria,
    tags: criteria.tags.slice(0, 1),
    anyTags: [],
  });
  const needsShelves = [...criteria.shelf, ...ofRank, ...conditions].length > 0;

  const parts = rangesAfter({ sort: byDate, after }).flatMap(({ date }) => {
    const select = (where: Sql): Sql => sql`
      SELECT x."seq", x."createdAt" FROM ${table} WHERE ${allOf([where, ...conditions, ...date])} ${first}`;
    if (!needsShelves) return criteria.kinds.map((kind) => select(sql`x."kind" = ${kind}`));
    const shelves = matchingShelves(criteria, ofRank);
    return dialect.mergeFronts(shelves, (isShelf) => select(sql`x."shelfId" ${isShelf}`), first);
  });
  const union = join(
    parts.map((part) => sql`SELECT * FROM (${part}) part`),
    " UNION ALL ",
  );
  return sql`SELECT * FROM (${union}) x ${first}`;
}

async function readCandidates(db: Database, slice: Slice): Promise<Puzzle[]> {
  const candidates = await findCandidates(db, slice.criteria);
  if (!candidates) return walkSlice(db, slice);
  const ranges = rangesAfter(slice).map(({ rank, date }) => allOf([...rank, ...date]));
  const conditions = [...puzzleConditions(slice.criteria), sql`(${join(ranges, " OR ")})`];
  const rows = await db.scan(
    (tx) => tx.$queryRaw<PuzzleRow[]>`
      SELECT * ${db.dialect.fromPuzzles(candidates)} AND ${allOf(conditions)} ${top(slice, "x")}`,
  );
  return rows.map(toPuzzle);
}
