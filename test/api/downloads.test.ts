import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { slices } from "../../src/db/lists.js";
import { distinctHands, SAVE } from "../support/hands.js";
import { ANSWER, collect, join } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";

const RESULTS = `query ($id: ID!, $language: Language! = ENGLISH) {
  collection(id: $id) { resultsCsv(language: $language) } }`;
const PUZZLES = "query ($id: ID!) { collection(id: $id) { puzzlesCsv } }";
const GIVEN = `query ($id: ID!) { collection(id: $id) { puzzles { nodes {
  givenAnswers { tiles move correct playerCount playerNames } } } } }`;

const IMPORT = "mutation ($text: String!) { importPuzzles(input: { text: $text }) { __typename } }";

const FORMULAS = ["=1+1", "@Ann", "-1"];
const VALUES = [
  "007",
  "'98",
  "1-2",
  "１２",
  "1E5",
  "3月8日",
  "May 4",
  "5 pm",
  "50%",
  "TRUE",
  "#N/A",
];
const PLAIN = ["May", "Mary 2", "A1", "3班小王", 'Li, "Bo"'];
const TEXTS = [...FORMULAS, ...VALUES, ...PLAIN];
const ESCAPED = [
  ...FORMULAS.map((text) => `'${text}`),
  ...VALUES.map((text) => `\t${text}`),
  ...PLAIN,
];

const rowsOf = (file, options = {}) => parse(file, { bom: true, ...options });

/** A lesson with a puzzle of each kind, in another order than they were saved in. */
async function startLesson() {
  const server = await startTestServer();
  const save = async (input) => (await server.data(SAVE, { input })).savePuzzle.puzzle;
  const table = { hand: "123456789W1399T", voidSuit: "DOTS", offered: "9T" };
  const move = await save({ kind: "MOVE", table, bestMoves: ["pass"] });
  const waits = await save({ hand: "123456789W1123T", title: '=1+1, "两面"' });
  const discard = await save({ hand: "123456789W11235T", kind: "DISCARD", bestDiscards: ["5T"] });
  const id = await collect(server, [waits, discard, move]);
  const results = async (language?) =>
    (await server.data(RESULTS, { id, language })).collection.resultsCsv;
  return { server, id, waits, discard, move, results };
}

test("the teacher gets each pupil's first answers, as a file and counted by puzzle", async () => {
  const { server, id, waits, discard, move, results } = await startLesson();
  expect(rowsOf(await results())).toHaveLength(1);
  const [cy, bo, ann] = [
    await join(server, "Cy"),
    await join(server, "bo"),
    await join(server, "Ann"),
  ];
  await join(server, "Idle");
  await cy.miss(waits);
  await cy.submit(waits, ["1T", "4T"]);
  await bo.miss(waits);
  await ann.submit(waits, ["4T", "1T"]);
  await ann.submit(discard, ["1W"]);
  await ann.data(ANSWER, { input: { puzzleId: move.id, move: "过" } });
  await bo.data(ANSWER, { input: { puzzleId: move.id, move: "碰" } });
  await server.data(ANSWER, { input: { puzzleId: waits.id, tiles: ["9W"] } });

  expect((await results()).split("\r\n")).toEqual([
    '\ufeffPupil,Tried,Solved,"No. 1 =1+1, ""两面""",No. 1 right,No. 2,No. 2 right,No. 3,No. 3 right',
    "Ann,3,2,1T 4T,1,1W,0,pass,1",
    "bo,2,0,not ready,0,,,triplet,0",
    "Cy,1,0,not ready,0,,,,",
    "",
  ]);
  const [headings, ...rows] = rowsOf(await results("CHINESE"));
  expect(headings.slice(0, 5)).toEqual([
    "学员",
    "做过",
    "答对",
    '第 1 题 =1+1, "两面"',
    "第 1 题得分",
  ]);
  expect(rows.slice(0, 2).map(String)).toEqual([
    "Ann,3,2,一条 四条,1,一万,0,过,1",
    "bo,2,0,没听牌,0,,,碰,0",
  ]);

  const given = (tiles, move, correct, playerNames) => ({
    tiles,
    move,
    correct,
    playerCount: playerNames.length,
    playerNames,
  });
  const { nodes } = (await server.data(GIVEN, { id })).collection.puzzles;
  expect(nodes.map(({ givenAnswers }) => givenAnswers)).toEqual([
    [given([], null, false, ["Cy", "bo"]), given(["1T", "4T"], null, true, ["Ann"])],
    [given(["1W"], null, false, ["Ann"])],
    [given([], "pass", true, ["Ann"]), given([], "triplet", false, ["bo"])],
  ]);

  for (const query of [RESULTS, PUZZLES, GIVEN, "query { puzzlesCsv }"])
    expect(errorOf(await ann.graphql(query, { id })).code).toBe("UNAUTHENTICATED");
});

