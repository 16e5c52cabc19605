// Reading collections. The functions that take many `seq` serve all the items of a page at once.

import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import type { Collection, CollectionEntry } from "../../db/generated/sqlite/client.js";
import { isOneOf } from "../../db/sql.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { checkCollectionTitle } from "../../puzzles/texts.js";
import { isWellFormedId } from "../ids.js";
import {
  type ForwardRequest,
  newestFirst,
  once,
  type Page,
  pageSize,
  readNumberCursor,
  toCursor,
} from "../paging.js";

export type { Collection };

export const MAX_COLLECTION_SIZE = 500;

/** The position of each of a collection's puzzles by its id, in order. */
export type Positions = ReadonlyMap<string, number>;

export async function findCollection(db: Database, id: string): Promise<Collection | null> {
  if (!isWellFormedId(id)) return null;
  return db.read((tx) => tx.collection.findUnique({ where: { id } }));
}

/** The oldest, if several have this title. */
export async function findCollectionByTitle(
  db: Database,
  title: string,
): Promise<Collection | null> {
  const where = { title: checkCollectionTitle(title) };
  return db.read((tx) => tx.collection.findFirst({ where, orderBy: { seq: "asc" } }));
}

export async function positionsIn(
  tx: Transaction,
  { seq }: Pick<Collection, "seq">,
): Promise<Positions> {
  const entries = await tx.collectionEntry.findMany({
    where: { collectionSeq: seq },
    select: { position: true, puzzle: { select: { id: true } } },
    orderBy: { position: "asc" },
  });
  // Prisma reads the puzzles in a second statement, by which time one may be deleted.
  return new Map(
    entries.flatMap(({ puzzle, position }) => (puzzle ? [[puzzle.id, position]] : [])),
  );
}

export async function findPuzzleIds(
  db: Database,
  collection: Pick<Collection, "seq">,
): Promise<string[]> {
  return [...(await db.read((tx) => positionsIn(tx, collection))).keys()];
}

/** Every collection, oldest first. */
export async function* streamCollections(
  db: Database,
): AsyncGenerator<Collection & { puzzleIds: string[] }> {
  for (let after = 0; ; ) {
    const next = { where: { seq: { gt: after } }, orderBy: { seq: "asc" } } as const;
    const collection = await db.read((tx) => tx.collection.findFirst(next));
    if (!collection) return;
    yield { ...collection, puzzleIds: await findPuzzleIds(db, collection) };
    after = collection.seq;
  }
}

export function openCollections(db: Database, request: ForwardRequest): Page<Collection> {
  return newestFirst(
    "COLLECTIONS",
    request,
    (seq, page) => db.read((tx) => tx.collection.findMany({ where: { seq }, ...page })),
    () => db.scan((tx) => tx.collection.count()),
  );
}

/** For each of the puzzles, the oldest `limit` collections that hold it. */
export function findCollectionsOf(
  db: Database,
  puzzleSeqs: readonly number[],
  limit: number,
): Promise<Map<number, Collection[]>> {
  return db.read(async (tx) => {
    const entries = await tx.$queryRaw<CollectionEntry[]>`
      SELECT "seq", "collectionSeq" FROM (
        SELECT *, row_number() OVER (PARTITION BY "seq" ORDER BY "collectionSeq") AS "place"
        FROM "CollectionEntry" WHERE ${isOneOf(tx, "seq", puzzleSeqs)}
      ) e WHERE "place" <= ${limit} ORDER BY "collectionSeq"`;
    const seqs = [...new Set(entries.map(({ collectionSeq }) => collectionSeq))];
    const rows = await tx.collection.findMany({ where: { seq: { in: seqs } } });
    const bySeq = new Map(rows.map((row) => [row.seq, row]));
    const collections = new Map(puzzleSeqs.map((seq): [number, Collection[]] => [seq, []]));
    for (const { seq, collectionSeq } of entries) {
      const collection = bySeq.get(collectionSeq);
      if (collection) collections.get(seq)?.push(collection);
    }
    return collections;
  });
}

/** Each collection's entries, in order. */
export async function findEntries(
  db: Database,
  collectionSeqs: number[],
): Promise<Map<number, CollectionEntry[]>> {
  const where = { collectionSeq: { in: collectionSeqs } };
  const rows = await db.read((tx) => tx.collectionEntry.findMany({ where }));
  const entries = new Map(collectionSeqs.map((seq): [number, CollectionEntry[]] => [seq, []]));
  for (const row of rows.sort((a, b) => a.position - b.position))
    entries.get(row.collectionSeq)?.push(row);
  return entries;
}

/** By `seq`, how many collections hold each puzzle. By `collectionSeq`, how many puzzles each holds. */
export async function countEntries(
  db: Database,
  by: "seq" | "collectionSeq",
  seqs: number[],
): Promise<Map<number, number>> {
  const groups = await db.read((tx) =>
    tx.collectionEntry.groupBy({ by: [by], where: { [by]: { in: seqs } }, _count: true }),
  );
  return new Map(groups.map((group) => [group[by], group._count]));
}

/** How a page of one collection reads, so that the pages of many can share their statements. */
interface Loaders {
  entries(): Promise<CollectionEntry[] | undefined>;
  size(): Promise<number | undefined>;
  puzzle(seq: number): Promise<Puzzle | undefined>;
}

/** A cursor follows its puzzle when that moves, and marks its old position when that is gone. */
export function openPuzzlesOf(
  collection: Collection,
  request: ForwardRequest,
  load: Loaders,
): Page<Puzzle> {
  const size = pageSize(request, MAX_COLLECTION_SIZE);
  const name = `COLLECTION_${collection.id}`;
  const [afterSeq, oldPosition = 0] = readNumberCursor(request.after, name, 2);
  const positions = new Map<number, number>();
  const split = once(async () => {
    const entries = (await load.entries()) ?? [];
    const after = entries.find(({ seq }) => seq === afterSeq)?.position ?? oldPosition;
    const ahead = entries.filter(({ position }) => position > after);
    return { ahead, hasMoreBehind: ahead.length < entries.length };
  });
  return {
    nodes: once(async () => {
      const shown = (await split()).ahead.slice(0, size);
      for (const { seq, position } of shown) positions.set(seq, position);
      const puzzles = await Promise.all(shown.map(({ seq }) => load.puzzle(seq)));
      return puzzles.filter((puzzle) => puzzle !== undefined);
    }),
    cursorOf: ({ seq }) => toCursor(name, seq, positions.get(seq) ?? 0),
    hasNextPage: async () => (await split()).ahead.length > size,
    hasPreviousPage: async () => (await split()).hasMoreBehind,
    totalCount: once(async () => (await load.size()) ?? 0),
  };
}
