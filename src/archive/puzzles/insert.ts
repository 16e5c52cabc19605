// Writing new puzzles' rows, with their shelves and their entries in every index.

import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Transaction } from "../../db/driver.js";
import type { Shelf } from "../../db/generated/sqlite/client.js";
import { insertInto } from "../../db/sql.js";
import type { Draft } from "../../puzzles/draft.js";
import { idMaker } from "../ids.js";
import { indexTexts, indexWaits } from "../search/indexes.js";
import type { ProblemColumns, PuzzleRow } from "./row.js";
import { toRow } from "./row.js";

type TaggedRow = Pick<PuzzleRow, "seq" | "shelfId" | "createdAt" | "tags">;

/**
 * Inserts those of the distinct drafts whose hand and id are free, and returns their rows. It is SQL
 * because Prisma has no "insert unless it is there" for SQLite, and only the unique index can settle
 * a race between two processes.
 */
export async function insertPuzzles(
  tx: Transaction,
  drafts: readonly Draft[],
): Promise<PuzzleRow[]> {
  if (drafts.length === 0) return [];
  const makeId = idMaker();
  const now = new Date();
  const rows = drafts.map((draft) => toRow(draft, draft.id ?? makeId(), draft.createdAt ?? now));
  await addShelves(tx, rows);
  await indexWaits(tx, rows);

  const accepted = await tx.$queryRaw<Pick<PuzzleRow, "seq" | "key">[]>(
    sql`${insertInto(tx, "Puzzle", rows)} RETURNING "seq", "key"`,
  );
  const seqs = new Map(accepted.map((row) => [row.key, row.seq]));
  const inserted = rows.flatMap((row) => {
    const seq = seqs.get(row.key);
    return seq === undefined ? [] : Object.assign(row, { seq });
  });
  await indexTags(tx, inserted);
  await indexTexts(tx, inserted);
  return inserted;
}

export async function indexTags(tx: Transaction, rows: readonly TaggedRow[]): Promise<void> {
  const entries = rows.flatMap(({ seq, shelfId, createdAt, tags }) =>
    (JSON.parse(tags) as string[]).map((tag) => ({ seq, tag, shelfId, createdAt })),
  );
  if (entries.length > 0) await tx.$executeRaw(insertInto(tx, "PuzzleTag", entries));
}

/** In order of id, since transactions that lock rows in the same order cannot deadlock on them. */
export async function addShelves(tx: Transaction, rows: readonly ProblemColumns[]): Promise<void> {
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
  await tx.$executeRaw(insertInto(tx, "Shelf", shelves));
}
