import type { Archive } from "./archive.js";
import type { Client } from "./database.js";
import { type Draft, draftPuzzle, type PuzzleInput } from "./draft.js";
import { ArchiveError, badInput } from "./errors.js";
import { findByHands } from "./find.js";
import { insertPuzzles } from "./insert.js";
import { identityOf, type Puzzle, toPuzzle } from "./puzzle.js";

/** A round is lost to a racing save of the same hand or, very rarely, to an id made twice. */
const MAX_ROUNDS = 3;

export interface Saved {
  readonly puzzle: Puzzle;
  readonly created: boolean;
}

export async function savePuzzle(archive: Archive, input: PuzzleInput): Promise<Saved> {
  const [outcome] = await saveDrafts(archive, [draftPuzzle(input)]);
  if (outcome instanceof ArchiveError) throw outcome;
  return outcome as Saved;
}

/**
 * One outcome per draft, in order, from one transaction. A puzzle that is there already is left as
 * it is. The only error is that of a draft that brings the id of another puzzle.
 */
export function saveDrafts(
  archive: Archive,
  drafts: readonly Draft[],
): Promise<(Saved | ArchiveError)[]> {
  return archive.writeTogether(storeDrafts, drafts);
}

async function storeDrafts(
  client: Client,
  drafts: readonly Draft[],
): Promise<(Saved | ArchiveError)[]> {
  const pending = new Map<string, Draft>();
  for (const draft of drafts) {
    if (!pending.has(identityOf(draft))) pending.set(identityOf(draft), draft);
  }
  const stored = new Map<string, Puzzle>();
  const created = new Set<string>();
  const settle = (identity: string, puzzle: Puzzle): void => {
    if (pending.delete(identity)) stored.set(identity, puzzle);
  };

  for (let round = 0; round < MAX_ROUNDS && pending.size > 0; round++) {
    const hands = [...pending.values()].map((draft) => draft.hand);
    for (const [identity, puzzle] of await findByHands(client, hands)) settle(identity, puzzle);
    for (const row of await insertPuzzles(client, [...pending.values()])) {
      settle(identityOf(row), toPuzzle(row));
      created.add(identityOf(row));
    }
  }

  return drafts.map((draft) => {
    const puzzle = stored.get(identityOf(draft));
    if (!puzzle) return badInput("id", `"${draft.id}" belongs to another puzzle.`);
    // Of several drafts of one puzzle, only the first made it.
    return { puzzle, created: created.delete(identityOf(draft)) };
  });
}
