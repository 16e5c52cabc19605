import { badInput, type MahjongError } from "../mahjong/errors.js";
import { countTilesIn, maskOf, type Tile, type TileMask, tilesIn } from "../mahjong/tile.js";

export interface Marking {
  readonly correct: boolean;
  /** Waits that the answer left out, or the best discards if it named none of them. */
  readonly missed: Tile[];
  /** Tiles in the answer that are no waits, or no best discard. */
  readonly wrong: Tile[];
}

interface Solution {
  readonly waitMask: TileMask;
  /** Null unless it is a discard puzzle. */
  readonly bestDiscards: readonly Tile[] | null;
}

/** A player throws one tile. Several are refused, since naming them all would always hit. */
export function refusalOf({ bestDiscards }: Solution, answer: TileMask): MahjongError | undefined {
  const count = countTilesIn(answer);
  if (!bestDiscards || count === 1) return undefined;
  return badInput(`Answer a discard puzzle with one tile to throw, not ${count}.`);
}

/** No tiles at all means "not ready". */
export function markAnswer({ waitMask, bestDiscards }: Solution, answer: TileMask): Marking {
  // Any one of the best discards is the whole answer.
  const isBest = (tile: Tile): boolean => answer === maskOf([tile]);
  if (bestDiscards?.some(isBest)) return { correct: true, missed: [], wrong: [] };
  const wanted = bestDiscards ? maskOf(bestDiscards) : waitMask;
  return {
    correct: !bestDiscards && answer === wanted,
    missed: tilesIn(wanted & ~answer),
    wrong: tilesIn(answer & ~wanted),
  };
}
