/** The three suits, in the order they are printed: 条, 筒, 万. */
export const SUITS = ["BAMBOO", "DOTS", "CHARACTERS"] as const;
export type Suit = (typeof SUITS)[number];

/** A kind of tile: 0 to 8 are 1T to 9T, 9 to 17 are 1D to 9D, 18 to 26 are 1W to 9W. */
export type Tile = number;

/** A tile as people write it: its rank, then T for bamboo, D for dots or W for characters. */
export type TileName = `${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}${"T" | "D" | "W"}`;

/** A set of tiles: bit `n` stands for tile `n`. */
export type TileMask = number;

export const RANKS_PER_SUIT = 9;
export const TILE_KINDS = 27;
export const COPIES_PER_TILE = 4;

export const TILES: readonly Tile[] = Array.from({ length: TILE_KINDS }, (_, tile) => tile);

/** 红中, which stands for any tile. It has no suit or rank, and no place in counts or masks. */
export const WILDCARD: Tile = TILE_KINDS;

const NAMES = [...TILES.map((tile) => `${rankOf(tile)}${"TDW"[suitIndexOf(tile)]}`), "J"];

export function tileOf(suit: Suit, rank: number): Tile {
  return SUITS.indexOf(suit) * RANKS_PER_SUIT + rank - 1;
}

/** From 1 to 9. */
export function rankOf(tile: Tile): number {
  return (tile % RANKS_PER_SUIT) + 1;
}

/** The place of the tile's suit in `SUITS`. */
export function suitIndexOf(tile: Tile): number {
  return Math.floor(tile / RANKS_PER_SUIT);
}

export function suitOf(tile: Tile): Suit {
  return SUITS[suitIndexOf(tile)] as Suit;
}

export function nameOf(tile: Tile): TileName {
  return NAMES[tile] as TileName;
}

export function maskOf(tiles: readonly Tile[]): TileMask {
  return tiles.reduce((mask, tile) => mask | (1 << tile), 0);
}

export function hasTile(mask: TileMask, tile: Tile): boolean {
  return (mask & (1 << tile)) !== 0;
}

/** The first tile of a set that is not empty. `mask & (mask - 1)` is the set without it. */
export function firstTileIn(mask: TileMask): Tile {
  return 31 - Math.clz32(mask & -mask);
}

/** The tiles of a set, in T, D, W order. */
export function tilesIn(mask: TileMask): Tile[] {
  return mapTiles(mask, (tile) => tile);
}

export function namesIn(mask: TileMask): TileName[] {
  return mapTiles(mask, nameOf);
}

/** Sized in advance, since the first `push` would make room for seventeen. */
export function mapTiles<Item>(mask: TileMask, itemOf: (tile: Tile) => Item): Item[] {
  const items = new Array<Item>(countTilesIn(mask));
  for (let at = 0, rest = mask; rest !== 0; rest &= rest - 1)
    items[at++] = itemOf(firstTileIn(rest));
  return items;
}

export function countTilesIn(mask: TileMask): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}
