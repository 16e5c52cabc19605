/** The themes and difficulty of a move puzzle. They follow from the table and its answer, with no search. */
import { dangersAt } from "../advice/danger.js";
import { bySpeed } from "../advice/players.js";
import { readMove } from "../game/move-text.js";
import { type Action, isSameMove, legalMoves, type Move } from "../game/moves.js";
import { type Table, unseenAt } from "../game/table.js";
import { rankDiscards } from "../mahjong/analysis.js";
import { concealedInSuit } from "../mahjong/hand.js";
import { type Position, positionOf } from "../mahjong/position.js";
import { SUITS, type Tile } from "../mahjong/tile.js";
import { type Classification, classify, classifyDiscard, levelOf } from "./classify.js";
import { fastestOf } from "./discards.js";
import { positionLeft } from "./moves.js";
import { THEMES, THEMES_OF_MOVES, type Theme } from "./themes.js";

/** A discard defends if the fastest ones are at least this likely to deal in, and twice as likely as it. */
const DANGEROUS = 0.1;

export function classifyMove(table: Table, best: readonly string[]): Classification {
  const moves = best.map((text) => readMove(text, table));
  const left = classify(positionLeft(table, moves[0] as Move));
  const has = [...left.themes, ...choiceThemesAt(table)(moves)];
  return {
    ...left,
    themes: THEMES.filter((theme) => has.includes(theme)),
    difficulty: difficultyOf(table, moves),
  };
}

/** The themes that describe the choice and not the hand, for any answer at this table. */
export function choiceThemesAt(table: Table): (best: readonly Move[]) => Theme[] {
  const legal = legalMoves(table);
  const may = (action: Action): boolean => legal.some((move) => move.action === action);
  const offers: Partial<Record<Theme, boolean>> = {
    CLAIM: may("TRIPLET"),
    KONG_CHOICE: may("KONG"),
    WIN_OR_PASS: may("WIN"),
    VOID_CHOICE: may("VOID_SUIT") || may("EXCHANGE"),
  };
  const themes = THEMES_OF_MOVES.filter((theme) => offers[theme]);
  if (!may("DISCARD")) return () => themes;

  const fastest = fastestOf(rankDiscards(positionAt(table)));
  const dangers = dangersAt(table);
  const dangerOf = (tile: Tile): number => dangers.find((each) => each.tile === tile)?.chance ?? 0;
  return (best) => {
    if (best.some(({ action }) => action !== "DISCARD")) return themes;
    const thrown = tilesOf(best);
    const rivals = fastest.filter((tile) => !thrown.includes(tile));
    const limit = Math.max(DANGEROUS, ...thrown.map((tile) => 2 * dangerOf(tile)));
    if (rivals.length > 0 && rivals.every((tile) => dangerOf(tile) >= limit))
      return [...themes, "DEFENCE"];
    return rivals.length === fastest.length ? [...themes, "VALUE_OVER_SPEED"] : themes;
  };
}

/**
 * How many of three simple players miss the answer: the patient and the eager one, who go by speed,
 * and one who goes by habit.
 */
export function countMisledAt(table: Table): (best: readonly Move[]) => number {
  const played = [bySpeed(table), bySpeed(table, true), byHabit(table)];
  return (best) => played.filter((move) => !best.some((right) => isSameMove(right, move))).length;
}

/** Declares the shortest suit void, and takes every win, kong and triplet. Otherwise it goes by speed. */
function byHabit(table: Table): Move {
  const [fastest, legal] = [bySpeed(table), legalMoves(table)];
  if (table.phase !== "VOID_SUIT")
    return legal.find(({ action }) => ["WIN", "KONG", "TRIPLET"].includes(action)) ?? fastest;
  const lengthOf = ({ suit = "BAMBOO" }: Move): number =>
    concealedInSuit(table.hand, SUITS.indexOf(suit));
  return [fastest, ...legal].sort((a, b) => lengthOf(a) - lengthOf(b))[0] as Move;
}

/** Among discards alone, it is as hard as a discard puzzle. Any other choice is hard if it misleads. */
function difficultyOf(table: Table, best: readonly Move[]): number {
  const legal = legalMoves(table);
  if (legal.every(({ action }) => action === "DISCARD"))
    return classifyDiscard(positionAt(table), tilesOf(best)).difficulty;

  const hasWin = (moves: readonly Move[]): boolean => moves.some(({ action }) => action === "WIN");
  const longest = Math.max(...SUITS.map((_, suit) => concealedInSuit(table.hand, suit)));
  const forMisleading = Math.max(0, 2 * countMisledAt(table)(best) - 1);
  // 0 for up to 7 tiles in the longest suit, 1 for up to 10, 2 for more.
  const forLength = Math.max(0, Math.ceil((longest - 7) / 3));
  const forChoices = Number(legal.length - best.length > 2);
  return levelOf(
    forMisleading + forLength + forChoices + 2 * Number(hasWin(legal) && !hasWin(best)),
  );
}

function positionAt(table: Table): Position {
  return { ...positionOf(table.hand, "CHENGDU", table.voidSuit), unseen: unseenAt(table) };
}

function tilesOf(discards: readonly Move[]): Tile[] {
  return discards.map(({ tile }) => tile as Tile);
}
