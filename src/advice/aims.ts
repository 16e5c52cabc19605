/**
 * The kinds of hand that a player builds towards, and how many tiles a hand lacks for each. The
 * search follows every aim along its own shortest paths. One that is a few tiles behind the nearest
 * must stay in, or no flush would ever be found.
 */
import { goalOf } from "../mahjong/distances.js";
import { OR_SEVEN_PAIRS, shantenTable } from "../mahjong/shanten-table.js";
import { MAX_SETS } from "../mahjong/shape.js";
import type { Holding } from "./holding.js";

export interface Aim {
  /** The tiles that two holdings lack. */
  missing(first: Holding, second: Holding): number;
  /** It is followed while it lacks at most so many tiles more than the nearest win, and in all. */
  readonly maxLag: number;
  readonly maxMissing: number;
  /** A ready hand of this kind and its winning tile, to tell what the aim pays. */
  readonly example: readonly [hand: string, wait: string];
  /** The share of the two suits' unseen tiles that improves a typical hand lacking 1, 2, 3… */
  readonly improving: readonly number[];
  /** The share of those that can be claimed from another player, short of the win. */
  readonly claimable: number;
}

const UNREACHABLE = 99;
/** By the number of melds. */
const GOALS = Array.from(
  { length: MAX_SETS + 1 },
  (_, melds) => goalOf(MAX_SETS - melds, 1) + (melds === 0 ? OR_SEVEN_PAIRS : 0),
);

function missingFromWin(first: number, second: number, melds: number): number {
  const goal = GOALS[melds];
  return goal === undefined ? UNREACHABLE : shantenTable().missingFrom(first, second, goal);
}

export const ANY_WIN: Aim = {
  missing: (first, second) =>
    missingFromWin(first.summary, second.summary, first.melds.count + second.melds.count),
  maxLag: 0,
  maxMissing: UNREACHABLE,
  example: ["123456789T1145D", "6D"],
  improving: [0.1, 0.26, 0.42, 0.58, 0.7, 0.8, 0.85],
  claimable: 0.15,
};

export function completes(holding: Holding, rank: number, other: Holding): boolean {
  const melds = holding.melds.count + other.melds.count;
  return missingFromWin(holding.summaryWith(rank), other.summary, melds) === 0;
}

function flushOf(kept: Holding, other: Holding): number {
  if (other.melds.count > 0) return UNREACHABLE;
  return missingFromWin(kept.summary, shantenTable().summarise(0), kept.melds.count);
}

const FLUSH = {
  maxLag: 3,
  maxMissing: 6,
  example: ["1122334567899T", "9T"],
  improving: [0.08, 0.17, 0.25, 0.32, 0.37, 0.4],
  claimable: 0.2,
} as const;

export const SEVEN_PAIRS: Aim = {
  missing: missingFromSevenPairs,
  maxLag: 2,
  maxMissing: 4,
  example: ["11335577T22446D", "6D"],
  improving: [0.045, 0.12, 0.2, 0.28],
  claimable: 0,
};

export const ALL_TRIPLETS: Aim = {
  missing: missingFromTriplets,
  maxLag: 2,
  maxMissing: 4,
  example: ["111444T2266D[888T]", "6D"],
  improving: [0.055, 0.1, 0.15, 0.2],
  claimable: 0.7,
};

export const AIMS: readonly Aim[] = [
  ANY_WIN,
  { ...FLUSH, missing: flushOf },
  { ...FLUSH, missing: (first, second) => flushOf(second, first) },
  SEVEN_PAIRS,
  ALL_TRIPLETS,
];

function missingFromSevenPairs(a: Holding, b: Holding): number {
  if (a.melds.count + b.melds.count > 0) return UNREACHABLE;
  const ranksByCopies = a.ranksByCopies + b.ranksByCopies;
  const pairs = withCopies(2, ranksByCopies) + withCopies(4, ranksByCopies);
  const odd = withCopies(1, ranksByCopies) + withCopies(3, ranksByCopies) - pairs;
  return 2 * (7 - pairs) - Math.min(odd, 7 - pairs);
}

/** The most numerous ranks fill the triplets, and the next one the pair. */
function missingFromTriplets(a: Holding, b: Holding): number {
  const ranksByCopies = a.ranksByCopies + b.ranksByCopies;
  const sets = MAX_SETS - a.melds.count - b.melds.count;
  const useful =
    Math.min(withCopies(1, ranksByCopies), sets + 1) +
    Math.min(withCopies(2, ranksByCopies), sets + 1) +
    Math.min(withCopies(3, ranksByCopies), sets);
  return 3 * sets + 2 - useful;
}

/** How many ranks have at least so many copies. */
export function withCopies(copies: number, ranksByCopies: number): number {
  return (ranksByCopies >> (4 * (copies - 1))) & 15;
}
