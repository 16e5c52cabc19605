// Making and changing collections. Every edit locks its collection first, so edits take turns.

import { createHash } from "node:crypto";
import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { failureKind } from "../../db/errors.js";
import type { CollectionEntry } from "../../db/generated/sqlite/client.js";
import { groupBy } from "../../db/lists.js";
import { insertRows } from "../../db/sql.js";
import { badField, CodedError } from "../../mahjong/errors.js";
import { checkCollectionTitle, checkCount, checkKey, checkNote } from "../../puzzles/texts.js";
import { isWellFormedId, notFound, randomLetters } from "../ids.js";
import { findRows, findTaken } from "../puzzles/find.js";
import type { Collection, Positions } from "./read.js";
import { findCollectionByTitle, findPuzzleIds, MAX_COLLECTION_SIZE, positionsIn } from "./read.js";

/** Longer than a puzzle's id, so that the two are never equal. */
const ID_LENGTH = 12;
/** In hexadecimal digits. A retry finds its collection by this id, so the length never changes. */
const KEYED_ID_LENGTH = 16;
/** Reordering pushes positions up. Past this they are counted from the start again. */
const MAX_POSITION = 1_000_000_000;

type Ids = readonly string[] | null;

export interface CollectionInput {
  readonly title: string;
  readonly note?: string | null;
  readonly puzzleIds?: Ids;
  /** Unknown puzzles are left out instead of refused. */
  readonly skipMissing?: boolean | null;
}

/** An absent field is kept, and a null one cleared. */
export interface CollectionChanges {
  readonly title?: string | null;
  readonly note?: string | null;
  readonly puzzleIds?: Ids;
  readonly addPuzzleIds?: Ids;
  readonly removePuzzleIds?: Ids;
  readonly skipMissing?: boolean | null;
  /** The version that the editor saw. If it is no longer the latest, nothing changes. */
  readonly version?: number | null;
}

type NewRow = Omit<Collection, "seq" | "version">;

/** The id is derived from the key, so a retry finds the first collection and changes nothing. */
export async function createCollection(
  db: Database,
  input: CollectionInput & { readonly key?: string | null },
): Promise<Collection> {
  const row = { ...newRow(input), ...(input.key != null && { id: idFromKey(input.key) }) };
  return insertUnlessPresent(db, row, input);
}

function idFromKey(key: string): string {
  return createHash("sha256").update(checkKey(key)).digest("hex").slice(0, KEYED_ID_LENGTH);
}

/** Brings an exported collection back, unless one with its id is there. */
export function restoreCollection(
  db: Database,
  input: CollectionInput & Pick<Collection, "id" | "createdAt">,
): Promise<Collection> {
  return insertUnlessPresent(
    db,
    { ...newRow(input), id: input.id, createdAt: input.createdAt },
    input,
  );
}

async function insertUnlessPresent(
  db: Database,
  row: NewRow,
  { puzzleIds, skipMissing }: CollectionInput,
): Promise<Collection> {
  const given = checkIds(puzzleIds);
  return db.write(async (tx) => {
    const created = (await insertRows<Collection>(tx, "Collection", [row], ["id"])).length > 0;
    const collection = await tx.collection.findUniqueOrThrow({ where: { id: row.id } });
    if (created) {
      const ids = skipMissing ? await withoutMissing(tx, given) : given;
      await arrange(tx, collection, ids);
    }
    return collection;
  });
}

async function withoutMissing(tx: Transaction, ids: readonly string[]): Promise<string[]> {
  const stored = new Set(await findTaken(tx, "id", ids.filter(isWellFormedId)));
  return ids.filter((id) => stored.has(id));
}

export async function updateCollection(
  db: Database,
  id: string,
  changes: CollectionChanges,
): Promise<Collection> {
  if (!isWellFormedId(id)) throw notFound(id, "collection");
  const { title, note, puzzleIds, version, skipMissing } = changes;
  const data = {
    ...(title !== undefined && { title: checkCollectionTitle(title) }),
    ...(note !== undefined && { note: checkNote(note) }),
    version: { increment: 1 },
  };
  const replacement = puzzleIds === undefined ? undefined : checkIds(puzzleIds);
  const added = checkCount("addPuzzleIds", changes.addPuzzleIds ?? []);
  const removed = new Set(checkCount("removePuzzleIds", changes.removePuzzleIds ?? []));
  return db.write(async (tx) => {
    const [collection] = await tx.collection.updateManyAndReturn({ where: { id }, data });
    if (!collection) throw notFound(id, "collection");
    if (version != null && version !== collection.version - 1) {
      const message = "Someone else has changed the collection. Read it again, and redo the edit.";
      throw new CodedError("CONFLICT", message, { field: "version" });
    }
    if (replacement || added.length + removed.size > 0) {
      const positions = await positionsIn(tx, collection);
      const kept = (replacement ?? [...positions.keys()]).filter((id) => !removed.has(id));
      const given = [...new Set([...kept, ...added])];
      const ids = skipMissing ? await withoutMissing(tx, given) : given;
      await arrange(tx, collection, checkIds(ids, "addPuzzleIds"), positions);
    }
    return collection;
  });
}

