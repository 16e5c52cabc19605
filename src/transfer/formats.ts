// Tells a file's format from its first lines. Its name is no help: standard input has none, and
// spreadsheets call everything .csv or .txt.

import { slices } from "../db/lists.js";
import { attempt, badField, isOk } from "../mahjong/errors.js";
import { parseHand } from "../mahjong/parse.js";
import { ImportError } from "./codes.js";
import { cellsOf, csvReader } from "./csv.js";
import { jsonLinesReader, readJsonDocument, startsJsonDocument } from "./json.js";
import { isBlank, isComment, type Line, peek, readLines } from "./lines.js";
import { handOn, isHand, listReader, withoutNumbering } from "./list.js";
import {
  type Column,
  capitalised,
  columnNamed,
  describePlace,
  type Entry,
  type Place,
  type RowReader,
  type Source,
} from "./row.js";

/** Room for a title above the header, and for bad rows above the first good one. */
export const SAMPLE_SIZE = 100;
/** After each bad quote in CSV, the rest of the block is parsed again, so blocks are short. */
const BLOCK_SIZE = 256;
const DELIMITERS = [",", "\t", ";", "，", "|"];

/** A file's rows and its problems, in order and in blocks, whatever its format. */
export async function* readRows(
  source: Source,
  headings?: readonly string[],
): AsyncGenerator<Iterable<Entry>> {
  if (Array.isArray(source)) return yield source;
  const { opening, whole } = await peek(source, (start) => startsJsonDocument(start) !== undefined);
  if (startsJsonDocument(opening)) return yield* readJsonDocument(whole);

  const blocks = inBlocks(readLines(whole));
  try {
    const start = await readStart(blocks);
    const { read, headerLine } = detectFormat(start.slice(0, SAMPLE_SIZE), headings);
    const body = start.filter((line) => line.number > headerLine);
    yield read(body, false);
    for await (const lines of blocks) yield read(lines, false);
    yield read([], true);
  } finally {
    await blocks.return(undefined);
  }
}

/** Groups lines into blocks. Of a line that is too long it keeps one piece, enough to reject it. */
export async function* inBlocks(chunks: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  let lastNumber = 0;
  for await (const pieces of chunks) {
    const lines = pieces.filter(({ number }) => number > lastNumber);
    lastNumber = lines.at(-1)?.number ?? lastNumber;
    yield* slices(lines, BLOCK_SIZE);
  }
}

/** Enough lines to tell the format by, from the first that is not blank. */
async function readStart(blocks: AsyncIterator<Line[]>): Promise<Line[]> {
  const start: Line[] = [];
  while (start.length < SAMPLE_SIZE) {
    const { value: lines, done } = await blocks.next();
    if (done) break;
    for (const line of lines) {
      if (start.length > 0 || line.isTooLong || !isBlank(line.text)) start.push(line);
    }
  }
  return start;
}

interface Format {
  readonly read: RowReader;
  /** The header's line. What stands above it is a title. */
  readonly headerLine: number;
}

export interface Cells {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A line as one delimiter splits it. */
interface SplitLine extends Cells {
  readonly delimiter: string;
}

/** `headings` are for a table that has no header. */
function detectFormat(sample: readonly Line[], headings?: readonly string[]): Format {
  refuseOtherFormats(sample);
  const lines = sample.filter(({ text, isTooLong }) => !isTooLong && !isBlank(text));
  const firstRow = lines.findIndex((line) => isJson(line) || holdsHand(line));
  const above = firstRow === -1 ? lines : lines.slice(0, firstRow);
  const header = headerAmong(above.map(uncommented).flatMap(splitsOf), firstRow !== -1);

  if (header && header.cells.length > 1) {
    const { delimiter, cells, line } = header;
    return { read: csvReader(delimiter, cells, line), headerLine: line };
  }
  if (header) return { read: listReader([]), headerLine: header.line };
  if (isJson(lines[firstRow])) return { read: jsonLinesReader(), headerLine: 0 };
  if (headings)
    return { read: csvReader(delimiterOf(lines, headings), headings, 0), headerLine: 0 };
  refuseUnnamedColumns(lines);
  return { read: listReader(sample), headerLine: 0 };
}

function isJson(line: Line | undefined): boolean {
  return /^\s*\{\s*["'}]/.test(line?.text ?? "");
}

function holdsHand(line: Line): boolean {
  if (isComment(line.text)) return false;
  return isHand(handOn(line.text)) || splitsOf(line).some(({ cells }) => cells.some(isHand));
}

function splitsOf({ number, text }: Line): SplitLine[] {
  return DELIMITERS.map((delimiter) => ({
    line: number,
    delimiter,
    cells: cellsOf(withoutNumbering(text), delimiter) ?? [],
  }));
}

function uncommented(line: Line): Line {
  return { ...line, text: line.text.replace(/^\s*#\s*(?=\p{L})/u, "") };
}

/** Of the lines above the first hand, the one that names most columns, since a title may say "Hands" too. */
export function headerAmong<Header extends Cells>(
  lines: readonly Header[],
  hasHands: boolean,
): Header | undefined {
  const known = ({ cells }: Cells): number => cells.filter(columnNamed).length;
  const naming = (needed: Column): Header | undefined =>
    lines
      .filter(({ cells }) => cells.some((cell) => columnNamed(cell) === needed))
      .sort((a, b) => known(b) - known(a) || b.line - a.line || b.cells.length - a.cells.length)[0];
  // A table that only edits stored puzzles may name them by id alone.
  return naming("hand") ?? (hasHands ? undefined : naming("id"));
}

export function handIndexOf(headings: readonly string[]): number {
  const index = headings.map(columnNamed).indexOf("hand");
  if (index === -1) throw badField("--columns", "must name hand, as in hand,title,tags.");
  return index;
}

function delimiterOf(lines: readonly Line[], headings: readonly string[]): string {
  const handIndex = handIndexOf(headings);
  const fits = ({ cells }: SplitLine): boolean =>
    cells.length > 1 && isHand(cells[handIndex] ?? "");
  return lines.flatMap(splitsOf).find(fits)?.delimiter ?? ",";
}

/** Guessing could save tags as a title, and a second import would not mend that. */
function refuseUnnamedColumns(lines: readonly Line[]): void {
  const withHands = lines.filter(holdsHand);
  const withMore = withHands.filter((line) => !isHand(handOn(line.text)) || holdsWaits(line));
  if (withMore[0] && withMore.length > withHands.length / 2)
    throw noHeader({ line: withMore[0].number });
}

export function noHeader(place: Place): ImportError {
  return new ImportError(
    "NO_HEADER",
    `${capitalised(describePlace(place))} holds more than a hand, but no header above it names a hand column. ` +
      "Add one, such as hand,title,tags or 手牌,标题,标签, or name the columns with --columns.",
  );
}

/** 13 tiles and one wait beside them would pass for a hand of 14. */
function holdsWaits(line: Line): boolean {
  const isWaiting = (text: string): boolean => isOk(attempt(parseHand, text));
  return !isWaiting(handOn(line.text)) && splitsOf(line).some(({ cells }) => cells.some(isWaiting));
}

function refuseOtherFormats(sample: readonly Line[]): void {
  const start = sample
    .slice(0, 3)
    .map(({ text }) => `${text.slice(0, 200)}\n`)
    .join("");
  if (/^\s*(<(\?xml|!doctype|html|table)|\{\\rtf|%PDF)/i.test(start)) {
    throw new ImportError(
      "OTHER_FORMAT",
      "The file is a formatted document. Save it as CSV or xlsx.",
    );
  }
}
