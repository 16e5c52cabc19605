// Deleting attempts, and subtracting them from the counters of their puzzles and players. Ratings that they
// have moved stay: later ones were built on them.
import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { isWellFormedId } from "../ids.js";
import { noSuchPlayer } from "./player.js";
import {
  bySeq,
  lockPlayers,
  lockPuzzles,
  storeCounts,
  storePlayers,
  withAttempt,
  withPlayerAttempt,
} from "./standings.js";

/** Attempts per transaction, so that deleting a keen player does not hold up everyone's answers. */
const BATCH_SIZE = 500;

/**
 * Drops the puzzles' attempts, ratings and keys. Call it in the transaction that deletes or corrects
 * them, before they change. Their own two counters are left to the caller.
 */
export async function forgetAttempts(tx: Transaction, seqs: readonly number[]): Promise<void> {
  if (seqs.length === 0) return;
  const puzzles = bySeq(await lockPuzzles(tx, "seq", seqs));
  const where = { puzzleSeq: { in: [...seqs] } };
  const firsts = await tx.attempt.findMany({
    where: { ...where, repeat: 0 },
    select: { puzzleSeq: true, playerSeq: true, correct: true },
  });
  const playerSeqs = firsts.map(({ playerSeq }) => playerSeq);
  const players = bySeq(await lockPlayers(tx, playerSeqs));
  for (const { puzzleSeq, playerSeq, correct } of firsts) {
    const [puzzle, player] = [puzzles.get(puzzleSeq), players.get(playerSeq)];
    if (puzzle && player) players.set(playerSeq, withPlayerAttempt(player, puzzle, correct, -1));
  }
  await tx.attempt.deleteMany({ where });
  await storePlayers(tx, [...players.values()]);
  await tx.idempotencyKey.deleteMany({ where });
  await tx.puzzleRating.deleteMany({ where: { seq: where.puzzleSeq } });
}

/** If it is cut short, the player is still there with the rest of their attempts. */
export async function deletePlayer(db: Database, id: string): Promise<void> {
  const select = { seq: true };
  const found =
    isWellFormedId(id) && (await db.read((tx) => tx.player.findUnique({ where: { id }, select })));
  if (!found) throw noSuchPlayer();
  for (let isGone = false; !isGone; ) isGone = await db.write((tx) => deleteSome(tx, found.seq));
}

/** Deletes some of the player's attempts and, if none is left, the player. Tells whether they are gone. */
async function deleteSome(tx: Transaction, playerSeq: number): Promise<boolean> {
  const oldest = await tx.attempt.findMany({
    where: { playerSeq },
    select: { puzzleSeq: true },
    orderBy: { seq: "asc" },
    take: BATCH_SIZE,
  });
  const seqs = oldest.map(({ puzzleSeq }) => puzzleSeq);
  const puzzles = bySeq(await lockPuzzles(tx, "seq", seqs));
  let [player] = await lockPlayers(tx, [playerSeq]);
  if (!player) return true;

  // Read again, now that nothing can change them.
  const where = { playerSeq, puzzleSeq: { in: seqs } };
  const firsts = await tx.attempt.findMany({ where: { ...where, repeat: 0 } });
  for (const { puzzleSeq, correct, rating } of firsts) {
    const puzzle = puzzles.get(puzzleSeq);
    if (!puzzle) continue;
    // An unrated attempt was counted as a visitor's answer, so the puzzle keeps that count.
    if (rating !== null) puzzles.set(puzzleSeq, withAttempt(puzzle, correct, -1));
    player = withPlayerAttempt(player, puzzle, correct, -1);
  }
  await storeCounts(tx, [...puzzles.values()]);
  await tx.attempt.deleteMany({ where });

  const hasMore = await tx.attempt.findFirst({ where: { playerSeq }, select: { seq: true } });
  if (hasMore) await storePlayers(tx, [player]);
  else await tx.player.deleteMany({ where: { seq: playerSeq } });
  return !hasMore;
}
