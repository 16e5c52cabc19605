import { afterAll, expect, test } from "vitest";
import { EXERCISE, NINE_GATES } from "../support/hands.js";
import { errorOf, startOwnServer } from "../support/server.js";

const { graphql, data, stop } = await startOwnServer();
afterAll(stop);

test("the exercise's hand waits on 7T, with a notice of its three suits", async () => {
  const { waits } = await data(
    `{ waits(hand: "${EXERCISE}") { count tiles text notices { code } } }`,
  );
  expect(waits).toEqual({
    count: 1,
    tiles: ["7T"],
    text: "1\n7T",
    notices: [{ code: "THREE_SUITS" }],
  });
});

test("under TWO_SUITS it has no wait, and says why", async () => {
  const { waits } = await data(
    `{ waits(hand: "${EXERCISE}", rules: TWO_SUITS) { text rules notices { message } } }`,
  );
  expect(waits).toMatchObject({ text: "0", rules: "TWO_SUITS" });
  expect(waits.notices[0].message).toMatch(/three suits.*no waits/);
});

test("prints in four notations", async () => {
  const { waits } = await data(`{ waits(hand: "${EXERCISE}") {
    hand a: tiles(notation: MPSZ) b: tiles(notation: CHINESE) details { tile(notation: UNICODE) } } }`);
  expect(waits).toEqual({
    hand: "1T1T1T6T8T5D5D2W3W4W6W6W6W",
    a: ["7s"],
    b: ["七条"],
    details: [{ tile: "🀖" }],
  });
});

test("seen tiles lower what remains, and a void suit rules out every wait", async () => {
  const fields = "{ count remaining details { remaining } notices { code } }";
  const { some, none, pig } = await data(`{
    some: waits(hand: "11168T234666W55W", seen: "七条") ${fields}
    none: waits(hand: "11168T234666W55W", seen: "7777T") ${fields}
    pig: waits(hand: "11168T234666W55W", voidSuit: BAMBOO) ${fields} }`);
  expect(some).toEqual({ count: 1, remaining: 3, details: [{ remaining: 3 }], notices: [] });
  expect(none).toMatchObject({ count: 1, remaining: 0, notices: [{ code: "DEAD_WAIT" }] });
  expect(pig).toMatchObject({ count: 0, notices: [{ code: "HOLDS_VOID_SUIT" }] });
});

test("a bad hand gets its code, reason and position", async () => {
  const answer = await graphql('{ waits(hand: "11168T55B234666W") { count } }');
  expect(errorOf(answer)).toEqual({
    code: "INVALID_HAND",
    reason: "AMBIGUOUS_SUIT",
    position: 9,
    problem: "LETTER_B",
    character: "B",
  });
  expect(answer.errors[0].path).toEqual(["waits"]);
});

test("in a batch, a bad hand fails only its own item", async () => {
  const { waitsBatch } = await data(
    "query ($hands: [String!]!) { waitsBatch(hands: $hands) { waits { count } error { code reason } } }",
    { hands: [EXERCISE, "123T", NINE_GATES] },
  );
  expect(waitsBatch).toEqual([
    { waits: { count: 1 }, error: null },
    { waits: null, error: { code: "INVALID_HAND", reason: "TILE_COUNT" } },
    { waits: { count: 9 }, error: null },
  ]);
});

test("explains how 1113456666788T wins on 7T", async () => {
  const { waits } = await data(`{ waits(hand: "1113456666788T") {
    details { tile readings { shape groups { kind tiles takesWinningTile } } } } }`);
  const [reading, ...others] = waits.details.find(({ tile }) => tile === "7T").readings;
  expect(others).toEqual([]);
  expect(reading.shape).toBe("CLOSED");
  const groups = reading.groups.map(({ tiles }) => tiles.join(""));
  expect(groups.sort()).toEqual(["1T1T1T", "3T4T5T", "6T6T", "6T7T8T", "6T7T8T"]);
  expect(reading.groups.filter((group) => group.takesWinningTile)).toMatchObject([{ kind: "RUN" }]);
});

test("scores a win, each wait and the best wait", async () => {
  const { score, waits, threeSuits } = await data(`{
    score(hand: "2346788W[111W][555W]", winningTile: "五万", situation: { selfDraw: true }) {
      fan cappedFan points items { pattern fan } }
    waits(hand: "1112233456T[888T]") { bestScore(scoring: { cap: 2 }) { fan cappedFan points } details { score { fan } } }
    threeSuits: waits(hand: "${EXERCISE}") { bestScore { fan } details { score { fan } } } }`);
  expect(score).toEqual({
    fan: 3,
    cappedFan: 3,
    points: 9,
    items: [
      { pattern: "ROOT", fan: 1 },
      { pattern: "FLUSH", fan: 2 },
    ],
  });
  expect(waits.bestScore).toEqual({ fan: 3, cappedFan: 2, points: 4 });
  expect(waits.details[0].score.fan).toBe(3);
  expect(threeSuits).toEqual({ bestScore: null, details: [{ score: null }] });
});

test.each([
  ['score(hand: "11168T234666W55W", winningTile: "1W") { fan }', "NOT_A_WIN", /waits on 7T/],
  [
    'score(hand: "11168T234666W55W", winningTile: "7T", scoring: { cap: 17 }) { fan }',
    "BAD_USER_INPUT",
    /0 to 16/,
  ],
  [
    'score(hand: "11168T234666W55W", winningTile: "7T", situation: { selfDraw: true, afterKong: true }) { fan }',
    "BAD_USER_INPUT",
    /kong/,
  ],
  [
    `waits(hand: "${NINE_GATES}") { details { score(scoring: { cap: -1 }) { fan } } }`,
    "BAD_USER_INPUT",
    /0 to 16/,
  ],
  [`waits(hand: "${NINE_GATES}", seen: "11W") { count }`, "INVALID_HAND", /four/],
])("refuses %s with one error", async (field, code, message) => {
  const { errors } = await graphql(`{ ${field} }`);
  expect(errors).toMatchObject([{ message: expect.stringMatching(message), extensions: { code } }]);
});

test("analyses 13 and 14 tiles", async () => {
  const fields = `{ shanten improvingTiles { tile remaining } voidSuitAdvice { suit }
    discards { tile shanten remaining waits { hand tiles remaining } } }`;
  const { waiting, drawn } = await data(`{
    waiting: analyze(hand: "11168T234666W55W", rules: CHENGDU, seen: "7T") ${fields}
    drawn: analyze(hand: "111678T234666W55W", rules: CHENGDU) ${fields} }`);
  expect(waiting).toMatchObject({
    shanten: 0,
    improvingTiles: [{ tile: "7T", remaining: 3 }],
    discards: [],
  });
  expect(waiting.voidSuitAdvice[0].suit).toBe("DOTS");
  expect(drawn).toMatchObject({ shanten: -1, improvingTiles: [] });
  // The thrown 7T counts as seen.
  expect(drawn.discards.find(({ tile }) => tile === "7T")).toEqual({
    tile: "7T",
    shanten: 0,
    remaining: 3,
    waits: { hand: "1T1T1T6T8T2W3W4W5W5W6W6W6W", tiles: ["7T"], remaining: 3 },
  });
});
