/**
 * Shanten (向听) is the fewest tiles missing from any hand that wins, less one: −1 is complete and
 * 0 is ready. A draw changes one suit, so the rest of the hand is summarised once for all nine.
 * Each wildcard supplies one of the tiles that the real ones lack.
 *
 * Aims and suits are passed as numbers: allocating an object would take as long as all the look-ups.
 */
import { goalOf } from "./distances.js";
import { countConcealedSets, type Hand, type Meld } from "./hand.js";
import type { Position } from "./position.js";
import type { RuleSet } from "./rules.js";
import { type Aim, OR_SEVEN_PAIRS, shantenTable } from "./shanten-table.js";
import { type Shape, shapeOf, stepOf } from "./shape.js";
import {
  COPIES_PER_TILE,
  RANKS_PER_SUIT,
  SUITS,
  type Suit,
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

/** A bit for each suit that the winning hand could leave out, or else `NONE_NEEDED`. */
type SpareSuits = number;
const ANY_SUIT = 0b111;
const NONE_NEEDED = 0b1000;

const UNREACHABLE = 99;
const ANY_RANK = 0b1_1111_1111;

/** For 13 or 14 tiles. Null when the melds make a win impossible. */
export function shantenOf({ hand, rules, voidSuit }: Position): number | null {
  return shantenFor(hand, aimOf(hand, rules), spareSuitsOf(hand, rules, voidSuit));
}

function shantenFor(hand: Hand, aim: Aim, spare: SpareSuits): number | null {
  const missing = countMissing(aim, spare, shapeOf(hand, 0), shapeOf(hand, 1), shapeOf(hand, 2));
  return shantenLacking(missing, hand);
}

/** Prepares a hand once, to give the outlook of its 13 tiles, or of its 14 less a discard. */
export function outlooksOf({ hand, rules, voidSuit }: Position): (discard?: Tile) => Outlook {
  const aim = aimOf(hand, rules);
  const spare = spareSuitsOf(hand, rules, voidSuit);
  const held = [shapeOf(hand, 0), shapeOf(hand, 1), shapeOf(hand, 2)];
  const drawable = hand.counts.reduce(
    (tiles, copies, tile) => (copies < COPIES_PER_TILE ? tiles | (1 << tile) : tiles),
    0,
  );

  const outlookOf = (shapes: readonly Shape[], draws: TileMask): Outlook => {
    const missing = countMissing(aim, spare, shapes[0] ?? 0, shapes[1] ?? 0, shapes[2] ?? 0);
    return {
      shanten: shantenLacking(missing, hand),
      improving: missing === UNREACHABLE ? 0 : drawsBelow(missing, draws, shapes, aim, spare),
    };
  };
  return (discard) => {
    if (discard === undefined) return outlookOf(held, drawable);
    const suit = suitIndexOf(discard);
    const shapes = held.slice();
    shapes[suit] = (held[suit] ?? 0) - stepOf(discard - suit * RANKS_PER_SUIT);
    return outlookOf(shapes, drawable | (1 << discard));
  };
}

function aimOf(hand: Hand, rules: RuleSet): Aim {
  const orSevenPairs = rules.allowsSevenPairs && hand.melds.length === 0 && !hand.partial;
  return goalOf(countConcealedSets(hand), 1) + (orSevenPairs ? OR_SEVEN_PAIRS : 0);
}

function spareSuitsOf({ melds }: Hand, rules: RuleSet, voidSuit: Suit | undefined): SpareSuits {
  if (rules.maxSuits === 3 && !voidSuit) return NONE_NEEDED;
  const suits = voidSuit ? 1 << SUITS.indexOf(voidSuit) : ANY_SUIT;
  return melds.length === 0 ? suits : suits & ~meldedSuits(melds);
}

function meldedSuits(melds: readonly Meld[]): number {
  return melds.reduce((suits, { tile }) => suits | (1 << suitIndexOf(tile)), 0);
}

function canSpare(spare: SpareSuits, suitIndex: number): boolean {
  return (spare & (1 << (suitIndex % 3))) !== 0;
}

function shantenLacking(missing: number, { wildcards = 0 }: Hand): number | null {
  return missing === UNREACHABLE ? null : missing - wildcards - 1;
}

function countMissing(
  aim: Aim,
  spare: SpareSuits,
  bamboo: Shape,
  dots: Shape,
  characters: Shape,
): number {
  const lookup = shantenTable();
  const first = lookup.summarise(bamboo);
  const second = lookup.summarise(dots);
  const third = lookup.summarise(characters);
  if (spare === NONE_NEEDED) return lookup.missingFrom(lookup.unite(first, second), third, aim);
  return Math.min(
    canSpare(spare, 0) ? lookup.missingFrom(second, third, aim) : UNREACHABLE,
    canSpare(spare, 1) ? lookup.missingFrom(first, third, aim) : UNREACHABLE,
    canSpare(spare, 2) ? lookup.missingFrom(first, second, aim) : UNREACHABLE,
  );
}

/** Those of `draws` that leave fewer than `limit` tiles missing. */
function drawsBelow(
  limit: number,
  draws: TileMask,
  shapes: readonly Shape[],
  aim: Aim,
  spare: SpareSuits,
): TileMask {
  const lookup = shantenTable();
  let improving = 0;
  for (let suit = 0; suit < 3; suit++) {
    const firstTile = suit * RANKS_PER_SUIT;
    const ranks = (draws >> firstTile) & ANY_RANK;
    const shape = shapes[suit] ?? 0;
    const next = lookup.summarise(shapes[(suit + 1) % 3] ?? 0);
    const last = lookup.summarise(shapes[(suit + 2) % 3] ?? 0);

    let found = 0;
    if (spare === NONE_NEEDED)
      found = lookup.ranksBelow(limit, ranks, shape, lookup.unite(next, last), aim);
    if (canSpare(spare, suit + 1)) found |= lookup.ranksBelow(limit, ranks, shape, last, aim);
    if (canSpare(spare, suit + 2)) found |= lookup.ranksBelow(limit, ranks, shape, next, aim);
    improving |= found << firstTile;
  }
  return improving;
}
