import type { Archive } from "./archive.js";

const REFRESH_MS = 5_000;

/** Tells at once about how many puzzles there are, and looks again in the background now and then. */
export function sizeEstimator(archive: Archive): () => number {
  let size = 0;
  let lookedAt = Number.NEGATIVE_INFINITY;
  const look = async (): Promise<void> => {
    const { _max } = await archive.read((client) =>
      client.puzzle.aggregate({ _max: { seq: true } }),
    );
    size = _max.seq ?? 0;
  };
  const estimate = (): number => {
    if (performance.now() - lookedAt > REFRESH_MS) {
      lookedAt = performance.now();
      // An outage is reported by the request that meets it. The last figure will do until then.
      look().catch(() => {});
    }
    return size;
  };
  estimate();
  return estimate;
}
