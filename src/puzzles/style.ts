/** The generator's taste: how often each style of hand comes up when an order allows several. */
import type { Classification } from "./classify.js";
import type { Family } from "./family.js";

export interface Style {
  readonly name: string;
  /** Relative to the other styles, however many hands each has. */
  readonly share: number;
}

const BY_SUIT_COUNT: Record<number, number> = { 1: 3, 2: 7, 3: 0.5 };
const BY_DIFFICULTY: Record<number, number> = { 1: 4, 2: 5, 3: 4, 4: 2, 5: 1 };
const BY_MELDS = { none: 20, triplets: 3, kongs: 1 };
const FOUR_ALIKE_FACTOR = 0.15;

export function styleOf({ suits, hasKong }: Family, puzzle: Classification): Style {
  const suitCount = suits.filter(({ kind, meldCount }) => kind.size + meldCount > 0).length;
  const melds = hasKong ? "kongs" : puzzle.themes.includes("MELDED") ? "triplets" : "none";
  const hasFourAlike = puzzle.themes.includes("FOUR_ALIKE");
  return {
    name: [suitCount, puzzle.difficulty, melds, hasFourAlike, puzzle.waitCount > 0].join(),
    share:
      (BY_SUIT_COUNT[suitCount] ?? 0) *
      (BY_DIFFICULTY[puzzle.difficulty] ?? 0) *
      BY_MELDS[melds] *
      (hasFourAlike ? FOUR_ALIKE_FACTOR : 1),
  };
}
