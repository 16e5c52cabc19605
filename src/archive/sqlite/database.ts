import { existsSync, statSync } from "node:fs";
import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { cellsAsJson, type Database, type DatabaseOptions, driverCode } from "../database.js";
import { UnusableDatabase } from "../errors.js";
import { PrismaClient } from "../generated/sqlite/client.js";
import { readMigrations } from "../migrations.js";
import { ThreadedAdapter } from "./adapter.js";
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

/** A full or read-only disk, under an archive that may well be sound. */
const PASSING_FAULT = /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/;

function describeOutage(error: unknown): string | undefined {
  const isAtOpening = error instanceof UnusableDatabase;
  const code = (isAtOpening ? codeBehind(error) : driverCode(error)) ?? "";
  const message = OUTAGES.find(([pattern]) => pattern.test(code))?.[1];
  return (
    message ?? (isAtOpening ? "The database file was refused. A restart will say why." : undefined)
  );
}

function codeBehind(error: unknown): string | undefined {
  return ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
}

export function openSqlite(url: string, options: DatabaseOptions): Database {
  const path = sqlitePath(url);
  const adapter = new ThreadedAdapter(path, options);
  const hasData = existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
  let isPrepared = false;
  const prepare = (): void => {
    if (isPrepared) return;
    if (prepareFile(path, readMigrations("prisma/migrations"), options).checked)
      adapter.markSound();
    isPrepared = true;
  };
  try {
    prepare();
  } catch (error) {
    // No reason not to start: it is tried again at each use.
    if (!hasData || !PASSING_FAULT.test(codeBehind(error) ?? "")) throw error;
  }
  const { provider, adapterName } = adapter;
  const prisma = new PrismaClient({
    adapter: { provider, adapterName, connect: async () => adapter },
  });
  return {
    prisma,
    dialect: { select, isAmong: (subquery) => sql`IN (${subquery})`, codePointOrder: sql`BINARY` },
    writeLanes: 1,
    ready: async () => prepare(),
    describeOutage,
    close: () => prisma.$disconnect(),
  };
}

function select(rows: readonly object[]): Sql {
  const cells = Object.values(rows[0] ?? {}).map((value, index) => {
    const cell = `value ->> ${index}`;
    // Dates are compared as text, so they must be spelled as the adapter spells them.
    if (value instanceof Date) return `replace(${cell}, 'Z', '+00:00')`;
    return typeof value === "bigint" ? `CAST(${cell} AS INTEGER)` : cell;
  });
  // Without a WHERE, a following ON CONFLICT would be read as part of a join.
  return sql`SELECT ${raw(cells.join())} FROM jsonb_each(${cellsAsJson(rows)}) WHERE TRUE`;
}
