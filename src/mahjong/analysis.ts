/** What to draw, what to discard and which suit to give up, by speed alone. */

import type { Hand } from "./hand.js";
import { concealedInSuit, hasDrawn, withoutTile } from "./hand.js";
import { countRemaining, type Position, withHand, withUnseen } from "./position.js";
import { type Outlook, outlooksOf, shantenOf } from "./shanten.js";
import { SUITS, type Suit, suitOf, TILES, type Tile, type TileMask } from "./tile.js";

/** At shanten 0, the improving tiles are the waits that the discard leaves. */
export interface Discard extends Outlook {
  readonly tile: Tile;
  /** The unseen copies of the improving tiles. */
  readonly remaining: number;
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
export function improvingTilesOf(position: Position): TileMask {
  return hasDrawn(position.hand) ? 0 : outlooksOf(position)().improving;
}

/** Lowest shanten first, then most remaining, then tile order. None for a hand of 13. */
export function rankDiscards(position: Position): Discard[] {
  if (!hasDrawn(position.hand)) return [];
  const counted = withUnseen(position);
  const outlookAfter = outlooksOf(position);
  const discards: Discard[] = [];
  for (const tile of legalDiscards(position.hand, position.voidSuit)) {
    const { shanten, improving } = outlookAfter(tile);
    insertRanked(
      { tile, shanten, improving, remaining: countRemaining(improving, counted) },
      discards,
    );
  }
  return discards;
}

/** The discarded tile stays seen. */
export function afterDiscard(position: Position, tile: Tile): Position {
  return withHand(withUnseen(position), withoutTile(position.hand, tile));
}

/** Keeps the list ranked as it grows, which for so few items is much faster than `sort`. */
function insertRanked(discard: Discard, ranked: Discard[]): void {
  let place = ranked.length;
  for (; place > 0; place--) {
    const before = ranked[place - 1];
    if (!before || bestFirst(before, discard) <= 0) break;
    ranked[place] = before;
  }
  ranked[place] = discard;
}

/** The suits without a meld, best first for the 定缺 choice. */
export function rankVoidSuits(position: Position): VoidSuitOption[] {
  const options = SUITS.flatMap((suit, suitIndex) => {
    const declared = { ...position, voidSuit: suit };
    const shanten = shantenOf(declared);
    if (shanten === null) return [];
    const improving = rankDiscards(declared)[0]?.improving ?? improvingTilesOf(declared);
    const remaining = countRemaining(improving, position);
    return { suit, tilesHeld: concealedInSuit(position.hand, suitIndex), shanten, remaining };
  });
  return options.sort((a, b) => bestFirst(a, b) || a.tilesHeld - b.tilesHeld);
}

/** Each kind of tile that the hand may throw. The void suit must go first. */
export function legalDiscards({ counts }: Hand, voidSuit: Suit | undefined): Tile[] {
  const held = TILES.filter((tile) => counts[tile]);
  const voidTiles = held.filter((tile) => suitOf(tile) === voidSuit);
  return voidTiles.length > 0 ? voidTiles : held;
}

type Speed = Pick<Discard, "shanten" | "remaining">;

// A null shanten comes from the melds, so it is null for every discard or for none.
function bestFirst(a: Speed, b: Speed): number {
  return (a.shanten ?? 0) - (b.shanten ?? 0) || b.remaining - a.remaining;
}
