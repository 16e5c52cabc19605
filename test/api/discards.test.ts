import { expect, test, vi } from "vitest";
import { adviceFor } from "../../src/advice/advice.js";
import { advise } from "../../src/advice/library.js";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { parseTile } from "../../src/mahjong/parse.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { openTestArchive } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";
import { errorOf, startTestServer } from "../support/server.js";

/** Throwing the 9D leaves it waiting on 1T and 4T. */
const HAND = "23789T123555669D";
const FIELDS = `id hand kind voidSuit bestDiscards difficulty themes title tags attemptCount solvedCount
  waits { tiles }`;
const WARNINGS = "warnings { code tiles }";
const SAVE = `mutation ($input: SavePuzzleInput!) {
  savePuzzle(input: $input) { created puzzle { ${FIELDS} } ${WARNINGS} } }`;
const UPDATE = `mutation ($input: UpdatePuzzleInput!) {
  updatePuzzle(input: $input) { puzzle { ${FIELDS} } ${WARNINGS} } }`;
const ANSWER = `mutation ($puzzleId: ID!, $tiles: [String!]!) {
  submitAnswer(input: { puzzleId: $puzzleId, tiles: $tiles }) {
    correct missed wrong
    puzzle { attemptCount discards { tile isBest isOurs shanten remaining expectedPoints } } } }`;

async function start() {
  const server = await startTestServer();
  const input = (fields) => ({
    input: { hand: HAND, kind: "DISCARD", rules: "CHENGDU", ...fields },
  });
  return {
    ...server,
    save: async (fields = {}) => (await server.data(SAVE, input(fields))).savePuzzle,
    refuse: async (fields) => (await server.graphql(SAVE, input(fields))).errors[0],
    update: async (input) => (await server.data(UPDATE, { input })).updatePuzzle,
    answer: async (puzzleId, ...tiles) =>
      (await server.data(ANSWER, { puzzleId, tiles })).submitAnswer,
    ids: async (filter) =>
      (
        await server.data(
          "query ($filter: PuzzleFilter) { puzzles(filter: $filter) { nodes { id } } }",
          { filter },
        )
      ).puzzles.nodes.map(({ id }) => id),
  };
}

test("a discard puzzle gets its void suit and our answer, and the verdict weighs each discard", async () => {
  const { save, answer, graphql } = await start();
  const { puzzle, warnings } = await save();
  expect(warnings).toEqual([]);
  expect(puzzle).toMatchObject({
    kind: "DISCARD",
    voidSuit: "CHARACTERS",
    bestDiscards: ["9D"],
    waits: { tiles: ["1T", "4T"] },
  });

  const right = await answer(puzzle.id, "九筒");
  expect(right).toMatchObject({ correct: true, missed: [], wrong: [] });
  const { moves } = advise(HAND, { voidSuit: "CHARACTERS" });
  expect(right.puzzle.discards).toMatchObject(
    moves.map(({ tile, expectedPoints }) => ({ tile, expectedPoints, isBest: tile === "9D" })),
  );
  expect(right.puzzle.discards[0]).toMatchObject({ isOurs: true, shanten: 0, remaining: 8 });
  expect(await answer(puzzle.id, "2T")).toMatchObject({
    correct: false,
    missed: ["9D"],
    wrong: ["2T"],
  });
  for (const tiles of [[], ["9D", "2T"]]) {
    expect(errorOf(await graphql(ANSWER, { puzzleId: puzzle.id, tiles })).code).toBe(
      "BAD_USER_INPUT",
    );
  }
  expect((await answer(puzzle.id, "9D")).puzzle.attemptCount).toBe(3);
});

test("an author's answer is kept in its order, and the author is told that ours differs", async () => {
  const { save, answer } = await start();
  const { puzzle, warnings } = await save({ bestDiscards: ["7T 2T", "7s"] });
  expect(puzzle).toMatchObject({
    bestDiscards: ["7T", "2T"],
    themes: ["NOT_READY", "VALUE_OVER_SPEED"],
  });
  expect(warnings).toEqual([{ code: "ANSWER_DIFFERS", tiles: ["9D"] }]);
  expect((await answer(puzzle.id, "2T")).correct).toBe(true);
  expect((await answer(puzzle.id, "9D")).correct).toBe(false);
});

test("where the engine does not play, our answer is the fastest discard", async () => {
  const { save, answer } = await start();
  for (const fields of [{ rules: "BASIC" }, { hand: "23T669D..." }, { hand: "23789T12355669DJ" }]) {
    const { puzzle } = await save(fields);
    expect(puzzle.bestDiscards).toEqual(["9D"]);
    expect((await answer(puzzle.id, "9D")).puzzle.discards[0].expectedPoints).toBeNull();
  }
});

test("a win that beats every discard is a warning, and needs the author's answer", async () => {
  const { save, refuse } = await start();
  const hand = "123789T12355566D";
  expect((await refuse({ hand })).message).toMatch(/is complete/);
  const { warnings } = await save({ hand, bestDiscards: ["1T"] });
  expect(warnings).toContainEqual({ code: "BETTER_MOVE", tiles: [] });
});

