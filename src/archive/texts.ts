// The texts that people attach to a puzzle. Too much is refused, never cut.
import { isLongerThan } from "../mahjong/length.js";
import { badInput } from "./errors.js";

const MAX_TITLE_LENGTH = 200;
const MAX_NOTE_LENGTH = 2_000;
const MAX_TAGS = 20;
const MAX_TAG_LENGTH = 40;

/** PostgreSQL cannot store the first, and neither database half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;
/** Folding turns this full-width bar into `|`, so no search can match across it. */
const SEARCH_SEPARATOR = "｜";

export function checkText(field: string, text: string, maxLength: number): string {
  if (isLongerThan(text, maxLength))
    throw badInput(field, `may hold at most ${maxLength} characters. Shorten it.`);
  if (UNSTORABLE.test(text)) {
    throw badInput(field, "holds a NUL or a broken Unicode character. Remove it.");
  }
  return text;
}

export function checkTitle(title: string | null | undefined): string | null {
  return title?.trim() ? checkText("title", title, MAX_TITLE_LENGTH) : null;
}

export function checkNote(note: string | null | undefined): string | null {
  return note?.trim() ? checkText("note", note, MAX_NOTE_LENGTH) : null;
}

/** Trimmed, folded and each once, in the order given. */
export function normaliseTags(typed: readonly string[] | null | undefined): string[] {
  const tags = new Set<string>();
  for (const text of typed ?? []) {
    const tag = fold(text.replace(/[\u200B\u2060\uFEFF]/g, ""))
      .replace(/\s+/g, " ")
      .trim();
    if (tag) tags.add(checkTag(tag));
    if (tags.size > MAX_TAGS)
      throw badInput("tags", `may hold at most ${MAX_TAGS} different tags.`);
  }
  return [...tags];
}

function checkTag(tag: string): string {
  if (isLongerThan(tag, MAX_TAG_LENGTH)) {
    const start = [...tag.slice(0, 40)].slice(0, 20).join("");
    throw badInput(
      "tags",
      `may each hold at most ${MAX_TAG_LENGTH} characters. Shorten "${start}…".`,
    );
  }
  return checkText("tags", tag, MAX_TAG_LENGTH);
}

/** Makes letter case and full-width forms alike. Folding again changes nothing. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().normalize("NFKC");
}

/**
 * Lower-case sigma depends on its place in a word, and a search may end anywhere in one. SQLite's
 * LIKE cannot tell U+FFFE and U+FFFF from U+FFFD, so PostgreSQL's should not either.
 */
export function foldForSearch(text: string): string {
  return fold(text)
    .replaceAll("ς", "σ")
    .replace(/[\uFFFE\uFFFF]/g, "\uFFFD");
}

export function searchTextOf(title: string | null, note: string | null): string | null {
  if (title === null && note === null) return null;
  return foldForSearch(title ?? "") + SEARCH_SEPARATOR + foldForSearch(note ?? "");
}
