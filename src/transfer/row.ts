// What every format is read into.
import type { Column } from "./columns.js";
import type { Line } from "./lines.js";
import { quote } from "./quote.js";

/** Text from a table or a list, and any JSON value from JSON Lines. */
export type Fields = Partial<Record<Column, unknown>>;

export interface Row {
  /** Where the row starts. The file's first line is 1. */
  readonly line: number;
  readonly fields: Fields;
}

export interface Problem {
  readonly line: number;
  /** A rejected row is not saved. A warning stops nothing. */
  readonly kind: "rejection" | "warning";
  readonly message: string;
}

/** Takes a file's lines block by block. It may hold some back until the last block. */
export type RowReader = (lines: readonly Line[], isLast: boolean) => Iterable<Row | Problem>;

export function rejection(line: number, message: string): Problem {
  return { line, kind: "rejection", message };
}

export function warning(line: number, message: string): Problem {
  return { line, kind: "warning", message };
}

export function unknownColumn(line: number, name: string): Problem {
  return warning(line, `The column ${quote(name)} is not known, and is left out.`);
}
