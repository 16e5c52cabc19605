// Storing records. What is there already is left as it is, so a restore can be stopped anywhere and
// run again.
import { join, raw, sqltag as sql } from "@prisma/client/runtime/client";
import { isProvisional } from "../../puzzles/rating.js";
import type { Archive } from "../archive.js";
import { themesIn, waitMaskOf } from "../codec.js";
import { restoreCollection } from "../collection.js";
import { restoreDailyPicks } from "../daily.js";
import type { Client } from "../database.js";
import { foldName } from "../players/player.js";
import { bySeq, credited, lockPlayers, storePlayers } from "../players/standings.js";
import type { Puzzle } from "../puzzle.js";
import type { Records, RecordType } from "./records.js";

/** For each record, what of it could not be stored, if anything. */
export type Refusals = (string | undefined)[];

const NO_PUZZLE = "Its puzzle was not restored.";

export const RESTORERS: {
  readonly [Type in RecordType]: (archive: Archive, records: Records[Type][]) => Promise<Refusals>;
} = {
  async collection(archive, records) {
    const refusals: Refusals = [];
    for (const { puzzleIds: ids, ...collection } of records) {
      const puzzles = await archive.read((client) => findBriefs(client, ids));
      const puzzleIds = ids.filter((id) => puzzles.has(id));
      await restoreCollection(archive, { ...collection, puzzleIds });
      const lacking = `It lacks the ${ids.length - puzzleIds.length} of its puzzles that were not restored.`;
      refusals.push(puzzleIds.length < ids.length ? lacking : undefined);
    }
    return refusals;
  },

  async dailyPick(archive, records) {
    const puzzles = await archive.read((client) => puzzlesOf(client, records));
    await restoreDailyPicks(archive, records);
    return records.map(({ puzzleId }) => (puzzles.has(puzzleId) ? undefined : NO_PUZZLE));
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
    archive.write(async (client) => {
      const puzzles = await puzzlesOf(client, records);
      const playerIds = records.map(({ playerId }) => playerId);
      const playerSeqs = await findPlayerSeqs(client, playerIds);
      const rows = records.flatMap(({ playerId, puzzleId, tiles, ...attempt }) => {
        const [playerSeq, puzzleSeq] = [playerSeqs.get(playerId), puzzles.get(puzzleId)?.seq];
        if (!playerSeq || !puzzleSeq) return [];
        return { playerSeq, puzzleSeq, tileMask: waitMaskOf(tiles), ...attempt };
      });

      const players = bySeq(await lockPlayers(client, archive.dialect, [...playerSeqs.values()]));
      const briefs = bySeq([...puzzles.values()]);
      for (const attempt of await insertNew(client, "Attempt", rows)) {
        const [player, puzzle] = [players.get(attempt.playerSeq), briefs.get(attempt.puzzleSeq)];
        if (!player || !puzzle || attempt.repeat > 0) continue;
        players.set(player.seq, credited(player, puzzle, attempt.correct));
      }
      await storePlayers(client, archive.dialect, [...players.values()]);

      return records.map(({ playerId, puzzleId }) => {
        if (!playerSeqs.has(playerId)) return "Its player was not restored.";
        return puzzles.has(puzzleId) ? undefined : NO_PUZZLE;
      });
    }),

  answerKey: (archive, records) =>
    insertForPuzzles(archive, "AnswerKey", records, ({ puzzleId, tiles, ...key }, puzzleSeq) => ({
      puzzleSeq,
      tileMask: waitMaskOf(tiles),
      ...key,
    })),
};

function insertForPuzzles<Item extends { puzzleId: string }>(
  archive: Archive,
  table: string,
  records: readonly Item[],
  toRow: (record: Item, puzzleSeq: number) => object,
): Promise<Refusals> {
  return archive.write(async (client) => {
    const puzzles = await puzzlesOf(client, records);
    const rows = records.flatMap((record) => {
      const puzzle = puzzles.get(record.puzzleId);
      return puzzle ? [toRow(record, puzzle.seq)] : [];
    });
    await insertNew(client, table, rows);
    return records.map(({ puzzleId }) => (puzzles.has(puzzleId) ? undefined : NO_PUZZLE));
  });
}

/** A puzzle without its texts, which may be long. */
type Brief = Pick<Puzzle, "seq" | "themes">;

function puzzlesOf(client: Client, records: readonly { puzzleId: string }[]) {
  const ids = records.map(({ puzzleId }) => puzzleId);
  return findBriefs(client, ids);
}

async function findBriefs(client: Client, ids: string[]): Promise<Map<string, Brief>> {
  const select = { id: true, seq: true, themeMask: true };
  const rows = await client.puzzle.findMany({ where: { id: { in: ids } }, select });
  return new Map(rows.map(({ id, seq, themeMask }) => [id, { seq, themes: themesIn(themeMask) }]));
}

async function findPlayerSeqs(client: Client, ids: string[]): Promise<Map<string, number>> {
  const select = { id: true, seq: true };
  const rows = await client.player.findMany({ where: { id: { in: ids } }, select });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

/**
 * Returns the rows that were new. Prisma has no "insert unless it is there" for SQLite, and
 * `insertInto` takes no fractions, truth values or missing numbers.
 */
async function insertNew<Row extends object>(
  client: Client,
  table: string,
  rows: readonly Row[],
): Promise<Row[]> {
  if (rows.length === 0) return [];
  const columns = Object.keys(rows[0] ?? {}).map((name) => `"${name}"`);
  const values = rows.map((row) => sql`(${join(Object.values(row))})`);
  return client.$queryRaw`
    INSERT INTO ${raw(`"${table}" (${columns.join()})`)} VALUES ${join(values)}
    ON CONFLICT DO NOTHING RETURNING *`;
}
