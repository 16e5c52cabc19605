import { badInput, errorAt, invalidHand, type MahjongError } from "./errors.js";
import { formatHand } from "./format.js";
import type { Meld } from "./hand.js";
import {
  addCopies,
  concealedTiles,
  DRAWN_SIZE,
  type Hand,
  handSize,
  meldSize,
  WAITING_SIZE,
} from "./hand.js";
import { countCanonical, MAX_TEXT_LENGTH, Scanner } from "./scanner.js";
import { KINDS, kindOf, meaningOf, SUIT_BITS, symbolAt } from "./symbols.js";
import { COPIES_PER_TILE, nameOf, SUITS, type Suit, type Tile } from "./tile.js";

const NO_TILES = /^\s*(none|[无無])\s*$/i;

/** Reads a waiting hand in any notation: 13 tiles, or a part that ends in `...`. A meld counts as three. */
export function parseHand(text: string): Hand {
  return parseSized(text, WAITING_SIZE);
}

/** Like `parseHand`, but 1, 4, 7 or 10 tiles are a part of a hand also without the dots. */
export function parseShortHand(text: string): Hand {
  return parseSized(text, WAITING_SIZE, true);
}

/** Reads a hand before or after its draw: 13 or 14 tiles, or a part of either. */
export function parseHandInPlay(text: string): Hand {
  return parseSized(text, DRAWN_SIZE);
}

/** Reads a hand that is still being put together: up to 14 tiles. Not for the solver. */
export function parseUnfinishedHand(text: string): Hand {
  const scanned = scan(text);
  const hand = handFrom(scanned, false);
  if (scanned.size > DRAWN_SIZE) throw wrongSize(hand, DRAWN_SIZE);
  checkCopies(text, scanned);
  return hand;
}

/** Reads any number of loose suit tiles, as in an answer, sorted and with repeats. */
export function parseTiles(text: string): Tile[] {
  const { counts, melds, firstWildcardAt } = scanLoose(text);
  if (melds[0]) {
    const meld = `A ${melds[0].kind === "TRIPLET" ? "triplet" : "kong"} of ${nameOf(melds[0].tile)}`;
    throw badInput(`${meld} is neither a wait nor a discard. Name single tiles, such as 7T.`);
  }
  if (firstWildcardAt !== undefined) throw errorAt(text, firstWildcardAt, "STRAY_WILDCARD");
  return concealedTiles({ counts, melds: [] });
}

/** Like `parseTiles`, but there may be wildcards among them, and a meld gives all of its tiles. */
export function parseSeenTiles(text: string): Tile[] {
  const { counts, wildcards } = scanLoose(text);
  return concealedTiles({ counts, melds: [], wildcards });
}

/** Reads any number of melds and other tiles, each in the order written. */
export function parseInOrder(text: string): { melds: Meld[]; tiles: Tile[] } {
  const tiles: Tile[] = [];
  return { melds: scanLoose(text, tiles).melds, tiles };
}

/** Reads exactly one tile, which may be a wildcard. */
export function parseTile(text: string): Tile {
  const { 0: tile, length: read } = parseSeenTiles(text);
  if (tile !== undefined && read === 1) return tile;
  const message = `Read ${read} tiles, but need one, such as 7T.`;
  throw invalidHand("TILE_COUNT", message, { problem: "NOT_ONE_TILE", read, needed: 1 });
}

/** Reads a suit by its name, letter or Chinese name: `DOTS`, `D`, `p`, `筒`, `缺筒`. */
export function parseSuit(text: string): Suit | undefined {
  const name = text
    .trim()
    .replace(/^定?缺/, "")
    .replace(/(?<=.)[子牌]$/, "");
  const symbol = symbolAt(name, 0);
  if (name.length === 1 && kindOf(symbol) === KINDS.SUIT)
    return SUITS[meaningOf(symbol) & SUIT_BITS];
  return SUITS.find((suit) => suit === name.toUpperCase());
}

function parseSized(text: string, most: number, isShort = false): Hand {
  const length = typeof text === "string" ? text.length : 0;
  const counts = (length === 2 * WAITING_SIZE || length === 2 * most) && countCanonical(text);
  return counts ? { counts, melds: [] } : scanSized(text, most, isShort);
}

