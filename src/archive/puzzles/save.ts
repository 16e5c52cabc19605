// Saving puzzles. Every new puzzle comes this way: from the API, an import or the generator.

import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { unavailable } from "../../db/errors.js";
import { insertRows } from "../../db/sql.js";
import { badField, CodedError } from "../../mahjong/errors.js";
import type { Advise } from "../../puzzles/discards.js";
import {
  type Draft,
  draftPuzzle,
  type Puzzle,
  type PuzzleInput,
  withOurAnswer,
} from "../../puzzles/draft.js";
import { searchTextOf } from "../../puzzles/texts.js";
import { idMaker } from "../ids.js";
import { addShelves, indexTags, indexTexts, indexWaits } from "../search/indexes.js";
import { findPuzzles, findRows } from "./find.js";
import { type PuzzleRow, toPuzzle, toRow } from "./row.js";

/** An insert is retried after a concurrent save of the same hand or, very rarely, a clash of random ids. */
const MAX_TRIES = 3;

export interface Saved {
  readonly puzzle: Puzzle;
  /** False for a duplicate, which leaves the stored puzzle as it is. */
  readonly created: boolean;
}

export async function savePuzzle(
  db: Database,
  input: PuzzleInput,
  advise?: Advise,
): Promise<Saved> {
  const [saved] = await saveDrafts(db, [draftPuzzle(input)], advise);
  if (saved instanceof CodedError) throw saved;
  return saved as Saved;
}

/**
 * One result per draft, in order, from one transaction, which concurrent saves share. Drafts with
 * the same `key` are duplicates.
 */
export async function saveDrafts(
  db: Database,
  drafts: readonly Draft[],
  advise?: Advise,
): Promise<(Saved | CodedError)[]> {
  // A discard puzzle with no answer gets the engine's. That is slow, so duplicates skip it.
  const keys = drafts.filter((draft) => draft.needsAdvice).map(({ key }) => key);
  const duplicates = await findPuzzles(db, "key", keys);
  const answered = [];
  for (const draft of drafts) {
    const needsAnswer = draft.needsAdvice && !duplicates.has(draft.key);
    answered.push(needsAnswer ? await withOurAnswer(draft, advise) : draft);
  }
  return db.writeBatched(storeDrafts, answered, bytesOf(answered));
}

/** Finds the duplicates, and inserts the rest. */
async function storeDrafts(
  tx: Transaction,
  drafts: readonly Draft[],
): Promise<(Saved | CodedError)[]> {
  const stored = new Map<bigint, PuzzleRow>();
  const newKeys = new Set<bigint>();

  let pending = drafts;
  for (let tries = 0; pending.length > 0 && tries < MAX_TRIES; tries++) {
    const keys = pending.map(({ key }) => key);
    for (const duplicate of await findRows(tx, "key", keys)) stored.set(duplicate.key, duplicate);
    // If a duplicate has just been deleted, its draft has no answer and must not be inserted.
    const fresh = pending.filter(({ key, needsAdvice }) => !stored.has(key) && !needsAdvice);
    for (const row of await insertPuzzles(tx, fresh)) {
      stored.set(row.key, row);
      newKeys.add(row.key);
    }
    pending = pending.filter(({ key }) => !stored.has(key));
  }

  return drafts.map(({ key, id }) => {
    const row = stored.get(key);
    // Only an import brings ids. If one is taken, a later draft of that hand may be inserted instead.
    const isIdTaken = id !== undefined && (!row || (newKeys.has(key) && row.id !== id));
    if (isIdTaken) return badField("id", `"${id}" belongs to another puzzle.`);
    if (!row) return unavailable("Other writes kept getting in the way. Try again.");
    const created = newKeys.has(key);
    // Any later draft with this key is a duplicate.
    newKeys.delete(key);
    return { puzzle: toPuzzle(row), created };
  });
}

/** Returns the rows that were inserted. The unique indexes refuse a hand or an id that is taken. */
async function insertPuzzles(tx: Transaction, drafts: readonly Draft[]): Promise<PuzzleRow[]> {
  if (drafts.length === 0) return [];
  const [makeId, now] = [idMaker(), new Date()];
  const rows = drafts.map((draft) => toRow(draft, draft.id ?? makeId(), draft.createdAt ?? now));
  await addShelves(tx, rows);
  await indexWaits(tx, rows);

  const accepted = await insertRows<PuzzleRow>(tx, "Puzzle", rows, ["seq", "key", "id"]);
  const byKey = new Map(accepted.map((row) => [row.key, row]));
  const inserted: PuzzleRow[] = [];
  for (const row of rows) {
    const match = byKey.get(row.key);
    if (match?.id !== row.id) continue;
    inserted.push(Object.assign(row, match));
    // A later row may have the same key and id, and was refused.
    byKey.delete(row.key);
  }
  await indexTags(tx, inserted);
  await indexTexts(tx, inserted);
  return inserted;
}

/** About what the drafts' texts add to a statement. Folding for search can make a text 18 times as long. */
function bytesOf(drafts: readonly Draft[]): number {
  let bytes = 0;
  for (const { submittedHand, title, note, tags } of drafts) {
    bytes += Buffer.byteLength(
      [submittedHand, title, note, searchTextOf(title, note), tags].join(),
    );
  }
  return bytes;
}
