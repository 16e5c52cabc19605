import type { Archive } from "./archive.js";
import type { Client, Dialect } from "./database.js";
import { type Draft, draftPuzzle, type PuzzleInput } from "./draft.js";
import { ArchiveError, badInput, unavailable } from "./errors.js";
import { findAll } from "./find.js";
import { insertPuzzles } from "./insert.js";
import { Planner } from "./planner.js";
import { type Puzzle, toPuzzle } from "./puzzle.js";
import { searchTextOf } from "./texts.js";

/** A try is lost to a racing save of the same hand or, very rarely, to an id made twice. */
const MAX_TRIES = 5;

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
  return archive.writeTogether(
    storeDrafts,
    drafts,
    drafts.reduce((sum, draft) => sum + bytesOf(draft), 0),
  );
}

/** About what a draft's texts add to a statement. Folding for search can make a text 18 times as long. */
function bytesOf({ submittedHand, title, note, tags }: Draft): number {
  return [submittedHand, title, note, searchTextOf(title, note), ...tags].reduce(
    (sum, text) => sum + Buffer.byteLength(text ?? ""),
    0,
  );
}

async function storeDrafts(
  client: Client,
  dialect: Dialect,
  drafts: readonly Draft[],
): Promise<(Saved | ArchiveError)[]> {
  const outcomes = new Map<number, Saved | ArchiveError>();
  for (let tries = 0; outcomes.size < drafts.length; tries++) {
    if (tries === MAX_TRIES) throw unavailable("Other writes kept getting in the way. Try again.");
    const open = [...drafts.entries()].filter(([index]) => !outcomes.has(index));
    const { fates, stored } = await new Planner().plan(
      open.map(([, draft]) => draft),
      (column, values) => findAll(client, dialect, column, values),
    );
    const fresh = open.filter((_, at) => fates[at] === "created").map(([, draft]) => draft);
    for (const row of await insertPuzzles(client, dialect, fresh))
      stored.set(row.key, toPuzzle(row));

    open.forEach(([index, draft], at) => {
      const puzzle = stored.get(draft.key);
      if (fates[at] === "idTaken")
        outcomes.set(index, badInput("id", `"${draft.id}" belongs to another puzzle.`));
      else if (puzzle) outcomes.set(index, { puzzle, created: fates[at] === "created" });
    });
  }
  return drafts.map((_, index) => outcomes.get(index) as Saved | ArchiveError);
}
