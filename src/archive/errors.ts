type ArchiveErrorCode =
  "BAD_USER_INPUT" | "NOT_FOUND" | "DUPLICATE_PUZZLE" | "CONFLICT" | "UNAVAILABLE";

/** A failure whose message is meant for whoever asked. */
export class ArchiveError extends Error {
  override readonly name = "ArchiveError";
  /** The figure in the message, for programs. */
  readonly details?: { readonly limit: number };

  constructor(
    readonly code: ArchiveErrorCode,
    message: string,
    /** The input that is at fault. */
    readonly field?: string,
    options?: ErrorOptions & { readonly limit?: number },
  ) {
    super(message, options);
    if (options?.limit !== undefined) this.details = { limit: options.limit };
  }
}

/** The sentence starts with the field's name: `badInput("title", "is too long.")`. */
export function badInput(field: string, problem: string, limit?: number): ArchiveError {
  return new ArchiveError("BAD_USER_INPUT", `${field} ${problem}`, field, { limit });
}

/** `cause` may name hosts and paths, so it is for the log and not for whoever asked. */
export function unavailable(message: string, cause?: unknown): ArchiveError {
  return new ArchiveError("UNAVAILABLE", message, undefined, cause ? { cause } : undefined);
}

export function isUnavailable(error: unknown): error is ArchiveError {
  return error instanceof ArchiveError && error.code === "UNAVAILABLE";
}

/** A database that must not be used as it is. The message names it, so it is for the operator. */
export class UnusableDatabase extends Error {
  override readonly name = "UnusableDatabase";
  readonly code = "UNUSABLE_DATABASE";
}

/** The file or schema is missing or empty, and was opened without leave to create an archive. */
export class NoArchive extends UnusableDatabase {
  constructor(place: string) {
    super(`There is no archive at ${place}. Check DATABASE_URL.`);
  }
}
