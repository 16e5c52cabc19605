import { formatHand } from "../mahjong/format.js";
import type { Hand } from "../mahjong/hand.js";
import { parseHand } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import { classify } from "../puzzles/classify.js";
import { keyOf } from "./codec.js";
import type { Puzzle } from "./puzzle.js";
import { checkNote, checkTitle, normaliseTags } from "./texts.js";

export interface PuzzleInput {
  readonly hand: string;
  readonly rules: Rules;
  readonly title?: string | null;
  readonly note?: string | null;
  readonly tags?: readonly string[] | null;
}

/** What only a stored puzzle has, and an imported one may bring along. */
export type History = Pick<Puzzle, "id" | "createdAt" | "attemptCount" | "solvedCount">;

/** A puzzle that has been checked and classified, but not stored. */
export type Draft = Omit<Puzzle, "seq" | keyof History> &
  Partial<History> & { readonly key: bigint };

export function draftPuzzle(input: PuzzleInput): Draft {
  return draftHand(parseHand(input.hand), input, input.hand);
}

/** A generated hand was never typed, and counts as submitted in canonical form. */
export function draftHand(
  hand: Hand,
  input: Omit<PuzzleInput, "hand">,
  submittedHand?: string,
): Draft {
  const { waitMask, waitCount, difficulty, themes } = classify(hand, input.rules);
  const canonical = formatHand(hand);
  return {
    key: keyOf(hand, input.rules),
    hand: canonical,
    submittedHand: submittedHand ?? canonical,
    rules: input.rules,
    waitMask,
    waitCount,
    difficulty,
    themes,
    title: checkTitle(input.title),
    note: checkNote(input.note),
    tags: normaliseTags(input.tags),
  };
}
