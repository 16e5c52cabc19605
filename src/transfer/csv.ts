// CSV and TSV: a header names the columns of the rows under it.

import { CsvError, type Options, parse } from "csv-parse/sync";
import { ImportError } from "./codes.js";
import { unescapeCell } from "./escape.js";
import { isBlank, isComment, type Line, MAX_LINE_LENGTH } from "./lines.js";
import { isHand } from "./list.js";
import {
  type Column,
  columnNamed,
  type Fields,
  joinNotes,
  quote,
  type Row,
  type RowProblem,
  type RowReader,
  rejection,
  tooLong,
  unknownColumn,
  warning,
} from "./row.js";

/** `headings` stand on `line`, or on line 0 when the file has none of its own. */
export function csvReader(delimiter: string, headings: readonly string[], line: number): RowReader {
  const records = new RecordReader(delimiter);
  const rows = new RowBuilder(delimiter, headings, line);
  // A spreadsheet shows a cell of several lines in one row, so its row numbers fall behind.
  let extraLines = 0;
  const numbered = (entry: Row | RowProblem): Row | RowProblem =>
    extraLines > 0 ? { ...entry, item: entry.line - extraLines } : entry;
  return function* (lines, isLast) {
    yield* rows.takeWarnings();
    for (const record of records.read(lines, isLast)) {
      const row = "cells" in record ? rows.rowOf(record) : record;
      yield* rows.takeWarnings().map(numbered);
      if (row) yield numbered(row);
      if ("cells" in record) extraLines += record.continuation.length;
    }
  };
}

/** Names each record's cells by the header. */
export class RowBuilder {
  #headings: readonly string[] = [];
  #columns: readonly (Column | undefined)[] = [];
  /** The column of hands or, if there is none, that of ids. */
  #handIndex = 0;
  #unnamed = new Set<number>();
  readonly #warnings: RowProblem[] = [];

  constructor(
    private readonly delimiter: string,
    headings: readonly string[],
    line: number,
  ) {
    this.#adoptHeader(headings, line);
  }

  columnAt(index: number): Column | undefined {
    return this.#columns[index];
  }

  takeWarnings(): RowProblem[] {
    return this.#warnings.splice(0);
  }

