import { BACKFILLS, runBackfill } from "./backfill.js";
import {
  type Client,
  type Database,
  type DatabaseOptions,
  type Dialect,
  driverMessage,
  type OpenOptions,
} from "./database.js";
import { isUnavailable, UnusableDatabase, unavailable } from "./errors.js";
import { type BatchWork, Queue } from "./queue.js";

const DEFAULT_TIMEOUT_MS = 3_000;
/** An outage fails every request, and the log needs its cause only now and then. */
const REPEAT_CAUSE_MS = 10_000;

/** A database that is merely down or full is no reason not to start: each use tries it again. */
export async function openArchive(url: string, given: OpenOptions = {}): Promise<Archive> {
  const { access = "create", report = () => {}, timeoutMs = DEFAULT_TIMEOUT_MS } = given;
  const options = { ...given, access, report, timeoutMs };
  const archive = new Archive(await openDatabase(url, options), options);
  try {
    await archive.prepare();
  } catch (error) {
    const cause = isUnavailable(error) ? error.cause : error;
    if (isUnavailable(error) && !(cause instanceof UnusableDatabase)) return archive;
    await archive.close();
    throw cause;
  }
  return archive;
}

/** Loads only the code of the database that `url` names. */
async function openDatabase(url: string, options: DatabaseOptions): Promise<Database> {
  if (url.startsWith("file:"))
    return (await import("./sqlite/database.js")).openSqlite(url, options);
  if (/^postgres(ql)?:\/\//.test(url)) {
    return (await import("./postgresql/database.js")).openPostgresql(url, options);
  }
  // The value is not quoted, since it may hold a password.
  throw new UnusableDatabase(
    "DATABASE_URL must start with file: or postgresql://, as in file:./data/puzzles.db",
  );
}

/** The only way to the database: short reads run at once, and scans and writes each have a queue. */
export class Archive {
  readonly dialect: Dialect;
  readonly #writes: Queue;
  readonly #scans: Queue;
  readonly #underWay = new Set<Promise<unknown>>();
  #preparing: Promise<void> | undefined;
  #isPrepared = false;
  #isClosed = false;
  #lastOutage = { cause: "", at: 0 };

  constructor(
    private readonly database: Database,
    private readonly options: DatabaseOptions,
  ) {
    this.dialect = database.dialect;
    const shared = { isDown: database.isDown, staleMs: 3 * options.timeoutMs };
    this.#writes = new Queue({
      ...shared,
      name: "writes",
      lanes: database.writeLanes,
      run: (work, items) =>
        this.#guard(() => database.write((client) => work(client, this.dialect, items))),
    });
    this.#scans = new Queue({
      ...shared,
      name: "searches",
      lanes: database.scanLanes,
      run: (work, items) =>
        this.#guard(() => database.read((client) => work(client, this.dialect, items))),
    });
  }

  /** For what an index answers at once. It sees only what has been committed. */
  read<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    return this.#use(() => this.#guard(() => this.database.read(work)));
  }

  /** For a read whose time grows with the archive. Scans take turns, and leave a reader free. */
  scan<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    return this.#use(() => this.#scans.submitAlone(work));
  }

  /** Runs in a transaction of its own, and settles once that is on disk. */
  write<Result>(work: (client: Client) => Promise<Result>): Promise<Result> {
    return this.#useToWrite(() => this.#writes.submitAlone(work));
  }

  /** Like `write`, but shares its transaction with the waiting calls that pass the same `work`. */
  writeTogether<Item, Result>(
    work: BatchWork<Item, Result>,
    items: readonly Item[],
    bytes = 0,
  ): Promise<Result[]> {
    return this.#useToWrite(() => this.#writes.submit(work, items, bytes));
  }

  async checkReadable(): Promise<void> {
    await this.read((client) => client.shelf.findFirst({ select: { id: true } }));
  }

  /** Changes nothing, but fails as a write would. */
  async checkWritable(): Promise<void> {
    await this.write((client) => client.dailyPick.deleteMany({ where: { day: "" } }));
  }

  /** Brings the tables up to date. After a failure, the next call tries again. */
  prepare(): Promise<void> {
    this.#preparing ??= this.#guard(async () => {
      await this.database.migrate();
      const { access, report, backfills = BACKFILLS } = this.options;
      for (const backfill of access === "read" ? [] : backfills) {
        await runBackfill(this.database, backfill, report, () => this.#isClosed);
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
    await Promise.allSettled([this.#preparing, ...this.#underWay]);
    await this.database.close();
  }

  async #use<Result>(work: () => Promise<Result>): Promise<Result> {
    // Prisma would quietly connect again, and keep the process alive.
    if (this.#isClosed) throw unavailable("The archive is closing.");
    const result = this.#isPrepared ? work() : this.#prepareInTime().then(work);
    this.#underWay.add(result);
    return result.finally(() => this.#underWay.delete(result));
  }

  async #useToWrite<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.options.access === "read") throw new Error("The archive was opened for reading only.");
    return this.#use(work);
  }

  /** A request does not sit out a long upgrade, which goes on without it. */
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
  async #guard<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const isRefused = error instanceof UnusableDatabase;
      const outage = isRefused
        ? "The database cannot be used. The log says why."
        : this.database.describeOutage(error);
      if (!outage) throw error;
      // A refusal at the start ends the program, which prints it.
      if (!isRefused || this.#underWay.size > 0) this.#reportOutage(driverMessage(error));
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
