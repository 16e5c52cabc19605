/**
 * What each character means in a hand. One table serves every notation, so they can be mixed.
 * Unicode normalisation was turned down: it folds ① into 1, and ① means dots in Japanese print.
 */
import { formatTile } from "./format.js";
import { TILES } from "./tile.js";

export const KINDS = {
  UNKNOWN: 0,
  RANK: 1,
  SUIT: 2,
  WHOLE_TILE: 3,
  OPENING_BRACKET: 4,
  CLOSING_BRACKET: 5,
  SEPARATOR: 6,
  /** The second character of 幺鸡, the bird on the one of bamboo. */
  BIRD: 7,
} as const;

/** The value of a round bracket. A square one has 0. */
export const ROUND = 1;

/** Added to a suit's index, since the two letters for bamboo must not meet in one text. */
export const LETTER_T = 4;
export const LETTER_S = 8;

const FULL_WIDTH_OFFSET = 0xfee0;
const FIRST_SURROGATE = 0xd800;
const END_OF_MAHJONG_BLOCK = 0x1f030;
const VALUE_BITS = 5;
const symbols = new Uint8Array(END_OF_MAHJONG_BLOCK);

/** Each item lists the characters that have its index as their value. */
function define(kind: number, spellings: readonly string[]): void {
  spellings.forEach((characters, value) => {
    for (const character of characters) {
      const code = character.codePointAt(0) ?? 0;
      symbols[code] = (kind << VALUE_BITS) | value;
      if (/[!-~]/.test(character)) symbols[code + FULL_WIDTH_OFFSET] = (kind << VALUE_BITS) | value;
    }
  });
}

define(KINDS.RANK, "1一壹幺么 2二贰貳 3三叁參 4四肆 5五伍 6六陆陸 7七柒 8八捌 9九玖".split(" "));
define(KINDS.SUIT, ["条條索", "DdPp筒饼餅", "WwMm万萬"]);
define(KINDS.SUIT, Object.assign([], { [LETTER_T]: "Tt", [LETTER_S]: "Ss" }));
define(
  KINDS.WHOLE_TILE,
  TILES.map((tile) => formatTile(tile, "UNICODE")),
);
define(KINDS.OPENING_BRACKET, ["[【", "("]);
define(KINDS.CLOSING_BRACKET, ["]】", ")"]);
define(KINDS.BIRD, ["鸡雞"]);
define(KINDS.SEPARATOR, [" \t\r\n\u00a0\u3000,、-|"]);
// What comes along with a paste: quotation marks, zero-width marks and variation selectors.
define(KINDS.SEPARATOR, ["\"'`“”‘’「」『』\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"]);

/** The kind and value of the character that starts at `index`, packed into one number. */
export function symbolAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  const code = unit < FIRST_SURROGATE ? unit : (text.codePointAt(index) ?? 0);
  return symbols[code] ?? KINDS.UNKNOWN;
}

export function kindOf(symbol: number): number {
  return symbol >> VALUE_BITS;
}

/** A rank less one, a suit's index, a tile or a bracket's value, according to the kind. */
export function meaningOf(symbol: number): number {
  return symbol & ((1 << VALUE_BITS) - 1);
}
