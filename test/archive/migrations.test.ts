import { copyFileSync, readFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import Database from "better-sqlite3";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { EXTERNAL_TABLES } from "../../prisma/external-tables.js";
import { startEngine, toPostgresqlSchema } from "../../scripts/schema-engine.js";
import { leaderboard } from "../../src/archive/players/player.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { readMigrations } from "../../src/db/migrations.js";
import { freshSqliteUrl, openTestArchive, POSTGRES_URL } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";

const folder = POSTGRES_URL ? "prisma/postgresql" : "prisma";
const filters = { externalTables: EXTERNAL_TABLES[folder], externalEnums: [] };
const models = readFileSync(`${folder}/schema.prisma`, "utf8");
const migrationsList = {
  baseDir: folder,
  lockfile: {
    path: "migration_lock.toml",
    content: readFileSync(`${folder}/migrations/migration_lock.toml`, "utf8"),
  },
  shadowDbInitScript: "",
  migrationDirectories: readMigrations(`${folder}/migrations`).map(({ name, sql }) => ({
    path: name,
    migrationFile: { path: "migration.sql", content: { tag: "ok", value: sql } },
  })),
};

/** The engine works in the schema "public", so it gets a whole database. */
async function newPostgresDatabase() {
  const url = new URL(POSTGRES_URL);
  url.pathname = `engine_${Math.random().toString(36).slice(2)}`;
  const admin = new pg.Pool({ connectionString: POSTGRES_URL });
  await admin.query(`CREATE DATABASE ${url.pathname.slice(1)}`);
  await admin.end();
  const pool = new pg.Pool({ connectionString: url.href, max: 1 });
  onTestFinished(() => pool.end());
  // The adapter cannot read the catalogue's "char" and name columns unless told that they are text.
  const query = pool.query.bind(pool);
  pool.query = async (...args) => {
    const result = await query(...args);
    for (const field of result.fields ?? [])
      field.dataTypeID = { 18: 25, 19: 25, 1003: 1009 }[field.dataTypeID] ?? field.dataTypeID;
    return result;
  };
  return { url: url.href, adapter: new PrismaPg(pool) };
}

async function newDatabase() {
  if (POSTGRES_URL) return newPostgresDatabase();
  const url = freshSqliteUrl();
  const factory = new PrismaBetterSqlite3({ url });
  // The engine keeps the file locked for as long as it is connected, so the test owns the connection.
  const connection = await factory.connect();
  const adapter = Object.assign(factory, { connect: async () => connection });
  return { url, adapter, disconnect: () => connection.dispose() };
}

test("the PostgreSQL models are those of schema.prisma", () => {
  const derived = toPostgresqlSchema(readFileSync("prisma/schema.prisma", "utf8"));
  expect(readFileSync("prisma/postgresql/schema.prisma", "utf8")).toBe(derived);
});

test("after our migrations, Prisma finds none to apply and nothing that differs from the models", async () => {
  const { url, adapter } = await newDatabase();
  await openTestArchive(url);
  const engine = await startEngine(adapter, models);
  expect(await engine.applyMigrations({ migrationsList, filters })).toEqual({
    appliedMigrationNames: [],
  });
  const stepsTo = async (content) =>
    (
      await engine.schemaPush({
        force: false,
        schema: { files: [{ path: "schema.prisma", content }] },
        filters,
      })
    ).executedSteps;
  expect(await stepsTo(models)).toBe(0);
  expect(await stepsTo(models.replace("@@index([seq])", ""))).toBe(1);
});

test("a database that Prisma migrated opens as ours", async () => {
  const { url, adapter, disconnect } = await newDatabase();
  const engine = await startEngine(adapter, models);
  const { appliedMigrationNames } = await engine.applyMigrations({ migrationsList, filters });
  expect(appliedMigrationNames).toHaveLength(migrationsList.migrationDirectories.length);
  await disconnect?.();
  const archive = await openTestArchive(url);
  expect((await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" })).created).toBe(true);
});

test("a player of version 2 with 20 rated answers is no longer provisional", async () => {
  const url = freshSqliteUrl();
  const path = url.slice("file:".length);
  copyFileSync("test/fixtures/v2/puzzles.db", path);
  const old = new Database(path);
  old.exec("UPDATE Player SET provisional = 1, attemptCount = iif(seq = 1, 20, 19)");
  old.close();
  expect(await leaderboard(await openTestArchive(url), 10)).toMatchObject([{ seq: 1 }]);
});
