// Rows are stored a batch at a time, so an import can be stopped anywhere and run again, and a
// running server gets the write lock between batches.

import type { Draft } from "../puzzles/draft.js";
import type { CollectionReport } from "./collections.js";
import type { Place, Problem } from "./row.js";

// A batch ends at the first of three limits, which bound its memory and its hold on the write lock.
export const BATCH_SIZE = 5_000;
export const BATCH_BYTES = 1_000_000;
/** Characters read, since a short piece of a string keeps all of that string in memory. */
export const BATCH_INPUT = 8_000_000;
/** A tag also gets a row in an index, which costs about as much as this many bytes. */
const TAG_OVERHEAD = 40;

/** What became of a batch. Its messages are in the order of their lines, and safe on a terminal. */
export interface BatchReport {
  created: number;
  alreadyThere: number;
  readonly updates: (Place & { readonly message: string })[];
  readonly problems: Problem[];
  readonly collection?: CollectionReport;
  /** How many records other than puzzles are in the archive now, of those that the batch held. */
  readonly restored?: { readonly type: string; readonly count: number };
}

export function emptyReport(): BatchReport {
  return { created: 0, alreadyThere: 0, updates: [], problems: [] };
}

/** As the texts travel to the database: in JSON, and with their folded copy for the search index. */
export function bytesOf({ title, note, tags, submittedHand }: Draft): number {
  if (!title && !note && tags.length === 0) return 3 * submittedHand.length;
  const searchText = `${title}${note}`.normalize("NFKC");
  const json = JSON.stringify([title, note, searchText, tags, submittedHand]);
  return Buffer.byteLength(json) + TAG_OVERHEAD * tags.length;
}
