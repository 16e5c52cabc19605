/** The advice for a table, as plain data that can pass between threads. */
import type { Move } from "../game/moves.js";
import { type Table, unseenAt } from "../game/table.js";
import type { Pattern } from "../mahjong/patterns.js";
import { type LiveTile, liveTiles, positionOf } from "../mahjong/position.js";
import { outlooksOf } from "../mahjong/shanten.js";
import type { Tile } from "../mahjong/tile.js";
import { type WeighedMove, weighMoves } from "./moves.js";
import { type Breakdown, mapBreakdown, rounded } from "./outcome.js";

export interface AdvisedMove extends Move {
  /** After a `TRIPLET`, the best tile to throw. */
  readonly discard: Tile | undefined;
  /** These two are of the hand that the move leaves. A win has shanten −1. */
  readonly shanten: number;
  readonly improvingTiles: LiveTile[];
  /** 0 to 1: of winning before the round ends. */
  readonly winChance: number;
  /** Points gained, less points paid, from here to the end of the round. */
  readonly expectedPoints: number;
  readonly breakdown: Breakdown;
  /** The patterns that its wins most often have. */
  readonly aims: Pattern[];
}

export interface TableAdvice {
  /** Every legal move, most expected points first. */
  readonly moves: AdvisedMove[];
  /** False if the search was cut short, so that the figures are rougher. */
  readonly complete: boolean;
}

export function adviceFor(table: Table): TableAdvice {
  const { moves, complete } = weighMoves(table);
  return { moves: moves.map((move) => explainMove(move, table)), complete };
}

export function explainMove(
  { move, discard, leaves, points, prospects }: WeighedMove,
  table: Table,
): AdvisedMove {
  const { winChance, aims, breakdown } = prospects();
  const position = leaves && {
    ...positionOf(leaves.hand, "CHENGDU", leaves.voidSuit),
    unseen: unseenAt(table),
  };
  const outlook = position && outlooksOf(position)();
  const parts = mapBreakdown((part) => rounded(breakdown[part]));
  const { wins, kongs, thisDiscard, paidLater } = parts;
  return {
    ...move,
    discard,
    shanten: outlook?.shanten ?? -1,
    improvingTiles:
      position && outlook ? liveTiles(outlook.improving, position, (tile) => tile) : [],
    winChance: rounded(winChance),
    expectedPoints: rounded(points),
    // The last part takes up the rounding, so that the five add up.
    breakdown: {
      ...parts,
      wallEnd: rounded(rounded(points) - wins - kongs - thisDiscard - paidLater),
    },
    aims: [...aims],
  };
}
