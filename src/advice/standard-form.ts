/**
 * Swapping suits or mirroring ranks changes nothing in the game, so the search sees each hand in one
 * standard form, with characters void. Its budget and its ties then fall alike for all twelve ways to
 * write it. Opponents' melds and discards can tell mirrored tiles apart, so danger is no part of this.
 */
import type { FanTable } from "../mahjong/fan-table.js";
import type { Hand } from "../mahjong/hand.js";
import type { Unseen } from "../mahjong/position.js";
import {
  RANKS_PER_SUIT,
  rankOf,
  SUITS,
  type Suit,
  suitIndexOf,
  TILES,
  type Tile,
} from "../mahjong/tile.js";

/** As much of a table as the search looks at. */
export interface SearchInput {
  readonly hand: Hand;
  readonly voidSuit: Suit;
  readonly unseen: Unseen;
  readonly wall: number;
  /** The void suit of each opponent still in, if it is known. */
  readonly opponents: readonly (Suit | undefined)[];
  readonly fans: FanTable;
}

/** In the standard form, the tiles below this one are the two suits that the player keeps. */
export const FIRST_VOID_TILE = 2 * RANKS_PER_SUIT;

interface StandardForm {
  readonly input: SearchInput;
  /** Some tiles in the standard form. Choices that mirror each other come out the same. */
  toStandard(tiles: readonly Tile[]): Tile[];
}

/** How many of three opponents like these would be void in a suit: 0 to 3. */
export function voidsIn(suitIndex: number, opponents: SearchInput["opponents"]): number {
  let thirds = 0;
  for (const suit of opponents)
    thirds += suit === undefined ? 1 : suit === SUITS[suitIndex] ? 3 : 0;
  return thirds / opponents.length;
}

export function standardise(input: SearchInput): StandardForm {
  const traits = TILES.map((tile) => traitsOf(tile, input));
  const compare = (first: readonly Tile[], second: readonly Tile[]): number => {
    for (const place of TILES) {
      const difference = (traits[first[place] ?? 0] ?? 0) - (traits[second[place] ?? 0] ?? 0);
      if (difference !== 0) return difference;
    }
    return 0;
  };
  const orders = (ORDERS[SUITS.indexOf(input.voidSuit)] ?? []).toSorted(compare);
  const [order = TILES] = orders;
  const equals = orders.filter((other) => compare(order, other) === 0);
  return {
    input: rearrange(input, order),
    toStandard: (tiles) =>
      equals.map((equal) => tiles.map((tile) => equal.indexOf(tile)).sort()).sort()[0] ?? [],
  };
}

/** For each void suit, the four ways to list the tiles with that suit last. */
const ORDERS = SUITS.map((_, last) =>
  [1, 2].flatMap((step) => {
    const suits = [(last + step) % 3, (last + 2 * step) % 3, last];
    const first = (tile: Tile): Tile => (suits[suitIndexOf(tile)] ?? 0) * RANKS_PER_SUIT;
    return [
      TILES.map((tile) => first(tile) + rankOf(tile) - 1),
      TILES.map((tile) => first(tile) + RANKS_PER_SUIT - rankOf(tile)),
    ];
  }),
);

const MELD_CODES = { TRIPLET: 1, EXPOSED_KONG: 2, CONCEALED_KONG: 3 };

/** All that the input says about a tile, as the digits of one number. */
function traitsOf(tile: Tile, { hand, unseen, opponents }: SearchInput): number {
  const meld = hand.melds.find((candidate) => candidate.tile === tile);
  let traits = hand.counts[tile] ?? 0;
  traits = traits * 10 + (meld ? MELD_CODES[meld.kind] : 0);
  traits = traits * 10 + (unseen[tile] ?? 0);
  return traits * 10 + voidsIn(suitIndexOf(tile), opponents);
}

function rearrange(input: SearchInput, order: readonly Tile[]): SearchInput {
  const { hand, unseen, opponents } = input;
  const suitFor = (suit: Suit): Suit =>
    SUITS[suitIndexOf(order.indexOf(SUITS.indexOf(suit) * RANKS_PER_SUIT))] ?? suit;
  return {
    ...input,
    hand: {
      counts: order.map((tile) => hand.counts[tile] ?? 0),
      melds: hand.melds
        .map(({ kind, tile }) => ({ kind, tile: order.indexOf(tile) }))
        .sort((a, b) => a.tile - b.tile),
    },
    voidSuit: suitFor(input.voidSuit),
    unseen: order.map((tile) => unseen[tile] ?? 0),
    opponents: opponents.map((suit) => suit && suitFor(suit)),
  };
}
