import { once } from "node:events";
import { readFileSync } from "node:fs";
import http2 from "node:http2";
import { text } from "node:stream/consumers";
import express from "express";
import Fastify from "fastify";
import { execute, GraphQLError } from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { createApp, schema } from "../../src/server/index.js";
import { clientOf } from "../support/client.js";
import { freshDatabaseUrl } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { errorOf } from "../support/server.js";

const WAITS = `{ waits(hand: "${EXERCISE}") { text } }`;
const INPUT = { input: { hand: EXERCISE } };

const openApp = (settings = {}, plugins = []) =>
  createApp({
    settings: { DATABASE_URL: freshDatabaseUrl(), LOG_LEVEL: "silent", ...settings },
    plugins,
  });

/** Inside Express, under /games/mahjong. */
async function embed({ settings = {}, plugins = [], before = [], host = "127.0.0.1" } = {}) {
  const app = await openApp(settings, plugins);
  const server = express()
    .use("/games/mahjong", ...before, app.handler)
    .listen(0, host);
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    return app.close();
  });
  return { ...clientOf(`http://127.0.0.1:${server.address().port}/games/mahjong`), app };
}

test("a plugin's hooks run for every request, however often it is sent", async () => {
  const hooks = [
    "onRequest",
    "onRequestParse",
    "onParams",
    "onParse",
    "onValidate",
    "onContextBuilding",
    "onExecute",
    "onExecutionResult",
    "onResultProcess",
    "onResponse",
    "onDispose",
  ];
  const counts = Object.fromEntries(hooks.map((hook) => [hook, 0]));
  const counting = Object.fromEntries(hooks.map((hook) => [hook, () => void counts[hook]++]));
  const { data, app } = await embed({ plugins: [counting] });
  for (let run = 0; run < 5; run++) {
    expect(await data(WAITS)).toEqual({ waits: { text: "1\n7T" } });
    await data(SAVE, INPUT);
  }
  await app.close();
  expect(counts).toEqual({ ...Object.fromEntries(hooks.map((hook) => [hook, 10])), onDispose: 1 });
});

test("a plugin sees the request's headers, may refuse it, and may set cookies", async () => {
  const members = {
    onExecute({ context: { request, req } }) {
      if (request.headers.get("x-member") === "yes" && req.originalUrl.startsWith("/games")) return;
      throw new GraphQLError("Members only.", { extensions: { code: "FORBIDDEN" } });
    },
    onResponse({ response }) {
      for (const cookie of ["a=1", "b=2"]) response.headers.append("set-cookie", cookie);
    },
  };
  const { graphql, data, post } = await embed({ plugins: [members] });
  for (let run = 0; run < 4; run++) await data(WAITS, {}, { "x-member": "yes" });
  expect(errorOf(await graphql(WAITS)).code).toBe("FORBIDDEN");
  expect((await post({ query: WAITS })).headers.getSetCookie()).toEqual(["a=1", "b=2"]);
});

test("a plugin that brings its own executor leaves the guards in place", async () => {
  const ADMIN_TOKEN = "correct-horse-battery";
  const { graphql, data } = await embed({
    settings: { ADMIN_TOKEN },
    plugins: [{ onExecute: ({ setExecuteFn }) => setExecuteFn(execute) }],
  });
  expect(errorOf(await graphql(SAVE, INPUT)).code).toBe("UNAUTHENTICATED");
  expect(errorOf(await graphql('{ waits(hand: "1T") { count } }')).code).toBe("INVALID_HAND");
  await data(SAVE, INPUT, { authorization: `Bearer ${ADMIN_TOKEN}` });
});

test("without a token, nobody may write through a server that listens beyond loopback", async () => {
  const { graphql } = await embed({ host: "0.0.0.0", settings: { HOST: "127.0.0.1" } });
  expect(errorOf(await graphql(SAVE, INPUT)).reason).toBe("TOKEN_NOT_SET");
});

