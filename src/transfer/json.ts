// JSON Lines: one object on each line, with the columns as its keys.

import { isBlank, isComment } from "./lines.js";
import {
  columnNamed,
  type Fields,
  printable,
  quote,
  type RowReader,
  rejection,
  tooLong,
  unknownColumn,
} from "./row.js";

/** Every line could bring new ones. */
const MAX_UNKNOWN_KEYS_NAMED = 100;

export function jsonLinesReader(): RowReader {
  const unknownKeys = new Set<string>();
  return function* (lines) {
    for (const { number, text, isTooLong } of lines) {
      if (!isTooLong && (isBlank(text) || isComment(text))) continue;
      const object = isTooLong ? tooLong(number).message : objectOrFault(text);
      if (typeof object === "string") {
        yield rejection(number, object);
        continue;
      }

      const fields: Fields = {};
      let repeated: string | undefined;
      for (const [key, value] of Object.entries(object)) {
        const column = columnNamed(key);
        if (column) {
          if (column in fields) repeated = `${quote(key)} gives ${column} a second time.`;
          fields[column] = value;
        } else if (!unknownKeys.has(key) && unknownKeys.size < MAX_UNKNOWN_KEYS_NAMED) {
          unknownKeys.add(key);
          yield unknownColumn(number, key);
        }
      }
      yield repeated ? rejection(number, `${repeated} Remove one.`) : { line: number, fields };
    }
  };
}

function objectOrFault(text: string): object | string {
  // Trimming also drops the byte-order mark of a file that was joined on.
  const json = text.trim().replace(/,$/, "");
  if (!json.startsWith("{"))
    return 'The line is no JSON object, such as {"hand": "1112345678999T"}.';
  try {
    return JSON.parse(json) as object;
  } catch (error) {
    return `The line is not valid JSON: ${printable((error as SyntaxError).message)}.`;
  }
}
