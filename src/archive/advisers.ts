/**
 * Advice takes milliseconds where the solver takes microseconds, so it runs on threads of its own
 * and never holds up other requests. They start with the first question and end when none comes.
 */
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { type Advice, type AdviceOptions, readTable } from "../mahjong/advice/advise.js";
import type { Hand } from "../mahjong/hand.js";
import type { Question } from "./adviser-thread.js";
import { unavailable } from "./errors.js";

/** A thread runs compiled code, also when this file is run from source. */
const THREAD_FILE = new URL("../../dist/archive/adviser-thread.js", import.meta.url).href;
/** One core is left to the thread that answers requests. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
/** About a second's work. */
const MAX_WAITING = 256 * THREADS;
const IDLE_MS = 60_000;

export class Advisers {
  readonly #underWay = new Set<Promise<Advice>>();
  #pool: Promise<Piscina<Question, Advice>> | undefined;
  #isClosed = false;

  constructor(private readonly maxWaiting = MAX_WAITING) {}

  /** The library's `advise`. Past the limit of waiting questions, it is `UNAVAILABLE`. */
  async advise(hand: Hand | string, options: AdviceOptions): Promise<Advice> {
    // An error would lose its class and code on the way back from a thread.
    readTable(hand, options);
    if (this.#isClosed) throw unavailable("The server is closing.");
    if (this.#underWay.size >= this.maxWaiting) {
      throw unavailable("Too many hands are waiting for advice. Try again shortly.");
    }
    this.#pool ??= startPool();
    const advice = this.#pool.then((pool) => pool.run({ hand, options }));
    this.#underWay.add(advice);
    return advice.finally(() => this.#underWay.delete(advice));
  }

  /** Answers the questions that were accepted, then ends the threads. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#underWay);
    await (await this.#pool)?.destroy();
  }
}

async function startPool(): Promise<Piscina<Question, Advice>> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Question, Advice>({
    filename: THREAD_FILE,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    // On a busy machine, requests come before advice.
    niceIncrement: 10,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    recordTiming: false,
  });
  // A thread that dies fails its own question, and the next one gets a new thread.
  pool.on("error", () => {});
  return pool;
}
