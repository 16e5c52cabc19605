/** The API's messages are English and meant for programmers, so the page words errors itself. */
import type { FailureDetails } from "../api.js";

/** An error about tags does not say which of these two limits it is about, so both are named. */
export const MAX_TAGS = 20;
export const MAX_TAG_LENGTH = 40;

/** The inputs that the page can get wrong. */
export type Field =
  | "title"
  | "name"
  | "note"
  | "search"
  | "tags"
  | "add"
  | "remove"
  | "ids"
  | "puzzleIds"
  | "addPuzzleIds"
  | "after"
  | "before"
  | "hand"
  | "voidSuit"
  | "wall"
  | "offered"
  | "seen";

type Sentences = Partial<Record<string, string>>;

interface FailureWords {
  /** By the `problem` in typed tiles. */
  badTiles(details: FailureDetails): string | undefined;
  /** By the `field` at fault. */
  badFields(details: FailureDetails): Sentences;
  /** By the `reason`, or else the `code`. */
  failures: Sentences;
  unexpected: string;
}

/** The most exact sentence that there is for an error. */
export function explain(details: FailureDetails, words: FailureWords): string {
  const { code = "", reason = "", field = "" } = details;
  return (
    words.badTiles(details) ??
    words.failures[reason] ??
    (code === "BAD_USER_INPUT" ? words.badFields(details)[field] : undefined) ??
    words.failures[code] ??
    words.unexpected
  );
}
