import type { Transaction } from "../../db/driver.js";
import { groupBy } from "../../db/lists.js";
import { updateRows } from "../../db/sql.js";
import { hasSameAnswer, markAnswer } from "../../puzzles/answer.js";
import type { Draft, Puzzle } from "../../puzzles/draft.js";
import { NO_REVIEW, reviewAfter } from "../../puzzles/review.js";
import {
  lockPlayers,
  storeCounts,
  storePlayers,
  withAttempt,
  withPlayerAttempt,
} from "./standings.js";

/**
 * Marks a puzzle's attempts by its new answer, and brings the counters and the review queues into line.
 * Ratings stay, since later ones were built on them, and so do visitors' answers, which leave no record.
 * The caller has locked the puzzle.
 */
export async function markAgain(tx: Transaction, before: Puzzle, after: Draft): Promise<void> {
  // Players count their attempts by theme, and the themes follow from the first of the answers.
  if (hasSameAnswer(before, after) && `${before.themes}` === `${after.themes}`) return;
  const where = { puzzleSeq: before.seq };
  const attempts = await tx.attempt.findMany({ where, orderBy: { repeat: "asc" } });
  const byPlayer = groupBy(attempts, ({ playerSeq }) => playerSeq);

  let counted = before;
  const changed = [];
  const players = [];
  for (const player of await lockPlayers(tx, [...byPlayer.keys()])) {
    const old = byPlayer.get(player.seq) ?? [];
    const marked = old.map((attempt) => ({
      ...attempt,
      correct: markAnswer(after, attempt).correct,
    }));
    const [wasRight, isRight] = [!!old[0]?.correct, !!marked[0]?.correct];
    counted = withAttempt(withAttempt(counted, wasRight, -1), isRight);
    players.push(
      withPlayerAttempt(withPlayerAttempt(player, before, wasRight, -1), after, isRight),
    );
    if (marked.every(({ correct }, at) => correct === old[at]?.correct)) continue;
    const review = marked.reduce(
      (review, { correct, createdAt }) => reviewAfter(review, correct, createdAt),
      NO_REVIEW,
    );
    for (const { seq, repeat, correct } of marked)
      changed.push({ seq, correct, ...(repeat === 0 ? review : NO_REVIEW) });
  }
  await updateRows(tx, "Attempt", changed);
  await storePlayers(tx, players);
  await storeCounts(tx, [counted]);
}
