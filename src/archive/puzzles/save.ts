// Saving drafts: see which are new, insert those, and go round again for any that lost a race.

import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { unavailable } from "../../db/errors.js";
import type { BatchWork } from "../../db/queue.js";
import { badField, CodedError } from "../../mahjong/errors.js";
import type { Advise } from "../../puzzles/discards.js";
import {
  type Draft,
  draftPuzzle,
  type Puzzle,
  type PuzzleInput,
  withOurAnswer,
} from "../../puzzles/draft.js";
import { searchTextOf } from "../../puzzles/texts.js";
import { findRows, findTaken } from "./find.js";
import { insertPuzzles } from "./insert.js";
import { type PuzzleRow, toPuzzle } from "./row.js";

/** A try is lost to a racing save of the same hand or, very rarely, to an id made twice. */
const MAX_TRIES = 5;

export type SaveStatus = "created" | "alreadyThere" | "idTaken";

export interface Saved {
  readonly puzzle: Puzzle;
  readonly created: boolean;
}

export async function savePuzzle(
  db: Database,
  input: PuzzleInput,
  advise?: Advise,
): Promise<Saved> {
  const [outcome] = await saveDrafts(db, [draftPuzzle(input)], advise);
  if (outcome instanceof CodedError) throw outcome;
  return outcome as Saved;
}

/**
 * One outcome per draft, in order, from one transaction. A puzzle that is there already is left as
 * it is. The only error is that of a draft that brings the id of another puzzle.
 */
export async function saveDrafts(
  db: Database,
  drafts: readonly Draft[],
  advise?: Advise,
): Promise<(Saved | CodedError)[]> {
  const store = (answered: readonly Draft[]): Promise<Outcome<PuzzleRow>[]> =>
    db.writeBatched(
      storeTogether,
      answered,
      answered.reduce((sum, draft) => sum + bytesOf(draft), 0),
    );
  const outcomes = await answerAndStore(db, drafts, wholeTwins, store, advise);
  return outcomes.map(({ status, row }, index) =>
    row
      ? { puzzle: toPuzzle(row), created: status === "created" }
      : badField("id", `"${drafts[index]?.id}" belongs to another puzzle.`),
  );
}

/** Like `saveDrafts`, for batches too large to share a transaction or to read back. */
export async function importDrafts(db: Database, drafts: readonly Draft[]): Promise<SaveStatus[]> {
  if (drafts.length === 0) return [];
  const store = (answered: readonly Draft[]): Promise<Outcome<Keyed>[]> =>
    db.write((tx) => storeDrafts(tx, answered, twinKeys));
  return (await answerAndStore(db, drafts, twinKeys, store)).map(({ status }) => status);
}

type Keyed = Pick<PuzzleRow, "key">;

interface Outcome<Twin> {
  readonly status: SaveStatus;
  /** Absent if the id was taken. */
  readonly row?: Twin | PuzzleRow;
}

/** Reads as much as its caller needs of the stored puzzles that have these keys. */
type FindTwins<Twin> = BatchWork<bigint, Twin>;

const wholeTwins: FindTwins<PuzzleRow> = (tx, keys) => findRows(tx, "key", keys);

const twinKeys: FindTwins<Keyed> = async (tx, keys) =>
  (await findTaken(tx, "key", keys)).map((key) => ({ key }));

const storeTogether: BatchWork<Draft, Outcome<PuzzleRow>> = (tx, drafts) =>
  storeDrafts(tx, drafts, wholeTwins);

/** A search for our answer is slow, so none is made for a puzzle that is there already. */
async function answerAndStore<Twin extends Keyed>(
  db: Database,
  drafts: readonly Draft[],
  findTwins: FindTwins<Twin>,
  store: (answered: readonly Draft[]) => Promise<Outcome<Twin>[]>,
  advise?: Advise,
): Promise<Outcome<Twin>[]> {
  const keys = drafts.filter((draft) => draft.needsAdvice).map(({ key }) => key);
  if (keys.length === 0) return store(drafts);

  const twins = await db.read((tx) => findTwins(tx, keys));
  const stored = new Map(twins.map((row) => [row.key, row]));
  const answered = [];
  for (const draft of drafts) {
    if (!stored.has(draft.key)) answered.push(await withOurAnswer(draft, advise));
  }
  const outcomes = (await store(answered)).values();
  return drafts.map(({ key }) => {
    const row = stored.get(key);
    return row ? { status: "alreadyThere", row } : (outcomes.next().value as Outcome<Twin>);
  });
}

/** About what a draft's texts add to a statement. Folding for search can make a text 18 times as long. */
function bytesOf({ submittedHand, title, note, tags }: Draft): number {
  return [submittedHand, title, note, searchTextOf(title, note), ...tags].reduce(
    (sum, text) => sum + Buffer.byteLength(text ?? ""),
    0,
  );
}

/** Tells what saving batch after batch would do, and writes nothing. No archive is an empty one. */
export function dryRun(db?: Database): (drafts: readonly Draft[]) => Promise<SaveStatus[]> {
  const taken = new Set<bigint | string>();
  return async (drafts) => {
    await db?.read(async (tx) => {
      for (const column of ["key", "id"] as const) {
        const values = drafts.flatMap((draft) => draft[column] ?? []);
        for (const value of await findTaken(tx, column, values)) taken.add(value);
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

async function storeDrafts<Twin extends Keyed>(
  tx: Transaction,
  drafts: readonly Draft[],
  findTwins: FindTwins<Twin>,
): Promise<Outcome<Twin>[]> {
  const outcomes = new Map<number, Outcome<Twin>>();
  for (let tries = 0; outcomes.size < drafts.length; tries++) {
    if (tries === MAX_TRIES) throw unavailable("Other writes kept getting in the way. Try again.");
    const open = [...drafts.entries()].filter(([index]) => !outcomes.has(index));
    // Ids first: a puzzle that is saved between the two look-ups must not seem to be another one.
    const ids = await findTaken(
      tx,
      "id",
      open.flatMap(([, { id }]) => id ?? []),
    );
    const twins = await findTwins(
      tx,
      open.map(([, { key }]) => key),
    );
    const stored = new Map<bigint, Twin | PuzzleRow>(twins.map((row) => [row.key, row]));
    const taken = new Set([...stored.keys(), ...ids]);
    const claims = open.map(([index, draft]) => ({ index, draft, status: claim(draft, taken) }));

    const fresh = claims.filter(({ status }) => status === "created").map(({ draft }) => draft);
    for (const row of await insertPuzzles(tx, fresh)) stored.set(row.key, row);
    for (const { index, draft, status } of claims) {
      const row = stored.get(draft.key);
      if (status === "idTaken") outcomes.set(index, { status });
      else if (row) outcomes.set(index, { status, row });
    }
  }
  return drafts.map((_, index) => outcomes.get(index) as Outcome<Twin>);
}
