// Storing records. What is there already is left as it is, so a restore can be stopped anywhere and
// run again.
import { join, raw, sqltag as sql } from "@prisma/client/runtime/client";
import { isProvisional } from "../../puzzles/rating.js";
import type { Archive } from "../archive.js";
import type { Attempt } from "../attempt.js";
import { waitMaskOf } from "../codec.js";
import { MAX_COLLECTION_SIZE, restoreCollection, updateCollection } from "../collection.js";
import { restoreDailyPicks } from "../daily.js";
import type { Client, Dialect } from "../database.js";
import { type Counts, foldName } from "../players/player.js";
import {
  counted,
  credited,
  lockPlayers,
  lockPuzzles,
  storeCounts,
  storePlayers,
} from "../players/standings.js";
import { conflictOf, withMissing, withVisitors } from "./merge.js";
import type { Records, RecordType } from "./records.js";

/** For each record, what of it could not be stored, if anything. */
export type Refusals = (string | undefined)[];

const NO_PUZZLE = "Its puzzle was not restored.";

export const RESTORERS: {
  readonly [Type in RecordType]: (archive: Archive, records: Records[Type][]) => Promise<Refusals>;
} = {
  async collection(archive, records) {
    const refusals: Refusals = [];
    for (const record of records) refusals.push(await mergeCollection(archive, record));
    return refusals;
  },

  async dailyPick(archive, records) {
    await restoreDailyPicks(archive, records);
    const where = { day: { in: records.map(({ day }) => day) } };
    return archive.read(async (client) => {
      const puzzles = await puzzlesOf(client, records);
      const picks = await client.dailyPick.findMany({ where });
      return records.map(({ day, kind, puzzleId }) => {
        const seq = puzzles.get(puzzleId);
        if (seq === undefined) return NO_PUZZLE;
        const pick = picks.find((pick) => pick.day === day && pick.kind === kind);
        if (!pick) return `Its puzzle is not of the kind ${kind}.`;
        return pick.seq === seq ? undefined : `${day} has another daily puzzle, which is kept.`;
      });
    });
  },

  rating: (archive, records) =>
    insertForPuzzles(archive, "PuzzleRating", records, ({ puzzleId, ...rating }, seq) => ({
      seq,
      ...rating,
    })),

  // The counters start at nothing and grow with each attempt that is stored, so they always add up.
  player: (archive, records) =>
    archive.write(async (client) => {
      const rows = records.map((player) => ({
        ...player,
        foldedName: foldName(player.name),
        provisional: isProvisional(player),
        attemptCount: 0,
        solvedCount: 0,
        themes: "{}",
      }));
      await insertNew(client, "Player", rows);
      const ids = records.map(({ id }) => id);
      const stored = await findPlayerSeqs(client, ids);
      const taken = "Another player has this name. Change it in the file, and import that again.";
      return ids.map((id) => (stored.has(id) ? undefined : taken));
    }),

  attempt: (archive, records) =>
    archive.write((client) => restoreAttempts(client, archive.dialect, records)),

  answerKey: (archive, records) =>
    insertForPuzzles(archive, "AnswerKey", records, ({ puzzleId, tiles, ...key }, puzzleSeq) => ({
      puzzleSeq,
      tileMask: waitMaskOf(tiles),
      ...key,
    })),
};

