/** The solver as its users see it: text or parsed hands in, tile names and plain objects out. */
import * as advice from "./analysis.js";
import {
  checkedRules,
  handInPlay,
  type SeenOptions,
  unseenBy,
  type VoidSuitOptions,
  voidSuitIn,
  waitingHand,
} from "./arguments.js";
import { checkName } from "./errors.js";
import { NOTATIONS, type Notation, formatHand as spellHand } from "./format.js";
import type { Hand } from "./hand.js";
import { findNotices, type Notice } from "./notices.js";
import { parseTile } from "./parse.js";
import { findReadings, type Reading } from "./readings.js";
import type { Rules } from "./rules.js";
import { bestScore, type Score, scoreWait, scoreWin } from "./score.js";
import { resolveScoring, type ScoringInput } from "./scoring.js";
import { shanten as shantenOf } from "./shanten.js";
import type { Situation } from "./situation.js";
import { firstTileIn, nameOf, namesIn, type TileMask, type TileName, tilesIn } from "./tile.js";
import { countRemaining, type Unseen } from "./unseen.js";
import { waitMask, findWaits as waitNames } from "./waits.js";

interface ScoringOptions {
  readonly scoring?: ScoringInput | null;
  readonly situation?: Situation | null;
}

export interface LiveTile {
  readonly tile: TileName;
  /** The copies that are neither in the hand nor seen. */
  readonly remaining: number;
}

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
}

/** The tiles that complete a hand of 13, in T, D, W order. */
export function findWaits(
  hand: Hand | string,
  rules: Rules = "BASIC",
  options?: VoidSuitOptions,
): TileName[] {
  return waitNames(waitingHand(hand), checkedRules(rules), voidSuitIn(options));
}

/** The waits of a hand of 13, with how each wins, what it scores and how many are left. */
export function explainWaits(
  hand: Hand | string,
  rules: Rules = "BASIC",
  options?: VoidSuitOptions & SeenOptions & ScoringOptions,
): Explanation {
  const held = waitingHand(hand);
  const voidSuit = voidSuitIn(options);
  const unseen = unseenBy(held, options);
  const scoring = resolveScoring(options?.scoring);
  const waits = waitMask(held, checkedRules(rules), voidSuit);
  return {
    tiles: namesIn(waits),
    remaining: countRemaining(waits, unseen),
    details: tilesIn(waits).map((tile) => ({
      tile: nameOf(tile),
      remaining: unseen[tile] ?? 0,
      readings: findReadings(held, tile, rules).map(withTileNames),
      score: scoreWait(held, tile, scoring, options?.situation ?? {}),
    })),
    notices: findNotices(held, rules, voidSuit, unseen),
    bestScore: bestScore(held, waits, scoring),
  };
}

/** Scores a hand of 13 and its winning tile under `CHENGDU`. Any other tile is `NOT_A_WIN`. */
export function score(
  hand: Hand | string,
  winningTile: string,
  options?: ScoringOptions & VoidSuitOptions,
): Score {
  const voidSuit = voidSuitIn(options);
  const scoring = resolveScoring(options?.scoring);
  return scoreWin(waitingHand(hand), parseTile(winningTile), scoring, options?.situation, voidSuit);
}

/** How many draws a hand of 13 or 14 is from ready (向听). Null when it can never win. */
export function shanten(
  hand: Hand | string,
  rules: Rules,
  options?: VoidSuitOptions,
): number | null {
  return shantenOf(handInPlay(hand), checkedRules(rules), voidSuitIn(options));
}

/** What a hand of 13 should hope to draw, or what a hand of 14 should discard. */
export function analyze(
  hand: Hand | string,
  rules: Rules,
  options?: VoidSuitOptions & SeenOptions,
): Analysis {
  const held = handInPlay(hand);
  const voidSuit = voidSuitIn(options);
  const unseen = unseenBy(held, options);
  return {
    shanten: shantenOf(held, checkedRules(rules), voidSuit),
    improvingTiles: liveTiles(advice.improvingMask(held, rules, voidSuit), unseen),
    discards: advice.rankDiscards(held, rules, voidSuit, unseen).map((discard) => ({
      tile: nameOf(discard.tile),
      shanten: discard.shanten,
      remaining: discard.remaining,
      improvingTiles: liveTiles(discard.improving, unseen),
    })),
  };
}

/** The suits that a hand of 13 or 14 could declare void (定缺), best first. */
export function adviseVoidSuit(
  hand: Hand | string,
  rules: Rules,
  options?: SeenOptions,
): advice.VoidSuitOption[] {
  const held = handInPlay(hand);
  return advice.adviseVoidSuit(held, checkedRules(rules), unseenBy(held, options));
}

/** The canonical spelling of a hand. It parses back to the same hand. */
export function formatHand(hand: Hand | string, notation: Notation = "TDW"): string {
  checkName("notation", notation, NOTATIONS);
  return spellHand(handInPlay(hand), notation);
}

function liveTiles(tiles: TileMask, unseen: Unseen): LiveTile[] {
  const live: LiveTile[] = [];
  for (let rest = tiles; rest !== 0; rest &= rest - 1) {
    const tile = firstTileIn(rest);
    live.push({ tile: nameOf(tile), remaining: unseen[tile] ?? 0 });
  }
  return live;
}

function withTileNames({ shape, groups }: Reading): Reading<TileName> {
  return { shape, groups: groups.map((group) => ({ ...group, tiles: group.tiles.map(nameOf) })) };
}
