import { badInput, fifthCopy, invalidHand, type MahjongError } from "./errors.js";
import {
  addCopies,
  concealedTiles,
  DRAWN_SIZE,
  type Hand,
  meldSize,
  WAITING_SIZE,
} from "./hand.js";
import { isLongerThan } from "./length.js";
import { Scanner } from "./scanner.js";
import type { Tile } from "./tile.js";

/** In characters (code points). */
const MAX_TEXT_LENGTH = 500;

/** Reads a waiting hand of 13 tiles, in any notation. A meld counts as three. */
export function parseHand(text: string): Hand {
  return parseSized(text, WAITING_SIZE, WAITING_SIZE);
}

/** Reads a hand before or after its draw: 13 or 14 tiles. */
export function parseHandInPlay(text: string): Hand {
  return parseSized(text, WAITING_SIZE, DRAWN_SIZE);
}

/** Reads a hand that is still being put together: up to 14 tiles. Not for the solver. */
export function parseUnfinishedHand(text: string): Hand {
  return parseSized(text, 0, DRAWN_SIZE);
}

/** Reads any number of loose tiles, sorted and with repeats. A meld gives all of its tiles. */
export function parseTiles(text: string): Tile[] {
  return concealedTiles({ counts: scan(text).counts, melds: [] });
}

/** Reads exactly one tile. */
export function parseTile(text: string): Tile {
  const tiles = parseTiles(text);
  if (tiles[0] === undefined || tiles.length > 1) {
    throw invalidHand("TILE_COUNT", `Read ${tiles.length} tiles, but need one, such as 7T.`);
  }
  return tiles[0];
}

function parseSized(text: string, fewest: number, most: number): Hand {
  const { counts, melds, size, fifthCopy: fifth } = scan(text);
  if (size < fewest || size > most) throw wrongSize(size, melds.length, fewest, most);
  if (fifth) throw fifthCopy(text, fifth.index, fifth.tile);
  for (const meld of melds) addCopies(counts, meld.tile, -meldSize(meld));
  if (melds.length > 1) melds.sort((a, b) => a.tile - b.tile);
  return { counts, melds };
}

function scan(text: string): Scanner {
  if (typeof text !== "string") throw badInput('Tiles must be given as text, such as "123T".');
  if (isLongerThan(text, MAX_TEXT_LENGTH)) {
    const message = `The text is over ${MAX_TEXT_LENGTH} characters long. Give only the tiles.`;
    throw invalidHand("TOO_LONG", message);
  }
  return new Scanner(text).scan();
}

export function wrongSize(size: number, melds: number, fewest: number, most: number): MahjongError {
  const read = `${size} ${size === 1 ? "tile" : "tiles"}${melds > 0 ? " (a meld counts as 3)" : ""}`;
  const needed = most === WAITING_SIZE ? most : `${WAITING_SIZE} or ${most}`;
  const remedy = size < fewest ? `Add ${fewest - size}` : `Remove ${size - most}`;
  const hint = size === DRAWN_SIZE ? ", or use analyze to choose a discard" : "";
  return invalidHand("TILE_COUNT", `Read ${read}, but a hand has ${needed}. ${remedy}${hint}.`);
}
