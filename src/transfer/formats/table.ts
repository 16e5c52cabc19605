// CSV and TSV: a header names the columns of the rows under it.
import { badInput } from "../../archive/errors.js";
import { unguard } from "../cells/formula.js";
import { type Column, columnNamed } from "../columns.js";
import { isBlank, isComment } from "../lines.js";
import { quote } from "../quote.js";
import {
  type Fields,
  type Problem,
  type Row,
  type RowReader,
  rejection,
  unknownColumn,
  warning,
} from "../row.js";
import { isHand } from "./list.js";
import { cellsOf, RecordReader, type TableRecord } from "./records.js";

/** `headings` stand on `line`, or on line 0 when the file has none of its own. */
export function tableReader(
  delimiter: string,
  headings: readonly string[],
  line: number,
): RowReader {
  const records = new RecordReader(delimiter);
  const table = new Table(delimiter, headings, line);
  return function* (lines, isLast) {
    yield* table.takeWarnings();
    for (const record of records.read(lines, isLast)) {
      const row = "cells" in record ? table.rowOf(record) : record;
      yield* table.takeWarnings();
      if (row) yield row;
    }
  };
}

class Table {
  #headings: readonly string[] = [];
  #columns: readonly (Column | undefined)[] = [];
  #handIndex = 0;
  #unnamed = new Set<number>();
  readonly #warnings: Problem[] = [];

  constructor(
    private readonly delimiter: string,
    headings: readonly string[],
    line: number,
  ) {
    this.#adoptHeader(headings, line);
  }

  takeWarnings(): Problem[] {
    return this.#warnings.splice(0);
  }

  rowOf(record: TableRecord): Row | Problem | undefined {
    const { line, cells } = record;
    const hand = cells[this.#handIndex] ?? "";
    this.#noteSwallowedRows(record);
    if (cells.every(isBlank) || this.#isComment(cells)) return undefined;
    // Files that were joined end to end repeat their header.
    if (columnNamed(hand) === "hand") return void this.#adoptHeader(cells, line);

    const width = cells.findLastIndex((cell) => cell !== "") + 1;
    if (width > this.#columns.length) {
      const counts = `${width} cells, but the header has ${this.#columns.length}`;
      const delimiter = this.delimiter === "\t" ? "a tab" : quote(this.delimiter);
      return rejection(
        line,
        `The row has ${counts}. Put a cell that holds ${delimiter} in quotes.`,
      );
    }

    const fields: Fields = {};
    cells.forEach((cell, index) => {
      const column = this.#columns[index];
      if (column) fields[column] = unguard(cell);
      else if (cell !== "" && this.#unnamed.delete(index)) {
        this.#warnings.push(warning(line, `Column ${index + 1} has no heading, and is left out.`));
      }
    });
    return { line, fields };
  }

  /** A title in the first column may start with # too. */
  #isComment([first = "", ...others]: readonly string[]): boolean {
    return isComment(first) && (this.#handIndex === 0 || others.every(isBlank));
  }

  #adoptHeader(headings: readonly string[], line: number): void {
    const columns = headings.map(columnNamed);
    const repeated = columns.find((column, index) => column && columns.indexOf(column) < index);
    if (repeated) throw badInput("The header", `names the column ${repeated} twice. Remove one.`);

    this.#unnamed = new Set();
    headings.forEach((heading, index) => {
      if (heading === "") this.#unnamed.add(index);
      else if (!columns[index] && !this.#headings.includes(heading)) {
        this.#warnings.push(unknownColumn(line, heading));
      }
    });
    this.#headings = headings;
    this.#columns = columns;
    this.#handIndex = columns.indexOf("hand");
  }

  /** Two stray quotation marks make one valid cell of all the rows between them. */
  #noteSwallowedRows({ line, continuation }: TableRecord): void {
    const looksLikeRow = (text: string): boolean => {
      const cells = cellsOf(text, this.delimiter) ?? text.split(this.delimiter);
      return cells.length > 1 && isHand(cells[this.#handIndex] ?? "");
    };
    if (!continuation.some(({ text }) => looksLikeRow(text))) return;
    const cell = `A quoted cell runs on to line ${line + continuation.length}`;
    const advice = "If those are rows of their own, close the quotation mark here.";
    this.#warnings.push(warning(line, `${cell} and holds what look like rows. ${advice}`));
  }
}