  rowOf(record: CsvRecord): Row | RowProblem | undefined {
    const { line, cells } = record;
    const hand = cells[this.#handIndex] ?? "";
    this.#warnOfRowsInCell(record);
    if (cells.every(isBlankOrDashes) || this.#isComment(cells)) return undefined;
    // Files that were joined end to end repeat their header.
    if (columnNamed(hand) === this.#columns[this.#handIndex])
      return void this.#adoptHeader(cells, line);

    const width = cells.findLastIndex((cell) => cell !== "") + 1;
    if (width > this.#columns.length) {
      const counts = `${width} cells, but the header has ${this.#columns.length}`;
      const delimiter = this.delimiter === "\t" ? "a tab" : quote(this.delimiter);
      return rejection(
        line,
        "TOO_MANY_CELLS",
        `The row has ${counts}. Put a cell that holds ${delimiter} in quotes.`,
      );
    }

    const fields: Fields = {};
    cells.forEach((cell, index) => {
      const column = this.#columns[index];
      if (column === "note") fields.note = joinNotes(fields.note, unescapeCell(cell));
      else if (column) fields[column] = unescapeCell(cell);
      else if (cell !== "" && this.#unnamed.delete(index)) {
        const message = `Column ${index + 1} has no heading, and is left out.`;
        this.#warnings.push(warning(line, "NO_HEADING", message, { count: index + 1 }));
      }
    });
    if (record.hasLineEnd) return { line, fields };
    const isShort = cells.length < this.#columns.length;
    return { line, fields, ending: isShort ? "missingCells" : "missingLineEnd" };
  }

  /** A title in the first column may start with # too. */
  #isComment([first = "", ...others]: readonly string[]): boolean {
    return isComment(first) && (this.#handIndex === 0 || others.every(isBlank));
  }

  #adoptHeader(headings: readonly string[], line: number): void {
    const columns = headings.map(columnNamed);
    const repeated = columns.find(
      (column, index) => column && column !== "note" && columns.indexOf(column) < index,
    );
    if (repeated) {
      const message = `The header names the column ${repeated} twice. Remove one.`;
      throw new ImportError("REPEATED_COLUMN", message, { column: repeated });
    }

    this.#unnamed = new Set();
    headings.forEach((heading, index) => {
      if (heading === "") this.#unnamed.add(index);
      else if (!columns[index] && !this.#headings.includes(heading)) {
        this.#warnings.push(unknownColumn(line, heading));
      }
    });
    this.#headings = headings;
    this.#columns = columns;
    this.#handIndex = columns.indexOf(columns.includes("hand") ? "hand" : "id");
  }

  /** Two stray quotation marks make one valid cell of all the rows between them. */
  #warnOfRowsInCell({ line, continuation }: CsvRecord): void {
    const looksLikeRow = (text: string): boolean => {
      const cells = cellsOf(text, this.delimiter) ?? text.split(this.delimiter);
      return cells.length > 1 && isHand(cells[this.#handIndex] ?? "");
    };
    if (!continuation.some(({ text }) => looksLikeRow(text))) return;
    const cell = `A quoted cell runs on to line ${line + continuation.length}`;
    const advice = "If those are rows of their own, close the quotation mark here.";
    this.#warnings.push(
      warning(line, "OPEN_QUOTE", `${cell} and holds what look like rows. ${advice}`),
    );
  }
}

/** Markdown puts a row of dashes under its header. */
function isBlankOrDashes(cell: string): boolean {
  return isBlank(cell) || /^:?-+:?$/.test(cell);
}

/** No valid row has this many lines, even if its texts are nothing but line ends. */
const MAX_RECORD_LINES = 3_000;
const BAD_QUOTE = 'A quotation mark is never closed. Close it, and write one inside a cell as "".';

interface CsvRecord {
  readonly line: number;
  readonly cells: readonly string[];
  /** The further lines that its quoted cells run over. */
  readonly continuation: readonly Line[];
  readonly hasLineEnd: boolean;
}

/**
 * Splits lines into cells. csv-parse gets a block of lines at a time rather than the stream, because
 * a stream cannot go back: after a quote that is never closed, the lines it took in are read again.
 */
class RecordReader {
  #pending: Line[] = [];

  constructor(private readonly delimiter: string) {}

  *read(lines: readonly Line[], isLast: boolean): Generator<CsvRecord | RowProblem> {
    for (const line of lines) {
      if (line.isTooLong) {
        yield* this.#readPending(true);
        yield tooLong(line.number);
      } else {
        this.#pending.push(line);
      }
    }
    yield* this.#readPending(isLast);
  }

  *#readPending(isLast: boolean): Generator<CsvRecord | RowProblem> {
    while (this.#pending.length > 0) {
      const text = this.#pending.map((line) => line.text + line.end).join("");
      const { records, fault } = parseUntilFault(text, { delimiter: this.delimiter });
      for (const cells of records) {
        const [first, ...continuation] = this.#pending.splice(0, 1 + countLineEnds(cells));
        const hasLineEnd = (continuation.at(-1) ?? first)?.end !== "";
        if (first) yield { line: first.number, cells, continuation, hasLineEnd };
      }
      if (fault === "CSV_QUOTE_NOT_CLOSED" && !isLast && this.#mayBeOneRecord()) return;

      const line = this.#pending.shift();
      if (!line) return;
      const cells = cellsOf(line.text, this.delimiter);
      yield cells
        ? { line: line.number, cells, continuation: [], hasLineEnd: line.end !== "" }
        : rejection(line.number, "OPEN_QUOTE", BAD_QUOTE);
    }
  }

  #mayBeOneRecord(): boolean {
    const length = this.#pending.reduce((sum, line) => sum + line.text.length, 0);
    return this.#pending.length < MAX_RECORD_LINES && length <= MAX_LINE_LENGTH;
  }
}

/** One line on its own. Quotation marks that are plainly part of a text, as in `5" tiles`, stay. */
export function cellsOf(text: string, delimiter: string): string[] | undefined {
  const { records, fault } = parseUntilFault(text, { delimiter });
  if (!fault) return records[0] ?? [];
  const cells = text.split(delimiter).map((cell) => cell.trim());
  const opensQuote = (cell: string): boolean =>
    cell.startsWith('"') && cell.split('"').length % 2 === 0;
  if (!cells.some(opensQuote)) return cells.map(unquote);
  if (fault !== "INVALID_OPENING_QUOTE") return undefined;
  return parseUntilFault(text, { delimiter, relax_quotes: true }).records[0];
}

function unquote(cell: string): string {
  return /^"([^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

function parseUntilFault(text: string, options: Options): { records: string[][]; fault?: string } {
  const read = (to?: number): string[][] =>
    parse(text, {
      ...options,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      // Only outside quotes, and an export quotes every text that starts or ends with a space.
      trim: true,
      to,
    });
  try {
    return { records: read() };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Reading twice after a fault costs less than `on_record` does on every row.
    return { records: error.records ? read(Number(error.records)) : [], fault: error.code };
  }
}

function countLineEnds(cells: readonly string[]): number {
  return cells.reduce((count, cell) => count + (cell.match(/\r\n?|\n/g)?.length ?? 0), 0);
}
