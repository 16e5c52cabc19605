// Packs puzzle fields into numbers for the database. Released archives hold these values, so none may
// change: the codes are written out here, not taken from the order or the length of any list.
// Something new takes values that are marked unused, and is 0 for every puzzle of today.

import type { Hand, MeldKind } from "../mahjong/hand.js";
import type { Rules } from "../mahjong/rules.js";
import type { Suit, Tile } from "../mahjong/tile.js";
import type { PuzzleKind } from "./kinds.js";
import { THEMES, type Theme } from "./themes.js";

/** 3 to 7 are unused. */
const RULES_CODES: Readonly<Record<Rules, number>> = { BASIC: 0, TWO_SUITS: 1, CHENGDU: 2 };
/** None is unused. */
const MELD_CODES: Readonly<Record<MeldKind, number>> = {
  TRIPLET: 0,
  EXPOSED_KONG: 1,
  CONCEALED_KONG: 2,
};
/** 0 is none. */
const VOID_SUIT_CODES: Readonly<Record<Suit, bigint>> = { BAMBOO: 1n, DOTS: 2n, CHARACTERS: 3n };
/** 17 and 18 are unused. A higher bit would not fit in a shelf's id. */
const THEME_BITS: Readonly<Record<Theme, number>> = {
  FLUSH: 0,
  SEVEN_PAIRS: 1,
  ALL_TRIPLETS: 2,
  MANY_SIDED: 3,
  FOUR_ALIKE: 4,
  FIFTH_COPY_TRAP: 5,
  MELDED: 6,
  NOT_READY: 7,
  NINE_GATES: 8,
  WILDCARDS: 9,
  PARTIAL: 10,
  VALUE_OVER_SPEED: 11,
  CLAIM: 12,
  KONG_CHOICE: 13,
  WIN_OR_PASS: 14,
  DEFENCE: 15,
  VOID_CHOICE: 16,
};

/**
 * The key that identifies duplicates. The hand's text would do, but its index is three times the
 * size, and an import writes all over that index. From the most significant digit down:
 *
 * - the concealed tiles, in binary: for the wildcards and then each of the 27 tiles, a 1 per copy and then a 0
 * - each meld in tile order, in base 81: three times its tile, plus its kind
 * - the number of melds, in base 5
 * - the rules, in base 8
 *
 * That is under 2^61, and bits 61 and 62 hold the void suit. The number of tiles shows whether it is a
 * partial hand or a discard puzzle. The negative keys are those of tables.
 */
export function keyOf(
  { counts, melds, wildcards = 0 }: Hand,
  rules: Rules,
  voidSuit?: Suit | null,
): bigint {
  let concealed = (2 ** wildcards - 1) * 2;
  for (let tile = 0; tile < 27; tile++)
    concealed = ((concealed + 1) * (1 << (counts[tile] ?? 0)) - 1) * 2;
  const tiles = melds.reduce(
    (key, { tile, kind }) => key * 81n + BigInt(tile * 3 + MELD_CODES[kind]),
    BigInt(concealed),
  );
  const key = (tiles * 5n + BigInt(melds.length)) * 8n + BigInt(RULES_CODES[rules]);
  return voidSuit ? key | (VOID_SUIT_CODES[voidSuit] << 61n) : key;
}

/**
 * A table does not fit in 64 bits, so its key is the FNV-1a hash of its JSON, with the sign set.
 * Whoever finds a puzzle by this key must also compare the tables: see `keyClashOf`.
 */
export function keyOfTable(json: string): bigint {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < json.length; at++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(json.charCodeAt(at))) * 0x100000001b3n);
  return BigInt.asIntN(64, hash | (1n << 63n));
}

/** The ids of move puzzles' shelves run down from here. Discard puzzles have the other negative ones. */
export const FIRST_MOVE_SHELF = -(2 ** 30);

/**
 * Derived rather than looked up, so that every process arrives at the same id. Only what follows
 * from the hand and its answer belongs here, since cursors and the tag index repeat it: a rating does
 * not. Each kind has a range of ids, and so is one run of any index of shelves.
 * Difficulties 0, 6 and 7 and wait counts 28 to 31 are unused.
 */
export function shelfIdOf(shelf: {
  kind?: PuzzleKind;
  rules: Rules;
  waitCount: number;
  difficulty: number;
  themeMask: number;
}): number {
  const { rules, waitCount, difficulty, themeMask } = shelf;
  const id = (themeMask << 11) | (RULES_CODES[rules] << 8) | (waitCount << 3) | difficulty;
  if (shelf.kind === "MOVE") return FIRST_MOVE_SHELF - id;
  return shelf.kind === "DISCARD" ? -id : id;
}

/** Bit 0 is 1T, 9 is 1D and 18 is 1W, as in the solver's own masks. 27 to 30 are unused. */
export function waitMaskOf(tiles: readonly Tile[]): number {
  return tiles.reduce((mask, tile) => mask | (1 << tile), 0);
}

export function themeMaskOf(themes: readonly Theme[]): number {
  return themes.reduce((mask, theme) => mask | (1 << THEME_BITS[theme]), 0);
}

export function themesIn(mask: number): Theme[] {
  return THEMES.filter((theme) => mask & (1 << THEME_BITS[theme]));
}
