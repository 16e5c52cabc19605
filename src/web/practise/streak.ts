import { recall, remember } from "../storage.js";

export interface Streak {
  current: number;
  best: number;
  /** The ids of the puzzles answered lately, oldest first. */
  answered: string[];
}

const PUZZLES_REMEMBERED = 100;

export function loadStreak(): Streak {
  try {
    const { current, best, answered } = JSON.parse(recall("streak") ?? "{}");
    if (Number.isInteger(current) && Number.isInteger(best) && Array.isArray(answered)) {
      return { current, best, answered: answered.map(String) };
    }
  } catch {
    // A damaged record counts as none.
  }
  return { current: 0, best: 0, answered: [] };
}

/** Only a first answer counts: after it, the player has seen the solution. */
export function recordAnswer(puzzleId: string, correct: boolean): Streak {
  const before = loadStreak();
  if (before.answered.includes(puzzleId)) return before;
  const current = correct ? before.current + 1 : 0;
  const streak = {
    current,
    best: Math.max(before.best, current),
    answered: [...before.answered, puzzleId].slice(-PUZZLES_REMEMBERED),
  };
  remember("streak", JSON.stringify(streak));
  return streak;
}
