// Batches the look-ups for the items of a list. Each request has its own loaders, and is charged as
// they run.

import { findPuzzles } from "../archive/puzzles/find.js";
import { batched } from "../db/batched.js";
import type { Context } from "./context.js";
import { COST } from "./traits.js";

type Loader<Value> = (context: Context, seq: number) => Promise<Value | undefined>;

/** A batch costs a statement, and `costOf` for each value that it found. */
export function loader<Value>(
  findAll: (context: Context, seqs: number[]) => Promise<ReadonlyMap<number, Value>>,
  costOf: (value: Value) => number = () => 0,
): Loader<Value> {
  const byRequest = new WeakMap<Context, (seq: number) => Promise<Value | undefined>>();
  return (context, seq) => {
    const load =
      byRequest.get(context) ??
      batched(async (seqs: number[]) => {
        context.spend(COST.statement);
        const found = await findAll(context, seqs);
        context.spend([...found.values()].reduce((sum, value) => sum + costOf(value), 0));
        return found;
      });
    byRequest.set(context, load);
    return load(seq);
  };
}

export const loadPuzzle = loader(
  ({ db }, seqs) => findPuzzles(db, "seq", seqs),
  () => COST.rowRead,
);
