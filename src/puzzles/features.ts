import { concealedInSuit, countSuits, type Hand } from "../mahjong/hand.js";
import type { Position } from "../mahjong/position.js";
import { shapeOf, stepOf } from "../mahjong/shape.js";
import {
  COPIES_PER_TILE,
  countTilesIn,
  RANKS_PER_SUIT,
  SUITS,
  suitIndexOf,
  type TileMask,
  tilesIn,
} from "../mahjong/tile.js";
import { countSplits } from "../mahjong/wait-table.js";
import { fifthCopyWaits, fourSetsWaits, isNearSevenPairs, waitsOf } from "../mahjong/waits.js";

/**
 * All that themes and difficulty may know about a hand. The generator takes two suits to be
 * interchangeable when `signatureOf` in suit-kinds.ts is equal, so that must determine every field.
 */
export interface Features {
  readonly waitCount: number;
  /** The tiles that the suit rule leaves as possible waits of a hand with wildcards: 18 or 27. */
  readonly candidateCount: number;
  readonly wildcardCount: number;
  readonly isPartial: boolean;
  readonly suitCount: number;
  readonly meldCount: number;
  /** The concealed tiles of the suit that has most. */
  readonly busiestSuitSize: number;
  /**
   * The distinct splits of the completed hand, summed over the waits. With wildcards, one per wait.
   */
  readonly splitCount: number;
  readonly waitsOnSevenPairs: boolean;
  /** One of several waits wins only as seven pairs, so looking for sets does not find it. */
  readonly hidesSevenPairsWait: boolean;
  readonly waitsOnAllTriplets: boolean;
  readonly concealsFourAlike: boolean;
  readonly hasFifthCopyTrap: boolean;
}

export function featuresOf(position: Position, waits = waitsOf(position)): Features {
  const { hand, rules } = position;
  const { wildcards = 0, partial = false } = hand;
  const suitCount = countSuits(hand);
  const forSets =
    wildcards > 0
      ? waitsOf({ ...position, rules: { ...rules, allowsSevenPairs: false } })
      : waits & fourSetsWaits(hand);
  const waitsOnSevenPairs = waits !== 0 && rules.allowsSevenPairs && isNearSevenPairs(hand);
  const concealsFourAlike = hand.counts.includes(COPIES_PER_TILE);
  return {
    waitCount: countTilesIn(waits),
    candidateCount: RANKS_PER_SUIT * (suitCount < 2 ? SUITS.length : rules.maxSuits),
    wildcardCount: wildcards,
    isPartial: partial,
    suitCount,
    meldCount: hand.melds.length,
    busiestSuitSize: Math.max(
      concealedInSuit(hand, 0),
      concealedInSuit(hand, 1),
      concealedInSuit(hand, 2),
    ),
    splitCount:
      wildcards > 0
        ? countTilesIn(waits)
        : countSplitsOver(hand, forSets) + Number(waitsOnSevenPairs),
    waitsOnSevenPairs,
    hidesSevenPairsWait: forSets !== 0 && forSets !== waits,
    // A winning hand with no run has five kinds of tile, and wildcards can only add kinds.
    waitsOnAllTriplets: waits !== 0 && !concealsFourAlike && countKinds(hand) <= 5,
    concealsFourAlike,
    hasFifthCopyTrap: concealsFourAlike && fifthCopyWaits(position) !== 0,
  };
}

function countSplitsOver(hand: Hand, waits: TileMask): number {
  if (waits === 0) return 0;
  const shapes = [shapeOf(hand, 0), shapeOf(hand, 1), shapeOf(hand, 2)];
  let total = 0;
  for (const wait of tilesIn(waits)) {
    const added = (suit: number) =>
      suit === suitIndexOf(wait) ? stepOf(wait % RANKS_PER_SUIT) : 0;
    total += shapes.reduce((product, shape, suit) => product * countSplits(shape + added(suit)), 1);
  }
  return total;
}

/** A meld counts as a kind of its own, even if a concealed tile is the same. */
function countKinds({ counts, melds }: Hand): number {
  return counts.reduce((kinds, copies) => kinds + Math.sign(copies), melds.length);
}
