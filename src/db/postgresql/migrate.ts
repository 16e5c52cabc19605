import { randomUUID } from "node:crypto";
import pg from "pg";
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
import type { Connector } from "./connection.js";

/** The advisory lock that `prisma migrate` takes, so that it and our servers all take turns. */
const MIGRATION_LOCK = 72707369;
/** A lock that was not granted in time, or a server that is going down. */
const TRANSIENT = /^(55P03|57P..|08...)$/;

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

/** All pending migrations in one transaction. With none pending, it takes no lock and writes nothing. */
export async function migrate(
  connector: Connector,
  migrations: readonly Migration[],
  { access, report }: MigrateOptions,
): Promise<void> {
  const { schema, silenceMs, timeoutMs } = connector;
  const place = `the PostgreSQL schema "${schema}"`;
  const missing = await connector.transaction(silenceMs, async (client) => {
    await requireUnicode(client);
    return pendingIn(client, schema, migrations);
  });
  if (access !== "create" && missing.length === migrations.length) throw new NoArchive(place);
  if (access === "read" || missing.length === 0) return;

  // A migration may take as long as it needs, but does not wait long for others.
  const applied = await connector.transaction(0, async (client) => {
    await client.query(`SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = ${timeoutMs}`);
    await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    // Asked again under the lock, since another process may have been first.
    const pending = await pendingIn(client, schema, migrations);
    if (pending.length > 0) await createRecordTable(client, schema);
    for (const migration of withProgress(report, pending, migrations))
      await apply(client, migration);
    return pending;
  });
  reportUpgrade(report, place, applied, migrations);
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
    if (!(error instanceof pg.DatabaseError) || TRANSIENT.test(error.code ?? "")) throw error;
    throw new UnusableDatabase(`Migration ${name} failed, and changed nothing: ${error.message}.`);
  });
  await client.query(
    `INSERT INTO ${RECORD_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
