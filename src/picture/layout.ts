/** How a hand lies on the table, for pictures and the page alike. */
import { MahjongError } from "../mahjong/errors.js";
import {
  concealedTiles,
  type Hand,
  hasDrawn,
  type Meld,
  meldTiles,
  withoutTile,
} from "../mahjong/hand.js";
import { parseTile } from "../mahjong/parse.js";
import type { Tile } from "../mahjong/tile.js";
import type { Face } from "./artwork.js";

/** A concealed kong is laid with its two ends face down. */
export function facesOf(meld: Meld): Face[] {
  return meld.kind === "CONCEALED_KONG" ? ["back", meld.tile, meld.tile, "back"] : meldTiles(meld);
}

/** The concealed tiles in order, without the drawn one, which lies apart. */
export function standingTiles(hand: Hand, drawn: Tile | undefined): Tile[] {
  return concealedTiles(drawn === undefined ? hand : withoutTile(hand, drawn));
}

/** The tile that a hand's text marks as drawn, as in `+5D` or `摸5筒`. `Hand` does not keep it. */
export function drawnTileIn(text: string, hand: Hand): Tile | undefined {
  // A tile is written in up to three characters: J, 5D, r5m.
  const [, following = ""] = /[+＋摸]\s*(.{1,3})/u.exec(text) ?? [];
  let written = "";
  for (const character of hasDrawn(hand) ? following : "") {
    written += character;
    try {
      const tile = parseTile(written);
      return concealedTiles(hand).includes(tile) ? tile : undefined;
    } catch (error) {
      if (!(error instanceof MahjongError)) throw error;
    }
  }
  return undefined;
}
