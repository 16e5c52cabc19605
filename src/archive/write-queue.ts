// A commit costs one disk sync however much it holds, so jobs of one kind that are waiting together
// share a transaction. If that fails, each is tried alone. Savepoints would isolate them too, but
// would rule out the one multi-row statement that makes a batch cheap.
import { type Client, type Dialect, driverCode } from "./database.js";
import { isUnavailable, unavailable } from "./errors.js";

export const MAX_WAITING_ITEMS = 5_000;
const MAX_SHARED_ITEMS = 1_000;
const MAX_DEADLOCK_RETRIES = 3;
const DEADLOCK = "40P01";

/** Returns one result per item, in order. It may be run again after a rollback. */
export type BatchWork<Item, Result> = (
  client: Client,
  dialect: Dialect,
  items: readonly Item[],
) => Promise<Result[]>;

type Transact = (
  work: BatchWork<unknown, unknown>,
  items: readonly unknown[],
) => Promise<unknown[]>;

interface Job {
  readonly work: BatchWork<unknown, unknown>;
  readonly items: readonly unknown[];
  resolve(results: unknown[]): void;
  reject(error: unknown): void;
}

export class WriteQueue {
  readonly #lanes = new Set<Promise<void>>();
  #waiting: Job[] = [];
  #waitingItems = 0;
  #closed = false;

  constructor(
    private readonly laneCount: number,
    private readonly transact: Transact,
  ) {}

  async submit<Item, Result>(
    work: BatchWork<Item, Result>,
    items: readonly Item[],
  ): Promise<Result[]> {
    if (items.length === 0) return [];
    if (this.#closed) throw unavailable("The archive is closing.");
    if (this.#waitingItems >= MAX_WAITING_ITEMS) {
      throw unavailable("Too many writes are waiting. Try again shortly.");
    }
    return new Promise((resolve, reject) => {
      this.#waiting.push({ work, items, resolve, reject } as Job);
      this.#waitingItems += items.length;
      if (this.#lanes.size < this.laneCount) this.#openLane();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#lanes);
  }

  #openLane(): void {
    // Starting a turn later lets the requests that arrived together be written together.
    const lane = new Promise(setImmediate).then(async () => {
      for (let jobs = this.#takeJobs(); jobs.length > 0; jobs = this.#takeJobs()) {
        await this.#run(jobs);
      }
      this.#lanes.delete(lane);
    });
    this.#lanes.add(lane);
  }

  /** The oldest job, and those of its kind that fit beside it. */
  #takeJobs(): Job[] {
    const taken: Job[] = [];
    const left: Job[] = [];
    let size = 0;
    for (const job of this.#waiting) {
      const [first] = taken;
      const fits =
        !first || (job.work === first.work && size + job.items.length <= MAX_SHARED_ITEMS);
      (fits ? taken : left).push(job);
      if (fits) size += job.items.length;
    }
    this.#waiting = left;
    this.#waitingItems -= size;
    return taken;
  }

  async #run(jobs: Job[], retries = MAX_DEADLOCK_RETRIES): Promise<void> {
    const { work, reject } = jobs[0] as Job;
    try {
      const items = jobs.flatMap((job) => job.items);
      const results = await this.transact(work, items);
      for (const job of jobs) job.resolve(results.splice(0, job.items.length));
    } catch (error) {
      if (isUnavailable(error)) this.#refuseAll(jobs, error);
      else if (jobs.length > 1) for (const job of jobs) await this.#run([job]);
      else if (driverCode(error) === DEADLOCK && retries > 0) await this.#run(jobs, retries - 1);
      else reject(error);
    }
  }

  /** The waiting jobs would each meet the same outage, and sit out its timeout in turn. */
  #refuseAll(failed: Job[], error: unknown): void {
    for (const job of [...failed, ...this.#waiting]) job.reject(error);
    this.#waiting = [];
    this.#waitingItems = 0;
  }
}
