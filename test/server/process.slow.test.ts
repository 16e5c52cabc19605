import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { runCommand, startTestProcess } from "../support/process.js";
import { startTestServer } from "../support/server.js";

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
