import type { Features } from "./features.js";

/** Archives store a puzzle's themes as bits in this order, so only ever append. */
export const THEMES = [
  "FLUSH",
  "SEVEN_PAIRS",
  "ALL_TRIPLETS",
  "MANY_SIDED",
  "FOUR_ALIKE",
  "FIFTH_COPY_TRAP",
  "MELDED",
  "NOT_READY",
  "NINE_GATES",
] as const;
export type Theme = (typeof THEMES)[number];

/** No hand without a wait has these. */
export const THEMES_OF_READY_HANDS: readonly Theme[] = [
  "SEVEN_PAIRS",
  "ALL_TRIPLETS",
  "MANY_SIDED",
  "NINE_GATES",
];

const PREDICATES: Record<Theme, (hand: Features) => boolean> = {
  FLUSH: (hand) => hand.suitCount === 1,
  SEVEN_PAIRS: (hand) => hand.waitsOnSevenPairs,
  ALL_TRIPLETS: (hand) => hand.waitsOnAllTriplets,
  MANY_SIDED: (hand) => hand.waitCount >= 4,
  FOUR_ALIKE: (hand) => hand.concealsFourAlike,
  FIFTH_COPY_TRAP: (hand) => hand.hasFifthCopyTrap,
  MELDED: (hand) => hand.meldCount > 0,
  NOT_READY: (hand) => hand.waitCount === 0,
  // Only 1112345678999 in one suit (九莲宝灯) has nine waits.
  NINE_GATES: (hand) => hand.waitCount === 9,
};

export function themesOf(hand: Features): Theme[] {
  return THEMES.filter((theme) => PREDICATES[theme](hand));
}
