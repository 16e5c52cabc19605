// Changing stored puzzles.

import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { failureKind, unavailable } from "../../db/errors.js";
import { lockRows, updateRows } from "../../db/sql.js";
import { badField, CodedError } from "../../mahjong/errors.js";
import { hasSameAnswer } from "../../puzzles/answer.js";
import type { Advise } from "../../puzzles/discards.js";
import {
  type Draft,
  keyClashOf,
  keyOfPuzzle,
  type Puzzle,
  withOurAnswer,
} from "../../puzzles/draft.js";
import {
  checkTexts,
  isCorrection,
  type PuzzleChanges,
  revise,
  type Texts,
} from "../../puzzles/revise.js";
import {
  checkCount,
  checkList,
  normaliseTag,
  normaliseTags,
  retag,
  searchTextOf,
} from "../../puzzles/texts.js";
import { duplicateOf, isWellFormedId, notFound } from "../ids.js";
import { forgetAttempts } from "../players/forget.js";
import { markAgain } from "../players/mark-again.js";
import { addShelves, indexWaits, reindexTags, reindexTexts } from "../search/indexes.js";
import { findPuzzle } from "./find.js";
import { type PuzzleRow, questionColumns, toPuzzle } from "./row.js";

/** An edit is retried when someone else has corrected the same puzzle meanwhile. */
const MAX_TRIES = 5;

/** These apply to the tags as they are at the time of writing, so they undo nobody else's edit. */
interface TagChanges {
  readonly addTags?: readonly string[] | null;
  readonly removeTags?: readonly string[] | null;
}

interface Options {
  /** If only the answer changes, the attempts are marked again instead of dropped. */
  readonly keepAttempts?: boolean | null;
}

interface Edit {
  readonly id: string;
  readonly texts: Texts;
  readonly addTags: readonly string[];
  readonly removeTags: readonly string[];
  readonly correction?: { readonly from: Puzzle; readonly to: Draft } & Options;
}

/** Calls that are made together share a transaction. */
export async function updatePuzzle(
  db: Database,
  id: string,
  changes: PuzzleChanges & TagChanges & Options,
  advise?: Advise,
): Promise<Puzzle> {
  if (!isWellFormedId(id)) throw notFound(id);
  const texts = checkTexts(changes);
  const addTags = normaliseTags(changes.addTags);
  const removeTags = checkList("removeTags", changes.removeTags).map(normaliseTag);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let correction: Edit["correction"];
    if (isCorrection(changes)) {
      const from = await findPuzzle(db, id);
      if (!from) throw notFound(id);
      const to = await withOurAnswer(revise(from, changes), advise);
      correction = { from, to, keepAttempts: changes.keepAttempts };
    }
    const [outcome] = await db
      .writeBatched(applyEdits, [{ id, texts, addTags, removeTags, correction }])
      .catch((error: unknown) => {
        // A duplicate that was saved at the same moment. The next try finds it, and names it.
        if (failureKind(error) === "UniqueConstraintViolation") return [];
        throw error;
      });
    if (outcome instanceof CodedError) throw outcome;
    if (outcome) return outcome;
  }
  throw unavailable("Other writes kept getting in the way. Try again.");
}

/** Undefined if the puzzle has changed since the correction was worked out, which calls for a retry. */
type EditOutcome = Puzzle | CodedError | undefined;

async function applyEdits(tx: Transaction, edits: readonly Edit[]): Promise<EditOutcome[]> {
  const ids = edits.map(({ id }) => id);
  if (ids.length > 1) await lockRows<PuzzleRow>(tx, "Puzzle", "id", ids);
  const outcomes = [];
  for (const edit of edits) outcomes.push(await applyEdit(tx, edit));
  return outcomes;
}

async function applyEdit(
  tx: Transaction,
  { id, texts, addTags, removeTags, correction }: Edit,
): Promise<EditOutcome> {
  const [old] = await lockRows<PuzzleRow>(tx, "Puzzle", "id", [id]);
  if (!old) return notFound(id);
  const puzzle = toPuzzle(old);
  const tags = retag({ ...puzzle, ...texts }, addTags, removeTags, "tags");
  // Not thrown, which would fail the other edits in this transaction.
  if (tags instanceof CodedError) return tags;
  if (correction) {
    const { from, to, keepAttempts } = correction;
    if (old.key !== keyOfPuzzle(from) || !hasSameAnswer(puzzle, from)) return undefined;
    const duplicate = await tx.puzzle.findUnique({ where: { key: to.key } });
    if (duplicate && duplicate.id !== id)
      return keyClashOf(to, toPuzzle(duplicate)) ?? duplicateOf(`The puzzle "${duplicate.id}"`, to);
    await addShelves(tx, [questionColumns(to)]);
    await indexWaits(tx, [to]);
    const keeps = to.key === old.key && (keepAttempts || hasSameAnswer(to, from));
    await (keeps ? markAgain(tx, puzzle, to) : resetAttempts(tx, old.seq));
    await tx.dailyPick.deleteMany({ where: { seq: old.seq, kind: { not: to.kind } } });
  }
  const { title, note } = { ...puzzle, ...texts };
  const row = await tx.puzzle.update({
    where: { id },
    data: {
      ...(correction && questionColumns(correction.to)),
      title,
      note,
      searchText: searchTextOf(title, note),
      tags: JSON.stringify(tags),
    },
  });
  if (row.tags !== old.tags || row.shelfId !== old.shelfId) await reindexTags(tx, [row]);
  if (row.searchText !== old.searchText) await reindexTexts(tx, [row]);
  return toPuzzle(row);
}

/** A puzzle's attempts mean nothing once its question or its answer has changed. */
async function resetAttempts(tx: Transaction, seq: number): Promise<void> {
  await forgetAttempts(tx, [seq]);
  await tx.puzzle.updateMany({ where: { seq }, data: { attemptCount: 0, solvedCount: 0 } });
}

interface Retagging {
  readonly add?: readonly string[] | null;
  readonly remove?: readonly string[] | null;
  /** Unknown ids are left out instead of refused. */
  readonly skipMissing?: boolean | null;
}

export interface Retagged {
  /** In the order of their ids, each once. */
  readonly puzzles: Puzzle[];
  readonly changedCount: number;
}

/** All or nothing. */
export async function tagPuzzles(
  db: Database,
  givenIds: readonly string[],
  changes: Retagging,
): Promise<Retagged> {
  const ids = [...new Set(checkCount("ids", givenIds))];
  const [add, remove] = [normaliseTags(changes.add), normaliseTags(changes.remove)];
  const both = add.find((tag) => remove.includes(tag));
  if (both) throw badField("remove", `holds "${both}", which is also to be added.`);
  return db.write(async (tx) => {
    const stored = await lockRows<PuzzleRow>(tx, "Puzzle", "id", ids.filter(isWellFormedId));
    const byId = new Map(stored.map((row) => [row.id, row]));
    const rows = ids.flatMap((id) => {
      const row = byId.get(id);
      if (!row && changes.skipMissing) return [];
      if (!row) throw notFound(id);
      const tags = retag(toPuzzle(row), add, remove);
      if (tags instanceof CodedError) throw tags;
      return { ...row, tags: JSON.stringify(tags) };
    });
    const changed = rows.filter(({ id, tags }) => tags !== byId.get(id)?.tags);
    await updateRows(
      tx,
      "Puzzle",
      changed.map(({ seq, tags }) => ({ seq, tags })),
    );
    await reindexTags(tx, changed);
    return { puzzles: rows.map(toPuzzle), changedCount: changed.length };
  });
}
