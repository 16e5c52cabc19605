// How much a request may import. The command has no such limits.

import { ImportError } from "./codes.js";

export const MAX_ROWS = 5_000;
/** Discards and moves under Chengdu rules. Each takes a search, and a request has 30 s. */
export const MAX_SEARCHES = 500;
/** In all the cells, since a workbook of 1 MB can hold far more. */
export const MAX_CHARACTERS = 2_000_000;
export const MAX_MESSAGES = 1_000;

export function tooLarge(): ImportError {
  const [rows, searches, characters] = [MAX_ROWS, MAX_SEARCHES, MAX_CHARACTERS].map((most) =>
    most.toLocaleString("en"),
  );
  return new ImportError(
    "TOO_LARGE",
    `A request may import at most ${rows} rows, ${searches} discards or moves, and ${characters} characters. For a larger file, use the command "chengdu-mahjong import".`,
  );
}
