/** Plays rounds under the product's referee, with a strategy for each seat. See docs/advice.md. */
import { bySpeed, type Strategy } from "../dist/advice/players.js";
import type { Move } from "../dist/game/moves.js";
import { play } from "../dist/game/round.js";
import { type Round, tableOf, turnOf } from "../dist/game/state.js";
import type { Table } from "../dist/game/table.js";

export const patient: Strategy = (table) => bySpeed(table);
export const eager: Strategy = (table) => bySpeed(table, true);

export interface Step {
  readonly before: Round;
  readonly seat: number;
  readonly table: Table;
  readonly move: Move;
  readonly after: Round;
}

export function fourOf(strategy: Strategy): Strategy[] {
  return [strategy, strategy, strategy, strategy];
}

/** Plays on to the end of the round. `watch` is called after each move. */
export function playOut(
  start: Round,
  strategies: readonly Strategy[],
  watch?: (step: Step) => void,
): Round {
  let before = start;
  for (let seat = turnOf(before); seat !== undefined; seat = turnOf(before)) {
    const table = tableOf(before, seat);
    const move = strategies[seat](table);
    const after = play(before, move);
    watch?.({ before, seat, table, move, after });
    before = after;
  }
  return before;
}

/** The same table, with nothing to tell whose melds and discards are whose. */
export function withheld(table: Table): Table {
  const shown = table.others.flatMap(({ melds, discards }) => [
    ...melds.flatMap(({ kind, tile }) => Array(kind === "TRIPLET" ? 3 : 4).fill(tile)),
    ...discards,
  ]);
  const others = table.others.map((seat) => ({ ...seat, melds: [], discards: [] }));
  return { ...table, others, seen: [...table.seen, ...shown] };
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** The mean and its standard error. */
export function spellMean(numbers: readonly number[]): string {
  const centre = mean(numbers);
  const variance = sum(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1);
  return `${centre.toFixed(3)} ± ${Math.sqrt(variance / numbers.length).toFixed(3)}`;
}
