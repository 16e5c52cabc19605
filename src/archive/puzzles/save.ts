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
  keyClashOf,
  type Puzzle,
  type PuzzleInput,
  withOurAnswer,
} from "../../puzzles/draft.js";
import { idMaker } from "../ids.js";
import { addShelves, indexTags, indexTexts, indexWaits } from "../search/indexes.js";
import { findPuzzles, findRows } from "./find.js";
import { type PuzzleRow, toPuzzle, toRow } from "./row.js";

/** An insert is retried after a concurrent save of the same hand or, very rarely, a clash of random ids. */
const MAX_TRIES = 3;
/** A tag also gets a row in an index, which costs about as much as this many bytes. */
const TAG_OVERHEAD = 40;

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
  // A puzzle with no answer gets the engine's. That is slow, so duplicates skip it.
  const keys = drafts.filter((draft) => draft.needsAdvice).map(({ key }) => key);
  const duplicates = await findPuzzles(db, "key", keys);
  const answered = [];
  for (const draft of drafts) {
    const needsAnswer = draft.needsAdvice && !duplicates.has(draft.key);
    answered.push(needsAnswer ? await withOurAnswer(draft, advise) : draft);
  }
  const bytes = answered.reduce((sum, draft) => sum + bytesOf(draft), 0);
  return db.writeBatched(storeDrafts, answered, bytes);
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
    const [makeId, now] = [idMaker(), new Date()];
    const rows = fresh.map((draft) => toRow(draft, draft.id ?? makeId(), draft.createdAt ?? now));
    for (const row of await insertPuzzles(tx, rows)) {
      stored.set(row.key, row);
      newKeys.add(row.key);
    }
    pending = pending.filter(({ key }) => !stored.has(key));
  }

  return drafts.map((draft) => {
    const { key, id } = draft;
    const row = stored.get(key);
    // Only an import brings ids. If one is taken, a later draft of that hand may be inserted instead.
    const isIdTaken = id !== undefined && (!row || (newKeys.has(key) && row.id !== id));
    if (isIdTaken) return badField("id", `"${id}" belongs to another puzzle.`);
    if (!row) return unavailable("Other writes kept getting in the way. Try again.");
    const puzzle = toPuzzle(row);
    const clash = keyClashOf(draft, puzzle);
    if (clash) return clash;
    const created = newKeys.has(key);
    // Any later draft with this key is a duplicate.
    newKeys.delete(key);
    return { puzzle, created };
  });
}

/** Returns the rows that were inserted. The unique indexes refuse a hand or an id that is taken. */
export async function insertPuzzles(
  tx: Transaction,
  rows: readonly Omit<PuzzleRow, "seq">[],
): Promise<PuzzleRow[]> {
  if (rows.length === 0) return [];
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

/** About what a draft's texts add to the statements that store it, with their folded copy for search. */
export function bytesOf({ title, note, tags, submittedHand, table }: Draft): number {
  const question = 3 * submittedHand.length + (table?.length ?? 0);
  if (!title && !note && tags.length === 0) return question;
  const json = JSON.stringify([title, note, `${title}${note}`.normalize("NFKC"), tags]);
  return question + Buffer.byteLength(json) + TAG_OVERHEAD * tags.length;
}
