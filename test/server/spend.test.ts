import { afterAll, expect, test } from "vitest";
import { errorOf, startOwnServer } from "../support/server.js";

// What scoring costs is known only once the hand is read: here 700 points for each of 27 waits.
const WILD = "JJJJ...";
const POINTS = 27 * 700;

const { post, graphql, data, stop } = await startOwnServer({
  RATE_LIMIT: "1000000",
  TRUST_PROXY: "1",
});
afterAll(stop);

const batch = (name, count) => ({
  query: `query ${name}($hands: [String!]!) { waitsBatch(hands: $hands) { waits { bestScore { fan } } } }`,
  variables: { hands: Array(count).fill(WILD) },
});

test.each([
  ["application/json", 200],
  ["application/graphql-response+json", 400],
])(
  "past the limit a query stops with one error, also once compiled: %s",
  async (accept, status) => {
    const bodies = new Set();
    for (let run = 0; run < 4; run++) {
      const response = await post(batch(`Stops${status}`, 100), { accept });
      expect(response.status).toBe(status);
      bodies.add(await response.text());
    }
    expect([...bodies].map((text) => JSON.parse(text))).toEqual([
      {
        errors: [
          {
            message: expect.stringContaining("500,000 points"),
            extensions: {
              code: "LIMIT_EXCEEDED",
              reason: "COST",
              limit: 500_000,
              // It stopped at the first hand that passed the limit.
              found: expect.toSatisfy((found) => found > 500_000 && found <= 500_000 + POINTS),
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
      statuses.push((await post(batch("Counted", 21), { "x-forwarded-for": address })).status);
    }
    expect(statuses).toEqual([200, 200, 200, 429]);
  }
});

test("a mutation that passes the limit says that it ran", async () => {
  const response = await graphql(
    "mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { puzzle { waits { bestScore { fan } } } } }",
    { inputs: Array(100).fill({ hand: WILD }) },
  );
  expect([response.data, response.errors.length]).toEqual([null, 1]);
  expect(errorOf(response)).toEqual({ code: "ANSWER_TOO_LARGE", reason: "COST", limit: 500_000 });
  expect((await data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(1);
});
