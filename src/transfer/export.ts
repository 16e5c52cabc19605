import { stringify } from "csv-stringify/sync";
import { slices } from "../db/lists.js";
import { nameOf, tilesIn } from "../mahjong/tile.js";
import type { Puzzle } from "../puzzles/draft.js";
import { writeTags, writeWaits } from "./cells.js";
import { escapeFormula, keepAsText } from "./escape.js";
import { COLUMNS, type ExportedColumn } from "./row.js";
import { tableFieldOf } from "./table-cells.js";

export type ExportFormat = "csv" | "jsonl";

type Batches = AsyncIterable<readonly Puzzle[]> | Iterable<readonly Puzzle[]>;

/** Without it, Excel reads UTF-8 in the system's own encoding. */
export const BYTE_ORDER_MARK = "\ufeff";
/** A whole batch of the longest notes would be a text of 30 MB, and such garbage is collected late. */
const PUZZLES_PER_PIECE = 100;

const USERS_TEXTS: readonly ExportedColumn[] = ["id", "title", "note", "tags", "collection"];

/**
 * The text of a file, a piece at a time. `collection` is the title of the one they come from.
 * A `download` is CSV for a spreadsheet rather than a program, so a title such as 1-2 is escaped too.
 */
export async function* exportPuzzles(
  batches: Batches,
  format: ExportFormat | "download",
  collection?: string,
): AsyncGenerator<string> {
  if (format !== "jsonl") yield BYTE_ORDER_MARK + toCsv([[...COLUMNS]]);
  for await (const puzzles of inPieces(batches)) {
    yield format === "jsonl"
      ? puzzles.map((puzzle) => `${JSON.stringify(toFields(puzzle, collection))}\n`).join("")
      : toCsv(puzzles.map((puzzle) => toCells(puzzle, format === "download", collection)));
  }
}

export async function* inPieces(batches: Batches): AsyncGenerator<Puzzle[]> {
  for await (const puzzles of batches) yield* slices(puzzles, PUZZLES_PER_PIECE);
}

export function toFields(puzzle: Puzzle, collection?: string): Record<ExportedColumn, unknown> {
  return {
    id: puzzle.id,
    rules: puzzle.rules,
    hand: puzzle.hand,
    waits: tilesIn(puzzle.waitMask).map(nameOf),
    title: puzzle.title,
    note: puzzle.note,
    tags: puzzle.tags,
    difficulty: puzzle.difficulty,
    themes: puzzle.themes,
    submittedHand: puzzle.submittedHand,
    createdAt: puzzle.createdAt.toISOString(),
    attemptCount: puzzle.attemptCount,
    solvedCount: puzzle.solvedCount,
    kind: puzzle.kind,
    voidSuit: puzzle.voidSuit,
    bestDiscards: puzzle.bestDiscards?.map(nameOf) ?? null,
    collection,
    table: puzzle.table ? tableFieldOf(puzzle.table) : undefined,
    bestMoves: puzzle.bestMoves ?? undefined,
  };
}

function toCells(puzzle: Puzzle, isDownload: boolean, collection?: string): string[] {
  const fields = toFields(puzzle, collection);
  fields.waits = writeWaits(puzzle.waitMask);
  fields.tags = writeTags(puzzle.tags);
  fields.themes = puzzle.themes.join(" ");
  fields.bestDiscards = puzzle.bestDiscards?.map(nameOf).join(" ");
  fields.table &&= JSON.stringify(fields.table);
  fields.bestMoves = puzzle.bestMoves?.join("; ");
  return COLUMNS.map((column) => {
    const text = String(fields[column] ?? "");
    return isDownload && USERS_TEXTS.includes(column) ? keepAsText(text) : escapeFormula(text);
  });
}

export function toCsv(records: string[][]): string {
  // Quotes keep the spaces at a text's ends, and hold it together where ; or a tab is the delimiter.
  return stringify(records, { record_delimiter: "windows", quoted_match: /^\s|\s$|[\r\n\t;]/ });
}