test("the page, its files and GraphiQL are under the prefix", async () => {
  const { url } = await embed({
    settings: { METRICS: true, RATE_LIMIT: 1e6, ADMIN_TOKEN: undefined },
  });
  const page = await fetch(`${url}?hand=123T`);
  expect(page.url).toBe(`${url}/?hand=123T`);
  const files = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(
    ([, path]) => path,
  );
  for (const path of [...files, `hand.svg?hand=${EXERCISE}`, "ready", "metrics", "graphql"]) {
    const { status } = await fetch(new URL(path, page.url), {
      method: "HEAD",
      headers: { accept: "text/html", "accept-encoding": "identity" },
    });
    expect(status, path).toBe(200);
  }
});

test.each(["json", "text", "raw"])(
  "a body that express.%s has read is used, within the limit",
  async (parser) => {
    const { url, data, post } = await embed({
      before: [express[parser]({ type: "*/*", limit: "5mb" })],
    });
    await data(SAVE, INPUT);
    expect(await (await post([{ query: WAITS }])).json()).toHaveLength(1);
    const send = (body, type) =>
      fetch(`${url}/graphql`, {
        method: "POST",
        headers: { "content-type": type },
        body,
        duplex: "half",
      });
    expect((await send(JSON.stringify({ query: WAITS }), "text/plain")).status).toBe(415);
    const chunked = new Blob([JSON.stringify({ query: " ".repeat(2e6) })]).stream();
    expect((await send(chunked, "application/json")).status).toBe(413);
  },
);

test("it serves HTTP/2, where a local caller may write too", async () => {
  const app = await openApp();
  const server = http2.createServer(app.handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const session = http2.connect(`http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    session.close();
    server.close();
    return app.close();
  });
  const post = async (body, headers = {}) => {
    const given = { ":method": "POST", ":path": "/graphql", "content-type": "application/json" };
    const stream = session.request({ ...given, ...headers }).end(JSON.stringify(body));
    return JSON.parse(await text(stream));
  };
  // From the third time on, it is the compiled query that answers.
  for (let run = 0; run < 5; run++) {
    expect(await post({ query: WAITS })).toEqual({ data: { waits: { text: "1\n7T" } } });
  }
  const save = { query: SAVE, variables: INPUT };
  expect((await post(save)).data.savePuzzle.created).toBe(true);
  const rebound = await post(save, { ":authority": "club.example" });
  expect(errorOf(rebound).code).toBe("UNAUTHENTICATED");
  expect(await text(session.request({ ":path": "/" }))).toContain("page.js");
});

test("the manual's recipe for Fastify works", async () => {
  const [recipe] = /function onRequest[^`]*/.exec(readFileSync("docs/api.md", "utf8"));
  const { handler, close } = await openApp();
  const fastify = Fastify({ forceCloseConnections: true });
  new Function("fastify", "handler", "close", recipe)(fastify, handler, close);
  const { url, data } = clientOf(`${await fastify.listen({ port: 0, host: "127.0.0.1" })}/mahjong`);
  onTestFinished(() => fastify.close());
  for (let run = 0; run < 5; run++) expect(await data(WAITS)).toEqual({ waits: { text: "1\n7T" } });
  expect((await data(SAVE, INPUT)).savePuzzle.created).toBe(true);
  expect(await (await fetch(`${url}/`)).text()).toContain("page.js");
});

test("a bad setting is refused by name", async () => {
  await expect(createApp({ settings: { RATE_LIMIT: 0 } })).rejects.toThrow(/^RATE_LIMIT must/);
});

test("after close the archive is unavailable, and nothing throws", async () => {
  const { app, graphql } = await embed({ settings: { LOG_LEVEL: "warn" } });
  await app.close();
  expect(errorOf(await graphql(SAVE, INPUT)).code).toBe("UNAVAILABLE");
});

test("the schema is exported", () => {
  expect(schema.getQueryType().getFields()).toHaveProperty("waits");
});
