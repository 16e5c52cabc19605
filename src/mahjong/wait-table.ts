/**
 * For every shape of one suit: the ranks that complete it, and how many ways it splits as it is.
 * A shape is complete when it is all sets, or sets and one pair; its size tells which.
 *
 * The table is built backwards, by listing the complete shapes and taking one tile out of each.
 * Testing all two million shapes was turned down: only one in ninety is complete.
 */
import { copiesIn, forEachCompleteShape, SHAPE_COUNT, type Shape, stepOf } from "./shape.js";
import { COPIES_PER_TILE, RANKS_PER_SUIT } from "./tile.js";

// The low nine bits of an entry are ranks; the bits above them count splits.
const ONE_SPLIT = 1 << RANKS_PER_SUIT;
const entries = new Uint16Array(SHAPE_COUNT);

forEachCompleteShape((shape) => {
  entries[shape] = (entries[shape] ?? 0) + ONE_SPLIT;
  for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
    if (copiesIn(shape, rank) === 0) continue;
    const waiting = shape - stepOf(rank);
    entries[waiting] = (entries[waiting] ?? 0) | (1 << rank);
  }
});

/** Zero unless the shape is complete. The empty shape has one split. */
export function countSplits(shape: Shape): number {
  return (entries[shape] ?? 0) >> RANKS_PER_SUIT;
}

/** The ranks that complete the shape, as nine bits. */
export function completingRanks(shape: Shape): number {
  return (entries[shape] ?? 0) & (ONE_SPLIT - 1);
}

/**
 * The ranks, held four times, whose fifth copy would complete the shape. Five copies do not fit
 * the table, but runs can take only four, so some of them form a triplet or the pair. Take that
 * group out and look up the rest.
 */
export function fifthCopyRanks(shape: Shape, size: number): number {
  if (size % 3 === 0) return 0;
  let ranks = 0;
  for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
    if (copiesIn(shape, rank) < COPIES_PER_TILE) continue;
    const withoutPair = shape - stepOf(rank);
    const withoutTriplet = withoutPair - stepOf(rank);
    if (countSplits(withoutPair) + countSplits(withoutTriplet) > 0) ranks |= 1 << rank;
  }
  return ranks;
}
