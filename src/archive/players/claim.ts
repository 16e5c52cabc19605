// Answers that a player gave as a visitor become their first attempts. They are unrated, since the
// player has seen the solutions, and the puzzles' counters hold them already.

import type { Database } from "../../db/database.js";
import { attempt, isOk } from "../../mahjong/errors.js";
import { parseTiles } from "../../mahjong/parse.js";
import { maskOf } from "../../mahjong/tile.js";
import { type Answer, markAnswer, readAnswer, rightAnswerTo } from "../../puzzles/answer.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { NO_REVIEW, reviewAfter } from "../../puzzles/review.js";
import { checkCount, checkList } from "../../puzzles/texts.js";
import { isWellFormedId } from "../ids.js";
import { fingerprintOf } from "../puzzles/fingerprint.js";
import { findPlayer, noSuchPlayer, type Player } from "./player.js";
import {
  type Attempt,
  lockPlayers,
  lockPuzzles,
  storePlayers,
  withPlayerAttempt,
} from "./standings.js";

export interface VisitorAnswer {
  readonly puzzleId: string;
  /** Either tells whether the puzzle has been corrected since. */
  readonly fingerprint?: string | null;
  readonly hand?: string | null;
  readonly correct: boolean;
  readonly tiles?: readonly string[] | null;
  readonly move?: string | null;
}

/** Passes over puzzles that are deleted, corrected or already tried, so a retry changes nothing. */
export async function claimAnswers(
  db: Database,
  playerId: string,
  given: readonly VisitorAnswer[],
): Promise<Player> {
  const answers = checkCount("answers", given).map(({ tiles, ...answer }) => ({
    ...answer,
    tileMask: maskOf(checkList("tiles", tiles ?? []).flatMap((text) => parseTiles(text))),
  }));
  const found = await findPlayer(db, playerId);
  if (!found) throw noSuchPlayer();
  const ids = answers.map(({ puzzleId }) => puzzleId).filter(isWellFormedId);
  if (ids.length === 0) return found;

  return db.write(async (tx) => {
    const puzzles = await lockPuzzles(tx, "id", ids);
    let [player] = await lockPlayers(tx, [found.seq]);
    if (!player) throw noSuchPlayer();
    const seqs = puzzles.map(({ seq }) => seq);
    const firsts = await tx.attempt.findMany({
      where: { puzzleSeq: { in: seqs }, playerSeq: player.seq, repeat: 0 },
      select: { puzzleSeq: true },
    });
    const tried = new Set(firsts.map(({ puzzleSeq }) => puzzleSeq));
    const byId = new Map(puzzles.map((puzzle) => [puzzle.id, puzzle]));

    const createdAt = new Date();
    const attempts: Attempt[] = [];
    for (const { puzzleId, fingerprint, hand, correct, tileMask, move = null } of answers) {
      const puzzle = byId.get(puzzleId);
      if (!puzzle || tried.has(puzzle.seq)) continue;
      if ((fingerprint && fingerprint !== fingerprintOf(puzzle)) || (hand && hand !== puzzle.hand))
        continue;
      tried.add(puzzle.seq);
      player = withPlayerAttempt(player, puzzle, correct);
      attempts.push({
        playerSeq: player.seq,
        puzzleSeq: puzzle.seq,
        repeat: 0,
        ...answerFor(puzzle, { tileMask, move }, correct),
        correct,
        createdAt,
        rating: null,
        ratingChange: null,
        ...reviewAfter(NO_REVIEW, correct, createdAt),
      });
    }
    await tx.attempt.createMany({ data: attempts });
    await storePlayers(tx, [player]);
    return player;
  });
}

/** A client may have lost the first answer. Then a success gets the solution, and a miss nothing. */
function answerFor(puzzle: Puzzle, given: Answer, correct: boolean): Answer {
  const answer = attempt((given) => readAnswer(puzzle, given), given);
  if (isOk(answer) && markAnswer(puzzle, answer).correct === correct) return answer;
  return correct ? rightAnswerTo(puzzle) : { tileMask: 0, move: null };
}
