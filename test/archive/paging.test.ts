import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { deletePuzzle } from "../../src/archive/puzzles/deleted.js";
import { saveDrafts, savePuzzle } from "../../src/archive/puzzles/save.js";
import { cursorOf } from "../../src/archive/search/order.js";
import { openPage } from "../../src/archive/search/page.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { distinctHands } from "../support/hands.js";

const ORDERS = ["NEWEST", "OLDEST", "EASIEST", "HARDEST", "MOST_WAITS"];
const hands = distinctHands(400);

/** Dates repeat, and do not follow the order of arrival. */
async function fill(archive, count) {
  const drafts = hands.slice(0, count).map((hand, i) => ({
    ...draftPuzzle({
      hand,
      rules: ["BASIC", "CHENGDU"][i % 2],
      title: `no. ${i}`,
      tags: [2, 3, 50].filter((n) => i % n === 0).map((n) => `by ${n}`),
    }),
    createdAt: new Date(Date.UTC(2020, 0, 1) + ((i * 7) % 23) * 500),
  }));
  return (await saveDrafts(archive, drafts)).map(({ puzzle }) => puzzle);
}

const archive = await openArchive(freshDatabaseUrl());
afterAll(() => archive.close());
const stored = await fill(archive, 300);

/** The slow, obvious search. */
function expected(puzzles, filter, order) {
  const within = (value, range) => value >= (range?.min ?? 0) && value <= (range?.max ?? 99);
  const matches = puzzles.filter(
    (puzzle) =>
      (!filter.rules || puzzle.rules === filter.rules) &&
      within(puzzle.waitCount, filter.waitCount) &&
      within(puzzle.difficulty, filter.difficulty) &&
      (filter.themes ?? []).every((theme) => puzzle.themes.includes(theme)) &&
      (filter.tags ?? []).every((tag) => puzzle.tags.includes(tag)) &&
      (!filter.waitsOn || puzzle.waitMask & (1 << 4)) &&
      puzzle.title.includes(filter.search ?? ""),
  );
  const rank = (puzzle) =>
    ({ EASIEST: puzzle.difficulty, HARDEST: -puzzle.difficulty, MOST_WAITS: -puzzle.waitCount })[
      order
    ] ?? 0;
  const newest = matches.toSorted(
    (a, b) => rank(a) - rank(b) || b.createdAt - a.createdAt || b.seq - a.seq,
  );
  return order === "OLDEST" ? newest.toReversed() : newest;
}

const seldom = (...values) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));
const filters = fc.record({
  rules: seldom("BASIC", "CHENGDU"),
  waitCount: seldom({ min: 2 }, { min: 1, max: 1 }, { max: 3 }),
  difficulty: seldom({ min: 3 }, { max: 2 }),
  themes: seldom(["FLUSH"], ["FLUSH", "MANY_SIDED"]),
  tags: seldom(["by 2"], ["by 50"], ["by 3", "by 2"]),
  waitsOn: seldom(["5T"]),
  search: seldom("no. 1", "7"),
});

test("any page of any filter in any order is what a plain sort gives", async () => {
  const cursorIndex = fc.option(fc.nat(299), { freq: 3 });
  await fc.assert(
    fc.asyncProperty(
      filters,
      fc.constantFrom(...ORDERS),
      fc.nat(25),
      fc.boolean(),
      cursorIndex,
      cursorIndex,
      async (filter, orderBy, size, fromEnd, afterIndex, beforeIndex) => {
        const all = expected(stored, {}, orderBy);
        const matches = expected(stored, filter, orderBy);
        const [low, high] = [afterIndex ?? -1, beforeIndex ?? all.length];
        const between = matches.filter(
          (puzzle) => all.indexOf(puzzle) > low && all.indexOf(puzzle) < high,
        );
        const shown = fromEnd
          ? between.slice(Math.max(0, between.length - size))
          : between.slice(0, size);
        const cursor = (index) => (index === null ? null : cursorOf(all[index], orderBy));

        const page = openPage(archive, {
          filter,
          orderBy,
          [fromEnd ? "last" : "first"]: size,
          after: cursor(afterIndex),
          before: cursor(beforeIndex),
        });
        expect(await page.nodes()).toEqual(shown);
        expect(await page.totalCount()).toBe(matches.length);
        const more = [await page.hasNextPage(), await page.hasPreviousPage()];
        const [ahead, behind] = fromEnd ? more.toReversed() : more;
        expect(ahead).toBe(between.length > size);
        expect(behind).toBe(
          matches.some((puzzle) =>
            fromEnd ? all.indexOf(puzzle) >= high : all.indexOf(puzzle) <= low,
          ),
        );
      },
    ),
    { seed: 4, numRuns: 400 },
  );
});

test("between two adjacent cursors there is no page to go on to", async () => {
  const [after, before] = expected(stored, {}, "NEWEST").map((puzzle) =>
    cursorOf(puzzle, "NEWEST"),
  );
  const between = (size) => openPage(archive, { orderBy: "NEWEST", after, before, ...size });
  expect(await between({ first: 10 }).hasNextPage()).toBe(false);
  expect(await between({ last: 10 }).hasPreviousPage()).toBe(false);
});

test("a page holds 20 unless told otherwise", async () => {
  expect(await openPage(archive, { orderBy: "NEWEST" }).nodes()).toHaveLength(20);
});

test.each(ORDERS)("%s pages neither skip nor repeat while others write", async (orderBy) => {
  const busy = await openTestArchive();
  const before = await fill(busy, 60);
  const seen = [];
  for (let after = null, turn = 0; ; turn++) {
    const page = openPage(busy, { orderBy, first: 7, after });
    seen.push(...(await page.nodes()));
    if (!(await page.hasNextPage())) break;
    after = cursorOf(seen.at(-1), orderBy);
    await deletePuzzle(busy, seen.at(-1).id);
    await savePuzzle(busy, { hand: hands[300 + turn], rules: "BASIC" });
  }
  expect(seen.filter(({ title }) => title)).toEqual(expected(before, {}, orderBy));
  expect(new Set(seen.map(({ id }) => id)).size).toBe(seen.length);
});