/** A collection that is there gets back the puzzles that it lacks, each in its place. */
async function mergeCollection(
  archive: Archive,
  { puzzleIds: ids, ...collection }: Records["collection"],
): Promise<string | undefined> {
  const puzzles = await archive.read((client) => findPuzzleSeqs(client, ids));
  const restored = ids.filter((id) => puzzles.has(id));
  // Two of the file's puzzles may be one in the archive.
  const puzzleIds = [...new Set(restored)];
  await restoreCollection(archive, { ...collection, puzzleIds });

  const { version, seq } = await archive.read((client) =>
    client.collection.findUniqueOrThrow({ where: { id: collection.id } }),
  );
  const held = await findMemberIds(archive, seq);
  const missing = puzzleIds.filter((id) => !held.includes(id));
  const unfit = missing.splice(MAX_COLLECTION_SIZE - held.length);
  if (missing.length > 0) {
    const fitting = puzzleIds.filter((id) => !unfit.includes(id));
    const merged = withMissing(held, fitting);
    await updateCollection(archive, collection.id, { puzzleIds: merged, version });
  }
  const lost = ids.length - restored.length;
  const faults = [
    lost > 0 && `It lacks the ${lost} of its puzzles that were not restored.`,
    unfit.length > 0 && `It is full, and has no room for ${unfit.join(", ")}.`,
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

export async function findMemberIds(archive: Archive, collectionSeq: number): Promise<string[]> {
  const entries = await archive.read((client) =>
    client.collectionEntry.findMany({
      where: { collectionSeq },
      select: { puzzle: { select: { id: true } } },
      orderBy: { position: "asc" },
    }),
  );
  return entries.map(({ puzzle }) => puzzle.id);
}

/** Each new attempt is counted as it was when it was given, for its puzzle and for its player. */
async function restoreAttempts(
  client: Client,
  dialect: Dialect,
  records: readonly Records["attempt"][],
): Promise<Refusals> {
  const [puzzleIds, playerIds] = [records.map((r) => r.puzzleId), records.map((r) => r.playerId)];
  const locked = await lockPuzzles(client, dialect, "id", puzzleIds);
  const puzzles = new Map(locked.map((puzzle) => [puzzle.id, puzzle]));
  const playerSeqs = [...(await findPlayerSeqs(client, playerIds)).values()];
  const players = new Map((await lockPlayers(client, dialect, playerSeqs)).map((p) => [p.id, p]));
  const pairs = records.flatMap(({ puzzleId, playerId }) => {
    const [puzzle, player] = [puzzles.get(puzzleId), players.get(playerId)];
    return puzzle && player ? [[puzzle.seq, player.seq]] : [];
  });
  const stored = await findAttempts(client, dialect, pairs);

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
    if (attempt.repeat === 0) players.set(playerId, credited(player, puzzle, attempt.correct));
    // A first attempt that is unrated was given as a visitor, and is counted with the visitors.
    if (attempt.rating !== null) puzzles.set(puzzleId, counted(puzzle, attempt.correct));
    return undefined;
  });
  await insertNew(client, "Attempt", added);
  await storeCounts(client, dialect, [...puzzles.values()]);
  await storePlayers(client, dialect, [...players.values()]);
  return refusals;
}

/** Each pair is a puzzle's `seq` and a player's. */
async function findAttempts(
  client: Client,
  dialect: Dialect,
  pairs: number[][],
): Promise<Attempt[]> {
  if (pairs.length === 0) return [];
  return client.$queryRaw`
    WITH v (puzzle, player) AS (${dialect.select(pairs)})
    SELECT DISTINCT a.* FROM v CROSS JOIN "Attempt" a
    WHERE a."puzzleSeq" = v.puzzle AND a."playerSeq" = v.player`;
}

/** `visitors` has, by each puzzle's id, the answers that the file counts but holds no rated attempt for. */
export function restoreVisitors(
  archive: Archive,
  visitors: ReadonlyMap<string, Counts>,
): Promise<void> {
  return archive.write(async (client) => {
    const puzzles = await lockPuzzles(client, archive.dialect, "id", [...visitors.keys()]);
    const groups = await client.attempt.groupBy({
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
    await storeCounts(client, archive.dialect, merged);
  });
}

function insertForPuzzles<Item extends { puzzleId: string }>(
  archive: Archive,
  table: string,
  records: readonly Item[],
  toRow: (record: Item, puzzleSeq: number) => object,
): Promise<Refusals> {
  return archive.write(async (client) => {
    const puzzles = await puzzlesOf(client, records);
    const rows = records.flatMap((record) => {
      const seq = puzzles.get(record.puzzleId);
      return seq === undefined ? [] : [toRow(record, seq)];
    });
    await insertNew(client, table, rows);
    return records.map(({ puzzleId }) => (puzzles.has(puzzleId) ? undefined : NO_PUZZLE));
  });
}

function puzzlesOf(client: Client, records: readonly { puzzleId: string }[]) {
  const ids = records.map(({ puzzleId }) => puzzleId);
  return findPuzzleSeqs(client, ids);
}

async function findPuzzleSeqs(client: Client, ids: string[]): Promise<Map<string, number>> {
  const select = { id: true, seq: true };
  const rows = await client.puzzle.findMany({ where: { id: { in: ids } }, select });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

async function findPlayerSeqs(client: Client, ids: string[]): Promise<Map<string, number>> {
  const select = { id: true, seq: true };
  const rows = await client.player.findMany({ where: { id: { in: ids } }, select });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

/**
 * Prisma has no "insert unless it is there" for SQLite, and
 * `insertInto` takes no fractions, truth values or missing numbers.
 */
async function insertNew(client: Client, table: string, rows: readonly object[]): Promise<void> {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0] ?? {}).map((name) => `"${name}"`);
  const values = rows.map((row) => sql`(${join(Object.values(row))})`);
  await client.$executeRaw`
    INSERT INTO ${raw(`"${table}" (${columns.join()})`)} VALUES ${join(values)}
    ON CONFLICT DO NOTHING`;
}
