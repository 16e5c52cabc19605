// The indexes for `search` and `waitsOn`. They only propose candidates, and the filter's own
// conditions decide. So an entry too many is harmless, but whatever writes a puzzle's `searchText`
// or `waitMask` must tell them in the same transaction.
//
// PuzzleGrams finds texts by their grams. WaitSet lists the wait masks that puzzles have had: there
// are only thousands, so a filter picks from them all, and an index leads from each to its puzzles.
import { setImmediate as nextTurn } from "node:timers/promises";
import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Archive } from "../archive.js";
import type { Client, Dialect } from "../database.js";
import { lastSeq } from "../find.js";
import { oneAhead } from "../one-ahead.js";
import type { PuzzleRow } from "../puzzle.js";
import type { Criteria } from "./filter.js";
import { gramsOf } from "./grams.js";

/** In characters. It keeps a statement far from PostgreSQL's time limit, also with the longest notes. */
const MAX_STATEMENT_LENGTH = 100_000;
const ALWAYS_FEW = 1_000;

type TextRow = Pick<PuzzleRow, "seq" | "searchText">;

/** For puzzles that the index does not hold yet. */
export async function indexTexts(
  client: Client,
  dialect: Dialect,
  rows: readonly TextRow[],
): Promise<void> {
  for await (const entries of oneAhead(cutTexts(rows)))
    await client.$executeRaw(dialect.grams.insert(entries));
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
  client: Client,
  dialect: Dialect,
  rows: readonly Pick<PuzzleRow, "seq">[],
): Promise<void> {
  if (rows.length === 0) return;
  const seqs = dialect.isAmong(dialect.select(rows.map(({ seq }) => [seq])));
  await client.$executeRaw`DELETE FROM "PuzzleGrams" WHERE "rowid" ${seqs}`;
}

export async function reindexTexts(
  client: Client,
  dialect: Dialect,
  rows: readonly TextRow[],
): Promise<void> {
  await forgetTexts(client, dialect, rows);
  await indexTexts(client, dialect, rows);
}

export async function indexWaits(
  client: Client,
  dialect: Dialect,
  rows: readonly Pick<PuzzleRow, "waitMask">[],
): Promise<void> {
  // Transactions that lock rows in the same order cannot deadlock on them.
  const masks = [...new Set(rows.map((row) => row.waitMask))].sort((a, b) => a - b);
  if (masks.length === 0) return;
  const values = dialect.select(masks.map((mask) => [mask]));
  await client.$executeRaw`INSERT INTO "WaitSet" ("mask") ${values} ON CONFLICT DO NOTHING`;
}

/**
 * A SELECT of `seq` from the index that proposes the fewest puzzles. Undefined if none helps, or
 * if each proposes `limit` or more.
 */
export async function findCandidates(
  archive: Archive,
  { waitMask, terms, tags, anyTags }: Criteria,
  limit?: number,
): Promise<Sql | undefined> {
  const { dialect } = archive;
  const masks = sql`SELECT "mask" FROM "WaitSet" WHERE ("mask" & ${waitMask}) = ${waitMask}`;
  const lists = [
    ...(terms.length > 0 ? [dialect.grams.find(terms)] : []),
    ...(waitMask
      ? [sql`SELECT "seq" FROM "Puzzle" WHERE "waitMask" ${dialect.isAmong(masks)}`]
      : []),
    ...[tags.slice(0, 1), anyTags]
      .filter((some) => some.length > 0)
      .map((some) => sql`SELECT "seq" FROM "PuzzleTag" WHERE "tag" IN (${join([...some])})`),
  ];
  if (lists.length === 0) return undefined;
  return archive.scan(async (client) => {
    let tooMany =
      limit ?? Math.max(ALWAYS_FEW, Math.ceil(dialect.lookUpShare * (await lastSeq(client))));
    let best: Sql | undefined;
    for (const list of lists) {
      const [row] = await client.$queryRaw<{ count: bigint }[]>`
        SELECT count(*) AS "count" FROM (${list} LIMIT ${tooMany}) list`;
      if (Number(row?.count) < tooMany) [best, tooMany] = [list, Number(row?.count)];
    }
    return best;
  });
}
