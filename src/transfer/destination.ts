// Where an import's drafts go: into the archive or, in a dry run, nowhere.
import type { Archive } from "../archive/archive.js";
import type { Draft } from "../archive/draft.js";
import { ArchiveError } from "../archive/errors.js";
import { findAll } from "../archive/find.js";
import { type Fate, Planner } from "../archive/planner.js";
import { saveDrafts } from "../archive/save.js";

/** One fate per draft, as if they were saved one by one. */
export type Destination = (drafts: readonly Draft[]) => Promise<Fate[]>;

export function saveInto(archive: Archive): Destination {
  return async (drafts) =>
    (await saveDrafts(archive, drafts)).map((saved) => {
      if (saved instanceof ArchiveError) return "idTaken";
      return saved.created ? "created" : "alreadyThere";
    });
}

/** Foretells what saving would do. Without an archive, it is one that does not exist yet. */
export function rehearse(archive?: Archive): Destination {
  const planner = new Planner();
  return async (drafts) => {
    const { fates } = await planner.plan(drafts, async (column, values) =>
      archive
        ? archive.read((client) => findAll(client, archive.dialect, column, values))
        : new Map(),
    );
    return fates;
  };
}
