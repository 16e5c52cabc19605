import { badInput, checkName } from "../mahjong/errors.js";
import { RULES, type Rules } from "../mahjong/rules.js";
import type { Classification } from "./classify.js";
import { THEMES, type Theme } from "./themes.js";

/** Both ends are included, and either may be left open. */
export interface IntRange {
  readonly min?: number | null;
  readonly max?: number | null;
}

/** What the generated puzzles must be like. Every condition must hold, and every theme. */
export interface Order {
  readonly rules: Rules;
  readonly seed: number;
  readonly waitCount?: IntRange | null;
  readonly difficulty?: IntRange | null;
  readonly themes?: readonly Theme[] | null;
}

export function checkOrder(order: Order): void {
  checkName("rules", order.rules, RULES);
  for (const theme of order.themes ?? []) checkName("theme", theme, THEMES);
  for (const field of ["waitCount", "difficulty"] as const) {
    const { min, max } = order[field] ?? {};
    if ((min ?? -Infinity) > (max ?? Infinity)) {
      throw badInput(`The range of ${field} is empty: min ${min} is above max ${max}.`);
    }
  }
}

export function meetsOrder(puzzle: Classification, order: Order): boolean {
  return (
    isInRange(puzzle.waitCount, order.waitCount) &&
    isInRange(puzzle.difficulty, order.difficulty) &&
    (order.themes ?? []).every((theme) => puzzle.themes.includes(theme))
  );
}

export function isInRange(value: number, range?: IntRange | null): boolean {
  return value >= (range?.min ?? value) && value <= (range?.max ?? value);
}
