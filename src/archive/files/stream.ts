// The puzzles of an export, a batch at a time.
import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import { Prisma } from "../../db/generated/sqlite/client.js";
import { PUZZLE_KINDS, type PuzzleKind } from "../../puzzles/discards.js";
import type { Puzzle } from "../../puzzles/draft.js";
import type { Collection } from "../collections/edit.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import {
  allOf,
  type Criteria,
  type PuzzleFilter,
  puzzleConditions,
  toCriteria,
} from "../search/filter.js";
import { findCandidates } from "../search/matches.js";

const BATCH_SIZE = 1_000;

/** All but the text for searches, which can be ten times the rest. The rest is at most 15 KB a puzzle. */
const COLUMNS = raw(
  Object.keys(Prisma.PuzzleScalarFieldEnum)
    .filter((name) => name !== "searchText")
    .map((name) => `x."${name}"`)
    .join(),
);

/** Every match of every kind, oldest first. A bad filter is refused at the call, not at the first batch. */
export function streamPuzzles(db: Database, filter: PuzzleFilter): AsyncGenerator<Puzzle[]> {
  const criteria = criteriaOf(filter);
  const conditions = allOf(puzzleConditions(criteria));
  return (async function* () {
    // An index would be asked again for each batch, so it serves only where one batch holds all.
    const few = await findCandidates(db, criteria, BATCH_SIZE);
    if (!few) return yield* merge(criteria.kinds.map((kind) => streamKind(db, kind, conditions)));
    const query = sql`SELECT ${COLUMNS} ${db.dialect.fromPuzzles(few)} AND ${conditions}`;
    const puzzles = await readPuzzles(db, query);
    if (puzzles.length > 0) yield puzzles.sort(byAge);
  })();
}

/** The collection's matches, in its own order. */
export function streamCollection(
  db: Database,
  { seq }: Collection,
  filter: PuzzleFilter,
): AsyncGenerator<Puzzle[]> {
  const query = sql`
    SELECT ${COLUMNS} FROM "CollectionEntry" e CROSS JOIN "Puzzle" x
    WHERE e."collectionSeq" = ${seq} AND x."seq" = e."seq" AND ${allOf(puzzleConditions(criteriaOf(filter)))}
    ORDER BY e."position"`;
  return (async function* () {
    yield await readPuzzles(db, query);
  })();
}

function criteriaOf(filter: PuzzleFilter): Criteria {
  return toCriteria({ ...filter, kinds: filter.kinds ?? PUZZLE_KINDS });
}

async function readPuzzles(db: Database, query: Sql): Promise<Puzzle[]> {
  return (await db.scan((tx) => tx.$queryRaw<PuzzleRow[]>(query))).map(toPuzzle);
}

/** An index lists each kind by date. Those of one date are a run of it, and so are all later ones. */
async function* streamKind(
  db: Database,
  kind: PuzzleKind,
  conditions: Sql,
): AsyncGenerator<Puzzle[]> {
  const read = (range: Sql, limit: number): Promise<Puzzle[]> =>
    readPuzzles(
      db,
      sql`SELECT ${COLUMNS} FROM "Puzzle" x WHERE x."kind" = ${kind} AND ${conditions} AND ${range}
        ORDER BY x."createdAt", x."seq" LIMIT ${raw(String(limit))}`,
    );
  let batch = await read(sql`TRUE`, BATCH_SIZE);
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    yield batch;
    const { createdAt, seq } = last;
    batch = await read(sql`x."createdAt" = ${createdAt} AND x."seq" > ${seq}`, BATCH_SIZE);
    const room = BATCH_SIZE - batch.length;
    if (room > 0) batch.push(...(await read(sql`x."createdAt" > ${createdAt}`, room)));
  }
}

/** Each stream is oldest first and has no empty batch, and so is the result. */
async function* merge(streams: AsyncIterator<Puzzle[]>[]): AsyncGenerator<Puzzle[]> {
  let heads = streams.map((stream) => ({ stream, puzzles: [] as Puzzle[] }));
  for (;;) {
    for (const head of heads) {
      if (head.puzzles.length === 0) head.puzzles = (await head.stream.next()).value ?? [];
    }
    heads = heads.filter(({ puzzles }) => puzzles.length > 0);
    // Nothing that is still unread can come before the end of the batch that ends first.
    const [end] = heads.flatMap(({ puzzles }) => puzzles.slice(-1)).sort(byAge);
    if (!end) return;
    const upToEnd = (puzzles: Puzzle[]): Puzzle[] =>
      puzzles.splice(0, puzzles.findLastIndex((puzzle) => byAge(puzzle, end) <= 0) + 1);
    yield heads.flatMap(({ puzzles }) => upToEnd(puzzles)).sort(byAge);
  }
}

function byAge(a: Puzzle, b: Puzzle): number {
  return a.createdAt.getTime() - b.createdAt.getTime() || a.seq - b.seq;
}
