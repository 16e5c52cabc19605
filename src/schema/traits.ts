// What a field tells the server's guards about itself, in its `extensions`.
import type { Access } from "./access.js";
import type { Context } from "./context.js";

/** Costs are in points. A plain field is 1, and a point is about a microsecond at worst. */
export const COST = {
  solve: 4,
  readings: 10,
  score: 20,
  /** Reading the table of a move puzzle. It is spent as they are met, so other puzzles cost no more. */
  table: 160,
  analysis: 200,
  dangers: 500,
  /** One call to `advise`, until its work is known. The rate limit then counts the hands searched. */
  advice: 20_000,
  handSearched: 15,
  /** Playing on in a round, or reviewing it, until its work is known. */
  round: 150_000,
  replayedMove: 30,
  /** Besides any hands that it searches. */
  computerMove: 100,
  /** An asynchronous field, such as one that is loaded in a batch with the rest of its list. */
  promise: 30,
  /** A field that fails. It counts towards the rate limit only. */
  error: 100,
  /** An indexed read, or a write with its commit. */
  statement: 2_000,
  rowRead: 20,
  rowWritten: 150,
  /** Far above the work, so that one address cannot add or delete players by the thousand. */
  player: 100_000,
  /** Over half of what a request may cost, so that a request holds at most one. */
  generate: 250_001,
} as const;

/** A search has long notes to read, where a count reads only an index. */
const COST_PER_PUZZLE = { count: 0.03, stats: 0.15, scan: 1, search: 10 };
/** However large the archive, one request may make the three passes that a page can need. */
export const MAX_COST_OF_PASS = 150_000;

/** The cost of work that goes through every puzzle, or through an index of them all. */
export function costOfPass(kind: keyof typeof COST_PER_PUZZLE, { archiveSize }: Context): number {
  return COST.statement + Math.min(archiveSize() * COST_PER_PUZZLE[kind], MAX_COST_OF_PASS);
}

/** The most items that a request may send in one list, or ask to generate. */
export const MAX_BATCH_SIZE = 1_000;

/** Whether the request selects this field under the one that is being priced. */
export type Selects = (...path: string[]) => boolean;

/** `never` lets each field declare the arguments that it reads. */
type FromArguments = (args: never, context: Context, selects: Selects) => number;

declare module "graphql" {
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** The cost of resolving the field once. */
    cost?: number | FromArguments;
    /**
     * The most items in the field's list. If it is no list, this holds for the lists under it. Both
     * may throw for a bad argument, which is then refused once, and not for each item of a list.
     */
    size?: number | FromArguments;
    /** On a query field: it only computes, and quickly, so running it twice is harmless. */
    pure?: boolean;
    /** On a query field that is not `pure`, since it may use the advice threads. */
    needsNoDatabase?: boolean;
    /** Who may use it. Mutations and fields of `Player` are admin-only by default. */
    access?: Access;
  }
}
