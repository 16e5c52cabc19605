/**
 * How many tiles each shape lacks for each goal: the goal's size, less the shape's useful tiles.
 * If a shape is part of a complete one, all its tiles are useful. If not, some tile is spare, so it
 * has as many useful tiles as the best shape one tile smaller.
 *
 * Distances are thus to real complete shapes, which never hold a fifth copy. The usual formula that
 * counts sets and partial sets was turned down: it is wrong on some hands with four alike.
 */
import { DRAWN_SIZE } from "./hand.js";
import {
  copiesIn,
  forEachCompleteShape,
  forEachShape,
  MAX_SETS,
  SHAPE_COUNT,
  type Shape,
  stepOf,
} from "./shape.js";
import { firstTileIn, RANKS_PER_SUIT } from "./tile.js";

/** A goal is 0 to 4 sets, with the pair or without. */
export const GOALS = 2 * (MAX_SETS + 1);

export function goalOf(sets: number, pairs: number): number {
  return 2 * sets + pairs;
}

const SHAPES_OF_UP_TO_14_TILES = 405_350;

/** A profile's code is its ten distances as digits in base 16, the first goal's highest. */
export function forEachProfile(visit: (shape: Shape, code: number) => void): void {
  const { shapes, ranksHeld } = listShapes();
  const codes = new Float64Array(shapes.length);
  const useful = new Uint8Array(SHAPE_COUNT);

  listCompleteShapes().forEach((completeShapes, goal) => {
    const goalSize = 3 * (goal >> 1) + 2 * (goal & 1);
    useful.fill(0);
    for (const shape of completeShapes) markParts(useful, shape, goalSize);
    for (let index = 0; index < shapes.length; index++) {
      const missing = goalSize - countUseful(useful, shapes[index] ?? 0, ranksHeld[index] ?? 0);
      codes[index] = (codes[index] ?? 0) * 16 + missing;
    }
  });
  for (let index = 0; index < shapes.length; index++) visit(shapes[index] ?? 0, codes[index] ?? 0);
}

/** In ascending order, so that a shape comes after all its parts. */
function listShapes(): { shapes: Int32Array; ranksHeld: Uint16Array } {
  const shapes = new Int32Array(SHAPES_OF_UP_TO_14_TILES);
  const ranksHeld = new Uint16Array(SHAPES_OF_UP_TO_14_TILES);
  let next = 0;
  forEachShape(DRAWN_SIZE, (shape, _size, counts) => {
    let ranks = 0;
    for (let rank = 0; rank < RANKS_PER_SUIT; rank++) if (counts[rank]) ranks |= 1 << rank;
    ranksHeld[next] = ranks;
    shapes[next++] = shape;
  });
  return { shapes, ranksHeld };
}

function listCompleteShapes(): Shape[][] {
  const byGoal = Array.from({ length: GOALS }, (): Shape[] => []);
  forEachCompleteShape((shape, sets, pairs) => byGoal[goalOf(sets, pairs)]?.push(shape));
  return byGoal;
}

function markParts(useful: Uint8Array, shape: Shape, size: number): void {
  if (useful[shape] === size) return;
  useful[shape] = size;
  for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
    if (copiesIn(shape, rank) > 0) markParts(useful, shape - stepOf(rank), size - 1);
  }
}

function countUseful(useful: Uint8Array, shape: Shape, ranksHeld: number): number {
  let most = useful[shape] ?? 0;
  if (most > 0) return most;
  for (let rest = ranksHeld; rest !== 0; rest &= rest - 1) {
    most = Math.max(most, useful[shape - stepOf(firstTileIn(rest))] ?? 0);
  }
  useful[shape] = most;
  return most;
}
