import { expect, test } from "vitest";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { openTestArchive } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";
import { collect, join } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";
import { CLAIM, TABLES } from "../support/tables.js";

const FIELDS = "id kind rules hand voidSuit bestMoves bestDiscards themes fingerprint attemptCount";
const RESULT = `puzzle { ${FIELDS} } warnings { code moves }`;
const SAVE = `mutation ($input: SavePuzzleInput!) { savePuzzle(input: $input) { created ${RESULT} } }`;
const UPDATE = `mutation ($input: UpdatePuzzleInput!) { updatePuzzle(input: $input) { ${RESULT} } }`;
const ANSWER = `mutation ($input: SubmitAnswerInput!) { submitAnswer(input: $input) {
  correct attempt { move tiles ratingChange } puzzle { attemptCount solvedCount } } }`;

async function start() {
  const server = await startTestServer();
  return {
    ...server,
    save: async (input) => (await server.data(SAVE, { input })).savePuzzle,
    update: async (input) => (await server.data(UPDATE, { input })).updatePuzzle,
  };
}

test.each(Object.entries(TABLES))(
  "a table in the phase %s gets our answer, and all that an old client asks for",
  async (phase, table) => {
    const { save, data } = await start();
    const { puzzle, warnings } = await save({ table });
    expect({ ...puzzle, warnings }).toMatchObject({ kind: "MOVE", rules: "CHENGDU", warnings: [] });
    const stored = await data(
      `query ($id: ID!) { puzzle(id: $id) {
        submittedHand difficulty parsedHand { tiles } discards { tile }
        waits { count tiles text notices { code } details { tile remaining readings { shape } } }
        table { phase advice { complete moves { text expectedPoints } } } } }`,
      puzzle,
    );
    const { moves, complete } = stored.puzzle.table.advice;
    const close = moves.filter(
      (move) => moves[0].expectedPoints - move.expectedPoints <= (complete ? 0.05 : 0.15),
    );
    expect(puzzle.bestMoves).toEqual(close.map(({ text }) => text));
    expect(stored.puzzle).toMatchObject({ submittedHand: table.hand, table: { phase } });
  },
);

test("the author's answer is stored in canonical form, with a warning where ours differs", async () => {
  const { save, data } = await start();
  const { puzzle, warnings } = await save({ table: TABLES.TURN, bestMoves: ["打3筒", "3D", "7D"] });
  expect(puzzle).toMatchObject({ bestMoves: ["discard 3D", "discard 7D"], bestDiscards: null });
  expect(warnings).toEqual([{ code: "ANSWER_DIFFERS", moves: ["kong 3W"] }]);
  const query = "query ($id: ID!) { puzzle(id: $id) { bestMoves(notation: MPSZ) } }";
  expect((await data(query, puzzle)).puzzle.bestMoves).toEqual(["discard 3p", "discard 7p"]);
});

test.each([
  [{ table: CLAIM, bestMoves: ["kong 5D"] }, "bestMoves"],
  [{ table: CLAIM, bestMoves: [] }, "bestMoves"],
  [{ table: CLAIM, hand: EXERCISE }, "hand"],
  [{ table: CLAIM, voidSuit: "DOTS" }, "voidSuit"],
  [{ table: CLAIM, kind: "DISCARD" }, "table"],
  [{ table: CLAIM, rules: "TWO_SUITS" }, "rules"],
  [{ table: { ...CLAIM, offered: null } }, "table"],
  [{ table: { ...CLAIM, seen: ["55D"] } }, "offered"],
  [{ hand: EXERCISE, kind: "MOVE" }, "table"],
  [{ hand: EXERCISE, bestMoves: ["pass"] }, "table"],
  [{}, "hand"],
])("%j is refused for its %s", async (input, field) => {
  const { graphql } = await start();
  expect(errorOf(await graphql(SAVE, { input }))).toMatchObject({ code: "BAD_USER_INPUT", field });
});

