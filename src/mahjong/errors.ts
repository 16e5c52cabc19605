import { nameOf, type Tile } from "./tile.js";

export type ErrorCode = "INVALID_HAND" | "NOT_A_WIN" | "BAD_USER_INPUT";

/** What is wrong with an `INVALID_HAND`. */
export type InvalidHandReason =
  | "TILE_COUNT"
  | "FIFTH_COPY"
  | "UNKNOWN_TILE"
  | "MISSING_SUIT"
  | "AMBIGUOUS_SUIT"
  | "BAD_MELD"
  | "TOO_LONG";

/** A fault in the caller's input. The message says how to mend it. */
export class MahjongError extends Error {
  override readonly name = "MahjongError";
  readonly code: ErrorCode;
  readonly reason: InvalidHandReason | undefined;
  /** Where the fault is in the text: the first character is 1, and a code point counts as one. */
  readonly position: number | undefined;

  constructor(code: ErrorCode, message: string, reason?: InvalidHandReason, position?: number) {
    // Recording a stack costs more than solving a hand, and the fault is in the input, not the code.
    const stackTraceLimit: unknown = Reflect.get(Error, "stackTraceLimit");
    Reflect.set(Error, "stackTraceLimit", 0);
    super(message);
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
    this.code = code;
    this.reason = reason;
    this.position = position;
  }
}

export function invalidHand(
  reason: InvalidHandReason,
  message: string,
  position?: number,
): MahjongError {
  return new MahjongError("INVALID_HAND", message, reason, position);
}

export function badInput(message: string): MahjongError {
  return new MahjongError("BAD_USER_INPUT", message);
}

/** Refuses a name that the compiler would have caught, for callers in plain JavaScript. */
export function checkName(field: string, name: unknown, names: readonly string[]): void {
  if (!names.some((known) => known === name)) {
    throw badInput(
      `Unknown ${field} "${String(name).slice(0, 40)}". Use one of ${names.join(", ")}.`,
    );
  }
}

// The errors that point at one place in a text. Each takes a string index.

const HONOUR = /[zZｚＺ东東南西北中发發白红紅\u{1f000}-\u{1f006}\u{1f022}-\u{1f02b}]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

export function unknownCharacter(text: string, index: number): MahjongError {
  const character = characterAt(text, index);
  if (/[bBｂＢ]/.test(character)) {
    const advice = "is bamboo in some programs and dots in others. Write T for 条 and D for 筒.";
    return errorAt("AMBIGUOUS_SUIT", text, index, advice);
  }
  return errorAt("UNKNOWN_TILE", text, index, explainUnknown(character));
}

function explainUnknown(character: string): string {
  if (/[0０零〇]/.test(character)) return "is no rank. Ranks are 1 to 9; write a red five as 5.";
  if (/[①-⑨]/.test(character)) return "is a circled digit. Write a rank and a suit, such as 1D.";
  if (HONOUR.test(character)) return "is an honour or a flower. The game has only T, D and W.";
  return "is not part of a tile. Write ranks 1 to 9 and suits T, D or W, such as 123T.";
}

export function tBesideS(text: string, index: number): MahjongError {
  const advice = "mixes T with S, so T may mean 筒 here. Write T for 条 and D for 筒, or s and p.";
  return errorAt("AMBIGUOUS_SUIT", text, index, advice);
}

export function rankWithoutSuit(text: string, index: number): MahjongError {
  return errorAt("MISSING_SUIT", text, index, "has no suit. Add T, D or W after the ranks.");
}

export function suitWithoutRank(text: string, index: number): MahjongError {
  const advice = "has no rank. Write every suit after its ranks (123T) or every one before (T123).";
  return errorAt("MISSING_SUIT", text, index, advice);
}

export function fifthCopy(text: string, index: number, tile: Tile): MahjongError {
  const advice = `makes a fifth ${nameOf(tile)}. The game has four copies of each tile.`;
  return errorAt("FIFTH_COPY", text, index, advice);
}

export function badMeld(text: string, index: number, problem: string): MahjongError {
  const forms = "Write a triplet as [555W], a kong as [5555W], a concealed kong as (5555W).";
  return errorAt("BAD_MELD", text, index, `${problem}. ${forms}`);
}

function errorAt(
  reason: InvalidHandReason,
  text: string,
  index: number,
  predicate: string,
): MahjongError {
  const position = Array.from(text.slice(0, index)).length + 1;
  const offender = quote(characterAt(text, index));
  return invalidHand(reason, `${offender} at position ${position} ${predicate}`, position);
}

function characterAt(text: string, index: number): string {
  return String.fromCodePoint(text.codePointAt(index) ?? 0);
}

/** Control characters are named, so that a message is safe to print on a terminal. */
function quote(character: string): string {
  if (VISIBLE.test(character)) return `"${character}"`;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
