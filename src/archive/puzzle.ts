// A puzzle as it is stored, as it is drafted before that, and its id.
import { randomInt } from "node:crypto";
import { formatHand } from "../mahjong/format.js";
import type { Hand } from "../mahjong/hand.js";
import { parseHand } from "../mahjong/parse.js";
import { positionOf } from "../mahjong/position.js";
import type { Rules } from "../mahjong/rules.js";
import { classify } from "../puzzles/classify.js";
import type { Theme } from "../puzzles/themes.js";
import { keyOf, themesIn } from "./codec.js";
import type { Puzzle as PuzzleRow } from "./generated/sqlite/client.js";
import { checkNote, checkTitle, normaliseTags } from "./texts.js";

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
  const { kind, voidSuit, bestDiscards, ...old } = row;
  const { key, shelfId, searchText, themeMask, rules, tags, ...plain } = old;
  return { rules: rules as Rules, themes: themesIn(themeMask), tags: JSON.parse(tags), ...plain };
}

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
  const { waitMask, waitCount, difficulty, themes } = classify(positionOf(hand, input.rules));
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

/** Letters only, so that neither a spreadsheet nor a command line reads an id as something else. */
const ALPHABET = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
const PREFIX_LENGTH = 3;
const SUFFIX_LENGTH = 7;

/** Imported ids need not be ones that we would have made. */
export function isWellFormedId(id: string): boolean {
  return /^[\w-]{1,40}$/.test(id);
}

/** Ids made together share a prefix, so a large import touches few pages of the id index. */
export function idMaker(): () => string {
  const prefix = randomLetters(PREFIX_LENGTH);
  return () => prefix + randomLetters(SUFFIX_LENGTH);
}

function randomLetters(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}
