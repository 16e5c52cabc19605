// Prisma's SQLite adapter has one synchronous connection. A slow scan or sync would stall the
// process, and a statement made during someone else's transaction would join it and could be rolled
// back after it was acknowledged. So several run on threads, and this adapter routes to them:
// transactions to the one writer, and everything else to readers that cannot write.
import { chmodSync, statSync } from "node:fs";
import type {
  SqlDriverAdapter,
  SqlQuery,
  SqlQueryable,
  SqlResultSet,
  Transaction,
} from "@prisma/driver-adapter-utils";
import { type DatabaseOptions, driverCode } from "../database.js";
import { leavingNoTrace } from "./file.js";
import type { Call } from "./thread.js";
import { sqliteFailure, ThreadPool } from "./thread-pool.js";

export const READER_COUNT = 3;
const INFO = { provider: "sqlite", adapterName: "threaded-better-sqlite3" } as const;

const plain = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

export class ThreadedAdapter implements SqlDriverAdapter {
  readonly provider = INFO.provider;
  readonly adapterName = INFO.adapterName;
  readonly #readers: ThreadPool;
  readonly #writer: ThreadPool;
  #integrity: "unknown" | "sound" | "damaged" = "unknown";
  #lastWriteFault = "";

  constructor(
    private readonly path: string,
    { access, bulk, timeoutMs }: DatabaseOptions,
  ) {
    const mode = access === "read" ? leavingNoTrace(path) : {};
    this.#readers = new ThreadPool({ path, timeoutMs, role: "reader", ...mode }, READER_COUNT);
    this.#writer = new ThreadPool({ path, timeoutMs, role: bulk ? "bulk writer" : "writer" }, 1);
  }

  /** Spares the check for damage that otherwise comes before the first write. */
  markSound(): void {
    this.#integrity = "sound";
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

  /** The write queue sees to it that only one is open at a time. */
  async startTransaction(): Promise<Transaction> {
    await this.#recover();
    if (this.#integrity === "unknown") await this.#checkIntegrity();
    const writer: SqlQueryable = {
      ...INFO,
      queryRaw: (query) => this.#call(this.#writer, { method: "queryRaw", query }),
      executeRaw: (query) => this.#call(this.#writer, { method: "executeRaw", query }),
    };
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
    return { ...writer, options: { usePhantomQuery: true }, commit, rollback };
  }

  /** The writer goes last, so that it folds the log into the file. */
  async dispose(): Promise<void> {
    await this.#readers.stop();
    await this.#writer.stop();
  }

  async #call<Result>(pool: ThreadPool, call: Call): Promise<Result> {
    if (this.#integrity === "damaged") throw sqliteFailure("SQLITE_CORRUPT", "Damaged file");
    try {
      return await pool.call<Result>(call);
    } catch (error) {
      const code = driverCode(error) ?? "";
      if (code.startsWith("SQLITE_CORRUPT")) this.#integrity = "damaged";
      if (pool === this.#writer) this.#lastWriteFault ||= code;
      throw error;
    }
  }

  async #checkIntegrity(): Promise<void> {
    const check = plain("PRAGMA quick_check(1)");
    const { rows } = await this.#call<SqlResultSet>(this.#writer, {
      method: "queryRaw",
      query: check,
    });
    this.#integrity = rows[0]?.[0] === "ok" ? "sound" : "damaged";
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
