import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { runCommand } from "../support/process.js";

/** Ends the process inside its first migration, with no chance to empty a buffer. */
const KILL_IN_MIGRATION = `
  import { createRequire } from "node:module";
  const { prototype } = createRequire("${pathToFileURL("package.json")}")("better-sqlite3");
  const { exec } = prototype;
  prototype.exec = function (text) {
    if (text.includes('CREATE TABLE "Backfill"')) process.kill(process.pid, "SIGKILL");
    return exec.call(this, text);
  };`;

test("off a terminal, the server logs each step of an upgrade before it takes it", async () => {
  const path = join(temporaryFolder(), "puzzles.db");
  copyFileSync("test/fixtures/v1/puzzles.db", path);
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(KILL_IN_MIGRATION)}`;
  const env = { NODE_OPTIONS, PORT: "0", DATABASE_URL: `file:${path}` };
  const { status, stderr } = await runCommand(["serve"], { env });
  expect(status).toBeNull();
  const lines = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.at(-1)).toMatchObject({
    level: "info",
    msg: expect.stringMatching(/^Upgrading.*backfills/),
  });
});
