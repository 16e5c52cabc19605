// Rows as JSON objects, with the columns as their keys: one on each line, or all in one array.

import { isBlank, isComment, MAX_LINE_LENGTH } from "./lines.js";
import { isHand, isWholeHand } from "./list.js";
import {
  columnNamed,
  excerpt,
  type Fields,
  joinNotes,
  type Place,
  printable,
  quote,
  type Row,
  type RowProblem,
  type RowReader,
  rejection,
  tooLong,
  unknownColumn,
  warning,
} from "./row.js";

/** Every row could bring new ones. */
const MAX_UNKNOWN_KEYS_NAMED = 100;

/**
 * Whether an array, or an object that is spread over lines, follows any comments or Markdown fence.
 * Undefined while there is too little text to tell. A meld's bracket has a tile after it.
 */
export function startsJsonDocument(opening: string): boolean | undefined {
  const text = opening.replace(/^[ \t\ufeff]*[#/`].*/gm, "").trim();
  return text.length < 2 ? undefined : /^(\[\s*[{"[\]]|\{[ \t]*[\r\n])/.test(text);
}

export function jsonLinesReader(): RowReader {
  const unknownKeys = new Set<string>();
  return function* (lines) {
    for (const { number, text, isTooLong } of lines) {
      if (isTooLong) yield tooLong(number);
      else if (!isBlank(text) && !isComment(text)) {
        // Trimming also drops the byte-order mark of a file that was joined on.
        yield* readObject(text.trim().replace(/,$/, ""), { line: number }, unknownKeys);
      }
    }
  };
}

/** Holds one row at a time, so an array may be of any length and all on one line. */
export async function* readJsonDocument(
  chunks: AsyncIterable<string>,
): AsyncGenerator<Iterable<Row | RowProblem>> {
  const splitter = new ItemSplitter();
  const unknownKeys = new Set<string>();
  function* rowsOf(items: Iterable<Item>): Generator<Row | RowProblem> {
    for (const { text, ...place } of items) {
      if (text.length <= MAX_LINE_LENGTH) yield* readObject(text.trim(), place, unknownKeys);
      else
        yield rejection(
          place,
          "ROW_TOO_LONG",
          "The row is far too long. Give one array of puzzles.",
        );
    }
  }
  for await (const chunk of chunks) yield rowsOf(splitter.split(chunk));
  yield rowsOf(splitter.finish());
  if (splitter.isInArray) {
    yield [
      rejection(
        splitter.line,
        "CUT_SHORT",
        "The array is never closed, so the file may be cut short.",
      ),
    ];
  }
}

function* readObject(
  json: string,
  place: Place,
  unknown: Set<string>,
): Generator<Row | RowProblem> {
  const object = objectOrFault(json, place.item ? "row" : "line");
  if (typeof object === "string") return yield rejection(place, "BAD_JSON", object);

  const key = keyOfRows(object);
  if (key === undefined) return yield* readFields(object, place, unknown);
  const { [key]: rows, ...others } = object as Record<string, unknown>;
  for (const other of Object.keys(others).slice(0, MAX_UNKNOWN_KEYS_NAMED)) {
    const message = `${quote(other)} stands outside ${quote(key)}, and is left out.`;
    yield warning(place.line, "UNKNOWN_COLUMN", message, { value: excerpt(other) });
  }
  for (const [at, row] of (rows as unknown[]).entries()) {
    const rowPlace = { line: place.line, item: at + 1 };
    const inner = asObject(row, "row");
    if (typeof inner === "string") yield rejection(rowPlace, "BAD_JSON", inner);
    else yield* readFields(inner, rowPlace, unknown);
  }
}

/** The key of the array, if the object only wraps one, as in `{"puzzles": […]}`. */
function keyOfRows(object: object): string | undefined {
  if (hasHand(object)) return undefined;
  const isRows = (value: unknown): boolean =>
    Array.isArray(value) &&
    value.length > 0 &&
    (value.some(hasHand) || value.every((item) => typeof item === "string" && isWholeHand(item)));
  return Object.entries(object).find(([, value]) => isRows(value))?.[0];
}

function hasHand(value: unknown): boolean {
  if (typeof value !== "object" || !value) return false;
  return Object.entries(value).some(
    ([key, hand]) => columnNamed(key) === "hand" && typeof hand === "string",
  );
}

function* readFields(
  object: object,
  place: Place,
  unknown: Set<string>,
): Generator<Row | RowProblem> {
  const fields: Fields = {};
  let repeated: RowProblem | undefined;
  for (const [key, value] of Object.entries(object)) {
    const column = columnNamed(key);
    if (column === "note") fields.note = joinNotes(fields.note, value);
    else if (column) {
      if (column in fields) {
        const message = `${quote(key)} gives ${column} a second time. Remove one.`;
        repeated = rejection(place, "REPEATED_COLUMN", message, { column });
      }
      fields[column] = value;
    } else if (!unknown.has(key) && unknown.size < MAX_UNKNOWN_KEYS_NAMED) {
      unknown.add(key);
      yield unknownColumn(place, key);
    }
  }
  yield repeated ?? { ...place, fields };
}

function objectOrFault(json: string, noun: string): object | string {
  try {
    return asObject(/^[{"]/.test(json) ? JSON.parse(json) : undefined, noun);
  } catch (error) {
    return `The ${noun} is not valid JSON: ${printable((error as SyntaxError).message)}.`;
  }
}

function asObject(value: unknown, noun: string): object | string {
  if (typeof value === "string" && isHand(value)) return { hand: value };
  if (typeof value === "object" && value && !Array.isArray(value)) return value;
  return `The ${noun} is no JSON object, such as {"hand": "1112345678999T"}.`;
}

interface Item extends Required<Place> {
  /** Only its start, if it is too long. */
  text: string;
}

/** Finds where each item starts and ends, by its brackets and quotes. `JSON.parse` does the rest. */
class ItemSplitter {
  line = 1;
  isInArray = false;
  #count = 0;
  #item: Item | undefined;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #isInComment = false;
  #previous = "";

  *split(chunk: string): Generator<Item> {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk.charAt(at);
      if (character === "\r" || (character === "\n" && this.#previous !== "\r")) this.line++;
      this.#previous = character;

      if (this.#item && this.#endsItem(character)) {
        this.#append(chunk.slice(start, at));
        yield* this.finish();
      }
      if (!this.#item) {
        if (this.#isBetweenItems(character)) continue;
        this.#item = { line: this.line, item: ++this.#count, text: "" };
        start = at;
      }
      this.#follow(character);
    }
    this.#append(chunk.slice(start));
  }

  /** The item under way, if there is one. */
  *finish(): Generator<Item> {
    if (this.#item) yield this.#item;
    this.#item = undefined;
  }

  #endsItem(character: string): boolean {
    return this.#depth === 0 && !this.#isInString && ",]{\r\n".includes(character);
  }

  #isBetweenItems(character: string): boolean {
    if (!this.isInArray && "#/`".includes(character)) this.#isInComment = true;
    if ("\r\n".includes(character)) this.#isInComment = false;
    if (this.#isInComment) return true;
    if (character !== (this.isInArray ? "]" : "[")) return /[\s,]/.test(character);
    this.isInArray = !this.isInArray;
    return true;
  }

  #follow(character: string): void {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (character === '"') this.#isInString = !this.#isInString;
    // No string holds a line end, so a stray quote does no harm beyond its line.
    else if (character === "\n" || character === "\r") this.#isInString = false;
    else if (this.#isInString) this.#isEscaped = character === "\\";
    else if (character === "{" || character === "[") this.#depth++;
    else if ((character === "}" || character === "]") && this.#depth > 0) this.#depth--;
  }

  #append(text: string): void {
    if (this.#item && this.#item.text.length <= MAX_LINE_LENGTH) this.#item.text += text;
  }
}
