import { createHash } from "node:crypto";
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { BatchHttpLink } from "@apollo/client/link/batch-http";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { afterAll, expect, test } from "vitest";
import { EXERCISE, NINE_GATES, SAVE } from "../support/hands.js";
import { errorOf, startOwnServer } from "../support/server.js";

const { url, post, data, stop } = await startOwnServer();
afterAll(stop);

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const hashOf = (query) => ({ persistedQuery: { version: 1, sha256Hash: sha256(query) } });
const answerTo = async (body, headers?) => (await post(body, headers)).json();

/** `sent` lists each HTTP request, as its method and its body or address. */
function apollo(linkWith, cache = new InMemoryCache()) {
  const sent = [];
  const link = linkWith({
    uri: `${url}/graphql`,
    fetch: (address, init) => {
      sent.push(`${init.method} ${init.body ?? address}`);
      return fetch(address, init);
    },
  });
  return { sent, client: new ApolloClient({ link, cache }) };
}

const countOf = async (client, name, hand) => {
  const query = gql(`query ${name}($hand: String!) { waits(hand: $hand) { count } }`);
  return (await client.query({ query, variables: { hand }, fetchPolicy: "no-cache" })).data.waits
    .count;
};

test.each([
  ["POST", false],
  ["GET", true],
])(
  "Apollo's persisted-query link sends a text once, and then its hash by %s",
  async (method, useGETForHashedQueries) => {
    const { client, sent } = apollo((http) =>
      new PersistedQueryLink({ sha256, useGETForHashedQueries }).concat(new HttpLink(http)),
    );
    for (let run = 0; run < 4; run++) expect(await countOf(client, method, NINE_GATES)).toBe(9);
    expect(sent.map((request) => request.includes("waits"))).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(sent.at(-1)).toMatch(new RegExp(`^${method} `));
  },
);

test("Apollo's batch link gets each answer from one request, and an error stays with its own", async () => {
  const { client, sent } = apollo((http) => new BatchHttpLink(http));
  const [one, bad, nine, saved] = await Promise.allSettled([
    ...[EXERCISE, "1T", NINE_GATES].map((hand) => countOf(client, "Batched", hand)),
    client.mutate({ mutation: gql(SAVE), variables: { input: { hand: EXERCISE } } }),
  ]);
  expect([one.value, errorOf(bad.reason).code, nine.value]).toEqual([1, "INVALID_HAND", 9]);
  expect(saved.value.data.savePuzzle.puzzle.id).toEqual(expect.any(String));
  expect(sent).toHaveLength(1);
});

test("the two links work together", async () => {
  const { client, sent } = apollo((http) =>
    new PersistedQueryLink({ sha256 }).concat(new BatchHttpLink(http)),
  );
  const both = () =>
    Promise.all([countOf(client, "A", EXERCISE), countOf(client, "B", NINE_GATES)]);
  expect([await both(), await both(), sent.length]).toEqual([[1, 9], [1, 9], 3]);
});

test("with the cache policy of docs/api.md, two queries of a puzzle's waits share the cache", async () => {
  const { id } = (await data(SAVE, { input: { hand: NINE_GATES } })).savePuzzle.puzzle;
  const cache = new InMemoryCache({
    typePolicies: { Puzzle: { fields: { waits: { merge: true } } } },
  });
  const { client, sent } = apollo((http) => new HttpLink(http), cache);
  for (const field of ["count", "tiles", "count"]) {
    await client.query({ query: gql(`{ puzzle(id: "${id}") { id waits { ${field} } } }`) });
  }
  expect(sent).toHaveLength(2);
});

test("a hash is stored only with its own text, also for a query in demand", async () => {
  const query = `{ waits(hand: "${EXERCISE}") { text } }`;
  for (let run = 0; run < 3; run++) await post({ query });
  const other = hashOf("{ other }");
  expect(errorOf(await answerTo({ query, extensions: other })).code).toBe("BAD_REQUEST");
  expect(errorOf(await answerTo({ extensions: other })).code).toBe("PERSISTED_QUERY_NOT_FOUND");
  const answer = await answerTo({ query, extensions: hashOf(query) });
  expect(await answerTo({ extensions: hashOf(query) })).toEqual(answer);
});

test("the store is bounded", async () => {
  const queries = Array.from({ length: 18 }, (_, i) => `{ __typename } #${i}`.padEnd(60_000));
  for (const query of queries) await post({ query, extensions: hashOf(query) });
  const codeFor = async (query) => errorOf(await answerTo({ extensions: hashOf(query) }))?.code;
  expect([await codeFor(queries[0]), await codeFor(queries[17])]).toEqual([
    "PERSISTED_QUERY_NOT_FOUND",
    undefined,
  ]);
});

test("neither a hash nor a batch gets a mutation past the guards", async () => {
  const query = `mutation { savePuzzle(input: { hand: "${EXERCISE}" }) { created } }`;
  const extensions = hashOf(query);
  await post({ query, extensions });
  const search = new URLSearchParams({ extensions: JSON.stringify(extensions) });
  expect((await fetch(`${url}/graphql?${search}`)).status).toBe(405);
  const answers = await answerTo([{ extensions }, { query }], { "x-forwarded-for": "192.0.2.1" });
  expect(answers.map((answer) => errorOf(answer).code)).toEqual(Array(2).fill("UNAUTHENTICATED"));
});

test("a batch shares one limit on cost, and one on query text", async () => {
  const costly = {
    query:
      "query ($hands: [String!]!) { waitsBatch(hands: $hands) { waits { bestScore { fan } } } }",
    variables: { hands: Array(1_000).fill(EXERCISE) },
  };
  const long = { query: "{ __typename }".padEnd(30_000) };
  for (const [params, reason] of [
    [costly, "COST"],
    [long, "QUERY"],
  ]) {
    const reasons = (await answerTo(Array(12).fill(params))).map(
      (answer) => errorOf(answer)?.reason,
    );
    expect([reasons[0], reasons[11]]).toEqual([undefined, reason]);
  }
});

test("a batch holds up to 20 operations, and one that is malformed fails alone", async () => {
  const small = { query: "{ __typename }" };
  expect(await answerTo(Array(20).fill(small))).toHaveLength(20);
  expect(errorOf(await answerTo(Array(21).fill(small)))).toMatchObject({ reason: "BATCH" });
  const answers = await answerTo([
    null,
    {},
    [small],
    1,
    { extensions: { persistedQuery: 1 } },
    small,
  ]);
  expect(answers.map((answer) => errorOf(answer)?.code)).toEqual([
    ...Array(5).fill("BAD_REQUEST"),
    undefined,
  ]);
});
