// The indexes for `search` and `waitsOn`. They only propose candidates, and the filter's own
// conditions decide. So an entry too many is harmless, but whatever writes a puzzle's `searchText`
// or `waitMask` must tell them in the same transaction.
//
// PuzzleGrams finds texts by their grams. WaitSet lists the wait masks that puzzles have had: there
// are only thousands, so a filter picks from them all, and an index leads from each to its puzzles.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Transaction } from "../../db/driver.js";
import { oneAhead } from "../../db/one-ahead.js";
import type { PuzzleRow } from "../puzzles/row.js";
import { gramsOf } from "./grams.js";

/** In characters. It keeps a statement far from PostgreSQL's time limit, also with the longest notes. */
const MAX_STATEMENT_LENGTH = 100_000;

type TextRow = Pick<PuzzleRow, "seq" | "searchText">;

/** For puzzles that the index does not hold yet. */
export async function indexTexts(tx: Transaction, rows: readonly TextRow[]): Promise<void> {
  for await (const entries of oneAhead(cutTexts(rows)))
    await tx.$executeRaw(tx.dialect.grams.insert(entries));
}

/** A statement's worth at a time. */
async function* cutTexts(rows: readonly TextRow[]): AsyncGenerator<[number, string][]> {
  const entries: [seq: number, grams: string][] = [];
  let length = 0;
  for (const row of rows) {
    const grams = gramsOf(row.searchText ?? "").join(" ");
    if (grams) entries.push([row.seq, grams]);
    length += grams.length;
    if (length < MAX_STATEMENT_LENGTH) continue;
    yield entries.splice(0);
    length = 0;
    // Lets that statement leave, so that the database works on it while the next is cut.
    await nextTurn();
  }
  if (length > 0) yield entries;
}

export async function forgetTexts(
  tx: Transaction,
  rows: readonly Pick<PuzzleRow, "seq">[],
): Promise<void> {
  if (rows.length === 0) return;
  const seqs = tx.dialect.isAmong(tx.dialect.select(rows.map(({ seq }) => [seq])));
  await tx.$executeRaw`DELETE FROM "PuzzleGrams" WHERE "rowid" ${seqs}`;
}

export async function reindexTexts(tx: Transaction, rows: readonly TextRow[]): Promise<void> {
  await forgetTexts(tx, rows);
  await indexTexts(tx, rows);
}

export async function indexWaits(
  tx: Transaction,
  rows: readonly Pick<PuzzleRow, "waitMask">[],
): Promise<void> {
  // Transactions that lock rows in the same order cannot deadlock on them.
  const masks = [...new Set(rows.map((row) => row.waitMask))].sort((a, b) => a - b);
  if (masks.length === 0) return;
  const values = tx.dialect.select(masks.map((mask) => [mask]));
  await tx.$executeRaw`INSERT INTO "WaitSet" ("mask") ${values} ON CONFLICT DO NOTHING`;
}
