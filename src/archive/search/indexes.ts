// The tables that find puzzles. Whatever writes a puzzle must update them in the same transaction.
//
// - Shelf lists the combinations of kind, rules, wait count, difficulty and themes.
// - PuzzleTag finds puzzles by tag.
// - PuzzleGrams finds texts by their n-grams.
// - WaitSet lists the wait masks. There are only thousands, and an index leads from each to its puzzles.
//
// What the last two find is tested against the filter again, so a stale entry in them is harmless.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Transaction } from "../../db/driver.js";
import { oneAhead } from "../../db/one-ahead.js";
import { insertRows } from "../../db/sql.js";
import type { PuzzleRow, QuestionColumns } from "../puzzles/row.js";
import { gramsOf } from "./grams.js";

/** In characters. It keeps a statement far from PostgreSQL's time limit, also with the longest notes. */
const MAX_STATEMENT_LENGTH = 100_000;

type TextRow = Pick<PuzzleRow, "seq" | "searchText">;

export async function addShelves(tx: Transaction, rows: readonly QuestionColumns[]): Promise<void> {
  const shelves = [...new Map(rows.map((row) => [row.shelfId, row])).values()].map(
    ({ shelfId: id, kind, rules, waitCount, difficulty, themeMask }) => ({
      id,
      kind,
      rules,
      waitCount,
      difficulty,
      themeMask,
    }),
  );
  // Transactions that lock rows in the same order cannot deadlock on them.
  await insertRows(
    tx,
    "Shelf",
    shelves.sort((a, b) => a.id - b.id),
  );
}

export async function indexTags(tx: Transaction, rows: readonly PuzzleRow[]): Promise<void> {
  const entries = rows.flatMap(({ seq, shelfId, createdAt, tags }) =>
    (JSON.parse(tags) as string[]).map((tag) => ({ seq, tag, shelfId, createdAt })),
  );
  await insertRows(tx, "PuzzleTag", entries);
}

export async function reindexTags(tx: Transaction, rows: readonly PuzzleRow[]): Promise<void> {
  await tx.puzzleTag.deleteMany({ where: { seq: { in: rows.map(({ seq }) => seq) } } });
  await indexTags(tx, rows);
}

/** For puzzles that the index does not hold yet. */
export async function indexTexts(tx: Transaction, rows: readonly TextRow[]): Promise<void> {
  for await (const entries of oneAhead(gramBatches(rows)))
    await tx.$executeRaw(tx.dialect.grams.insert(entries));
}

/** Each batch fills one statement. */
async function* gramBatches(rows: readonly TextRow[]): AsyncGenerator<[number, string][]> {
  const entries: [seq: number, grams: string][] = [];
  let length = 0;
  for (const row of rows) {
    const grams = gramsOf(row.searchText ?? "").join(" ");
    if (grams) entries.push([row.seq, grams]);
    length += grams.length;
    if (length < MAX_STATEMENT_LENGTH) continue;
    yield entries.splice(0);
    length = 0;
    // Lets that statement be sent, so that the database works on it while the next is prepared.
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
  const masks = [...new Set(rows.map((row) => row.waitMask))].sort((a, b) => a - b);
  await insertRows(
    tx,
    "WaitSet",
    masks.map((mask) => ({ mask })),
  );
}