test("a table is a duplicate however it is written, and any difference makes another puzzle", async () => {
  const { save } = await start();
  const table = { ...CLAIM, seen: ["1T", "9W"], wall: 30 };
  const saveWith = (changes) => save({ table: { ...table, ...changes }, bestMoves: ["pass"] });
  const { puzzle } = await saveWith({});
  const spelling = { seen: ["九万1条"], offered: "5p", phase: "CLAIM", others: [{}, {}, {}] };
  expect(await saveWith({ ...spelling, scoring: { preset: "MIL" } })).toMatchObject({
    created: false,
    puzzle,
  });
  for (const changes of [
    { seen: ["1T"] },
    { seen: ["1T"], discards: ["9W"] },
    { wall: 29 },
    { offeredBy: 0 },
    { afterKong: true },
    { passedFan: 0 },
    { others: [{}, {}] },
    { others: [{ hasWon: true }, {}, {}] },
    { others: [{}, { hasWon: true }, {}] },
    { others: [{ voidSuit: "DOTS" }, {}, {}] },
    { others: [{ melds: ["[111W]"] }, {}, {}] },
    { others: [{ discards: ["1W2W"] }, {}, {}] },
    { others: [{ discards: ["2W1W"] }, {}, {}] },
    { scoring: { cap: 0 } },
    { scoring: { preset: "ONLINE" } },
    { scoring: { selfDraw: "NONE" } },
    { scoring: { fan: [{ pattern: "FLUSH", fan: 0 }] } },
  ])
    expect((await saveWith(changes)).created, JSON.stringify(changes)).toBe(true);
});

test("two tables with one key never count as one puzzle", async () => {
  const [first, second] = [30, 31].map((wall) =>
    draftPuzzle({ rules: "CHENGDU", table: { ...CLAIM, wall }, bestMoves: ["pass"] }),
  );
  const drafts = [first, { ...second, key: first.key }];
  expect(await saveDrafts(await openTestArchive(), drafts)).toMatchObject([
    { created: true },
    { code: "CONFLICT" },
  ]);
});

test("each choice of kinds lists just those, and an old client meets a move puzzle only in a collection", async () => {
  const { save, data, ...server } = await start();
  const tags = ["week"];
  const saved = [
    await save({ hand: EXERCISE, tags }),
    await save({ hand: "23789T123555669D", kind: "DISCARD", tags }),
    await save({ table: CLAIM, tags }),
  ].map(({ puzzle }) => puzzle);
  const query = `query ($filter: PuzzleFilter, $kinds: [PuzzleKind!]) {
    puzzles(filter: $filter, orderBy: OLDEST) { totalCount nodes { kind } }
    randomPuzzle(filter: $filter) { kind } nextPuzzle(filter: $filter) { kind }
    archiveStats(kinds: $kinds) { total } }`;
  for (let choice = 0; choice < 8; choice++) {
    const kinds = saved.map(({ kind }) => kind).filter((_, at) => choice & (1 << at));
    const expected = kinds.length > 0 ? kinds : ["WAITS"];
    for (const also of [{}, { tags }, { difficulty: { min: 1 } }]) {
      const found = await data(query, { filter: { kinds, ...also }, kinds });
      expect(found.puzzles.nodes.map(({ kind }) => kind)).toEqual(expected);
      expect([found.puzzles.totalCount, found.archiveStats.total]).toEqual([
        expected.length,
        expected.length,
      ]);
      expect(expected).toEqual(
        expect.arrayContaining([found.randomPuzzle.kind, found.nextPuzzle.kind]),
      );
    }
  }
  const id = await collect({ ...server, data }, saved);
  expect(
    await data(`{ collection(id: "${id}") { puzzles { totalCount } } dailyPuzzle(kind: MOVE) { id }
      puzzles(filter: { kinds: [MOVE], themes: [CLAIM] }) { totalCount }
      puzzleByHand(hand: "${CLAIM.hand}", rules: CHENGDU, voidSuit: ${CLAIM.voidSuit}) { id } }`),
  ).toEqual({
    collection: { puzzles: { totalCount: 3 } },
    dailyPuzzle: { id: saved[2].id },
    puzzles: { totalCount: 1 },
    puzzleByHand: null,
  });
});

