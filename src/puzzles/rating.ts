// Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". A rating is a belief about
// someone's strength: its value, how far off that may be, and how much it tends to wander. Each
// rated answer is a game between a player and a puzzle, and a rating period of its own.

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

interface Game {
  readonly opponent: Pick<Rating, "rating" | "deviation">;
  readonly won: boolean;
}

export const NEW_PLAYER: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

/** A puzzle starts at `base`, plus `step` for each level of difficulty: 1100 to 1900. */
export const PUZZLE_START = { base: 900, step: 200 } as const;
const NEW_PUZZLE_DEVIATION = 250;
const PROVISIONAL_ABOVE = 110;
/** Expected wins barely shrink a deviation, so this many rated answers also settle a player's rating. */
export const ANSWERS_TO_SETTLE = 20;

/** Without these, a long enough run of upsets would carry a rating off to infinity. */
export const BOUNDS = {
  rating: [100, 4000],
  deviation: [30, NEW_PLAYER.deviation],
  volatility: [0.01, 0.1],
} as const;

/** Rating points to one unit of the paper's own scale. */
const SCALE = 400 / Math.LN10;
/** The paper's τ: how readily the volatility changes. */
const TAU = 0.5;
const TOLERANCE = 1e-6;

export function startingRating(difficulty: number): Rating {
  const rating = PUZZLE_START.base + PUZZLE_START.step * difficulty;
  return { ...NEW_PLAYER, rating, deviation: NEW_PUZZLE_DEVIATION };
}

export function isProvisional({ deviation }: Pick<Rating, "deviation">): boolean {
  return deviation > PROVISIONAL_ABOVE;
}

/** The rating after a period of one or more games. */
export function rate(before: Rating, games: readonly Game[]): Rating {
  let information = 0;
  let surprise = 0;
  for (const { opponent, won } of games) {
    // A game says less when the opponent's own rating is in doubt.
    const weight = 1 / Math.sqrt(1 + 3 * (opponent.deviation / SCALE / Math.PI) ** 2);
    const expected = 1 / (1 + Math.exp((weight * (opponent.rating - before.rating)) / SCALE));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (Number(won) - expected);
  }
  const doubt = (before.deviation / SCALE) ** 2;
  const volatility = nextVolatility(
    before.volatility,
    doubt + 1 / information,
    surprise / information,
  );
  const variance = 1 / (1 / (doubt + volatility ** 2) + information);
  return {
    rating: bounded("rating", before.rating + SCALE * variance * surprise),
    deviation: bounded("deviation", SCALE * Math.sqrt(variance)),
    volatility: bounded("volatility", volatility),
  };
}

/**
 * The paper's step 5, which finds where `slope` is zero by the Illinois method. `shift` is the
 * change of rating that the games alone suggest, and `noise` the variance that chance gives it.
 */
function nextVolatility(volatility: number, noise: number, shift: number): number {
  const start = Math.log(volatility ** 2);
  const slope = (x: number): number =>
    (Math.exp(x) * (shift ** 2 - noise - Math.exp(x))) / (2 * (noise + Math.exp(x)) ** 2) -
    (x - start) / TAU ** 2;

  let a = start;
  // The paper steps down by τ until the slope is positive. With τ under 2, the first step does it.
  let b = shift ** 2 > noise ? Math.log(shift ** 2 - noise) : start - TAU;
  let [slopeA, slopeB] = [slope(a), slope(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * slopeA) / (slopeB - slopeA);
    const slopeC = slope(c);
    if (slopeC * slopeB <= 0) [a, slopeA] = [b, slopeB];
    else slopeA /= 2;
    [b, slopeB] = [c, slopeC];
  }
  return Math.exp(a / 2);
}

function bounded(part: keyof Rating, value: number): number {
  const [min, max] = BOUNDS[part];
  return Math.min(Math.max(value, min), max);
}
