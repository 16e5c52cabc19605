// What each thread of `advisers.ts` runs.
import { getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { countHandsSearched } from "../advice/search.js";
import type { TaskName } from "./tasks.js";
import { TASKS } from "./tasks.js";

export interface Job {
  readonly task: TaskName;
  readonly args: unknown[];
}

export interface Reply {
  readonly result: unknown;
  /** The measure of its work. Unlike time, it does not depend on how busy the machine is. */
  readonly handsSearched: number;
}

// On a busy machine, requests come before advice. Only Linux gives each thread its own priority.
if (process.platform === "linux") setPriority(Math.max(getPriority(), 10));

parentPort?.on("message", ({ task, args }: Job) => {
  const before = countHandsSearched();
  const result: unknown = Reflect.apply(TASKS[task], undefined, args);
  parentPort?.postMessage({ result, handsSearched: countHandsSearched() - before } satisfies Reply);
});