test("a move is marked, rated and kept, and one that is not legal uses up nothing", async () => {
  const server = await start();
  const { id: puzzleId } = (await server.save({ table: TABLES.TURN })).puzzle;
  const waits = (await server.save({ hand: EXERCISE })).puzzle;
  const player = await join(server, "Mei");
  const answer = (fields) => player.graphql(ANSWER, { input: { puzzleId, ...fields } });
  for (const fields of [
    {},
    { move: "triplet" },
    { tiles: ["9T"] },
    { tiles: ["3D", "5D"] },
    { move: "kong 3W", tiles: ["3W"] },
    { puzzleId: waits.id, move: "pass" },
  ])
    expect(errorOf(await answer(fields)), JSON.stringify(fields)).toMatchObject({ field: "move" });

  const verdict = (await answer({ move: "暗杠3万", key: "once" })).data.submitAnswer;
  expect(verdict).toMatchObject({
    correct: true,
    attempt: { move: "kong 3W", tiles: [] },
    puzzle: { attemptCount: 1, solvedCount: 1 },
  });
  expect(verdict.attempt.ratingChange).toBeGreaterThan(0);
  expect((await answer({ move: "3D", key: "once" })).data.submitAnswer).toEqual(verdict);
  // A client that knows only tiles.
  expect((await answer({ tiles: ["3W"] })).data.submitAnswer).toMatchObject({
    correct: false,
    attempt: { move: "discard 3W" },
  });
});

test("a visitor's move becomes a first attempt", async () => {
  const server = await start();
  const { puzzle } = await server.save({ table: CLAIM, bestMoves: ["pass"] });
  const player = await join(server, "Mei");
  const answers = [{ puzzleId: puzzle.id, correct: false, move: "碰" }];
  const { claimAnswers } = await player.data(
    `mutation ($id: ID!, $answers: [VisitorAnswerInput!]!) {
      claimAnswers(id: $id, answers: $answers) { player { attempts { nodes { move correct } } } } }`,
    { id: player.id, answers },
  );
  expect(claimAnswers.player.attempts.nodes).toEqual([{ move: "triplet", correct: false }]);
});

test("an answer belongs to its table", async () => {
  const { save, update, graphql, data } = await start();
  const { puzzle } = await save({ table: TABLES.TURN, bestMoves: ["7D"] });
  const { id } = puzzle;
  await data(ANSWER, { input: { puzzleId: id, move: "7D" } });
  // What an older page sends back with a new title.
  const unchanged = {
    hand: puzzle.hand,
    rules: "CHENGDU",
    voidSuit: puzzle.voidSuit,
    title: "New",
  };
  for (const same of [unchanged, { table: TABLES.TURN }])
    expect((await update({ id, ...same })).puzzle).toEqual({ ...puzzle, attemptCount: 1 });

  const corrected = (await update({ id, table: { ...TABLES.TURN, wall: 40 } })).puzzle;
  expect(corrected).toMatchObject({ bestMoves: ["kong 3W"], attemptCount: 0 });
  expect(corrected.fingerprint).not.toBe(puzzle.fingerprint);

  await save({ table: CLAIM });
  for (const [changes, code] of [
    [{ table: CLAIM }, "DUPLICATE_PUZZLE"],
    [{ table: null }, "BAD_USER_INPUT"],
    [{ rules: "BASIC" }, "BAD_USER_INPUT"],
    [{ bestMoves: ["pass"] }, "BAD_USER_INPUT"],
    [{ bestDiscards: ["7D"] }, "BAD_USER_INPUT"],
  ])
    expect(errorOf(await graphql(UPDATE, { input: { id, ...changes } }))?.code).toBe(code);
});
