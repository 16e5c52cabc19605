/** The package's entry point. Every export must stay supported, so add only what users need. */
export {
  type Advice,
  type AdviceOptions,
  type AdviceWithDangers,
  advise,
  adviseTable,
  type NamedMove as Move,
} from "./advice/library.js";
export type { Breakdown } from "./advice/outcome.js";
export {
  deal,
  describeRound,
  legalMoves,
  play,
  type RoundDescription,
  readTable,
  type TableText as Table,
  tableOf,
} from "./game/library.js";
export type { SeatInput, TableInput } from "./game/read-table.js";
export { type DealOptions, nextDealer, type Round, turnOf } from "./game/state.js";
export type { Phase } from "./game/table.js";
export {
  type ErrorCode,
  type ErrorDetails,
  type InvalidHandReason,
  MahjongError,
} from "./mahjong/errors.js";
export type { ScoringInput } from "./mahjong/fan-table.js";
export type { Notation } from "./mahjong/format.js";
export type { Hand } from "./mahjong/hand.js";
export {
  type Analysis,
  adviseVoidSuit,
  analyze,
  describeHand,
  type Explanation,
  explainWaits,
  findWaits,
  formatHand,
  formatTile,
  type HandDescription,
  score,
  shanten,
} from "./mahjong/library.js";
export { parseHand, parseHandInPlay } from "./mahjong/parse.js";
export type { Situation } from "./mahjong/patterns.js";
export type { Rules } from "./mahjong/rules.js";
export type { Score } from "./mahjong/score.js";
export type { Suit, TileName } from "./mahjong/tile.js";
export type { RoundOptions } from "./play/game.js";
export {
  dealRound,
  playRound,
  type RoundReview,
  type RoundView,
  reviewRound,
} from "./play/library.js";
