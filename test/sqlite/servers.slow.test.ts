import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { freshSqliteUrl, temporaryFolder } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES, SAVE } from "../support/hands.js";
import { missingFrom, saveConcurrently } from "../support/load.js";
import { runCommand, startTestProcess } from "../support/process.js";

const pathOf = (url) => url.slice("file:".length);
const save = (server, hand) => server.graphql(SAVE, { input: { hand, note: "x".repeat(2000) } });

async function expectOutage(server, message) {
  const refused = save(server, NINE_GATES);
  expect(await server.data(`{ waits(hand: "${EXERCISE}") { count } }`)).toEqual({
    waits: { count: 1 },
  });
  expect((await refused).errors).toMatchObject([
    { message: expect.stringMatching(message), extensions: { code: "UNAVAILABLE" } },
  ]);
  expect((await server.data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(1);
}

async function expectRecovery(server) {
  expect((await save(server, NINE_GATES)).data.savePuzzle.created).toBe(true);
}

test("every acknowledged save survives SIGKILL in the middle of others", async () => {
  const DATABASE_URL = freshSqliteUrl();
  const acknowledged = [];
  for (const killAt of [5, 40, 90]) {
    const server = await startTestProcess({ DATABASE_URL });
    const { ids, codes } = await saveConcurrently(server, distinctHands(300, killAt), (count) => {
      if (count === killAt) server.stop("SIGKILL");
    });
    expect([ids.length >= killAt && ids.length < 300, codes]).toEqual([true, []]);
    acknowledged.push(...ids);
  }
  expect(await missingFrom(await startTestProcess({ DATABASE_URL }), acknowledged)).toEqual([]);
});

test("processes that start together on a new file all come up", async () => {
  const DATABASE_URL = freshSqliteUrl();
  const servers = await Promise.all([1, 2, 3].map(() => startTestProcess({ DATABASE_URL })));
  const answers = await Promise.all(servers.map((server) => save(server, EXERCISE)));
  expect(answers.map(({ data }) => data.savePuzzle.created).sort()).toEqual([false, false, true]);
});

// A limit on the size of the server's files stands in for the end of the disk.
test.runIf(process.platform === "linux")("while the disk is full", async () => {
  const DATABASE_URL = freshSqliteUrl();
  const server = await startTestProcess({ DATABASE_URL });
  await save(server, EXERCISE);
  const limitFiles = (size) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  limitFiles(statSync(`${pathOf(DATABASE_URL)}-wal`).size);
  await expectOutage(server, /disk/);
  limitFiles("unlimited");
  await expectRecovery(server);
});

test.runIf(process.platform === "linux")("when the disk is full at the start", async () => {
  const DATABASE_URL = freshSqliteUrl();
  await runCommand(["import", "-"], { env: { DATABASE_URL }, input: EXERCISE });
  const server = await startTestProcess({ DATABASE_URL }, { prefix: ["prlimit", "--fsize=0:"] });
  expect((await server.data(`{ waits(hand: "${EXERCISE}") { count } }`)).waits.count).toBe(1);
  expect((await save(server, NINE_GATES)).errors[0].message).toMatch(/disk may be full/);
  execFileSync("prlimit", [`--pid=${server.child.pid}`, "--fsize=unlimited:"]);
  await expectRecovery(server);
});

test.skipIf(process.platform === "win32")("while the file is read-only", async () => {
  const DATABASE_URL = freshSqliteUrl();
  const path = pathOf(DATABASE_URL);
  const first = await startTestProcess({ DATABASE_URL });
  await save(first, EXERCISE);
  await first.stop();
  chmodSync(path, 0o444);
  // Root may write anything, unless it gives up that power.
  const prefix = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

  const server = await startTestProcess({ DATABASE_URL }, { prefix });
  await expectOutage(server, /read-only/);
  await vi.waitFor(() => expect(server.output.stderr).toContain("cannot be saved"));
  chmodSync(path, 0o644);
  await expectRecovery(server);
});

test("a backup taken under load holds all that was acknowledged before it, and restores", async () => {
  const env = { DATABASE_URL: freshSqliteUrl() };
  const server = await startTestProcess(env);
  const { ids } = await saveConcurrently(server, distinctHands(50));
  const copy = join(temporaryFolder(), "backups/monday.db");
  const [backup] = await Promise.all([
    runCommand(["backup", copy], { env }),
    saveConcurrently(server, distinctHands(600, 2)),
  ]);
  expect(backup).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(dirname(copy))).toEqual(["monday.db"]);
  expect(await runCommand(["backup", copy], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists"),
  });

  const restored = await startTestProcess({ DATABASE_URL: `file:${copy}` });
  expect(await missingFrom(restored, ids)).toEqual([]);
  await expectRecovery(restored);
});

test("a driver that was never built is one line that says what to run", async () => {
  // An install whose scripts were blocked.
  const root = temporaryFolder();
  for (const name of ["dist", "prisma", "package.json"])
    cpSync(name, join(root, name), { recursive: true });
  mkdirSync(join(root, "node_modules"));
  for (const name of readdirSync("node_modules").filter((name) => name !== "better-sqlite3")) {
    symlinkSync(resolve("node_modules", name), join(root, "node_modules", name));
  }
  for (const part of ["lib", "package.json"].map((name) => `node_modules/better-sqlite3/${name}`)) {
    cpSync(part, join(root, part), { recursive: true });
  }
  const path = pathOf(freshSqliteUrl());
  copyFileSync("test/fixtures/v1/puzzles.db", path);
  const options = {
    command: join(root, "dist/cli/main.js"),
    env: { PORT: "0", DATABASE_URL: `file:${path}` },
  };
  const commands = [["serve"], ["export"], ["backup", "copy.db"]];
  for (const ended of await Promise.all(commands.map((args) => runCommand(args, options)))) {
    expect(ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^chengdu-mahjong: SQLite's driver .*npm rebuild better-sqlite3.*\n$/,
      ),
    });
  }
});
