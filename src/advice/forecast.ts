/**
 * The rest of the round as the player may expect it, whatever they hold: a list of go-rounds, in
 * each of which the opponents take their turns and then the player draws. Opponents are not played
 * out. They throw tiles, win and leave at the rates in `rates.ts`, and their number is its mean.
 */

import type { FanTable } from "../mahjong/fan-table.js";
import { fanTableOf } from "../mahjong/fan-table.js";
import { heldCounts } from "../mahjong/hand.js";
import type { Pattern } from "../mahjong/patterns.js";
import { COPIES_PER_TILE, rankOf, suitIndexOf, TILES, type Tile } from "../mahjong/tile.js";
import { meanPoints } from "./danger.js";
import { ALLOWANCES, RATES } from "./rates.js";
import { FIRST_VOID_TILE, type SearchInput, voidsIn } from "./standard-form.js";

/** Stands for the average tile of the two suits that the player keeps. */
export const ANY_TILE = FIRST_VOID_TILE;
/** The rates are listed for walls of 0, 8, 16… tiles. */
export const WALL_STEP = 8;

export interface GoRound {
  /** The points that the player pays in it, to others' self-draws and kongs and for a discard. */
  readonly paid: number;
  /** The chance that the round is not over by the player's turn. */
  readonly goesOn: number;
  readonly opponents: number;
  /** For each tile, the chance that one unseen copy is thrown by an opponent, or drawn. */
  readonly thrown: readonly number[];
  readonly drawn: readonly number[];
  /** 顺和: a win on a discard needs more fan than this. */
  readonly passedFan: number;
  /** Whether the player's draw is a kong's replacement. */
  readonly isReplacement: boolean;
}

/** How things stand once the player has moved. */
export interface Start {
  /** How many opponents play before the player's first draw. */
  readonly turnsFirst: number;
  readonly passedFan?: number;
  readonly afterKong?: boolean;
  /** What the kongs in the hand have taken. */
  readonly kongPoints?: number;
  /** Tiles that the player gets before anyone plays, as in the exchange. */
  readonly extraDraws?: number;
}

export interface Forecast {
  readonly goRounds: readonly GoRound[];
  /** When the wall runs out: the opponents who pay a ready hand, and what any other hand pays. */
  readonly unready: number;
  readonly penalty: number;
  /** What a hand with so many kongs then returns, if it is not ready. */
  refund(kongs: number): number;
}

/** A rate for a suit in which none, one, two or all of three opponents are void. */
type TileRate = readonly {
  readonly byWall: readonly number[];
  readonly byTile: readonly number[];
}[];

