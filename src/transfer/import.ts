// Each batch is one transaction, and a puzzle that is there already is left alone. So an import
// can be stopped anywhere and run again, and a running server gets the write lock between batches.

import type { Archive } from "../archive/archive.js";
import { ArchiveError } from "../archive/errors.js";
import type { Draft } from "../archive/puzzle.js";
import { dryRun, type SaveStatus, saveDrafts } from "../archive/save.js";
import { normaliseTags } from "../archive/texts.js";
import { MahjongError } from "../mahjong/errors.js";
import type { Rules } from "../mahjong/rules.js";
import { draftRow, type RowDefaults } from "./cells.js";
import { readRows } from "./formats.js";
import { type Place, type Problem, printable, type Row, rejection } from "./row.js";

// A batch ends at the first of three limits, which bound its memory and its hold on the write lock.
export const BATCH_SIZE = 5_000;
const BATCH_BYTES = 1_000_000;
/** Characters read, since a short piece of a string keeps all of that string in memory. */
const BATCH_INPUT = 8_000_000;
/** A tag also gets a row in an index, which costs about as much as this many bytes. */
const TAG_OVERHEAD = 40;

export interface ImportOptions {
  /** For the rows that name none. */
  readonly rules?: Rules;
  /** Added to each row's own. */
  readonly tags?: readonly string[];
  /** Whether parts of hands may lack their dots. */
  readonly short?: boolean;
  /** The headings of a table that has no header. */
  readonly columns?: readonly string[];
}

export interface BatchReport {
  readonly created: number;
  readonly alreadyThere: number;
  /** In the order of their lines, and safe to print on a terminal. */
  readonly problems: readonly Problem[];
}

interface DraftedRow extends Place {
  readonly draft: Draft;
}

/** Yields a report once each batch is stored. A file that cannot be read at all is an error. */
export async function* importPuzzles(
  destination: Destination,
  text: AsyncIterable<string>,
  options: ImportOptions = {},
): AsyncGenerator<BatchReport> {
  const { rules = "BASIC", tags, short } = options;
  const defaults = { rules, tags: normaliseTags(tags), short };
  const batch: (DraftedRow | Problem)[] = [];
  let bytes = 0;
  let inputSize = 0;
  async function* measured(): AsyncGenerator<string> {
    for await (const chunk of text) {
      inputSize += chunk.length;
      yield chunk;
    }
  }

  for await (const block of readRows(measured(), options.columns)) {
    for (const entry of block) {
      const checked = "fields" in entry ? check(entry, defaults) : entry;
      batch.push(checked);
      if ("draft" in checked) bytes += bytesOf(checked.draft);
      if (batch.length < BATCH_SIZE && bytes < BATCH_BYTES && inputSize < BATCH_INPUT) continue;
      bytes = inputSize = 0;
      yield await store(destination, batch.splice(0));
    }
  }
  if (batch.length > 0) yield await store(destination, batch);
}

/** As the texts travel to the database: in JSON, and with their folded copy for the search index. */
function bytesOf({ title, note, tags, submittedHand }: Draft): number {
  const searchText = `${title}${note}`.normalize("NFKC");
  const json = JSON.stringify([title, note, searchText, tags, submittedHand]);
  return Buffer.byteLength(json) + TAG_OVERHEAD * tags.length;
}

function check({ line, item, fields }: Row, defaults: RowDefaults): DraftedRow | Problem {
  try {
    return { line, item, draft: draftRow(fields, defaults) };
  } catch (error) {
    if (!(error instanceof MahjongError || error instanceof ArchiveError)) throw error;
    return rejection({ line, item }, printable(error.message));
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
    .map((row) =>
      rejection(row, `id "${row.draft.id}" belongs to another puzzle. Clear it to get a new one.`),
    );
  return {
    created: outcomes.filter((outcome) => outcome === "created").length,
    alreadyThere: outcomes.filter((outcome) => outcome === "alreadyThere").length,
    problems: [...batch.filter((entry) => "kind" in entry), ...clashes].sort(
      (a, b) => a.line - b.line || (a.item ?? 0) - (b.item ?? 0),
    ),
  };
}

/** Takes a batch, and tells what became of each draft, as if they were saved one by one. */
export type Destination = (drafts: readonly Draft[]) => Promise<SaveStatus[]>;

export function saveInto(archive: Archive): Destination {
  return async (drafts) =>
    (await saveDrafts(archive, drafts)).map((saved) => {
      if (saved instanceof ArchiveError) return "idTaken";
      return saved.created ? "created" : "alreadyThere";
    });
}

/** Foretells what saving would do. Without an archive, it is one that does not exist yet. */
export function dryRunOn(archive?: Archive): Destination {
  return dryRun(archive);
}
