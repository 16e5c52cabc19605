/**
 * How dangerous a tile is to throw. A small neural network reads each opponent's melds, discards and
 * void suit, and gives the chance that the tile completes their hand, and the patterns that the hand
 * would then have. Patterns rather than points, so that one network serves every scoring.
 */
import { KONG_POINTS } from "../game/moves.js";
import { type Seat, type Table, unseenAt } from "../game/table.js";
import { type FanTable, fanTableOf } from "../mahjong/fan-table.js";
import { WAITING_SIZE } from "../mahjong/hand.js";
import type { Pattern } from "../mahjong/patterns.js";
import type { Unseen } from "../mahjong/position.js";
import { fanOfPattern, pointsFor } from "../mahjong/score.js";
import {
  rankOf,
  SUITS,
  type Suit,
  suitIndexOf,
  suitOf,
  TILES,
  type Tile,
} from "../mahjong/tile.js";
import { rounded } from "./outcome.js";
import { ALLOWANCES, NETWORK } from "./rates.js";

/** The network's outputs are the chances of a win, of a kong, and then of these in that win. */
export const HIDDEN_PATTERNS: readonly Pattern[] = [
  "FLUSH",
  "ALL_TRIPLETS",
  "SEVEN_PAIRS",
  "ROOT",
  "NO_TERMINALS",
];

export interface Danger {
  readonly tile: Tile;
  /** That it completes an opponent's hand. */
  readonly chance: number;
  /** The same for each of the table's `others`. */
  readonly bySeat: number[];
}

/** For each kind of tile that the hand conceals. */
export function dangersAt(table: Table): Danger[] {
  const unseen = unseenAt(table);
  return TILES.filter((tile) => table.hand.counts[tile]).map((tile) => {
    const bySeat = table.others.map((seat) => predict(seat, tile, table.wall, unseen)[0] ?? 0);
    return { tile, chance: rounded(chanceOfAny(bySeat)), bySeat: bySeat.map(rounded) };
  });
}

/** The chance that someone wins on a tile, and the points that giving it up costs on average. */
export function riskOf(
  tile: Tile,
  { others, wall, scoring }: Table,
  unseen: Unseen,
  situation: readonly Pattern[],
): { chance: number; cost: number } {
  const fans = fanTableOf(scoring);
  let cost = 0;
  const chances = others.map((seat) => {
    const [win = 0, kong = 0, ...patterns] = predict(seat, tile, wall, unseen);
    const points = meanPoints(patterns, [...situation, ...shownPatterns(seat)], fans, false);
    cost += ALLOWANCES.dealingIn * win * points;
    if (unseen[tile] === 3 && wall > 0) cost += kong * KONG_POINTS.CLAIMED;
    return win;
  });
  return { chance: chanceOfAny(chances), cost };
}

function chanceOfAny(chances: readonly number[]): number {
  return 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
}

function shownPatterns({ melds }: Seat): Pattern[] {
  const kongs = melds.flatMap(({ kind }): Pattern[] => (kind === "TRIPLET" ? [] : ["KONG"]));
  return melds.length === 4 ? [...kongs, "GOLDEN_HOOK"] : kongs;
}

/** The mean points of a win with the `sure` patterns, and each of `HIDDEN_PATTERNS` by its chance. */
export function meanPoints(
  chances: readonly number[],
  sure: readonly Pattern[],
  fans: FanTable,
  selfDraw: boolean,
): number {
  const fanOf = (pattern: Pattern): number => fanOfPattern(pattern, fans, selfDraw);
  const values = HIDDEN_PATTERNS.map(fanOf);
  const meanFrom = (index: number, fan: number): number => {
    if (index === values.length) return pointsFor(fan, fans, selfDraw);
    const [chance = 0, value = 0] = [chances[index], values[index]];
    const without = meanFrom(index + 1, fan);
    return value === 0 ? without : without + chance * (meanFrom(index + 1, fan + value) - without);
  };
  return meanFrom(
    0,
    sure.reduce((sum, pattern) => sum + fanOf(pattern), 0),
  );
}

