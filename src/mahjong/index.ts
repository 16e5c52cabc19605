/** The package's entry point. Every export must stay supported, so add only what users need. */
export { type Advice, type AdviceOptions, advise, type Move } from "./advice/advise.js";
export {
  type ErrorCode,
  type ErrorDetails,
  type InvalidHandReason,
  MahjongError,
} from "./errors.js";
export type { ScoringInput } from "./fan-table.js";
export type { Notation } from "./format.js";
export type { Hand } from "./hand.js";
export {
  type Analysis,
  adviseVoidSuit,
  analyze,
  type Explanation,
  explainWaits,
  findWaits,
  formatHand,
  score,
  shanten,
} from "./library.js";
export { parseHand, parseHandInPlay } from "./parse.js";
export type { Situation } from "./patterns.js";
export type { Rules } from "./rules.js";
export type { Score } from "./score.js";
export type { Suit, TileName } from "./tile.js";
