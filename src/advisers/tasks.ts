import { adviceFor } from "../advice/advice.js";

/** What the threads can do. Each takes and returns plain data, and is given only checked input. */
export const TASKS = { advise: adviceFor };

export type TaskName = keyof typeof TASKS;

/** The tasks as the server calls them. */
export type Engine = {
  readonly [Name in TaskName]: (
    ...args: Parameters<(typeof TASKS)[Name]>
  ) => Promise<ReturnType<(typeof TASKS)[Name]>>;
};
