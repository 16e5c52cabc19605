// Jobs wait here for one of a few database connections. A commit costs one disk sync however much
// it holds, so writes of one kind that are waiting together share a transaction. If that fails, each
// is tried alone. Savepoints would isolate them too, but would rule out the one multi-row statement
// that makes a batch cheap.
import type { Transaction } from "./driver.js";
import { driverCode, isUnavailable, unavailable } from "./errors.js";

export const MAX_WAITING_ITEMS = 5_000;
const MAX_WAITING_BYTES = 64_000_000;
const MAX_SHARED_ITEMS = 1_000;
const MAX_SHARED_BYTES = 2_000_000;
const MAX_TRIES_ALONE = 4;
// PostgreSQL's codes.
const DEADLOCK = "40P01";
const STATEMENT_TIMEOUT = "57014";

/** Returns one result per item, in order. It may be run again after a rollback. */
export type BatchWork<Item, Result> = (
  tx: Transaction,
  items: readonly Item[],
) => Promise<Result[]>;

interface QueueSettings {
  /** What the jobs are, in the plural. */
  readonly name: string;
  readonly concurrency: number;
  /** A job that has waited this long is given up when one ahead of it times out. */
  readonly staleMs: number;
  run(work: BatchWork<unknown, unknown>, items: readonly unknown[]): Promise<unknown[]>;
  isDown(): Promise<boolean>;
}

interface Job {
  readonly work: BatchWork<unknown, unknown>;
  readonly items: readonly unknown[];
  readonly bytes: number;
  readonly since: number;
  /** How often it has failed. A retry runs alone. */
  readonly tries: number;
  resolve(results: unknown[]): void;
  reject(error: unknown): void;
}

export class Queue {
  #waiting: Job[] = [];
  #running = 0;

  constructor(private readonly settings: QueueSettings) {}

  async submit<Item, Result>(
    work: BatchWork<Item, Result>,
    items: readonly Item[],
    bytes: number,
  ): Promise<Result[]> {
    if (items.length === 0) return [];
    const waiting = sizeOf(this.#waiting);
    if (waiting.items >= MAX_WAITING_ITEMS || waiting.bytes >= MAX_WAITING_BYTES) {
      throw unavailable(`Too many ${this.settings.name} are waiting. Try again shortly.`);
    }
    return new Promise((resolve, reject) => {
      const since = performance.now();
      this.#waiting.push({ work, items, bytes, since, tries: 0, resolve, reject } as Job);
      this.#startJobs();
    });
  }

  async submitAlone<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const [result] = await this.submit(async (tx) => [await work(tx)], [null], 0);
    return result as Result;
  }

  #startJobs(): void {
    const free = this.settings.concurrency - this.#running;
    for (let count = Math.min(free, this.#waiting.length); count > 0; count--) {
      this.#running++;
      // Starting on the next turn of the event loop lets the requests that arrived together be written together.
      setImmediate(async () => {
        while (this.#waiting.length > 0) await this.#run(this.#takeJobs());
        this.#running--;
      });
    }
  }

  /** The oldest job, and as many with the same `work` as fit in one transaction. */
  #takeJobs(): Job[] {
    const first = this.#waiting.shift() as Job;
    const taken = [first];
    let { items, bytes } = sizeOf(taken);
    this.#waiting = this.#waiting.filter((job) => {
      const mayShare = job.work === first.work && first.tries === 0 && job.tries === 0;
      const fits =
        items + job.items.length <= MAX_SHARED_ITEMS && bytes + job.bytes <= MAX_SHARED_BYTES;
      if (!mayShare || !fits) return true;
      taken.push(job);
      items += job.items.length;
      bytes += job.bytes;
      return false;
    });
    return taken;
  }

  async #run(jobs: Job[]): Promise<void> {
    const first = jobs[0] as Job;
    try {
      const results = await this.settings.run(
        first.work,
        jobs.flatMap((job) => job.items),
      );
      for (const job of jobs) job.resolve(results.splice(0, job.items.length));
    } catch (error) {
      // The driver's own error, if the database was unavailable.
      const cause = isUnavailable(error) ? error.cause : undefined;
      // A lost connection may have committed, so its jobs must not run again.
      const isRolledBack = !cause || driverCode(cause) === STATEMENT_TIMEOUT;
      const shouldRetry =
        jobs.length > 1 || (driverCode(error) === DEADLOCK && first.tries < MAX_TRIES_ALONE);
      const retried = isRolledBack && shouldRetry ? jobs : [];
      if (retried.length === 0) for (const job of jobs) job.reject(error);
      const isDown = cause !== undefined && (await this.settings.isDown());
      this.#waiting.unshift(...retried.map((job) => ({ ...job, tries: job.tries + 1 })));
      // In an outage, each waiting job would otherwise run into the same timeout in turn.
      if (cause) this.#refuseWaiting(error, isDown ? 0 : this.settings.staleMs);
      this.#startJobs();
    }
  }

  #refuseWaiting(error: unknown, waitedMs: number): void {
    const cutoff = performance.now() - waitedMs;
    for (const job of this.#waiting) if (job.since <= cutoff) job.reject(error);
    this.#waiting = this.#waiting.filter((job) => job.since > cutoff);
  }
}

function sizeOf(jobs: readonly Job[]): { items: number; bytes: number } {
  return {
    items: jobs.reduce((sum, job) => sum + job.items.length, 0),
    bytes: jobs.reduce((sum, job) => sum + job.bytes, 0),
  };
}
