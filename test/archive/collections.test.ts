import { expect, test } from "vitest";
import { addToCollection } from "../../src/archive/collections/edit.js";
import { streamCollections } from "../../src/archive/collections/read.js";
import { dailyPuzzle } from "../../src/archive/puzzles/daily.js";
import { updatePuzzle } from "../../src/archive/puzzles/edit.js";
import { saveDrafts, savePuzzle } from "../../src/archive/puzzles/save.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { puzzlesIn } from "../support/collections.js";
import { openTestArchive } from "../support/database.js";
import { distinctHands, EXERCISE } from "../support/hands.js";
import { importInto, joined } from "../transfer/support.js";

async function archiveOf(count) {
  const archive = await openTestArchive();
  const drafts = distinctHands(count).map((hand, i) => ({
    ...draftPuzzle({ hand, rules: "BASIC" }),
    id: `p${i}`,
  }));
  await saveDrafts(archive, drafts);
  return { archive, ids: drafts.map(({ id }) => id) };
}

async function collectionsIn(archive) {
  const collections = [];
  for await (const { seq, version, ...rest } of streamCollections(archive)) collections.push(rest);
  return collections;
}

const picksIn = (archive) =>
  archive.read((tx) => tx.dailyPick.findMany({ orderBy: { day: "asc" } }));

test("adding by title makes the collection once, appends in order and tells what did not fit", async () => {
  const { archive, ids } = await archiveOf(502);
  expect(await addToCollection(archive, "课", ["p1", "p0", "p1"])).toEqual([]);
  expect(await addToCollection(archive, " 课 ", ids)).toEqual(["p500", "p501"]);
  expect(await collectionsIn(archive)).toHaveLength(1);
  const puzzles = await puzzlesIn(archive, "课");
  expect(puzzles.map(({ id }) => id)).toEqual(["p1", "p0", ...ids.slice(2, 500)]);
});

test("collections and daily picks are restored whole, and only once", async () => {
  const [{ archive: from }, { archive: to }] = [await archiveOf(3), await archiveOf(3)];
  await addToCollection(from, "a", ["p2", "p0"]);
  await addToCollection(from, "empty", []);
  for (const day of ["2026-01-01", "2026-01-02"]) await dailyPuzzle(from, day);
  const [collections, picks] = [await collectionsIn(from), await picksIn(from)];
  expect(collections).toMatchObject([{ puzzleIds: ["p2", "p0"] }, { puzzleIds: [] }]);
  expect(picks).toHaveLength(2);
  const file = await joined(exportEverything(from));
  for (const _ of [1, 2]) expect((await importInto(to, file)).problems).toEqual([]);
  expect([await collectionsIn(to), await picksIn(to)]).toEqual([collections, picks]);
});

test("a daily puzzle that changes its kind makes room for another", async () => {
  const archive = await openTestArchive();
  const { puzzle } = await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" });
  expect(await dailyPuzzle(archive, "2026-01-01")).toEqual(puzzle);
  await updatePuzzle(archive, puzzle.id, { kind: "DISCARD", hand: `${EXERCISE}9W` });
  expect(await dailyPuzzle(archive, "2026-01-01")).toBeNull();
});
