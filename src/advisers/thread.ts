// What each thread of `advisers.ts` runs.
import { getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { type Advice, type AdviceOptions, advise } from "../mahjong/advice/advise.js";
import { countHandsSearched } from "../mahjong/advice/search.js";
import type { Hand } from "../mahjong/hand.js";

export interface Question {
  readonly hand: Hand | string;
  readonly options: AdviceOptions;
}

export interface Reply {
  readonly advice: Advice;
  /** The measure of its work. Unlike time, it does not depend on how busy the machine is. */
  readonly handsSearched: number;
}

// On a busy machine, requests come before advice. Only Linux gives each thread its own priority.
if (process.platform === "linux") setPriority(Math.max(getPriority(), 10));

parentPort?.on("message", ({ hand, options }: Question) => {
  const before = countHandsSearched();
  const advice = advise(hand, options);
  parentPort?.postMessage({ advice, handsSearched: countHandsSearched() - before } satisfies Reply);
});
