import { badInput, checkName } from "./errors.js";
import {
  PATTERNS,
  type Pattern,
  type PatternFans,
  type ValuedPattern,
  valuePatterns,
} from "./patterns.js";

export const SCORING_PRESETS = ["MIL", "ONLINE"] as const;
export type ScoringPreset = (typeof SCORING_PRESETS)[number];

/** What a self-draw earns: a point after the cap (自摸加底), fan (自摸加番), or nothing. */
const SELF_DRAW_BONUSES = ["ADD_POINT", "ADD_FAN", "NONE"] as const;
export type SelfDrawBonus = (typeof SELF_DRAW_BONUSES)[number];

const MAX_FAN = 16;

/** A preset, `MIL` unless named, and the house rules that differ from it. */
export interface ScoringInput {
  readonly preset?: ScoringPreset | null;
  readonly cap?: number | null;
  readonly selfDraw?: SelfDrawBonus | null;
  /** A fan of 0 turns a pattern off. */
  readonly fan?: readonly PatternFan[] | null;
}

export interface PatternFan {
  readonly pattern: Pattern;
  readonly fan: number;
}

/** What everything is worth at one table: a checked and complete `ScoringInput`. */
export interface FanTable {
  readonly cap: number;
  readonly selfDraw: SelfDrawBonus;
  /** For a win on another player's tile. */
  readonly patterns: readonly ValuedPattern[];
  readonly selfDrawnPatterns: readonly ValuedPattern[];
}

interface Preset extends Pick<FanTable, "cap" | "selfDraw"> {
  readonly fan: PatternFans;
  /** Patterns that a win on another player's tile does not score. */
  readonly needSelfDraw: readonly Pattern[];
}

const COMMON_FAN: PatternFans = {
  KONG: 1,
  ROOT: 1,
  ALL_TRIPLETS: 1,
  GOLDEN_HOOK: 1,
  FLUSH: 2,
  SEVEN_PAIRS: 2,
  KONG_DRAW: 1,
  KONG_DISCARD: 1,
  ROBBED_KONG: 1,
  LAST_TILE: 1,
  // Counted only under ADD_FAN.
  SELF_DRAW: 1,
};

const PRESETS: Record<ScoringPreset, Preset> = {
  MIL: { cap: 3, selfDraw: "ADD_POINT", needSelfDraw: [], fan: COMMON_FAN },
  ONLINE: {
    cap: 8,
    selfDraw: "ADD_FAN",
    needSelfDraw: ["LAST_TILE"],
    fan: { ...COMMON_FAN, ALL_258: 2, TERMINAL_IN_EVERY_GROUP: 2, NO_TERMINALS: 1, FIRST_DRAW: 5 },
  },
};

const DEFAULT_FAN_TABLE = buildFanTable({});

export function fanTableOf(input?: ScoringInput | null): FanTable {
  return input ? buildFanTable(input) : DEFAULT_FAN_TABLE;
}

function buildFanTable(input: ScoringInput): FanTable {
  const presetName = input.preset ?? "MIL";
  checkName("preset", presetName, SCORING_PRESETS);
  const preset = PRESETS[presetName];
  const cap = input.cap ?? preset.cap;
  checkFan("The cap", cap);
  const overrides = readOverrides(input.fan ?? []);

  // Giving SELF_DRAW a fan would do nothing under the other bonuses, so it implies ADD_FAN.
  const selfDraw = input.selfDraw ?? (overrides.SELF_DRAW ? "ADD_FAN" : preset.selfDraw);
  checkName("selfDraw", selfDraw, SELF_DRAW_BONUSES);
  if (overrides.SELF_DRAW && selfDraw !== "ADD_FAN") {
    throw badInput(`A fan for SELF_DRAW needs selfDraw ADD_FAN, not ${selfDraw}.`);
  }
  const unpaid = selfDraw === "ADD_FAN" ? {} : { SELF_DRAW: 0 };
  const selfDrawnPatterns = valuePatterns({ ...preset.fan, ...overrides, ...unpaid });
  const patterns = selfDrawnPatterns.filter(
    ({ pattern }) => !preset.needSelfDraw.includes(pattern),
  );
  return { cap, selfDraw, patterns, selfDrawnPatterns };
}

function readOverrides(list: Iterable<PatternFan>): PatternFans {
  if (!list[Symbol.iterator]) throw badInput("fan must be a list of { pattern, fan }.");
  const overrides: Partial<Record<Pattern, number>> = {};
  for (const item of list) {
    const { pattern, fan } = { ...item };
    checkName("pattern", pattern, PATTERNS);
    checkFan(`The fan of ${pattern}`, fan);
    if (pattern in overrides) throw badInput(`${pattern} is listed twice. Give it one fan.`);
    overrides[pattern] = fan;
  }
  return overrides;
}

function checkFan(subject: string, fan: number): void {
  if (!Number.isInteger(fan) || fan < 0 || fan > MAX_FAN) {
    throw badInput(`${subject} must be a whole number from 0 to ${MAX_FAN}, not ${fan}.`);
  }
}
