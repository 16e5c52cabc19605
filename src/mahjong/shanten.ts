/**
 * Shanten (向听) is the fewest tiles missing from any hand that wins, less one: −1 is complete and
 * 0 is ready. A draw or a discard changes one suit, so only that suit is looked up again.
 */
import type { Hand } from "./hand.js";
import { allowsSevenPairs, allowsThreeSuits, type Rules } from "./rules.js";
import { type Summary, shantenTable } from "./shanten-table.js";
import { MAX_SETS, shapeOf, stepOf } from "./shape.js";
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

/** For 13 or 14 tiles. Null when the melds make a win impossible. */
export function shanten(hand: Hand, rules: Rules, voidSuit?: Suit | null): number | null {
  const table = shantenTable();
  const missing = new Target(hand, rules, voidSuit).missing(
    table.summarise(shapeOf(hand, 0)),
    table.summarise(shapeOf(hand, 1)),
    table.summarise(shapeOf(hand, 2)),
  );
  return missing === UNREACHABLE ? null : missing - 1;
}

/** Prepares a hand once, to give the outlook of its 13 tiles, or of its 14 less a discard. */
export function outlooksOf(
  hand: Hand,
  rules: Rules,
  voidSuit?: Suit | null,
): (discard?: Tile) => Outlook {
  const table = shantenTable();
  const target = new Target(hand, rules, voidSuit);
  const heldShapes = SUITS.map((_, suit) => shapeOf(hand, suit));

  return (discard) => {
    const shapes = heldShapes.slice();
    if (discard !== undefined) {
      const suit = suitIndexOf(discard);
      shapes[suit] = (shapes[suit] ?? 0) - stepOf(discard % RANKS_PER_SUIT);
    }
    const bamboo = table.summarise(shapes[0] ?? 0);
    const dots = table.summarise(shapes[1] ?? 0);
    const characters = table.summarise(shapes[2] ?? 0);
    const missing = target.missing(bamboo, dots, characters);
    if (missing === UNREACHABLE) return { shanten: null, improving: 0 };

    let improving = 0;
    for (let suit = 0, tile = 0; suit < SUITS.length; suit++) {
      for (let rank = 0; rank < RANKS_PER_SUIT; rank++, tile++) {
        if (hand.counts[tile] === COPIES_PER_TILE && tile !== discard) continue;
        const drawn = table.summarise((shapes[suit] ?? 0) + stepOf(rank));
        const missingAfterDraw = target.missing(
          suit === 0 ? drawn : bamboo,
          suit === 1 ? drawn : dots,
          suit === 2 ? drawn : characters,
        );
        if (missingAfterDraw < missing) improving |= 1 << tile;
      }
    }
    return { shanten: missing - 1, improving };
  };
}

const UNREACHABLE = 99;
const ANY_SUIT = 0b111;

/** The winning hands that the rules, the melds and the void suit leave open. */
class Target {
  private readonly table = shantenTable();
  private readonly sets: number;
  private readonly includesSevenPairs: boolean;
  private readonly usesAllSuits: boolean;
  /** Otherwise, a bit for each suit that could be the one to go without. */
  private readonly spareSuits: number;

  constructor({ melds }: Hand, rules: Rules, voidSuit?: Suit | null) {
    this.sets = MAX_SETS - melds.length;
    this.includesSevenPairs = allowsSevenPairs(rules) && melds.length === 0;
    this.usesAllSuits = allowsThreeSuits(rules) && !voidSuit;
    this.spareSuits = voidSuit ? 1 << SUITS.indexOf(voidSuit) : ANY_SUIT;
    for (const meld of melds) this.spareSuits &= ~(1 << suitIndexOf(meld.tile));
  }

  missing(bamboo: Summary, dots: Summary, characters: Summary): number {
    if (this.usesAllSuits) return this.missingFrom(this.table.unite(bamboo, dots), characters);
    return Math.min(
      this.spareSuits & 0b001 ? this.missingFrom(dots, characters) : UNREACHABLE,
      this.spareSuits & 0b010 ? this.missingFrom(bamboo, characters) : UNREACHABLE,
      this.spareSuits & 0b100 ? this.missingFrom(bamboo, dots) : UNREACHABLE,
    );
  }

  private missingFrom(first: Summary, second: Summary): number {
    const { table } = this;
    const both = table.unite(first, second);
    const missing = table.missingForSetsAndPair(both, this.sets);
    return this.includesSevenPairs ? Math.min(missing, table.missingForSevenPairs(both)) : missing;
  }
}
