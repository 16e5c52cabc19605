// Writing new puzzles' rows, with their shelves and their entries in every index.

import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { shelfIdOf, themeMaskOf } from "./codec.js";
import type { Client, Dialect } from "./database.js";
import type { Shelf } from "./generated/sqlite/client.js";
import { type Draft, idMaker, type PuzzleRow } from "./puzzle.js";
import { indexTexts, indexWaits } from "./search/candidates.js";
import { searchTextOf } from "./texts.js";

type NewRow = Omit<PuzzleRow, "seq">;
type TaggedRow = Pick<PuzzleRow, "seq" | "shelfId" | "createdAt" | "tags">;

/**
 * Inserts those of the distinct drafts whose hand and id are free, and returns their rows. It is SQL
 * because Prisma has no "insert unless it is there" for SQLite, and only the unique index can settle
 * a race between two processes.
 */
export async function insertPuzzles(
  client: Client,
  dialect: Dialect,
  drafts: readonly Draft[],
): Promise<PuzzleRow[]> {
  if (drafts.length === 0) return [];
  const makeId = idMaker();
  const now = new Date();
  const rows = drafts.map((draft) => toRow(draft, draft.id ?? makeId(), draft.createdAt ?? now));
  await addShelves(client, dialect, rows);
  await indexWaits(client, dialect, rows);

  const accepted = await client.$queryRaw<Pick<PuzzleRow, "seq" | "key">[]>(
    sql`${insertInto(dialect, "Puzzle", rows)} RETURNING "seq", "key"`,
  );
  const seqs = new Map(accepted.map((row) => [row.key, row.seq]));
  const inserted = rows.flatMap((row) => {
    const seq = seqs.get(row.key);
    return seq === undefined ? [] : Object.assign(row, { seq });
  });
  await indexTags(client, dialect, inserted);
  await indexTexts(client, dialect, inserted);
  return inserted;
}

export async function indexTags(
  client: Client,
  dialect: Dialect,
  rows: readonly TaggedRow[],
): Promise<void> {
  const entries = rows.flatMap(({ seq, shelfId, createdAt, tags }) =>
    (JSON.parse(tags) as string[]).map((tag) => ({ seq, tag, shelfId, createdAt })),
  );
  if (entries.length > 0) await client.$executeRaw(insertInto(dialect, "PuzzleTag", entries));
}

/** In order of id, since transactions that lock rows in the same order cannot deadlock on them. */
export async function addShelves(
  client: Client,
  dialect: Dialect,
  rows: readonly ProblemColumns[],
): Promise<void> {
  const shelves = [...new Map(rows.map((row) => [row.shelfId, row])).values()]
    .map(
      ({ shelfId: id, kind, rules, waitCount, difficulty, themeMask }): Shelf => ({
        id,
        kind,
        rules,
        waitCount,
        difficulty,
        themeMask,
      }),
    )
    .sort((a, b) => a.id - b.id);
  await client.$executeRaw(insertInto(dialect, "Shelf", shelves));
}

type ProblemColumns = Pick<
  PuzzleRow,
  | "key"
  | "hand"
  | "rules"
  | "submittedHand"
  | "kind"
  | "voidSuit"
  | "bestDiscards"
  | "waitMask"
  | "waitCount"
  | "difficulty"
  | "themeMask"
  | "shelfId"
>;

/** All that a corrected hand changes. */
export function problemColumns(draft: Draft): ProblemColumns {
  const { key, hand, rules, submittedHand, kind, voidSuit, waitMask, waitCount, difficulty } =
    draft;
  const themeMask = themeMaskOf(draft.themes);
  return {
    key,
    hand,
    rules,
    submittedHand,
    kind,
    voidSuit,
    bestDiscards: draft.bestDiscards && JSON.stringify(draft.bestDiscards),
    waitMask,
    waitCount,
    difficulty,
    themeMask,
    shelfId: shelfIdOf({ kind, rules, waitCount, difficulty, themeMask }),
  };
}

function toRow(draft: Draft, id: string, createdAt: Date): NewRow {
  const { title, note } = draft;
  return Object.assign(problemColumns(draft), {
    id,
    title,
    note,
    searchText: searchTextOf(title, note),
    tags: JSON.stringify(draft.tags),
    createdAt,
    attemptCount: draft.attemptCount ?? 0,
    solvedCount: draft.solvedCount ?? 0,
  });
}

/** Leaves out the rows that a unique index refuses. */
export function insertInto(dialect: Dialect, table: string, rows: readonly object[]): Sql {
  const columns = Object.keys(rows[0] ?? {}).map((name) => `"${name}"`);
  const target = raw(`"${table}" (${columns.join()})`);
  return sql`INSERT INTO ${target} ${dialect.select(rows)} ON CONFLICT DO NOTHING`;
}
