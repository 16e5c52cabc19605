import { rankDiscards } from "../mahjong/analysis.js";
import { badField, invalidHand } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { countSuits, DRAWN_SIZE, type Hand, handSize, hasDrawn } from "../mahjong/hand.js";
import { parseHand, parseHandInPlay } from "../mahjong/parse.js";
import { type Position, positionOf } from "../mahjong/position.js";
import type { Rules } from "../mahjong/rules.js";
import { shantenOf } from "../mahjong/shanten.js";
import { type Suit, suitOf, type Tile } from "../mahjong/tile.js";
import { classify, classifyDiscard } from "./classify.js";
import { keyOf } from "./codec.js";
import {
  type Advise,
  defaultVoidSuit,
  fastestOf,
  isAdvisable,
  ourAnswer,
  type PuzzleKind,
  readDiscards,
  weighDiscards,
} from "./discards.js";
import { checkList, checkNote, checkTitle, normaliseTags } from "./texts.js";
import type { Theme } from "./themes.js";

export interface Puzzle {
  readonly seq: number;
  readonly id: string;
  /** In canonical form. */
  readonly hand: string;
  readonly submittedHand: string;
  readonly rules: Rules;
  readonly kind: PuzzleKind;
  readonly voidSuit: Suit | null;
  /** The answer to a discard puzzle, in its author's order. */
  readonly bestDiscards: readonly Tile[] | null;
  /** Of a discard puzzle, the waits that the first of its best discards leaves. */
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

export interface PuzzleInput {
  readonly hand: string;
  readonly rules: Rules;
  /** By default `WAITS`. */
  readonly kind?: PuzzleKind | null;
  readonly voidSuit?: Suit | null;
  /** Without them, a discard puzzle gets our answer. */
  readonly bestDiscards?: readonly string[] | null;
  readonly title?: string | null;
  readonly note?: string | null;
  readonly tags?: readonly string[] | null;
}

/** The fields that only a stored puzzle has. An import may supply them. */
export type History = Pick<Puzzle, "id" | "createdAt" | "attemptCount" | "solvedCount">;

/** A puzzle that has been checked and classified, but not stored. */
export type Draft = Omit<Puzzle, "seq" | keyof History> &
  Partial<History> & {
    readonly key: bigint;
    /** The fastest discards stand in for the answer until `withOurAnswer` has asked the engine. */
    readonly needsAdvice?: boolean;
  };

export function draftPuzzle(input: PuzzleInput): Draft {
  const isDiscard = input.kind === "DISCARD";
  if (!isDiscard && input.bestDiscards?.length) {
    throw badField("bestDiscards", "belong to a puzzle of the kind DISCARD, which has 14 tiles.");
  }
  const hand = isDiscard ? parseDrawnHand(input.hand) : parseHand(input.hand);
  return draftHand(hand, input, input.hand);
}

/** A generated hand was never typed, and counts as submitted in canonical form. */
export function draftHand(
  hand: Hand,
  input: Omit<PuzzleInput, "hand">,
  submittedHand?: string,
): Draft {
  const voidSuit = voidSuitOf(hand, input);
  const position = positionOf(hand, input.rules, voidSuit);
  const given = input.bestDiscards && checkList("bestDiscards", input.bestDiscards);
  const best = hasDrawn(hand) ? discardsOf(position, given) : null;
  const { waitMask, waitCount, difficulty, themes } = best
    ? classifyDiscard(position, best)
    : classify(position);
  const canonical = formatHand(hand);
  return {
    key: keyOf(hand, input.rules, voidSuit),
    hand: canonical,
    submittedHand: submittedHand ?? canonical,
    rules: input.rules,
    kind: best ? "DISCARD" : "WAITS",
    voidSuit: voidSuit ?? null,
    bestDiscards: best,
    needsAdvice: best !== null && !given && isAdvisable(position),
    waitMask,
    waitCount,
    difficulty,
    themes,
    title: checkTitle(input.title),
    note: checkNote(input.note),
    tags: normaliseTags(input.tags),
  };
}

/** It may take a search, so never call it inside a transaction. */
export async function withOurAnswer(draft: Draft, advise?: Advise): Promise<Draft> {
  if (!draft.needsAdvice) return draft;
  const position = positionOfPuzzle(draft);
  const bestDiscards = ourAnswer(await weighDiscards(position, advise));
  return { ...draft, ...classifyDiscard(position, bestDiscards), bestDiscards, needsAdvice: false };
}

type Identity = Pick<PuzzleInput, "hand" | "rules" | "voidSuit">;

export function positionOfPuzzle(puzzle: Identity): Position {
  const hand = parseHandInPlay(puzzle.hand);
  return positionOf(hand, puzzle.rules, voidSuitOf(hand, puzzle));
}

export function keyOfPuzzle(puzzle: Identity): bigint {
  const { hand, voidSuit } = positionOfPuzzle(puzzle);
  return keyOf(hand, puzzle.rules, voidSuit);
}

function parseDrawnHand(text: string): Hand {
  const hand = parseHandInPlay(text);
  if (hasDrawn(hand)) return hand;
  const read = handSize(hand);
  const size = hand.partial ? "2, 5, 8 or 11 in a part of a hand" : DRAWN_SIZE;
  const message = `Read ${read} tiles, but a discard puzzle has ${size}. Add the drawn tile.`;
  throw invalidHand("TILE_COUNT", message, { problem: "TILE_COUNT", read, needed: read + 1 });
}

function voidSuitOf(hand: Hand, { rules, voidSuit }: Omit<Identity, "hand">): Suit | undefined {
  if (voidSuit || rules !== "CHENGDU" || !hasDrawn(hand)) return voidSuit ?? undefined;
  const lacking = defaultVoidSuit(hand, rules);
  if (lacking) return lacking;
  const reason = countSuits(hand) === 3 ? "holds all three suits" : "lacks more than one suit";
  throw badField("voidSuit", `(定缺) is needed for this discard puzzle, since the hand ${reason}.`);
}

/** The author's, or else the fastest. */
function discardsOf(position: Position, given: readonly string[] | null | undefined): Tile[] {
  const { hand, voidSuit } = position;
  if (hand.melds.some(({ tile }) => suitOf(tile) === voidSuit)) {
    throw badField("voidSuit", `cannot be ${voidSuit}, since the hand has a meld of that suit.`);
  }
  if (given) return readDiscards(position, given);
  if (shantenOf(position) === -1) {
    throw badField(
      "hand",
      "is complete, so it can win. To ask for a discard anyway, give the answer.",
    );
  }
  return fastestOf(rankDiscards(position));
}