export function forecast(input: SearchInput, start: Start): Forecast {
  const { unseen, fans } = input;
  const { turnsFirst, passedFan = -1, afterKong = false, kongPoints = 0, extraDraws = 0 } = start;
  const [selfDrawScale, discardScale] = [scaleOf(fans, true), scaleOf(fans, false)];
  const unseenTotal = unseen.reduce((sum, copies) => sum + copies);
  const held = heldCounts(input.hand);
  const voids = [0, 1, 2].map((suitIndex) => voidsIn(suitIndex, input.opponents));
  const kinds = TILES.map((tile) =>
    kindOf(tile, COPIES_PER_TILE - (held[tile] ?? 0) - (unseen[tile] ?? 0)),
  );
  const rateOf = (rate: TileRate, tile: Tile, wall: number): number =>
    tileRate(rate, voids[suitIndexOf(tile)] ?? 0, kinds[tile] ?? 0, wall);

  const weights = TILES.map((tile) => rateOf(RATES.drawn, tile, input.wall));
  const weightOf = (tiles: readonly Tile[]): number =>
    tiles.reduce((sum, tile) => sum + (weights[tile] ?? 0) * (unseen[tile] ?? 0), 0);
  const [keptWeight, totalWeight] = [weightOf(KEPT_TILES), weightOf(TILES)];

  const goRounds: GoRound[] = [];
  // The chances that one, two and three opponents are in, given that the round goes on.
  let shares = [1, 2, 3].map((count): number => (count === input.opponents.length ? 1 : 0));
  let opponents = input.opponents.length;
  // Claims shift the order of play, so the further off the last draw is, the less sure it is.
  const blur = Math.min(Math.max(input.wall / 4, 1), opponents + 1);
  for (let wall = input.wall, due = turnsFirst; wall > 0; due = opponents) {
    const turns = Math.min(due, wall);
    const draws = Math.min(Math.max((wall - due - 0.5) / blur + 0.5, 0), 1);
    const tiles = turns + draws;
    const mean = (rates: readonly (readonly number[])[]): number =>
      shares.reduce((sum, share, index) => sum + share * atWall(rates[index], wall), 0);
    const paid =
      tiles * (selfDrawScale * mean(RATES.selfDraws) + mean(RATES.kongs)) +
      draws * opponents * discardScale * atWall(RATES.dealtIn, wall - turns);

    const leaving = shares.map(
      (share, index) => share * tiles * atWall(RATES.leaving[index], wall),
    );
    const goesOn = 1 - (leaving[0] ?? 0);
    shares = shares.map(
      (share, index) => (share - (leaving[index] ?? 0) + (leaving[index + 1] ?? 0)) / goesOn,
    );
    opponents = shares.reduce((sum, share, index) => sum + share * (index + 1), 0);

    const thinned = 1 / (1 - (ALLOWANCES.thinning * (input.wall - wall)) / unseenTotal);
    const drawScale = draws * Math.min(thinned / totalWeight, 1 / keptWeight);
    const throwScale = (turns * thinned) / unseenTotal;
    goRounds.push({
      paid,
      goesOn,
      opponents,
      thrown: withMean(KEPT_TILES.map((tile) => throwScale * rateOf(RATES.thrown, tile, wall))),
      drawn: withMean(KEPT_TILES.map((tile) => drawScale * (weights[tile] ?? 0))),
      passedFan: goRounds.length === 0 ? passedFan : -1,
      isReplacement: goRounds.length === 0 && afterKong,
    });
    wall -= due + 1;
  }
  const [first] = goRounds;
  if (first) {
    const draw = { ...first, paid: 0, goesOn: 1, thrown: first.thrown.map(() => 0) };
    goRounds.unshift(...Array<GoRound>(extraDraws).fill(draw));
  }
  const heldKongs = input.hand.melds.filter(({ kind }) => kind !== "TRIPLET").length;
  return {
    goRounds,
    unready: opponents * RATES.unready,
    penalty: opponents * RATES.owed * discardScale,
    refund: (kongs) => kongPoints + (kongs - heldKongs) * ALLOWANCES.kongPoints,
  };
}

/** The rates are counted in points under `MIL`. This is how many times as much a win takes under `fans`. */
function scaleOf(fans: FanTable, selfDraw: boolean): number {
  const pointsUnder = (scoring: FanTable): number => {
    const sure: Pattern[] = selfDraw ? ["SELF_DRAW"] : [];
    const plain = meanPoints(RATES.patterns, sure, scoring, selfDraw);
    return (
      plain +
      RATES.withKong * (meanPoints(RATES.patterns, [...sure, "KONG"], scoring, selfDraw) - plain)
    );
  };
  return pointsUnder(fans) / pointsUnder(fanTableOf());
}

/** A tile's place in `byTile`: 1 and 9, then 2 and 8, then the rest, each with 0 to 3 copies. */
export function kindOf(tile: Tile, copies: number): number {
  const fromEdge = Math.min(rankOf(tile) - 1, 9 - rankOf(tile), 2);
  return COPIES_PER_TILE * fromEdge + Math.min(copies, 3);
}

const KEPT_TILES = TILES.slice(0, FIRST_VOID_TILE);

function withMean(rates: number[]): number[] {
  rates.push(rates.reduce((sum, rate) => sum + rate) / rates.length);
  return rates;
}

function tileRate(rate: TileRate, voids: number, kind: number, wall: number): number {
  const below = Math.floor(voids);
  const lower = atWall(rate[below]?.byWall, wall) * (rate[below]?.byTile[kind] ?? 0);
  return voids === below
    ? lower
    : lower + (voids - below) * (tileRate(rate, below + 1, kind, wall) - lower);
}

function atWall(rates: readonly number[] | undefined, wall: number): number {
  const place = Math.max(wall, 0) / WALL_STEP;
  const below = Math.floor(place);
  const lower = rates?.[below] ?? 0;
  return lower + (place - below) * ((rates?.[below + 1] ?? lower) - lower);
}
