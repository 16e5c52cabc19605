// Reading collections. What a page asks of each of its items is gathered into one statement.
import { sqltag as sql } from "@prisma/client/runtime/client";
import { batched } from "../../db/batched.js";
import type { Database } from "../../db/database.js";
import type { CollectionEntry } from "../../db/generated/sqlite/client.js";
import { isOneOf } from "../../db/sql.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { checkCollectionTitle } from "../../puzzles/texts.js";
import { isWellFormedId } from "../ids.js";
import type { ForwardRequest } from "../paging.js";
import { once, type Page, pageSize, readNumberCursor, toCursor } from "../paging.js";
import { findPuzzles } from "../puzzles/find.js";
import { type Collection, MAX_COLLECTION_SIZE } from "./edit.js";

const STREAM_BATCH_SIZE = 50;

/** Is told of each statement, with the rows and the index entries that it reads. */
export type Meter = (work: { rows?: number; entries?: number }) => void;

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

/** Every collection, oldest first. */
export async function* streamCollections(
  db: Database,
): AsyncGenerator<Collection & { puzzleIds: string[] }> {
  for (let after = 0; ; ) {
    const collections = await db.read((tx) =>
      tx.collection.findMany({
        where: { seq: { gt: after } },
        orderBy: { seq: "asc" },
        take: STREAM_BATCH_SIZE,
      }),
    );
    if (collections.length === 0) return;
    for (const collection of collections) {
      const rows = await db.read(
        (tx) => tx.$queryRaw<{ id: string }[]>`
          SELECT p."id" FROM "CollectionEntry" e JOIN "Puzzle" p ON p."seq" = e."seq"
          WHERE e."collectionSeq" = ${collection.seq} ORDER BY e."position"`,
      );
      yield { ...collection, puzzleIds: rows.map(({ id }) => id) };
      after = collection.seq;
    }
  }
}

/** Newest first. */
export function openCollections(db: Database, request: ForwardRequest): Page<Collection> {
  const size = pageSize(request);
  const [after] = readNumberCursor(request.after, "COLLECTIONS", 1);
  const fetched = once(() =>
    db.read((tx) =>
      tx.collection.findMany({
        where: { seq: { lt: after } },
        orderBy: { seq: "desc" },
        take: size + 1,
      }),
    ),
  );
  const isAnyBehind = async (): Promise<boolean> =>
    after !== undefined &&
    !!(await db.read((tx) =>
      tx.collection.findFirst({ where: { seq: { gte: after } }, select: { seq: true } }),
    ));
  return {
    nodes: async () => (await fetched()).slice(0, size),
    cursorOf: ({ seq }) => toCursor("COLLECTIONS", seq),
    hasNextPage: async () => (await fetched()).length > size,
    hasPreviousPage: once(isAnyBehind),
    totalCount: once(() => db.scan((tx) => tx.collection.count())),
  };
}

/** For each of the puzzles, the oldest `limit` collections that hold it. */
async function collectionsOf(
  db: Database,
  puzzleSeqs: readonly number[],
  limit: number,
  meter?: Meter,
): Promise<Map<number, Collection[]>> {
  const entries = await db.read(
    (tx) => tx.$queryRaw<CollectionEntry[]>`
      SELECT "seq", "collectionSeq" FROM (
        SELECT *, row_number() OVER (PARTITION BY "seq" ORDER BY "collectionSeq") AS "place"
        FROM "CollectionEntry" WHERE ${isOneOf(tx, "seq", puzzleSeqs)}
      ) e WHERE "place" <= ${limit} ORDER BY "collectionSeq"`,
  );
  meter?.({ entries: entries.length });
  const held = new Map(puzzleSeqs.map((seq): [number, Collection[]] => [seq, []]));
  const seqs = [...new Set(entries.map(({ collectionSeq }) => collectionSeq))];
  if (seqs.length === 0) return held;
  meter?.({ rows: seqs.length });
  const rows = await db.read(
    (tx) => tx.$queryRaw<Collection[]>`
      SELECT * FROM "Collection" WHERE ${isOneOf(tx, "seq", seqs)}`,
  );
  const bySeq = new Map(rows.map((row) => [row.seq, row]));
  for (const { seq, collectionSeq } of entries) {
    const collection = bySeq.get(collectionSeq);
    if (collection) held.get(seq)?.push(collection);
  }
  return held;
}

