import { expect, test } from "vitest";
import { calendarOf, dailyPuzzle } from "../../src/archive/puzzles/daily.js";
import { deletePuzzle } from "../../src/archive/puzzles/deleted.js";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { randomPuzzle } from "../../src/archive/search/random.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { openTestArchive } from "../support/database.js";
import { distinctHands } from "../support/hands.js";

async function archiveOf(count, tagsOf = () => []) {
  const archive = await openTestArchive();
  const drafts = distinctHands(count).map((hand, i) =>
    draftPuzzle({ hand, rules: "BASIC", tags: tagsOf(i) }),
  );
  return { archive, ids: (await saveDrafts(archive, drafts)).map(({ puzzle }) => puzzle.id) };
}

// In the larger archive most picks come from counting off, and in the smaller from a draw.
test.each([50, 2000])(
  "random picks are even, also after a long gap (%i puzzles)",
  async (count) => {
    const marked = [0, 1, 2, count - 1];
    const { archive, ids } = await archiveOf(count, (i) => (marked.includes(i) ? ["marked"] : []));
    const picks = await Promise.all(
      Array.from({ length: 600 }, () => randomPuzzle(archive, { tags: ["marked"] }, [])),
    );
    for (const index of marked) {
      // 150 is expected. Chance strays this far less than once in a billion runs.
      expect(Math.abs(picks.filter(({ id }) => id === ids[index]).length - 150)).toBeLessThan(70);
    }
  },
);

test("a random pick passes over the excluded, and is null when nothing is left", async () => {
  const { archive, ids } = await archiveOf(1000);
  expect((await randomPuzzle(archive, null, [...ids.slice(1), "no\0such"])).id).toBe(ids[0]);
  expect(await randomPuzzle(archive, null, ids)).toBeNull();
});

test("the daily puzzle stays, and repeats only when all have had a turn, stalest first", async () => {
  const { archive, ids } = await archiveOf(4);
  const week = async () => {
    const picks = [];
    for (let day = 1; day <= 7; day++)
      picks.push((await dailyPuzzle(archive, `2030-01-0${day}`)).id);
    return picks;
  };
  const picks = await week();
  expect(picks.slice(0, 4).sort()).toEqual(ids.toSorted());
  expect(picks.slice(4)).toEqual(picks.slice(0, 3));
  expect(await week()).toEqual(picks);
});

test("when the daily puzzle is deleted, another takes its place", async () => {
  const { archive, ids } = await archiveOf(2);
  const first = await dailyPuzzle(archive, "2030-01-01");
  await deletePuzzle(archive, first.id);
  expect((await dailyPuzzle(archive, "2030-01-01")).id).toBe(ids.find((id) => id !== first.id));
});

test("the day turns at midnight in the time zone", () => {
  const dayOf = calendarOf("Asia/Shanghai");
  expect(dayOf(new Date("2030-01-31T15:59:59Z"))).toBe("2030-01-31");
  expect(dayOf(new Date("2030-01-31T16:00:00Z"))).toBe("2030-02-01");
});
