// One moment of the archive, for a reader that may take minutes. It is a transaction on a connection
// of its own: the archive's connections are shared between statements, and cut off when they idle.
// Writers do not wait for it in either database.
import { Database } from "./database.js";
import type { Driver, Transaction } from "./driver.js";

/** The longest that a timer can be set for: 24 days. */
const LIMITS = { maxWait: 60_000, timeout: 2 ** 31 - 1 };
const CONNECT_MS = 10_000;

/** `use` sees `db` as it is at its first read, and cannot write. `url` is that of `db`. */
export async function withSnapshot<Result>(
  db: Database,
  url: string,
  use: (snapshot: Database) => Promise<Result>,
): Promise<Result> {
  await db.checkReadable();
  const inTransaction = url.startsWith("file:") ? inSqlite : inPostgresql;
  return inTransaction(url, (tx) => {
    const driver: Driver = {
      dialect: db.dialect,
      maxWrites: 0,
      maxScans: 1,
      migrate: async () => {},
      read: (work) => work(tx),
      write: () => Promise.reject(new Error("A snapshot cannot be written to.")),
      isDown: async () => true,
      describeOutage: () => undefined,
      close: async () => {},
    };
    return use(new Database(driver, { access: "read", report: () => {}, timeoutMs: CONNECT_MS }));
  });
}

async function inSqlite<Result>(url: string, use: (tx: Transaction) => Promise<Result>) {
  const { PrismaBetterSqlite3 } = await import("@prisma/adapter-better-sqlite3");
  const { PrismaClient } = await import("./generated/sqlite/client.js");
  const { inspectionOptions, sqlitePath } = await import("./sqlite/file.js");
  const { dialect } = await import("./sqlite/dialect.js");
  const path = sqlitePath(url);
  const adapter = new PrismaBetterSqlite3({ url: path, ...inspectionOptions(path) });
  const prisma = new PrismaClient({ adapter }).$extends({ client: { dialect } });
  return prisma
    .$transaction((tx) => use(tx as unknown as Transaction), LIMITS)
    .finally(() => prisma.$disconnect());
}

async function inPostgresql<Result>(url: string, use: (tx: Transaction) => Promise<Result>) {
  const { clientFor } = await import("./postgresql/driver.js");
  const { Connector } = await import("./postgresql/connection.js");
  const connector = new Connector(url, CONNECT_MS, true);
  // As behind a pooler, where the settings are those of the transaction, and with no socket timeout.
  const pool = { ...connector.poolConfig(1, true), stream: undefined };
  const prisma = clientFor(pool, connector.schema);
  return prisma
    .$transaction(
      async (tx) => {
        await tx.$executeRawUnsafe(connector.setLocally);
        await tx.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 0`;
        return use(tx as unknown as Transaction);
      },
      { ...LIMITS, isolationLevel: "RepeatableRead" },
    )
    .finally(() => prisma.$disconnect());
}
