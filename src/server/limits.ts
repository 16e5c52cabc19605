// How much one request may ask for, and how much one client may ask for in a minute.
import { LRUCache } from "lru-cache";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { MAX_BATCH_SIZE } from "../schema/traits.js";
import { Refusal } from "./errors.js";

/** The most that one request may have of each. */
export const LIMITS = {
  BODY: { max: 1024 * 1024, unit: "bytes in its body" },
  BATCH: { max: 20, unit: "operations" },
  QUERY: { max: 64 * 1024, unit: "bytes of query text" },
  TOKENS: { max: 10_000, unit: "tokens" },
  DEPTH: { max: 20, unit: "levels of nesting" },
  ALIASES: { max: 50, unit: "aliases" },
  SELECTIONS: { max: 1_000, unit: "selections, counting a fragment wherever it is used" },
  REPEATS: { max: 20, unit: "repeats of one field in one place" },
  LIST: { max: MAX_BATCH_SIZE, unit: "items in a list" },
  COST: { max: 500_000, unit: "points of cost" },
  ERRORS: { max: 1_000, unit: "fields that fail" },
  ANSWER: { max: 8_000_000, unit: "bytes in its response" },
} as const;

type Limit = keyof typeof LIMITS;

/** What one request has used so far. The operations of a batch share it. */
export class Usage {
  QUERY = 0;
  COST = 0;
  ERRORS = 0;
  ANSWER = 0;

  /** `paidCharacters` is the length of its body, less the text that arguments have read. */
  constructor(public paidCharacters = 0) {}
}

/** Adds to a request's usage, unless that would pass the limit. */
export function spend(usage: Usage, limit: Limit & keyof Usage, amount: number): void {
  const total = usage[limit] + amount;
  if (total > LIMITS[limit].max) throw limitExceeded(limit, total);
  usage[limit] = total;
}

const grouped = (number: number): string => Math.ceil(number).toLocaleString("en");

export function limitExceeded(limit: Limit, found?: number): Refusal {
  const { max, unit } = LIMITS[limit];
  const actual = found === undefined ? "" : `, and this one has ${grouped(found)}`;
  const isBody = limit === "BODY";
  const advice = isBody
    ? ' To import a larger file, use the command "chengdu-mahjong import".'
    : "";
  const message = `A request may have at most ${grouped(max)} ${unit}${actual}. Ask for less at a time.${advice}`;
  return new Refusal(isBody ? 413 : 400, "LIMIT_EXCEEDED", message, {
    reason: limit,
    limit: max,
    ...(found !== undefined && { found: Math.ceil(found) }),
    spec: !isBody,
  });
}

/** What the rate limit charges besides the cost of the operations, in the same points. */
export const CHARGES = {
  request: 2_000,
  bodyCharacter: 0.25,
  parsedCharacter: 4,
  compiledField: 400,
  graphiql: 100_000,
} as const;

const WINDOW_SECONDS = 60;
const MAX_CLIENTS = 50_000;

/** Points per client per minute, counted in this process. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;
  /** The library keeps every client until its window ends. This drops the least recently seen. */
  readonly #clients = new LRUCache<string, true>({
    max: MAX_CLIENTS,
    noDisposeOnSet: true,
    dispose: (_, client) => void this.#limiter.delete(client),
  });

  constructor(points: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: WINDOW_SECONDS });
  }

  /** A negative cost gives points back. */
  async charge(client: string, cost: number): Promise<void> {
    this.#clients.set(client, true);
    await this.#limiter
      .consume(client, Math.ceil(cost))
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
        throw new Refusal(429, "RATE_LIMITED", `Too many requests. Try again in ${seconds} s.`, {
          headers: { "Retry-After": String(seconds) },
        });
      });
  }
}
