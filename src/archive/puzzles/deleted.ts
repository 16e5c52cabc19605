// Deleting puzzles, and undoing it. A deleted puzzle leaves every table that others read, and what it
// had is kept as the records of an export. It comes back as an import's records do: into an archive that
// has moved on, whose players, collections and daily puzzles may have changed.

import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import type { DeletedPuzzle as DeletedRow } from "../../db/generated/sqlite/client.js";
import { groupBy, slices } from "../../db/lists.js";
import { insertRows, lockRows } from "../../db/sql.js";
import { CodedError } from "../../mahjong/errors.js";
import { keyOfPuzzle, type Puzzle } from "../../puzzles/draft.js";
import { checkCount } from "../../puzzles/texts.js";
import { type Place, restorePlaces } from "../collections/edit.js";
import type { Collection } from "../collections/read.js";
import { RECORDS_AT_ONCE, type Records, toAttemptRecord, WITH_IDS } from "../files/records.js";
import { restoreAttempts, restoreDailyPick } from "../files/restore.js";
import { duplicateOf, idMaker, isWellFormedId, notFound } from "../ids.js";
import { type ForwardRequest, newestFirst, type Page } from "../paging.js";
import { forgetAttempts } from "../players/forget.js";
import { bySeq, lockPuzzles, storeRatings, withAttempt } from "../players/standings.js";
import { forgetTexts } from "../search/indexes.js";
import { findRows } from "./find.js";
import { toPuzzle, toRow } from "./row.js";
import { insertPuzzles } from "./save.js";

const DAYS_KEPT = 30;
const KEPT_MS = DAYS_KEPT * 86_400_000;

/** This is stored as JSON, so later releases must go on reading it. */
interface Contents {
  /** Its counters hold only visitors' answers. Players' are counted again as they come back. */
  readonly puzzle: Puzzle;
  readonly rating: Omit<Records["rating"], "puzzleId"> | null;
  readonly days: string[];
  readonly places: Place[];
}

/** With its `seq`, an attempt returns to its place in the player's history. */
type DeletedAttempt = Records["attempt"] & { readonly seq: number };

export interface DeletedPuzzle extends Contents {
  readonly seq: number;
  readonly deletedAt: Date;
  readonly restorableUntil: Date;
}

/** What a deletion takes from lessons and results. */
export interface Deletion {
  readonly deletedIds: string[];
  readonly collections: { readonly collection: Collection; readonly puzzleCount: number }[];
  /** First attempts, and the players who made them. */
  readonly attemptCount: number;
  readonly playerCount: number;
  readonly restorableUntil: Date;
}

export async function deletePuzzle(db: Database, id: string): Promise<void> {
  if ((await deletePuzzles(db, [id])).deletedIds.length === 0) throw notFound(id);
}

/** Unknown ids are left out, so a retry is safe. A dry run only tells what would go. */
export async function deletePuzzles(
  db: Database,
  givenIds: readonly string[],
  dryRun = false,
): Promise<Deletion> {
  const ids = [...new Set(checkCount("ids", givenIds))].filter(isWellFormedId);
  return db.write(async (tx) => {
    const puzzles = await lockPuzzles(tx, "id", ids);
    const deletedAt = new Date();
    const losses = await findLosses(tx, puzzles);
    if (!dryRun && puzzles.length > 0) await setAside(tx, puzzles, deletedAt);
    const found = new Set(puzzles.map(({ id }) => id));
    const deletedIds = ids.filter((id) => found.has(id));
    return { deletedIds, ...losses, restorableUntil: new Date(+deletedAt + KEPT_MS) };
  });
}

async function findLosses(
  tx: Transaction,
  puzzles: readonly Puzzle[],
): Promise<Pick<Deletion, "collections" | "attemptCount" | "playerCount">> {
  const seq = { in: puzzles.map(({ seq }) => seq) };
  const entries = await tx.collectionEntry.findMany({ where: { seq } });
  const held = groupBy(entries, ({ collectionSeq }) => collectionSeq);
  const collections = await tx.collection.findMany({ where: { seq: { in: [...held.keys()] } } });
  const where = { puzzleSeq: seq, repeat: 0 };
  const firsts = await tx.attempt.findMany({ where, select: { playerSeq: true } });
  return {
    collections: collections
      .sort((a, b) => a.seq - b.seq)
      .map((collection) => ({ collection, puzzleCount: held.get(collection.seq)?.length ?? 0 })),
    attemptCount: firsts.length,
    playerCount: new Set(firsts.map(({ playerSeq }) => playerSeq)).size,
  };
}

