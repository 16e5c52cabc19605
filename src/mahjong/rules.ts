export const RULES = ["BASIC", "TWO_SUITS", "CHENGDU"] as const;
export type Rules = (typeof RULES)[number];

/** Four sets and a pair win under all of them. */
export interface RuleSet {
  readonly name: Rules;
  /** Two is 缺一门. */
  readonly maxSuits: 2 | 3;
  readonly allowsSevenPairs: boolean;
  /** The exercise's rules have no score, so they borrow the table game's. */
  readonly scoredUnder: Rules;
}

export const RULE_SETS: Readonly<Record<Rules, RuleSet>> = {
  BASIC: { name: "BASIC", maxSuits: 3, allowsSevenPairs: false, scoredUnder: "CHENGDU" },
  TWO_SUITS: { name: "TWO_SUITS", maxSuits: 2, allowsSevenPairs: false, scoredUnder: "CHENGDU" },
  CHENGDU: { name: "CHENGDU", maxSuits: 2, allowsSevenPairs: true, scoredUnder: "CHENGDU" },
};

/** V8 is slow at a varying key: `RULE_SETS[name]` would take a quarter of a call to `shanten`. */
export function ruleSetOf(name: Rules): RuleSet {
  if (name === "BASIC") return RULE_SETS.BASIC;
  return name === "CHENGDU" ? RULE_SETS.CHENGDU : RULE_SETS[name];
}
