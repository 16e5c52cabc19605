// Finds a workbook's sheet of puzzles, and reads its rows as those of a table or a list are read.

import { ImportError } from "./codes.js";
import { RowBuilder } from "./csv.js";
import { type Cells, handIndexOf, headerAmong, noHeader, SAMPLE_SIZE } from "./formats.js";
import { isHand, listReader, withoutNumbering } from "./list.js";
import {
  columnNamed,
  type Entry,
  excerpt,
  NO_LINE,
  quote,
  type RowProblem,
  rejection,
  warning,
} from "./row.js";
import { type Cell, NO_VALUE, readWorkbook, type Sheet } from "./workbook.js";

export interface SheetOptions {
  /** By default, the first that is not hidden and holds puzzles. */
  readonly sheet?: string;
  /** The headings of a table that has no header. */
  readonly columns?: readonly string[];
}

export interface SheetRows {
  readonly sheet: string;
  /** All that are not empty, in the workbook's order. */
  readonly sheets: string[];
  readonly source: Entry[];
}

/** A row that is not empty. `line` is its number. */
interface SheetRow extends Cells {
  readonly values: readonly Cell[];
}

interface Candidate extends Sheet {
  readonly filled: readonly SheetRow[];
  readonly header: SheetRow | undefined;
  readonly hasHands: boolean;
}

export async function readSheet(bytes: Buffer, options: SheetOptions): Promise<SheetRows> {
  const all = (await readWorkbook(bytes)).map(candidateOf);
  const chosen = options.sheet === undefined ? likeliest(all) : named(all, options.sheet);
  const used = all.filter((sheet) => sheet === chosen || sheet.filled.length > 0);
  const rows = [...rowsOf(chosen, options.columns)];
  return {
    sheet: chosen.name,
    sheets: used.map(({ name }) => name),
    source: [
      ...used.filter((sheet) => sheet !== chosen).map(leftOut),
      ...rows.map((row) => ({ ...row, line: NO_LINE, item: row.line || undefined })),
    ],
  };
}

function candidateOf(sheet: Sheet): Candidate {
  const filled = sheet.rows.flatMap((values, at) =>
    values.some((cell) => cell !== null)
      ? { line: at + 1, values, cells: Array.from(values, textOfCell) }
      : [],
  );
  const sample = filled.slice(0, SAMPLE_SIZE);
  const firstHand = sample.findIndex(({ cells }) => cells.some(holdsHand));
  const hasHands = firstHand !== -1;
  const header = headerAmong(hasHands ? sample.slice(0, firstHand) : sample, hasHands);
  return { ...sheet, filled, header, hasHands };
}

function holdsHand(cell: string): boolean {
  return cell !== "" && isHand(withoutNumbering(cell));
}

/** A number is read as its value, whatever its format, to the 15 digits that a spreadsheet keeps. */
function textOfCell(cell: Cell | undefined): string {
  if (cell instanceof Date) return String(cell.toJSON()).slice(0, 19).replace("T00:00:00", "");
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return cell === NO_VALUE ? "?" : String(cell ?? "");
}

/** A cover or a page of instructions may come first, and may mention a heading or a hand. */
function rankOf({ isHidden, header, hasHands, filled }: Candidate): number {
  const handIndex = header?.cells.findIndex((heading) => columnNamed(heading) === "hand") ?? -1;
  const isTable = filled
    .slice(0, SAMPLE_SIZE)
    .some(({ cells }) => holdsHand(cells[handIndex] ?? ""));
  const signs = [isTable, hasHands, header, filled.length > 0, true];
  return isHidden ? signs.length : signs.findIndex(Boolean);
}

function likeliest(sheets: readonly Candidate[]): Candidate {
  const [first] = sheets.toSorted((a, b) => rankOf(a) - rankOf(b));
  if (!first) throw new ImportError("DAMAGED_WORKBOOK", "The workbook has no sheet.");
  return first;
}

function named(sheets: readonly Candidate[], wanted: string): Candidate {
  const sheet = sheets.find(({ name }) => name === wanted);
  if (sheet) return sheet;
  const names = sheets.slice(0, 20).map(({ name }) => quote(name));
  throw new ImportError(
    "NO_SUCH_SHEET",
    `No sheet is called ${quote(wanted)}. The workbook has ${names.join(", ")}.`,
  );
}

function leftOut({ name, isHidden }: Sheet): RowProblem {
  const message = `The ${isHidden ? "hidden " : ""}sheet ${quote(name)} is left out. To read it, use --sheet.`;
  return warning(NO_LINE, isHidden ? "HIDDEN_SHEET" : "SHEET_LEFT_OUT", message, {
    value: excerpt(name),
  });
}

function rowsOf({ filled, header }: Candidate, columns?: readonly string[]): Iterable<Entry> {
  if (header)
    return tableRows(
      header,
      filled.filter(({ line }) => line > header.line),
    );
  if (columns) {
    handIndexOf(columns);
    const margin = filled.reduce(
      (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
      Infinity,
    );
    return tableRows(
      { line: NO_LINE, cells: [...Array(filled[0] ? margin : 0).fill(""), ...columns] },
      filled,
    );
  }
  const wide = filled.find(({ cells }) => cells.filter(Boolean).length > 1);
  if (wide) throw noHeader({ line: NO_LINE, item: wide.line });
  const lines = filled.map(({ line, cells }) => ({
    number: line,
    text: cells.join(""),
    end: "\n",
    isTooLong: false,
  }));
  return listReader(lines)(lines, true);
}

function* tableRows(header: Cells, rows: readonly SheetRow[]): Generator<Entry> {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.cells.length);
  const headings = Array.from({ length: width }, (_, at) => header.cells[at] ?? "");
  const builder = new RowBuilder("\t", headings, header.line);
  yield* builder.takeWarnings();
  for (const { line, cells, values } of rows) {
    const row = builder.rowOf({ line, cells, continuation: [], hasLineEnd: true });
    yield* builder.takeWarnings();
    if (!row) continue;
    const problems = values.flatMap((cell, at) => problemsOf(cell, line, builder.columnAt(at)));
    const refusal = problems.find(({ kind }) => kind === "rejection");
    yield* refusal ? [refusal] : [...problems, row];
  }
}

function problemsOf(cell: Cell, line: number, column: string | undefined): RowProblem[] {
  if (column && cell === NO_VALUE) {
    const message = `${column} holds an error such as #N/A, or a formula with no saved value.`;
    return [rejection(line, "CELL_ERROR", message, { column })];
  }
  // A spreadsheet turns a title such as 3-1 into a date.
  if (!column || column === "createdAt" || !(cell instanceof Date)) return [];
  const value = textOfCell(cell);
  const message = `${column} holds a date, which is read as ${value}. If that is wrong, format the cell as text and type it again.`;
  return [warning(line, "DATE_CELL", message, { column, value })];
}
