import type { Hand } from "./hand.js";
import { COPIES_PER_TILE, RANKS_PER_SUIT } from "./tile.js";

/**
 * The concealed tiles of one suit as a number in base 5: the lowest digit counts the ones, the
 * highest the nines. Sets never cross suits, so every table is indexed by shape.
 */
export type Shape = number;

const BASE = 5;
export const SHAPE_COUNT = BASE ** RANKS_PER_SUIT;
export const MAX_SETS = 4;

const STEPS = Int32Array.from({ length: RANKS_PER_SUIT }, (_, rankIndex) => BASE ** rankIndex);

/** What one more tile of a rank adds to a shape. Ranks count from 0 here. */
export function stepOf(rankIndex: number): number {
  return STEPS[rankIndex] ?? 0;
}

export function copiesIn(shape: Shape, rankIndex: number): number {
  return ((shape / stepOf(rankIndex)) | 0) % BASE;
}

/** Unrolled, because every call to the solver starts here and a loop is much slower. */
export function shapeOf({ counts }: Hand, suitIndex: number): Shape {
  const first = suitIndex * RANKS_PER_SUIT;
  return (
    (counts[first] ?? 0) +
    (counts[first + 1] ?? 0) * 5 +
    (counts[first + 2] ?? 0) * 5 ** 2 +
    (counts[first + 3] ?? 0) * 5 ** 3 +
    (counts[first + 4] ?? 0) * 5 ** 4 +
    (counts[first + 5] ?? 0) * 5 ** 5 +
    (counts[first + 6] ?? 0) * 5 ** 6 +
    (counts[first + 7] ?? 0) * 5 ** 7 +
    (counts[first + 8] ?? 0) * 5 ** 8
  );
}

/** `counts` holds the copies of each rank, and is reused between calls. */
type ShapeVisitor = (shape: Shape, size: number, counts: Uint8Array) => void;

/** Visits every shape of at most `maxSize` tiles, in ascending order. */
export function forEachShape(maxSize: number, visit: ShapeVisitor): void {
  const counts = new Uint8Array(RANKS_PER_SUIT);
  const fill = (rankIndex: number, shape: Shape, size: number): void => {
    for (let copies = 0; copies <= COPIES_PER_TILE && size + copies <= maxSize; copies++) {
      counts[rankIndex] = copies;
      if (rankIndex === 0) visit(shape * BASE + copies, size + copies, counts);
      else fill(rankIndex - 1, shape * BASE + copies, size + copies);
    }
  };
  fill(RANKS_PER_SUIT - 1, 0, 0);
}

/** Visits every choice of up to four sets, with a pair and without: a shape once for each split. */
export function forEachCompleteShape(
  visit: (shape: Shape, sets: number, pairs: number) => void,
): void {
  const ranks = Array.from(STEPS.keys());
  const triplets = ranks.map((rank) => [rank, rank, rank]);
  const runs = ranks.slice(0, -2).map((rank) => [rank, rank + 1, rank + 2]);
  const allSets = [...triplets, ...runs];

  const addSets = (shape: Shape, sets: number, pairs: number, firstChoice: number): void => {
    visit(shape, sets, pairs);
    if (sets === MAX_SETS) return;
    for (let choice = firstChoice; choice < allSets.length; choice++) {
      const larger = withRanks(shape, allSets[choice] ?? []);
      if (larger !== undefined) addSets(larger, sets + 1, pairs, choice);
    }
  };
  addSets(0, 0, 0, 0);
  for (const rank of ranks) addSets(2 * stepOf(rank), 0, 1, 0);
}

/** Undefined if that would take a fifth copy. */
function withRanks(shape: Shape, ranks: readonly number[]): Shape | undefined {
  let larger = shape;
  for (const rank of ranks) {
    if (copiesIn(larger, rank) === COPIES_PER_TILE) return undefined;
    larger += stepOf(rank);
  }
  return larger;
}