test("what cannot be posed is refused with its cause", async () => {
  const { refuse } = await start();
  for (const [fields, message] of [
    [{ kind: "WAITS" }, /Read 14 tiles/],
    [{ hand: EXERCISE }, /Read 13 tiles, but a discard puzzle has 14/],
    [{ hand: EXERCISE, kind: "WAITS", bestDiscards: ["1T"] }, /kind DISCARD/],
    [{ hand: `${EXERCISE}9W` }, /voidSuit.*all three suits/],
    [{ hand: "11223344557889T" }, /voidSuit.*more than one suit/],
    [{ hand: "23789T123669D[555D]", voidSuit: "DOTS" }, /meld of that suit/],
    [{ bestDiscards: ["1W"] }, /1W.*conceals none/],
    [{ bestDiscards: ["9D"], voidSuit: "BAMBOO" }, /must go first/],
    [{ bestDiscards: [] }, /names no tile/],
  ]) {
    const error = await refuse(fields);
    expect(error.message).toMatch(message);
    expect(error.extensions.code).toMatch(/BAD_USER_INPUT|INVALID_HAND/);
  }
});

test("a void suit is part of any puzzle's identity", async () => {
  const { save, data } = await start();
  const hand = "23789T12355566D";
  const saved = [];
  for (const voidSuit of [null, "BAMBOO", "DOTS", "CHARACTERS"])
    saved.push((await save({ hand, kind: "WAITS", voidSuit })).puzzle);
  expect(new Set(saved.map(({ id }) => id)).size).toBe(4);
  expect(saved.map(({ waits }) => waits.tiles.length)).toEqual([2, 0, 0, 2]);
  const { puzzle } = await save();
  expect((await save({ voidSuit: "CHARACTERS" })).created).toBe(false);
  expect(
    await data(`{ waits: puzzleByHand(hand: "${hand}", rules: CHENGDU, voidSuit: DOTS) { id }
      discard: puzzleByHand(hand: "${HAND}", rules: CHENGDU) { id } }`),
  ).toEqual({ waits: { id: saved[2].id }, discard: { id: puzzle.id } });
});

test("only a new puzzle without an answer takes a search", async () => {
  const archive = await openTestArchive();
  const search = vi.fn(adviceFor);
  const drafts = [{}, { voidSuit: "DOTS", bestDiscards: ["1D"] }].map((input) =>
    draftPuzzle({ hand: HAND, kind: "DISCARD", rules: "CHENGDU", ...input }),
  );
  for (const created of [true, false]) {
    expect(await saveDrafts(archive, drafts, search)).toMatchObject([
      { created, puzzle: { bestDiscards: [parseTile("9D")] } },
      { created, puzzle: { bestDiscards: [parseTile("1D")] } },
    ]);
    expect(search).toHaveBeenCalledTimes(1);
  }
});

test("a client that does not ask never meets a discard puzzle", async () => {
  const { save, data, ids } = await start();
  const discard = (await save({ tags: ["a", "b"], title: "x" })).puzzle.id;
  const overview = (kinds = "", kind = "") =>
    data(`{ puzzles${kinds && `(filter: { ${kinds} })`} { totalCount }
      randomPuzzle${kinds && `(filter: { ${kinds} })`} { id } dailyPuzzle${kind} { id }
      archiveStats${kinds && `(${kinds})`} { total topTags { key } } }`);
  const showing = (id, tags) => ({
    puzzles: { totalCount: id ? 1 : 0 },
    randomPuzzle: id && { id },
    dailyPuzzle: id && { id },
    archiveStats: { total: id ? 1 : 0, topTags: tags.map((key) => ({ key })) },
  });
  expect(await overview()).toEqual(showing(null, []));
  const waits = (await save({ hand: EXERCISE, kind: "WAITS", tags: ["a", "c"], title: "x" })).puzzle
    .id;
  expect(await overview("kinds: [DISCARD]", "(kind: DISCARD)")).toEqual(
    showing(discard, ["a", "b"]),
  );
  expect(await overview()).toEqual(showing(waits, ["a", "c"]));

  for (const filter of [
    {},
    { tags: ["a"] },
    { search: "x" },
    { rules: "CHENGDU" },
    { anyTags: ["b", "C"] },
    { anyTags: ["a", "b", "c"] },
  ]) {
    expect(await ids(filter)).toEqual([waits]);
    expect(await ids({ ...filter, kinds: ["DISCARD"] })).toEqual([discard]);
    expect(await ids({ ...filter, kinds: ["DISCARD", "WAITS"] })).toEqual([waits, discard]);
  }
  const either = '(filter: { anyTags: ["a", "c"] })';
  expect(await data(`{ puzzles${either} { totalCount } randomPuzzle${either} { id } }`)).toEqual({
    puzzles: { totalCount: 1 },
    randomPuzzle: { id: waits },
  });
  expect(await ids({ anyTags: ["b"] })).toEqual([]);
  expect(await ids({ anyTags: ["b", "d"] })).toEqual([]);
});

