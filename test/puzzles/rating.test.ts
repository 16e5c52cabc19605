import fc from "fast-check";
import { expect, test } from "vitest";
import { isProvisional, NEW_PLAYER, rate, startingRating } from "../../src/puzzles/rating.js";

test("reproduces Glickman's worked example", () => {
  const { rating, deviation, volatility } = rate(
    { rating: 1500, deviation: 200, volatility: 0.06 },
    [
      { opponent: { rating: 1400, deviation: 30 }, won: true },
      { opponent: { rating: 1550, deviation: 100 }, won: false },
      { opponent: { rating: 1700, deviation: 300 }, won: false },
    ],
  );
  // The paper rounds at each step, and so ends at 1464.06 where the exact figure is 1464.0507.
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(Math.floor(volatility * 1e5)).toBe(5999);
});

test("a win never lowers a rating and a loss never raises it, at any distance", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const ratings = fc.record({
    rating: between(100, 4000),
    deviation: between(30, 350),
    volatility: between(0.01, 0.1),
  });
  fc.assert(
    fc.property(ratings, ratings, fc.boolean(), (before, opponent, won) => {
      const after = rate(before, [{ opponent, won }]);
      expect(Object.values(after).every(Number.isFinite)).toBe(true);
      expect((after.rating - before.rating) * (won ? 1 : -1)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

test("endless upsets leave a rating within its bounds", () => {
  let player = NEW_PLAYER;
  for (const [rating, won, end] of [
    [4000, true, 4000],
    [100, false, 100],
  ]) {
    for (let game = 0; game < 5_000; game++)
      player = rate(player, [{ opponent: { rating, deviation: 30 }, won }]);
    expect(player.rating).toBe(end);
    expect(player.deviation).toBeLessThanOrEqual(350);
    expect(player.volatility).toBeLessThanOrEqual(0.1);
  }
});

test("a rating settles after a dozen or so puzzles of one's own strength", () => {
  let games = 0;
  for (let player = NEW_PLAYER; isProvisional(player); games++)
    player = rate(player, [{ opponent: startingRating(3), won: games % 2 === 0 }]);
  expect(games).toBeGreaterThan(10);
  expect(games).toBeLessThan(20);
});
