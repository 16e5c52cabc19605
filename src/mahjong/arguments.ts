/** Checks a caller's arguments and builds a `Position`, since plain JavaScript has no type checker. */
import { badInput, checkName } from "./errors.js";
import type { ScoringInput } from "./fan-table.js";
import { type Hand, hasDrawn, WAITING_SIZE } from "./hand.js";
import { parseHand, parseHandInPlay, parseSeenTiles, parseSuit, wrongSize } from "./parse.js";
import type { Situation } from "./patterns.js";
import { type Position, positionOf } from "./position.js";
import { RULES, type Rules } from "./rules.js";
import { SUITS, type Suit, TILE_KINDS } from "./tile.js";

/** The same options can be passed to several functions. Each uses the ones that apply to it. */
export interface Options {
  /** The suit that the player declared void (定缺). Its letter or Chinese name does too. */
  readonly voidSuit?: Suit | (string & {}) | null;
  /** Tiles on the table outside this hand, in any notation. */
  readonly seen?: string | null;
  readonly scoring?: ScoringInput | null;
  readonly situation?: Situation | null;
}

const OPTION_NAMES = ["voidSuit", "seen", "scoring", "situation"];
const SCORING_NAMES = ["preset", "cap", "selfDraw", "fan"];
const SITUATION_NAMES = ["selfDraw", "afterKong", "robbedKong", "lastTile", "firstDraw"];

export function readPosition(hand: Hand, rules: Rules, options?: Options | null): Position {
  // Searching the list would be a fifth of a call to `shanten`.
  if (rules !== "BASIC" && rules !== "CHENGDU") checkRules(rules);
  if (options == null) return positionOf(hand, rules);
  checkOptions(options);
  const { voidSuit, seen } = options;
  return positionOf(
    hand,
    rules,
    voidSuit == null ? undefined : readSuit(voidSuit),
    seen ? parseSeenTiles(seen) : undefined,
  );
}

function checkRules(rules: unknown): void {
  if (typeof rules !== "string") {
    const names = RULES.map((name) => `"${name}"`).join(", ");
    throw badInput(`Pass the rules after the hand and before any options: one of ${names}.`);
  }
  checkName("rules", rules, RULES);
}

export function waitingHand(hand: Hand | string): Hand {
  if (typeof hand === "string") return parseHand(hand);
  if (hasDrawn(handInPlay(hand))) throw wrongSize(hand, WAITING_SIZE);
  return hand;
}

export function handInPlay(hand: Hand | string): Hand {
  if (typeof hand === "string") return parseHandInPlay(hand);
  if (hand?.counts?.length !== TILE_KINDS || !hand.melds) {
    throw badInput('A hand is text such as "11168T55D234666W", or what parseHand returns.');
  }
  return hand;
}

export function readSuit(name: string, field = "voidSuit"): Suit {
  const suit = typeof name === "string" ? parseSuit(name) : undefined;
  if (!suit) checkName(field, name, SUITS);
  return suit as Suit;
}

function checkOptions(options: Options): void {
  checkFields("options", options, OPTION_NAMES);
  const { seen, scoring, situation } = options;
  if (seen != null && typeof seen !== "string")
    throw badInput('Give seen as text, such as "123T".');
  checkScoring(scoring);
  if (situation == null) return;
  checkFields("situation", situation, SITUATION_NAMES);
  for (const [flag, value] of Object.entries(situation)) {
    if (value != null && typeof value !== "boolean")
      throw badInput(`${flag} must be true or false.`);
  }
}

export function checkScoring(scoring: ScoringInput | null | undefined): void {
  if (scoring != null) checkFields("scoring", scoring, SCORING_NAMES);
}

/** A misspelt or misplaced option would otherwise give a wrong result silently. */
export function checkFields(subject: string, value: unknown, names: readonly string[]): void {
  if (typeof value !== "object" || Array.isArray(value))
    throw badInput(`The ${subject} must be an object, with any of ${names.join(", ")}.`);
  for (const name in value) checkName(`field of ${subject}`, name, names);
}
