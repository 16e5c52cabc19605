// The body of a worker thread: one connection, through Prisma's own adapter.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import {
  type Error as DriverFailure,
  isDriverAdapterError,
  type SqlDriverAdapter,
  type SqlQuery,
} from "@prisma/driver-adapter-utils";

export interface ThreadSettings {
  readonly path: string;
  readonly role: "reader" | "writer" | "bulk writer";
  /** How long to wait for a lock. */
  readonly timeoutMs: number;
  readonly readonly?: boolean;
}

export type Call =
  | { readonly method: "queryRaw" | "executeRaw"; readonly query: SqlQuery }
  | { readonly method: "begin" | "disconnect" };

export type Reply = { readonly result: unknown } | { readonly failure: DriverFailure };

// SQLite's own waiting looks at the lock only ten times a second, and would miss the moments between
// an import's batches. So writers look far more often, and an import pauses now and then.
const LOCK_RETRY_MS = 2;
const PAUSE_MS = 6;
const PAUSE_EVERY_MS = 100;
const FULL = 2;
/** Every commit empties a reader's cache, so a large one would only hold memory. */
const READER_SETTINGS = "PRAGMA query_only = ON; PRAGMA cache_size = -8000";
/** Shrinks a log that an import has left large. */
const WRITER_SETTINGS = "PRAGMA journal_size_limit = 8000000";
/**
 * A large import changes the same index pages again and again. So it keeps them, and each
 * statement's undo copies, in memory, and copies the log to the file only every 128 MB.
 */
const BULK_WRITER_SETTINGS =
  "PRAGMA wal_autocheckpoint = 32768; PRAGMA cache_size = -32000; PRAGMA temp_store = MEMORY";

const { path, role, timeoutMs, readonly = false } = workerData as ThreadSettings;
let connection: SqlDriverAdapter | undefined;
let pausedAt = performance.now();

const plain = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

async function connect(): Promise<SqlDriverAdapter> {
  const options = { url: path, readonly, fileMustExist: true, timeout: timeoutMs };
  const adapter = await new PrismaBetterSqlite3(options).connect();
  try {
    // On macOS, a plain sync stops at the drive's cache. A reader too may fold the log into the file.
    await adapter.executeScript("PRAGMA fullfsync = ON");
    await (role !== "reader" ? makeDurable(adapter) : adapter.executeScript(READER_SETTINGS));
    return adapter;
  } catch (error) {
    await adapter.dispose();
    throw error;
  }
}

/** The adapter sets no pragmas, and SQLite ignores one that it cannot honour: read them back. */
async function makeDurable(adapter: SqlDriverAdapter): Promise<void> {
  const pragma = async (text: string): Promise<unknown> =>
    (await adapter.queryRaw(plain(`PRAGMA ${text}`))).rows[0]?.[0];

  // Changing the journal mode does not wait for a lock by itself.
  await retryWhileLocked(() => pragma("journal_mode = WAL"));
  await pragma(`synchronous = ${FULL}`);
  await adapter.executeScript(role === "writer" ? WRITER_SETTINGS : BULK_WRITER_SETTINGS);
  if ((await pragma("journal_mode")) !== "wal" || (await pragma("synchronous")) !== FULL) {
    throw Object.assign(new Error("WAL with full sync was refused"), { code: "SQLITE_IOERR" });
  }
}

/** IMMEDIATE takes the lock now. A deferred transaction would fail at its first write. */
async function begin(adapter: SqlDriverAdapter): Promise<void> {
  if (role === "bulk writer" && performance.now() > pausedAt + PAUSE_EVERY_MS) {
    await sleep(PAUSE_MS);
    pausedAt = performance.now();
  }
  await adapter.executeScript("PRAGMA busy_timeout = 0");
  try {
    await retryWhileLocked(() => adapter.executeRaw(plain("BEGIN IMMEDIATE")));
  } finally {
    await adapter.executeScript(`PRAGMA busy_timeout = ${timeoutMs}`);
  }
}

async function retryWhileLocked(work: () => Promise<unknown>): Promise<unknown> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(LOCK_RETRY_MS)) {
    try {
      return await work();
    } catch (error) {
      const isLocked = toFailure(error).originalCode?.startsWith("SQLITE_BUSY");
      if (!isLocked || Date.now() > deadline) throw error;
    }
  }
}

async function perform(call: Call): Promise<unknown> {
  if (call.method === "disconnect") {
    await connection?.dispose();
    connection = undefined;
    return;
  }
  connection ??= await connect();
  return "query" in call ? connection[call.method](call.query) : begin(connection);
}

function toFailure(error: unknown): DriverFailure {
  if (isDriverAdapterError(error)) return error.cause;
  const { code, message } = error as NodeJS.ErrnoException;
  return { kind: "sqlite", extendedCode: 1, message, originalCode: code, originalMessage: message };
}

// The caller sends one call at a time, so replies need no ids.
parentPort?.on("message", async (call: Call) => {
  const reply: Reply = await perform(call).then(
    (result) => ({ result }),
    (error: unknown) => ({ failure: toFailure(error) }),
  );
  parentPort?.postMessage(reply);
});
