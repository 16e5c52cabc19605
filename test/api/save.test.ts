import { expect, test } from "vitest";
import { freshDatabaseUrl } from "../support/database.js";
import {
  distinctHands,
  EXERCISE,
  NINE_GATES,
  NOT_READY,
  SAVE,
  SAVE_ALL,
} from "../support/hands.js";
import { errorOf, startOwnServer, startTestServer } from "../support/server.js";

const COUNT = "{ puzzles { totalCount } }";

test("a saved puzzle is there after a restart", async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const first = await startOwnServer({ DATABASE_URL });
  const { savePuzzle } = await first.data(SAVE, { input: { hand: EXERCISE, title: "练习" } });
  await first.stop();
  const { id } = savePuzzle.puzzle;
  expect(id).toMatch(/^[a-zA-Z]{10}$/);

  const { data } = await startTestServer({ DATABASE_URL });
  const found = await data(`{
    puzzle(id: "${id}") { hand submittedHand rules title note waits { count tiles } createdAt }
    node(id: "${id}") { __typename } puzzles { nodes { id } }
    puzzleByHand(hand: "11168条55筒234666万") { id }
    otherRules: puzzleByHand(hand: "${EXERCISE}", rules: CHENGDU) { id }
    unknown: puzzle(id: "no\\u0000such") { id } }`);
  expect(found).toEqual({
    puzzle: {
      hand: "1T1T1T6T8T5D5D2W3W4W6W6W6W",
      submittedHand: EXERCISE,
      rules: "BASIC",
      title: "练习",
      note: null,
      waits: { count: 1, tiles: ["7T"] },
      createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/),
    },
    node: { __typename: "Puzzle" },
    puzzles: { nodes: [{ id }] },
    puzzleByHand: { id },
    otherRules: null,
    unknown: null,
  });
});

test("saving again, in any spelling, returns the first and changes nothing", async () => {
  const { data } = await startTestServer();
  const first = await data(SAVE, { input: { hand: EXERCISE, title: "first" } });
  const again = await data(SAVE, {
    input: { hand: "234666m55p11168s", title: "second", tags: ["x"] },
  });
  expect(again.savePuzzle).toEqual({ created: false, puzzle: first.savePuzzle.puzzle });
  const otherRules = await data(SAVE, { input: { hand: EXERCISE, rules: "CHENGDU" } });
  expect(otherRules.savePuzzle.created).toBe(true);
});

test("of many saves at one moment on two servers, exactly one creates each puzzle", async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const servers = [
    await startTestServer({ DATABASE_URL }),
    await startTestServer({ DATABASE_URL }),
  ];
  const hands = distinctHands(10);
  const saves = await Promise.all(
    Array.from({ length: 70 }, (_, i) =>
      servers[i % 7 < 3 ? 0 : 1].data(SAVE, { input: { hand: hands[i % 10] } }),
    ),
  );
  expect(saves.filter(({ savePuzzle }) => savePuzzle.created)).toHaveLength(10);
  expect(new Set(saves.map(({ savePuzzle }) => savePuzzle.puzzle.id)).size).toBe(10);
});

test("tags are trimmed, folded and de-duplicated, and other text is kept as typed", async () => {
  const { data } = await startTestServer();
  const texts = { title: `'); DROP TABLE "Puzzle"; --`, note: "  two\r\nlines 🀄 " };
  const tags = [" Club  Night ", "ＣＬＵＢ night", "", "入门", "e\u0301", "é"];
  const { savePuzzle } = await data(SAVE, { input: { hand: NOT_READY, ...texts, tags } });
  expect(savePuzzle.puzzle).toMatchObject({ ...texts, tags: ["club night", "入门", "é"] });
});

test("takes text at each limit, counting characters", async () => {
  const { data } = await startTestServer();
  const tags = Array.from({ length: 20 }, (_, i) => `${i}`.padEnd(40, "万"));
  const texts = { title: "🀄".repeat(200), note: "x".repeat(2000), tags };
  const { savePuzzle } = await data(SAVE, { input: { hand: EXERCISE, ...texts } });
  expect(savePuzzle.puzzle).toMatchObject(texts);
});

