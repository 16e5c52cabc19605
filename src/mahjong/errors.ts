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