test("a corrected hand keeps its id, texts and places, moves shelf and starts afresh", async () => {
  const { save, update, answer, data, ids } = await start();
  const { id } = (
    await save({ hand: EXERCISE, kind: "WAITS", rules: "BASIC", title: "t", tags: ["a"] })
  ).puzzle;
  await data(
    `mutation { createCollection(input: { title: "c", puzzleIds: ["${id}"] }) { collection { id } } }`,
  );
  await answer(id, "7T");
  expect((await update({ id, hand: "234666m55p11168s" })).puzzle.attemptCount).toBe(1);

  const { puzzle } = await update({ id, hand: "1112345678999W" });
  expect(puzzle).toMatchObject({ id, title: "t", tags: ["a"], attemptCount: 0, solvedCount: 0 });
  expect(puzzle.waits.tiles).toHaveLength(9);
  expect(await ids({ tags: ["a"], themes: ["NINE_GATES"] })).toEqual([id]);
  expect(await ids({ tags: ["a"], waitCount: { max: 1 } })).toEqual([]);
  expect(
    await data(
      `{ puzzle(id: "${id}") { collections { title } } puzzleByHand(hand: "${EXERCISE}") { id } }`,
    ),
  ).toEqual({
    puzzle: { collections: [{ title: "c" }] },
    puzzleByHand: null,
  });
});

test("an answer stays with its position, and a new position gets ours", async () => {
  const { save, update, answer } = await start();
  const { id } = (await save({ bestDiscards: ["2T"] })).puzzle;
  await answer(id, "2T");
  expect(await update({ id, hand: HAND, title: "t" })).toMatchObject({
    puzzle: { bestDiscards: ["2T"], attemptCount: 1 },
    warnings: [{ code: "ANSWER_DIFFERS" }],
  });
  expect((await update({ id, bestDiscards: null })).puzzle).toMatchObject({
    bestDiscards: ["9D"],
    attemptCount: 0,
  });
  expect((await update({ id, hand: HAND.replaceAll("D", "W") })).puzzle).toMatchObject({
    voidSuit: "DOTS",
    bestDiscards: ["9W"],
  });
});

test("of puzzles that are corrected to one hand at once, all but one are refused as duplicates", async () => {
  const { save, graphql } = await start();
  const ids = [];
  for (const voidSuit of ["BAMBOO", "DOTS", "CHARACTERS"])
    ids.push((await save({ hand: EXERCISE, kind: "WAITS", voidSuit })).puzzle.id);
  const responses = await Promise.all(
    ids.map((id) => graphql(UPDATE, { input: { id, voidSuit: null } })),
  );
  expect(responses.map((response) => errorOf(response)?.code).sort()).toEqual([
    "DUPLICATE_PUZZLE",
    "DUPLICATE_PUZZLE",
    undefined,
  ]);
  for (const hand of [null, HAND]) {
    expect(errorOf(await graphql(UPDATE, { input: { id: ids[0], hand } })).code).toMatch(
      /BAD_USER_INPUT|INVALID_HAND/,
    );
  }
});

test("a tile that the hand does not conceal is refused as an answer, and not counted", async () => {
  const { save, answer, graphql } = await start();
  const { puzzle } = await save({ hand: "23789T123669D[555D]", bestDiscards: ["9D"] });
  for (const tile of ["9W", "5D"]) {
    const { errors } = await graphql(ANSWER, { puzzleId: puzzle.id, tiles: [tile] });
    expect(errors[0].message).toBe(`${tile} cannot be thrown: the hand conceals none.`);
  }
  expect((await answer(puzzle.id, "6D")).puzzle.attemptCount).toBe(1);
});

test("an author who gives 14 tiles and an answer, but no kind, is told of the kind", async () => {
  const { refuse } = await start();
  const { message } = await refuse({ kind: undefined, bestDiscards: ["9D"] });
  expect(message).toContain("of the kind DISCARD");
});

test("discards that the figures can hardly tell apart are all in our answer", async () => {
  const { save } = await start();
  const { puzzle } = await save({ hand: "234455667899W89T" });
  expect(puzzle.bestDiscards.toSorted()).toEqual(["8T", "9T"]);
});

test("a void suit that was only CHENGDU's default goes with those rules", async () => {
  const { data } = await startTestServer();
  const { savePuzzle } = await data(`mutation {
    savePuzzle(input: { hand: "23789T123555669D", kind: DISCARD, rules: CHENGDU }) { puzzle { id voidSuit } }
  }`);
  const { id, voidSuit } = savePuzzle.puzzle;
  const { updatePuzzle } = await data(
    `mutation { updatePuzzle(input: { id: "${id}", rules: BASIC }) { puzzle { voidSuit } } }`,
  );
  expect([voidSuit, updatePuzzle.puzzle.voidSuit]).toEqual(["CHARACTERS", null]);
});
