// The counters and ratings that attempts change. A transaction locks the rows, works out their new
// values in memory, and writes each table back in one statement.
//
// Whoever changes attempts locks their puzzles first and their players second, each in order of
// arrival, so that no two transactions can wait for each other.

import type { Transaction } from "../../db/driver.js";
import type { Attempt as AttemptRow } from "../../db/generated/sqlite/client.js";
import { insertRows, lockRows, updateRows } from "../../db/sql.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { ANSWERS_TO_SETTLE, isProvisional, type Rating } from "../../puzzles/rating.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import { type Counts, type Player, type PlayerRow, toPlayer } from "./player.js";

export type Attempt = Omit<AttemptRow, "seq">;

/** The most that a column, and a GraphQL Int, can hold. A counter stops there. */
export const MAX_COUNT = 2 ** 31 - 1;
const NOTHING: Counts = { attemptCount: 0, solvedCount: 0 };

/** With one more attempt counted or, with a `sign` of -1, one fewer. */
export function withAttempt<Item extends Counts>(item: Item, correct: boolean, sign = 1): Item {
  const attemptCount = item.attemptCount + sign;
  if (attemptCount < 0 || attemptCount > MAX_COUNT) return item;
  // An import may have brought counters that never held the attempt.
  const solvedCount = Math.min(Math.max(item.solvedCount + (correct ? sign : 0), 0), attemptCount);
  return { ...item, attemptCount, solvedCount };
}

/** Like `withAttempt`, and also under each of the puzzle's themes. */
export function withPlayerAttempt(
  player: Player,
  puzzle: Pick<Puzzle, "themes">,
  correct: boolean,
  sign = 1,
): Player {
  const themes = { ...player.themes };
  for (const theme of puzzle.themes)
    themes[theme] = withAttempt(themes[theme] ?? NOTHING, correct, sign);
  return { ...withAttempt(player, correct, sign), themes };
}

export function bySeq<Row extends { readonly seq: number }>(
  rows: readonly Row[],
): Map<number, Row> {
  return new Map(rows.map((row) => [row.seq, row]));
}

export async function lockPuzzles(
  tx: Transaction,
  column: "id" | "seq",
  values: readonly (string | number)[],
): Promise<Puzzle[]> {
  return (await lockRows<PuzzleRow>(tx, "Puzzle", column, values)).map(toPuzzle);
}

export async function lockPlayers(tx: Transaction, seqs: readonly number[]): Promise<Player[]> {
  return (await lockRows<PlayerRow>(tx, "Player", "seq", seqs)).map(toPlayer);
}

export function storeCounts(tx: Transaction, puzzles: readonly Puzzle[]): Promise<void> {
  const rows = puzzles.map(({ seq, attemptCount, solvedCount }) => ({
    seq,
    attemptCount,
    solvedCount,
  }));
  return updateRows(tx, "Puzzle", rows);
}

/**
 * Call it after their attempts are written, since the rated ones can end "provisional". It returns
 * the `seq` of each player whose rating is still that.
 */
export async function storePlayers(
  tx: Transaction,
  players: readonly Player[],
): Promise<Set<number>> {
  const rows = [];
  for (const player of players) {
    const { seq, rating, deviation, volatility, attemptCount, solvedCount } = player;
    const provisional = isProvisional(player) && !(await hasEnoughRated(tx, player));
    const themes = JSON.stringify(player.themes);
    rows.push({
      seq,
      rating,
      deviation,
      volatility,
      provisional,
      attemptCount,
      solvedCount,
      themes,
    });
  }
  await updateRows(tx, "Player", rows);
  return new Set(rows.filter(({ provisional }) => provisional).map(({ seq }) => seq));
}

async function hasEnoughRated(tx: Transaction, { seq, attemptCount }: Player): Promise<boolean> {
  if (attemptCount < ANSWERS_TO_SETTLE) return false;
  const where = { playerSeq: seq, rating: { not: null } };
  return (await tx.attempt.count({ where, take: ANSWERS_TO_SETTLE })) === ANSWERS_TO_SETTLE;
}

/** `ratings` is by the puzzle's `seq`. */
export async function storeRatings(
  tx: Transaction,
  ratings: ReadonlyMap<number, Rating>,
): Promise<void> {
  const rows = [...ratings].map(([seq, { rating, deviation, volatility }]) => ({
    seq,
    rating,
    deviation,
    volatility,
  }));
  await insertRows(tx, "PuzzleRating", rows);
  await updateRows(tx, "PuzzleRating", rows);
}

/** All attempts of each of these players at their puzzle, the first ones first. */
export async function findAttempts(
  tx: Transaction,
  pairs: readonly Pick<Attempt, "puzzleSeq" | "playerSeq">[],
): Promise<Attempt[]> {
  if (pairs.length === 0) return [];
  const values = tx.dialect.select(pairs.map(({ puzzleSeq, playerSeq }) => [puzzleSeq, playerSeq]));
  return tx.$queryRaw`
    WITH v (puzzle, player) AS (${values})
    SELECT DISTINCT a.* FROM v CROSS JOIN "Attempt" a
    WHERE a."puzzleSeq" = v.puzzle AND a."playerSeq" = v.player ORDER BY a."repeat"`;
}
