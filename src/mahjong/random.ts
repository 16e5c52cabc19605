/** Numbers from 0 up to 1, like `Math.random`, but the same for the same seed on any machine. */
export type Random = () => number;

/** A counter, scrambled by MurmurHash3's final mix. Stored rounds depend on it, so it must never change. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** From a list that is not empty. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[randomBelow(items.length, random)] as T;
}

/** Prepares a list that is not empty for many picks, each item as likely as its weight. */
export function weightedPicker<T extends { weight: number }>(
  items: readonly T[],
  random: Random,
): () => T {
  let total = 0;
  const bounds = items.map(({ weight }) => {
    total += weight;
    return total;
  });
  return () => {
    const point = random() * total;
    let low = 0;
    let high = items.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (point < (bounds[middle] ?? 0)) high = middle;
      else low = middle + 1;
    }
    return items[low] as T;
  };
}

/** Each number below `size` once, in a scattered order, without keeping a list of them. */
export function* scatter(size: number, random: Random): Generator<number> {
  // A stride that shares no factor with the size comes back to its start only after every number.
  let stride = 1 + randomBelow(size, random);
  while (greatestCommonDivisor(stride, size) !== 1) stride++;
  let index = randomBelow(size, random);
  for (let left = size; left > 0; left--) {
    yield index;
    index = (index + stride) % size;
  }
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
