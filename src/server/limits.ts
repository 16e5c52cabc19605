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
} as const;

type Limit = keyof typeof LIMITS;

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
