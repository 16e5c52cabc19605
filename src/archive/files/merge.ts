// How what a file holds is merged with what the archive has.
import { MAX_COLLECTION_SIZE } from "../collections/read.js";
import type { Counts } from "../players/player.js";
import { type Attempt, MAX_COUNT } from "../players/standings.js";

/**
 * Adds to a collection the listed puzzles that it lacks and has room for. Each goes before the one
 * that follows it in the list, so a row that was mended gets its place.
 */
export function withMissing(
  held: readonly string[],
  listed: readonly string[],
): { puzzleIds: string[]; leftOut: string[] } {
  const leftOut = listed
    .filter((id) => !held.includes(id))
    .slice(MAX_COLLECTION_SIZE - held.length);
  const puzzleIds = [...held];
  let next = held.length;
  for (const id of listed.toReversed()) {
    if (puzzleIds.includes(id)) next = puzzleIds.indexOf(id);
    else if (!leftOut.includes(id)) puzzleIds.splice(next, 0, id);
  }
  return { puzzleIds, leftOut };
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
