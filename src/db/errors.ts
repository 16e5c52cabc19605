import { isDriverAdapterError } from "@prisma/driver-adapter-utils";
import { CodedError } from "../mahjong/errors.js";

/** `cause` may name hosts and paths, so it is for the log and not for whoever asked. */
export function unavailable(message: string, cause?: unknown): CodedError {
  return new CodedError("UNAVAILABLE", message, { cause });
}

export function isUnavailable(error: unknown): error is CodedError {
  return error instanceof CodedError && error.code === "UNAVAILABLE";
}

/** A database that must not be used as it is. The message names it, so it is for the operator. */
export class UnusableDatabase extends CodedError {
  constructor(message: string, options?: ErrorOptions) {
    super("UNUSABLE_DATABASE", message, options);
  }
}

/** The file or schema is missing or empty, and the caller may not create an archive. */
export class NoArchive extends UnusableDatabase {
  constructor(place: string) {
    super(`There is no archive at ${place}. Check DATABASE_URL.`);
  }
}

/** The driver's error, out of Prisma's wrapper. */
function unwrap(error: unknown): unknown {
  const { meta } = (error ?? {}) as { meta?: { driverAdapterError?: unknown } };
  return meta?.driverAdapterError ?? error;
}

/** The database's own code for a failure, such as SQLITE_FULL. */
export function driverCode(error: unknown): string | undefined {
  const inner = unwrap(error);
  return isDriverAdapterError(inner) ? (inner.cause.originalCode ?? inner.cause.kind) : undefined;
}

/** The same kind of failure on either database, such as UniqueConstraintViolation. */
export function failureKind(error: unknown): string | undefined {
  const inner = unwrap(error);
  return isDriverAdapterError(inner) ? inner.cause.kind : undefined;
}

/** What the driver said, in one line. No driver quotes a password. */
export function driverMessage(error: unknown): string {
  const inner = unwrap(error) as NodeJS.ErrnoException;
  if (!isDriverAdapterError(inner)) return inner.message.trim() || String(inner.code);
  const { kind, originalCode, originalMessage, ...details } = inner.cause;
  return `${originalCode ?? kind} ${originalMessage ?? Object.values(details).join(" ")}`.trim();
}