/** Serves one request. It remembers nothing, so a read after a write sees that write. */
export class CollectionReader {
  readonly #holders = new Map<number, Loader<Collection[]>>();
  readonly #holderCount = batched((seqs: number[]) => this.#countEntries("seq", seqs));
  readonly #size = batched((seqs: number[]) => this.#countEntries("collectionSeq", seqs));
  readonly #entries = batched((seqs: number[]) => this.#readEntries(seqs));
  readonly #puzzle = batched((seqs: number[]) => {
    this.meter?.({ rows: seqs.length });
    return findPuzzles(this.db, "seq", seqs);
  });

  constructor(
    private readonly db: Database,
    private readonly meter?: Meter,
  ) {}

  async collections({ seq }: Puzzle, first: number): Promise<Collection[]> {
    const limit = pageSize({ first });
    const load =
      this.#holders.get(limit) ??
      batched((seqs: number[]) => collectionsOf(this.db, seqs, limit, this.meter));
    this.#holders.set(limit, load);
    return (await load(seq)) ?? [];
  }

  async collectionCount({ seq }: Puzzle): Promise<number> {
    return (await this.#holderCount(seq)) ?? 0;
  }

  /** A cursor follows its puzzle when that moves, and marks its old place when that is gone. */
  puzzles(collection: Collection, request: ForwardRequest): Page<Puzzle> {
    const size = pageSize(request, MAX_COLLECTION_SIZE);
    const name = `COLLECTION_${collection.id}`;
    const [afterSeq, oldPosition = 0] = readNumberCursor(request.after, name, 2);
    const positions = new Map<number, number>();
    const split = once(async () => {
      const entries = (await this.#entries(collection.seq)) ?? [];
      const after = entries.find(({ seq }) => seq === afterSeq)?.position ?? oldPosition;
      const ahead = entries.filter(({ position }) => position > after);
      return { ahead, hasMoreBehind: ahead.length < entries.length };
    });
    return {
      nodes: once(async () => {
        const shown = (await split()).ahead.slice(0, size);
        for (const { seq, position } of shown) positions.set(seq, position);
        const puzzles = await Promise.all(shown.map(({ seq }) => this.#puzzle(seq)));
        return puzzles.filter((puzzle) => puzzle !== undefined);
      }),
      cursorOf: ({ seq }) => toCursor(name, seq, positions.get(seq) ?? 0),
      hasNextPage: async () => (await split()).ahead.length > size,
      hasPreviousPage: async () => (await split()).hasMoreBehind,
      totalCount: once(async () => (await this.#size(collection.seq)) ?? 0),
    };
  }

  async #readEntries(seqs: number[]): Promise<Map<number, CollectionEntry[]>> {
    const rows = await this.db.read(
      (tx) => tx.$queryRaw<CollectionEntry[]>`
        SELECT * FROM "CollectionEntry" WHERE ${isOneOf(tx, "collectionSeq", seqs)}
        ORDER BY "position"`,
    );
    this.meter?.({ entries: rows.length });
    const entries = new Map(seqs.map((seq): [number, CollectionEntry[]] => [seq, []]));
    for (const row of rows) entries.get(row.collectionSeq)?.push(row);
    return entries;
  }

  async #countEntries(by: "seq" | "collectionSeq", seqs: number[]): Promise<Map<number, number>> {
    this.meter?.({ entries: seqs.length });
    const column = by === "seq" ? sql`"seq"` : sql`"collectionSeq"`;
    const rows = await this.db.read(
      (tx) => tx.$queryRaw<{ owner: number; count: bigint }[]>`
        SELECT ${column} AS "owner", count(*) AS "count" FROM "CollectionEntry"
        WHERE ${isOneOf(tx, by, seqs)} GROUP BY ${column}`,
    );
    return new Map(rows.map(({ owner, count }) => [Number(owner), Number(count)]));
  }
}

type Loader<Value> = (seq: number) => Promise<Value | undefined>;
