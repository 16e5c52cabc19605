// Cuts lines into cells. csv-parse gets a block of lines at a time rather than the stream, because
// a stream cannot go back: after a quote that is never closed, the lines it took in are read again.
import { CsvError, type Options, parse } from "csv-parse/sync";
import { LINE_TOO_LONG, type Line, MAX_LINE_LENGTH } from "../lines.js";
import { type Problem, rejection } from "../row.js";

/** More than a row has whose title, note and submitted hand are nothing but line ends. */
const MAX_RECORD_LINES = 3_000;
const BAD_QUOTE = 'A quotation mark is never closed. Close it, and write one inside a cell as "".';

export interface TableRecord {
  readonly line: number;
  readonly cells: readonly string[];
  /** The further lines that its quoted cells run over. */
  readonly continuation: readonly Line[];
}

export class RecordReader {
  #pending: Line[] = [];

  constructor(private readonly delimiter: string) {}

  *read(lines: readonly Line[], isLast: boolean): Generator<TableRecord | Problem> {
    for (const line of lines) {
      if (line.isTooLong) {
        yield* this.#drain(true);
        yield rejection(line.number, LINE_TOO_LONG);
      } else {
        this.#pending.push(line);
      }
    }
    yield* this.#drain(isLast);
  }

  *#drain(isLast: boolean): Generator<TableRecord | Problem> {
    while (this.#pending.length > 0) {
      const text = this.#pending.map((line) => line.text).join("");
      const { records, fault } = parseUntilFault(text, { delimiter: this.delimiter });
      for (const cells of records) {
        const [first, ...continuation] = this.#pending.splice(0, 1 + countLineEnds(cells));
        if (first) yield { line: first.number, cells, continuation };
      }
      if (fault === "CSV_QUOTE_NOT_CLOSED" && !isLast && this.#mayGoOn()) return;

      const line = this.#pending.shift();
      if (!line) return;
      const cells = cellsOf(line.text, this.delimiter);
      yield cells
        ? { line: line.number, cells, continuation: [] }
        : rejection(line.number, BAD_QUOTE);
    }
  }

  #mayGoOn(): boolean {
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
  const records: string[][] = [];
  try {
    parse(text, {
      ...options,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      // Only outside quotes, and an export quotes every text that starts or ends with a space.
      trim: true,
      on_record: (cells) => void records.push(cells),
    });
    return { records };
  } catch (error) {
    if (error instanceof CsvError) return { records, fault: error.code };
    throw error;
  }
}

function countLineEnds(cells: readonly string[]): number {
  return cells.reduce((count, cell) => count + (cell.match(/\r\n?|\n/g)?.length ?? 0), 0);
}
