/** The solver as its users see it: text or parsed hands in, tile names and plain objects out. */
import { improvingTilesOf, rankDiscards, rankVoidSuits, type VoidSuitOption } from "./analysis.js";
import { handInPlay, type Options, readPosition, waitingHand } from "./arguments.js";
import { checkName } from "./errors.js";
import { fanTableOf } from "./fan-table.js";
import {
  formatMeld,
  NOTATIONS,
  type Notation,
  formatHand as spellHand,
  formatTile as spellTile,
} from "./format.js";
import { concealedTiles, type Hand, type MeldKind } from "./hand.js";
import { type Notice, noticesOf } from "./notices.js";
import { parseTile } from "./parse.js";
import { countRemaining, type LiveTile as Live, liveTiles, withUnseen } from "./position.js";
import { type Group, type Reading, readingsOf } from "./readings.js";
import type { Rules } from "./rules.js";
import { bestScore, type Score, scoreWait, scoreWin } from "./score.js";
import { shantenOf } from "./shanten.js";
import { nameOf, namesIn, type TileName } from "./tile.js";
import { waitsOf } from "./waits.js";

export type LiveTile = Live<TileName>;

export interface Explanation {
  readonly tiles: TileName[];
  readonly remaining: number;
  /** A wait's `score` is null if it does not win under `CHENGDU`, or not in the situation. */
  readonly details: (LiveTile & { readings: Reading<TileName>[]; score: Score | null })[];
  readonly notices: Notice[];
  /** What the hand is owed when the wall runs out (查大叫). */
  readonly bestScore: Score | null;
}

interface Prospects {
  /** −1 is complete and 0 is ready. Null when the melds make a win impossible. */
  readonly shanten: number | null;
  /** The draws that lower the shanten. At shanten 0 they are the waits. */
  readonly improvingTiles: LiveTile[];
}

/** A hand of 13 has improving tiles; a hand of 14 has discards, best first. */
export interface Analysis extends Prospects {
  readonly discards: (Prospects & { tile: TileName; remaining: number })[];
  readonly notices: Notice[];
}

/** The tiles that complete a hand of 13, in T, D, W order. */
export function findWaits(
  hand: Hand | string,
  rules: Rules = "BASIC",
  options?: Options,
): TileName[] {
  return namesIn(waitsOf(readPosition(waitingHand(hand), rules, options)));
}

/** The waits of a hand of 13, with how each wins, what it scores and how many are left. */
export function explainWaits(
  hand: Hand | string,
  rules: Rules = "BASIC",
  options?: Options,
): Explanation {
  const position = readPosition(waitingHand(hand), rules, options);
  const fanTable = fanTableOf(options?.scoring);
  const waits = waitsOf(position);
  return {
    tiles: namesIn(waits),
    remaining: countRemaining(waits, position),
    details: liveTiles(waits, position, (tile) => tile).map(({ tile, remaining }) => ({
      tile: nameOf(tile),
      remaining,
      readings: readingsOf(position, tile, fanTable).map(nameReading),
      score: scoreWait(position, tile, fanTable, options?.situation ?? {}),
    })),
    notices: noticesOf(position),
    bestScore: bestScore(position, fanTable),
  };
}

/** Scores a hand of 13 and its winning tile under `CHENGDU`. Any other tile is `NOT_A_WIN`. */
export function score(hand: Hand | string, winningTile: string, options?: Options): Score {
  const position = readPosition(waitingHand(hand), "CHENGDU", options);
  const fanTable = fanTableOf(options?.scoring);
  return scoreWin(position, parseTile(winningTile), fanTable, options?.situation ?? {});
}

/** How many draws a hand of 13 or 14 is from ready (向听). Null when it can never win. */
export function shanten(hand: Hand | string, rules: Rules, options?: Options): number | null {
  return shantenOf(readPosition(handInPlay(hand), rules, options));
}

/** What a hand of 13 should hope to draw, or what a hand of 14 should discard. */
export function analyze(hand: Hand | string, rules: Rules, options?: Options): Analysis {
  const position = withUnseen(readPosition(handInPlay(hand), rules, options));
  const discards = rankDiscards(position);
  return {
    shanten: shantenOf(position),
    improvingTiles: liveTiles(improvingTilesOf(position), position, nameOf),
    discards: discards.map(({ tile, shanten, remaining, improving }) => ({
      tile: nameOf(tile),
      shanten,
      remaining,
      improvingTiles: liveTiles(improving, position, nameOf),
    })),
    notices: noticesOf(position, discards),
  };
}

/** The suits that a hand of 13 or 14 could declare void (定缺), best first. */
export function adviseVoidSuit(
  hand: Hand | string,
  rules: Rules,
  options?: Options,
): VoidSuitOption[] {
  return rankVoidSuits(readPosition(handInPlay(hand), rules, options));
}

/** The canonical spelling of a hand. It parses back to the same hand. */
export function formatHand(hand: Hand | string, notation: Notation = "TDW"): string {
  checkName("notation", notation, NOTATIONS);
  return spellHand(handInPlay(hand), notation);
}

/** One tile, written in any notation, in the notation asked for. */
export function formatTile(tile: string, notation: Notation = "TDW"): string {
  checkName("notation", notation, NOTATIONS);
  return spellTile(parseTile(tile), notation);
}

/** The fields of the API's `Hand`. */
export interface HandDescription {
  readonly text: string;
  /** The concealed tiles, sorted, with wildcards last. */
  readonly tiles: string[];
  readonly melds: { kind: MeldKind; tile: string; text: string }[];
  readonly partial: boolean;
}

/** A hand of 13 or 14, taken apart for drawing. */
export function describeHand(given: Hand | string, notation: Notation = "TDW"): HandDescription {
  const hand = handInPlay(given);
  return {
    text: formatHand(hand, notation),
    tiles: concealedTiles(hand).map((tile) => spellTile(tile, notation)),
    melds: hand.melds.map((meld) => ({
      kind: meld.kind,
      tile: spellTile(meld.tile, notation),
      text: formatMeld(meld, notation),
    })),
    partial: hand.partial ?? false,
  };
}

function nameReading({ shape, groups }: Reading): Reading<TileName> {
  return { shape, groups: groups.map(nameGroup) };
}

function nameGroup({ kind, tiles, melded, takesWinningTile, wildcards }: Group): Group<TileName> {
  const named = { kind, tiles: tiles.map(nameOf), melded, takesWinningTile };
  return wildcards ? { ...named, wildcards: wildcards.map(nameOf) } : named;
}
