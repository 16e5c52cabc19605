import { parseTiles } from "../mahjong/parse.js";
import { maskOf, type Tile, type TileMask, tilesIn } from "../mahjong/tile.js";

export interface Marking {
  readonly correct: boolean;
  /** Waits that the answer left out. */
  readonly missed: Tile[];
  /** Tiles in the answer that are no waits. */
  readonly wrong: Tile[];
}

/** Each item is one or more tiles in any notation. No tiles at all means "not ready". */
export function markAnswer(waitMask: TileMask, tiles: readonly string[]): Marking {
  const answer = tiles.reduce((mask, text) => mask | maskOf(parseTiles(text)), 0);
  return {
    correct: answer === waitMask,
    missed: tilesIn(waitMask & ~answer),
    wrong: tilesIn(answer & ~waitMask),
  };
}