function scanSized(text: string, most: number, isShort: boolean): Hand {
  const scanned = scan(text);
  const { size, dotsAt } = scanned;
  const isPart = dotsAt !== undefined || (isShort && size < WAITING_SIZE);
  const hand = handFrom(scanned, isPart);
  const fits = isPart ? fitsPart(size, most) : size === WAITING_SIZE || size === most;
  if (!fits) throw wrongSize(hand, most);
  checkCopies(text, scanned);
  return hand;
}

/** A part leaves out whole sets. */
function fitsPart(size: number, most: number): boolean {
  return size < WAITING_SIZE && (size % 3 === WAITING_SIZE % 3 || size % 3 === most % 3);
}

function handFrom({ counts, melds, wildcards }: Scanner, isPart: boolean): Hand {
  for (const meld of melds) addCopies(counts, meld.tile, -meldSize(meld));
  if (melds.length > 1) melds.sort((a, b) => a.tile - b.tile);
  const hand = wildcards > 0 ? { counts, melds, wildcards } : { counts, melds };
  return isPart ? { ...hand, partial: true } : hand;
}

function checkCopies(text: string, { fifthCopy }: Scanner): void {
  if (fifthCopy) throw errorAt(text, fifthCopy.index, "FIFTH_COPY", nameOf(fifthCopy.tile));
}

function scanLoose(text: string, order?: Tile[]): Scanner {
  const scanned = scan(
    typeof text === "string" && text.length < MAX_TEXT_LENGTH && NO_TILES.test(text) ? "" : text,
    order,
  );
  if (scanned.dotsAt !== undefined) throw errorAt(text, scanned.dotsAt, "STRAY_DOTS");
  return scanned;
}

function scan(text: string, order?: Tile[]): Scanner {
  if (typeof text !== "string") throw badInput('Tiles must be given as text, such as "123T".');
  if (isLongerThan(text, MAX_TEXT_LENGTH)) {
    const message = `The text is over ${MAX_TEXT_LENGTH} characters long. Give only the tiles.`;
    throw invalidHand("TOO_LONG", message, { problem: "TOO_LONG", limit: MAX_TEXT_LENGTH });
  }
  return new Scanner(text, order).scan();
}

/** `most` is 13, or 14 where a hand may have drawn. The message names the likely cause. */
export function wrongSize(hand: Hand, most: number): MahjongError {
  const read = handSize(hand);
  const found = `Read ${read} ${read === 1 ? "tile" : "tiles"}${hand.melds.length > 0 ? " (a meld counts as 3)" : ""}`;
  const mayHaveDrawn = most === DRAWN_SIZE;
  if (hand.partial) {
    const needed = Math.min(10, 3 * Math.round((Math.max(read, 1) - 1) / 3) + 1);
    const sizes = `1, 4, 7 or 10${mayHaveDrawn ? ", or one more after a draw" : ""}`;
    const remedy = read >= WAITING_SIZE ? " A whole hand has no dots." : "";
    const message = `${found}, but a part of a hand has ${sizes}.${remedy}`;
    return invalidHand("TILE_COUNT", message, { problem: "PART_COUNT", read, needed });
  }

  const needed = read < WAITING_SIZE ? WAITING_SIZE : most;
  const change = read < needed ? `Add ${needed - read}` : `Remove ${read - needed}`;
  const drawn = read === DRAWN_SIZE ? ", or use analyze to choose a discard" : "";
  const message = `${found}, but a hand has ${mayHaveDrawn ? "13 or 14" : 13}. ${change}${drawn}.`;
  if (fitsPart(read, most)) {
    const suggestion = formatHand({ ...hand, partial: true });
    const advice = `Write a meld as [555W], or leave the other sets out and write ${suggestion}`;
    return invalidHand("TILE_COUNT", `${message} ${advice}`, {
      problem: "TILE_COUNT",
      read,
      needed,
      suggestion,
    });
  }
  const fours = hand.counts.filter((copies) => copies === COPIES_PER_TILE).length;
  if (read > needed && read - fours <= needed) {
    const advice = "A kong counts as 3 if it is written as [5555W], or concealed as (5555W).";
    return invalidHand("TILE_COUNT", `${message} ${advice}`, {
      problem: "UNWRITTEN_KONG",
      read,
      needed,
    });
  }
  return invalidHand("TILE_COUNT", message, { problem: "TILE_COUNT", read, needed });
}

/** Counts code points. Each is at most two UTF-16 units, so a huge text is judged by length alone. */
export function isLongerThan(text: string, maxLength: number): boolean {
  if (text.length <= maxLength) return false;
  return text.length > 2 * maxLength || Array.from(text).length > maxLength;
}
