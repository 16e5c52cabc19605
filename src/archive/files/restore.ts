import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { insertRows } from "../../db/sql.js";
import { waitMaskOf } from "../../puzzles/codec.js";
import { isProvisional } from "../../puzzles/rating.js";
import { restoreCollection, updateCollection } from "../collections/edit.js";
import { findPuzzleIds } from "../collections/read.js";
import { type Counts, foldName } from "../players/player.js";
import type { Attempt } from "../players/standings.js";
import {
  findAttempts,
  lockPlayers,
  lockPuzzles,
  storeCounts,
  storePlayers,
  withAttempt,
  withPlayerAttempt,
} from "../players/standings.js";
import { conflictOf, withMissing, withVisitors } from "./merge.js";
import type { Records, RecordType } from "./records.js";

/** For each record, what of it could not be stored, if anything. */
type Refusals = (string | undefined)[];

const NO_PUZZLE = "Its puzzle was not restored.";

export function restoreRecords<Type extends RecordType>(
  db: Database,
  type: Type,
  records: Records[Type][],
): Promise<Refusals> {
  return RESTORERS[type](db, records);
}

const RESTORERS: {
  readonly [Type in RecordType]: (db: Database, records: Records[Type][]) => Promise<Refusals>;
} = {
  async collection(db, records) {
    const refusals: Refusals = [];
    for (const record of records) refusals.push(await mergeCollection(db, record));
    return refusals;
  },

  dailyPick: (db, records) =>
    db.write(async (tx) => {
      const refusals: Refusals = [];
      for (const record of records) refusals.push(await restoreDailyPick(tx, record));
      return refusals;
    }),

  rating: (db, records) =>
    insertForPuzzles(db, "PuzzleRating", records, ({ puzzleId, ...rating }, seq) => ({
      seq,
      ...rating,
    })),

  // The counters start at zero and grow with each attempt that is stored, so they always add up.
  player: (db, records) =>
    db.write(async (tx) => {
      const rows = records.map((player) => ({
        ...player,
        foldedName: foldName(player.name),
        provisional: isProvisional(player),
        attemptCount: 0,
        solvedCount: 0,
        themes: "{}",
      }));
      await insertRows(tx, "Player", rows);
      const ids = records.map(({ id }) => id);
      const stored = await findPlayerSeqs(tx, ids);
      const taken = "Another player has this name. Change it in the file, and import that again.";
      return ids.map((id) => (stored.has(id) ? undefined : taken));
    }),

  attempt: (db, records) => db.write((tx) => restoreAttempts(tx, records)),

  answerKey: (db, records) =>
    insertForPuzzles(db, "AnswerKey", records, ({ puzzleId, tiles, ...key }, puzzleSeq) => ({
      puzzleSeq,
      tileMask: waitMaskOf(tiles),
      ...key,
    })),
};

