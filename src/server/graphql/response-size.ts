// Bounds on responses: the size of one, and what all the unread ones may hold.
import type { ServerResponse } from "node:http";
import type { ExecutionResult } from "graphql";
import { LRUCache } from "lru-cache";
import { Refusal } from "../errors.js";
import { LIMITS, limitExceeded, type Usage } from "../limits.js";

const MAX_UNREAD_BYTES = 64 * 1024 * 1024;
/** Text that JSON holds as it is, in one byte a character. */
const PLAIN_TEXT = /^[ !#-[\]-~]*$/;

/**
 * The result, or an error in its place if it makes the response too large. Only the stored texts tell
 * that, so it is measured after it has run, while its aliases still share them.
 */
export function withinSizeLimit(
  result: ExecutionResult,
  usage: Usage,
  isMutation: boolean,
): ExecutionResult {
  const room = LIMITS.ANSWER.max - usage.ANSWER;
  const bytes = jsonBytes(result, room);
  if (bytes <= room || result.data === undefined) {
    usage.ANSWER += bytes;
    return result;
  }
  return withheld(result, limitExceeded("ANSWER"), isMutation);
}

/** What is sent instead of the result of an operation that passed a limit while it ran. */
export function withheld(
  result: ExecutionResult,
  refusal: Refusal,
  isMutation: boolean,
): ExecutionResult {
  const { reason, limit } = refusal.extensions as { reason: string; limit: number };
  // When too many fields fail, the first of them says why.
  const cause = (reason === "ERRORS" && result.errors?.[0]) || [];
  if (!isMutation) return { errors: [cause, refusal].flat() };
  // LIMIT_EXCEEDED would tell the client that nothing has changed.
  const message =
    "The mutation ran, and what it changed is stored, but its response asks for too much. Check the result with smaller queries before you repeat it.";
  const failure = result.errors?.find(({ path }) => path?.length === 1) ?? [];
  return {
    data: null,
    errors: [new Refusal(200, "ANSWER_TOO_LARGE", message, { reason, limit }), failure].flat(),
  };
}

/** The size of a value as JSON. The count stops soon after it has passed `most`. */
export function jsonBytes(value: unknown, most: number): number {
  if (typeof value === "string" && PLAIN_TEXT.test(value)) return value.length + 2;
  if (typeof value === "number" || typeof value === "boolean") return String(value).length;
  if (typeof value !== "object" || value === null || value instanceof Error) {
    return Buffer.byteLength(JSON.stringify(value ?? null));
  }
  // The opening bracket. After each item comes a comma or the closing one.
  let bytes = 1;
  if (Array.isArray(value)) {
    for (const item of value) {
      bytes += jsonBytes(item, most - bytes) + 1;
      if (bytes > most) break;
    }
  } else {
    for (const name in value) {
      bytes += name.length + 3 + jsonBytes(value[name as never], most - bytes) + 1;
      if (bytes > most) break;
    }
  }
  return Math.max(bytes, 2);
}

/** Responses that wait in memory for their clients. When they hold too much, the oldest are cut off. */
export class UnreadResponses {
  readonly #waiting = new LRUCache<ServerResponse, true>({
    maxSize: MAX_UNREAD_BYTES,
    dispose: (_, response, reason) => {
      if (reason === "evict") response.req.socket.destroy();
    },
  });

  /** Takes a response that has just been ended. */
  watch(response: ServerResponse): void {
    const size = response.writableLength;
    if (size === 0 || response.req.socket.destroyed) return;
    this.#waiting.set(response, true, { size });
    response.once("close", () => this.#waiting.delete(response));
  }
}
