/** A round against the computer as the library's users see it: tables, tiles and moves as text. */
import { type NamedMove, nameMove } from "../advice/library.js";
import { describeTable, type TableText } from "../game/library.js";
import type { RoundEvent } from "../game/state.js";
import { badField } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { nameOf, type TileName } from "../mahjong/tile.js";
import { type Game, isOver, newGame, playOn, type RoundOptions, replay, resume } from "./game.js";
import { type Decision, review } from "./review.js";
import { type View, viewOfGame } from "./view.js";

/** A round as seat 0 sees it. It has the fields of the API's `Round`, but for `review`. */
export interface RoundView extends Omit<View, "table" | "finalTable" | "events" | "hands"> {
  readonly table: TableText | null;
  readonly finalTable: TableText | null;
  readonly events: (Omit<RoundEvent, "tiles"> & { readonly tiles: TileName[] })[];
  readonly hands: string[] | null;
}

export interface ReviewedDecision extends Pick<Decision, "loss" | "isMistake" | "record"> {
  readonly table: TableText;
  readonly hands: string[];
  readonly played: NamedMove;
  readonly best: NamedMove;
}

export interface RoundReview {
  readonly decisions: ReviewedDecision[];
  readonly totalLoss: number;
}

/** Deals a round against three computer players, and plays on to seat 0's first decision. */
export function dealRound(options?: RoundOptions | null): RoundView {
  return describeGame(playOn(newGame(options ?? {})));
}

/** Replays the record, makes seat 0's move if there is one, and plays on to its next decision. */
export function playRound(record: string, play?: string | null): RoundView {
  return describeGame(playOn(resume(record, play)));
}

/** Each of seat 0's decisions in a finished round, beside the best move. */
export function reviewRound(record: string): RoundReview {
  if (!isOver(replay(record))) throw badField("record", "has no review until its round is over.");
  const { decisions, totalLoss } = review(record);
  return { decisions: decisions.map(describeDecision), totalLoss };
}

function describeGame(game: Game): RoundView {
  const view = viewOfGame(game);
  return {
    ...view,
    table: view.table && describeTable(view.table),
    finalTable: view.finalTable && describeTable(view.finalTable),
    events: view.events.map((event) => ({ ...event, tiles: event.tiles.map(nameOf) })),
    hands: view.hands?.map((hand) => formatHand(hand)) ?? null,
  };
}

function describeDecision(decision: Decision): ReviewedDecision {
  return {
    ...decision,
    table: describeTable(decision.table),
    hands: decision.hands.map((hand) => formatHand(hand)),
    played: nameMove(decision.played),
    best: nameMove(decision.best),
  };
}
