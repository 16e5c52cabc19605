import { type Backfill, runBackfill } from "./backfill.js";
import type { DatabaseOptions, Dialect, Driver, DriverOptions, Transaction } from "./driver.js";
import { driverMessage, isUnavailable, UnusableDatabase, unavailable } from "./errors.js";
import { type BatchWork, Queue } from "./queue.js";

const DEFAULT_TIMEOUT_MS = 3_000;
/** An outage fails every request, and the log needs its cause only now and then. */
const REPEAT_CAUSE_MS = 10_000;

export interface OpenOptions extends DriverOptions {
  readonly backfills?: readonly Backfill[];
}

/** A database that is merely down or full is no reason not to start: each use tries it again. */
export async function openDatabase(url: string, given: OpenOptions = {}): Promise<Database> {
  const { access = "create", report = () => {}, timeoutMs = DEFAULT_TIMEOUT_MS } = given;
  const options = { ...given, access, report, timeoutMs };
  const db = new Database(await openDriver(url, options), options);
  try {
    await db.prepare();
  } catch (error) {
    const cause = isUnavailable(error) ? error.cause : error;
    if (isUnavailable(error) && !(cause instanceof UnusableDatabase)) return db;
    await db.close();
    throw cause;
  }
  return db;
}

/** Loads only the code of the database that `url` names. */
async function openDriver(url: string, options: DatabaseOptions): Promise<Driver> {
  if (url.startsWith("file:")) return (await import("./sqlite/driver.js")).openSqlite(url, options);
  if (/^postgres(ql)?:\/\//.test(url)) {
    return (await import("./postgresql/driver.js")).openPostgresql(url, options);
  }
  // The value is not quoted, since it may hold a password.
  throw new UnusableDatabase(
    "DATABASE_URL must start with file: or postgresql://, as in file:./data/puzzles.db",
  );
}

/** The only way to the database: short reads run at once, and scans and writes each have a queue. */
export class Database {
  readonly dialect: Dialect;
  readonly #writes: Queue;
  readonly #scans: Queue;
  readonly #pending = new Set<Promise<unknown>>();
  #preparing: Promise<void> | undefined;
  #isPrepared = false;
  #isClosed = false;
  #lastOutage = { cause: "", at: 0 };

  constructor(
    private readonly driver: Driver,
    private readonly options: DatabaseOptions & OpenOptions,
  ) {
    this.dialect = driver.dialect;
    const shared = { isDown: driver.isDown, staleMs: 3 * options.timeoutMs };
    this.#writes = new Queue({
      ...shared,
      name: "writes",
      concurrency: driver.maxWrites,
      run: (work, items) => this.#catchOutage(() => driver.write((tx) => work(tx, items))),
    });
    this.#scans = new Queue({
      ...shared,
      name: "searches",
      concurrency: driver.maxScans,
      run: (work, items) => this.#catchOutage(() => driver.read((tx) => work(tx, items))),
    });
  }

  /** For what an index answers at once. It sees only what has been committed. */
  read<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.#use(() => this.#catchOutage(() => this.driver.read(work)));
  }

  /** For a read whose time grows with the archive. Scans take turns, and leave a reader free. */
  scan<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.#use(() => this.#scans.submitAlone(work));
  }

  /** Runs in a transaction of its own, and settles once that is on disk. */
  write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.#useToWrite(() => this.#writes.submitAlone(work));
  }

  /** Like `write`, but shares its transaction with the waiting calls that pass the same `work`. */
  writeBatched<Item, Result>(
    work: BatchWork<Item, Result>,
    items: readonly Item[],
    bytes = 0,
  ): Promise<Result[]> {
    return this.#useToWrite(() => this.#writes.submit(work, items, bytes));
  }

  async checkReadable(): Promise<void> {
    await this.read((tx) => tx.shelf.findFirst({ select: { id: true } }));
  }

  /** Changes nothing, but fails as a write would. */
  async checkWritable(): Promise<void> {
    await this.write((tx) => tx.dailyPick.deleteMany({ where: { day: "" } }));
  }

  /** Brings the tables up to date. After a failure, the next call tries again. */
  prepare(): Promise<void> {
    this.#preparing ??= this.#catchOutage(async () => {
      await this.driver.migrate();
      const { access, report, backfills = [] } = this.options;
      for (const backfill of access === "read" ? [] : backfills) {
        await runBackfill(this.driver, backfill, report, () => this.#isClosed);
      }
      this.#isPrepared = true;
    }).finally(() => {
      this.#preparing = undefined;
    });
    return this.#preparing;
  }

  /** Finishes the reads and writes that were accepted, then disconnects. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([this.#preparing, ...this.#pending]);
    await this.driver.close();
  }

  async #use<Result>(work: () => Promise<Result>): Promise<Result> {
    // Prisma would quietly connect again, and keep the process alive.
    if (this.#isClosed) throw unavailable("The archive is closing.");
    const result = this.#isPrepared ? work() : this.#prepareInTime().then(work);
    this.#pending.add(result);
    return result.finally(() => this.#pending.delete(result));
  }

  async #useToWrite<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.options.access === "read") throw new Error("The archive was opened for reading only.");
    return this.#use(work);
  }

  /** A request fails rather than wait for a long upgrade. The upgrade continues. */
  #prepareInTime(): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(unavailable("The archive is being upgraded. Try again shortly."));
      const timer = setTimeout(giveUp, 1.5 * this.options.timeoutMs);
      this.prepare()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** Turns a failure that lies with the database into UNAVAILABLE, and reports its cause. */
  async #catchOutage<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const isUnusable = error instanceof UnusableDatabase;
      const outage = isUnusable
        ? "The database cannot be used. The log says why."
        : this.driver.describeOutage(error);
      if (!outage) throw error;
      // At the start, an unusable database ends the program, which prints the cause itself.
      if (!isUnusable || this.#pending.size > 0) this.#reportOutage(driverMessage(error));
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
