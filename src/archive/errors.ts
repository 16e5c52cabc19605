type ArchiveErrorCode = "BAD_USER_INPUT" | "NOT_FOUND" | "UNAVAILABLE";

/** A failure whose message is meant for whoever asked. */
export class ArchiveError extends Error {
  override readonly name = "ArchiveError";

  constructor(
    readonly code: ArchiveErrorCode,
    message: string,
    /** The input that is at fault. */
    readonly field?: string,
  ) {
    super(message);
  }
}

/** The sentence starts with the field's name: `badInput("title", "is too long.")`. */
export function badInput(field: string, problem: string): ArchiveError {
  return new ArchiveError("BAD_USER_INPUT", `${field} ${problem}`, field);
}

export function unavailable(message: string): ArchiveError {
  return new ArchiveError("UNAVAILABLE", message);
}

export function isUnavailable(error: unknown): error is ArchiveError {
  return error instanceof ArchiveError && error.code === "UNAVAILABLE";
}

/** A database that must not be used as it is. The message names it, so it is for the operator. */
export class UnusableDatabase extends Error {
  override readonly name = "UnusableDatabase";
  readonly code = "UNUSABLE_DATABASE";
}
