// Written as SQL because Prisma has no "insert unless it is there" for SQLite, and only the unique
// index can settle a race between two processes.
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { RULES } from "../mahjong/rules.js";
import type { Client } from "./database.js";
import type { Draft } from "./draft.js";
import { idMaker } from "./ids.js";
import { identityOf, type PuzzleRow, themeMaskOf } from "./puzzle.js";
import { searchTextOf } from "./texts.js";

/** Rows in one statement: well under either database's limit on variables. */
const CHUNK_SIZE = 500;

type NewRow = Omit<PuzzleRow, "seq">;
type TaggedRow = Pick<PuzzleRow, "seq" | "shelfId" | "createdAt" | "tags">;

export function* inChunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHUNK_SIZE) {
    yield items.slice(start, start + CHUNK_SIZE);
  }
}

/** Inserts those of the distinct drafts whose hand and id are free, and returns their rows. */
export async function insertPuzzles(
  client: Client,
  drafts: readonly Draft[],
): Promise<PuzzleRow[]> {
  const makeId = idMaker();
  const now = new Date();
  const rows = drafts.map((draft) => toRow(draft, draft.id ?? makeId(), draft.createdAt ?? now));
  await insertShelves(client, rows);

  const inserted: PuzzleRow[] = [];
  for (const chunk of inChunks(rows)) {
    const accepted = await client.$queryRaw<Pick<PuzzleRow, "seq" | "hand" | "rules">[]>(
      sql`${insertInto("Puzzle", chunk)} RETURNING "seq", "hand", "rules"`,
    );
    const seqs = new Map(accepted.map((row) => [identityOf(row), row.seq]));
    for (const row of chunk) {
      const seq = seqs.get(identityOf(row));
      if (seq !== undefined) inserted.push({ seq, ...row });
    }
  }
  await indexTags(client, inserted);
  return inserted;
}

export async function indexTags(client: Client, rows: readonly TaggedRow[]): Promise<void> {
  const entries = rows.flatMap(({ seq, shelfId, createdAt, tags }) =>
    (JSON.parse(tags) as string[]).map((tag) => ({ seq, tag, shelfId, createdAt })),
  );
  for (const chunk of inChunks(entries)) await client.$executeRaw(insertInto("PuzzleTag", chunk));
}

async function insertShelves(client: Client, rows: readonly NewRow[]): Promise<void> {
  const shelves = [...new Map(rows.map((row) => [row.shelfId, row])).values()]
    .map(({ shelfId: id, rules, waitCount, difficulty, themeMask }) => ({
      id,
      rules,
      waitCount,
      difficulty,
      themeMask,
    }))
    // Transactions that lock rows in the same order cannot deadlock on them.
    .sort((a, b) => a.id - b.id);
  for (const chunk of inChunks(shelves)) await client.$executeRaw(insertInto("Shelf", chunk));
}

function toRow(draft: Draft, id: string, createdAt: Date): NewRow {
  const { hand, rules, submittedHand, waitMask, waitCount, difficulty, title, note } = draft;
  const themeMask = themeMaskOf(draft.themes);
  return {
    id,
    hand,
    rules,
    submittedHand,
    waitMask,
    waitCount,
    difficulty,
    themeMask,
    // Derived rather than looked up, so that every process arrives at the same id. It is stored:
    // the layout must not change.
    shelfId: (themeMask << 11) | (RULES.indexOf(rules) << 8) | (waitCount << 3) | difficulty,
    title,
    note,
    searchText: searchTextOf(title, note),
    tags: JSON.stringify(draft.tags),
    createdAt,
    attemptCount: draft.attemptCount ?? 0,
    solvedCount: draft.solvedCount ?? 0,
  };
}

/** The rows, which have the same keys in the same order, minus those that conflict. */
export function insertInto(table: string, rows: readonly object[]): Sql {
  const columns = Object.keys(rows[0] ?? {}).map((name) => `"${name}"`);
  const values = rows.map((row) => join(Object.values(row), ",", "(", ")"));
  return sql`INSERT INTO ${raw(`"${table}" (${columns.join()})`)} VALUES ${join(values)} ON CONFLICT DO NOTHING`;
}
