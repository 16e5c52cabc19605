import { EventEmitter, once } from "node:events";
import { copyFileSync, readdirSync, watch } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { freshSqliteUrl, openTestArchive, temporaryFolder } from "../support/database.js";
import { distinctHands, EXERCISE } from "../support/hands.js";
import { runCommand, startCommand } from "../support/process.js";

const pathOf = (url) => url.slice("file:".length);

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

test("a read that Prisma splits into a transaction leaves the writer alone", async () => {
  const archive = await openTestArchive(freshSqliteUrl());
  await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" });
  const where = { seq: { in: Array.from({ length: 2_500 }, (_, index) => index) } };
  const read = () => archive.read((client) => client.puzzle.findMany({ where }));
  await archive.write(async (client) => {
    await client.puzzle.updateMany({ data: { title: "Not committed yet" } });
    expect(await read()).toMatchObject([{ title: null }]);
  });
  expect(await read()).toMatchObject([{ title: "Not committed yet" }]);
  await expect(archive.read((client) => client.puzzle.deleteMany({ where }))).rejects.toThrow(
    /read-only/,
  );
});

test("saves get their turn between the batches of an import that never pauses", async () => {
  const url = freshSqliteUrl();
  const server = await openTestArchive(url);
  const importer = await openTestArchive(url, { bulk: true });
  await Promise.all([server.checkWritable(), importer.checkWritable()]);
  let isImporting = true;
  const batches = new EventEmitter();
  const batch = async (tx) => {
    batches.emit("locked");
    for (let row = 0; row < 50; row++) await tx.puzzle.updateMany({ data: { title: `${row}` } });
  };
  const importing = (async () => {
    while (isImporting) await importer.write(batch);
  })();
  try {
    for (const hand of distinctHands(5)) {
      await once(batches, "locked");
      expect(await savePuzzle(server, { hand, rules: "BASIC" })).toMatchObject({ created: true });
    }
  } finally {
    isImporting = false;
    await importing;
  }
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
