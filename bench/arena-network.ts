/** Trains the network of src/advice/danger.ts, by Adam on the cross-entropy of each output. */
import { featuresOf, HIDDEN_PATTERNS, weightedSum } from "../dist/advice/danger.js";
import { seatsAfter } from "../dist/game/state.js";
import { type Table, unseenAt } from "../dist/game/table.js";
import { fanTableOf } from "../dist/mahjong/fan-table.js";
import { positionOf } from "../dist/mahjong/position.js";
import { pick, randomBelow, seededRandom } from "../dist/mahjong/random.js";
import { scoreWait } from "../dist/mahjong/score.js";
import { hasTile, suitOf, TILES } from "../dist/mahjong/tile.js";
import { waitsOf } from "../dist/mahjong/waits.js";
import { mean, type Step, withheld } from "./arena.js";

const HIDDEN_UNITS = 8;
const BATCH_SIZE = 256;
const BATCHES = 20_000;
const EVERY_PATTERN = fanTableOf({ preset: "ONLINE" });
const random = seededRandom(1);

/** A label is NaN where its output does not apply, such as a pattern's for a tile that does not win. */
const samples: { features: number[]; labels: number[] }[] = [];

const withDiscards = (
  table: Table,
  keep: (tiles: readonly number[]) => readonly number[],
): Table => ({
  ...table,
  discards: keep(table.discards),
  others: table.others.map((seat) => ({ ...seat, discards: keep(seat.discards) })),
});

/** People often leave things out, so the network also sees tables as they would give them. */
const VIEWS: ((table: Table) => Table)[] = [
  ...Array(5).fill((table: Table) => table),
  withheld,
  (table) => ({ ...withheld(table), seen: [], discards: [] }),
  (table) => withDiscards(table, () => []),
  (table) => withDiscards(table, (tiles) => tiles.slice(-2)),
  (table) => ({
    ...withDiscards(table, () => []),
    seen: table.others.flatMap((seat) => seat.discards),
  }),
];

export function addSamples({ before, seat, table, move }: Step): void {
  if (move.action !== "DISCARD") return;
  const view = pick(VIEWS, random)(table);
  const unseen = unseenAt(view);
  seatsAfter(seat).forEach((other, at) => {
    const { hand, voidSuit, win } = before.players[other];
    const position = positionOf(hand, "CHENGDU", voidSuit);
    for (const tile of TILES) {
      if (win || !table.hand.counts[tile] || suitOf(tile) === voidSuit) continue;
      const score = hasTile(waitsOf(position), tile)
        ? scoreWait(position, tile, EVERY_PATTERN)
        : null;
      const patterns = HIDDEN_PATTERNS.map((wanted) =>
        score ? Number(score.items.some(({ pattern }) => pattern === wanted)) : NaN,
      );
      const kong = unseen[tile] === 3 ? Number(!score && hand.counts[tile] === 3) : NaN;
      samples.push({
        features: featuresOf(view.others[at], tile, view.wall, unseen),
        labels: [Number(!!score), kong, ...patterns],
      });
    }
  });
}

/** How often the samples' wins have each of `HIDDEN_PATTERNS`. */
export function patternShares(): number[] {
  return HIDDEN_PATTERNS.map((_, at) => shareOf(2 + at));
}

function shareOf(output: number): number {
  return mean(samples.map(({ labels }) => labels[output]).filter((label) => !Number.isNaN(label)));
}

export function train(): { hidden: number[][]; outputs: number[][] } {
  const layer = (units: number, inputs: number): number[][] =>
    Array.from({ length: units }, () =>
      Array.from({ length: inputs + 1 }, () => 0.6 * (random() - 0.5)),
    );
  const hidden = layer(HIDDEN_UNITS, samples[0].features.length);
  const outputs = layer(samples[0].labels.length, HIDDEN_UNITS);
  // An output starts at its label's share. Otherwise hidden units are spent on learning that.
  outputs.forEach((weights, output) => {
    const share = shareOf(output);
    weights[HIDDEN_UNITS] = Math.log(share / (1 - share));
  });
  const units = [...hidden, ...outputs];
  const [gradients, speeds, squares] = [0, 1, 2].map(() =>
    units.map((weights) => weights.map(() => 0)),
  );

  function addGradient(unit: number, error: number, inputs: readonly number[]): void {
    const gradient = gradients[unit];
    for (let at = 0; at < inputs.length; at++) gradient[at] += error * inputs[at];
    gradient[inputs.length] += error;
  }

  for (let batch = 0; batch < BATCHES; batch++) {
    for (let count = 0; count < BATCH_SIZE; count++) {
      const { features, labels } = samples[randomBelow(samples.length, random)];
      const values = hidden.map((weights) => Math.tanh(weightedSum(weights, features)));
      const blame = values.map(() => 0);
      outputs.forEach((weights, output) => {
        if (Number.isNaN(labels[output])) return;
        const error = 1 / (1 + Math.exp(-weightedSum(weights, values))) - labels[output];
        addGradient(HIDDEN_UNITS + output, error, values);
        for (let unit = 0; unit < HIDDEN_UNITS; unit++) blame[unit] += error * weights[unit];
      });
      for (let unit = 0; unit < HIDDEN_UNITS; unit++)
        addGradient(unit, blame[unit] * (1 - values[unit] ** 2), features);
    }
    const rate = 0.01 * (1 - batch / BATCHES);
    units.forEach((weights, unit) => {
      gradients[unit].forEach((gradient, at) => {
        speeds[unit][at] += 0.1 * (gradient - speeds[unit][at]);
        squares[unit][at] += 0.01 * (gradient ** 2 - squares[unit][at]);
        weights[at] -= (rate * speeds[unit][at]) / (Math.sqrt(squares[unit][at]) + 1e-6);
      });
      gradients[unit].fill(0);
    });
  }
  return { hidden, outputs };
}
