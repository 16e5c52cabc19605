// The puzzles of an export, a batch at a time.
import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { PUZZLE_KINDS } from "../../puzzles/kinds.js";
import type { Collection } from "../collections/read.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import {
  allOf,
  type Criteria,
  type PuzzleFilter,
  puzzleConditions,
  toCriteria,
} from "../search/filter.js";
import type { SortKey } from "../search/order.js";
import { SORTS, sortKeyOf } from "../search/order.js";
import { PUZZLE_COLUMNS, scanPuzzles } from "../search/scan.js";

const BATCH_SIZE = 1_000;

/** Every match of every kind, oldest first. A bad filter is refused at the call, not at the first batch. */
export function streamPuzzles(db: Database, filter: PuzzleFilter): AsyncGenerator<Puzzle[]> {
  const criteria = criteriaOf(filter);
  const sort = SORTS.OLDEST;
  return (async function* () {
    for (let after: SortKey | undefined; ; ) {
      const puzzles = await scanPuzzles(db, { criteria, sort, after, limit: BATCH_SIZE });
      if (puzzles.length > 0) yield puzzles;
      const last = puzzles[BATCH_SIZE - 1];
      if (!last) return;
      after = sortKeyOf(last, sort);
    }
  })();
}

/** The collection's matches, in its own order. */
export function streamCollection(
  db: Database,
  { seq }: Collection,
  filter: PuzzleFilter,
): AsyncGenerator<Puzzle[]> {
  const query = sql`
    SELECT ${PUZZLE_COLUMNS} FROM "CollectionEntry" e CROSS JOIN "Puzzle" x
    WHERE e."collectionSeq" = ${seq} AND x."seq" = e."seq" AND ${allOf(puzzleConditions(criteriaOf(filter)))}
    ORDER BY e."position"`;
  return (async function* () {
    yield (await db.scan((tx) => tx.$queryRaw<PuzzleRow[]>(query))).map(toPuzzle);
  })();
}

function criteriaOf(filter: PuzzleFilter): Criteria {
  return toCriteria({ ...filter, kinds: filter.kinds ?? PUZZLE_KINDS });
}
