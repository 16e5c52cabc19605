import { getIntrospectionQuery } from "graphql";
import { afterAll, expect, test, vi } from "vitest";
import { savePuzzle } from "../../src/archive/save.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { NINE_GATES } from "../support/hands.js";
import { postRaw, startRequest } from "../support/raw-http.js";
import { errorOf, startOwnServer, startTestServer } from "../support/server.js";

const { url, graphql, data, stop } = await startOwnServer();
afterAll(stop);

const MEGABYTE = 1024 * 1024;
const times = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join(" ");
const hands = (count) => ({ hands: Array(count).fill(NINE_GATES) });
const batches = (count, fields) =>
  `query ($hands: [String!]!) { ${times(count, (i) => `a${i}: waitsBatch(hands: $hands) { waits { ${fields} } }`)} }`;
const READINGS = "details { readings { shape groups { tiles } } }";

test("a body may be 1 MB and no more, with a length or in chunks", async () => {
  for (const [size, status] of [
    [MEGABYTE, 200],
    [MEGABYTE + 1, 413],
    [5 * MEGABYTE, 413],
  ]) {
    const body = '{"query":"{__typename}"}'.padEnd(size);
    for (const headers of [{ "content-length": size }, {}]) {
      const answer = await postRaw(url, headers, body.slice(0, 10), body.slice(10));
      expect(answer.status).toBe(status);
      expect(errorOf(answer.body)).toEqual(
        status === 413 ? { code: "LIMIT_EXCEEDED", reason: "BODY" } : undefined,
      );
    }
  }
});

test.each([
  ["QUERY", `{ __typename } #${"万".repeat(22_000)}`],
  ["TOKENS", `{ waitsBatch(hands: [${'"" '.repeat(10_000)}]) { __typename } }`],
  ["DEPTH", `{ __type(name: "Query") { ${"ofType { ".repeat(19)} name ${"}".repeat(19)} } }`],
  ["DEPTH", "{a".repeat(4_999)],
  ["DEPTH", `{ waits(hand: ${"{a:".repeat(1_200)}1${"}".repeat(1_200)}) { count } }`],
  [
    "DEPTH",
    `query ($a: ${"[".repeat(4_900)}Int${"]".repeat(4_900)}) { waits(hand: $a) { count } }`,
  ],
  ["ALIASES", `{ ${times(51, (i) => `a${i}: __typename`)} }`],
  [
    "SELECTIONS",
    `{ ...F0 } ${times(15, (i) => `fragment F${i} on Query { ...F${i + 1} ...F${i + 1} }`)}`,
  ],
  ["SELECTIONS", `{ __typename } fragment Unused on Query { ${times(1_000, (i) => `f${i}`)} }`],
  ["REPEATS", `{ ${times(21, () => 'waits(hand: "") { count }')} }`],
  ["LIST", batches(1, "count"), hands(1_001)],
  [
    "LIST",
    "query ($tags: [String!]) { puzzles(filter: { tags: $tags }) { totalCount } }",
    { tags: Array(1_001).fill("a") },
  ],
  ["COST", batches(5, READINGS), hands(1_000)],
  ["COST", batches(1, `details { ${"a".repeat(60_000)}: tile }`), hands(1_000)],
  [
    "COST",
    `mutation { ${times(2, (i) => `a${i}: generatePuzzles(input: { count: 1 }) { seed }`)} }`,
  ],
])("refuses a request over the limit on %s (%#)", async (reason, query, variables?) => {
  const answer = await graphql(query, variables);
  expect(errorOf(answer)).toEqual({ code: "LIMIT_EXCEEDED", reason });
  expect(answer).not.toHaveProperty("data");
});

test("cost follows the real size of a variable", async () => {
  expect((await data(batches(5, READINGS), hands(10))).a4).toHaveLength(10);
  const pages = `query ($n: Int) { ${times(45, (i) => `a${i}: puzzles(first: $n) { nodes { ...F } }`)} }
    fragment F on Puzzle { note tags waits { details { tile } } }`;
  expect((await data(pages, { n: 1 })).a44).toEqual({ nodes: [] });
  expect(errorOf(await graphql(pages, { n: 100 })).reason).toBe("COST");
});

test("a scan costs more as the archive grows", async () => {
  const searches = `{ ${times(3, (i) => `a${i}: puzzles(filter: { search: "x" }) { totalCount }`)} }`;
  expect((await data(searches)).a2).toEqual({ totalCount: 0 });

  const DATABASE_URL = freshDatabaseUrl();
  const archive = await openTestArchive(DATABASE_URL);
  await savePuzzle(archive, { hand: NINE_GATES, rules: "BASIC" });
  await archive.write((client) => client.puzzle.updateMany({ data: { seq: 20_000 } }));
  const large = await startTestServer({ DATABASE_URL });
  await vi.waitFor(
    async () => expect(errorOf(await large.graphql(searches))?.reason).toBe("COST"),
    10_000,
  );
});

test("a full batch may be explained or scored, and the schema introspected", async () => {
  for (const fields of [
    READINGS,
    "hand tiles text notices { message } bestScore { points items { pattern } }",
  ]) {
    expect((await data(batches(1, fields), hands(1_000))).a0).toHaveLength(1_000);
  }
  const everything = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  expect((await data(getIntrospectionQuery(everything))).__schema.queryType.name).toBe("Query");
});

test("a bad variable gets one short, coded error", async () => {
  const input = Object.fromEntries(Array.from({ length: 10_000 }, (_, i) => [`key${i}`, i]));
  const { errors } = await graphql(
    "query ($input: PuzzleFilter) { puzzles(filter: $input) { totalCount } }",
    { input },
  );
  expect(errors).toMatchObject([{ extensions: { code: "BAD_USER_INPUT" } }]);
  expect(errors[0].message).toMatch(/^.{0,1001}is not defined by type "PuzzleFilter"\.$/);
});

test("a fragment cycle is named, not followed", async () => {
  const { errors } = await graphql(
    "{ ...A } fragment A on Query { ...B } fragment B on Query { ...A }",
  );
  expect(errors[0].message).toMatch(/within itself/);
});

test("a client that dawdles over its headers or its body is cut off", async () => {
  const head = "POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
  const requests = [
    await startRequest(url, head),
    await startRequest(url, `${head}Content-Length: 9\r\n\r\n{`),
  ];
  for (const { answer } of requests) expect(await answer).toMatch(/^HTTP\/1.1 408/);
});
