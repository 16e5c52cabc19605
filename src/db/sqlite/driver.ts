import { existsSync, statSync } from "node:fs";
import {
  type DatabaseOptions,
  type Driver,
  TRANSACTION_LIMITS,
  type Transaction,
} from "../driver.js";
import { driverCode } from "../errors.js";
import { PrismaClient } from "../generated/sqlite/client.js";
import { readMigrations } from "../migrations.js";
import { READER_COUNT, sqliteFailure, ThreadedAdapter } from "./adapter.js";
import { dialect } from "./dialect.js";
import { prepareFile, sqlitePath } from "./file.js";

const OUTAGES: readonly (readonly [code: RegExp, message: string])[] = [
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, "Another process holds the database's write lock."],
  [/^SQLITE_FULL/, "The database's disk is full."],
  [/^SQLITE_IOERR/, "The database file cannot be read or written. Its disk may be full."],
  [/^SQLITE_READONLY/, "The database file is read-only."],
  [/^SQLITE_CANTOPEN/, "The database file cannot be opened."],
  [/^SQLITE_(CORRUPT|NOTADB)/, "The database file is damaged. Restore it from a backup."],
  [/^TOO_MANY_READS/, "Too many reads are waiting. Try again shortly."],
];

/** A full or read-only disk, which does not mean that the archive is damaged. */
const TRANSIENT_FAULT = /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/;

function describeOutage(error: unknown): string | undefined {
  return OUTAGES.find(([pattern]) => pattern.test(driverCode(error) ?? ""))?.[1];
}

export function openSqlite(url: string, options: DatabaseOptions): Driver {
  const path = sqlitePath(url);
  const adapter = new ThreadedAdapter(path, options);
  const { provider, adapterName } = adapter;
  const prisma = new PrismaClient({
    adapter: { provider, adapterName, connect: async () => adapter },
  }).$extends({ client: { dialect } });
  const hasData = existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
  return {
    dialect,
    maxWrites: 1,
    maxScans: READER_COUNT - 1,
    async migrate() {
      try {
        const { checked } = prepareFile(path, readMigrations("prisma/migrations"), options);
        if (checked) adapter.skipIntegrityCheck();
      } catch (error) {
        const { message, cause } = error as Error;
        const code = (cause as NodeJS.ErrnoException | undefined)?.code ?? "";
        throw hasData && TRANSIENT_FAULT.test(code) ? sqliteFailure(code, message) : error;
      }
    },
    read: (work) => work(prisma as unknown as Transaction),
    write: (work) =>
      prisma.$transaction((tx) => work(tx as unknown as Transaction), {
        ...TRANSACTION_LIMITS,
        isolationLevel: "Serializable",
      }),
    // An outage of SQLite always affects the whole file.
    isDown: async () => true,
    describeOutage,
    close: () => prisma.$disconnect(),
  };
}
