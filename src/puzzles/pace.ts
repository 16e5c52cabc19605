/** A long computation that pauses by yielding `undefined`. `yield*` runs it and gives its result. */
export type Pausing<Result> = Generator<undefined, Result>;

/** A step takes a microsecond or so. Steps are counted, not timed, to stay deterministic. */
const STEPS_BETWEEN_PAUSES = 1000;

/** Returns a function to call at each step, which says whether it is time to pause. */
export function pacer(): () => boolean {
  let steps = 0;
  return () => ++steps % STEPS_BETWEEN_PAUSES === 0;
}
