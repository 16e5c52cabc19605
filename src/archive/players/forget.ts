// Taking attempts back, with what they added to the counters on the other side. Ratings that they
// have moved stay: later ones were built on them.
import type { Archive } from "../archive.js";
import type { Client, Dialect } from "../database.js";
import { isWellFormedId } from "../puzzle.js";
import { noSuchPlayer } from "./player.js";
import {
  bySeq,
  counted,
  credited,
  lockPlayers,
  lockPuzzles,
  storeCounts,
  storePlayers,
} from "./standings.js";

/** Puzzles to a transaction, so that deleting a keen player does not hold up everyone's answers. */
const BATCH_SIZE = 500;

/**
 * Drops the puzzles' attempts, ratings and keys. Call it in the transaction that deletes or corrects
 * them, before they change. Their own two counters are left to the caller.
 */
export async function forgetAttempts(
  client: Client,
  dialect: Dialect,
  seqs: readonly number[],
): Promise<void> {
  if (seqs.length === 0) return;
  const puzzles = bySeq(await lockPuzzles(client, dialect, "seq", seqs));
  const where = { puzzleSeq: { in: [...seqs] } };
  const firsts = await client.attempt.findMany({
    where: { ...where, repeat: 0 },
    select: { puzzleSeq: true, playerSeq: true, correct: true },
  });
  const playerSeqs = firsts.map(({ playerSeq }) => playerSeq);
  const players = bySeq(await lockPlayers(client, dialect, playerSeqs));
  for (const { puzzleSeq, playerSeq, correct } of firsts) {
    const [puzzle, player] = [puzzles.get(puzzleSeq), players.get(playerSeq)];
    if (puzzle && player) players.set(playerSeq, credited(player, puzzle, correct, -1));
  }
  await client.attempt.deleteMany({ where });
  await storePlayers(client, dialect, [...players.values()]);
  await client.answerKey.deleteMany({ where });
  await client.puzzleRating.deleteMany({ where: { seq: where.puzzleSeq } });
}

/** If it is cut short, the player is still there with the rest of their attempts. */
export async function deletePlayer(archive: Archive, id: string): Promise<void> {
  const select = { seq: true };
  const found =
    isWellFormedId(id) &&
    (await archive.read((client) => client.player.findUnique({ where: { id }, select })));
  if (!found) throw noSuchPlayer();
  for (let isGone = false; !isGone; )
    isGone = await archive.write((client) => deleteSome(client, archive.dialect, found.seq));
}

/** Deletes some of the player's attempts and, if none is left, the player. Tells whether they are gone. */
async function deleteSome(client: Client, dialect: Dialect, playerSeq: number): Promise<boolean> {
  const oldest = await client.attempt.findMany({
    where: { playerSeq },
    select: { puzzleSeq: true },
    orderBy: { seq: "asc" },
    take: BATCH_SIZE,
  });
  const seqs = oldest.map(({ puzzleSeq }) => puzzleSeq);
  const puzzles = bySeq(await lockPuzzles(client, dialect, "seq", seqs));
  let [player] = await lockPlayers(client, dialect, [playerSeq]);
  if (!player) return true;

  // Read again, now that nothing can change them.
  const where = { playerSeq, puzzleSeq: { in: seqs } };
  const firsts = await client.attempt.findMany({ where: { ...where, repeat: 0 } });
  for (const { puzzleSeq, correct, rating } of firsts) {
    const puzzle = puzzles.get(puzzleSeq);
    if (!puzzle) continue;
    // An unrated one was counted as a visitor's answer, and stays that.
    if (rating !== null) puzzles.set(puzzleSeq, counted(puzzle, correct, -1));
    player = credited(player, puzzle, correct, -1);
  }
  await storeCounts(client, dialect, [...puzzles.values()]);
  await client.attempt.deleteMany({ where });

  const hasMore = await client.attempt.findFirst({ where: { playerSeq }, select: { seq: true } });
  if (hasMore) await storePlayers(client, dialect, [player]);
  else await client.player.deleteMany({ where: { seq: playerSeq } });
  return !hasMore;
}
