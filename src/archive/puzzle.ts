import type { Rules } from "../mahjong/rules.js";
import type { Theme } from "../puzzles/themes.js";
import { themesIn } from "./codec.js";
import type { Puzzle as PuzzleRow } from "./generated/sqlite/client.js";

export type { PuzzleRow };

export interface Puzzle {
  readonly seq: number;
  readonly id: string;
  /** In canonical form. */
  readonly hand: string;
  readonly submittedHand: string;
  readonly rules: Rules;
  readonly waitMask: number;
  readonly waitCount: number;
  readonly difficulty: number;
  readonly themes: readonly Theme[];
  readonly title: string | null;
  readonly note: string | null;
  readonly tags: readonly string[];
  readonly createdAt: Date;
  readonly attemptCount: number;
  readonly solvedCount: number;
}

export function toPuzzle(row: PuzzleRow): Puzzle {
  return {
    seq: row.seq,
    id: row.id,
    hand: row.hand,
    submittedHand: row.submittedHand,
    rules: row.rules as Rules,
    waitMask: row.waitMask,
    waitCount: row.waitCount,
    difficulty: row.difficulty,
    themes: themesIn(row.themeMask),
    title: row.title,
    note: row.note,
    tags: JSON.parse(row.tags) as string[],
    createdAt: row.createdAt,
    attemptCount: row.attemptCount,
    solvedCount: row.solvedCount,
  };
}
