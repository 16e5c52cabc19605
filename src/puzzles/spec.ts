import { badField, badInput, checkName } from "../mahjong/errors.js";
import { WAITING_SIZE } from "../mahjong/hand.js";
import { RULE_SETS, RULES, type Rules } from "../mahjong/rules.js";
import { RANKS_PER_SUIT, TILE_KINDS } from "../mahjong/tile.js";
import type { Classification } from "./classify.js";
import { PUZZLE_KINDS, type PuzzleKind } from "./kinds.js";
import {
  THEMES,
  THEMES_OF_MOVES,
  THEMES_OF_READY_HANDS,
  THEMES_OF_WHOLE_HANDS,
  type Theme,
} from "./themes.js";

/** A puzzle has at most one theme of each group. */
const EXCLUSIVE_THEMES: readonly (readonly Theme[])[] = [
  ["VOID_CHOICE", "CLAIM", "DEFENCE", "VALUE_OVER_SPEED"],
  ["VOID_CHOICE", "KONG_CHOICE"],
  ["VOID_CHOICE", "WIN_OR_PASS"],
  ["VOID_CHOICE", "MELDED"],
];

/** Both ends are included, and either may be left open. */
export interface IntRange {
  readonly min?: number | null;
  readonly max?: number | null;
}

/** What the generated puzzles must be like. Every condition must hold, and every theme. */
export interface Spec {
  /** By default `WAITS`. */
  readonly kind?: PuzzleKind | null;
  /** Move puzzles are under `CHENGDU`, also if this is `BASIC`, which a caller gets by saying nothing. */
  readonly rules: Rules;
  readonly seed: number;
  readonly waitCount?: IntRange | null;
  readonly difficulty?: IntRange | null;
  readonly themes?: readonly Theme[] | null;
  /** 13, or 4, 7 or 10 for parts of hands. By default 13, or 7 with the theme `PARTIAL`. One more to discard from. */
  readonly tileCount?: number | null;
  /** How many of the tiles are wildcards. By default none, or one with the theme `WILDCARDS`. */
  readonly wildcards?: number | null;
}

/** Without the drawn tile of a discard puzzle. */
export function tileCountOf({ kind, tileCount, themes }: Spec): number {
  if (tileCount != null) return tileCount - Number(kind === "DISCARD");
  return themes?.includes("PARTIAL") ? 7 : WAITING_SIZE;
}

export function wildcardsOf({ wildcards, themes }: Spec): number {
  return wildcards ?? (themes?.includes("WILDCARDS") ? 1 : 0);
}

export function checkSpec(spec: Spec): void {
  if (spec.kind === "MOVE") {
    const reason = "is not for move puzzles, which have whole hands without wildcards.";
    if (spec.tileCount != null) throw badField("tileCount", reason);
    if (spec.wildcards) throw badField("wildcards", reason);
    if (spec.rules === "TWO_SUITS") throw badField("rules", "must be CHENGDU for move puzzles.");
  }
  if (![4, 7, 10, WAITING_SIZE].includes(tileCountOf(spec))) {
    const sizes = spec.kind === "DISCARD" ? "5, 8, 11 or 14 for discard puzzles" : "4, 7, 10 or 13";
    throw badInput(`tileCount must be ${sizes}, not ${spec.tileCount}.`);
  }
  if (![0, 1, 2, 3, 4].includes(wildcardsOf(spec))) {
    throw badInput(`wildcards must be from 0 to 4, not ${spec.wildcards}.`);
  }
  checkName("kind", spec.kind ?? "WAITS", PUZZLE_KINDS);
  checkName("rules", spec.rules, RULES);
  for (const theme of spec.themes ?? []) checkName("theme", theme, THEMES);
  for (const field of ["waitCount", "difficulty"] as const) {
    const { min, max } = spec[field] ?? {};
    if ((min ?? -Infinity) > (max ?? Infinity)) {
      throw badInput(`The range of ${field} is empty: min ${min} is above max ${max}.`);
    }
  }
}

