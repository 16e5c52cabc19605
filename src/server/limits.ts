import { MAX_BATCH_SIZE } from "../schema/traits.js";
import { Refusal } from "./refusal.js";

/** The most that one request may have of each. */
export const LIMITS = {
  BODY: { max: 1024 * 1024, unit: "bytes in its body" },
  QUERY: { max: 64 * 1024, unit: "bytes of query text" },
  TOKENS: { max: 10_000, unit: "tokens" },
  DEPTH: { max: 20, unit: "levels of nesting" },
  ALIASES: { max: 50, unit: "aliases" },
  SELECTIONS: { max: 1_000, unit: "selections, counting a fragment wherever it is used" },
  REPEATS: { max: 20, unit: "repeats of one field in one place" },
  LIST: { max: MAX_BATCH_SIZE, unit: "items in a list" },
  COST: { max: 500_000, unit: "points of cost" },
  ANSWER: { max: 8_000_000, unit: "bytes in its answer" },
} as const;

type Limit = keyof typeof LIMITS;

/** What one request has used so far. */
export class Usage {
  COST = 0;
  ANSWER = 0;
  /** The characters of its body that no argument has been read from yet. */
  paidCharacters = 0;
}

/** Adds to a request's usage, unless that would pass the limit. */
export function spend(usage: Usage, limit: Limit & keyof Usage, amount: number): void {
  const total = usage[limit] + amount;
  if (total > LIMITS[limit].max) throw limitExceeded(limit, total);
  usage[limit] = total;
}

const grouped = (number: number): string =>
  String(Math.ceil(number)).replace(/\B(?=(\d{3})+$)/g, ",");

export function limitExceeded(limit: Limit, found?: number): Refusal {
  const { max, unit } = LIMITS[limit];
  const actual = found === undefined ? "" : `, and this one has ${grouped(found)}`;
  const message = `A request may have at most ${grouped(max)} ${unit}${actual}. Ask for less at a time.`;
  const isBody = limit === "BODY";
  return new Refusal(isBody ? 413 : 400, "LIMIT_EXCEEDED", message, {
    reason: limit,
    spec: !isBody,
  });
}
