/** The referee as the library's users see it: tables and moves as text. */
import { checkFields, checkScoring } from "../mahjong/arguments.js";
import { badField } from "../mahjong/errors.js";
import type { ScoringInput } from "../mahjong/fan-table.js";
import { formatHand, formatMeld } from "../mahjong/format.js";
import { nameOf, type Suit, type Tile, type TileName } from "../mahjong/tile.js";
import { formatMove, readMove } from "./move-text.js";
import { legalMoves as movesAt } from "./moves.js";
import { parseTable, readFlag, type TableInput } from "./read-table.js";
import { play as playMove } from "./round.js";
import {
  type DealOptions,
  deal as dealRound,
  handsOf,
  type Payment,
  pointsOf,
  type Round,
  type RoundEvent,
  SEATS,
  turnOf,
  tableOf as viewFrom,
} from "./state.js";
import type { Phase, Table } from "./table.js";

/** A table with every field filled in. It is also a `TableInput`. */
export interface TableText extends TableInput {
  readonly hand: string;
  readonly voidSuit: Suit | null;
  readonly discards: TileName[];
  readonly others: {
    voidSuit: Suit | null;
    melds: string[];
    discards: TileName[];
    hasWon: boolean;
  }[];
  readonly seen: TileName[];
  readonly wall: number;
  readonly phase: Phase;
  readonly drawn: TileName | null;
  readonly firstDraw: boolean;
  readonly offered: TileName | null;
  readonly offeredBy: number | null;
  readonly afterKong: boolean;
  readonly passedFan: number | null;
  readonly kongPoints: number;
  readonly scoring: ScoringInput | null;
  readonly legalMoves: string[];
}

/** Checks a table, and fills in its defaults and its legal moves. */
export function readTable(input: TableInput): TableText {
  return describeTable(parseTable(input));
}

export function describeTable(table: Table): TableText {
  const name = (tile: Tile | undefined): TileName | null =>
    tile === undefined ? null : nameOf(tile);
  return {
    ...table,
    hand: formatHand(table.hand),
    voidSuit: table.voidSuit ?? null,
    discards: table.discards.map(nameOf),
    others: table.others.map(({ voidSuit, melds, discards, hasWon }) => ({
      voidSuit: voidSuit ?? null,
      melds: melds.map((meld) => formatMeld(meld)),
      discards: discards.map(nameOf),
      hasWon,
    })),
    seen: table.seen.map(nameOf),
    drawn: name(table.drawn),
    offered: name(table.offered),
    offeredBy: table.offeredBy ?? null,
    passedFan: table.passedFan ?? null,
    scoring: table.scoring ?? null,
    legalMoves: movesAt(table).map((move) => formatMove(move)),
  };
}

/** A new round for four seats. The same options always give the same round. */
export function deal(options: DealOptions): Round {
  checkFields("options", options ?? "", ["seed", "dealer", "exchange", "scoring"]);
  checkScoring(options.scoring);
  readFlag("exchange", options.exchange);
  return dealRound(options);
}

/** What one seat sees. */
export function tableOf(round: Round, seat: number): TableText {
  if (!SEATS.includes(seat)) throw badField("seat", "must be from 0 to 3.", 3);
  return describeTable(viewFrom(round, seat));
}

/** The moves of the seat whose turn it is. There are none once the round is over. */
export function legalMoves(round: Round): string[] {
  const seat = turnOf(round);
  return seat === undefined ? [] : tableOf(round, seat).legalMoves;
}

/** The round after a move by the seat whose turn it is. The given round is not changed. */
export function play(round: Round, move: string): Round {
  const seat = turnOf(round);
  if (seat === undefined) throw badField("move", "cannot be made: the round is over.");
  return playMove(round, readMove(move, viewFrom(round, seat)));
}

/** All that has happened so far. Unlike a table, it hides nothing. */
export interface RoundDescription {
  /** By seat. */
  readonly points: number[];
  /** By seat, with the winning tiles. */
  readonly hands: string[];
  readonly payments: Payment[];
  readonly events: (Omit<RoundEvent, "tiles"> & { readonly tiles: TileName[] })[];
}

export function describeRound(round: Round): RoundDescription {
  return {
    points: pointsOf(round.payments),
    hands: handsOf(round).map((hand) => formatHand(hand)),
    payments: [...round.payments],
    events: round.events.map((event) => ({ ...event, tiles: event.tiles.map(nameOf) })),
  };
}
