// How much a request may import. The command has no such limits.

import { ImportError } from "./codes.js";

export const MAX_ROWS = 5_000;
/** In all the cells, since a workbook of 1 MB can hold far more. */
export const MAX_CHARACTERS = 2_000_000;
export const MAX_MESSAGES = 1_000;

export function tooLarge(): ImportError {
  const [rows, characters] = [MAX_ROWS, MAX_CHARACTERS].map((most) => most.toLocaleString("en"));
  return new ImportError(
    "TOO_LARGE",
    `A request may import at most ${rows} rows, with ${characters} characters. For a larger file, use the command "chengdu-mahjong import".`,
  );
}
