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

/** What a message says, as data, for a program that words it in another language. */
export interface ErrorDetails {
  /** Finer than the reason. More may be added, so be ready for an unknown one. */
  readonly problem?: Problem;
  /** The input field at fault, if there is exactly one. */
  readonly field?: string;
  /** The character at `position`. */
  readonly character?: string;
  /** The tile of which there are too many, or which has no place there. */
  readonly tile?: string;
  /** How many tiles were read, and the nearest number that would do. */
  readonly read?: number;
  readonly needed?: number;
  readonly limit?: number;
  /** The text rewritten as a partial hand, if its number of tiles would be valid for one. */
  readonly suggestion?: string;
}

export type Problem =
  | CharacterProblem
  | "TILE_COUNT"
  | "PART_COUNT"
  | "UNWRITTEN_KONG"
  | "NOT_ONE_TILE"
  | "FIFTH_COPY_SEEN"
  | "ILLEGAL_MOVE"
  | "TOO_LONG";

interface CodedErrorOptions extends ErrorDetails, ErrorOptions {
  readonly reason?: string;
}

/** An expected failure, with a message for the user and a code for their program. */
export class CodedError extends Error {
  /** Distinguishes errors that share a code. */
  readonly reason: string | undefined;
  readonly details: ErrorDetails;

  constructor(
    readonly code: string,
    message: string,
    { reason, cause, ...details }: CodedErrorOptions = {},
  ) {
    // Recording a stack costs more than solving a hand, and the mistake is not in the code.
    const stackTraceLimit: unknown = Reflect.get(Error, "stackTraceLimit");
    Reflect.set(Error, "stackTraceLimit", 0);
    super(message, cause === undefined ? undefined : { cause });
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
    this.reason = reason;
    this.details = details;
  }

  get field(): string | undefined {
    return this.details.field;
  }
}

/** A mistake in the caller's input. The message says how to fix it. */
export class MahjongError extends CodedError {
  override readonly name = "MahjongError";
  declare readonly code: ErrorCode;
  declare readonly reason: InvalidHandReason | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    reason: InvalidHandReason | undefined = undefined,
    /** Where in the text: the first character is 1, and a code point counts as one. */
    readonly position: number | undefined = undefined,
    details: ErrorDetails = {},
  ) {
    super(code, message, { reason, ...details });
  }
}

export function invalidHand(
  reason: InvalidHandReason,
  message: string,
  details: ErrorDetails,
): MahjongError {
  return new MahjongError("INVALID_HAND", message, reason, undefined, details);
}

export function badInput(message: string, details?: ErrorDetails): MahjongError {
  return new MahjongError("BAD_USER_INPUT", message, undefined, undefined, details);
}

/** The sentence starts with the field's name: `badField("title", "is too long.")`. */
export function badField(field: string, problem: string, limit?: number): MahjongError {
  return badInput(`${field} ${problem}`, limit === undefined ? { field } : { field, limit });
}

/** Refuses a name that the compiler would have caught, for callers in plain JavaScript. */
export function checkName(field: string, name: unknown, names: readonly string[]): void {
  if (!names.some((known) => known === name)) {
    throw badInput(
      `Unknown ${field} "${String(name).slice(0, 40)}". Use one of ${names.join(", ")}.`,
    );
  }
}

/** Returns an input error as a value instead of throwing it. */
export function attempt<Input, Result>(
  work: (input: Input) => Result,
  input: Input,
): Result | MahjongError {
  try {
    return work(input);
  } catch (error) {
    if (error instanceof MahjongError) return error;
    throw error;
  }
}

export function isOk<Result>(outcome: Result | MahjongError): outcome is Result {
  return !(outcome instanceof MahjongError);
}

const MELDS = "Write a triplet as [555W] or 碰5万, a kong as [5555W], a concealed kong as (5555W).";

/** What can be wrong at one character. Each sentence follows that character and its position. */
const CHARACTER_PROBLEMS = {
  LETTER_B: [
    "AMBIGUOUS_SUIT",
    "is bamboo in some programs and dots in others. Write T for 条 and D for 筒.",
  ],
  T_BESIDE_S: [
    "AMBIGUOUS_SUIT",
    "mixes T with S, so T may mean 筒 here. Write T for 条 and D for 筒, or s and p.",
  ],
  ZERO: ["UNKNOWN_TILE", "is no rank. Ranks are 1 to 9; a red five is 5, 0m, 0p or 0s."],
  CIRCLED_DIGIT: ["UNKNOWN_TILE", "is a circled digit. Write a rank and a suit, such as 1D."],
  HONOUR: [
    "UNKNOWN_TILE",
    "is an honour or a flower. The game has only T, D and W, and the wildcard J (红中).",
  ],
  MELD_MARK: ["UNKNOWN_TILE", `marks a meld in some programs, but not here. ${MELDS}`],
  VOID_SUIT: [
    "UNKNOWN_TILE",
    "names a void suit. Leave that out of the tiles, and give it as voidSuit or --void-suit.",
  ],
  STRAY_DOTS: [
    "UNKNOWN_TILE",
    "begins dots that close no hand. Three go at the very end, as in 2345W...",
  ],
  STRAY_WILDCARD: ["UNKNOWN_TILE", "is a wildcard, but only tiles of T, D and W belong here."],
  NOT_A_TILE: [
    "UNKNOWN_TILE",
    "is not part of a tile. Write ranks 1 to 9 and suits T, D or W, such as 123T.",
  ],
  NO_SUIT: ["MISSING_SUIT", "has no suit. Add T, D or W after the ranks."],
  NO_RANK: [
    "MISSING_SUIT",
    "has no rank. Write every suit after its ranks (123T) or every one before (T123).",
  ],
  FIFTH_COPY: ["FIFTH_COPY", "makes a fifth {tile}. The game has four copies of each tile."],
  UNCLOSED_MELD: ["BAD_MELD", `is never closed. ${MELDS}`],
  UNOPENED_MELD: ["BAD_MELD", `has no opening bracket of its kind. ${MELDS}`],
  NESTED_MELD: ["BAD_MELD", `is inside another meld. ${MELDS}`],
  NOT_ALIKE: ["BAD_MELD", `does not enclose three or four alike. ${MELDS}`],
  NOT_FOUR_ALIKE: ["BAD_MELD", `does not enclose four alike. ${MELDS}`],
  WILDCARD_IN_MELD: ["BAD_MELD", "is a wildcard, which no meld may hold."],
  MELD_WORD: [
    "BAD_MELD",
    `must stand right before its tile, or before all of the meld's tiles. ${MELDS}`,
  ],
} as const satisfies Record<string, readonly [InvalidHandReason, string]>;

export type CharacterProblem = keyof typeof CHARACTER_PROBLEMS;

/** `index` is a place in the string. */
export function errorAt(
  text: string,
  index: number,
  problem: CharacterProblem,
  tile?: string,
): MahjongError {
  const [reason, sentence] = CHARACTER_PROBLEMS[problem];
  const position = Array.from(text.slice(0, index)).length + 1;
  const code = text.codePointAt(index) ?? 0;
  // Control characters are named, so that a message is safe to print on a terminal.
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(String.fromCodePoint(code));
  const character = isVisible
    ? String.fromCodePoint(code)
    : `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  const subject = `${isVisible ? `"${character}"` : character} at position ${position}`;
  const message = `${subject} ${sentence.replace("{tile}", tile ?? "")}`;
  return new MahjongError("INVALID_HAND", message, reason, position, {
    problem,
    character,
    ...(tile && { tile }),
  });
}
