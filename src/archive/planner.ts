import type { Draft } from "./draft.js";
import type { Puzzle } from "./puzzle.js";

export type Fate = "created" | "alreadyThere" | "idTaken";

/** The stored puzzles with one of these keys or ids, by key. */
type LookUp = (
  column: "key" | "id",
  values: readonly (bigint | string)[],
) => Promise<Map<bigint, Puzzle>>;

/** Tells what would become of drafts if they were saved one by one, after those it was shown before. */
export class Planner {
  readonly #keys = new Set<bigint>();
  readonly #ids = new Set<string>();

  async plan(
    drafts: readonly Draft[],
    lookUp: LookUp,
  ): Promise<{ fates: Fate[]; stored: Map<bigint, Puzzle> }> {
    const stored = await lookUp(
      "key",
      drafts.map((draft) => draft.key),
    );
    const owners = await lookUp(
      "id",
      drafts.flatMap((draft) => draft.id ?? []),
    );
    const storedIds = new Set([...owners.values()].map((puzzle) => puzzle.id));
    const fates = drafts.map(({ key, id }): Fate => {
      if (stored.has(key) || this.#keys.has(key)) return "alreadyThere";
      if (id !== undefined && (storedIds.has(id) || this.#ids.has(id))) return "idTaken";
      this.#keys.add(key);
      if (id !== undefined) this.#ids.add(id);
      return "created";
    });
    return { fates, stored };
  }
}
