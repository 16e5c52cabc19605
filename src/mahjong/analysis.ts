/**
 * Advice on what to draw, what to discard and which suit to give up. `unseen` is always that of
 * the hand as given, so a discarded tile counts as seen.
 */
import { concealedInSuit, DRAWN_SIZE, type Hand, handSize } from "./hand.js";
import type { Rules } from "./rules.js";
import { type Outlook, outlooksOf, shanten as shantenOf } from "./shanten.js";
import { RANKS_PER_SUIT, SUITS, type Suit, TILE_KINDS, type Tile, type TileMask } from "./tile.js";
import { countRemaining, type Unseen } from "./unseen.js";

export interface RankedOutlook extends Outlook {
  /** The unseen copies of the improving tiles. */
  readonly remaining: number;
}

/** At shanten 0, the improving tiles are the waits that the discard leaves. */
export interface Discard extends RankedOutlook {
  readonly tile: Tile;
}

export interface VoidSuitOption {
  readonly suit: Suit;
  readonly tilesHeld: number;
  /** With this suit void. */
  readonly shanten: number;
  /** The unseen copies of the improving tiles; for a hand of 14, after its best discard. */
  readonly remaining: number;
}

/** The draws that lower the shanten. None for a hand of 14. */
export function improvingMask(hand: Hand, rules: Rules, voidSuit?: Suit | null): TileMask {
  return handSize(hand) === DRAWN_SIZE ? 0 : outlooksOf(hand, rules, voidSuit)().improving;
}

/** Lowest shanten first, then most remaining, then tile order. None for a hand of 13. */
export function rankDiscards(
  hand: Hand,
  rules: Rules,
  voidSuit: Suit | null | undefined,
  unseen: Unseen,
): Discard[] {
  if (handSize(hand) !== DRAWN_SIZE) return [];
  const outlookAfter = outlooksOf(hand, rules, voidSuit);
  const [first, end] = discardableTiles(hand, voidSuit);
  const discards: Discard[] = [];
  for (let tile = first; tile < end; tile++) {
    if (hand.counts[tile] === 0) continue;
    const { shanten, improving } = outlookAfter(tile);
    insert({ tile, shanten, improving, remaining: countRemaining(improving, unseen) }, discards);
  }
  return discards;
}

/** Keeps the list ranked as it grows, which for so few items is much faster than `sort`. */
function insert(discard: Discard, ranked: Discard[]): void {
  let place = ranked.length;
  for (; place > 0; place--) {
    const before = ranked[place - 1];
    if (!before || bestFirst(before, discard) <= 0) break;
    ranked[place] = before;
  }
  ranked[place] = discard;
}

/** The suits without a meld, best first for the 定缺 choice. */
export function adviseVoidSuit(hand: Hand, rules: Rules, unseen: Unseen): VoidSuitOption[] {
  const options = SUITS.flatMap((suit, suitIndex) => {
    const { shanten, remaining } = bestOutlook(hand, rules, suit, unseen);
    const tilesHeld = concealedInSuit(hand, suitIndex);
    return shanten === null ? [] : [{ suit, tilesHeld, shanten, remaining }];
  });
  return options.sort((a, b) => bestFirst(a, b) || a.tilesHeld - b.tilesHeld);
}

type Rating = Pick<RankedOutlook, "shanten" | "remaining">;

function bestOutlook(hand: Hand, rules: Rules, voidSuit: Suit, unseen: Unseen): Rating {
  const { improving } =
    rankDiscards(hand, rules, voidSuit, unseen)[0] ?? outlooksOf(hand, rules, voidSuit)();
  return {
    shanten: shantenOf(hand, rules, voidSuit),
    remaining: countRemaining(improving, unseen),
  };
}

/** A range of tiles. The void suit must go first. */
function discardableTiles(hand: Hand, voidSuit?: Suit | null): [first: Tile, end: Tile] {
  const suitIndex = voidSuit ? SUITS.indexOf(voidSuit) : undefined;
  if (suitIndex === undefined || concealedInSuit(hand, suitIndex) === 0) return [0, TILE_KINDS];
  return [suitIndex * RANKS_PER_SUIT, (suitIndex + 1) * RANKS_PER_SUIT];
}

// A null shanten comes from the melds, so it is null for every discard or for none.
function bestFirst(a: Rating, b: Rating): number {
  return (a.shanten ?? 0) - (b.shanten ?? 0) || b.remaining - a.remaining;
}
