// Applies prisma/**/migrations without the Prisma CLI, whose engine is a download that not every
// network allows. The record in _prisma_migrations is the one that `prisma migrate` keeps.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { DatabaseOptions, Report } from "./driver.js";
import { UnusableDatabase } from "./errors.js";

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

export interface MigrationRecord {
  readonly name: string;
  readonly checksum: string;
  readonly finishedAt: unknown;
}

export const RECORD_TABLE = "_prisma_migrations";

export const SELECT_RECORDS = `
  SELECT migration_name AS "name", checksum, finished_at AS "finishedAt"
  FROM ${RECORD_TABLE} WHERE rolled_back_at IS NULL ORDER BY migration_name`;

/** `folder` is relative to the package's root. */
export function readMigrations(folder: string): Migration[] {
  const root = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(new URL(`${name}/migration.sql`, root), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

export interface Contents {
  readonly tables: readonly string[];
  readonly records: readonly MigrationRecord[];
}

/** The migrations that a database lacks. Refuses one that this release must not touch. */
export function pendingMigrations(
  label: string,
  { tables, records }: Contents,
  migrations: readonly Migration[],
): Migration[] {
  const refuse = (problem: string): never => {
    throw new UnusableDatabase(`${label} ${problem}`);
  };
  const isEmpty = records.length === 0 && tables.every((table) => table === RECORD_TABLE);
  if (!isEmpty && records[0]?.name !== migrations[0]?.name) {
    refuse("is not a chengdu-mahjong archive. Point DATABASE_URL somewhere else.");
  }
  records.forEach(({ name, checksum, finishedAt }, index) => {
    const known = migrations[index];
    if (known?.name !== name) {
      refuse(`comes from a newer release (it has migration ${name}). Upgrade chengdu-mahjong.`);
    } else if (known.checksum !== checksum) {
      refuse(`was made with an altered copy of migration ${name}.`);
    } else if (finishedAt === null) {
      refuse(`holds the unfinished migration ${name}. Mend it with \`prisma migrate resolve\`.`);
    }
  });
  return migrations.slice(records.length);
}

/** Yields each pending migration in turn, and says so first if it is an upgrade. */
export function* withProgress(
  report: Report,
  pending: readonly Migration[],
  migrations: readonly Migration[],
): Generator<Migration> {
  for (const [index, migration] of pending.entries()) {
    const step = `step ${index + 1} of ${pending.length} (${migration.name})`;
    if (pending.length < migrations.length) report(`Upgrading the archive: ${step}`, "info");
    yield migration;
  }
}

/** Only an upgrade is reported, since older releases cannot open the archive after it. */
export function reportUpgrade(
  report: Report,
  place: string,
  applied: readonly Migration[],
  migrations: readonly Migration[],
): void {
  if (applied.length === 0 || applied.length === migrations.length) return;
  const names = applied.map(({ name }) => name).join(", ");
  report(`Upgraded the archive at ${place} (${names}). Older releases cannot open it now.`, "info");
}

export type MigrateOptions = Pick<DatabaseOptions, "access" | "report">;
