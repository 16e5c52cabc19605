// One moment of the archive, for a reader that may take minutes. It is a transaction on a connection
// of its own: the archive's connections are shared between statements, and cut off when they idle.
// Writers do not wait for it in either database.
import { Archive } from "../archive.js";
import type { Client, Database } from "../database.js";

/** The longest that a timer can be set for: 24 days. */
const LIMITS = { maxWait: 60_000, timeout: 2 ** 31 - 1 };
const CONNECT_MS = 10_000;

/** `use` gets `archive` as it is at its first read, and cannot write. `url` is the archive's own. */
export async function withSnapshot<Result>(
  archive: Archive,
  url: string,
  use: (snapshot: Archive) => Promise<Result>,
): Promise<Result> {
  await archive.checkReadable();
  const inTransaction = url.startsWith("file:") ? inSqlite : inPostgresql;
  return inTransaction(url, (client) => {
    const database: Database = {
      dialect: archive.dialect,
      writeLanes: 0,
      scanLanes: 1,
      migrate: async () => {},
      read: (work) => work(client),
      write: () => Promise.reject(new Error("A snapshot cannot be written to.")),
      isDown: async () => true,
      describeOutage: () => undefined,
      close: async () => {},
    };
    return use(new Archive(database, { access: "read", report: () => {}, timeoutMs: CONNECT_MS }));
  });
}

async function inSqlite<Result>(url: string, use: (client: Client) => Promise<Result>) {
  const { PrismaBetterSqlite3 } = await import("@prisma/adapter-better-sqlite3");
  const { PrismaClient } = await import("../generated/sqlite/client.js");
  const { leavingNoTrace, sqlitePath } = await import("../sqlite/file.js");
  const path = sqlitePath(url);
  const adapter = new PrismaBetterSqlite3({ url: path, ...leavingNoTrace(path) });
  const prisma = new PrismaClient({ adapter });
  return prisma.$transaction(use, LIMITS).finally(() => prisma.$disconnect());
}

async function inPostgresql<Result>(url: string, use: (client: Client) => Promise<Result>) {
  const { PrismaPg } = await import("@prisma/adapter-pg");
  const { PrismaClient } = await import("../generated/postgresql/client.js");
  const { Connector } = await import("../postgresql/connection.js");
  const connector = new Connector(url, CONNECT_MS, true);
  // As behind a pooler, where the settings are those of the transaction, and with a patient socket.
  const pool = { ...connector.poolConfig(1, true), stream: undefined };
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema: connector.schema }) });
  return prisma
    .$transaction(
      async (client) => {
        await client.$executeRawUnsafe(connector.setLocally);
        await client.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 0`;
        return use(client as unknown as Client);
      },
      { ...LIMITS, isolationLevel: "RepeatableRead" },
    )
    .finally(() => prisma.$disconnect());
}