async function setAside(tx: Transaction, puzzles: Puzzle[], deletedAt: Date): Promise<void> {
  const seqs = puzzles.map(({ seq }) => seq);
  const where = { seq: { in: seqs } };
  const ratings = bySeq(await tx.puzzleRating.findMany({ where }));
  const picks = groupBy(await tx.dailyPick.findMany({ where }), ({ seq }) => seq);
  const places = groupBy(await tx.collectionEntry.findMany({ where }), ({ seq }) => seq);
  const attempts = groupBy(
    await tx.attempt.findMany({ where: { puzzleSeq: where.seq }, include: WITH_IDS }),
    ({ puzzleSeq }) => puzzleSeq,
  );

  await tx.deletedPuzzle.deleteMany({ where: { deletedAt: { lt: oldestKept() } } });
  // An import may have brought a deleted puzzle's id back. The earlier deletion is kept under a new one.
  const id = { in: puzzles.map(({ id }) => id) };
  for (const { seq } of await tx.deletedPuzzle.findMany({ where: { id }, select: { seq: true } }))
    await tx.deletedPuzzle.update({ where: { seq }, data: { id: idMaker()() } });
  const rows = puzzles.map((puzzle) => {
    const rated = attempts.get(puzzle.seq)?.filter(({ rating }) => rating !== null) ?? [];
    const contents: Contents = {
      puzzle: rated.reduce((rest, { correct }) => withAttempt(rest, correct, -1), puzzle),
      rating: ratings.get(puzzle.seq) ?? null,
      days: picks.get(puzzle.seq)?.map(({ day }) => day) ?? [],
      places: places.get(puzzle.seq) ?? [],
    };
    return { id: puzzle.id, deletedAt, contents: JSON.stringify(contents) };
  });
  const inserted = await insertRows<DeletedRow>(tx, "DeletedPuzzle", rows, ["seq", "id"]);
  const deletedSeqs = new Map(inserted.map(({ id, seq }) => [id, seq]));
  const attemptRows = puzzles.flatMap(({ id, seq }) =>
    [...groupBy(attempts.get(seq) ?? [], ({ playerSeq }) => playerSeq)].map(([playerSeq, own]) => ({
      deletedSeq: deletedSeqs.get(id),
      playerSeq,
      attempts: JSON.stringify(own.map((row) => ({ seq: row.seq, ...toAttemptRecord(row) }))),
    })),
  );
  await forgetAttempts(tx, seqs);
  for (const some of slices(attemptRows, RECORDS_AT_ONCE))
    await insertRows(tx, "DeletedAttempts", some);
  await forgetTexts(tx, puzzles);
  await tx.puzzle.deleteMany({ where });
}

/** All or nothing. One that is in the archive and no longer deleted is returned too, so a retry is safe. */
export async function restorePuzzles(db: Database, givenIds: readonly string[]): Promise<Puzzle[]> {
  const ids = [...new Set(checkCount("ids", givenIds))];
  return db.write(async (tx) => {
    const known = ids.filter(isWellFormedId);
    const rows = await lockRows<DeletedRow>(tx, "DeletedPuzzle", "id", known);
    await bringBack(tx, rows.filter(({ deletedAt }) => deletedAt >= oldestKept()).map(toDeleted));
    const stored = new Map((await findRows(tx, "id", known)).map((row) => [row.id, row]));
    return ids.map((id) => {
      const row = stored.get(id);
      if (!row) throw notFound(id, `puzzle deleted in the last ${DAYS_KEPT} days`);
      return toPuzzle(row);
    });
  });
}

async function bringBack(tx: Transaction, deleted: readonly DeletedPuzzle[]): Promise<void> {
  const rows = deleted.map(({ puzzle }) => ({
    seq: puzzle.seq,
    ...toRow({ ...puzzle, key: keyOfPuzzle(puzzle) }, puzzle.id, puzzle.createdAt),
  }));
  const inserted = new Set((await insertPuzzles(tx, rows)).map(({ id }) => id));
  const refused = rows.find(({ id }) => !inserted.has(id));
  if (refused) {
    const [duplicate] = await findRows(tx, "key", [refused.key]);
    const start = `"${refused.id}" cannot be restored, since`;
    if (duplicate) throw duplicateOf(`${start} the puzzle "${duplicate.id}"`, refused);
    throw new CodedError("CONFLICT", `${start} another puzzle has its id.`, { field: "ids" });
  }

  const ratings = deleted.flatMap(({ puzzle, rating }) =>
    rating ? { ...rating, seq: puzzle.seq } : [],
  );
  await storeRatings(tx, bySeq(ratings));
  await restorePlaces(
    tx,
    deleted.flatMap(({ places }) => places),
  );
  for (const { puzzle, days } of deleted)
    for (const day of days)
      await restoreDailyPick(tx, { day, kind: puzzle.kind, puzzleId: puzzle.id });

  const ids = new Map(deleted.map(({ seq, puzzle }) => [seq, puzzle.id]));
  const seq = { in: [...ids.keys()] };
  const attempts = (await tx.deletedAttempts.findMany({ where: { deletedSeq: seq } }))
    .flatMap(({ deletedSeq, attempts }) => {
      const puzzleId = ids.get(deletedSeq) as string;
      return parseWithDates<DeletedAttempt[]>(attempts).map((attempt) => ({
        ...attempt,
        puzzleId,
      }));
    })
    .sort((a, b) => a.repeat - b.repeat);
  for (const some of slices(attempts, RECORDS_AT_ONCE)) await restoreAttempts(tx, some);
  await tx.deletedPuzzle.deleteMany({ where: { seq } });
}

export function openDeleted(db: Database, request: ForwardRequest): Page<DeletedPuzzle> {
  const deletedAt = { gte: oldestKept() };
  return newestFirst(
    "deleted",
    request,
    async (seq, page) =>
      (
        await db.read((tx) => tx.deletedPuzzle.findMany({ where: { seq, deletedAt }, ...page }))
      ).map(toDeleted),
    () => db.scan((tx) => tx.deletedPuzzle.count({ where: { deletedAt } })),
  );
}

function oldestKept(): Date {
  return new Date(Date.now() - KEPT_MS);
}

function toDeleted({ seq, id, deletedAt, contents }: DeletedRow): DeletedPuzzle {
  const { puzzle, ...rest } = parseWithDates<Contents>(contents);
  const restorableUntil = new Date(+deletedAt + KEPT_MS);
  return { ...rest, puzzle: { ...puzzle, id }, seq, deletedAt, restorableUntil };
}

function parseWithDates<Value>(json: string): Value {
  return JSON.parse(json, (key, value) => (key.endsWith("At") && value ? new Date(value) : value));
}
