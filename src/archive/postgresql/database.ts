import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { ClientConfig } from "pg";
import { cellsAsJson, type Database, type DatabaseOptions, driverCode } from "../database.js";
import { UnusableDatabase } from "../errors.js";
import { PrismaClient } from "../generated/postgresql/client.js";
import { readMigrations } from "../migrations.js";
import { migrate } from "./migrate.js";

const DEFAULT_POOL_SIZE = 10;
// In rising order: an idle connection is closed, and a slow statement cancelled, before its
// silence is taken for a dead server.
const CONNECT_TIMEOUT_MS = 3_000;
const IDLE_TIMEOUT_MS = 3_000;
const STATEMENT_TIMEOUT_MS = 3_500;
const SILENCE_TIMEOUT_MS = 4_000;
const ABANDONED_TRANSACTION_MS = 30_000;

const NUMBER_TYPES: Readonly<Record<string, string>> = { number: "integer", bigint: "bigint" };

const UNREACHABLE = "The database cannot be reached. Try again shortly.";
const OUTAGES: readonly (readonly [codeOrMessage: RegExp, message: string])[] = [
  [/^57014$/, "The database took too long to answer."],
  [/^53100$/, "The database's disk is full."],
  [/^25006$/, "The database is read-only."],
  [/^(08...|53...|57P..|25P03|28...|3D000)$/, UNREACHABLE],
  [/^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/, UNREACHABLE],
  [/\bE(CONN[A-Z]+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)\b/, UNREACHABLE],
  [/Connection terminated|timeout (expired|exceeded)|is not queryable/, UNREACHABLE],
];

function describeOutage(error: unknown): string | undefined {
  if (error instanceof UnusableDatabase) return error.message;
  const { code = "", message = "" } = error as Partial<NodeJS.ErrnoException>;
  const signs = [driverCode(error) ?? code, message];
  return OUTAGES.find(([pattern]) => signs.some((sign) => pattern.test(sign)))?.[1];
}

/** A database that is merely down is no reason not to start: it is migrated when first reached. */
export async function openPostgresql(url: string, options: DatabaseOptions): Promise<Database> {
  const { poolSize = DEFAULT_POOL_SIZE } = options;
  const { connectionString, schema, ownOptions } = readUrl(url);
  const config: ClientConfig = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // The driver reads dates in this style only.
    options: `${ownOptions} -c search_path="${schema}" -c DateStyle=ISO`,
    fallback_application_name: "chengdu-mahjong",
  };
  let migrated: Promise<void> | undefined;
  const ready = (): Promise<void> => {
    migrated ??= migrate(
      config,
      schema,
      readMigrations("prisma/postgresql/migrations"),
      options,
    ).catch((error: unknown) => {
      migrated = undefined;
      throw error;
    });
    return migrated;
  };
  await ready().catch((error: Error) => {
    if (error instanceof UnusableDatabase) throw error;
    if (!describeOutage(error))
      throw new UnusableDatabase(`Cannot use PostgreSQL: ${error.message}.`);
  });

  const pool = {
    ...config,
    max: poolSize,
    idleTimeoutMillis: IDLE_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: ABANDONED_TRANSACTION_MS,
    stream: impatientSocket,
  };
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }) });
  return {
    prisma: prisma as unknown as Database["prisma"],
    dialect: {
      select,
      isAmong: (subquery) => sql`= ANY (ARRAY(${subquery}))`,
      codePointOrder: sql`"C"`,
    },
    // The other half is left to reads.
    writeLanes: Math.max(1, Math.floor(poolSize / 2)),
    ready,
    describeOutage,
    close: () => prisma.$disconnect(),
  };
}

function select(rows: readonly object[]): Sql {
  const cells = Object.values(rows[0] ?? {}).map((value, index) => {
    const type = value instanceof Date ? "timestamp" : (NUMBER_TYPES[typeof value] ?? "text");
    return `(value ->> ${index})::${type}`;
  });
  return sql`SELECT ${raw(cells.join())} FROM jsonb_array_elements(${cellsAsJson(rows)}::jsonb)`;
}

/** pg's own query timeout would hand the connection back with its transaction still open. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_TIMEOUT_MS, () => socket.destroy());
}

/** `options` is taken out of the URL, where it would replace ours. */
function readUrl(url: string): { connectionString: string; schema: string; ownOptions: string } {
  if (!URL.canParse(url)) {
    throw new UnusableDatabase(
      "DATABASE_URL is not a valid URL. Percent-encode any / ? # or @ in its password.",
    );
  }
  const parsed = new URL(url);
  const schema = parsed.searchParams.get("schema") ?? "public";
  const ownOptions = parsed.searchParams.get("options") ?? "";
  parsed.searchParams.delete("options");
  if (!/^[\w-]+$/.test(schema)) {
    throw new UnusableDatabase(
      "The schema in DATABASE_URL may hold only letters, digits, _ and -.",
    );
  }
  return { connectionString: parsed.href, schema, ownOptions };
}
