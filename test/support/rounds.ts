import { readFileSync } from "node:fs";
import { bySpeed } from "../../src/advice/players.js";
import { formatMove } from "../../src/game/move-text.js";
import { tableOf } from "../../src/game/state.js";
import { replay } from "../../src/play/game.js";

/** Released records, each with its options, seat 0's moves as `plays`, and what came of them. */
export const ROUNDS = JSON.parse(readFileSync("test/fixtures/v3/rounds.json", "utf8"));

export function roundNamed(name) {
  return ROUNDS.find((round) => round.name === name);
}

/** A finished round in the form of `ROUNDS`. */
export function summaryOf({ record, events, payments, points, hands, nextDealer }) {
  return {
    record,
    events: events.map(({ seat, kind, tiles, other, suit, meld }) =>
      [seat, kind, ...tiles, other, suit, meld].filter((part) => part != null).join(" "),
    ),
    payments: payments.map(({ from, to, points, cause }) => `${from} ${to} ${points} ${cause}`),
    points,
    hands: hands.map((hand) => hand.text ?? hand),
    nextDealer,
  };
}

/** What a beginner would play in seat 0. */
export function beginnersMove(record) {
  return formatMove(bySpeed(tableOf(replay(record).round, 0)));
}