export type Members = Collection & { readonly puzzleIds: string[] };

/** The oldest collection with this title, as an edit by title needs it. */
export async function findMembers(db: Database, title: string): Promise<Members | undefined> {
  const collection = await findCollectionByTitle(db, title);
  return collection ? { ...collection, puzzleIds: await findPuzzleIds(db, collection) } : undefined;
}

/** Appends to the oldest collection with this title, or to a new one. Returns what did not fit. */
export async function addToCollection(
  db: Database,
  title: string,
  puzzleIds: readonly string[],
): Promise<string[]> {
  const data = newRow({ title });
  return db.write(async (tx) => {
    const where = { title: data.title };
    const oldest = await tx.collection.findFirst({ where, orderBy: { seq: "asc" } });
    const lock = oldest && { where: { id: oldest.id }, data: { version: { increment: 1 } } };
    const [found] = lock ? await tx.collection.updateManyAndReturn(lock) : [];
    const collection = found ?? (await tx.collection.create({ data }));
    const positions = await positionsIn(tx, collection);
    const ids = [...new Set([...positions.keys(), ...puzzleIds])];
    await arrange(tx, collection, ids.slice(0, MAX_COLLECTION_SIZE), positions);
    return ids.slice(MAX_COLLECTION_SIZE);
  });
}

/** Where a puzzle stood in a collection. */
export type Place = CollectionEntry;

/** Each puzzle goes back before whatever has its position now. A collection that is gone is passed over. */
export async function restorePlaces(tx: Transaction, places: readonly Place[]): Promise<void> {
  const byCollection = groupBy(places, ({ collectionSeq }) => collectionSeq);
  for (const [seq, returning] of [...byCollection].sort(([a], [b]) => a - b)) {
    const lock = { where: { seq }, data: { version: { increment: 1 } } };
    const [collection] = await tx.collection.updateManyAndReturn(lock);
    if (!collection) continue;
    const held = await positionsIn(tx, collection);
    if (held.size + returning.length > MAX_COLLECTION_SIZE) {
      const message = `The collection "${collection.id}" has no room for them. Take other puzzles out of it first.`;
      throw new CodedError("CONFLICT", message, {
        reason: "COLLECTION_FULL",
        limit: MAX_COLLECTION_SIZE,
      });
    }
    const rows = await findRows(
      tx,
      "seq",
      returning.map(({ seq }) => seq),
    );
    const ids = new Map(rows.map(({ seq, id }) => [seq, id]));
    const back = returning.map(({ seq, position }) => [ids.get(seq) as string, position] as const);
    const positions = new Map([...back, ...held].sort(([, a], [, b]) => a - b));
    await arrange(tx, collection, [...positions.keys()], positions);
  }
}

/** Its puzzles stay. */
export async function deleteCollection(db: Database, id: string): Promise<void> {
  if (!isWellFormedId(id)) throw notFound(id, "collection");
  const { count } = await db.write((tx) => tx.collection.deleteMany({ where: { id } }));
  if (count === 0) throw notFound(id, "collection");
}

function newRow({ title, note }: CollectionInput): NewRow {
  return {
    id: randomLetters(ID_LENGTH),
    title: checkCollectionTitle(title),
    note: checkNote(note),
    createdAt: new Date(),
  };
}

function checkIds(given: Ids | undefined, field = "puzzleIds"): readonly string[] {
  const ids = given ?? [];
  if (ids.length > MAX_COLLECTION_SIZE) {
    const problem = `would make ${ids.length} puzzles, but a collection holds at most ${MAX_COLLECTION_SIZE}.`;
    throw badField(field, problem, MAX_COLLECTION_SIZE);
  }
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) throw badField(field, `holds "${id}" twice. Remove one.`);
  }
  return ids;
}

/** A puzzle keeps its position where the order allows, so that a removed one's cursor still holds. */
async function arrange(
  tx: Transaction,
  { seq: collectionSeq }: Collection,
  ids: readonly string[],
  before: Positions = new Map(),
): Promise<void> {
  const where = { id: { in: ids.filter(isWellFormedId) } };
  const found = await tx.puzzle.findMany({ where, select: { id: true, seq: true } });
  const seqs = new Map(found.map(({ id, seq }) => [id, seq]));
  const needsRenumbering = Math.max(...before.values()) > MAX_POSITION;
  let position = 0;
  const entries = ids.map((id) => {
    const seq = seqs.get(id);
    if (seq === undefined) throw notFound(id);
    position = Math.max(position + 1, needsRenumbering ? 0 : (before.get(id) ?? 0));
    return { collectionSeq, seq, position };
  });
  await tx.collectionEntry.deleteMany({ where: { collectionSeq } });
  await insertRows(tx, "CollectionEntry", entries).catch((error) => {
    if (failureKind(error) !== "ForeignKeyConstraintViolation") throw error;
    throw new CodedError("NOT_FOUND", "One of the puzzles has just been deleted.");
  });
}
