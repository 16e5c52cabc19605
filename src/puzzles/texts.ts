// The texts that people attach to a puzzle. Too much is refused, never cut.

import type { CodedError } from "../mahjong/errors.js";
import { badField } from "../mahjong/errors.js";
import { isLongerThan } from "../mahjong/parse.js";

const MAX_TITLE_LENGTH = 200;
const MAX_NOTE_LENGTH = 2_000;
const MAX_TAGS = 20;
const MAX_TAG_LENGTH = 40;
const MAX_KEY_LENGTH = 100;
// Limits on raw input, before blanks and duplicates are dropped. No real input comes near them.
const MAX_TYPED_TAG_LENGTH = 400;
const MAX_TYPED_LENGTH = 5_000;
const MAX_LIST_ITEMS = 1_000;
/** Normalising sorts a run of accents in quadratic time. No tag or search has one this long. */
const MAX_ACCENT_RUN = 200;
const ACCENTS = new RegExp(`[\\p{M}\\uFF9E\\uFF9F]{1,${MAX_ACCENT_RUN}}`, "gu");
const ACCENT_BREAK = "\u034F";

/** PostgreSQL cannot store NUL, and neither database can store half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;
/** Folding turns this full-width bar into `|`, so no search can match across it. */
const SEARCH_SEPARATOR = "｜";

export function checkText(field: string, text: string, maxLength: number): string {
  if (isLongerThan(text, maxLength))
    throw badField(field, `may hold at most ${maxLength} characters. Shorten it.`, maxLength);
  if (UNSTORABLE.test(text)) {
    throw badField(field, "holds a NUL or a broken Unicode character. Remove it.");
  }
  return text;
}

export function checkTitle(title: string | null | undefined): string | null {
  return checkOptional("title", title, MAX_TITLE_LENGTH);
}

/** Trimmed, since files and commands name a collection by it. */
export function checkCollectionTitle(title: string | null): string {
  const checked = checkTitle(title)?.trim();
  if (!checked) throw badField("title", "is blank, but a collection needs one.");
  return checked;
}

export function checkNote(note: string | null | undefined): string | null {
  return checkOptional("note", note, MAX_NOTE_LENGTH);
}

/** An idempotency key, which a client sends again with a retry. */
export function checkKey(key: string): string {
  if (!key.trim()) throw badField("key", "is empty. Send a random text, or no key.");
  return checkText("key", key, MAX_KEY_LENGTH);
}

function checkOptional(
  field: string,
  text: string | null | undefined,
  maxLength: number,
): string | null {
  if (!text || (text.length <= MAX_TYPED_LENGTH && !text.trim())) return null;
  return checkText(field, text, maxLength);
}

export function checkCount<Item>(field: string, items: readonly Item[]): readonly Item[] {
  if (items.length > MAX_LIST_ITEMS)
    throw badField(field, "may hold at most 1,000 items.", MAX_LIST_ITEMS);
  return items;
}

/** For a list whose every item is about to be parsed or folded. */
export function checkList(
  field: string,
  items: readonly string[] | null | undefined,
): readonly string[] {
  const length = checkCount(field, items ?? []).reduce((sum, item) => sum + item.length, 0);
  if (length > MAX_TYPED_LENGTH)
    throw badField(field, "may hold at most 5,000 characters in all.", MAX_TYPED_LENGTH);
  return items ?? [];
}

/** Trimmed, folded and each once, in the order given. */
export function normaliseTags(typed: readonly string[] | null | undefined): string[] {
  const tags = new Set<string>();
  for (const text of checkList("tags", typed)) {
    if (isLongerThan(text, MAX_TYPED_TAG_LENGTH)) throw tagTooLong(text);
    const tag = normaliseTag(text);
    if (isLongerThan(tag, MAX_TAG_LENGTH)) throw tagTooLong(tag);
    if (tag) tags.add(checkText("tags", tag, MAX_TAG_LENGTH));
    if (tags.size > MAX_TAGS)
      throw badField("tags", `may hold at most ${MAX_TAGS} different tags.`, MAX_TAGS);
  }
  return [...tags];
}

export function normaliseTag(text: string): string {
  return fold(text.replace(/[\u200B\u2060\uFEFF]/g, ""))
    .replace(/\s+/g, " ")
    .trim();
}

/** All three lists are normalised already. `field` is the input that an error names. */
export function retag(
  puzzle: { readonly id: string; readonly tags: readonly string[] },
  add: readonly string[],
  remove: readonly string[],
  field = "add",
): string[] | CodedError {
  const tags = [...new Set([...puzzle.tags.filter((tag) => !remove.includes(tag)), ...add])];
  if (tags.length <= MAX_TAGS) return tags;
  return badField(field, `would give the puzzle "${puzzle.id}" over ${MAX_TAGS} tags.`, MAX_TAGS);
}

function tagTooLong(tag: string): CodedError {
  const start = [...tag.slice(0, 40)].slice(0, 20).join("");
  return badField(
    "tags",
    `may each hold at most ${MAX_TAG_LENGTH} characters. Shorten "${start}…".`,
    MAX_TAG_LENGTH,
  );
}

/** Makes letter case and full-width forms alike. Folding again changes nothing. */
function fold(text: string): string {
  const broken =
    text.length <= MAX_ACCENT_RUN
      ? text
      : text.replace(ACCENTS, (run) => (run.length < MAX_ACCENT_RUN ? run : run + ACCENT_BREAK));
  return broken.normalize("NFKC").toLowerCase().normalize("NFKC");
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
