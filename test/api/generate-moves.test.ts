import { expect, test } from "vitest";
import { errorOf, startTestServer } from "../support/server.js";

const GENERATE = `mutation ($input: GeneratePuzzlesInput!) { generatePuzzles(input: $input) {
  exhausted puzzles { kind rules tags themes bestMoves table { advice { moves { text } } } }
} }`;

test("mines move puzzles to order, under CHENGDU although the default is BASIC", async () => {
  const { data } = await startTestServer();
  const input = { kind: "MOVE", count: 3, seed: 1, themes: ["KONG_CHOICE"], tags: ["Kongs"] };
  const { generatePuzzles } = await data(GENERATE, { input });
  expect(generatePuzzles).toMatchObject({ exhausted: false, puzzles: { length: 3 } });
  for (const { table, ...puzzle } of generatePuzzles.puzzles) {
    expect(puzzle).toEqual({
      kind: "MOVE",
      rules: "CHENGDU",
      tags: ["kongs"],
      themes: expect.arrayContaining(["KONG_CHOICE"]),
      bestMoves: [table.advice.moves[0].text],
    });
  }
});

test("refuses what move puzzles cannot have, and names the field", async () => {
  const { graphql } = await startTestServer();
  const faults = { count: 51, tileCount: 13, wildcards: 1, rules: "TWO_SUITS" };
  for (const [field, value] of Object.entries(faults)) {
    const input = { kind: "MOVE", count: 1, [field]: value };
    expect(errorOf(await graphql(GENERATE, { input }))).toMatchObject({
      code: "BAD_USER_INPUT",
      field,
    });
  }
});
