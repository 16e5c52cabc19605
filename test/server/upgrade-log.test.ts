import { copyFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { startCommand } from "../support/process.js";

/** Holds the process inside its first migration, with no chance to empty a buffer. */
const HOLD_MIGRATION = `
  CREATE TRIGGER hold BEFORE INSERT ON _prisma_migrations BEGIN
    SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2e9) SELECT max(i) FROM n);
  END`;

test("off a terminal, the server logs each step of an upgrade before it takes it", async () => {
  const path = join(temporaryFolder(), "puzzles.db");
  copyFileSync("test/fixtures/v1/puzzles.db", path);
  new Sqlite(path).exec(HOLD_MIGRATION).close();
  const env = { PORT: "0", DATABASE_URL: `file:${path}` };
  const { child, output, ended } = startCommand(["serve"], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  await expect.poll(() => output.stderr, { timeout: 30_000 }).toContain("step 1 of");
  child.kill("SIGKILL");
  const { status, stderr } = await ended;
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
