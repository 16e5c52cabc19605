import { expect, test, vi } from "vitest";
import { adviceFor } from "../../src/advice/advice.js";
import { generatePuzzles } from "../../src/archive/puzzles/generate.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { openTestArchive } from "../support/database.js";

test("a generated puzzle is stored as its typed hand would be, also with melds or mirrored", async () => {
  const archive = await openTestArchive();
  const request = {
    rules: "CHENGDU",
    themes: ["MELDED", "ALL_TRIPLETS", "FLUSH"],
    count: 150,
    seed: 3,
  };
  // The second run meets hands of the first, and saves other forms of them.
  for (const _ of [1, 2]) await generatePuzzles(archive, request).next();
  const rows = await archive.read((client) => client.puzzle.findMany());
  expect(rows).toHaveLength(300);
  for (const row of rows) {
    const { key, hand, submittedHand, waitMask, difficulty } = draftPuzzle({
      hand: row.hand,
      rules: "CHENGDU",
    });
    expect(row).toMatchObject({ key, hand, submittedHand, waitMask, difficulty });
  }
});

test("a rare order stops at its limit of searches, and keeps what it found", async () => {
  const archive = await openTestArchive();
  const search = vi.fn(adviceFor);
  const order = {
    kind: "DISCARD",
    rules: "CHENGDU",
    themes: ["VALUE_OVER_SPEED", "FLUSH"],
    count: 20,
    seed: 1,
    maxSearches: 40,
  };
  const found = [];
  for await (const batch of generatePuzzles(archive, order, search)) found.push(...batch);
  expect(search.mock.calls.length).toBeLessThanOrEqual(40);
  expect(found.length).toBeGreaterThan(0);
  expect(found.length).toBeLessThan(20);
});
