/**
 * What a player knows of the table. Swapping suits or mirroring ranks changes nothing in the game,
 * so the search sees each table in one standard form, with characters void. Its budget and its ties
 * then fall alike for all twelve ways to write the table.
 */
import type { FanTable } from "../fan-table.js";
import type { Position, Unseen } from "../position.js";
import {
  RANKS_PER_SUIT,
  rankOf,
  SUITS,
  type Suit,
  suitIndexOf,
  TILES,
  type Tile,
} from "../tile.js";

export interface Table extends Position {
  readonly voidSuit: Suit;
  /** The tile that another player has just thrown. It is not among the unseen. */
  readonly offered?: Tile | undefined;
  readonly unseen: Unseen;
  readonly wall: number;
  /** The void suit of each opponent still in, or null if it is not known. */
  readonly opponents: readonly (Suit | null)[];
  readonly fans: FanTable;
}

/** In the standard form, the tiles below this one are the two suits that the player keeps. */
export const FIRST_VOID_TILE = 2 * RANKS_PER_SUIT;

export interface StandardTable {
  readonly table: Table;
  /** A tile's place in the standard form. Tiles that mirror each other on this table share one. */
  toStandard(tile: Tile): Tile;
  fromStandard(tile: Tile): Tile;
}

/** How many of three opponents like these would be void in a suit: 0 to 3. */
export function voidsIn(suitIndex: number, opponents: Table["opponents"]): number {
  let thirds = 0;
  for (const suit of opponents) thirds += suit === null ? 1 : suit === SUITS[suitIndex] ? 3 : 0;
  return thirds / opponents.length;
}

export function standardise(table: Table): StandardTable {
  const traits = TILES.map((tile) => traitsOf(tile, table));
  const compare = (first: readonly Tile[], second: readonly Tile[]): number => {
    for (const place of TILES) {
      const difference = (traits[first[place] ?? 0] ?? 0) - (traits[second[place] ?? 0] ?? 0);
      if (difference !== 0) return difference;
    }
    return 0;
  };
  const orders = (ORDERS[SUITS.indexOf(table.voidSuit)] ?? []).toSorted(compare);
  const [order = TILES] = orders;
  const equals = orders.filter((other) => compare(order, other) === 0);
  return {
    table: rearrange(table, order),
    toStandard: (tile) => Math.min(...equals.map((equal) => equal.indexOf(tile))),
    fromStandard: (tile) => order[tile] ?? tile,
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

/** All that the table says about a tile, as the digits of one number. */
function traitsOf(tile: Tile, { hand, offered, unseen, opponents }: Table): number {
  const meld = hand.melds.find((candidate) => candidate.tile === tile);
  let traits = hand.counts[tile] ?? 0;
  traits = traits * 10 + (meld ? MELD_CODES[meld.kind] : 0);
  traits = traits * 10 + (unseen[tile] ?? 0);
  traits = traits * 10 + (tile === offered ? 1 : 0);
  return traits * 10 + voidsIn(suitIndexOf(tile), opponents);
}

function rearrange(table: Table, order: readonly Tile[]): Table {
  const { hand, offered, unseen, opponents } = table;
  const suitFor = (suit: Suit): Suit =>
    SUITS[suitIndexOf(order.indexOf(SUITS.indexOf(suit) * RANKS_PER_SUIT))] ?? suit;
  return {
    ...table,
    hand: {
      counts: order.map((tile) => hand.counts[tile] ?? 0),
      melds: hand.melds
        .map(({ kind, tile }) => ({ kind, tile: order.indexOf(tile) }))
        .sort((a, b) => a.tile - b.tile),
    },
    voidSuit: suitFor(table.voidSuit),
    offered: offered === undefined ? undefined : order.indexOf(offered),
    unseen: order.map((tile) => unseen[tile] ?? 0),
    opponents: opponents.map((suit) => suit && suitFor(suit)),
  };
}
