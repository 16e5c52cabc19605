// How what a file holds is merged with what the archive has.
import { maskOf } from "../../mahjong/tile.js";
import type { Puzzle } from "../../puzzles/draft.js";
import type { Counts } from "../players/player.js";
import type { Attempt } from "../players/standings.js";
import { MAX_COUNT } from "../players/standings.js";

/** Each goes before the one that follows it in the file, so a row that was mended gets its place. */
export function withMissing(held: readonly string[], listed: readonly string[]): string[] {
  const ids = [...held];
  let next = ids.length;
  for (const id of listed.toReversed()) {
    if (ids.includes(id)) next = ids.indexOf(id);
    else ids.splice(next, 0, id);
  }
  return ids;
}

type Answered = Pick<Puzzle, "bestDiscards">;

export function hasSameAnswer(a: Answered, b: Answered): boolean {
  return maskOf(a.bestDiscards ?? []) === maskOf(b.bestDiscards ?? []);
}

/** Why an attempt cannot join the `stored` ones of its player at its puzzle, if it cannot. */
export function conflictOf(attempt: Attempt, stored: readonly Attempt[]): string | undefined {
  const other = stored.find(({ repeat }) => repeat === attempt.repeat);
  if (other && other.createdAt.getTime() !== attempt.createdAt.getTime())
    return "The player has another attempt at this puzzle in its place, which is kept.";
  if (attempt.repeat > 0 && !stored.some(({ repeat }) => repeat === 0))
    return "The player's first attempt at this puzzle was not restored.";
  return undefined;
}

/**
 * A puzzle's counters are its `rated` attempts plus its visitors' answers, which leave no record.
 * The archive and the file mostly count the same visitors, so the larger number stands, not the sum.
 */
export function withVisitors(stored: Counts, rated: Counts, visitors: Counts): Counts {
  const missesOf = ({ attemptCount, solvedCount }: Counts): number => attemptCount - solvedCount;
  const solved = Math.max(stored.solvedCount, rated.solvedCount + visitors.solvedCount);
  const missed = Math.max(missesOf(stored), missesOf(rated) + missesOf(visitors));
  const attemptCount = Math.min(solved + missed, MAX_COUNT);
  return { attemptCount, solvedCount: Math.min(solved, attemptCount) };
}
