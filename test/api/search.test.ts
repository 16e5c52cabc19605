import { afterAll, expect, test } from "vitest";
import { EXERCISE, NINE_GATES, NOT_READY, SAVE_ALL } from "../support/hands.js";
import { errorOf, startOwnServer } from "../support/server.js";

const { graphql, data, stop } = await startOwnServer();
afterAll(stop);

await data(SAVE_ALL, {
  inputs: [
    { hand: EXERCISE, title: "100% sure", note: "snake_case!", tags: ["club", "Zebra", "é"] },
    { hand: NINE_GATES, title: "九莲宝灯", note: "ÉCOLE ΟΔΟΣΤΡΩΜΑ", tags: ["club", "_x", "hard"] },
    { hand: NOT_READY, title: "back\\slash", rules: "CHENGDU" },
  ],
});
const [SURE, GATES, SLASH] = ["100% sure", "九莲宝灯", "back\\slash"];

test.each([
  [{}, [SLASH, GATES, SURE]],
  [{ search: "%" }, [SURE]],
  [{ search: "_" }, [SURE]],
  [{ search: "!" }, [SURE]],
  [{ search: "\\" }, [SLASH]],
  [{ search: "s_re" }, []],
  [{ search: "宝灯" }, [GATES]],
  [{ search: "SURE" }, [SURE]],
  [{ search: "école" }, [GATES]],
  [{ search: "ΟΔΟΣ" }, [GATES]],
  [{ search: "｜" }, []],
  [{ search: "suresnake" }, []],
  [{ waitsOn: ["七条"] }, [SURE]],
  [{ waitsOn: ["19m", "🀋"] }, [GATES]],
  [{ waitsOn: ["7T", "1W"] }, []],
  [{ tags: [" CLUB "] }, [GATES, SURE]],
  [{ tags: ["club", "hard"] }, [GATES]],
  [{ themes: ["FLUSH", "NINE_GATES"] }, [GATES]],
  [{ rules: "CHENGDU", waitCount: { max: 0 } }, [SLASH]],
  [{ waitCount: { min: 1, max: 8 }, tags: [], themes: null }, [SURE]],
])("filter %j", async (filter, titles) => {
  const { puzzles, randomPuzzle } = await data(
    "query ($filter: PuzzleFilter) { puzzles(filter: $filter) { totalCount nodes { title } } randomPuzzle(filter: $filter) { title } }",
    { filter },
  );
  expect(puzzles).toEqual({ totalCount: titles.length, nodes: titles.map((title) => ({ title })) });
  expect(titles.length > 0 ? titles : [undefined]).toContain(randomPuzzle?.title);
});

test("edges carry the cursors that pageInfo names", async () => {
  const { puzzles } = await data(
    "{ puzzles(first: 2) { edges { cursor } pageInfo { startCursor endCursor } } }",
  );
  const [startCursor, endCursor] = puzzles.edges.map((edge) => edge.cursor);
  expect(puzzles.pageInfo).toEqual({ startCursor, endCursor });
  const rest = await data(`{ puzzles(after: "${endCursor}") { edges { node { title } } } }`);
  expect(rest.puzzles.edges).toEqual([{ node: { title: SURE } }]);
  const otherOrder = await graphql(
    `{ puzzles(after: "${endCursor}", orderBy: HARDEST) { totalCount } }`,
  );
  expect(otherOrder.errors[0].message).toMatch(/NEWEST.*HARDEST/);
});

test.each([
  ["first: 101", "first"],
  ["first: 2000000000", "first"],
  ["last: -1", "last"],
  ["first: 1, last: 1", "last"],
  ['after: "nonsense"', "after"],
  [`before: "${btoa("NEWEST:0:999999999999999:1")}"`, "before"],
  [`before: "${btoa("NEWEST:0:1:9999999999")}"`, "before"],
  ["filter: { difficulty: { min: 4, max: 2 } }", "difficulty"],
  ['filter: { search: "\\u0000" }', "search"],
])("refuses puzzles(%s)", async (args, field) => {
  expect(errorOf(await graphql(`{ puzzles(${args}) { nodes { id } } }`))).toMatchObject({
    code: "BAD_USER_INPUT",
    field,
  });
});

test("statistics count by wait count, difficulty, theme and tag", async () => {
  const { archiveStats: stats } = await data(`{ archiveStats { total
    byWaitCount { key count } byDifficulty { key count } byTheme { key count } topTags { key count } } }`);
  const pairs = (tallies) => tallies.map(({ key, count }) => `${key} ${count}`);
  expect(stats.total).toBe(3);
  expect(pairs(stats.byWaitCount)).toEqual(["0 1", "1 1", "9 1"]);
  expect(pairs(stats.byDifficulty)).toEqual(["1 1", "2 1", "5 1"]);
  expect(pairs(stats.byTheme)).toEqual(["FLUSH 1", "MANY_SIDED 1", "NOT_READY 1", "NINE_GATES 1"]);
  expect(pairs(stats.topTags)).toEqual(["club 2", "_x 1", "hard 1", "zebra 1", "é 1"]);
});
