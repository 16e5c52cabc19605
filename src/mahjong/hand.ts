import {
  RANKS_PER_SUIT,
  SUITS,
  type Suit,
  suitIndexOf,
  TILES,
  type Tile,
  WILDCARD,
} from "./tile.js";

export const MELD_KINDS = ["TRIPLET", "EXPOSED_KONG", "CONCEALED_KONG"] as const;
export type MeldKind = (typeof MELD_KINDS)[number];

/** A declared triplet (碰) or kong (杠). The game has no declared runs. */
export interface Meld {
  readonly kind: MeldKind;
  readonly tile: Tile;
}

export interface Hand {
  /** The concealed copies of each of the 27 tiles, from 1T to 9W. */
  readonly counts: readonly number[];
  /** In tile order. */
  readonly melds: readonly Meld[];
  /** The number of concealed wildcards, if any. They are not in `counts`. */
  readonly wildcards?: number;
  /** Present on a part of a hand, whose other sets are complete and not shown. */
  readonly partial?: true;
}

export const WAITING_SIZE = 13;
export const DRAWN_SIZE = 14;

const NO_TILES = TILES.map(() => 0);

/** A count of zero for every tile, to be filled in. */
export function emptyCounts(): number[] {
  return NO_TILES.slice();
}

export function addCopies(counts: number[], tile: Tile, copies: number): void {
  counts[tile] = (counts[tile] ?? 0) + copies;
}

/** Builds a hand without checking that it is legal. Text goes through `parseHand` instead. */
export function handOf(concealed: readonly Tile[], melds: readonly Meld[] = []): Hand {
  const counts = emptyCounts();
  let wildcards = 0;
  for (const tile of concealed) {
    if (tile === WILDCARD) wildcards++;
    else addCopies(counts, tile, 1);
  }
  return {
    counts,
    melds: melds.toSorted((a, b) => a.tile - b.tile),
    ...(wildcards > 0 && { wildcards }),
  };
}

export function meldSize(meld: Meld): number {
  return meld.kind === "TRIPLET" ? 3 : 4;
}

export function meldTiles(meld: Meld): Tile[] {
  return new Array<Tile>(meldSize(meld)).fill(meld.tile);
}

/** Every concealed tile, copy by copy, in order and with the wildcards last. */
export function concealedTiles(hand: Hand): Tile[] {
  const tiles: Tile[] = [];
  hand.counts.forEach((copies, tile) => {
    for (let copy = 0; copy < copies; copy++) tiles.push(tile);
  });
  return hand.wildcards ? tiles.concat(Array(hand.wildcards).fill(WILDCARD)) : tiles;
}

/** The copies of each tile, concealed and melded together. */
export function heldCounts(hand: Hand): number[] {
  const counts = hand.counts.slice();
  for (const meld of hand.melds) addCopies(counts, meld.tile, meldSize(meld));
  return counts;
}

/** A meld stands for three tiles, even a kong. */
export function handSize(hand: Hand): number {
  return hand.counts.reduce(
    (size, copies) => size + copies,
    3 * hand.melds.length + (hand.wildcards ?? 0),
  );
}

/** Whether it must discard or win: 14 tiles, or a part of such a hand. */
export function hasDrawn(hand: Hand): boolean {
  return handSize(hand) % 3 === DRAWN_SIZE % 3;
}

/** How many sets the concealed tiles must make, beside the pair. */
export function countConcealedSets(hand: Hand): number {
  return (hand.partial ? Math.floor(handSize(hand) / 3) : 4) - hand.melds.length;
}

export function concealedInSuit(hand: Hand, suitIndex: number): number {
  const first = suitIndex * RANKS_PER_SUIT;
  let size = 0;
  for (let tile = first; tile < first + RANKS_PER_SUIT; tile++) size += hand.counts[tile] ?? 0;
  return size;
}

function hasMeldInSuit(hand: Hand, suitIndex: number): boolean {
  return hand.melds.some((meld) => suitIndexOf(meld.tile) === suitIndex);
}

export function holdsSuit(hand: Hand, suit: Suit): boolean {
  return holdsSuitAt(hand, SUITS.indexOf(suit));
}

/** How many suits the hand holds, melds included. */
export function countSuits(hand: Hand): number {
  let suits = 0;
  for (let index = 0; index < SUITS.length; index++) if (holdsSuitAt(hand, index)) suits++;
  return suits;
}

function holdsSuitAt(hand: Hand, suitIndex: number): boolean {
  return concealedInSuit(hand, suitIndex) > 0 || hasMeldInSuit(hand, suitIndex);
}

export function withTile(hand: Hand, tile: Tile): Hand {
  return withCopies(hand, tile, 1);
}

export function withoutTile(hand: Hand, tile: Tile): Hand {
  return withCopies(hand, tile, -1);
}

function withCopies(hand: Hand, tile: Tile, copies: number): Hand {
  if (tile === WILDCARD) return { ...hand, wildcards: (hand.wildcards ?? 0) + copies };
  const counts = hand.counts.with(tile, (hand.counts[tile] ?? 0) + copies);
  return { ...hand, counts };
}
