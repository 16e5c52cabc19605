/**
 * What each character means in a hand. One table serves every notation, so they can be mixed.
 * Unicode normalisation would fold ① into 1, and ① means dots in Japanese print.
 */
import { formatTile } from "./format.js";
import { TILES } from "./tile.js";

export const KINDS = {
  /** Part of a word such as 红中, or of nothing. */
  OTHER: 0,
  RANK: 1,
  SUIT: 2,
  WHOLE_TILE: 3,
  OPENING_BRACKET: 4,
  CLOSING_BRACKET: 5,
  SEPARATOR: 6,
  ZERO: 7,
} as const;

/** Marks a round bracket. A square bracket has 0. */
export const ROUND = 1;

/** A suit's meaning is its index, in these bits, and the marks below. */
export const SUIT_BITS = 0b11;
/** The two letters for bamboo, which must not both appear in one text. */
export const LETTER_T = 4;
export const LETTER_S = 8;
/** The letters of riichi tools, after which 0 is a red five. */
export const LETTER_OF_MPSZ = 16;

const FULL_WIDTH_OFFSET = 0xfee0;
const FIRST_SURROGATE = 0xd800;
const END_OF_MAHJONG_BLOCK = 0x1f030;
const MEANING_BITS = 5;
const symbols = new Uint8Array(END_OF_MAHJONG_BLOCK);

function define(kind: number, characters: string, meaning = 0): void {
  for (const character of characters) {
    const code = character.codePointAt(0) ?? 0;
    const symbol = (kind << MEANING_BITS) | meaning;
    symbols[code] = symbol;
    if (/[!-~]/.test(character)) symbols[code + FULL_WIDTH_OFFSET] = symbol;
  }
}

const RANKS = "1一壹幺么 2二贰貳两兩 3三叁參 4四肆 5五伍 6六陆陸 7七柒 8八捌 9九玖".split(" ");
for (const [rank, characters] of RANKS.entries()) define(KINDS.RANK, characters, rank);
for (const tile of TILES) define(KINDS.WHOLE_TILE, formatTile(tile, "UNICODE"), tile);
define(KINDS.ZERO, "0");
define(KINDS.SUIT, "条條索", 0);
define(KINDS.SUIT, "Tt", LETTER_T);
define(KINDS.SUIT, "Ss", LETTER_S | LETTER_OF_MPSZ);
define(KINDS.SUIT, "Dd筒饼餅", 1);
define(KINDS.SUIT, "Pp", 1 | LETTER_OF_MPSZ);
define(KINDS.SUIT, "Ww万萬", 2);
define(KINDS.SUIT, "Mm", 2 | LETTER_OF_MPSZ);
define(KINDS.OPENING_BRACKET, "[【");
define(KINDS.CLOSING_BRACKET, "]】");
define(KINDS.OPENING_BRACKET, "(", ROUND);
define(KINDS.CLOSING_BRACKET, ")", ROUND);
define(KINDS.SEPARATOR, " \t\r\n\u00a0\u3000,、-|/;:。");
// What comes along with a paste: quotation marks, zero-width marks and variation selectors.
define(KINDS.SEPARATOR, "\"'`“”‘’「」『』\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f");

/** The kind and meaning of the character that starts at `index`, packed into one number. */
export function symbolAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  const code = unit < FIRST_SURROGATE ? unit : (text.codePointAt(index) ?? 0);
  return symbols[code] ?? KINDS.OTHER;
}

export function kindOf(symbol: number): number {
  return symbol >> MEANING_BITS;
}

/** A rank less one, a suit, a tile or a bracket's shape, according to the kind. */
export function meaningOf(symbol: number): number {
  return symbol & ((1 << MEANING_BITS) - 1);
}
