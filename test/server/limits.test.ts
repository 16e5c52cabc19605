import { getIntrospectionQuery } from "graphql";
import { afterAll, expect, test, vi } from "vitest";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { NINE_GATES } from "../support/hands.js";
import { postRaw } from "../support/raw-http.js";
import { errorOf, startOwnServer, startTestServer } from "../support/server.js";

const { url, graphql, data, stop } = await startOwnServer();
afterAll(stop);

const MEGABYTE = 1024 * 1024;
const times = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join(" ");
const hands = (count) => ({ hands: Array(count).fill(NINE_GATES) });
const batches = (count, fields) =>
  `query ($hands: [String!]!) { ${times(count, (i) => `a${i}: waitsBatch(hands: $hands) { waits { ${fields} } }`)} }`;
const filters = (count, name, type) =>
  `query ($text: ${type}) { ${times(count, (i) => `a${i}: puzzles(filter: { ${name}: $text }) { totalCount }`)} }`;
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
        status === 413 ? { code: "LIMIT_EXCEEDED", reason: "BODY", limit: MEGABYTE } : undefined,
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
  ["COST", filters(24, "waitsOn", "[String!]"), { text: Array(1_000).fill("1T".repeat(250)) }],
  ["COST", filters(40, "tags", "[String!]"), { text: "\uFDFA".repeat(300_000) }],
  ["COST", filters(40, "search", "String"), { text: "a".repeat(300_000) }],
  [
    "COST",
    `{ ${times(2, (i) => `a${i}: __schema { types { fields { type { ofType { fields { ...F } } } } } }`)} }
    fragment F on __Field { ${"a".repeat(60_000)}: name }`,
  ],
  ["COST", batches(5, READINGS), hands(1_000)],
  ["COST", batches(1, `details { ${"a".repeat(60_000)}: tile }`), hands(1_000)],
  [
    "COST",
    `mutation { ${times(2, (i) => `a${i}: generatePuzzles(input: { count: 1 }) { seed }`)} }`,
  ],
])("refuses a request over the limit on %s (%#)", async (reason, query, variables?) => {
  const answer = await graphql(query, variables);
  expect(errorOf(answer)).toMatchObject({
    code: "LIMIT_EXCEEDED",
    reason,
    limit: expect.any(Number),
  });
  expect(answer).not.toHaveProperty("data");
});

test("a refusal gives the limit and what was found", async () => {
  expect(errorOf(await graphql(batches(1, "count"), hands(1_234)))).toEqual({
    code: "LIMIT_EXCEEDED",
    reason: "LIST",
    limit: 1_000,
    found: 1_234,
  });
});

test("cost follows the real size of a variable", async () => {
  expect((await data(batches(5, READINGS), hands(10))).a4).toHaveLength(10);
  const pages = `query ($n: Int) { ${times(45, (i) => `a${i}: puzzles(first: $n) { nodes { ...F } }`)} }
    fragment F on Puzzle { note tags waits { details { tile } } }`;
  expect((await data(pages, { n: 1 })).a44).toEqual({ nodes: [] });
  expect(errorOf(await graphql(pages, { n: 100 })).reason).toBe("COST");
});

test("each scan is charged, and costs more as the archive grows", async () => {
  const search = (fields, args = "") => `puzzles(filter: { search: "x" } ${args}) { ${fields} }`;
  const twice = (field) => `{ a: ${field} b: ${field} }`;
  const withCounts = twice(search("nodes { id } totalCount"));
  expect((await data(withCounts)).b).toEqual({ nodes: [], totalCount: 0 });

  const DATABASE_URL = freshDatabaseUrl();
  const archive = await openTestArchive(DATABASE_URL);
  await savePuzzle(archive, { hand: NINE_GATES, rules: "BASIC" });
  await archive.write((client) => client.puzzle.updateMany({ data: { seq: 5_000_000 } }));
  const large = await startTestServer({ DATABASE_URL });
  const reasonFor = async (query) => errorOf(await large.graphql(query))?.reason;
  await vi.waitFor(async () => expect(await reasonFor(withCounts)).toBe("COST"), 10_000);

  const { puzzles } = await large.data("{ puzzles { pageInfo { endCursor } } }");
  const after = `after: "${puzzles.pageInfo.endCursor}" first: 100`;
  expect(await reasonFor(twice(search("pageInfo { hasPreviousPage }", after)))).toBe("COST");
  expect(await reasonFor(twice('randomPuzzle(filter: { search: "x" }) { id }'))).toBe("COST");
  await large.data(twice(search("pageInfo { hasNextPage }", after)));
  const everything = `totalCount pageInfo { hasNextPage hasPreviousPage }
    nodes { id hand title note tags themes waits { tiles } }`;
  await large.data(`{ ${search(everything, after)} }`);
});

test("a megabyte of text may be read once", async () => {
  const inputs = Array(1_000).fill({ hand: NINE_GATES, note: "n".repeat(980), tags: ["a", "b"] });
  const { savePuzzles } = await (await startTestServer()).data(
    "mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { puzzle { id hand note tags themes waits { tiles } } } }",
    { inputs },
  );
  expect(savePuzzles).toHaveLength(1_000);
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
