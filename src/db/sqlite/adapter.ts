// Prisma's SQLite adapter has one synchronous connection. A slow scan or sync would stall the
// process, and a statement made during someone else's transaction would join it and could be rolled
// back after it was acknowledged. So several run on threads, and this adapter routes to them:
// write transactions to the one writer, and everything else to readers that cannot write.
import { chmodSync, statSync } from "node:fs";
import {
  DriverAdapterError,
  type IsolationLevel,
  type SqlDriverAdapter,
  type SqlQuery,
  type SqlQueryable,
  type SqlResultSet,
  type Transaction,
} from "@prisma/driver-adapter-utils";
import { ThreadPool } from "../../threads.js";
import type { DatabaseOptions } from "../driver.js";
import { inspectionOptions } from "./file.js";
import type { Call, Reply, ThreadSettings } from "./thread.js";

export const READER_COUNT = 3;
const INFO = { provider: "sqlite", adapterName: "threaded-better-sqlite3" } as const;
const MAX_WAITING_READS = 2_000;

type Connections = ThreadPool<Call, Reply>;

function connections(workerData: ThreadSettings, size: number): Connections {
  return new ThreadPool({
    // A thread runs compiled code, also when this file is run from source.
    file: new URL("../../../dist/db/sqlite/thread.js", import.meta.url),
    size,
    workerData,
    // A thread keeps little data, and V8's default young generation would be most of its memory.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}

export function sqliteFailure(originalCode: string, message: string): DriverAdapterError {
  const details = { message, originalCode, originalMessage: message };
  return new DriverAdapterError({ kind: "sqlite", extendedCode: 1, ...details });
}

const plain = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

export class ThreadedAdapter implements SqlDriverAdapter {
  readonly provider = INFO.provider;
  readonly adapterName = INFO.adapterName;
  readonly #readers: Connections;
  readonly #writer: Connections;
  #integrity: "unknown" | "intact" | "damaged" = "unknown";
  #lastWriteFault = "";

  constructor(
    private readonly path: string,
    { access, bulk, timeoutMs }: DatabaseOptions,
  ) {
    const mode = access === "read" ? inspectionOptions(path) : {};
    this.#readers = connections({ path, timeoutMs, role: "reader", ...mode }, READER_COUNT);
    this.#writer = connections({ path, timeoutMs, role: bulk ? "bulk writer" : "writer" }, 1);
  }

  /** Skips the integrity check that otherwise comes before the first write. */
  skipIntegrityCheck(): void {
    this.#integrity = "intact";
  }

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.#call(this.#readers, { method: "queryRaw", query });
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.#call(this.#readers, { method: "executeRaw", query });
  }

  async executeScript(script: string): Promise<void> {
    await this.executeRaw(plain(script));
  }

  /**
   * Only `Database.write` names a level. Prisma opens transactions of its own without one, as when
   * it splits a long `in` list, and those must not reach the writer, which may be in the middle of one.
   */
  async startTransaction(level?: IsolationLevel): Promise<Transaction> {
    if (level) return this.#startWrite();
    const nothing = async (): Promise<void> => {};
    return { ...this.#queryable(this.#readers), commit: nothing, rollback: nothing };
  }

  /** The write queue sees to it that only one is open at a time. */
  async #startWrite(): Promise<Transaction> {
    await this.#recover();
    if (this.#integrity === "unknown") await this.#checkIntegrity();
    const writer = this.#queryable(this.#writer);
    const rollback = async (): Promise<void> => {
      // After some failures SQLite has rolled back already. Closing makes sure of it either way.
      await writer
        .executeRaw(plain("ROLLBACK"))
        .catch(() => this.#writer.call({ method: "disconnect" }));
    };
    const commit = async (): Promise<void> => {
      try {
        await writer.executeRaw(plain("COMMIT"));
      } catch (error) {
        await rollback();
        throw error;
      }
    };
    await this.#call(this.#writer, { method: "begin" });
    return { ...writer, commit, rollback };
  }

  #queryable(pool: Connections): SqlQueryable & Pick<Transaction, "options"> {
    return {
      ...INFO,
      options: { usePhantomQuery: true },
      queryRaw: (query) => this.#call(pool, { method: "queryRaw", query }),
      executeRaw: (query) => this.#call(pool, { method: "executeRaw", query }),
    };
  }

  /** The writer goes last, so that it folds the log into the file. */
  async dispose(): Promise<void> {
    await this.#readers.stop({ method: "disconnect" });
    await this.#writer.stop({ method: "disconnect" });
  }

  async #call<Result>(pool: Connections, call: Call): Promise<Result> {
    if (this.#integrity === "damaged") throw sqliteFailure("SQLITE_CORRUPT", "Damaged file");
    if (pool.countWaiting() >= MAX_WAITING_READS) {
      throw sqliteFailure("TOO_MANY_READS", "Too many reads are waiting");
    }
    const reply = await pool.call(call);
    if ("result" in reply) return reply.result as Result;
    const code = reply.failure.originalCode ?? reply.failure.kind;
    if (code.startsWith("SQLITE_CORRUPT")) this.#integrity = "damaged";
    if (pool === this.#writer) this.#lastWriteFault ||= code;
    throw new DriverAdapterError(reply.failure);
  }

  async #checkIntegrity(): Promise<void> {
    const check = plain("PRAGMA quick_check(1)");
    const { rows } = await this.#call<SqlResultSet>(this.#writer, {
      method: "queryRaw",
      query: check,
    });
    this.#integrity = rows[0]?.[0] === "ok" ? "intact" : "damaged";
  }

  async #recover(): Promise<void> {
    const fault = this.#lastWriteFault;
    this.#lastWriteFault = "";
    if (fault.startsWith("SQLITE_READONLY")) await this.#reopen();
    if (fault === "SQLITE_FULL") {
      // The log itself may be what filled the disk.
      const query = plain("PRAGMA wal_checkpoint(TRUNCATE)");
      await this.#call(this.#writer, { method: "queryRaw", query });
    }
  }

  /** A connection that opened read-only stays so, as do the side files that it made. */
  async #reopen(): Promise<void> {
    await this.dispose();
    for (const suffix of ["-wal", "-shm"]) {
      try {
        chmodSync(this.path + suffix, statSync(this.path).mode);
      } catch {
        // It is gone, or is someone else's. The write that follows will tell.
      }
    }
  }
}
