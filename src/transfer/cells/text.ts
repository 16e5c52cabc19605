import { badInput } from "../../archive/errors.js";
import { quote } from "../quote.js";

/** A missing column, a blank cell and JSON's null all say nothing. */
export function isGiven(value: unknown): boolean {
  return typeof value === "string" ? value.trim() !== "" : value != null;
}

export function readText(column: string, value: unknown): string | undefined {
  if (!isGiven(value)) return undefined;
  if (typeof value === "object") throw badInput(column, `must be one value, not ${quote(value)}.`);
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw badInput(column, "is a number too long to be read exactly. Put it in quotes.");
  }
  return String(value);
}