test("refuses more, naming the field, and stores nothing", async () => {
  const { graphql, data } = await startTestServer();
  for (const [field, value] of [
    ["title", "x".repeat(201)],
    ["title", "a\0b"],
    ["note", "x".repeat(2001)],
    ["note", "\ud83c"],
    ["tags", ["x".repeat(41)]],
    ["tags", Array.from({ length: 21 }, (_, i) => `${i}`)],
  ]) {
    const answer = await graphql(SAVE, { input: { hand: EXERCISE, [field]: value } });
    expect(errorOf(answer)).toMatchObject({ code: "BAD_USER_INPUT", field });
    expect(answer.errors[0].message).toContain(field);
  }
  expect(errorOf(await graphql(SAVE, { input: { hand: "123T" } })).code).toBe("INVALID_HAND");
  expect((await data(COUNT)).puzzles.totalCount).toBe(0);
});

test("a batch answers in order, and a bad input fails only its own item", async () => {
  const { data } = await startTestServer();
  const inputs = [
    { hand: EXERCISE },
    { hand: "1B" },
    { hand: NINE_GATES, title: "x".repeat(201) },
    { hand: EXERCISE },
    { hand: NINE_GATES },
  ];
  const { savePuzzles } = await data(SAVE_ALL, { inputs });
  expect(savePuzzles.map(({ created, error }) => error?.code ?? created)).toEqual([
    true,
    "INVALID_HAND",
    "BAD_USER_INPUT",
    false,
    true,
  ]);
  expect(savePuzzles[3].puzzle).toEqual(savePuzzles[0].puzzle);
});

test("a batch of 1,000 with 20 tags each is saved whole, in order", async () => {
  const { data } = await startTestServer();
  const tags = Array.from({ length: 20 }, (_, i) => `t${i}`);
  const { savePuzzles } = await data(SAVE_ALL, {
    inputs: distinctHands(1000).map((hand) => ({ hand, tags })),
  });
  const { puzzles } = await data(
    '{ puzzles(filter: { tags: ["t19"] }, first: 1) { totalCount nodes { id } } }',
  );
  expect(puzzles).toEqual({ totalCount: 1000, nodes: [savePuzzles[999].puzzle] });
});

test("an edit keeps what is absent and clears what is null, and searches follow it", async () => {
  const { data } = await startTestServer();
  const { savePuzzle } = await data(SAVE, {
    input: { hand: EXERCISE, title: "old", note: "kept", tags: ["a"] },
  });
  const { id } = savePuzzle.puzzle;
  const update = async (changes) =>
    (
      await data(
        "mutation ($input: UpdatePuzzleInput!) { updatePuzzle(input: $input) { puzzle { title note tags } } }",
        { input: { id, ...changes } },
      )
    ).updatePuzzle.puzzle;
  const count = async (filter) =>
    (
      await data("query ($filter: PuzzleFilter) { puzzles(filter: $filter) { totalCount } }", {
        filter,
      })
    ).puzzles.totalCount;

  expect(await update({})).toEqual({ title: "old", note: "kept", tags: ["a"] });
  expect(await update({ title: "new", tags: ["B"] })).toEqual({
    title: "new",
    note: "kept",
    tags: ["b"],
  });
  const filters = [
    { search: "old" },
    { search: "new" },
    { search: "kept" },
    { tags: ["a"] },
    { tags: ["b"] },
  ];
  expect(await Promise.all(filters.map(count))).toEqual([0, 1, 1, 0, 1]);
  expect(await update({ title: null, tags: null })).toEqual({
    title: null,
    note: "kept",
    tags: [],
  });
  expect(await Promise.all(filters.map(count))).toEqual([0, 0, 1, 0, 0]);
});

test("a deleted puzzle is gone with its tags, and an unknown id is NOT_FOUND", async () => {
  const { graphql, data } = await startTestServer();
  const { id } = (await data(SAVE, { input: { hand: EXERCISE, tags: ["a"] } })).savePuzzle.puzzle;
  const remove = `mutation { deletePuzzle(id: "${id}") { deletedId } }`;
  expect(await data(remove)).toEqual({ deletePuzzle: { deletedId: id } });
  expect(await data("{ archiveStats { total topTags { key } } }")).toEqual({
    archiveStats: { total: 0, topTags: [] },
  });
  for (const mutation of [
    remove,
    `mutation { updatePuzzle(input: { id: "${id}", title: "x" }) { puzzle { id } } }`,
    `mutation { submitAnswer(input: { puzzleId: "${id}", tiles: [] }) { correct } }`,
    'mutation { deletePuzzle(id: "\\u0000") { deletedId } }',
  ]) {
    expect(errorOf(await graphql(mutation)).code).toBe("NOT_FOUND");
  }
});
