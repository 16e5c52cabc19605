import { randomUUID } from "node:crypto";
import pg from "pg";
import type { DatabaseOptions } from "../database.js";
import { NoArchive, UnusableDatabase } from "../errors.js";
import {
  type Migration,
  type MigrationRecord,
  pendingMigrations,
  RECORD_TABLE,
  reportUpgrade,
  SELECT_RECORDS,
} from "../migrations.js";

/** The advisory lock that `prisma migrate` takes, so that it and our servers all take turns. */
const MIGRATION_LOCK = 72707369;
/** A wrong user, password or database name, which waiting will not mend. */
const REFUSED = /^(28...|3D000)$/;

const CREATE_RECORD_TABLE = `
  CREATE TABLE IF NOT EXISTS ${RECORD_TABLE} (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** All pending migrations in one transaction, on a connection of its own with no time limit. */
export async function migrate(
  config: pg.ClientConfig,
  schema: string,
  migrations: readonly Migration[],
  { access, report }: DatabaseOptions = { access: "create", report: () => {} },
): Promise<void> {
  const place = `the PostgreSQL schema "${schema}"`;
  const client = new pg.Client(config);
  // A lost connection also fails the query under way, which is where it is reported.
  client.on("error", () => {});
  try {
    await client.connect();
    await requireUnicode(client);
    const missing = (await pendingIn(client, schema, migrations)).length;
    if (access !== "create" && missing === migrations.length) throw new NoArchive(place);
    if (access === "read" || missing === 0) return;
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const pending = await pendingIn(client, schema, migrations);
    if (pending.length > 0) await createRecordTable(client, schema);
    for (const migration of pending) await apply(client, migration);
    await client.query("COMMIT");
    reportUpgrade(report, place, pending, migrations);
  } catch (error) {
    if (error instanceof pg.DatabaseError && REFUSED.test(error.code ?? "")) {
      throw new UnusableDatabase(`PostgreSQL refused the connection: ${error.message}.`);
    }
    throw error;
  } finally {
    await client.end();
  }
}

async function requireUnicode(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII stores any bytes as they come.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new UnusableDatabase(
    `The database's encoding is ${encoding}. Create one with ENCODING 'UTF8'.`,
  );
}

async function pendingIn(
  client: pg.Client,
  schema: string,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  const { rows } = await client.query<{ tablename: string }>(
    "SELECT tablename FROM pg_tables WHERE schemaname = $1",
    [schema],
  );
  const tables = rows.map((row) => row.tablename);
  const hasRecords = tables.includes(RECORD_TABLE);
  const records = hasRecords ? (await client.query<MigrationRecord>(SELECT_RECORDS)).rows : [];
  return pendingMigrations(`The PostgreSQL schema "${schema}"`, { tables, records }, migrations);
}

async function createRecordTable(client: pg.Client, schema: string): Promise<void> {
  // CREATE SCHEMA IF NOT EXISTS needs the right to create one even where it exists.
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (rowCount === 0) await client.query(`CREATE SCHEMA ${client.escapeIdentifier(schema)}`);
  await client.query(CREATE_RECORD_TABLE);
}

async function apply(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  await client.query(sql).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new UnusableDatabase(`Migration ${name} failed, and changed nothing: ${error.message}.`);
  });
  await client.query(
    `INSERT INTO ${RECORD_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
