// Bounds on answers: the size of one, and what all the unread ones may hold.
import type { ServerResponse } from "node:http";
import { type ExecutionResult, GraphQLError } from "graphql";
import { LRUCache } from "lru-cache";
import { LIMITS, limitExceeded, type Usage } from "../limits.js";

const MAX_UNREAD_BYTES = 64 * 1024 * 1024;
/** Text that JSON holds as it is, in one byte a character. */
const PLAIN_TEXT = /^[ !#-[\]-~]*$/;

/**
 * The result, or an error in its place if it makes the answer too large. Only the stored texts tell
 * that, so it is measured after it has run, while its aliases still share them.
 */
export function withinAnswerLimit(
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
  if (!isMutation) return { errors: [limitExceeded("ANSWER")] };
  // LIMIT_EXCEEDED would tell the client that nothing has changed.
  const message =
    "The mutation ran, but its answer is too large to send. Do not repeat it: read the result with smaller queries.";
  const error = new GraphQLError(message, { extensions: { code: "ANSWER_TOO_LARGE" } });
  return { data: null, errors: [error, ...(result.errors ?? []).slice(0, 1)] };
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

/** Answers that wait in memory for their clients. When they hold too much, the oldest are cut off. */
export class UnreadAnswers {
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
