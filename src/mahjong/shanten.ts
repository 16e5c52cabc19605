/**
 * Shanten (向听) is the fewest tiles missing from any hand that wins, less one: −1 is complete and
 * 0 is ready. A draw changes one suit, so the rest of the hand is summarised once for all nine.
 * Each wildcard supplies one of the tiles that the real ones lack.
 */
import { goalOf } from "./distances.js";
import { countConcealedSets, type Meld } from "./hand.js";
import type { Position } from "./position.js";
import { type Aim, shantenTable } from "./shanten-table.js";
import { type Shape, shapeOf, stepOf } from "./shape.js";
import {
  COPIES_PER_TILE,
  RANKS_PER_SUIT,
  SUITS,
  suitIndexOf,
  type Tile,
  type TileMask,
} from "./tile.js";

/** How far a hand is from ready, and the draws that bring it nearer. */
export interface Outlook {
  /** Null when the melds make a win impossible. */
  readonly shanten: number | null;
  readonly improving: TileMask;
}

/** The winning hands that the rules, the melds and the void suit leave open. */
interface Target extends Aim {
  readonly usesAllSuits: boolean;
  /** Otherwise, a bit for each suit that could be the one to go without. */
  readonly spareSuits: number;
  readonly wildcards: number;
}

const UNREACHABLE = 99;
const ANY_SUIT = 0b111;
const ANY_RANK = 0b1_1111_1111;

/** For 13 or 14 tiles. Null when the melds make a win impossible. */
export function shantenOf(position: Position): number | null {
  const { hand } = position;
  const target = targetOf(position);
  const missing = countMissing(target, shapeOf(hand, 0), shapeOf(hand, 1), shapeOf(hand, 2));
  return missing === UNREACHABLE ? null : missing - target.wildcards - 1;
}

/** Prepares a hand once, to give the outlook of its 13 tiles, or of its 14 less a discard. */
export function outlooksOf(position: Position): (discard?: Tile) => Outlook {
  const { hand } = position;
  const target = targetOf(position);
  const bamboo = shapeOf(hand, 0);
  const dots = shapeOf(hand, 1);
  const characters = shapeOf(hand, 2);
  const drawable = hand.counts.reduce(
    (tiles, copies, tile) => (copies < COPIES_PER_TILE ? tiles | (1 << tile) : tiles),
    0,
  );

  return (discard) => {
    if (discard === undefined) return outlookOf(target, drawable, bamboo, dots, characters);
    const suit = suitIndexOf(discard);
    const step = stepOf(discard - suit * RANKS_PER_SUIT);
    return outlookOf(
      target,
      drawable | (1 << discard),
      suit === 0 ? bamboo - step : bamboo,
      suit === 1 ? dots - step : dots,
      suit === 2 ? characters - step : characters,
    );
  };
}

function targetOf({ hand, rules, voidSuit }: Position): Target {
  const { melds, wildcards = 0, partial } = hand;
  let spareSuits = voidSuit ? 1 << SUITS.indexOf(voidSuit) : ANY_SUIT;
  if (melds.length > 0) spareSuits &= ~meldedSuits(melds);
  return {
    goal: goalOf(countConcealedSets(hand), 1),
    orSevenPairs: rules.allowsSevenPairs && melds.length === 0 && !partial,
    usesAllSuits: rules.maxSuits === 3 && !voidSuit,
    spareSuits,
    wildcards,
  };
}

function meldedSuits(melds: readonly Meld[]): number {
  return melds.reduce((suits, { tile }) => suits | (1 << suitIndexOf(tile)), 0);
}

function countMissing(target: Target, bamboo: Shape, dots: Shape, characters: Shape): number {
  const table = shantenTable();
  const first = table.summarise(bamboo);
  const second = table.summarise(dots);
  const third = table.summarise(characters);
  if (target.usesAllSuits) return table.missingFrom(table.unite(first, second), third, target);
  return Math.min(
    canSpare(target, 0) ? table.missingFrom(second, third, target) : UNREACHABLE,
    canSpare(target, 1) ? table.missingFrom(first, third, target) : UNREACHABLE,
    canSpare(target, 2) ? table.missingFrom(first, second, target) : UNREACHABLE,
  );
}

function outlookOf(
  target: Target,
  drawable: TileMask,
  bamboo: Shape,
  dots: Shape,
  characters: Shape,
): Outlook {
  const missing = countMissing(target, bamboo, dots, characters);
  if (missing === UNREACHABLE) return { shanten: null, improving: 0 };

  const table = shantenTable();
  const shapes = [bamboo, dots, characters];
  let improving = 0;
  for (let suit = 0; suit < 3; suit++) {
    const firstTile = suit * RANKS_PER_SUIT;
    const ranks = (drawable >> firstTile) & ANY_RANK;
    const shape = shapes[suit] ?? 0;
    const next = table.summarise(shapes[(suit + 1) % 3] ?? 0);
    const last = table.summarise(shapes[(suit + 2) % 3] ?? 0);

    let found = 0;
    if (target.usesAllSuits) {
      found = table.ranksBelow(missing, ranks, shape, table.unite(next, last), target);
    } else {
      if (canSpare(target, suit + 1))
        found |= table.ranksBelow(missing, ranks, shape, last, target);
      if (canSpare(target, suit + 2))
        found |= table.ranksBelow(missing, ranks, shape, next, target);
    }
    improving |= found << firstTile;
  }
  return { shanten: missing - target.wildcards - 1, improving };
}

function canSpare({ spareSuits }: Target, suitIndex: number): boolean {
  return (spareSuits & (1 << (suitIndex % 3))) !== 0;
}
