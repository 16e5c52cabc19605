import { adviceFor } from "../advice/advice.js";
import { playOn } from "../play/game.js";
import { review } from "../play/review.js";

/** What the threads can do. Each takes and returns plain data, and is given only checked input. */
export const TASKS = { advise: adviceFor, playOn, review };

export type TaskName = keyof typeof TASKS;

/** The tasks as the server calls them. */
export type Engine = {
  readonly [Name in TaskName]: (
    ...args: Parameters<(typeof TASKS)[Name]>
  ) => Promise<ReturnType<(typeof TASKS)[Name]>>;
};
