import type { Position } from "../mahjong/position.js";
import type { TileMask } from "../mahjong/tile.js";
import { waitsOf } from "../mahjong/waits.js";
import { type Features, featuresOf } from "./features.js";
import { type Theme, themesOf } from "./themes.js";

const MIN_DIFFICULTY = 1;
const MAX_DIFFICULTY = 5;

export interface Classification {
  readonly waitMask: TileMask;
  readonly waitCount: number;
  /** From 1 to 5. */
  readonly difficulty: number;
  /** In the order of `THEMES`. */
  readonly themes: Theme[];
}

export function classify(position: Position): Classification {
  const waits = waitsOf(position);
  const features = featuresOf(position, waits);
  return {
    waitMask: waits,
    waitCount: features.waitCount,
    difficulty: difficultyOf(features),
    themes: themesOf(features),
  };
}

/** A heuristic: points for what makes a hand hard to read, and a level for every two points. */
function difficultyOf(hand: Features): number {
  const forWaits = hand.wildcardCount > 0 ? pointsForWildcards(hand) : pointsForWaits(hand);
  // 0 for up to 4 tiles, 1 for up to 7, 2 for up to 10, 3 for more.
  const forLength = Math.max(0, Math.ceil((hand.busiestSuitSize - 4) / 3));
  const forSplits = Math.min(2, hand.splitCount - hand.waitCount);
  const forTraps = Number(hand.hasFifthCopyTrap) + Number(hand.hidesSevenPairsWait);

  const points = forWaits + forLength + forSplits + forTraps;
  return Math.min(MAX_DIFFICULTY, MIN_DIFFICULTY + Math.floor(points / 2));
}

/** No wait at all is harder than one, since every tile must be ruled out. */
function pointsForWaits({ waitCount }: Features): number {
  return Math.abs(waitCount - 1);
}

/** "Any tile" is as easy to see as one wait, so the waits count or the exceptions, if fewer. */
function pointsForWildcards({ waitCount, candidateCount, wildcardCount }: Features): number {
  const toFind = Math.min(waitCount, candidateCount - waitCount);
  return wildcardCount + (waitCount === 0 ? 1 : Math.floor(toFind / 2));
}
