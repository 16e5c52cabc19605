import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  watch,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { savePuzzle } from "../../src/archive/save.js";
import { freshSqliteUrl, openTestArchive, temporaryFolder } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES, SAVE } from "../support/hands.js";
import { missingFrom, saveConcurrently } from "../support/load.js";
import { runCommand, startCommand, startTestProcess } from "../support/process.js";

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

test("writes are made with WAL and a full sync, and reads cannot write", async () => {
  const archive = await openTestArchive(freshSqliteUrl());
  const pragma = async (name) =>
    Object.values(
      (await archive.write((client) => client.$queryRawUnsafe(`PRAGMA ${name}`)))[0],
    ).join();
  expect([
    await pragma("journal_mode"),
    await pragma("synchronous"),
    await pragma("fullfsync"),
    await pragma("foreign_keys"),
  ]).toEqual(["wal", "2", "1", "1"]);
  await expect(archive.read((client) => client.puzzle.deleteMany())).rejects.toThrow(/read-only/);
});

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

test("while another process holds the write lock, all waiting writes fail after one wait", async () => {
  const url = freshSqliteUrl();
  const report = vi.fn();
  const archive = await openTestArchive(url, { timeoutMs: 100, report });
  const input = { hand: EXERCISE, rules: "BASIC" };
  await archive.checkWritable();
  const other = new Sqlite(pathOf(url)).exec("BEGIN IMMEDIATE");
  const writes = [savePuzzle(archive, input), archive.checkWritable(), archive.checkWritable()];
  const errors = await Promise.all(writes.map((write) => write.catch((error) => error)));
  expect([...new Set(errors)]).toMatchObject([
    { code: "UNAVAILABLE", message: expect.stringMatching(/write lock/), cause: expect.any(Error) },
  ]);
  expect(report.mock.calls).toEqual([
    ["The database failed: SQLITE_BUSY database is locked", "warn"],
  ]);
  await archive.checkReadable();
  other.close();
  expect((await savePuzzle(archive, input)).created).toBe(true);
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

test.each([
  ["file:missing.db", /no archive/],
  ["postgresql://user:secret@127.0.0.1/db", /pg_dump/],
])("backup of %s says what to do", async (DATABASE_URL, message) => {
  const cwd = temporaryFolder();
  const { status, stderr } = await runCommand(["backup", "copy.db"], {
    env: { DATABASE_URL },
    cwd,
  });
  expect([status, stderr, readdirSync(cwd)]).toEqual([1, expect.stringMatching(message), []]);
  expect(stderr).not.toContain("secret");
});

test.each(["SIGINT", "SIGTERM"])("a backup that gets %s leaves nothing behind", async (signal) => {
  const path = pathOf(freshSqliteUrl());
  copyFileSync("test/fixtures/v1/puzzles.db", path);
  new Sqlite(path).exec("CREATE TABLE padding AS SELECT zeroblob(60000000)").close();
  const cwd = temporaryFolder();
  const { child, ended } = startCommand(["backup", "copy.db"], {
    env: { DATABASE_URL: `file:${path}` },
    cwd,
  });
  const watcher = watch(cwd).once("change", () => child.kill(signal));
  await ended;
  watcher.close();
  expect([child.signalCode, readdirSync(cwd)]).toEqual([signal, []]);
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
