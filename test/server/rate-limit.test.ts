import { expect, test } from "vitest";
import { NINE_GATES } from "../support/hands.js";
import { errorOf, startTestServer } from "../support/server.js";

/** Enough for four small requests. */
const RATE_LIMIT = "9000";
const SMALL = { query: '{ __type(name: "Query") { name } }' };
const from = (address) => ({ "x-forwarded-for": address });

async function statuses({ post }, headersOf, count = 6) {
  const seen = [];
  for (let i = 0; i < count; i++) seen.push((await post(SMALL, headersOf(i))).status);
  return seen;
}
const LIMITED = [200, 200, 200, 200, 429, 429];
const UNLIMITED = Array(6).fill(200);

test("past its points a client gets 429 with Retry-After, on every route but /health", async () => {
  const server = await startTestServer({ RATE_LIMIT, TRUST_PROXY: "true" });
  const headers = from("192.0.2.1");
  expect(await statuses(server, () => headers)).toEqual(LIMITED);
  const refused = await server.post(SMALL, headers);
  expect(refused.headers.get("retry-after")).toMatch(/^[1-6]?\d$/);
  expect(errorOf(await refused.json()).code).toBe("RATE_LIMITED");
  expect((await fetch(`${server.url}/hand.svg?hand=${NINE_GATES}`, { headers })).status).toBe(429);
  expect((await fetch(`${server.url}/health`, { headers })).status).toBe(200);
  expect((await server.post(SMALL, from("192.0.2.2"))).status).toBe(200);
});

test("one costly request counts as many", async () => {
  const { post } = await startTestServer({ RATE_LIMIT });
  const query = "query ($hands: [String!]!) { waitsBatch(hands: $hands) { waits { tiles } } }";
  const ask = (count) =>
    post({ query, variables: { hands: Array(count).fill(NINE_GATES) } }, from("192.0.2.1"));
  expect((await ask(1)).status).toBe(200);
  const refused = await ask(1000);
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
});

test("compiling a query counts", async () => {
  const fields = Array.from({ length: 50 }, (_, i) => `a${i}: count`).join(" ");
  const query = `{ waits(hand: "${NINE_GATES}") { ${fields} } }`;
  // Enough for eight runs, were compiling free.
  const { post } = await startTestServer({ RATE_LIMIT: "22000" });
  const seen = [];
  for (let run = 0; run < 6; run++) seen.push((await post({ query }, from("192.0.2.1"))).status);
  expect([seen[1], seen[5]]).toEqual([200, 429]);
});

test("a large body counts, also if it is then refused", async () => {
  const { post } = await startTestServer({ RATE_LIMIT });
  expect((await post({ padding: " ".repeat(50_000) }, from("192.0.2.1"))).status).toBe(429);
});

test("direct local callers and the admin are exempt", async () => {
  const ADMIN_TOKEN = "correct-horse-battery";
  const server = await startTestServer({ RATE_LIMIT, ADMIN_TOKEN });
  expect(await statuses(server, () => ({}))).toEqual(UNLIMITED);
  expect(
    await statuses(server, () => ({
      ...from("192.0.2.1"),
      authorization: `Bearer ${ADMIN_TOKEN}`,
    })),
  ).toEqual(UNLIMITED);
});

test.each([
  [
    "forwarding headers are not believed without TRUST_PROXY",
    "false",
    (i) => `192.0.2.${i}`,
    LIMITED,
  ],
  ["with it they are", "1", (i) => `192.0.2.${i}`, UNLIMITED],
  ["but not the part that the client wrote", "1", (i) => `192.0.2.${i}, 198.51.100.1`, LIMITED],
  [
    "behind two proxies, the client is second from the right",
    "2",
    (i) => `192.0.2.${i}, 198.51.100.1`,
    UNLIMITED,
  ],
  ["a port does not make a new client", "1", (i) => `192.0.2.1:500${i}`, LIMITED],
  ["nor does another address of one IPv6 network", "1", (i) => `2001:db8::${i}`, LIMITED],
  ["nor does nonsense", "1", (i) => `client ${i}`, LIMITED],
])("%s", async (_, TRUST_PROXY, addressOf, expected) => {
  const server = await startTestServer({ RATE_LIMIT, TRUST_PROXY });
  expect(await statuses(server, (i) => from(addressOf(i)))).toEqual(expected);
});
