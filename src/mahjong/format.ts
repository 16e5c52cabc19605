import type { Meld } from "./hand.js";
import { concealedTiles, type Hand, meldTiles } from "./hand.js";
import { nameOf, rankOf, suitIndexOf, TILES, type Tile, WILDCARD } from "./tile.js";

/** One tile in each: `7T`, `7s`, `七条`, `🀖`. */
export const NOTATIONS = ["TDW", "MPSZ", "CHINESE", "UNICODE"] as const;
export type Notation = (typeof NOTATIONS)[number];

const UNICODE_RANK_ONE = [0x1f010, 0x1f019, 0x1f007];

const SPELLINGS: Record<Notation, readonly string[]> = {
  TDW: TILES.map(nameOf),
  MPSZ: TILES.map((tile) => rankOf(tile) + "spm".charAt(suitIndexOf(tile))),
  CHINESE: TILES.map(
    (tile) => "一二三四五六七八九".charAt(rankOf(tile) - 1) + "条筒万".charAt(suitIndexOf(tile)),
  ),
  UNICODE: TILES.map((tile) =>
    String.fromCodePoint((UNICODE_RANK_ONE[suitIndexOf(tile)] ?? 0) + rankOf(tile) - 1),
  ),
};

const WILDCARDS: Record<Notation, string> = { TDW: "J", MPSZ: "J", CHINESE: "红中", UNICODE: "🀄" };

export function formatTile(tile: Tile, notation: Notation = "TDW"): string {
  return tile === WILDCARD ? WILDCARDS[notation] : (SPELLINGS[notation][tile] ?? "");
}

/** Tiles joined in the order given. mpsz names a suit once for a row of its tiles: `123s`. */
export function formatTiles(tiles: readonly Tile[], notation: Notation = "TDW"): string {
  const text = tiles.map((tile) => formatTile(tile, notation)).join("");
  return notation === "MPSZ" ? text.replace(/([spm])(?=\d\1)/g, "") : text;
}

/** The concealed tiles in order, then the melds. It parses back to the same hand. */
export function formatHand(hand: Hand, notation: Notation = "TDW"): string {
  let text = formatTiles(concealedTiles(hand), notation);
  for (const meld of hand.melds) text += formatMeld(meld, notation);
  return hand.partial ? `${text}...` : text;
}

export function formatMeld(meld: Meld, notation: Notation = "TDW"): string {
  const tiles = formatTiles(meldTiles(meld), notation);
  return meld.kind === "CONCEALED_KONG" ? `(${tiles})` : `[${tiles}]`;
}
