import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { DriverAdapterError } from "@prisma/driver-adapter-utils";
import type { Call, Reply, ThreadSettings } from "./thread.js";

/** A thread runs compiled code, also when this file is run from source. */
const THREAD_FILE = new URL("../../../dist/archive/sqlite/thread.js", import.meta.url);
const MAX_WAITING_CALLS = 2_000;
/** A thread holds little for long, and V8's default nursery would be most of its memory. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 4 };

export function sqliteFailure(originalCode: string, message: string): DriverAdapterError {
  return new DriverAdapterError({
    kind: "sqlite",
    extendedCode: 1,
    message,
    originalCode,
    originalMessage: message,
  });
}

/** Up to `size` connections, each on its own thread, started when the others are busy. */
export class ThreadPool {
  readonly #threads = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #waiting: ((thread: Worker) => void)[] = [];

  constructor(
    private readonly settings: ThreadSettings,
    private readonly size: number,
  ) {}

  async call<Result>(call: Call): Promise<Result> {
    if (this.#waiting.length >= MAX_WAITING_CALLS) {
      throw sqliteFailure("TOO_MANY_READS", "Too many reads are waiting");
    }
    const thread = await this.#acquire();
    try {
      return await this.#send<Result>(thread, call);
    } finally {
      this.#release(thread);
    }
  }

  /** Waits for the calls under way, and ends every thread. A later call starts a new one. */
  async stop(): Promise<void> {
    await Promise.all(
      [...this.#threads].map(async () => {
        const thread = await this.#acquire();
        await this.#send(thread, { method: "disconnect" });
        await thread.terminate();
        this.#threads.delete(thread);
        this.#release(thread);
      }),
    );
  }

  async #send<Result>(thread: Worker, call: Call): Promise<Result> {
    thread.postMessage(call);
    const [reply] = (await once(thread, "message")) as [Reply];
    if ("failure" in reply) throw new DriverAdapterError(reply.failure);
    return reply.result as Result;
  }

  #acquire(): Worker | Promise<Worker> {
    const thread = this.#idle.pop();
    if (thread) return thread;
    if (this.#threads.size < this.size) return this.#start();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #release(thread: Worker): void {
    const isAlive = this.#threads.has(thread);
    const next = this.#waiting.shift();
    if (next) next(isAlive ? thread : this.#start());
    else if (isAlive) this.#idle.push(thread);
  }

  #start(): Worker {
    const options = { workerData: this.settings, execArgv: [], resourceLimits: THREAD_LIMITS };
    const thread = new Worker(THREAD_FILE, options);
    // The call under way fails with the error; the next one gets a new thread.
    thread.on("error", () => this.#threads.delete(thread));
    this.#threads.add(thread);
    return thread;
  }
}
