// What an import asks of the archive. A dry run answers the same questions and writes nothing.
import type { Database } from "../../db/database.js";
import { SELECT_RECORDS } from "../../db/migrations.js";
import { isOneOf } from "../../db/sql.js";
import { CodedError } from "../../mahjong/errors.js";
import { type Draft, keyOfPuzzle, type Puzzle } from "../../puzzles/draft.js";
import { addToCollection, updateCollection } from "../collections/edit.js";
import type { Collection } from "../collections/read.js";
import { findCollectionByTitle, findPuzzleIds } from "../collections/read.js";
import type { Counts } from "../players/player.js";
import { type PuzzleChanges, updatePuzzle } from "../puzzles/edit.js";
import { findPuzzles, findTaken } from "../puzzles/find.js";
import { saveDrafts } from "../puzzles/save.js";
import type { Records, RecordType } from "./records.js";
import { RESTORERS, type Refusals, restoreVisitors } from "./restore.js";

/** A stored puzzle can take 130 KB to read, so ask `find` for no more than this. */
export const PUZZLES_AT_ONCE = 100;

export type Members = Pick<Collection, "id" | "version"> & { readonly puzzleIds: string[] };

export interface Destination {
  /** Tells what became of each draft, as if they were saved one by one. */
  save(drafts: readonly Draft[]): Promise<SaveStatus[]>;
  /** The id of each of these puzzles, which have been saved. */
  idsOf(keys: readonly bigint[]): Promise<Map<bigint, string>>;
  findByIds(ids: readonly string[]): Promise<Map<string, Puzzle>>;
  findByKeys(keys: readonly bigint[]): Promise<Map<bigint, Puzzle>>;
  /** `revised` is what the changes make of the puzzle. */
  update(puzzle: Puzzle, changes: PuzzleChanges, revised: Draft): Promise<unknown>;
  findCollection(title: string): Promise<Members | undefined>;
  /** Makes the collection if there is no `old` one. Fails if that has changed since it was read. */
  arrange(title: string, old: Members | undefined, puzzleIds: string[]): Promise<unknown>;
  restore<Type extends RecordType>(type: Type, records: Records[Type][]): Promise<Refusals>;
  /** Brings each puzzle's counters up to its rated attempts plus these answers of visitors. */
  restoreVisitors(visitors: ReadonlyMap<string, Counts>): Promise<void>;
}

export function saveInto(db: Database): Destination {
  return {
    save: async (drafts) =>
      (await saveDrafts(db, drafts)).map((saved) => {
        if (saved instanceof CodedError) return "idTaken";
        return saved.created ? "created" : "alreadyThere";
      }),
    idsOf: (keys) => findIds(db, keys),
    findByIds: (ids) => findPuzzles(db, "id", ids),
    findByKeys: (keys) => findPuzzles(db, "key", keys),
    update: ({ id }, changes) => updatePuzzle(db, id, changes),
    findCollection: (title) => findMembers(db, title),
    arrange: (title, old, puzzleIds) =>
      old
        ? updateCollection(db, old.id, { puzzleIds, version: old.version })
        : addToCollection(db, title, puzzleIds),
    restore: (type, records) => RESTORERS[type](db, records),
    restoreVisitors: (visitors) => restoreVisitors(db, visitors),
  };
}

/** Without an archive, it is one that does not exist yet. Its tables may be those of version 1. */
export function dryRunOn(db?: Database): Destination {
  const foretell = dryRun(db);
  /** The hands that corrections would leave free. */
  const freed = new Set<bigint>();
  const save: Destination["save"] = async (drafts) =>
    (await foretell(drafts)).map((status, at) =>
      freed.delete(drafts[at]?.key as bigint) ? "created" : status,
    );
  return {
    save,
    async idsOf(keys) {
      const stored = db && (await findIds(db, keys));
      return new Map(keys.map((key) => [key, stored?.get(key) ?? `#${key}`]));
    },
    findByIds: async (ids) => (db ? findPuzzles(db, "id", ids) : new Map()),
    findByKeys: async (keys) => (db ? findPuzzles(db, "key", keys) : new Map()),
    async update(puzzle, _, revised) {
      const key = keyOfPuzzle(puzzle);
      if (revised.key === key) return;
      const [status] = await save([revised]);
      if (status === "created") return freed.add(key);
      const id = db && (await findIds(db, [revised.key])).get(revised.key);
      const twin = id ? `The puzzle "${id}"` : "Another row's puzzle";
      const message = `${twin} has this hand already, with the same rules and void suit.`;
      throw new CodedError("DUPLICATE_PUZZLE", message, { field: "hand" });
    },
    findCollection: async (title) =>
      db && !(await isOfVersion1(db)) ? findMembers(db, title) : undefined,
    arrange: async () => {},
    restore: async () => [],
    restoreVisitors: async () => {},
  };
}

async function findIds(db: Database, keys: readonly bigint[]): Promise<Map<bigint, string>> {
  if (keys.length === 0) return new Map();
  const rows = await db.read(
    (tx) => tx.$queryRaw<{ key: bigint; id: string }[]>`
      SELECT "key", "id" FROM "Puzzle" WHERE ${isOneOf(tx, "key", keys)}`,
  );
  return new Map(rows.map(({ key, id }) => [key, id]));
}

export async function findMembers(db: Database, title: string): Promise<Members | undefined> {
  const collection = await findCollectionByTitle(db, title);
  if (!collection) return undefined;
  return { ...collection, puzzleIds: await findPuzzleIds(db, collection) };
}

/** Version 1 had one migration, and no collections. */
async function isOfVersion1(db: Database): Promise<boolean> {
  const migrations = await db.read((tx) => tx.$queryRawUnsafe<unknown[]>(SELECT_RECORDS));
  return migrations.length === 1;
}

export type SaveStatus = "created" | "alreadyThere" | "idTaken";

/** Tells what saving batch after batch would do, and writes nothing. No archive is an empty one. */
export function dryRun(db?: Database): (drafts: readonly Draft[]) => Promise<SaveStatus[]> {
  const taken = new Set<bigint | string>();
  return async (drafts) => {
    await db?.read(async (tx) => {
      for (const column of ["key", "id"] as const) {
        const values = drafts.flatMap((draft) => draft[column] ?? []);
        for (const value of await findTaken(tx, column, values)) taken.add(value);
      }
    });
    return drafts.map((draft) => claim(draft, taken));
  };
}

/** `taken` holds the keys and ids that are in use, and gains those of a draft that is new. */
function claim({ key, id }: Draft, taken: Set<bigint | string>): SaveStatus {
  if (taken.has(key)) return "alreadyThere";
  if (id !== undefined && taken.has(id)) return "idTaken";
  taken.add(key);
  if (id !== undefined) taken.add(id);
  return "created";
}
