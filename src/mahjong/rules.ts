/**
 * - `BASIC`: four sets and a pair, in any suits.
 * - `TWO_SUITS`: the same, in at most two suits (缺一门).
 * - `CHENGDU`: at most two suits, and seven pairs (七对) win too.
 */
export const RULES = ["BASIC", "TWO_SUITS", "CHENGDU"] as const;
export type Rules = (typeof RULES)[number];

export function allowsThreeSuits(rules: Rules): boolean {
  return rules === "BASIC";
}

export function allowsSevenPairs(rules: Rules): boolean {
  return rules === "CHENGDU";
}
