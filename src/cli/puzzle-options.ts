// The options that describe puzzles, for the commands that pick or make them.
import { InvalidArgumentError, Option } from "commander";
import type { IntRange } from "../puzzles/order.js";
import { THEMES, type Theme } from "../puzzles/themes.js";
import { oneOf } from "./rules-option.js";

export interface PuzzleOptions {
  readonly waitCount?: IntRange;
  readonly difficulty?: IntRange;
  readonly theme?: Theme[];
  readonly tag?: string[];
}

export function waitCountOption(): Option {
  return new Option("--wait-count <range>", "number of waits: 3, 2-4, 5- or -2").argParser(toRange);
}

export function difficultyOption(): Option {
  return new Option("--difficulty <range>", "from 1 to 5: 3, 2-4, 4- or -2").argParser(toRange);
}

export function themeOption(): Option {
  return new Option("--theme <theme>", "a theme that each puzzle has; may be repeated")
    .choices(THEMES)
    .argParser((typed: string, earlier: Theme[] = []) => [
      ...earlier,
      ...typed.split(",").map((name) => oneOf(THEMES, name)),
    ]);
}

export function repeatedOption(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeat it, or use commas`).argParser(
    (typed: string, earlier: string[] = []) => [...earlier, ...typed.split(/[,，]/)],
  );
}

function toRange(typed: string): IntRange {
  const [, min, dash, max] = /^(\d{1,4})?(?:(-|\.\.)(\d{1,4})?)?$/.exec(typed.trim()) ?? [];
  if (!min && !max) throw new InvalidArgumentError("Write a number or a range: 3, 2-4, 4- or -2.");
  const toNumber = (digits: string | undefined): number | null => (digits ? Number(digits) : null);
  const range = { min: toNumber(min), max: toNumber(dash ? max : min) };
  if ((range.min ?? 0) > (range.max ?? Infinity)) {
    throw new InvalidArgumentError("Write the smaller number first.");
  }
  return range;
}
