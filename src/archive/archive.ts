import {
  type Client,
  type Database,
  type DatabaseOptions,
  type Dialect,
  driverMessage,
  type OpenOptions,
} from "./database.js";
import { UnusableDatabase, unavailable } from "./errors.js";
import { type BatchWork, WriteQueue } from "./write-queue.js";

/** Prisma's own limits would cut off a large import on a slow disk. The drivers have theirs. */
const TRANSACTION_LIMITS = { maxWait: 600_000, timeout: 600_000 };
/** An outage fails every request, and the log needs its cause only now and then. */
const REPEAT_CAUSE_MS = 10_000;

/** Opens and migrates the database that `url` names, loading only that database's code. */
export async function openArchive(url: string, given: OpenOptions = {}): Promise<Archive> {
  const { access = given.mustExist ? "upgrade" : "create", report = () => {} } = given;
  const options = { ...given, access, report };
  if (url.startsWith("file:")) {
    const { openSqlite } = await import("./sqlite/database.js");
    return new Archive(openSqlite(url, options), options);
  }
  if (/^postgres(ql)?:\/\//.test(url)) {
    const { openPostgresql } = await import("./postgresql/database.js");
    return new Archive(await openPostgresql(url, options), options);
  }
  // The value is not quoted, since it may hold a password.
  throw new UnusableDatabase(
    "DATABASE_URL must start with file: or postgresql://, as in file:./data/puzzles.db",
  );
}

/** The only way to the database: reads run at once, and writes pass through one bounded queue. */
export class Archive {
  readonly dialect: Dialect;
  readonly #database: Database;
  readonly #queue: WriteQueue;
  readonly #reads = new Set<Promise<unknown>>();
  #closed = false;
  #lastOutage = { cause: "", at: 0 };

  constructor(
    database: Database,
    private readonly options: DatabaseOptions,
  ) {
    this.dialect = database.dialect;
    this.#database = database;
    this.#queue = new WriteQueue(database.writeLanes, (work, items) =>
      this.#guard(() =>
        database.prisma.$transaction(
          (client) => work(client, database.dialect, items),
          TRANSACTION_LIMITS,
        ),
      ),
    );
  }

  /** Sees only what has been committed. */
  async read<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    // Prisma would quietly connect again, and keep the process alive.
    if (this.#closed) throw unavailable("The archive is closing.");
    const result = this.#guard(() => work(this.#database.prisma));
    this.#reads.add(result);
    return result.finally(() => this.#reads.delete(result));
  }

  /** Runs in a transaction of its own, and settles once that is on disk. */
  async write<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    const [result] = await this.writeTogether(async (client) => [await work(client)], [null]);
    return result as Result;
  }

  /** Like `write`, but shares its transaction with the waiting calls that pass the same `work`. */
  async writeTogether<Item, Result>(
    work: BatchWork<Item, Result>,
    items: readonly Item[],
  ): Promise<Result[]> {
    if (this.options.access === "read") throw new Error("The archive was opened for reading only.");
    return this.#queue.submit(work, items);
  }

  async checkReadable(): Promise<void> {
    await this.read((client) => client.shelf.findFirst({ select: { id: true } }));
  }

  /** Changes nothing, but fails as a write would. */
  async checkWritable(): Promise<void> {
    await this.write((client) => client.dailyPick.deleteMany({ where: { day: "" } }));
  }

  /** Finishes the reads and writes that were accepted, then disconnects. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([this.#queue.close(), ...this.#reads]);
    await this.#database.close();
  }

  async #guard<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      await this.#database.ready();
      return await work();
    } catch (error) {
      const outage = this.#database.describeOutage(error);
      if (!outage) throw error;
      this.#reportOutage(driverMessage(error));
      throw unavailable(outage, error);
    }
  }

  #reportOutage(cause: string): void {
    const at = performance.now();
    if (cause === this.#lastOutage.cause && at - this.#lastOutage.at < REPEAT_CAUSE_MS) return;
    this.#lastOutage = { cause, at };
    this.options.report(`The database failed: ${cause}`, "warn");
  }
}
