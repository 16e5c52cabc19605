/** What the person may see of a round. The API and the library show nothing else. */
import {
  handsOf,
  nextDealer,
  type Payment,
  pointsOf,
  type RoundEvent,
  tableOf,
} from "../game/state.js";
import type { Table } from "../game/table.js";
import type { Hand } from "../mahjong/hand.js";
import { type Game, isOver, YOU } from "./game.js";
import { formatRecord, type Setup } from "./record.js";

export interface View extends Setup {
  readonly record: string;
  readonly isOver: boolean;
  /** The next decision, until the round is over. */
  readonly table: Table | null;
  readonly events: readonly RoundEvent[];
  readonly payments: readonly Payment[];
  readonly points: number[];
  /** These three are null until the round is over. */
  readonly finalTable: Table | null;
  readonly hands: Hand[] | null;
  readonly nextDealer: number | null;
}

export function viewOfGame(game: Game): View {
  const { setup, round } = game;
  const over = isOver(game);
  const table = tableOf(round, YOU);
  // What a win is worth would tell what the winner holds.
  const payments = round.payments.filter(({ cause }) => over || cause !== "WIN");
  return {
    ...setup,
    record: formatRecord(game),
    isOver: over,
    table: over ? null : table,
    events: round.events.map((event) => (over || isSeen(event) ? event : { ...event, tiles: [] })),
    payments,
    points: pointsOf(payments),
    finalTable: over ? table : null,
    hands: over ? handsOf(round) : null,
    nextDealer: over ? nextDealer(round) : null,
  };
}

function isSeen({ kind, seat, other }: RoundEvent): boolean {
  if (seat === YOU) return true;
  if (kind === "EXCHANGE") return other === YOU;
  if (kind === "WIN") return other !== undefined;
  return kind !== "DRAW";
}
