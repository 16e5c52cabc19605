import type { Hand } from "../mahjong/hand.js";
import type { Rules } from "../mahjong/rules.js";
import type { TileMask } from "../mahjong/tile.js";
import { waitMask } from "../mahjong/waits.js";
import { difficultyOf } from "./difficulty.js";
import { featuresOf } from "./features.js";
import { type Theme, themesOf } from "./themes.js";

export interface Classification {
  readonly waitMask: TileMask;
  readonly waitCount: number;
  /** From 1 to 5. */
  readonly difficulty: number;
  /** In the order of `THEMES`. */
  readonly themes: Theme[];
}

export function classify(hand: Hand, rules: Rules): Classification {
  const waits = waitMask(hand, rules);
  const features = featuresOf(hand, rules, waits);
  return {
    waitMask: waits,
    waitCount: features.waitCount,
    difficulty: difficultyOf(features),
    themes: themesOf(features),
  };
}
