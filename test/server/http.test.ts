import Sqlite from "better-sqlite3";
import { serverAudits } from "graphql-http";
import { afterAll, expect, test } from "vitest";
import { freshSqliteUrl } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";
import { postRaw } from "../support/raw-http.js";
import { errorOf, startOwnServer, startTestServer } from "../support/server.js";

const { url, post, logs, stop } = await startOwnServer();
afterAll(stop);

test.each(serverAudits({ url: `${url}/graphql` }))("audit: $name", async ({ fn }) => {
  const { status, reason } = await fn();
  expect(status, reason).toBe("ok");
});

test.each([
  "*/*",
  "application/json",
  "application/json, text/plain, */*",
  "application/graphql-response+json, application/json",
  "application/graphql-response+json,application/json;q=0.9",
])("the shortcut and Yoga answer alike for Accept: %s", async (accept) => {
  const read = async (answer) => [
    answer.status,
    answer.headers.get("content-type"),
    await answer.text(),
  ];
  for (const query of [
    `{ waits(hand: "${EXERCISE}") { text } }`,
    '{ waits(hand: "") { text } }',
    "{ nope }",
    "{",
    "subscription { a }",
  ]) {
    const byGet = await fetch(`${url}/graphql?${new URLSearchParams({ query })}`, {
      headers: { accept },
    });
    const expected = await read(byGet);
    for (let run = 0; run < 3; run++) {
      expect(await read(await post({ query }, { accept }))).toEqual(expected);
    }
  }
});

test("a query in demand is checked like any other", async () => {
  const query = 'query ($hand: String! = "1112345678999W") { waits(hand: $hand) { count } }';
  for (let run = 0; run < 3; run++) await post({ query });
  for (const odd of [{ variables: [] }, { variables: "x" }, { extensions: 1 }, { more: 1 }]) {
    expect((await post({ query, ...odd })).status).toBe(400);
  }
  for (const [hand, code] of [
    [5, "BAD_USER_INPUT"],
    ["1T", "INVALID_HAND"],
  ]) {
    expect(errorOf(await (await post({ query, variables: { hand } })).json()).code).toBe(code);
  }
});

test("a query that was parsed but never validated is not run", async () => {
  const query = `query A { waits(hand: "${EXERCISE}") { count nope } }`;
  for (const operationName of ["B", "A", "B", "A", "A"]) {
    expect(await (await post({ query, operationName })).json()).not.toHaveProperty("data");
  }
});

test("no message quotes a long query whole", async () => {
  const long = "a".repeat(30_000);
  for (const params of [
    { query: `{ ${long} }` },
    { query: `"${long}" "${long}"` },
    { [long]: 1 },
  ]) {
    const { errors } = await (await post(params)).json();
    expect(errors[0].message.length).toBeLessThanOrEqual(1_001);
  }
});

test("a malformed request gets a code and no 5xx", async () => {
  const bodies = [
    "",
    "null",
    "[]",
    "{}",
    "1",
    '{"query":""}',
    '{"query":"{__typename}","operationName":5}',
    '{"query":"{__typename}","variables":[]}',
    '{"query":"subscription{a}"}',
    Buffer.from([0x22, 0xcd, 0xf2, 0x22]),
  ];
  for (const body of bodies) {
    const answer = await postRaw(url, {}, body);
    expect([answer.status < 500, errorOf(answer.body)?.code], `${body}`).toEqual([
      true,
      expect.stringMatching(/^(BAD_REQUEST|GRAPHQL_PARSE_FAILED|OPERATION_RESOLUTION_FAILURE)$/),
    ]);
  }
  for (const [path, method, status] of [
    ["/graphql?query={__typename}&variables={", "GET", 400],
    ["/graphql", "PUT", 405],
    ["//", "GET", 404],
    ["/health", "POST", 405],
  ]) {
    expect((await fetch(url + path, { method })).status).toBe(status);
  }
});

test("a request that is refused before it runs is 400 to a client that knows GraphQL statuses", async () => {
  const query = `query ($n: Notation, $cap: Int) { waits(hand: "${EXERCISE}") { hand(notation: $n) bestScore(scoring: { cap: $cap }) { fan } } }`;
  for (const variables of [{ n: null }, { n: 5 }, { cap: 99 }]) {
    const answer = await post(
      { query, variables },
      { accept: "application/graphql-response+json" },
    );
    expect([answer.status, errorOf(await answer.json())]).toEqual([
      400,
      { code: "BAD_USER_INPUT" },
    ]);
  }
});

test("a byte-order mark before the JSON is no obstacle", async () => {
  expect((await postRaw(url, {}, '\uFEFF{"query":"{__typename}"}')).body).toEqual({
    data: { __typename: "Query" },
  });
});

test("GraphiQL loads nothing from elsewhere", async () => {
  const html = await (await fetch(`${url}/graphql`, { headers: { accept: "text/html" } })).text();
  expect(html).toContain(EXERCISE);
  expect(html.match(/<(script|link)[^>]{0,80}(src|href)="(https?:)?\/\//g)).toBeNull();
});

test("a request's log line has the id of its answer, and none of the client's text", async () => {
  const answer = await post({ query: 'query Secret { secret: waits(hand: "secret") { count } }' });
  const line = logs.find(({ requestId }) => requestId === answer.headers.get("x-request-id"));
  expect(line).toMatchObject({
    route: "/graphql",
    fields: "waits",
    status: 200,
    code: "INVALID_HAND",
  });
  expect(JSON.stringify(line)).not.toMatch(/secret/i);
});

test("an unexpected error is logged and masked", async () => {
  const DATABASE_URL = freshSqliteUrl();
  const server = await startTestServer({ DATABASE_URL });
  new Sqlite(DATABASE_URL.slice("file:".length))
    .exec('ALTER TABLE "Puzzle" RENAME TO "Gone"')
    .close();
  const answer = await server.post({ query: '{ puzzle(id: "a") { id } }' });
  expect((await answer.json()).errors).toMatchObject([
    { message: "Unexpected error.", extensions: { code: "INTERNAL_SERVER_ERROR" } },
  ]);
  expect(server.logs.filter(({ err }) => err)).toMatchObject([
    {
      requestId: answer.headers.get("x-request-id"),
      err: { message: expect.stringContaining("Puzzle") },
    },
  ]);
});

test("/health and /ready answer, and /metrics is off", async () => {
  const statusOf = async (path) => (await fetch(url + path)).status;
  expect(await Promise.all(["/health", "/ready", "/metrics"].map(statusOf))).toEqual([
    200, 200, 404,
  ]);
});

test("metrics, when on, are for the operator and carry no label that a client chose", async () => {
  const server = await startTestServer({ METRICS: "true" });
  await server.graphql('query Chosen { chosen: waits(hand: "chosen") { count } }');
  await fetch(`${server.url}/chosen`);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toContain('mahjong_request_seconds_count{route="other",status="404"} 1');
  expect(metrics).toContain('mahjong_errors_total{code="INVALID_HAND"} 1');
  expect(metrics).not.toMatch(/chosen/i);
  expect(
    (await fetch(`${server.url}/metrics`, { headers: { "x-forwarded-for": "192.0.2.1" } })).status,
  ).toBe(401);
});
