// Changing and deleting stored puzzles.

import { parseHandInPlay } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import { maskOf, nameOf, type Suit } from "../mahjong/tile.js";
import { type Advise, defaultVoidSuit, type PuzzleKind } from "../puzzles/discards.js";
import type { Archive } from "./archive.js";
import { type Client, type Dialect, failureKind } from "./database.js";
import { ArchiveError, badInput, unavailable } from "./errors.js";
import { findPuzzle, isOneOf, lockRows, notFound } from "./find.js";
import { addShelves, indexTags, problemColumns } from "./insert.js";
import { forgetAttempts } from "./players/forget.js";
import {
  type Draft,
  draftPuzzle,
  isWellFormedId,
  keyOfPuzzle,
  type Puzzle,
  type PuzzleRow,
  toPuzzle,
  withOurAnswer,
} from "./puzzle.js";
import { forgetTexts, indexWaits, reindexTexts } from "./search/candidates.js";
import {
  checkCount,
  checkList,
  checkNote,
  checkTitle,
  normaliseTag,
  normaliseTags,
  retag,
  searchTextOf,
} from "./texts.js";

/** A try is lost when someone else corrects the same puzzle meanwhile. */
const MAX_TRIES = 5;

/** An absent field is kept, and a null one cleared. The hand, rules and kind cannot be cleared. */
export interface PuzzleChanges {
  readonly title?: string | null;
  readonly note?: string | null;
  readonly tags?: readonly string[] | null;
  readonly hand?: string | null;
  readonly rules?: Rules | null;
  readonly kind?: PuzzleKind | null;
  readonly voidSuit?: Suit | null;
  readonly bestDiscards?: readonly string[] | null;
}

/** These apply to the tags as they are at the time of writing, so they undo nobody else's edit. */
interface TagChanges {
  readonly addTags?: readonly string[] | null;
  readonly removeTags?: readonly string[] | null;
}

type Texts = Partial<Pick<Puzzle, "title" | "note" | "tags">>;

interface Edit {
  readonly id: string;
  readonly texts: Texts;
  readonly addTags: readonly string[];
  readonly removeTags: readonly string[];
  readonly correction?: { readonly from: Puzzle; readonly to: Draft };
}

/** Whether the changes reach beyond the title, the note and the tags. */
export function isCorrection(changes: PuzzleChanges): boolean {
  const { hand, rules, kind, voidSuit, bestDiscards } = changes;
  return [hand, rules, kind, voidSuit, bestDiscards].some((value) => value !== undefined);
}

/** The puzzle as it would be. An answer belongs to its position, so a new one gets ours, unless given. */
export function revise(puzzle: Puzzle | Draft, changes: PuzzleChanges): Draft {
  for (const field of ["hand", "rules", "kind"] as const) {
    if (changes[field] === null)
      throw badInput(field, "cannot be cleared. Leave it out to keep it.");
  }
  const input = {
    hand: changes.hand ?? puzzle.hand,
    rules: changes.rules ?? puzzle.rules,
    kind: changes.kind ?? puzzle.kind,
    voidSuit: changes.voidSuit === undefined ? keptVoidSuit(puzzle, changes) : changes.voidSuit,
  };
  const isSame = keyOfPuzzle(input) === keyOfPuzzle(puzzle);
  const keepsAnswer = isSame && changes.bestDiscards === undefined;
  const { title, note, tags } = { ...puzzle, ...checkTexts(changes) };
  return {
    ...draftPuzzle({
      ...input,
      bestDiscards: keepsAnswer ? puzzle.bestDiscards?.map(nameOf) : changes.bestDiscards,
    }),
    submittedHand: changes.hand ?? puzzle.submittedHand,
    title,
    note,
    tags,
  };
}

/** A void suit that merely followed from the old hand follows from the new one, if it can. */
function keptVoidSuit(puzzle: Puzzle | Draft, changes: PuzzleChanges): Suit | null {
  const { kind, hand, rules, voidSuit } = puzzle;
  const wasDefault =
    kind === "DISCARD" && voidSuit === defaultVoidSuit(parseHandInPlay(hand), rules);
  if (!wasDefault) return voidSuit;
  const newRules = changes.rules ?? rules;
  if (newRules !== "CHENGDU") return null;
  return defaultVoidSuit(parseHandInPlay(changes.hand || hand), newRules) ?? voidSuit;
}

function checkTexts({ title, note, tags }: PuzzleChanges): Texts {
  return {
    ...(title !== undefined && { title: checkTitle(title) }),
    ...(note !== undefined && { note: checkNote(note) }),
    ...(tags !== undefined && { tags: normaliseTags(tags) }),
  };
}

/** Calls that are made together share a transaction. */
export async function updatePuzzle(
  archive: Archive,
  id: string,
  changes: PuzzleChanges & TagChanges,
  advise?: Advise,
): Promise<Puzzle> {
  if (!isWellFormedId(id)) throw notFound(id);
  const texts = checkTexts(changes);
  const addTags = normaliseTags(changes.addTags);
  const removeTags = checkList("removeTags", changes.removeTags).map(normaliseTag);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let correction: Edit["correction"];
    if (isCorrection(changes)) {
      const from = await findPuzzle(archive, id);
      if (!from) throw notFound(id);
      correction = { from, to: await withOurAnswer(revise(from, changes), advise) };
    }
    const [outcome] = await archive
      .writeTogether(applyEdits, [{ id, texts, addTags, removeTags, correction }])
      .catch((error: unknown) => {
        // A twin that was saved at the same moment. The next try finds it, and names it.
        if (failureKind(error) === "UniqueConstraintViolation") return [];
        throw error;
      });
    if (outcome instanceof ArchiveError) throw outcome;
    if (outcome) return outcome;
  }
  throw unavailable("Other writes kept getting in the way. Try again.");
}