/** A void suit that is not known is guessed, and the two chances shrink by that of the tile being void. */
function predict(seat: Seat, tile: Tile, wall: number, unseen: Unseen): number[] {
  const odds = SUITS.map((suit) => (seat.hasWon ? 0 : oddsOfVoid(seat, suit)));
  const total = odds.reduce((sum, odd) => sum + odd);
  const ownOdds = odds[suitIndexOf(tile)] ?? 0;
  if (ownOdds === total) return [];
  const sums: number[] = [];
  SUITS.forEach((voidSuit, index) => {
    if (!odds[index] || voidSuit === suitOf(tile)) return;
    const outputs = runNetwork(featuresOf({ ...seat, voidSuit }, tile, wall, unseen));
    outputs.forEach((output, at) => {
      sums[at] =
        (sums[at] ?? 0) + (output * (odds[index] ?? 0)) / (at < 2 ? total : total - ownOdds);
    });
  });
  return sums;
}

/** A player has no meld in their void suit, and throws its tiles first. */
function oddsOfVoid({ voidSuit, melds, discards: [first] }: Seat, suit: Suit): number {
  if (voidSuit) return Number(suit === voidSuit);
  if (melds.some(({ tile }) => suitOf(tile) === suit)) return 0;
  return first !== undefined && suitOf(first) === suit ? ALLOWANCES.firstDiscardVoid : 1;
}

/** Each is about 0 to 1. None tells one suit from another, or a rank from its mirror image. */
export function featuresOf(
  { voidSuit, melds, discards }: Seat,
  tile: Tile,
  wall: number,
  unseen: Unseen,
): number[] {
  const suit = suitOf(tile);
  const isSameSuit = (other: Tile): boolean => suitOf(other) === suit;
  const isKept = (other: Tile | undefined): boolean =>
    other !== undefined && suitOf(other) !== voidSuit;
  const distanceTo = (other: Tile): number => (isSameSuit(other) ? Math.abs(other - tile) : 9);
  const thrownAt = (distance: number): number =>
    Math.min(discards.filter((other) => distanceTo(other) === distance).length, 2);
  const unseenBeside = (step: number): number =>
    distanceTo(tile + step) < 9 ? (unseen[tile + step] ?? 0) : 0;

  const kept = discards.filter(isKept);
  const thrownInSuit = kept.filter(isSameSuit).length;
  const meldsInSuit = melds.filter((meld) => isSameSuit(meld.tile)).length;
  const latest = discards.slice(-3).filter(isKept);
  const waysToRun = [
    [-2, -1],
    [-1, 1],
    [1, 2],
  ].reduce((sum, [a = 0, b = 0]) => sum + unseenBeside(a) * unseenBeside(b), 0);
  const copies = unseen[tile] ?? 0;
  // Many more unseen tiles than the wall and three hands mean that discards were left out.
  const unlisted = unseen.reduce((sum, count) => sum + count) - wall - 3 * WAITING_SIZE;
  return [
    1 - wall / 55,
    Math.max(0, wall - 35) / 20,
    Math.max(0, unlisted) / 40,
    meldsInSuit / 3,
    (melds.length - meldsInSuit) / 3,
    Number(melds.length > meldsInSuit),
    Number(melds.length === 4),
    Number(melds.some((meld) => meld.tile === tile)),
    Number(discards.length === 0),
    Math.min(discards.length, 12) / 12,
    Math.min(thrownInSuit, 6) / 6,
    Math.min(kept.length - thrownInSuit, 6) / 6,
    Number(kept.length > 0),
    latest.filter(isSameSuit).length / 3,
    latest.filter((other) => !isSameSuit(other)).length / 3,
    Number(distanceTo(kept.at(-1) ?? -9) <= 2),
    Number(kept.at(-1) === tile),
    thrownAt(0) / 2,
    thrownAt(1) / 2,
    thrownAt(2) / 2,
    thrownAt(3) / 2,
    Number(copies >= 1),
    Number(copies >= 2),
    Number(copies >= 3),
    Math.log1p(waysToRun) / 4,
    Number(rankOf(tile) === 1 || rankOf(tile) === 9),
    Number(rankOf(tile) === 2 || rankOf(tile) === 8),
    meldsInSuit === melds.length ? Math.max(meldsInSuit - 1, 0) ** 2 / 4 : 0,
  ];
}

function runNetwork(features: readonly number[]): number[] {
  const hidden = NETWORK.hidden.map((weights) => Math.tanh(weightedSum(weights, features)));
  return NETWORK.outputs.map((weights) => 1 / (1 + Math.exp(-weightedSum(weights, hidden))));
}

/** The last weight is the bias. */
export function weightedSum(weights: readonly number[], inputs: readonly number[]): number {
  let sum = weights.at(-1) ?? 0;
  for (let at = 0; at < inputs.length; at++) sum += (weights[at] ?? 0) * (inputs[at] ?? 0);
  return sum;
}
