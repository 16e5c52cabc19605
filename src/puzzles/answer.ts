import { badInput, type MahjongError } from "../mahjong/errors.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { maskOf, nameOf, type Tile, type TileMask, tilesIn } from "../mahjong/tile.js";

export interface Marking {
  readonly correct: boolean;
  /** Waits that the answer left out, or the best discards if it named none of them. */
  readonly missed: Tile[];
  /** Tiles in the answer that are not waits, or not a best discard. */
  readonly wrong: Tile[];
}

interface Solution {
  readonly waitMask: TileMask;
  /** Null unless it is a discard puzzle. */
  readonly bestDiscards: readonly Tile[] | null;
}

/**
 * A player throws one tile of the hand. Several are refused, since naming them all would always be right.
 * A tile that is not in the hand is a typo, which must not use up the only rated attempt.
 */
export function refusalOf(
  { hand, bestDiscards }: Solution & { readonly hand: string },
  answer: TileMask,
): MahjongError | undefined {
  if (!bestDiscards) return undefined;
  const tiles = tilesIn(answer);
  const [tile] = tiles;
  if (tile === undefined || tiles.length > 1)
    return badInput(`Answer a discard puzzle with one tile to throw, not ${tiles.length}.`);
  if (parseHandInPlay(hand).counts[tile]) return undefined;
  return badInput(`${nameOf(tile)} cannot be thrown: the hand conceals none.`);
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
