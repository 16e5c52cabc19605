// The next puzzles after a cursor, in one statement whose cost does not grow with the archive.
//
// Puzzles stand on shelves, one per combination of kind, rules, wait count, difficulty and themes, and an
// index lists each shelf by date. A filter picks shelves; the page can only come from the shelves
// whose first puzzles are best, so those are merged. An index per filter and order was turned down:
// it takes dozens, slows every import, and still scans when two conditions seldom meet.

import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Dialect } from "../../db/driver.js";
import { PUZZLE_KINDS } from "../../puzzles/discards.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import {
  allOf,
  type Criteria,
  matchingShelves,
  mayScan,
  puzzleConditions,
  shelfIndex,
} from "./filter.js";
import type { Sort, SortKey } from "./order.js";

export interface Slice {
  readonly criteria: Criteria;
  readonly sort: Sort;
  readonly after: SortKey | undefined;
  readonly limit: number;
}

/** Part of what lies after a cursor. Unlike their union, each is one unbroken run of an index. */
interface IndexRange {
  readonly rank: readonly Sql[];
  readonly date: readonly Sql[];
}

/** For criteria with nothing to `scan`. It uses the shelves wherever they help. */
export function readSlice(db: Database, slice: Slice): Promise<Puzzle[]> {
  const { shelf, tags, anyTags } = slice.criteria;
  const isWholeArchiveByDate =
    shelf.length + tags.length + anyTags.length === 0 && !slice.sort.rank;
  if (isWholeArchiveByDate) return walkSlice(db, slice);
  // Each of `anyTags` has its own run of the tag index.
  const alternatives = anyTags.length > 0 ? anyTags.map((tag) => [tag, ...tags]) : [tags];
  return run(db, slice, (range) =>
    alternatives.map((tags) => {
      const criteria = { ...slice.criteria, tags, anyTags: [] };
      return mergeShelves(db.dialect, { ...slice, criteria }, range);
    }),
  );
}

/** Tests puzzle after puzzle, which suits a reader that wants every match anyway. */
export function walkSlice(db: Database, slice: Slice): Promise<Puzzle[]> {
  const { criteria, sort } = slice;
  // An index lists each kind by date, so a walk by date never wades through the other kind.
  const walks = sort.rank
    ? [puzzleConditions(criteria)]
    : criteria.kinds.map((kind) => [
        sql`x."kind" = ${kind}`,
        ...puzzleConditions({ ...criteria, kinds: PUZZLE_KINDS }),
      ]);
  return run(db, slice, ({ rank, date }) =>
    walks.map(
      (walk) =>
        sql`SELECT * FROM "Puzzle" x WHERE ${allOf([...walk, ...rank, ...date])} ${top(slice, "x")}`,
    ),
  );
}

async function run(
  db: Database,
  slice: Slice,
  select: (range: IndexRange) => Sql[],
): Promise<Puzzle[]> {
  const parts = rangesAfter(slice)
    .flatMap(select)
    .map((part) => sql`SELECT * FROM (${part}) part`);
  const union = slice.criteria.anyTags.length > 0 ? " UNION " : " UNION ALL ";
  const query = sql`SELECT * FROM (${join(parts, union)}) x ${top(slice, "x")}`;
  const lane = mayScan(slice.criteria) ? "scan" : "read";
  return (await db[lane]((tx) => tx.$queryRaw<PuzzleRow[]>(query))).map(toPuzzle);
}

export function rangesAfter({ sort, after }: Pick<Slice, "sort" | "after">): IndexRange[] {
  if (!after) return [{ rank: [], date: [] }];
  const later = raw(sort.oldestFirst ? ">" : "<");
  const dates = [
    [sql`x."createdAt" = ${after.createdAt}`, sql`x."seq" ${later} ${after.seq}`],
    [sql`x."createdAt" ${later} ${after.createdAt}`],
  ];
  if (!sort.rank) return dates.map((date) => ({ rank: [], date }));
  const column = raw(`"${sort.rank.column}"`);
  return [
    ...dates.map((date) => ({ rank: [sql`${column} = ${after.rank}`], date })),
    { rank: [sql`${column} ${raw(sort.rank.ascending ? ">" : "<")} ${after.rank}`], date: [] },
  ];
}

function mergeShelves(dialect: Dialect, slice: Slice, { rank, date }: IndexRange): Sql {
  const { table, conditions } = shelfIndex(slice.criteria);
  const firstOfEach = (shelves: Sql, limit: number): Sql => {
    const onShelf = sql`
      SELECT x."seq" FROM ${table} WHERE x."shelfId" = s."id" AND ${allOf([...conditions, ...date])}
      ${top({ sort: { oldestFirst: slice.sort.oldestFirst }, limit }, "x")}`;
    // CROSS JOIN tells SQLite to keep the shelves as the outer loop.
    return sql`(${shelves}) s CROSS JOIN "Puzzle" p WHERE p."seq" ${dialect.isAmong(onShelf)} ${top(slice, "p")}`;
  };
  const matching = matchingShelves(slice.criteria, rank);
  const best = sql`SELECT s."id" FROM ${firstOfEach(matching, 1)}`;
  return sql`SELECT p.* FROM ${firstOfEach(best, slice.limit)}`;
}

export function top({ sort, limit }: Pick<Slice, "sort" | "limit">, alias: string): Sql {
  const term = (column: string, ascending: boolean): string =>
    `${alias}."${column}" ${ascending ? "ASC" : "DESC"}`;
  const terms = [
    ...(sort.rank ? [term(sort.rank.column, sort.rank.ascending)] : []),
    term("createdAt", sort.oldestFirst),
    term("seq", sort.oldestFirst),
  ];
  return raw(`ORDER BY ${terms.join(", ")} LIMIT ${limit}`);
}
