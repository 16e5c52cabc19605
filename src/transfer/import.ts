// Each batch is one transaction, and a puzzle that is there already is left alone. So an import
// can be stopped anywhere and run again, and a running server gets the write lock between batches.

import type { Draft } from "../archive/draft.js";
import { ArchiveError } from "../archive/errors.js";
import { normaliseTags } from "../archive/texts.js";
import { MahjongError } from "../mahjong/errors.js";
import type { Rules } from "../mahjong/rules.js";
import type { Destination } from "./destination.js";
import { readRows } from "./formats/rows.js";
import { printable } from "./quote.js";
import { type Problem, type Row, rejection } from "./row.js";
import { draftRow, type RowDefaults } from "./row-draft.js";

export const BATCH_SIZE = 5_000;

export interface ImportOptions {
  /** For the rows that name none. */
  readonly rules?: Rules;
  /** Added to each row's own. */
  readonly tags?: readonly string[];
  /** The headings of a table that has no header. */
  readonly columns?: readonly string[];
}

export interface BatchReport {
  readonly created: number;
  readonly alreadyThere: number;
  /** In the order of their lines, and safe to print on a terminal. */
  readonly problems: readonly Problem[];
}

interface DraftedRow {
  readonly line: number;
  readonly draft: Draft;
}

/** Yields a report once each batch is stored. A file that cannot be read at all is an error. */
export async function* importPuzzles(
  destination: Destination,
  text: AsyncIterable<string>,
  options: ImportOptions = {},
): AsyncGenerator<BatchReport> {
  const defaults = { rules: options.rules ?? "BASIC", tags: normaliseTags(options.tags) };
  const batch: (DraftedRow | Problem)[] = [];
  for await (const block of readRows(text, options.columns)) {
    for (const entry of block) {
      batch.push("fields" in entry ? check(entry, defaults) : entry);
      if (batch.length === BATCH_SIZE) yield await store(destination, batch.splice(0));
    }
  }
  if (batch.length > 0) yield await store(destination, batch);
}

function check({ line, fields }: Row, defaults: RowDefaults): DraftedRow | Problem {
  try {
    return { line, draft: draftRow(fields, defaults) };
  } catch (error) {
    if (!(error instanceof MahjongError || error instanceof ArchiveError)) throw error;
    return rejection(line, printable(error.message));
  }
}

async function store(
  destination: Destination,
  batch: readonly (DraftedRow | Problem)[],
): Promise<BatchReport> {
  const rows = batch.filter((entry) => "draft" in entry);
  const outcomes = await destination(rows.map((row) => row.draft));
  const clashes = rows
    .filter((_, index) => outcomes[index] === "idTaken")
    .map(({ line, draft }) =>
      rejection(line, `id "${draft.id}" belongs to another puzzle. Clear it to get a new one.`),
    );
  return {
    created: outcomes.filter((outcome) => outcome === "created").length,
    alreadyThere: outcomes.filter((outcome) => outcome === "alreadyThere").length,
    problems: [...batch.filter((entry) => "kind" in entry), ...clashes].sort(
      (a, b) => a.line - b.line,
    ),
  };
}
