// A missed puzzle comes back until it has been solved at each of these intervals.

/** Days until the next review, by the number of reviews passed since the last miss. */
const INTERVALS = [0, 1, 3, 7, 21];
const DAY_MS = 86_400_000;

/** Both are null for a puzzle that is not in the player's queue. */
export interface Review {
  readonly reviewStep: number | null;
  readonly dueAt: Date | null;
}

export const NO_REVIEW: Review = { reviewStep: null, dueAt: null };

/** A miss starts over. Solving it before it is due proves nothing, and changes nothing. */
export function reviewAfter({ reviewStep, dueAt }: Review, correct: boolean, now: Date): Review {
  if (correct && (dueAt === null || dueAt > now)) return { reviewStep, dueAt };
  const step = correct ? (reviewStep ?? 0) + 1 : 0;
  const days = INTERVALS[step];
  if (days === undefined) return NO_REVIEW;
  return { reviewStep: step, dueAt: new Date(now.getTime() + days * DAY_MS) };
}
