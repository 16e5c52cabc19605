import { type Address, oneOf } from "./address.js";
import { DIFFICULTIES, RULES, THEMES, WAIT_COUNTS } from "./choices.js";
import type { IntRange, PuzzleFilter } from "./generated/operations.js";

/** The puzzles an address asks for. Practise and Archive use the same parameters. */
export function filterOf(address: Address): PuzzleFilter {
  const theme = oneOf(THEMES, address.theme);
  const tag = address.tag?.trim();
  return {
    rules: oneOf(RULES, address.rules),
    difficulty: exactly(oneOf(DIFFICULTIES, address.difficulty)),
    waitCount: exactly(oneOf(WAIT_COUNTS, address.waits)),
    themes: theme && [theme],
    tags: tag ? [tag] : undefined,
    search: address.search?.trim() || undefined,
  };
}

export function narrows(filter: PuzzleFilter): boolean {
  return Object.values(filter).some((condition) => condition !== undefined);
}

function exactly(digit: string | undefined): IntRange | undefined {
  return digit === undefined ? undefined : { min: Number(digit), max: Number(digit) };
}
