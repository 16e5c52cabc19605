import { afterAll, beforeAll, expect, it } from "vitest";
import { errorOf, startOwnServer } from "../support/server.js";

let server: Awaited<ReturnType<typeof startOwnServer>>;
beforeAll(async () => {
  server = await startOwnServer();
});
afterAll(() => server.stop());

const save = async (hand, rules = "CHENGDU") =>
  (
    await server.data(
      `mutation ($hand: String!, $rules: Rules!) {
        savePuzzle(input: { hand: $hand, rules: $rules }) { created puzzle { id hand themes waits { count } } }
      }`,
      { hand, rules },
    )
  ).savePuzzle;

it("says what each wildcard stands for", async () => {
  const { waits } = await server.data(`{
    waits(hand: "34466T2244577W 红中", rules: CHENGDU) {
      hand(notation: CHINESE)
      details { tile score { fan } readings { groups { wildcards(notation: MPSZ) } } }
      notices { code tiles }
    }
  }`);
  expect(waits.hand).toMatch(/七万红中$/);
  expect(waits.notices).toEqual([{ code: "WILDCARDS", tiles: [] }]);
  expect(
    waits.details.map(({ tile, score, readings }) => [
      tile,
      score.fan,
      readings[0].groups.flatMap((group) => group.wildcards),
    ]),
  ).toEqual([
    ["3T", 2, ["5m"]],
    ["5W", 2, ["3s"]],
  ]);
});

it("scores a wait in a situation, and minds the void suit in score and waitsBatch", async () => {
  const hand = '"12345678T11234D"';
  const data = await server.data(`{
    waits(hand: ${hand}) { details { score(situation: { selfDraw: true }) { points } } }
    waitsBatch(hands: [${hand}, "2345W..."], voidSuit: DOTS) { waits { tiles bestScore { fan } } }
  }`);
  expect(data.waits.details[0].score.points).toBe(2);
  expect(data.waitsBatch.map(({ waits }) => waits)).toEqual([
    { tiles: [], bestScore: null },
    { tiles: ["2W", "5W"], bestScore: null },
  ]);
  const answer = await server.graphql(
    `{ score(hand: ${hand}, winningTile: "9T", voidSuit: DOTS) { fan } }`,
  );
  expect(errorOf(answer).code).toBe("NOT_A_WIN");
});

it("gives 14 tiles their notices", async () => {
  const { analyze } = await server.data(
    '{ analyze(hand: "46T55D7D[5555T][111D][999D]", rules: CHENGDU) { notices { code tiles(notation: CHINESE) } } }',
  );
  expect(analyze.notices).toEqual([{ code: "DEAD_WAIT", tiles: ["五条"] }]);
});

it("puts an error's numbers in its extensions", async () => {
  expect(errorOf(await server.graphql('{ waits(hand: "2345万") { count } }'))).toMatchObject({
    code: "INVALID_HAND",
    reason: "TILE_COUNT",
    read: 4,
    needed: 13,
    suggestion: "2W3W4W5W...",
  });
  const input = { hand: "5D...", title: "x".repeat(201) };
  const answer = await server.graphql(
    "mutation ($input: SavePuzzleInput!) { savePuzzle(input: $input) { created } }",
    { input },
  );
  expect(errorOf(answer)).toMatchObject({ field: "title", limit: 200 });
});

it("keeps apart, finds and marks hands that differ only in wildcards or in what is shown", async () => {
  const hands = [
    "2345W...",
    "2345WJJJ...",
    "2345W[111T]...",
    "234WJ...",
    "2345WJJJ[111T][222T]",
    "123456789TJJJJ",
  ];
  const saved = [];
  for (const hand of hands) saved.push(await save(hand));
  expect(saved.map(({ created }) => created)).toEqual(hands.map(() => true));
  expect(await save("二三四五万……")).toEqual({ ...saved[0], created: false });
  expect(saved[5].puzzle.waits.count).toBe(27);

  const data = await server.data(`{
    puzzleByHand(hand: "中234万…", rules: CHENGDU) { id }
    parts: puzzles(filter: { themes: [PARTIAL, WILDCARDS] }) { totalCount }
    most: puzzles(orderBy: MOST_WAITS, first: 1, filter: { waitCount: { min: 27 }, themes: [FLUSH] }) { nodes { hand } }
  }`);
  expect(data).toEqual({
    puzzleByHand: { id: saved[3].puzzle.id },
    parts: { totalCount: 2 },
    most: { nodes: [{ hand: "1T2T3T4T5T6T7T8T9TJJJJ" }] },
  });
  const { submitAnswer } = await server.data(
    'mutation ($id: ID!) { submitAnswer(input: { puzzleId: $id, tiles: ["无"] }) { missed(notation: CHINESE) wrong(notation: MPSZ) } }',
    { id: saved[0].puzzle.id },
  );
  expect(submitAnswer).toEqual({ missed: ["二万", "五万"], wrong: [] });
});

it("generates parts of hands and wildcards to order, and says why an order cannot be met", async () => {
  const generate = async (input) =>
    (
      await server.data(
        "mutation ($input: GeneratePuzzlesInput!) { generatePuzzles(input: $input) { puzzles { hand } exhausted reason } }",
        { input },
      )
    ).generatePuzzles;
  const made = await generate({ count: 5, tileCount: 7, wildcards: 1 });
  expect(made).toEqual({
    puzzles: Array(5).fill({ hand: expect.stringMatching(/^(\d[TDW]){6}J\.\.\.$/) }),
    exhausted: false,
    reason: null,
  });
  expect(await generate({ count: 5, themes: ["SEVEN_PAIRS"] })).toEqual({
    puzzles: [],
    exhausted: true,
    reason: expect.stringContaining("does not win under BASIC"),
  });
});

it("charges by the hand given", async () => {
  const query =
    "query ($hands: [String!]!) { waitsBatch(hands: $hands) { waits { bestScore { fan } } } }";
  const ask = (hand) => server.graphql(query, { hands: Array(1000).fill(hand) });
  expect((await ask("1112345678999W")).errors).toBeUndefined();
  const { errors } = await ask("333444555TJJJJ");
  expect(errors).toMatchObject([{ extensions: { code: "LIMIT_EXCEEDED", reason: "COST" } }]);
});