/** Undefined for a puzzle that is no longer the one that was corrected. */
type EditOutcome = Puzzle | ArchiveError | undefined;

async function applyEdits(
  client: Client,
  dialect: Dialect,
  edits: readonly Edit[],
): Promise<EditOutcome[]> {
  const ids = edits.map(({ id }) => id);
  if (ids.length > 1) await lockRows(client, dialect, "Puzzle", "id", ids);
  const outcomes = [];
  for (const edit of edits) outcomes.push(await applyEdit(client, dialect, edit));
  return outcomes;
}

async function applyEdit(
  client: Client,
  dialect: Dialect,
  { id, texts, addTags, removeTags, correction }: Edit,
): Promise<EditOutcome> {
  const [old] = await lockRows(client, dialect, "Puzzle", "id", [id]);
  if (!old) return notFound(id);
  const puzzle = toPuzzle(old);
  const tags = retag({ ...puzzle, ...texts }, addTags, removeTags, "tags");
  // Not thrown, which would fail the other edits in this transaction.
  if (tags instanceof ArchiveError) return tags;
  if (correction) {
    const { from, to } = correction;
    if (old.key !== keyOfPuzzle(from) || `${puzzle.bestDiscards}` !== `${from.bestDiscards}`) {
      return undefined;
    }
    const twin = await client.puzzle.findUnique({ where: { key: to.key }, select: { id: true } });
    if (twin && twin.id !== id) {
      const message = `The puzzle "${twin.id}" has this hand already, with the same rules and void suit.`;
      return new ArchiveError("DUPLICATE_PUZZLE", message, "hand");
    }
    await addShelves(client, dialect, [problemColumns(to)]);
    await indexWaits(client, dialect, [to]);
    const hasNewAnswer = maskOf(to.bestDiscards ?? []) !== maskOf(from.bestDiscards ?? []);
    if (to.key !== old.key || hasNewAnswer) await startAfresh(client, dialect, old.seq);
    await client.dailyPick.deleteMany({ where: { seq: old.seq, kind: { not: to.kind } } });
  }
  const { title, note } = { ...puzzle, ...texts };
  const row = await client.puzzle.update({
    where: { id },
    data: {
      ...(correction && problemColumns(correction.to)),
      title,
      note,
      searchText: searchTextOf(title, note),
      tags: JSON.stringify(tags),
    },
  });
  if (row.tags !== old.tags || row.shelfId !== old.shelfId)
    await reindexTags(client, dialect, [row]);
  if (row.searchText !== old.searchText) await reindexTexts(client, dialect, [row]);
  return toPuzzle(row);
}

/** Forgets all play on a puzzle, which was at another question or marked by another answer. */
async function startAfresh(client: Client, dialect: Dialect, seq: number): Promise<void> {
  await forgetAttempts(client, dialect, [seq]);
  await client.puzzle.updateMany({ where: { seq }, data: { attemptCount: 0, solvedCount: 0 } });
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
  archive: Archive,
  givenIds: readonly string[],
  changes: Retagging,
): Promise<Retagged> {
  const ids = [...new Set(checkCount("ids", givenIds))];
  const [add, remove] = [normaliseTags(changes.add), normaliseTags(changes.remove)];
  const both = add.find((tag) => remove.includes(tag));
  if (both) throw badInput("remove", `holds "${both}", which is also to be added.`);
  const { dialect } = archive;
  return archive.write(async (client) => {
    const stored = await lockRows(client, dialect, "Puzzle", "id", ids.filter(isWellFormedId));
    const byId = new Map(stored.map((row) => [row.id, row]));
    const rows = ids.flatMap((id) => {
      const row = byId.get(id);
      if (!row && changes.skipMissing) return [];
      if (!row) throw notFound(id);
      const tags = retag(toPuzzle(row), add, remove);
      if (tags instanceof ArchiveError) throw tags;
      return { ...row, tags: JSON.stringify(tags) };
    });
    const changed = rows.filter(({ id, tags }) => tags !== byId.get(id)?.tags);
    if (changed.length > 0) {
      await client.$executeRaw`
        WITH c("seq", "tags") AS (${dialect.select(changed.map(({ seq, tags }) => [seq, tags]))})
        UPDATE "Puzzle" SET "tags" = c."tags" FROM c WHERE "Puzzle"."seq" = c."seq"`;
      await reindexTags(client, dialect, changed);
    }
    return { puzzles: rows.map(toPuzzle), changedCount: changed.length };
  });
}

async function reindexTags(
  client: Client,
  dialect: Dialect,
  rows: readonly PuzzleRow[],
): Promise<void> {
  const seqs = rows.map(({ seq }) => seq);
  await client.$executeRaw`DELETE FROM "PuzzleTag" WHERE ${isOneOf(dialect, "seq", seqs)}`;
  await indexTags(client, dialect, rows);
}

export async function deletePuzzle(archive: Archive, id: string): Promise<void> {
  if (!isWellFormedId(id)) throw notFound(id);
  await archive.write(async (client) => {
    const [row] = await lockRows(client, archive.dialect, "Puzzle", "id", [id]);
    if (!row) throw notFound(id);
    await forgetAttempts(client, archive.dialect, [row.seq]);
    await forgetTexts(client, archive.dialect, [row]);
    await client.puzzle.deleteMany({ where: { id } });
  });
}
