// The archive as an import sees it while planning: what is stored, plus what has been planned but
// not yet applied. Nothing here writes, and it also reads the tables of version 1.

import type { Database } from "../../db/database.js";
import { SELECT_RECORDS } from "../../db/migrations.js";
import { isOneOf } from "../../db/sql.js";
import type { Draft, Puzzle } from "../../puzzles/draft.js";
import { findMembers, type Members } from "../collections/edit.js";
import { duplicateOf } from "../ids.js";
import { findPuzzles, findTaken } from "../puzzles/find.js";

/** A stored puzzle can take 130 KB to read, so no more than this many are read at once. */
export const PUZZLES_AT_ONCE = 100;
/** The id of a planned puzzle that will get one when it is saved. */
const NO_ID_YET = "";

export class PlannedArchive {
  /** The id that each key will belong to, or null for a key that a correction frees. */
  readonly #idsByKey = new Map<bigint, string | null>();
  readonly #newIds = new Set<string>();

  /** With no database, the archive is empty. */
  constructor(private readonly db?: Database) {}

  /** Plans to save the rows whose hand and id are free, and tells what becomes of each. */
  async planSaves<Row extends { draft: Draft }>(
    rows: readonly Row[],
  ): Promise<Record<"created" | "duplicates" | "idTaken", Row[]>> {
    const stored = await this.findIds(rows.map(({ draft }) => draft.key));
    const ids = rows.flatMap(({ draft }) => draft.id ?? []);
    const storedIds = new Set(await this.db?.read((tx) => findTaken(tx, "id", ids)));
    const [created, duplicates, idTaken]: [Row[], Row[], Row[]] = [[], [], []];
    for (const row of rows) {
      const { key, id } = row.draft;
      if (stored.has(key) || this.#idsByKey.get(key) != null) duplicates.push(row);
      else if (id && (storedIds.has(id) || this.#newIds.has(id))) idTaken.push(row);
      else {
        created.push(row);
        this.#idsByKey.set(key, id ?? NO_ID_YET);
        if (id) this.#newIds.add(id);
      }
    }
    return { created, duplicates, idTaken };
  }

  /** Plans to give a puzzle another key. Throws if that would make it a duplicate. */
  async changeKey(id: string, from: bigint, draft: Draft): Promise<void> {
    const to = draft.key;
    const owner = (await this.findIds([to])).get(to);
    if (owner !== undefined && owner !== id) {
      throw duplicateOf(
        owner === NO_ID_YET ? "Another row's puzzle" : `The puzzle "${owner}"`,
        draft,
      );
    }
    this.#idsByKey.set(from, null).set(to, id);
  }

  /** Once a plan is applied, the database knows all that it held. */
  forgetPlans(): void {
    this.#idsByKey.clear();
    this.#newIds.clear();
  }

  /** The id of each key that is in use. No other column is read, so a whole batch fits in memory. */
  async findIds(keys: readonly bigint[]): Promise<Map<bigint, string>> {
    if (keys.length === 0) return new Map();
    const rows = await this.db?.read(
      (tx) => tx.$queryRaw<{ key: bigint; id: string }[]>`
        SELECT "key", "id" FROM "Puzzle" WHERE ${isOneOf(tx, "key", keys)}`,
    );
    const ids = new Map(rows?.map(({ key, id }) => [key, id]));
    for (const key of keys) {
      const planned = this.#idsByKey.get(key);
      if (planned === null) ids.delete(key);
      else if (planned !== undefined) ids.set(key, planned);
    }
    return ids;
  }

  async storedById(ids: readonly string[]): Promise<Map<string, Puzzle>> {
    return this.db ? findPuzzles(this.db, "id", ids) : new Map();
  }

  async storedByKey(keys: readonly bigint[]): Promise<Map<bigint, Puzzle>> {
    return this.db ? findPuzzles(this.db, "key", keys) : new Map();
  }

  async storedCollection(title: string): Promise<Members | undefined> {
    // Version 1 had one migration, and no collections.
    const migrations = await this.db?.read((tx) => tx.$queryRawUnsafe<unknown[]>(SELECT_RECORDS));
    return this.db && migrations?.length !== 1 ? findMembers(this.db, title) : undefined;
  }
}
