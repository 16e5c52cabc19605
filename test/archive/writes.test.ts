import { EventEmitter, once } from "node:events";
import { expect, test } from "vitest";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { saveDrafts, savePuzzle } from "../../src/archive/puzzles/save.js";
import { unavailable } from "../../src/db/errors.js";
import { MAX_WAITING_ITEMS } from "../../src/db/queue.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { openTestArchive, POSTGRES_URL } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES } from "../support/hands.js";

const input = (hand) => ({ hand, rules: "BASIC" });

/** Opens a transaction that retitles every puzzle, and rolls it back when told. */
async function doomedTransaction(archive) {
  const signals = new EventEmitter();
  const outcome = archive.write(async (client) => {
    await client.puzzle.updateMany({ data: { title: "uncommitted" } });
    signals.emit("open");
    await once(signals, "roll back");
    throw new Error("rolled back");
  });
  await once(signals, "open");
  return async () => {
    signals.emit("roll back");
    await expect(outcome).rejects.toThrow("rolled back");
  };
}

test("another's open transaction is not seen by reads, and takes no save down with it", async () => {
  const archive = await openTestArchive();
  const { puzzle: old } = await savePuzzle(archive, input(EXERCISE));
  const rollBack = await doomedTransaction(archive);
  const saving = savePuzzle(archive, input(NINE_GATES));
  expect((await findPuzzle(archive, old.id)).title).toBeNull();
  // PostgreSQL has more lanes than one, so there the save does not even wait.
  if (POSTGRES_URL) await saving;
  await rollBack();
  const { puzzle } = await saving;
  expect(await findPuzzle(archive, puzzle.id)).toEqual(puzzle);
});

test("saves that wait together share a transaction, and a bad one fails alone", async () => {
  const archive = await openTestArchive();
  const drafts = distinctHands(20).map((hand) => draftPuzzle(input(hand)));
  const together = await Promise.all(
    drafts.slice(0, 10).map((draft) => saveDrafts(archive, [draft])),
  );
  expect(new Set(together.map(([{ puzzle }]) => puzzle.id.slice(0, 3))).size).toBe(1);

  drafts[15] = { ...drafts[15], submittedHand: null };
  const outcomes = await Promise.allSettled(
    drafts.slice(10).map((draft) => saveDrafts(archive, [draft])),
  );
  expect(outcomes.map(({ status }) => status === "fulfilled")).toEqual(
    outcomes.map((_, i) => i !== 5),
  );
  expect(await archive.read((client) => client.puzzle.count())).toBe(19);
});

test("batches that race in opposite orders both succeed", async () => {
  const archive = await openTestArchive();
  const drafts = distinctHands(1000).map((hand) => draftPuzzle(input(hand)));
  const outcomes = await Promise.all([
    saveDrafts(archive, drafts),
    saveDrafts(archive, drafts.toReversed()),
  ]);
  expect(outcomes.flat().filter(({ created }) => created)).toHaveLength(1000);
});

test("a full queue answers UNAVAILABLE, and takes writes again once it drains", async () => {
  const archive = await openTestArchive();
  const filling = saveDrafts(archive, Array(MAX_WAITING_ITEMS).fill(draftPuzzle(input(EXERCISE))));
  await expect(savePuzzle(archive, input(NINE_GATES))).rejects.toMatchObject({
    code: "UNAVAILABLE",
  });
  await filling;
  expect((await savePuzzle(archive, input(NINE_GATES))).created).toBe(true);
});

test("a draft that brings another puzzle's id is refused alone", async () => {
  const archive = await openTestArchive();
  const { puzzle } = await savePuzzle(archive, input(EXERCISE));
  const [clash, other] = distinctHands(2).map((hand) => draftPuzzle(input(hand)));
  const outcomes = await saveDrafts(archive, [{ ...clash, id: puzzle.id }, other]);
  expect(outcomes).toMatchObject([{ code: "BAD_USER_INPUT", field: "id" }, { created: true }]);
});

test("long texts share a transaction with few others", async () => {
  const archive = await openTestArchive();
  // Each is 72 KB, once it is folded for search.
  const note = "\uFDFA".repeat(2000);
  const saved = await Promise.all(
    distinctHands(60).map((hand) => savePuzzle(archive, { ...input(hand), note })),
  );
  // The ids of one transaction share their first letters.
  const prefixes = saved.map(({ puzzle }) => puzzle.id.slice(0, 3));
  expect(prefixes.filter((prefix) => prefix === prefixes[0])).toHaveLength(27);
});

test("a write that loses a race takes none down with it, in its transaction or behind it", async () => {
  const archive = await openTestArchive(undefined, { poolSize: 2 });
  const work = async (_tx, items) => {
    if (items.includes("loser")) throw unavailable("Lost.");
    return items;
  };
  const outcomes = await Promise.allSettled([
    archive.writeBatched(work, ["before"]),
    archive.writeBatched(work, ["loser"]),
    archive.writeBatched(work, ["after"]),
    savePuzzle(archive, input(EXERCISE)),
  ]);
  expect(outcomes).toMatchObject([
    { value: ["before"] },
    { reason: { code: "UNAVAILABLE" } },
    { value: ["after"] },
    { value: { created: true } },
  ]);
});
