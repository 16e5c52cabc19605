import { afterAll, beforeEach, expect, test } from "vitest";
import { schema } from "../../src/schema/index.js";
import { EXERCISE, NINE_GATES } from "../support/hands.js";
import { errorOf, startOwnServer } from "../support/server.js";

// Stands for a resolver whose work is known only when it runs.
const POINTS = 10_000;
let timesWorked = 0;
const field = schema.getType("Waits").getFields().count;
const { resolve } = field;
field.resolve = (source, args, context, info) => {
  context.spend(POINTS);
  timesWorked++;
  return resolve(source, args, context, info);
};
beforeEach(() => {
  timesWorked = 0;
});

const { post, graphql, data, stop } = await startOwnServer({
  RATE_LIMIT: "1000000",
  TRUST_PROXY: "1",
});
afterAll(stop);

const batch = (name, count) => ({
  query: `query ${name}($hands: [String!]!) { waitsBatch(hands: $hands) { waits { count } } }`,
  variables: { hands: Array(count).fill(NINE_GATES) },
});

test.each([
  ["application/json", 200],
  ["application/graphql-response+json", 400],
])(
  "past the limit a query stops with one error, also once compiled: %s",
  async (accept, status) => {
    const answers = new Set();
    for (let run = 0; run < 4; run++) {
      timesWorked = 0;
      const response = await post(batch(`Stops${status}`, 1_000), { accept });
      expect([response.status, timesWorked]).toEqual([status, 49]);
      answers.add(await response.text());
    }
    expect([...answers].map((text) => JSON.parse(text))).toEqual([
      {
        errors: [
          {
            message: expect.stringContaining("500,000 points"),
            extensions: {
              code: "LIMIT_EXCEEDED",
              reason: "COST",
              limit: 500_000,
              found: expect.any(Number),
            },
          },
        ],
      },
    ]);
  },
);

test("what was spent counts towards the rate limit, also once compiled", async () => {
  for (const address of ["192.0.2.1", "192.0.2.2"]) {
    const statuses = [];
    for (let run = 0; run < 4; run++) {
      statuses.push((await post(batch("Counted", 40), { "x-forwarded-for": address })).status);
    }
    expect(statuses).toEqual([200, 200, 200, 429]);
  }
});

test("a mutation that passes the limit says that it ran", async () => {
  const answer = await graphql(
    "mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { puzzle { waits { count } } } }",
    { inputs: Array(100).fill({ hand: EXERCISE }) },
  );
  expect([answer.data, answer.errors.length]).toEqual([null, 1]);
  expect(errorOf(answer)).toEqual({ code: "ANSWER_TOO_LARGE", reason: "COST", limit: 500_000 });
  expect((await data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(1);
});
