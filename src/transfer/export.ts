import { stringify } from "csv-stringify/sync";
import type { Puzzle } from "../archive/puzzle.js";
import { nameOf, tilesIn } from "../mahjong/tile.js";
import { writeTags, writeWaits } from "./cells.js";
import { COLUMNS, type Column } from "./row.js";
import { guard } from "./table.js";

export type ExportFormat = "csv" | "jsonl";

/** Without it, Excel reads UTF-8 in the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** The text of a file, one piece for each batch of `streamPuzzles`. */
export async function* exportPuzzles(
  batches: AsyncIterable<readonly Puzzle[]>,
  format: ExportFormat,
): AsyncGenerator<string> {
  if (format === "csv") yield BYTE_ORDER_MARK + toCsv([[...COLUMNS]]);
  for await (const puzzles of batches) {
    yield format === "csv"
      ? toCsv(puzzles.map(toCells))
      : puzzles.map((puzzle) => `${JSON.stringify(toFields(puzzle))}\n`).join("");
  }
}

function toFields(puzzle: Puzzle): Record<Column, unknown> {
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
  };
}

function toCells(puzzle: Puzzle): string[] {
  const fields = toFields(puzzle);
  fields.waits = writeWaits(puzzle.waitMask);
  fields.tags = writeTags(puzzle.tags);
  fields.themes = puzzle.themes.join(" ");
  return COLUMNS.map((column) => guard(String(fields[column] ?? "")));
}

function toCsv(records: string[][]): string {
  // Quotes keep the spaces at a text's ends, and hold it together where ; or a tab parts cells.
  return stringify(records, { record_delimiter: "windows", quoted_match: /^\s|\s$|[\r\n\t;]/ });
}
