const MAX_QUOTED_LENGTH = 40;

/** Control characters, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Surrogate}\u2028-\u202e\u2066-\u2069]/gu;

/** The start of a value from a file, for a message. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  const text = String(value);
  const start = [...text.slice(0, 2 * MAX_QUOTED_LENGTH)].slice(0, MAX_QUOTED_LENGTH).join("");
  return `"${printable(start)}${start.length < text.length ? "…" : ""}"`;
}

/** Spells out whatever a terminal would obey rather than show. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
