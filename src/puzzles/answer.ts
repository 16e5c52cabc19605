import { formatMove, readMove } from "../game/move-text.js";
import { badField, badInput } from "../mahjong/errors.js";
import { formatTiles } from "../mahjong/format.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { maskOf, nameOf, type Tile, type TileMask, tilesIn } from "../mahjong/tile.js";
import { tableFromJson } from "./moves.js";

/** What a player says: tiles or, to a move puzzle, a move and no tiles. No tiles at all means "not ready". */
export interface Answer {
  readonly tileMask: TileMask;
  readonly move: string | null;
}

export interface Marking {
  readonly correct: boolean;
  /** Waits that the answer left out, or the best discards if it named none of them. */
  readonly missed: Tile[];
  /** Tiles in the answer that are not waits, or not a best discard. */
  readonly wrong: Tile[];
}

/** Each is null unless the puzzle is of that kind. */
interface Accepted {
  readonly bestDiscards?: readonly Tile[] | null;
  readonly bestMoves?: readonly string[] | null;
}

interface Solution extends Accepted {
  readonly hand: string;
  readonly table: string | null;
  readonly waitMask: TileMask;
}

/**
 * The answer as it is stored. One that no player could play is a typo, which must not use up the only
 * rated attempt. Several discards are refused too, since naming them all would always be right.
 */
export function readAnswer({ hand, table, bestDiscards }: Solution, given: Answer): Answer {
  const tiles = tilesIn(given.tileMask);
  if (table) {
    if ((given.move === null) === (tiles.length === 0))
      throw badField("move", "is the answer to a move puzzle. Give one, and no tiles.");
    // A client that knows only tiles can still name a discard.
    const move = readMove(given.move ?? formatTiles(tiles), tableFromJson(table));
    return { tileMask: 0, move: formatMove(move) };
  }
  if (given.move !== null)
    throw badField("move", "is for a move puzzle. Answer this one with tiles.");
  if (!bestDiscards) return given;
  const [tile] = tiles;
  if (tile === undefined || tiles.length > 1)
    throw badInput(`Answer a discard puzzle with one tile to throw, not ${tiles.length}.`);
  if (parseHandInPlay(hand).counts[tile]) return given;
  throw badInput(`${nameOf(tile)} cannot be thrown: the hand conceals none.`);
}

export function markAnswer(
  { waitMask, bestDiscards, bestMoves }: Solution,
  { tileMask, move }: Answer,
): Marking {
  if (bestMoves) return { correct: bestMoves.includes(move ?? ""), missed: [], wrong: [] };
  // Any one of the best discards is the whole answer.
  const isBest = (tile: Tile): boolean => tileMask === maskOf([tile]);
  if (bestDiscards?.some(isBest)) return { correct: true, missed: [], wrong: [] };
  const wanted = bestDiscards ? maskOf(bestDiscards) : waitMask;
  return {
    correct: !bestDiscards && tileMask === wanted,
    missed: tilesIn(wanted & ~tileMask),
    wrong: tilesIn(tileMask & ~wanted),
  };
}

/** The waits, or the first of the best discards or moves. */
export function rightAnswerTo({ waitMask, bestDiscards, bestMoves }: Solution): Answer {
  if (bestMoves) return { tileMask: 0, move: bestMoves[0] ?? null };
  return { tileMask: bestDiscards ? maskOf(bestDiscards.slice(0, 1)) : waitMask, move: null };
}

/** Whether two puzzles accept the same discards or moves, in any order. */
export function hasSameAnswer(a: Accepted, b: Accepted): boolean {
  return (
    maskOf(a.bestDiscards ?? []) === maskOf(b.bestDiscards ?? []) &&
    `${a.bestMoves?.toSorted()}` === `${b.bestMoves?.toSorted()}`
  );
}
