// What happens to a SQLite file before it is used: look without touching, then migrate.

import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import type { Report } from "../driver.js";
import { NoArchive, UnusableDatabase } from "../errors.js";
import {
  type MigrateOptions,
  type Migration,
  type MigrationRecord,
  pendingMigrations,
  RECORD_TABLE,
  reportUpgrade,
  SELECT_RECORDS,
  withProgress,
} from "../migrations.js";

const LOCK_WAIT_MS = 10_000;
/** A larger file would hold up the start, so the writer thread checks it before its first write. */
const MAX_BYTES_CHECKED_AT_ONCE = 32 * 1024 * 1024;

const NO_BINDING =
  "SQLite's driver is not built for this Node. In the folder where you ran npm install, run: npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3";

const CREATE_RECORD_TABLE = `
  CREATE TABLE IF NOT EXISTS "${RECORD_TABLE}" (
    "id" TEXT PRIMARY KEY NOT NULL,
    "checksum" TEXT NOT NULL,
    "finished_at" DATETIME,
    "migration_name" TEXT NOT NULL,
    "logs" TEXT,
    "rolled_back_at" DATETIME,
    "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
    "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
  )`;

/** The absolute path in a `file:` URL, without the `?options` that Prisma users tend to add. */
export function sqlitePath(url: string): string {
  const path = /^file:\/\/(localhost)?\//.test(url)
    ? fileURLToPath(url)
    : url.replace(/^file:(\/\/)?/, "").replace(/\?.*/, "");
  if (path === "" || path === ":memory:") {
    throw new UnusableDatabase("DATABASE_URL must name a file, as in file:./data/puzzles.db");
  }
  return resolve(path);
}

/** Creates or migrates the file, as far as `access` allows. Tells whether it was checked for damage. */
export function prepareFile(
  path: string,
  migrations: readonly Migration[],
  { access, report }: MigrateOptions = { access: "create", report: () => {} },
): { checked: boolean } {
  return explainFailure(path, () => {
    if (access === "create") mkdirSync(dirname(path), { recursive: true });
    else requireFile(path);
    const { pending, checked } = inspectFile(path, migrations, (db) => {
      const pending = pendingIn(db, migrations);
      if (access !== "create" && pending.length === migrations.length) throw new NoArchive(path);
      const checked = pending.length > 0 || statSync(path).size <= MAX_BYTES_CHECKED_AT_ONCE;
      const isUpgrade =
        access !== "read" && pending.length > 0 && pending.length < migrations.length;
      if (isUpgrade) report("Upgrading the archive: checking it for damage first", "info");
      if (checked) checkIntegrity(db);
      return { pending, checked };
    });
    if (pending.length > 0 && access !== "read") {
      const applied = withConnection(path, {}, (db) => migrate(db, migrations, report));
      reportUpgrade(report, path, applied, migrations);
    }
    return { checked };
  });
}

export function requireFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.size) throw new NoArchive(path);
}

/** A writable connection folds a leftover log into the file; a read-only one leaves a new log. */
export function inspectionOptions(path: string): Sqlite.Options {
  return { readonly: existsSync(`${path}-wal`) };
}

/** Runs `look` on a file that is empty or ours, and leaves the file as it was. */
export function inspectFile<Result>(
  path: string,
  migrations: readonly Migration[],
  look: (db: Sqlite.Database) => Result,
): Result {
  return withConnection(path, inspectionOptions(path), (db) => {
    pendingIn(db, migrations);
    return look(db);
  });
}

export function checkIntegrity(db: Sqlite.Database): void {
  if (db.pragma("quick_check(1)", { simple: true }) !== "ok") throw damaged(db.name);
}

export function withConnection<Result>(
  path: string,
  options: Sqlite.Options,
  use: (db: Sqlite.Database) => Result,
): Result {
  const db = new Sqlite(path, { timeout: LOCK_WAIT_MS, ...options });
  try {
    return use(db);
  } finally {
    db.close();
  }
}

/** Turns what SQLite or the file system says about `path` into one line. */
export function explainFailure<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_DLOPEN_FAILED" || message.startsWith("Could not locate the bindings")) {
      throw new UnusableDatabase(NO_BINDING);
    }
    if (error instanceof UnusableDatabase || !code) throw error;
    if (code.startsWith("SQLITE_CORRUPT")) throw damaged(path);
    if (code === "SQLITE_NOTADB") {
      throw new UnusableDatabase(`${path} is not a SQLite database, or is damaged.`);
    }
    const hint = code.startsWith("SQLITE_IOERR") ? " Its disk may be full." : "";
    throw new UnusableDatabase(`Cannot open or write ${path}: ${message}.${hint}`, {
      cause: error,
    });
  }
}

function damaged(path: string): UnusableDatabase {
  return new UnusableDatabase(`${path} is damaged. Restore it from a backup.`);
}

function pendingIn(db: Sqlite.Database, migrations: readonly Migration[]): Migration[] {
  const contents = db.transaction(() => {
    const tables = db
      .prepare<[], string>("SELECT DISTINCT tbl_name FROM sqlite_schema")
      .pluck()
      .all();
    const hasRecords = tables.includes(RECORD_TABLE);
    return {
      tables,
      records: hasRecords ? db.prepare<[], MigrationRecord>(SELECT_RECORDS).all() : [],
    };
  })();
  return pendingMigrations(db.name, contents, migrations);
}

/** All pending migrations in one transaction, so a failure leaves the old data whole. */
function migrate(
  db: Sqlite.Database,
  migrations: readonly Migration[],
  report: Report,
): Migration[] {
  db.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  // Prisma rebuilds a table by dropping it, which would cascade. This cannot be set after BEGIN.
  db.pragma("foreign_keys = OFF");
  return db
    .transaction(() => {
      // Asked again under the lock, since another process may have been first.
      const pending = pendingIn(db, migrations);
      db.exec(CREATE_RECORD_TABLE);
      for (const migration of withProgress(report, pending, migrations)) apply(db, migration);
      return pending;
    })
    .immediate();
}

function apply(db: Sqlite.Database, { name, sql, checksum }: Migration): void {
  const startedAt = Date.now();
  try {
    db.exec(sql);
    if (db.prepare("PRAGMA foreign_key_check").get()) throw new Error("it breaks a foreign key");
  } catch (error) {
    const { message } = error as Error;
    throw new UnusableDatabase(
      `Migration ${name} failed, and ${db.name} is unchanged: ${message}.`,
      { cause: error },
    );
  }
  db.prepare(
    `INSERT INTO ${RECORD_TABLE}
     (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
     VALUES (?, ?, ?, ?, ?, 1)`,
  ).run(randomUUID(), checksum, name, BigInt(startedAt), BigInt(Date.now()));
}
