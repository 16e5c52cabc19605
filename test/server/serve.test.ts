import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { readSettings } from "../../src/settings.js";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { runCommand, startTestProcess } from "../support/process.js";
import { startRequest } from "../support/raw-http.js";
import { startTestServer } from "../support/server.js";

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

test("a bad setting, a port in use or a path that cannot be written is one line", async () => {
  const { url } = await startTestServer();
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  for (const [env, message] of [
    [{ ADMIN_TOKEN: "secret" }, /ADMIN_TOKEN must have at least 16/],
    [{ PORT: new URL(url).port }, /Port \d+ is in use/],
    [{ DATABASE_URL: `file:${file}/puzzles.db` }, /Cannot open or write .*puzzles\.db/],
    [{ DATABASE_URL: "mysql://user:secret@localhost/db" }, /DATABASE_URL must start with/],
    [{ DATABASE_URL: "postgresql://user:secret#@localhost/db" }, /DATABASE_URL is not a valid URL/],
  ]) {
    const { status, stdout, stderr } = await runCommand(["serve"], { env: { PORT: "0", ...env } });
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([
      1,
      "",
      [expect.stringMatching(message)],
    ]);
    expect(stderr).not.toContain("secret");
  }
});

test.each(["utf8", "utf16le"])(
  "reads a %s .env as Windows saves it, under the environment",
  async (encoding) => {
    const cwd = temporaryFolder();
    writeFileSync(
      join(cwd, ".env"),
      '\uFEFFDATABASE_URL="file:./我的 puzzles/a.db"\r\n# comment\r\nPORT=wrong\r\n',
      encoding,
    );
    const server = await startTestProcess({ DATABASE_URL: "" }, { cwd });
    await server.stop();
    expect(existsSync(join(cwd, "我的 puzzles/a.db"))).toBe(true);
  },
);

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

test("a log that nobody reads stops neither the answers nor SIGTERM", async () => {
  const server = await startTestProcess();
  server.child.stderr.pause();
  for (let i = 0; i < 2_500; i++) expect((await fetch(`${server.url}/health`)).status).toBe(200);
  server.child.kill();
  expect(await once(server.child, "exit")).toEqual([0, null]);
  server.child.stderr.resume();
});

test("a server on SQLite loads no PostgreSQL client", async () => {
  const server = await startTestProcess({ NODE_DEBUG: "esm" });
  await server.data(SAVE, { input: { hand: EXERCISE } });
  const { stderr } = await server.stop();
  expect(stderr).toContain("generated/sqlite/client.js");
  expect(stderr.match(/adapter-pg|node_modules\/pg\/|generated\/postgresql/)).toBeNull();
});
