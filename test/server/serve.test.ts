import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { readSettings } from "../../src/settings.js";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { startTestProcess } from "../support/process.js";
import { startRequest } from "../support/raw-http.js";

test("the defaults need no set-up", () => {
  expect(readSettings({})).toMatchObject({
    PORT: 4000,
    HOST: "127.0.0.1",
    DATABASE_URL: "file:./data/puzzles.db",
    TIME_ZONE: "Asia/Shanghai",
    METRICS: false,
  });
});

test.each([
  ["PORT", "80a"],
  ["PORT", "65536"],
  ["ADMIN_TOKEN", "fifteen-letters"],
  ["TIME_ZONE", "Chengdu"],
  ["LOG_LEVEL", "loud"],
  ["CORS_ORIGINS", "club.example"],
  ["TRUST_PROXY", "maybe"],
  ["RATE_LIMIT", "0"],
  ["METRICS", "2"],
  ["DATABASE_POOL_SIZE", "-1"],
])("refuses %s=%s by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
});

test("SIGTERM finishes a request under way, closes the database and leaves JSON logs", async () => {
  const cwd = temporaryFolder();
  const server = await startTestProcess({ DATABASE_URL: "" }, { cwd });
  const body = JSON.stringify({ query: SAVE, variables: { input: { hand: EXERCISE } } });
  const head = `POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`;
  const { socket, answer } = await startRequest(server.url, head);
  await server.data("{ puzzles { totalCount } }");

  const ended = server.stop();
  await vi.waitFor(() => expect(server.output.stderr).toContain("stopping"), 10_000);
  socket.write(body);
  expect(await answer).toContain('"created":true');
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  expect(
    ["puzzles.db", "puzzles.db-wal"].map((name) => existsSync(join(cwd, "data", name))),
  ).toEqual([true, false]);
  expect(JSON.parse(stderr.trimEnd().split("\n").at(-1))).toMatchObject({
    level: expect.stringMatching(/^(info|warn)$/),
    fields: "savePuzzle",
  });
});
