// The counters and ratings that attempts change. A transaction locks the rows, works out their new
// values in memory, and writes each table back in one statement, which Prisma's models cannot do.
//
// Whoever changes attempts locks their puzzles first and their players second, each in order of
// arrival, so that no two transactions can wait for each other.
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Transaction } from "../../db/driver.js";
import { lockRows } from "../../db/sql.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { ANSWERS_TO_SETTLE, isProvisional, type Rating } from "../../puzzles/rating.js";
import type { PuzzleRow } from "../puzzles/row.js";
import { toPuzzle } from "../puzzles/row.js";
import { type Counts, type Player, type PlayerRow, toPlayer } from "./player.js";

/** The most that a column, and a GraphQL Int, can hold. What gets there stops counting. */
const MAX_COUNT = 2 ** 31 - 1;
const NOTHING: Counts = { attemptCount: 0, solvedCount: 0 };

/** With one more attempt counted or, with a `sign` of -1, one fewer. */
export function withAttempt<Item extends Counts>(item: Item, correct: boolean, sign = 1): Item {
  const attemptCount = item.attemptCount + sign;
  if (attemptCount < 0 || attemptCount > MAX_COUNT) return item;
  // An import may have brought counters that never held the attempt.
  const solvedCount = Math.min(Math.max(item.solvedCount + (correct ? sign : 0), 0), attemptCount);
  return { ...item, attemptCount, solvedCount };
}

/** Like `counted`, and also under each of the puzzle's themes. */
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

export async function storeCounts(tx: Transaction, puzzles: readonly Puzzle[]): Promise<void> {
  if (puzzles.length === 0) return;
  const rows = puzzles.map(({ seq, attemptCount, solvedCount }) => [
    seq,
    attemptCount,
    solvedCount,
  ]);
  await tx.$executeRaw`
    WITH v (n, attempts, solved) AS (${listOf(tx, rows)})
    UPDATE "Puzzle" SET "attemptCount" = v.attempts, "solvedCount" = v.solved
    FROM v WHERE "seq" = v.n`;
}

/**
 * Call it after their attempts are written, since the rated ones can end "provisional". It returns
 * the `seq` of each player whose rating is still that.
 */
export async function storePlayers(
  tx: Transaction,
  players: readonly Player[],
): Promise<Set<number>> {
  if (players.length === 0) return new Set();
  const rows = players.map((player) => [
    player.seq,
    ...ratingCells(player),
    Number(isProvisional(player)),
    player.attemptCount,
    player.solvedCount,
    JSON.stringify(player.themes),
  ]);
  const enough = raw(String(ANSWERS_TO_SETTLE));
  const hasFewRated = sql`${enough} > (SELECT count(*) FROM (
    SELECT 1 FROM "Attempt" a WHERE a."playerSeq" = v.n AND a."rating" IS NOT NULL
    ORDER BY a."seq" DESC LIMIT ${enough}) rated)`;
  const stored = await tx.$queryRaw<Pick<PlayerRow, "seq" | "provisional">[]>`
    WITH v (n, r, d, s, uncertain, attempts, solved, themes) AS (${listOf(tx, rows)})
    UPDATE "Player" SET ("rating", "deviation", "volatility") = (${RATING}),
      "provisional" = CASE WHEN v.uncertain = 1 THEN ${hasFewRated} ELSE FALSE END,
      "attemptCount" = v.attempts, "solvedCount" = v.solved, "themes" = v.themes
    FROM v WHERE "seq" = v.n RETURNING "seq", "provisional"`;
  return new Set(stored.filter(({ provisional }) => provisional).map(({ seq }) => seq));
}

/** `ratings` is by the puzzle's `seq`. */
export async function storeRatings(
  tx: Transaction,
  ratings: ReadonlyMap<number, Rating>,
): Promise<void> {
  if (ratings.size === 0) return;
  const rows = [...ratings].map(([seq, rating]) => [seq, ...ratingCells(rating)]);
  await tx.$executeRaw`
    WITH v (n, r, d, s) AS (${tx.dialect.select(rows)})
    INSERT INTO "PuzzleRating" ("seq", "rating", "deviation", "volatility")
    SELECT v.n, ${RATING} FROM v WHERE TRUE
    ON CONFLICT ("seq") DO UPDATE SET "rating" = excluded."rating",
      "deviation" = excluded."deviation", "volatility" = excluded."volatility"`;
}

/** `Dialect.select` takes a number for a whole one, so these travel as text. */
function ratingCells({ rating, deviation, volatility }: Rating): string[] {
  return [rating, deviation, volatility].map(String);
}

const RATING = join(["r", "d", "s"].map((cell) => raw(`CAST(v.${cell} AS double precision)`)));

/** The limit tells PostgreSQL how few the rows are, or it may read the whole table to join them. */
function listOf(tx: Transaction, rows: readonly object[]): Sql {
  return sql`${tx.dialect.select(rows)} LIMIT ${raw(String(rows.length))}`;
}
