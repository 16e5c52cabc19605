import { once } from "node:events";
import { connect } from "node:net";
import { afterAll, expect, test } from "vitest";
import { EXERCISE, NINE_GATES, SAVE } from "../support/hands.js";
import { postText, startRequest } from "../support/raw-http.js";
import { startOwnServer, startTestServer } from "../support/server.js";

const { url, post, stop } = await startOwnServer();
afterAll(stop);

const SHORT = {
  headersTimeout: 100,
  requestTimeout: 200,
  connectionsCheckingInterval: 20,
  silence: 300,
};
const saveOf = (hand) => ({ query: SAVE, variables: { input: { hand } } });

test("a client that dawdles over its headers or its body is cut off", async () => {
  const { url } = await startTestServer({}, { ...SHORT, silence: 30_000 });
  const whole = postText({ query: "{ __typename }" });
  const requests = [
    await startRequest(url, whole.slice(0, 40)),
    await startRequest(url, whole.slice(0, -1)),
  ];
  for (const { answer } of requests) expect(await answer).toMatch(/^HTTP\/1.1 408/);
});

test("an idle connection is kept for over a minute, whatever the other timeouts", async () => {
  expect((await post({ query: "{ __typename }" })).headers.get("keep-alive")).toBe("timeout=75");
  const server = await startTestServer({}, SHORT);
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  const expectHealthy = async () => {
    expect(socket.readyState).not.toBe("closed");
    socket.write("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 200/);
  };
  await expectHealthy();
  // Meanwhile the server times out three unfinished requests in turn, which outlasts every timeout.
  const unfinished = postText({ query: "{ __typename }" }).slice(0, -1);
  for (let i = 0; i < 3; i++) await (await startRequest(server.url, unfinished)).answer;
  await expectHealthy();
  socket.destroy();
});

test("a POST whose headers or body end after the stop began is answered as it was stored", async () => {
  const server = await startOwnServer();
  await server.post(saveOf("1113456666788T"));
  const texts = [EXERCISE, NINE_GATES].map((hand) => postText(saveOf(hand)));
  const cuts = [30, -5];
  const requests = await Promise.all(
    texts.map((text, i) => startRequest(server.url, text.slice(0, cuts[i]))),
  );
  await server.data("{ puzzles { totalCount } }");
  const stopped = server.stop();
  for (const [i, { socket, answer }] of requests.entries()) {
    socket.write(texts[i].slice(cuts[i]));
    expect(await answer).toMatch(/^HTTP\/1.1 200.*"created":true/s);
  }
  await stopped;
});

test.each([
  ["http://localhost/health", 200],
  ["HTTP://club.example:80", 200],
  ["https://club.example/graphql?query=%7B__typename%7D", 200],
  [`http://club.example/hand.svg?hand=${NINE_GATES}`, 200],
  ["http://club.example/nothing", 404],
  ["//club.example/health", 404],
])("the target %s gets %i", async (target, status) => {
  const head = `GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n`;
  expect(await (await startRequest(url, head)).answer).toMatch(`HTTP/1.1 ${status}`);
});

test.each([
  ["http://localhost", "localhost", '"created"'],
  ["http://evil.example", "localhost", "UNAUTHENTICATED"],
  ["http://localhost@evil.example", "localhost", "UNAUTHENTICATED"],
  ["http://localhost", "evil.example", "UNAUTHENTICATED"],
])("a save at %s with Host %s gets %s", async (origin, host, expected) => {
  const text = postText(saveOf(EXERCISE), { target: `${origin}/graphql`, host });
  expect(await (await startRequest(url, text)).answer).toContain(expected);
});
