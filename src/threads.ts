// A pool of worker threads, each of which takes one message at a time and replies to it.
import { Worker, type WorkerOptions } from "node:worker_threads";

interface PoolOptions extends Pick<WorkerOptions, "workerData" | "resourceLimits"> {
  readonly file: URL;
  /** The most threads. One is started only when the others are busy. */
  readonly size: number;
  /** A thread that has had no work for this long is ended. By default, never. */
  readonly idleMs?: number;
}

export class ThreadPool<Message, Reply> {
  readonly #threads = new Set<Worker>();
  readonly #idle: { thread: Worker; timer?: NodeJS.Timeout }[] = [];
  /** Each client's calls that wait for a thread. The first client in the map is served next. */
  readonly #waiting = new Map<string, ((thread: Worker) => void)[]>();

  constructor(private readonly options: PoolOptions) {}

  countWaiting(client = ""): number {
    return this.#waiting.get(client)?.length ?? 0;
  }

  /** Clients take turns, so one with many calls cannot keep the others waiting. */
  async call(message: Message, client = ""): Promise<Reply> {
    const thread = await this.#acquire(client);
    try {
      return await replyTo(message, thread);
    } catch (error) {
      this.#end(thread);
      throw error;
    } finally {
      this.#release(thread);
    }
  }

  /** Waits for the calls under way, and ends every thread. A later call starts a new one. */
  async stop(lastMessage?: Message): Promise<void> {
    const stopOne = async (): Promise<void> => {
      const thread = await this.#acquire("");
      if (lastMessage) await replyTo(lastMessage, thread).catch(() => {});
      await this.#end(thread);
      this.#release(thread);
    };
    await Promise.all([...this.#threads].map(stopOne));
  }

  #acquire(client: string): Worker | Promise<Worker> {
    const idle = this.#idle.pop();
    clearTimeout(idle?.timer);
    if (idle && this.#threads.has(idle.thread)) return idle.thread;
    if (idle) return this.#acquire(client);
    if (this.#threads.size < this.options.size) return this.#start();
    const calls = this.#waiting.get(client) ?? [];
    this.#waiting.set(client, calls);
    return new Promise((resolve) => calls.push(resolve));
  }

  #release(thread: Worker): void {
    const isAlive = this.#threads.has(thread);
    const [next] = this.#waiting;
    if (next) {
      const [client, calls] = next;
      calls.shift()?.(isAlive ? thread : this.#start());
      this.#waiting.delete(client);
      if (calls.length > 0) this.#waiting.set(client, calls);
    } else if (isAlive) {
      const { idleMs } = this.options;
      const timer = idleMs ? setTimeout(() => this.#end(thread), idleMs).unref() : undefined;
      this.#idle.push({ thread, timer });
    }
  }

  #start(): Worker {
    const { file, workerData, resourceLimits } = this.options;
    const thread = new Worker(file, { workerData, resourceLimits, execArgv: [] });
    const forget = (): boolean => this.#threads.delete(thread);
    this.#threads.add(thread.on("error", forget).on("exit", forget));
    return thread;
  }

  #end(thread: Worker): Promise<number> {
    this.#threads.delete(thread);
    return thread.terminate();
  }
}

/** Rejects if the thread ends first, as it does when it cannot start. */
function replyTo<Reply>(message: unknown, thread: Worker): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number): void => reject(new Error(`A thread ended with code ${code}.`));
    thread.once("error", reject).once("exit", onExit);
    thread.once("message", (reply: Reply) => {
      thread.off("error", reject).off("exit", onExit);
      resolve(reply);
    });
    thread.postMessage(message);
  });
}
