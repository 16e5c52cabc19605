import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { findPuzzleByHand } from "../../src/archive/puzzles/find.js";
import { NoArchive } from "../../src/db/errors.js";
import { readMigrations } from "../../src/db/migrations.js";
import { prepareFile, sqlitePath } from "../../src/db/sqlite/file.js";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { errorOf, startTestServer } from "../support/server.js";

const migrations = readMigrations("prisma/migrations");

function releasedFile() {
  const path = join(temporaryFolder(), "puzzles.db");
  copyFileSync("test/fixtures/v1/puzzles.db", path);
  return path;
}

const runSql = (sql) => (path) => new Sqlite(path).exec(sql).close();
const replaceWith = (make) => (path) => {
  truncateSync(path);
  make(path);
};
const snapshot = (path) =>
  readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), "hex")]);

function overwriteTagPage(path) {
  const db = new Sqlite(path);
  const page = db
    .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'PuzzleTag'")
    .pluck()
    .get();
  db.close();
  writeFileSync(path, readFileSync(path).fill(0xab, (page - 1) * 4096, page * 4096));
}

test.each([
  [
    "text",
    replaceWith((path) => writeFileSync(path, "my shopping list\n".repeat(50))),
    /not a SQLite database/,
  ],
  [
    "another program's",
    replaceWith(runSql("CREATE TABLE notes (body)")),
    /not a chengdu-mahjong archive/,
  ],
  [
    "another program's, in WAL mode",
    replaceWith(runSql("PRAGMA journal_mode = WAL; CREATE TABLE notes (body)")),
    /not a chengdu-mahjong archive/,
  ],
  [
    "another Prisma program's",
    runSql("UPDATE _prisma_migrations SET migration_name = '1_blog'"),
    /not a chengdu-mahjong archive/,
  ],
  [
    "from a newer release",
    runSql(
      "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9_next')",
    ),
    /newer release/,
  ],
  ["migrated with other SQL", runSql("UPDATE _prisma_migrations SET checksum = 'x'"), /altered/],
  ["cut short", (path) => truncateSync(path, 5 * 4096), /damaged/],
  ["overwritten in the middle", overwriteTagPage, /damaged/],
])("a file that is %s is refused and left untouched", async (_, spoil, message) => {
  const path = releasedFile();
  spoil(path);
  const before = snapshot(path);
  await expect(openArchive(`file:${path}`)).rejects.toThrow(message);
  expect(snapshot(path)).toEqual(before);
});

test("a large damaged file is found out after the start, before any write", async () => {
  const path = releasedFile();
  prepareFile(path, migrations);
  runSql("CREATE TABLE padding AS SELECT zeroblob(34000000)")(path);
  overwriteTagPage(path);
  const before = readFileSync(path);
  const server = await startTestServer({ DATABASE_URL: `file:${path}` });
  expect(errorOf(await server.graphql(SAVE, { input: { hand: "1112345678999T" } })).code).toBe(
    "UNAVAILABLE",
  );
  expect((await fetch(`${server.url}/ready`)).status).toBe(503);
  await vi.waitFor(() => expect(JSON.stringify(server.logs)).toContain("damaged"));
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.each(['DELETE FROM "PuzzleTag"; NOT SQL', 'DELETE FROM "Shelf"'])(
  "a migration that fails leaves the old data whole: %s",
  (sql) => {
    const path = releasedFile();
    const before = snapshot(path);
    const good = { name: "8_good", sql: 'DROP TABLE "DailyPick"', checksum: "x" };
    expect(() =>
      prepareFile(path, [...migrations, good, { name: "9_bad", sql, checksum: "x" }]),
    ).toThrow(/9_bad failed/);
    expect(snapshot(path)).toEqual(before);
  },
);

test("a migration may rebuild a table, as Prisma does, without losing the rows that point to it", () => {
  const path = releasedFile();
  const sql = `PRAGMA foreign_keys=OFF; CREATE TABLE "new" ("seq" INTEGER PRIMARY KEY); INSERT INTO "new" SELECT "seq" FROM "Puzzle";
    DROP TABLE "Puzzle"; ALTER TABLE "new" RENAME TO "Puzzle"; PRAGMA foreign_keys=ON;`;
  prepareFile(path, [...migrations, { name: "9_rebuild", sql, checksum: "x" }]);
  const db = new Sqlite(path);
  expect(db.prepare('SELECT count(*) FROM "DailyPick"').pluck().get()).toBe(1);
  db.close();
});

test.each([
  ["file:./a b.db", join(process.cwd(), "a b.db")],
  ["file:a.db?connection_limit=1", join(process.cwd(), "a.db")],
  ["file:/srv/a.db", "/srv/a.db"],
  ["file:///srv/a%20b.db", "/srv/a b.db"],
])("%s names a file", (url, path) => {
  expect(sqlitePath(url)).toBe(path);
});

test.each(["upgrade", "read"])("access %s makes no archive of an empty file", async (access) => {
  const path = releasedFile();
  truncateSync(path);
  await expect(openArchive(`file:${path}`, { access })).rejects.toThrow(NoArchive);
  expect(snapshot(path)).toEqual([["puzzles.db", ""]]);
});

test("reading leaves a file as it was, and the log that a killed server left", async () => {
  const read = async (path) => {
    const archive = await openArchive(`file:${path}`, { access: "read" });
    expect(await findPuzzleByHand(archive, EXERCISE, "BASIC")).not.toBeNull();
    await archive.close();
  };
  const path = releasedFile();
  const before = snapshot(path);
  await read(path);
  expect(snapshot(path)).toEqual(before);

  const live = new Sqlite(path).exec("PRAGMA journal_mode = WAL; UPDATE Puzzle SET note = 'x'");
  const left = join(temporaryFolder(), "puzzles.db");
  for (const suffix of ["", "-wal"]) copyFileSync(path + suffix, left + suffix);
  live.close();
  const data = () => snapshot(left).filter(([name]) => !name.endsWith("-shm"));
  const dataBefore = data();
  await read(left);
  expect(data()).toEqual(dataBefore);
});

test("an old file is upgraded aloud, but not when it is only read", () => {
  const path = releasedFile();
  const before = snapshot(path);
  const later = [...migrations, { name: "9_next", sql: "CREATE TABLE next (a)", checksum: "x" }];
  const report = vi.fn();
  prepareFile(path, later, { access: "read", report });
  expect(snapshot(path)).toEqual(before);
  prepareFile(path, later, { access: "upgrade", report });
  expect(report.mock.calls).toEqual(
    [/checking it/, ...later.slice(1).map(({ name }) => name), /^Upgraded.*9_next/].map((text) => [
      expect.stringMatching(text),
      "info",
    ]),
  );
});
