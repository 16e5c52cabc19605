import { expect, test } from "vitest";
import { EXERCISE, SAVE } from "../support/hands.js";
import { postRaw } from "../support/raw-http.js";
import { errorOf, startTestServer } from "../support/server.js";

const ADMIN_TOKEN = "correct-horse-battery";
const ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };
const SAVE_BODY = JSON.stringify({ query: SAVE, variables: { input: { hand: EXERCISE } } });

const save = async ({ url }, headers = {}) => (await postRaw(url, headers, SAVE_BODY)).body;

test("without a token, only a direct local caller may write", async () => {
  const server = await startTestServer({ CORS_ORIGINS: "https://club.example" });
  for (const headers of [
    { host: "evil.example" },
    { host: "localhost.evil.example" },
    { host: "127.0.0.1.evil.example" },
    { origin: "https://evil.example" },
    { origin: "null" },
    { origin: "http://localhost.evil.example" },
    { origin: "https://club.example" },
    { "x-forwarded-for": "127.0.0.1" },
    { "x-forwarded-proto": "https" },
    { forwarded: "for=127.0.0.1" },
    { "x-real-ip": "127.0.0.1" },
    { "cf-connecting-ip": "127.0.0.1" },
    { via: "1.1 proxy" },
  ]) {
    const answer = await save(server, headers);
    expect(errorOf(answer), JSON.stringify(headers)).toEqual({
      code: "UNAUTHENTICATED",
      reason: "TOKEN_NOT_SET",
    });
    expect(answer.errors[0].message).toContain("ADMIN_TOKEN");
  }
  expect((await save(server)).data.savePuzzle.created).toBe(true);
  for (const headers of [
    { origin: "http://localhost:5173" },
    { host: "[::1]:4000" },
    { host: "LOCALHOST" },
  ]) {
    expect((await save(server, headers)).data.savePuzzle.created).toBe(false);
  }
});

test("without a token, a server that listens beyond loopback lets nobody write", async () => {
  const server = await startTestServer({ HOST: "0.0.0.0" });
  expect(errorOf(await save(server)).code).toBe("UNAUTHENTICATED");
  expect(server.logs[0].msg).toContain("ADMIN_TOKEN");
});

test("with a token, writing needs it from anywhere, and it is never logged", async () => {
  const server = await startTestServer({ ADMIN_TOKEN });
  for (const authorization of [
    "",
    ADMIN_TOKEN,
    `Bearer ${ADMIN_TOKEN}x`,
    `Bearer ${ADMIN_TOKEN.slice(0, -1)}`,
  ]) {
    expect(errorOf(await save(server, { authorization }))).toEqual({
      code: "UNAUTHENTICATED",
      reason: "TOKEN_REQUIRED",
    });
  }
  const proxied = { ...ADMIN, host: "club.example", "x-forwarded-for": "192.0.2.1" };
  expect((await save(server, proxied)).data.savePuzzle.created).toBe(true);
  expect(server.logs).toHaveLength(5);
  expect(JSON.stringify(server.logs)).not.toContain("horse");
});

test("an open mutation opens none beside it", async () => {
  const { graphql, data } = await startTestServer({ ADMIN_TOKEN });
  const { id } = (await data(SAVE, { input: { hand: EXERCISE } }, ADMIN)).savePuzzle.puzzle;
  const answer = `submitAnswer(input: { puzzleId: "${id}", tiles: [] }) { correct }`;
  const remove = `deletePuzzle(id: "${id}") { deletedId }`;
  for (const query of [
    `mutation { ${answer} ${remove} }`,
    `mutation { submitAnswer: ${remove} }`,
    `mutation { ... { ...F } } fragment F on Mutation { ${remove} }`,
  ]) {
    expect(errorOf(await graphql(query)).code).toBe("UNAUTHENTICATED");
  }
  expect(await data(`mutation { __typename ${answer} }`)).toMatchObject({
    submitAnswer: { correct: false },
  });
  expect((await data(`{ puzzle(id: "${id}") { attemptCount } }`)).puzzle.attemptCount).toBe(1);
});

test("what a page can send without asking first changes nothing", async () => {
  const { url, data } = await startTestServer();
  const query = `mutation { savePuzzle(input: { hand: "${EXERCISE}" }) { created } }`;
  const form = new FormData();
  form.set("operations", JSON.stringify({ query }));
  for (const body of [
    new URLSearchParams({ query }),
    form,
    JSON.stringify({ query }),
    new Blob([SAVE_BODY]),
  ]) {
    expect((await fetch(`${url}/graphql`, { method: "POST", body })).status).toBe(415);
  }
  expect((await fetch(`${url}/graphql?${new URLSearchParams({ query })}`)).status).toBe(405);
  expect((await data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(0);
  // Also once the document is cached.
  await data(query);
  expect((await fetch(`${url}/graphql?${new URLSearchParams({ query })}`)).status).toBe(405);
});

test("CORS admits loopback and listed origins, never with credentials", async () => {
  const { url, post } = await startTestServer({
    CORS_ORIGINS: "https://club.example/, https://b.example",
  });
  for (const [origin, isAllowed] of [
    ["http://localhost:5173", true],
    ["http://[::1]:3000", true],
    ["https://club.example", true],
    ["http://club.example", false],
    ["https://evil.example", false],
    ["null", false],
  ]) {
    const preflight = await fetch(`${url}/graphql`, {
      method: "OPTIONS",
      headers: {
        origin,
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization",
      },
    });
    expect(preflight.headers.get("access-control-allow-headers")).toBe(
      isAllowed ? "authorization" : null,
    );
    for (const { headers } of [preflight, await post({ query: "{ __typename }" }, { origin })]) {
      expect(headers.get("access-control-allow-origin")).toBe(isAllowed ? origin : null);
      expect(headers.has("access-control-allow-credentials")).toBe(false);
    }
  }
});
