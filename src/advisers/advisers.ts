/**
 * Advice takes milliseconds where the solver takes microseconds, so it runs on threads of its own
 * and never holds up other requests. They start with the first question and end when none comes.
 */
import { availableParallelism } from "node:os";
import { unavailable } from "../db/errors.js";
import { ThreadPool } from "../threads.js";
import type { Engine, TaskName } from "./tasks.js";
import { TASKS } from "./tasks.js";
import type { Job, Reply } from "./thread.js";

/** A thread runs compiled code, also when this file is run from source. */
const THREAD_FILE = new URL("../../dist/advisers/thread.js", import.meta.url);
/** One core is left to the thread that answers requests. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
/** The most questions that one client may have waiting. */
export const MAX_WAITING = 256 * THREADS;

export class Advisers {
  readonly #pending = new Set<Promise<Reply>>();
  readonly #pool: ThreadPool<Job, Reply>;
  #isClosed = false;

  constructor(file = THREAD_FILE) {
    const resourceLimits = { maxYoungGenerationSizeMb: 12 };
    this.#pool = new ThreadPool({ file, size: THREADS, idleMs: 60_000, resourceLimits });
  }

  /** Clients take turns. `charge` is told the work of each job. */
  forClient(client: string, charge: (handsSearched: number) => void = () => {}): Engine {
    const remote =
      (task: TaskName) =>
      async (...args: unknown[]) => {
        const { result, handsSearched } = await this.#ask({ task, args }, client);
        charge(handsSearched);
        return result;
      };
    const names = Object.keys(TASKS) as TaskName[];
    return Object.fromEntries(names.map((task) => [task, remote(task)])) as Engine;
  }

  #ask(job: Job, client: string): Promise<Reply> {
    if (this.#isClosed) throw unavailable("The server is closing.");
    if (this.#pool.countWaiting(client) >= MAX_WAITING) {
      throw unavailable("Too many of your hands are waiting for advice. Try again shortly.");
    }
    const reply = this.#pool.call(job, client);
    this.#pending.add(reply);
    return reply.finally(() => this.#pending.delete(reply));
  }

  /** Answers the questions that were accepted, then ends the threads. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#pending);
    await this.#pool.stop();
  }
}
