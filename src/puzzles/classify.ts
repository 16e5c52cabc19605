import { afterDiscard, type Discard, rankDiscards } from "../mahjong/analysis.js";
import { concealedInSuit } from "../mahjong/hand.js";
import type { Position } from "../mahjong/position.js";
import { suitIndexOf, type Tile, type TileMask } from "../mahjong/tile.js";
import { waitsOf } from "../mahjong/waits.js";
import { fastestOf } from "./discards.js";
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

/** The waits and themes are those of the hand that the first of the best discards leaves. */
export function classifyDiscard(
  position: Position,
  best: readonly Tile[],
  ranked: readonly Discard[] = rankDiscards(position),
): Classification {
  const first = best[0] as Tile;
  const left = classify(afterDiscard(position, first));
  const isSlower = !fastestOf(ranked).some((tile) => best.includes(tile));

  // A rival is a wrong discard that looks right: as near to a win, with two thirds of the draws.
  const chosen = ranked.find(({ tile }) => tile === first) as Discard;
  const rivals = ranked.filter(
    ({ tile, shanten, remaining }) =>
      !best.includes(tile) && shanten === chosen.shanten && 3 * remaining >= 2 * chosen.remaining,
  );
  // 0 for up to 5 tiles in the discard's suit, 1 for up to 8, 2 for up to 11, 3 for more.
  const forLength = Math.max(
    0,
    Math.ceil((concealedInSuit(position.hand, suitIndexOf(first)) - 5) / 3),
  );
  const points =
    Math.min(3, rivals.length) + forLength + Number(left.waitCount === 0) + (isSlower ? 3 : 0);
  return {
    ...left,
    difficulty: levelOf(points),
    themes: isSlower ? [...left.themes, "VALUE_OVER_SPEED"] : left.themes,
  };
}

export function levelOf(points: number): number {
  return Math.min(MAX_DIFFICULTY, MIN_DIFFICULTY + Math.floor(points / 2));
}

/** A heuristic: points for what makes a hand hard to read, and a level for every two points. */
function difficultyOf(hand: Features): number {
  const forWaits = hand.wildcardCount > 0 ? pointsForWildcards(hand) : pointsForWaits(hand);
  // 0 for up to 4 tiles, 1 for up to 7, 2 for up to 10, 3 for more.
  const forLength = Math.max(0, Math.ceil((hand.busiestSuitSize - 4) / 3));
  const forSplits = Math.min(2, hand.splitCount - hand.waitCount);
  const forTraps = Number(hand.hasFifthCopyTrap) + Number(hand.hidesSevenPairsWait);

  return levelOf(forWaits + forLength + forSplits + forTraps);
}

/** No wait at all is harder than one, since every tile must be ruled out. */
function pointsForWaits({ waitCount }: Features): number {
  return Math.abs(waitCount - 1);
}

/** "Any tile" is as easy as one wait, so count the waits or the non-waits, whichever are fewer. */
function pointsForWildcards({ waitCount, candidateCount, wildcardCount }: Features): number {
  const toFind = Math.min(waitCount, candidateCount - waitCount);
  return wildcardCount + (waitCount === 0 ? 1 : Math.floor(toFind / 2));
}
