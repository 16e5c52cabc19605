import { PrismaPg } from "@prisma/adapter-pg";
import type { PoolConfig } from "pg";
import {
  type DatabaseOptions,
  type Driver,
  TRANSACTION_LIMITS,
  type Transaction,
} from "../driver.js";
import { driverCode, UnusableDatabase } from "../errors.js";
import { PrismaClient } from "../generated/postgresql/client.js";
import { readMigrations } from "../migrations.js";
import { Connector, isBehindPooler } from "./connection.js";
import { dialect } from "./dialect.js";
import { migrate } from "./migrate.js";

const DEFAULT_POOL_SIZE = 10;
/** Writes lock a row and then read what others have committed. The server's default may differ. */
const TRANSACTION = { ...TRANSACTION_LIMITS, isolationLevel: "ReadCommitted" } as const;

const UNREACHABLE = "The database cannot be reached. Try again shortly.";
const OUTAGES: readonly (readonly [codeOrMessage: RegExp, message: string])[] = [
  [/^57014$/, "The database took too long to answer."],
  [/^55P03$/, "Another process is upgrading the database, or holds its locks."],
  [/^53100$/, "The database's disk is full."],
  [/^25006$/, "The database is read-only."],
  [/^(08...|53...|57P..|25P03|28...|3D000)$/, UNREACHABLE],
  [/^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/, UNREACHABLE],
  [/\bE(CONN[A-Z]+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)\b/, UNREACHABLE],
  [/Connection terminated|timeout (expired|exceeded)|is not queryable/, UNREACHABLE],
];

/** Permanent failures: a wrong user, password or name. PgBouncer has one code for all. */
const REFUSED_CODE = /^(28...|3D000)$/;
const REFUSED_BY_POOLER =
  /unsupported startup|authentication failed|no such (database|user)|SSL required|statement pooling/i;

function describeOutage(error: unknown): string | undefined {
  const { code = "", message = "" } = error as Partial<NodeJS.ErrnoException>;
  const signs = [driverCode(error) ?? code, message];
  return OUTAGES.find(([pattern]) => signs.some((sign) => pattern.test(sign)))?.[1];
}

/** At the start, only a transient failure is worth a retry. Any other stops the program. */
function failUnlessTransient(error: NodeJS.ErrnoException): never {
  if (error instanceof UnusableDatabase) throw error;
  if (REFUSED_CODE.test(error.code ?? "") || REFUSED_BY_POOLER.test(error.message)) {
    throw new UnusableDatabase(`PostgreSQL refused the connection: ${error.message}.`);
  }
  throw describeOutage(error)
    ? error
    : new UnusableDatabase(`Cannot use PostgreSQL: ${error.message}.`);
}

export function clientFor(pool: PoolConfig, schema: string): PrismaClient {
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }) });
  return prisma.$extends({ client: { dialect } }) as unknown as PrismaClient;
}

export function openPostgresql(url: string, options: DatabaseOptions): Driver {
  const { poolSize = DEFAULT_POOL_SIZE, timeoutMs, bulk } = options;
  const connector = new Connector(url, timeoutMs, bulk);
  const migrations = readMigrations("prisma/postgresql/migrations");
  const maxWrites = Math.max(1, Math.floor(poolSize / 2));
  // Both are set on the first connection, in `migrate`.
  let isPooled = false;
  let prisma: PrismaClient | undefined;
  let probing: Promise<boolean> | undefined;

  const transaction: Driver["write"] = (work) =>
    (prisma as PrismaClient).$transaction(async (tx) => {
      if (isPooled) await tx.$executeRawUnsafe(connector.setLocally);
      return work(tx as unknown as Transaction);
    }, TRANSACTION);

  return {
    dialect,
    maxWrites,
    maxScans: Math.max(1, poolSize - maxWrites - 1),
    async migrate() {
      await migrate(connector, migrations, options).catch(failUnlessTransient);
      isPooled = await connector.transaction(connector.silenceMs, isBehindPooler);
      const pool = connector.poolConfig(poolSize, isPooled);
      prisma ??= clientFor(pool, connector.schema);
    },
    read: (work) => (isPooled ? transaction(work) : work(prisma as unknown as Transaction)),
    write: transaction,
    isDown() {
      probing ??= isDown(connector).finally(() => {
        probing = undefined;
      });
      return probing;
    },
    describeOutage,
    close: async () => prisma?.$disconnect(),
  };
}

/** A locked row or a cut connection fails one job. A dead server or a locked table fails them all. */
function isDown(connector: Connector): Promise<boolean> {
  const limitMs = Math.round(connector.timeoutMs / 4);
  const lock = `SET LOCAL lock_timeout = ${limitMs}; LOCK "Shelf", "Puzzle", "PuzzleTag" IN ROW EXCLUSIVE MODE`;
  return connector
    .transaction(limitMs, (tx) => tx.query(lock))
    .then(
      () => false,
      () => true,
    );
}
