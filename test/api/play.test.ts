import { expect, test } from "vitest";
import { NOT_READY, SAVE } from "../support/hands.js";
import { errorOf, startTestServer } from "../support/server.js";

const ANSWER = `mutation ($puzzleId: ID!, $tiles: [String!]!) {
  submitAnswer(input: { puzzleId: $puzzleId, tiles: $tiles }) { correct missed wrong puzzle { attemptCount solvedCount } } }`;
const GENERATE = `mutation ($input: GeneratePuzzlesInput!) {
  generatePuzzles(input: $input) { seed exhausted puzzles { hand difficulty themes tags waits { count } } } }`;

async function serverWith(hand) {
  const server = await startTestServer();
  const puzzleId = (await server.data(SAVE, { input: { hand } })).savePuzzle.puzzle.id;
  const answer = async (...tiles) => (await server.data(ANSWER, { puzzleId, tiles })).submitAnswer;
  return { ...server, puzzleId, answer };
}

test("marks an answer in any notation, and counts only those it can read", async () => {
  const { answer, graphql, puzzleId } = await serverWith("1113456666788T");
  expect(await answer("2T", "九万")).toMatchObject({
    correct: false,
    missed: ["5T", "7T", "8T"],
    wrong: ["9W"],
  });
  expect(errorOf(await graphql(ANSWER, { puzzleId, tiles: ["7"] })).code).toBe("INVALID_HAND");
  expect(await answer("87s", "五条", "🀑", "2t")).toEqual({
    correct: true,
    missed: [],
    wrong: [],
    puzzle: { attemptCount: 2, solvedCount: 1 },
  });
});

test("no tiles means not ready, and no attempt of many at once is lost", async () => {
  const { answer } = await serverWith(NOT_READY);
  await Promise.all(Array.from({ length: 40 }, (_, i) => (i % 4 ? answer() : answer("1T"))));
  expect(await answer()).toMatchObject({
    correct: true,
    puzzle: { attemptCount: 41, solvedCount: 31 },
  });
});

test("generates to order, and the same seed on the same archive gives the same puzzles", async () => {
  const input = {
    count: 30,
    seed: 7,
    rules: "CHENGDU",
    waitCount: { min: 3 },
    themes: ["FLUSH"],
    tags: ["Set 1"],
  };
  const [one, other] = [await startTestServer(), await startTestServer()];
  const { generatePuzzles: first } = await one.data(GENERATE, { input });
  expect(first).toMatchObject({ seed: 7, exhausted: false, puzzles: { length: 30 } });
  for (const { waits, themes, tags } of first.puzzles) {
    expect([waits.count >= 3, themes.includes("FLUSH"), tags]).toEqual([true, true, ["set 1"]]);
  }
  expect((await other.data(GENERATE, { input })).generatePuzzles).toEqual(first);
  const { generatePuzzles: second } = await one.data(GENERATE, { input });
  expect(new Set([...first.puzzles, ...second.puzzles].map(({ hand }) => hand)).size).toBe(60);
});

test("a rare order gives one form of a hand a run, until none is left", async () => {
  const { data } = await startTestServer();
  const hands = [];
  for (let run = 0; run < 4; run++) {
    const { generatePuzzles } = await data(GENERATE, {
      input: { count: 5, themes: ["NINE_GATES"] },
    });
    expect(generatePuzzles).toMatchObject({
      exhausted: true,
      puzzles: { length: run < 3 ? 1 : 0 },
    });
    hands.push(...generatePuzzles.puzzles.map(({ hand }) => hand));
  }
  expect(hands.map((hand) => hand.at(-1)).sort()).toEqual(["D", "T", "W"]);
});

test("refuses an order that is out of range", async () => {
  const { graphql } = await startTestServer();
  for (const input of [
    { count: 0 },
    { count: 1001 },
    { count: 1, waitCount: { min: 3, max: 2 } },
  ]) {
    expect(errorOf(await graphql(GENERATE, { input })).code).toBe("BAD_USER_INPUT");
  }
});

test("the daily puzzle is null in an empty archive, then the same for everyone", async () => {
  const { data } = await startTestServer();
  const daily = async () => (await data("{ dailyPuzzle { id } }")).dailyPuzzle?.id ?? null;
  expect(await daily()).toBeNull();
  await data(GENERATE, { input: { count: 50 } });
  const picks = await Promise.all(Array.from({ length: 10 }, daily));
  expect([...new Set(picks)]).toEqual([expect.any(String)]);
});
