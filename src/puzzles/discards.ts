/**
 * "What do you discard?" (何切). The engine is asked only for our own answer and for what each
 * discard is worth. All else follows from the hand and its answer, so a stored puzzle never drifts.
 */

import type { AdvisedMove, TableAdvice } from "../advice/advice.js";
import { adviceFor } from "../advice/advice.js";
import { parseTable } from "../game/read-table.js";
import type { Table } from "../game/table.js";
import { type Discard, rankDiscards } from "../mahjong/analysis.js";
import { badInput } from "../mahjong/errors.js";
import { type Hand, holdsSuit } from "../mahjong/hand.js";
import { parseInOrder, parseTiles } from "../mahjong/parse.js";
import type { Position } from "../mahjong/position.js";
import type { Rules } from "../mahjong/rules.js";
import { nameOf, SUITS, type Suit, type Tile } from "../mahjong/tile.js";

/** Asks the advice engine, on this thread or on another. */
export type Advise = (table: Table) => TableAdvice | Promise<TableAdvice>;

/** The figures are estimates, so moves this close in points are as good as each other. */
const TIE_POINTS = 0.05;
/** A search that was cut short gives rougher figures. */
const ROUGH_TIE_POINTS = 0.15;

/** `complete` tells whether the search ran to its end. */
export function isCloseToBest(pointsBehind: number, complete: boolean): boolean {
  return pointsBehind <= (complete ? TIE_POINTS : ROUGH_TIE_POINTS);
}

export interface DiscardWorth extends Discard {
  /** Null where the engine does not play. */
  readonly expectedPoints: number | null;
  readonly winChance: number | null;
  /** Whether it is in our answer. */
  readonly isOurs: boolean;
}

export interface Weighing {
  /** Every legal discard, best first. */
  readonly discards: readonly DiscardWorth[];
  /** A win or a kong that is worth more than any of them. */
  readonly betterMove?: AdvisedMove;
}

/** Under `CHENGDU`, the one suit that the hand lacks. */
export function defaultVoidSuit(hand: Hand, rules: Rules): Suit | undefined {
  const lacking = SUITS.filter((suit) => !holdsSuit(hand, suit));
  return rules === "CHENGDU" && lacking.length === 1 ? lacking[0] : undefined;
}

/** The engine plays only the table game, with whole hands and no wildcards. */
export function isAdvisable({ hand, rules }: Position): boolean {
  return rules.name === "CHENGDU" && !hand.partial && !hand.wildcards;
}

/** Those that leave the lowest shanten, and then the most improving tiles. */
export function fastestOf(ranked: readonly Discard[]): Tile[] {
  const [first] = ranked;
  return ranked
    .filter(({ shanten, remaining }) => shanten === first?.shanten && remaining === first.remaining)
    .map(({ tile }) => tile);
}

/** Ranks discards by the points from `advise` with its defaults, or by speed where it cannot play. */
export async function weighDiscards(
  position: Position,
  ask: Advise = adviceFor,
): Promise<Weighing> {
  const ranked = rankDiscards(position);
  if (!isAdvisable(position) || !position.voidSuit) {
    const fastest = fastestOf(ranked);
    return {
      discards: ranked.map((discard) => ({
        ...discard,
        expectedPoints: null,
        winChance: null,
        isOurs: fastest.includes(discard.tile),
      })),
    };
  }
  const { moves, complete } = await ask(
    parseTable({ hand: position.hand, voidSuit: position.voidSuit }),
  );
  const thrown = moves.filter(({ action }) => action === "DISCARD");
  const most = thrown[0]?.expectedPoints ?? 0;
  return {
    discards: thrown.map(({ tile, expectedPoints, winChance }) => ({
      ...(ranked.find((discard) => discard.tile === tile) as Discard),
      expectedPoints,
      winChance,
      isOurs: isCloseToBest(most - expectedPoints, complete),
    })),
    betterMove: moves.find(({ expectedPoints }) => expectedPoints > most),
  };
}

export function ourAnswer({ discards }: Weighing): Tile[] {
  return discards.filter(({ isOurs }) => isOurs).map(({ tile }) => tile);
}

/** An author's answer: legal discards, each once, in the order written. */
export function readDiscards(position: Position, texts: readonly string[]): Tile[] {
  const tiles = [...new Set(texts.flatMap(tilesAsWritten))];
  const legal = rankDiscards(position).map(({ tile }) => tile);
  const illegal = tiles.find((tile) => !legal.includes(tile));
  if (illegal !== undefined) {
    const reason = position.hand.counts[illegal]
      ? `the tiles of the void suit, ${position.voidSuit}, must go first`
      : "the hand conceals none";
    throw badInput(`${nameOf(illegal)} cannot be a best discard: ${reason}.`);
  }
  if (tiles.length === 0) {
    throw badInput("bestDiscards names no tile. Name one, or leave it out to get our answer.");
  }
  return tiles;
}

export function tilesAsWritten(text: string): Tile[] {
  const all = parseTiles(text);
  const melded = all.find((tile, at) => tile === all[at + 2]);
  if (melded !== undefined)
    throw badInput(`Three or four of ${nameOf(melded)} are a meld, and no best discard.`);
  return parseInOrder(text).tiles;
}
