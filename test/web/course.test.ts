import { beforeAll, expect, test } from "vitest";
import { THEMES } from "../../src/puzzles/themes.js";
import { puzzlesOfCourse } from "../../src/web/practise/course.js";
import { startOwnServer } from "../support/server.js";

const SAVE = `mutation ($inputs: [SavePuzzleInput!]!) {
  savePuzzles(inputs: $inputs) { created warnings { code } puzzle { title kind difficulty themes } }
}`;

let server: Awaited<ReturnType<typeof startOwnServer>>;
let outcomes = [];
let puzzles = [];
const save = async (language) =>
  (await server.data(SAVE, { inputs: puzzlesOfCourse(language) })).savePuzzles;
const chapter = (title) => puzzles.filter((puzzle) => puzzle.title.startsWith(title));

beforeAll(async () => {
  server = await startOwnServer();
  outcomes = await save("en");
  puzzles = outcomes.map(({ puzzle }) => puzzle);
  return server.stop;
});

test("every hand is saved without a warning, and only once whatever the language", async () => {
  expect(outcomes.filter(({ created, warnings }) => !created || warnings.length > 0)).toEqual([]);
  expect((await save("zh-CN")).filter(({ created }) => created)).toEqual([]);
});

test("it covers every theme and kind, with five or more of each difficulty", () => {
  expect(new Set(puzzles.flatMap(({ themes }) => themes))).toEqual(new Set(THEMES));
  expect(new Set(puzzles.map(({ kind }) => kind))).toEqual(new Set(["WAITS", "DISCARD", "MOVE"]));
  for (const level of [1, 2, 3, 4, 5]) {
    const count = puzzles.filter(({ difficulty }) => difficulty === level).length;
    expect(count, `difficulty ${level}`).toBeGreaterThanOrEqual(5);
  }
});

test("it starts with parts of hands, and each third of its hands is harder than the last", () => {
  expect(puzzles.slice(0, 12).every(({ themes }) => themes.includes("PARTIAL"))).toBe(true);
  const size = Math.floor(puzzles.filter(({ kind }) => kind !== "MOVE").length / 3);
  const [first, second, third] = [0, size, 2 * size].map((start) =>
    puzzles.slice(start, start + size).reduce((sum, { difficulty }) => sum + difficulty, 0),
  );
  expect(first).toBeLessThan(second);
  expect(second).toBeLessThan(third);
});

test.each([
  ["Melds", "MELDED", 4],
  ["Pairs and triplets", "SEVEN_PAIRS", 3],
  ["Four alike", "FIFTH_COPY_TRAP", 4],
  ["Wildcards", "WILDCARDS", 5],
  ["Weighing discards", "VALUE_OVER_SPEED", 3],
  ["Four tiles", "NOT_READY", 1],
  ["Seven tiles", "NOT_READY", 1],
  ["Whole hands", "NOT_READY", 2],
  ["Long suits", "NOT_READY", 1],
])("“%s” has the theme %s %i times", (title, theme, count) => {
  expect(chapter(title).filter(({ themes }) => themes.includes(theme))).toHaveLength(count);
});