/** A collection that is there gets back the puzzles that it lacks, each in its place. */
async function mergeCollection(
  db: Database,
  { puzzleIds: ids, ...collection }: Records["collection"],
): Promise<string | undefined> {
  const puzzles = await db.read((tx) => findPuzzleSeqs(tx, ids));
  const restored = ids.filter((id) => puzzles.has(id));
  // Two of the file's puzzles may be one in the archive.
  const listed = [...new Set(restored)];
  const stored = await restoreCollection(db, { ...collection, puzzleIds: listed });
  const held = await findPuzzleIds(db, stored);
  const { puzzleIds, leftOut } = withMissing(held, listed);
  if (puzzleIds.length > held.length)
    await updateCollection(db, stored.id, { puzzleIds, version: stored.version });
  const lost = ids.length - restored.length;
  const faults = [
    lost > 0 && `It lacks the ${lost} of its puzzles that were not restored.`,
    leftOut.length > 0 && `It is full, and has no room for ${leftOut.join(", ")}.`,
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

export async function restoreDailyPick(
  tx: Transaction,
  { day, kind, puzzleId }: Records["dailyPick"],
): Promise<string | undefined> {
  const puzzle = await tx.puzzle.findUnique({ where: { id: puzzleId } });
  if (!puzzle) return NO_PUZZLE;
  if (puzzle.kind === kind) await insertRows(tx, "DailyPick", [{ day, kind, seq: puzzle.seq }]);
  const pick = await tx.dailyPick.findUnique({ where: { day_kind: { day, kind } } });
  if (!pick) return `Its puzzle is not of the kind ${kind}.`;
  return pick.seq === puzzle.seq ? undefined : `${day} has another daily puzzle, which is kept.`;
}

/** Each new attempt is counted as it was when it was given, for its puzzle and for its player. */
export async function restoreAttempts(
  tx: Transaction,
  records: readonly Records["attempt"][],
): Promise<Refusals> {
  const [puzzleIds, playerIds] = [records.map((r) => r.puzzleId), records.map((r) => r.playerId)];
  const locked = await lockPuzzles(tx, "id", puzzleIds);
  const puzzles = new Map(locked.map((puzzle) => [puzzle.id, puzzle]));
  const playerSeqs = [...(await findPlayerSeqs(tx, playerIds)).values()];
  const players = new Map((await lockPlayers(tx, playerSeqs)).map((p) => [p.id, p]));
  const pairs = records.flatMap(({ puzzleId, playerId }) => {
    const [puzzle, player] = [puzzles.get(puzzleId), players.get(playerId)];
    return puzzle && player ? { puzzleSeq: puzzle.seq, playerSeq: player.seq } : [];
  });
  const stored = await findAttempts(tx, pairs);

  const added: Attempt[] = [];
  const refusals = records.map(({ playerId, puzzleId, tiles, ...rest }) => {
    const [puzzle, player] = [puzzles.get(puzzleId), players.get(playerId)];
    if (!player) return "Its player was not restored.";
    if (!puzzle) return NO_PUZZLE;
    const [playerSeq, puzzleSeq] = [player.seq, puzzle.seq];
    const attempt = { playerSeq, puzzleSeq, tileMask: waitMaskOf(tiles), ...rest };
    const known = stored.filter((a) => a.playerSeq === playerSeq && a.puzzleSeq === puzzleSeq);
    const conflict = conflictOf(attempt, known);
    if (conflict || known.some(({ repeat }) => repeat === attempt.repeat)) return conflict;
    stored.push(attempt);
    added.push(attempt);
    if (attempt.repeat === 0)
      players.set(playerId, withPlayerAttempt(player, puzzle, attempt.correct));
    // A first attempt that is unrated was given as a visitor, and is counted with the visitors.
    if (attempt.rating !== null) puzzles.set(puzzleId, withAttempt(puzzle, attempt.correct));
    return undefined;
  });
  await insertRows(tx, "Attempt", added);
  await storeCounts(tx, [...puzzles.values()]);
  await storePlayers(tx, [...players.values()]);
  return refusals;
}

/** `visitors` has, by each puzzle's id, the answers that the file counts but holds no rated attempt for. */
export function restoreVisitors(
  db: Database,
  visitors: ReadonlyMap<string, Counts>,
): Promise<void> {
  return db.write(async (tx) => {
    const puzzles = await lockPuzzles(tx, "id", [...visitors.keys()]);
    const groups = await tx.attempt.groupBy({
      by: ["puzzleSeq", "correct"],
      where: { puzzleSeq: { in: puzzles.map(({ seq }) => seq) }, rating: { not: null } },
      _count: true,
    });
    const merged = puzzles.map((puzzle) => {
      const countOf = (correct: boolean): number =>
        groups.find((g) => g.puzzleSeq === puzzle.seq && g.correct === correct)?._count ?? 0;
      const rated = { attemptCount: countOf(true) + countOf(false), solvedCount: countOf(true) };
      return { ...puzzle, ...withVisitors(puzzle, rated, visitors.get(puzzle.id) as Counts) };
    });
    await storeCounts(tx, merged);
  });
}

function insertForPuzzles<Item extends { puzzleId: string }>(
  db: Database,
  table: "PuzzleRating" | "AnswerKey",
  records: readonly Item[],
  toRow: (record: Item, puzzleSeq: number) => object,
): Promise<Refusals> {
  return db.write(async (tx) => {
    const ids = records.map(({ puzzleId }) => puzzleId);
    const puzzles = await findPuzzleSeqs(tx, ids);
    const rows = records.flatMap((record) => {
      const seq = puzzles.get(record.puzzleId);
      return seq === undefined ? [] : [toRow(record, seq)];
    });
    await insertRows(tx, table, rows);
    return records.map(({ puzzleId }) => (puzzles.has(puzzleId) ? undefined : NO_PUZZLE));
  });
}

async function findPuzzleSeqs(tx: Transaction, ids: string[]): Promise<Map<string, number>> {
  const select = { id: true, seq: true };
  const rows = await tx.puzzle.findMany({ where: { id: { in: ids } }, select });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

async function findPlayerSeqs(tx: Transaction, ids: string[]): Promise<Map<string, number>> {
  const select = { id: true, seq: true };
  const rows = await tx.player.findMany({ where: { id: { in: ids } }, select });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}