test("a name that a spreadsheet would run or convert stays text, and others are left alone", async () => {
  const { server, waits, results } = await startLesson();
  for (const name of TEXTS) await (await join(server, name)).miss(waits);
  const names = rowsOf(await results(), { from: 2 }).map(([name]) => name);
  expect(names.sort()).toEqual(ESCAPED.toSorted());
});

test("so do a puzzle's texts, which an import gives back as they were", async () => {
  const [server, other] = [await startTestServer(), await startTestServer()];
  const hands = distinctHands(TEXTS.length);
  for (const [place, text] of TEXTS.entries())
    await server.data(SAVE, {
      input: { hand: hands[place], title: text, note: `\t${text}`, tags: ["1-2"] },
    });
  const { puzzlesCsv } = await server.data("{ puzzlesCsv }");
  expect(rowsOf(puzzlesCsv, { columns: true })).toMatchObject(
    ESCAPED.map((title) => ({ title, tags: "\t1-2", attemptCount: "0" })),
  );

  await other.data(IMPORT, { text: puzzlesCsv });
  const texts = "{ puzzles(first: 50) { nodes { id title note tags } } }";
  expect(await other.data(texts)).toEqual(await server.data(texts));
});

test("a collection and a filter download in the columns of an export", async () => {
  const { server, id, waits, discard, move } = await startLesson();
  const ofCollection = async (id) =>
    rowsOf((await server.data(PUZZLES, { id })).collection.puzzlesCsv, { columns: true });
  expect(await ofCollection(id)).toMatchObject([
    { id: waits.id, title: `'=1+1, "两面"`, waits: "1T4T", collection: "Lesson" },
    { id: discard.id, bestDiscards: "5T" },
    { id: move.id, bestMoves: "pass" },
  ]);
  // An import of this one would fill the older collection of the same title.
  expect(await ofCollection(await collect(server, [waits]))).toMatchObject([{ collection: "" }]);

  async function idsOf(filter?) {
    const query = "query ($filter: PuzzleFilter) { puzzlesCsv(filter: $filter) }";
    return rowsOf((await server.data(query, { filter })).puzzlesCsv, { from: 2 }).map(([id]) => id);
  }
  expect(await idsOf()).toEqual([waits.id]);
  expect(await idsOf({ kinds: ["DISCARD", "MOVE"] })).toEqual([move.id, discard.id]);
  expect(await idsOf({ search: "nothing" })).toEqual([]);
});

test("a download with too many puzzles or bytes is refused, and names the command", async () => {
  const server = await startTestServer();
  const inputs = distinctHands(3_001).map((hand, place) =>
    place < 1_200 ? { hand, note: "注".repeat(2_000), tags: ["long"] } : { hand },
  );
  for (const some of slices(inputs, 150))
    await server.data(
      "mutation ($some: [SavePuzzleInput!]!) { savePuzzles(inputs: $some) { created } }",
      { some },
    );
  for (const [filter, limit] of [
    ["{}", 3_000],
    ['{ tags: ["long"] }', 7_000_000],
  ]) {
    const response = await server.graphql(`{ puzzlesCsv(filter: ${filter}) }`);
    expect(errorOf(response)).toEqual({ code: "LIMIT_EXCEEDED", reason: "DOWNLOAD", limit });
    expect(response.errors[0].message).toContain("chengdu-mahjong export");
  }
});
