// Where an import's drafts go: into the archive or, in a dry run, nowhere.
import { join } from "@prisma/client/runtime/client";
import type { Archive } from "../archive.js";
import type { Client } from "../database.js";
import type { Draft } from "../draft.js";
import { ArchiveError } from "../errors.js";
import { findByHands } from "../find.js";
import { inChunks } from "../insert.js";
import { identityOf } from "../puzzle.js";
import { saveDrafts } from "../save.js";

export type Outcome = "created" | "alreadyThere" | "idTaken";

/** One outcome per draft, as if they were saved one by one. */
export type Destination = (drafts: readonly Draft[]) => Promise<Outcome[]>;

export function saveInto(archive: Archive): Destination {
  const save: Destination = async (drafts) =>
    (await saveDrafts(archive, drafts)).map((saved) => {
      if (saved instanceof ArchiveError) return "idTaken";
      return saved.created ? "created" : "alreadyThere";
    });

  return async (drafts) => {
    const hasIds = drafts.some((draft) => draft.id !== undefined);
    if (!hasIds || new Set(drafts.map(identityOf)).size === drafts.length) return save(drafts);
    // A batch tries only the first draft of a hand. If its id is taken, the next must get its turn.
    const foreseen = await rehearse(archive)(drafts);
    const saved = (await save(drafts.filter((_, at) => foreseen[at] === "created"))).values();
    return foreseen.map((outcome) =>
      outcome === "created" ? (saved.next().value as Outcome) : outcome,
    );
  };
}

/** Foretells what saving would do. Without an archive, it is one that does not exist yet. */
export function rehearse(archive?: Archive): Destination {
  const createdIdentities = new Set<string>();
  const createdIds = new Set<string>();
  return async (drafts) => {
    const hands = drafts.map((draft) => draft.hand);
    const ids = drafts.flatMap((draft) => draft.id ?? []);
    const stored = await archive?.read((client) => findByHands(client, hands));
    const storedIds = await archive?.read((client) => findIds(client, ids));
    return drafts.map((draft) => {
      const { id } = draft;
      const identity = identityOf(draft);
      if (stored?.has(identity) || createdIdentities.has(identity)) return "alreadyThere";
      if (id !== undefined && (storedIds?.has(id) || createdIds.has(id))) return "idTaken";
      createdIdentities.add(identity);
      if (id !== undefined) createdIds.add(id);
      return "created";
    });
  };
}

async function findIds(client: Client, ids: readonly string[]): Promise<Set<string>> {
  const found = new Set<string>();
  for (const chunk of inChunks(ids)) {
    const rows = await client.$queryRaw<
      { id: string }[]
    >`SELECT "id" FROM "Puzzle" WHERE "id" IN (${join(chunk)})`;
    for (const { id } of rows) found.add(id);
  }
  return found;
}
