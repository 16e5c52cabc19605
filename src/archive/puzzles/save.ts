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

/** One result per draft, in order, from one transaction. Concurrent saves share it. */
export async function saveDrafts(
  db: Database,
  drafts: readonly Draft[],
  advise?: Advise,
): Promise<(Saved | CodedError)[]> {
  // Our answer to a discard puzzle takes a search, which a duplicate does not need.
  const keys = drafts.filter((draft) => draft.needsAdvice).map(({ key }) => key);
  const duplicates = await findPuzzles(db, "key", keys);
  const answered = [];
  for (const draft of drafts) {
    const needsSearch = draft.needsAdvice && !duplicates.has(draft.key);
    answered.push(needsSearch ? await withOurAnswer(draft, advise) : draft);
  }
  return db.writeBatched(storeDrafts, answered, bytesOf(answered));
}

async function storeDrafts(
  tx: Transaction,
  drafts: readonly Draft[],
): Promise<(Saved | CodedError)[]> {
  const stored = new Map<bigint, PuzzleRow>();
  const created = new Set<bigint>();
  const unstored = (): Draft[] => drafts.filter(({ key }) => !stored.has(key));

  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const keys = unstored().map(({ key }) => key);
    for (const duplicate of await findRows(tx, "key", keys)) stored.set(duplicate.key, duplicate);
    // A draft still lacks its answer only if its duplicate has just been deleted.
    const fresh = unstored().filter((draft) => !draft.needsAdvice);
    for (const row of await insertPuzzles(tx, fresh)) {
      stored.set(row.key, row);
      created.add(row.key);
    }
  }

  return drafts.map(({ key, id }) => {
    const row = stored.get(key);
    // Of several drafts with one key, the first whose id was free has created the puzzle.
    const wasPassedOver = created.has(key) && id !== undefined && id !== row?.id;
    if (row && !wasPassedOver) return { puzzle: toPuzzle(row), created: created.delete(key) };
    if (id !== undefined) return badField("id", `"${id}" belongs to another puzzle.`);
    return unavailable("Other writes kept getting in the way. Try again.");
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
  const inserted = rows.flatMap((row) => {
    const match = byKey.get(row.key);
    return match?.id === row.id && byKey.delete(row.key) ? Object.assign(row, match) : [];
  });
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
