import type { Caller } from "../schema/context.js";
import type { Usage } from "./limits.js";
/** What is known about one request and its response. */
export interface Exchange {
  readonly id: string;
  readonly caller: Caller;
  /** A path of ours, or "other": never the client's own text. */
  readonly route: string;
  readonly usage: Usage;
  /** Counts points against the caller's rate limit, if there is one, and rejects past it. */
  charge(points: number): Promise<void> | undefined;
  /** For the log: the root fields of its GraphQL operations. */
  readonly fields: Set<string>;
  /** The unexpected errors that have been logged. */
  readonly logged: Set<string>;
  /** For the log: the code of its first error. */
  code?: string;
}
