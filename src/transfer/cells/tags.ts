// People write `club, week 1`. A tag that holds a separator needs the other form, a JSON list.
import { badInput } from "../../archive/errors.js";
import { quote } from "../quote.js";

const SEPARATOR = /[,;|，；｜、\r\n]/;
const LIST_START = /^\s*\[\s*["'\]]/;

export function writeTags(tags: readonly string[]): string {
  const text = tags.join(", ");
  const isPlain = !tags.some((tag) => SEPARATOR.test(tag)) && !LIST_START.test(text);
  return isPlain ? text : JSON.stringify(tags);
}

export function readTags(value: unknown): string[] {
  if (typeof value === "string" && !LIST_START.test(value)) return value.split(SEPARATOR);
  const items = typeof value === "string" ? parseList(value) : [value].flat();
  return items.map((item) => {
    if (typeof item === "string" || typeof item === "number") return String(item);
    throw badInput("tags", `must be texts, not ${quote(item)}.`);
  });
}

function parseList(text: string): unknown[] {
  try {
    // Python prints a list with single quotes.
    return JSON.parse(/["\\]/.test(text) ? text : text.replaceAll("'", '"')) as unknown[];
  } catch {
    throw badInput("tags", `${quote(text)} is not a JSON list. Write a, b or ["a", "b"].`);
  }
}