/** Why fewer puzzles were generated than were requested. */
export function explainShortfall(spec: Spec): string {
  if (spec.kind === "MOVE")
    return (
      conflictIn(spec) ??
      "The rounds that were played held no other decision that meets it, has a clear best move and is easy to get wrong."
    );
  const clear = spec.kind === "DISCARD" ? " has a clear best discard," : "";
  return (
    conflictIn(spec) ??
    `No other hand was found that meets it,${clear} is not stored yet, and is not one of these with suits swapped or ranks mirrored.`
  );
}

/** Why no hand can meet the spec, where that shows without a search. */
export function conflictIn(spec: Spec): string | undefined {
  const { waitCount, difficulty } = spec;
  const isMove = spec.kind === "MOVE";
  const rules = isMove ? "CHENGDU" : spec.rules;
  const themes = spec.themes ?? [];
  const has = (theme: Theme): boolean => themes.includes(theme);
  const isPart = tileCountOf(spec) < WAITING_SIZE;
  const hasWildcards = wildcardsOf(spec) > 0;
  const mostWaits = hasWildcards ? TILE_KINDS : RANKS_PER_SUIT;
  const ofReady = THEMES_OF_READY_HANDS.find(has);
  const ofWhole = THEMES_OF_WHOLE_HANDS.find(has);
  const ofMove = THEMES_OF_MOVES.find(has);
  const clash = EXCLUSIVE_THEMES.map((group) => group.filter(has)).find(({ length }) => length > 1);
  const conflicts: [unknown, string][] = [
    [!isMove && ofMove, `${ofMove} needs the kind MOVE.`],
    [isMove && (isPart || hasWildcards), "A move puzzle has a whole hand without wildcards."],
    [clash, `No puzzle has both ${clash?.[0]} and ${clash?.[1]}.`],
    [
      has("SEVEN_PAIRS") && !RULE_SETS[rules].allowsSevenPairs,
      `SEVEN_PAIRS does not win under ${rules}. Use the rules CHENGDU.`,
    ],
    [
      has("VALUE_OVER_SPEED") &&
        ((spec.kind ?? "WAITS") === "WAITS" || rules !== "CHENGDU" || isPart || hasWildcards),
      "VALUE_OVER_SPEED needs the kind DISCARD or MOVE, the rules CHENGDU and whole hands without wildcards.",
    ],
    [has("SEVEN_PAIRS") && has("MELDED"), "SEVEN_PAIRS allows no meld."],
    [has("NOT_READY") && !isInRange(0, waitCount), "NOT_READY means no waits."],
    [(has("NOT_READY") || waitCount?.max === 0) && ofReady, `${ofReady} needs a ready hand.`],
    [has("MANY_SIDED") && (waitCount?.max ?? 4) < 4, "MANY_SIDED means four or more waits."],
    [
      has("NINE_GATES") && (hasWildcards || !isInRange(9, waitCount)),
      "NINE_GATES has nine waits and no wildcard.",
    ],
    [isPart && ofWhole, `${ofWhole} speaks of a whole hand, so it needs all 13 tiles.`],
    [has("PARTIAL") && !isPart, "PARTIAL means 4, 7 or 10 tiles."],
    [has("WILDCARDS") && !hasWildcards, "WILDCARDS needs at least one wildcard."],
    [(waitCount?.min ?? 0) > mostWaits, `No such hand has more than ${mostWaits} waits.`],
    [(difficulty?.min ?? 1) > 5 || (difficulty?.max ?? 5) < 1, "Difficulty runs from 1 to 5."],
  ];
  return conflicts.find(([holds]) => holds)?.[1];
}

export function meetsSpec(puzzle: Classification, spec: Spec): boolean {
  return (
    isInRange(puzzle.waitCount, spec.waitCount) &&
    isInRange(puzzle.difficulty, spec.difficulty) &&
    (spec.themes ?? []).every((theme) => puzzle.themes.includes(theme))
  );
}

export function isInRange(value: number, range?: IntRange | null): boolean {
  return value >= (range?.min ?? value) && value <= (range?.max ?? value);
}
