import { afterAll, expect, test } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { submitAnswer } from "../../src/archive/players/answers.js";
import { updatePuzzle } from "../../src/archive/puzzles/edit.js";
import { saveDrafts, savePuzzle } from "../../src/archive/puzzles/save.js";
import { openPage } from "../../src/archive/search/page.js";
import { randomPuzzle } from "../../src/archive/search/random.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { normaliseTags, searchTextOf } from "../../src/puzzles/texts.js";
import { freshDatabaseUrl } from "../support/database.js";
import { EXERCISE, NINE_GATES } from "../support/hands.js";

const archive = await openArchive(freshDatabaseUrl());
afterAll(() => archive.close());

const accents = (count) => `a${"\u0301".repeat(count)}${"\u0316".repeat(count)}`;
const MANY_TILES = Array(1000).fill("1".repeat(499).concat("T"));
const page = async (request) => openPage(archive, { orderBy: "NEWEST", ...request });
const save = (texts) => savePuzzle(archive, { hand: EXERCISE, rules: "BASIC", ...texts });

// The limit tells which check refused it: those of 1,000 and 5,000 are on the input as it was typed.
test.each([
  ["tags", 5000, () => page({ filter: { tags: [accents(40_000)] } })],
  ["tags", 40, () => page({ filter: { tags: [accents(2_000)] } })],
  ["tags", 5000, () => page({ filter: { tags: ["\uFDFA".repeat(300_000)] } })],
  ["tags", 1000, () => save({ tags: Array(1001).fill("") })],
  ["tags", 5000, () => updatePuzzle(archive, "id", { tags: Array(1000).fill(" ".repeat(400)) })],
  ["search", 200, () => page({ filter: { search: accents(40_000) } })],
  ["waitsOn", 5000, () => page({ filter: { waitsOn: MANY_TILES } })],
  ["themes", 1000, () => page({ filter: { themes: Array(1001).fill("FLUSH") } })],
  ["after", undefined, () => page({ after: btoa("NEWEST:0:1:1") + " ".repeat(100_000) })],
  ["exclude", 1000, () => randomPuzzle(archive, null, Array(1001).fill("id"))],
  ["tiles", 5000, () => submitAnswer(archive, "id", MANY_TILES)],
  ["title", 200, () => save({ title: " ".repeat(100_000) })],
  ["note", 2000, () => save({ note: accents(40_000) })],
  // These would be short enough once normalised.
  ["tags", 40, () => page({ filter: { tags: ["a".padEnd(401, "\u200B")] } })],
  ["search", 200, () => page({ filter: { search: "e\u0301".repeat(101) } })],
  ["note", 2000, () => save({ note: "e\u0301".repeat(1001) })],
])("too much for %s is refused unread, at the limit of %s (%#)", async (field, limit, ask) => {
  await expect(ask()).rejects.toMatchObject({
    code: "BAD_USER_INPUT",
    field,
    ...(limit && { details: { limit } }),
  });
});

test.each([
  [200, () => save({ title: "x".repeat(201) })],
  [2000, () => save({ note: "x".repeat(2001) })],
  [40, () => save({ tags: ["x".repeat(41)] })],
  [20, () => save({ tags: Array.from({ length: 21 }, (_, i) => `${i}`) })],
  [100, () => page({ first: 101 })],
  [200, () => page({ filter: { search: "x".repeat(201) } })],
])("an error names the limit of %i (%#)", async (limit, ask) => {
  await expect(ask()).rejects.toMatchObject({ details: { limit } });
});

test("a note that is all accents is normalised in short runs", () => {
  const runs = searchTextOf(null, accents(999)).match(/[\u0301\u0316]+/g);
  expect(Math.max(...runs.map((run) => run.length))).toBe(200);
  // Normalising the whole would have sorted every accent below before every accent above.
  expect(runs[0]).not.toContain("\u0316");
});

test("tags may be typed far longer than they are kept", () => {
  const tags = Array.from({ length: 20 }, (_, i) => `${i}`.padEnd(40, "ệ"));
  const typed = [...tags.map((tag) => `  ${tag.normalize("NFD")}\u200B `), ...Array(900).fill("")];
  expect(normaliseTags(typed)).toEqual(tags);
});

test("counters stop at the most that their column holds", async () => {
  const most = 2 ** 31 - 1;
  const draft = draftPuzzle({ hand: NINE_GATES, rules: "BASIC" });
  await saveDrafts(archive, [
    { ...draft, id: "full", attemptCount: most - 1, solvedCount: most - 1 },
  ]);
  const attempts = await Promise.all(
    [1, 2, 3].map(() => submitAnswer(archive, "full", ["123456789W"])),
  );
  expect(attempts).toMatchObject(
    Array(3).fill({ correct: true, puzzle: { attemptCount: most, solvedCount: most } }),
  );
});
