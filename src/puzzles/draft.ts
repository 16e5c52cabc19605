import { adviceFor } from "../advice/advice.js";
import { formatMove, readMove } from "../game/move-text.js";
import { legalMoves } from "../game/moves.js";
import { parseTable, type TableInput } from "../game/read-table.js";
import type { Table } from "../game/table.js";
import { afterDiscard, rankDiscards } from "../mahjong/analysis.js";
import { badField, CodedError, invalidHand } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { countSuits, DRAWN_SIZE, type Hand, handSize, hasDrawn } from "../mahjong/hand.js";
import { parseHand, parseHandInPlay } from "../mahjong/parse.js";
import { type Position, positionOf } from "../mahjong/position.js";
import type { Rules } from "../mahjong/rules.js";
import { shantenOf } from "../mahjong/shanten.js";
import { type Suit, suitOf, type Tile } from "../mahjong/tile.js";
import { classify, classifyDiscard } from "./classify.js";
import { classifyMove } from "./classify-move.js";
import { keyOf, keyOfTable } from "./codec.js";
import {
  type Advise,
  defaultVoidSuit,
  fastestOf,
  isAdvisable,
  ourAnswer,
  readDiscards,
  weighDiscards,
} from "./discards.js";
import type { PuzzleKind } from "./kinds.js";
import { ourMoves, positionLeft, readMoves, tableFromJson, tableToJson } from "./moves.js";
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
  /** The table of a move puzzle, from `tableToJson`, and its answer, in its author's order. */
  readonly table: string | null;
  readonly bestMoves: readonly string[] | null;
  /** The waits of `waitingPosition`. */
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
  /** A move puzzle has a `table` instead. */
  readonly hand?: string | null;
  readonly table?: TableInput | null;
  readonly rules: Rules;
  /** By default `WAITS`, or `MOVE` with a table. */
  readonly kind?: PuzzleKind | null;
  readonly voidSuit?: Suit | null;
  /** Without them, a puzzle gets our answer. */
  readonly bestDiscards?: readonly string[] | null;
  readonly bestMoves?: readonly string[] | null;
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
    /** A guess stands in for the answer until `withOurAnswer` has asked the engine. */
    readonly needsAdvice?: boolean;
  };

export function draftPuzzle(input: PuzzleInput): Draft {
  if (input.table) return draftMove(input.table, input);
  if (input.kind === "MOVE" || input.bestMoves?.length)
    throw badField("table", "is missing. A move puzzle has one, instead of a hand.");
  if (input.hand == null) throw badField("hand", "is missing. Give a hand, or else a table.");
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
    table: null,
    bestMoves: null,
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

/** `WAITS` and `BASIC` pass beside a table, since they are what a caller gets by saying nothing. */
function draftMove(given: TableInput, input: PuzzleInput): Draft {
  for (const field of ["hand", "voidSuit"] as const)
    if (input[field]) throw badField(field, "belongs inside the table of a move puzzle.");
  if (input.kind === "DISCARD" || input.bestDiscards?.length)
    throw badField("table", "makes a puzzle of the kind MOVE, whose answer is bestMoves.");
  if (input.rules === "TWO_SUITS") throw badField("rules", "must be CHENGDU for a move puzzle.");
  return draftTable(
    parseTable(given),
    input,
    typeof given.hand === "string" ? given.hand : undefined,
  );
}

export function draftTable(
  table: Table,
  input: Pick<PuzzleInput, "bestMoves" | "title" | "note" | "tags">,
  submittedHand?: string,
): Draft {
  const legal = legalMoves(table).map((move) => formatMove(move));
  if (legal.length < 2) {
    const hint =
      table.phase === "WAITING" ? " Give the drawn tile, or the offered one (别家打出)." : "";
    throw badField("table", `leaves nothing to choose: the only legal move is ${legal}.${hint}`);
  }
  const given = input.bestMoves && readMoves(table, checkList("bestMoves", input.bestMoves));
  const bestMoves = given ?? legal.slice(0, 1);
  const [json, hand] = [tableToJson(table), formatHand(table.hand)];
  return {
    key: keyOfTable(json),
    hand,
    submittedHand: submittedHand ?? hand,
    rules: "CHENGDU",
    kind: "MOVE",
    voidSuit: table.voidSuit ?? null,
    bestDiscards: null,
    table: json,
    bestMoves,
    needsAdvice: !given,
    ...classifyMove(table, bestMoves),
    title: checkTitle(input.title),
    note: checkNote(input.note),
    tags: normaliseTags(input.tags),
  };
}

/** It may take a search, so never call it inside a transaction. */
export async function withOurAnswer(draft: Draft, advise: Advise = adviceFor): Promise<Draft> {
  if (!draft.needsAdvice) return draft;
  if (draft.table) {
    const table = tableFromJson(draft.table);
    const bestMoves = ourMoves(await advise(table));
    return { ...draft, ...classifyMove(table, bestMoves), bestMoves, needsAdvice: false };
  }
  const position = positionOfPuzzle(draft);
  const bestDiscards = ourAnswer(await weighDiscards(position, advise));
  return { ...draft, ...classifyDiscard(position, bestDiscards), bestDiscards, needsAdvice: false };
}

type Identity = Pick<Puzzle, "hand" | "rules"> & Partial<Pick<Puzzle, "voidSuit" | "table">>;

export function positionOfPuzzle(puzzle: Identity): Position {
  const hand = parseHandInPlay(puzzle.hand);
  const voidSuit = puzzle.table ? (puzzle.voidSuit ?? undefined) : voidSuitOf(hand, puzzle);
  return positionOf(hand, puzzle.rules, voidSuit);
}

/** The hand of a waits puzzle, and otherwise what the first of the best discards or moves leaves. */
export function waitingPosition(puzzle: Puzzle): Position {
  const [thrown, move] = [puzzle.bestDiscards?.[0], puzzle.bestMoves?.[0]];
  if (puzzle.table && move) {
    const table = tableFromJson(puzzle.table);
    return positionLeft(table, readMove(move, table));
  }
  const position = positionOfPuzzle(puzzle);
  return thrown === undefined ? position : afterDiscard(position, thrown);
}

export function keyOfPuzzle(puzzle: Identity): bigint {
  if (puzzle.table) return keyOfTable(puzzle.table);
  const { hand, voidSuit } = positionOfPuzzle(puzzle);
  return keyOf(hand, puzzle.rules, voidSuit);
}

/** For two puzzles with one key. Should their tables differ, the later one is refused, not taken for a duplicate. */
export function keyClashOf(draft: Identity, stored: Identity): CodedError | undefined {
  if ((draft.table ?? null) === (stored.table ?? null)) return undefined;
  const message =
    "By a rare chance, another table has this one's key. Change a detail, such as the wall.";
  return new CodedError("CONFLICT", message, { field: "table" });
}

function parseDrawnHand(text: string): Hand {
  const hand = parseHandInPlay(text);
  if (hasDrawn(hand)) return hand;
  const read = handSize(hand);
  const size = hand.partial ? "2, 5, 8 or 11 in a part of a hand" : DRAWN_SIZE;
  const message = `Read ${read} tiles, but a discard puzzle has ${size}. Add the drawn tile.`;
  throw invalidHand("TILE_COUNT", message, { problem: "TILE_COUNT", read, needed: read + 1 });
}

function voidSuitOf(
  hand: Hand,
  { rules, voidSuit }: Pick<Identity, "rules" | "voidSuit">,
): Suit | undefined {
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
