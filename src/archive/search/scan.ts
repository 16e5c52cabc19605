// Finding the next matches after a cursor, for a page or an export.
//
// An index lists each shelf's puzzles by date. A scan takes the next batch of puzzles from the shelves
// that the filter allows, in the wanted order, and tests the rest of the filter on them. For most
// filters the first batch is the page. If matches prove rare, it finds all of them and sorts those.

import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import { Prisma } from "../../db/generated/sqlite/browser.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { once } from "../paging.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import {
  allOf,
  type Criteria,
  matchingShelves,
  mayBeSlow,
  puzzleConditions,
  shelfIndex,
} from "./filter.js";
import { findCandidates } from "./matches.js";
import { type Sort, type SortKey, sortKeyOf } from "./order.js";

/** The size of a batch grows with the puzzles tested so far, within these bounds. */
export const SCAN_BATCH = { min: 500, max: 16_000 };
/** Below this share of the puzzles tested, matches count as rare. */
const RARE = 1 / 250;

/** All but `searchText`, which can be ten times as large as the rest. */
export const PUZZLE_COLUMNS = raw(
  Object.keys(Prisma.PuzzleScalarFieldEnum)
    .filter((name) => name !== "searchText")
    .map((name) => `x."${name}"`)
    .join(),
);

interface Scan {
  readonly criteria: Criteria;
  readonly sort: Sort;
  readonly after: SortKey | undefined;
  readonly limit: number;
}

export async function scanPuzzles(db: Database, scan: Scan): Promise<Puzzle[]> {
  const found: Puzzle[] = [];
  const findCandidatesOnce = once(() => findCandidates(db, scan.criteria));
  let tested = 0;

  for (const rank of await ranksAhead(db, scan)) {
    // The cursor applies within its own rank. Each later rank is read from its start.
    let after = rank === undefined || rank === scan.after?.rank ? scan.after : undefined;
    while (true) {
      const limit = scan.limit - found.length;
      const size = mayBeSlow(scan.criteria)
        ? Math.min(Math.max(tested, SCAN_BATCH.min), SCAN_BATCH.max)
        : limit;
      const { matches, end } = await scanBatch(db, { ...scan, after, limit }, rank, size);
      found.push(...matches);
      if (found.length === scan.limit) return found;
      if (!end) break;

      after = end;
      tested += size;
      if (found.length >= RARE * tested) continue;
      // Matches are rare. With no index to list them, a few more batches may still fill the page.
      const candidates = await findCandidatesOnce();
      if (!candidates && tested < SCAN_BATCH.max) continue;
      const rest = { ...scan, after, limit: scan.limit - found.length };
      return [...found, ...(await sortMatches(db, rest, candidates))];
    }
  }
  return found;
}

/**
 * A rank is the difficulty or wait count that an order sorts by first. The index is by date, so each
 * rank is scanned in turn. An order by date alone has one pass, whose rank is undefined.
 */
