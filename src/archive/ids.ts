// The public ids of puzzles, collections and players.
import { randomInt } from "node:crypto";
import { CodedError } from "../mahjong/errors.js";

/** Letters only, so that neither a spreadsheet nor a command line reads an id as something else. */
const ALPHABET = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
const PREFIX_LENGTH = 3;
const SUFFIX_LENGTH = 7;

/** Imported ids need not be ones that we would have made. */
export function isWellFormedId(id: string): boolean {
  return /^[\w-]{1,40}$/.test(id);
}

/** Ids made together share a prefix, so a large import touches few pages of the id index. */
export function idMaker(): () => string {
  const prefix = randomLetters(PREFIX_LENGTH);
  return () => prefix + randomLetters(SUFFIX_LENGTH);
}

export function randomLetters(length: number): string {
  let letters = "";
  while (letters.length < length) letters += ALPHABET[randomInt(ALPHABET.length)];
  return letters;
}

export function notFound(id: string, noun = "puzzle"): CodedError {
  const quoted = isWellFormedId(id) ? `"${id}"` : "that was given";
  return new CodedError("NOT_FOUND", `No ${noun} has the id ${quoted}.`);
}

/** `owner` begins the sentence, as in `The puzzle "abc"`. */
export function duplicateOf(
  owner: string,
  { table }: { readonly table: string | null },
): CodedError {
  const message = table
    ? `${owner} has this table already.`
    : `${owner} has this hand already, with the same rules and void suit.`;
  return new CodedError("DUPLICATE_PUZZLE", message, { field: table ? "table" : "hand" });
}
