// Saving drafts: see which are new, insert those, and go round again for any that lost a race.

import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Advise } from "../puzzles/discards.js";
import type { Archive } from "./archive.js";
import { shelfIdOf, themeMaskOf } from "./codec.js";
import type { Client, Dialect } from "./database.js";
import { ArchiveError, badInput, unavailable } from "./errors.js";
import { findPuzzles, findRows, findTaken } from "./find.js";
import type { Shelf } from "./generated/sqlite/client.js";
import {
  type Draft,
  draftPuzzle,
  idMaker,
  type Puzzle,
  type PuzzleInput,
  type PuzzleRow,
  toPuzzle,
  withOurAnswer,
} from "./puzzle.js";
import { indexTexts, indexWaits } from "./search/candidates.js";
import { searchTextOf } from "./texts.js";

/** A try is lost to a racing save of the same hand or, very rarely, to an id made twice. */
const MAX_TRIES = 5;

export type SaveStatus = "created" | "alreadyThere" | "idTaken";

export interface Saved {
  readonly puzzle: Puzzle;
  readonly created: boolean;
}

export async function savePuzzle(
  archive: Archive,
  input: PuzzleInput,
  advise?: Advise,
): Promise<Saved> {
  const [outcome] = await saveDrafts(archive, [draftPuzzle(input)], advise);
  if (outcome instanceof ArchiveError) throw outcome;
  return outcome as Saved;
}

/**
 * One outcome per draft, in order, from one transaction. A puzzle that is there already is left as
 * it is. The only error is that of a draft that brings the id of another puzzle.
 */
export async function saveDrafts(
  archive: Archive,
  drafts: readonly Draft[],
  advise?: Advise,
): Promise<(Saved | ArchiveError)[]> {
  const keys = drafts.filter((draft) => draft.needsAdvice).map(({ key }) => key);
  if (keys.length === 0) return saveAnswered(archive, drafts);

  // A search is slow, so none is made for a puzzle that is there already.
  const stored = await findPuzzles(archive, "key", keys);
  const answered = [];
  for (const draft of drafts) {
    if (!stored.has(draft.key)) answered.push(await withOurAnswer(draft, advise));
  }
  const outcomes = (await saveAnswered(archive, answered)).values();
  return drafts.map(({ key }) => {
    const puzzle = stored.get(key);
    return puzzle ? { puzzle, created: false } : (outcomes.next().value as Saved | ArchiveError);
  });
}

function saveAnswered(
  archive: Archive,
  drafts: readonly Draft[],
): Promise<(Saved | ArchiveError)[]> {
  return archive.writeTogether(
    storeDrafts,
    drafts,
    drafts.reduce((sum, draft) => sum + bytesOf(draft), 0),
  );
}

/** About what a draft's texts add to a statement. Folding for search can make a text 18 times as long. */
function bytesOf({ submittedHand, title, note, tags }: Draft): number {
  return [submittedHand, title, note, searchTextOf(title, note), ...tags].reduce(
    (sum, text) => sum + Buffer.byteLength(text ?? ""),
    0,
  );
}

/** Tells what saving batch after batch would do, and writes nothing. No archive is an empty one. */
export function dryRun(archive?: Archive): (drafts: readonly Draft[]) => Promise<SaveStatus[]> {
  const taken = new Set<bigint | string>();
  return async (drafts) => {
    await archive?.read(async (client) => {
      for (const column of ["key", "id"] as const) {
        const values = drafts.flatMap((draft) => draft[column] ?? []);
        for (const value of await findTaken(client, archive.dialect, column, values))
          taken.add(value);
      }
    });
    return drafts.map((draft) => claim(draft, taken));
  };
}

/** `taken` holds the keys and ids that are in use, and gains those of a draft that is new. */
function claim({ key, id }: Draft, taken: Set<bigint | string>): SaveStatus {
  if (taken.has(key)) return "alreadyThere";
  if (id !== undefined && taken.has(id)) return "idTaken";
  taken.add(key);
  if (id !== undefined) taken.add(id);
  return "created";
}

async function storeDrafts(
  client: Client,
  dialect: Dialect,
  drafts: readonly Draft[],
): Promise<(Saved | ArchiveError)[]> {
  const outcomes = new Map<number, Saved | ArchiveError>();
  for (let tries = 0; outcomes.size < drafts.length; tries++) {
    if (tries === MAX_TRIES) throw unavailable("Other writes kept getting in the way. Try again.");
    const open = [...drafts.entries()].filter(([index]) => !outcomes.has(index));
    // Ids first: a puzzle that is saved between the two look-ups must not seem to be another one.
    const ids = await findTaken(
      client,
      dialect,
      "id",
      open.flatMap(([, { id }]) => id ?? []),
    );
    const keys = open.map(([, { key }]) => key);
    const rows = await findRows(client, dialect, "key", keys);
    const stored = new Map(rows.map((row) => [row.key, toPuzzle(row)]));
    const taken = new Set([...stored.keys(), ...ids]);
    const claims = open.map(([index, draft]) => ({ index, draft, status: claim(draft, taken) }));

    const fresh = claims.filter(({ status }) => status === "created").map(({ draft }) => draft);
    for (const row of await insertPuzzles(client, dialect, fresh))
      stored.set(row.key, toPuzzle(row));
    for (const { index, draft, status } of claims) {
      const puzzle = stored.get(draft.key);
      if (status === "idTaken")
        outcomes.set(index, badInput("id", `"${draft.id}" belongs to another puzzle.`));
      else if (puzzle) outcomes.set(index, { puzzle, created: status === "created" });
    }
  }
  return drafts.map((_, index) => outcomes.get(index) as Saved | ArchiveError);
}

type NewRow = Omit<PuzzleRow, "seq">;
type TaggedRow = Pick<PuzzleRow, "seq" | "shelfId" | "createdAt" | "tags">;

/**
 * Inserts those of the distinct drafts whose hand and id are free, and returns their rows. It is SQL
 * because Prisma has no "insert unless it is there" for SQLite, and only the unique index can settle
 * a race between two processes.
 */
async function insertPuzzles(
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