async function ranksAhead(
  db: Database,
  { criteria, sort: { rank }, after }: Scan,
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

/** The matches in the next batch, and where it ends. It has no `end` if the rank ran out first. */
async function scanBatch(
  db: Database,
  scan: Scan,
  rank: number | undefined,
  size: number,
): Promise<{ matches: Puzzle[]; end: SortKey | undefined }> {
  const { criteria, sort, limit } = scan;
  const isMatch = allOf(puzzleConditions(criteria));
  // The batch's last puzzle is read even if it is no match, since the next batch starts after it.
  const isLast = sql`x."seq" = (SELECT "seq" FROM batch x ${firstByDate(sort, 1)} OFFSET ${raw(`${size - 1}`)})`;
  const query = sql`
    WITH batch AS MATERIALIZED (${selectBatch(db, scan, rank, size)})
    SELECT ${PUZZLE_COLUMNS}, (${isMatch}) AS "isMatch", ${isLast} AS "isLast"
    ${db.dialect.fromPuzzles(sql`SELECT "seq" FROM batch`)} AND (${isLast} OR ${isMatch})
    ${firstByDate(sort, limit)}`;
  const rows = await db[mayBeSlow(criteria) ? "scan" : "read"]((tx) =>
    tx.$queryRaw<(PuzzleRow & { isMatch: unknown; isLast: unknown })[]>(query),
  );
  const last = rows.find((row) => row.isLast);
  return {
    matches: rows.filter((row) => row.isMatch).map(toPuzzle),
    end: last && sortKeyOf(toPuzzle(last), sort),
  };
}

/** The next puzzles of one rank that are on the filter's shelves and have its first tag. */
function selectBatch(
  { dialect }: Database,
  { criteria, sort, after }: Scan,
  rank: number | undefined,
  size: number,
): Sql {
  const orderAndLimit = firstByDate(sort, size);
  const ofRank = sort.rank ? [sql`${raw(`"${sort.rank.column}"`)} = ${rank}`] : [];
  const { table, conditions } = shelfIndex({
    ...criteria,
    tags: criteria.tags.slice(0, 1),
    anyTags: [],
  });
  const takesAllShelves = [...criteria.onShelf, ...ofRank, ...conditions].length === 0;

  const parts = dateRanges(sort, after).flatMap((range) => {
    const select = (where: Sql): Sql =>
      sql`SELECT x."seq", x."createdAt" FROM ${table} WHERE ${allOf([where, ...conditions, range])} ${orderAndLimit}`;
    // With no shelf to leave out, the index of each kind by date is quicker.
    if (takesAllShelves) return criteria.kinds.map((kind) => select(sql`x."kind" = ${kind}`));
    const shelves = matchingShelves(criteria, ofRank);
    return dialect.firstRowsPerShelf(
      shelves,
      (isShelf) => select(sql`x."shelfId" ${isShelf}`),
      orderAndLimit,
    );
  });
  const union = join(
    parts.map((part) => sql`SELECT * FROM (${part}) part`),
    " UNION ALL ",
  );
  return sql`SELECT * FROM (${union}) x ${orderAndLimit}`;
}

/** The first matches among the puzzles that an index lists or, if none helps, in the whole archive. */
async function sortMatches(
  db: Database,
  { criteria, sort, after, limit }: Scan & { after: SortKey },
  candidates: Sql | undefined,
): Promise<Puzzle[]> {
  const { column, ascending } = sort.rank ?? {};
  // A descending rank is negated, so that a later puzzle always has a greater one. No rank is 0.
  const rank = raw(column ? `${ascending ? "" : "-"}x."${column}"` : "0");
  const start = column ? (ascending ? after.rank : -after.rank) : 0;
  const from = candidates ? db.dialect.fromPuzzles(candidates) : sql`FROM "Puzzle" x WHERE TRUE`;
  const isLater = join(dateRanges(sort, after), " OR ");
  const rows = await db.scan(
    (tx) => tx.$queryRaw<PuzzleRow[]>`
      SELECT ${PUZZLE_COLUMNS}, ${rank} AS "rank" ${from}
      AND ${allOf(puzzleConditions(criteria))}
      AND (${rank} > ${start} OR (${rank} = ${start} AND (${isLater})))
      ORDER BY "rank", ${byDate(sort)} LIMIT ${limit}`,
  );
  return rows.map(toPuzzle);
}

/** What follows a cursor by date, in two parts, since each is one unbroken range of an index. */
function dateRanges({ oldestFirst }: Sort, after: SortKey | undefined): Sql[] {
  if (!after) return [sql`TRUE`];
  const later = raw(oldestFirst ? ">" : "<");
  return [
    sql`(x."createdAt" = ${after.createdAt} AND x."seq" ${later} ${after.seq})`,
    sql`x."createdAt" ${later} ${after.createdAt}`,
  ];
}

function byDate({ oldestFirst }: Sort): Sql {
  return raw(oldestFirst ? 'x."createdAt", x."seq"' : 'x."createdAt" DESC, x."seq" DESC');
}

function firstByDate(sort: Sort, count: number): Sql {
  return sql`ORDER BY ${byDate(sort)} LIMIT ${raw(`${count}`)}`;
}
