// What an import asks of the archive. A dry run answers the same questions and writes nothing.
import type { Archive } from "../archive.js";
import { addToCollection, type Collection, updateCollection } from "../collection.js";
import { type PuzzleChanges, updatePuzzle } from "../edit.js";
import { ArchiveError } from "../errors.js";
import { findPuzzles, isOneOf } from "../find.js";
import { SELECT_RECORDS } from "../migrations.js";
import type { Counts } from "../players/player.js";
import { type Draft, keyOfPuzzle, type Puzzle } from "../puzzle.js";
import { dryRun, importDrafts, type SaveStatus } from "../save.js";
import { findCollectionByTitle } from "../search/collections.js";
import type { Records, RecordType } from "./records.js";
import { findMemberIds, RESTORERS, type Refusals, restoreVisitors } from "./restore.js";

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

export function saveInto(archive: Archive): Destination {
  return {
    save: (drafts) => importDrafts(archive, drafts),
    idsOf: (keys) => findIds(archive, keys),
    findByIds: (ids) => findPuzzles(archive, "id", ids),
    findByKeys: (keys) => findPuzzles(archive, "key", keys),
    update: ({ id }, changes) => updatePuzzle(archive, id, changes),
    findCollection: (title) => findMembers(archive, title),
    arrange: (title, old, puzzleIds) =>
      old
        ? updateCollection(archive, old.id, { puzzleIds, version: old.version })
        : addToCollection(archive, title, puzzleIds),
    restore: (type, records) => RESTORERS[type](archive, records),
    restoreVisitors: (visitors) => restoreVisitors(archive, visitors),
  };
}

/** Without an archive, it is one that does not exist yet. Its tables may be those of version 1. */
export function dryRunOn(archive?: Archive): Destination {
  const foretell = dryRun(archive);
  /** The hands that corrections would leave free. */
  const freed = new Set<bigint>();
  const save: Destination["save"] = async (drafts) =>
    (await foretell(drafts)).map((status, at) =>
      freed.delete(drafts[at]?.key as bigint) ? "created" : status,
    );
  return {
    save,
    async idsOf(keys) {
      const stored = archive && (await findIds(archive, keys));
      return new Map(keys.map((key) => [key, stored?.get(key) ?? `#${key}`]));
    },
    findByIds: async (ids) => (archive ? findPuzzles(archive, "id", ids) : new Map()),
    findByKeys: async (keys) => (archive ? findPuzzles(archive, "key", keys) : new Map()),
    async update(puzzle, _, revised) {
      const key = keyOfPuzzle(puzzle);
      if (revised.key === key) return;
      const [status] = await save([revised]);
      if (status === "created") return freed.add(key);
      const id = archive && (await findIds(archive, [revised.key])).get(revised.key);
      const twin = id ? `The puzzle "${id}"` : "Another row's puzzle";
      const message = `${twin} has this hand already, with the same rules and void suit.`;
      throw new ArchiveError("DUPLICATE_PUZZLE", message, "hand");
    },
    findCollection: async (title) =>
      archive && !(await isOfVersion1(archive)) ? findMembers(archive, title) : undefined,
    arrange: async () => {},
    restore: async () => [],
    restoreVisitors: async () => {},
  };
}

async function findIds(archive: Archive, keys: readonly bigint[]): Promise<Map<bigint, string>> {
  if (keys.length === 0) return new Map();
  const rows = await archive.read(
    (client) => client.$queryRaw<{ key: bigint; id: string }[]>`
      SELECT "key", "id" FROM "Puzzle" WHERE ${isOneOf(archive.dialect, "key", keys)}`,
  );
  return new Map(rows.map(({ key, id }) => [key, id]));
}

export async function findMembers(archive: Archive, title: string): Promise<Members | undefined> {
  const collection = await findCollectionByTitle(archive, title);
  if (!collection) return undefined;
  return { ...collection, puzzleIds: await findMemberIds(archive, collection.seq) };
}

/** Version 1 had one migration, and no collections. */
async function isOfVersion1(archive: Archive): Promise<boolean> {
  const migrations = await archive.read((client) =>
    client.$queryRawUnsafe<unknown[]>(SELECT_RECORDS),
  );
  return migrations.length === 1;
}
