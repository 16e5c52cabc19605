import type { Features } from "./features.js";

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
  "WILDCARDS",
  "PARTIAL",
  "VALUE_OVER_SPEED",
  "CLAIM",
  "KONG_CHOICE",
  "WIN_OR_PASS",
  "DEFENCE",
  "VOID_CHOICE",
] as const;
export type Theme = (typeof THEMES)[number];

/** No hand without a wait has these. */
export const THEMES_OF_READY_HANDS: readonly Theme[] = [
  "SEVEN_PAIRS",
  "ALL_TRIPLETS",
  "MANY_SIDED",
  "NINE_GATES",
];

/** No part of a hand has these. */
export const THEMES_OF_WHOLE_HANDS: readonly Theme[] = [
  "FLUSH",
  "SEVEN_PAIRS",
  "ALL_TRIPLETS",
  "NINE_GATES",
];

/** Only a move puzzle has these. */
export const THEMES_OF_MOVES: readonly Theme[] = [
  "CLAIM",
  "KONG_CHOICE",
  "WIN_OR_PASS",
  "DEFENCE",
  "VOID_CHOICE",
];

/** The other themes describe a choice, so `classifyDiscard` and `classifyMove` add them. */
const PREDICATES: Partial<Record<Theme, (hand: Features) => boolean>> = {
  FLUSH: (hand) => hand.suitCount === 1 && !hand.isPartial,
  SEVEN_PAIRS: (hand) => hand.waitsOnSevenPairs,
  ALL_TRIPLETS: (hand) => hand.waitsOnAllTriplets && !hand.isPartial,
  MANY_SIDED: (hand) => hand.waitCount >= 4,
  FOUR_ALIKE: (hand) => hand.concealsFourAlike,
  FIFTH_COPY_TRAP: (hand) => hand.hasFifthCopyTrap,
  MELDED: (hand) => hand.meldCount > 0,
  NOT_READY: (hand) => hand.waitCount === 0,
  // Without wildcards, only 1112345678999 in one suit (九莲宝灯) has nine waits.
  NINE_GATES: (hand) => hand.waitCount === 9 && hand.wildcardCount === 0,
  WILDCARDS: (hand) => hand.wildcardCount > 0,
  PARTIAL: (hand) => hand.isPartial,
};

export function themesOf(hand: Features): Theme[] {
  return THEMES.filter((theme) => PREDICATES[theme]?.(hand));
}
