/**
 * `npx tsx bench/arena-match.ts MEASURE [rounds] [first seed] [MIL|ONLINE]` takes one of the measures
 * below. docs/advice.md describes them. Reported seeds start from 0, and tuning uses those from 1,000,000.
 */
import { dangersAt } from "../dist/advice/danger.js";
import { type WeighedMove, weighMoves } from "../dist/advice/moves.js";
import { byAdvice, type Strategy } from "../dist/advice/players.js";
import { isSameMove, legalMoves } from "../dist/game/moves.js";
import { play } from "../dist/game/round.js";
import { deal, pointsOf, type Round, seatsAfter, tableOf } from "../dist/game/state.js";
import type { Phase } from "../dist/game/table.js";
import type { ScoringPreset } from "../dist/mahjong/fan-table.js";
import { positionOf } from "../dist/mahjong/position.js";
import { pick, seededRandom } from "../dist/mahjong/random.js";
import { hasTile, suitOf } from "../dist/mahjong/tile.js";
import { waitsOf } from "../dist/mahjong/waits.js";
import { eager, fourOf, mean, patient, playOut, type Step, spellMean, withheld } from "./arena.js";

const [measure = "", rounds = "20000", firstSeed = "0", preset = "MIL"] = process.argv.slice(2);
const scoring = { preset: preset as ScoringPreset };
const results = new Map<string, number[]>();

function record(name: string, value: number): void {
  if (!results.has(name)) results.set(name, []);
  results.get(name)?.push(value);
}

const pointsAt = (seat: number, end: Round): number => pointsOf(end.payments)[seat];

/** What a strategy makes in one seat against three others. The seat moves round from wall to wall. */
function pointsWith(strategy: Strategy, others: Strategy, seed: number, exchange = false): number {
  const seat = seed % 4;
  return pointsAt(
    seat,
    playOut(deal({ seed, scoring, exchange }), fourOf(others).with(seat, strategy)),
  );
}

/**
 * What `changed` gains on `usual`, on one wall. While the two agree they share their moves, so a
 * round in which they never differ is played once, and no further than the `phase` in which they can.
 */
function gainOf(
  changed: Strategy,
  usual: Strategy,
  start: Round,
  seat: number,
  phase?: Phase,
): number {
  let round = start;
  for (let turn = round.deciding[0]; turn !== undefined; turn = round.deciding[0]) {
    if (phase && round.events.some(({ kind }) => kind === phase)) break;
    const table = tableOf(round, turn);
    const move = turn === seat ? usual(table) : patient(table);
    if (turn === seat && !isSameMove(move, changed(table))) {
      const endWith = (strategy: Strategy): number =>
        pointsAt(seat, playOut(round, fourOf(patient).with(seat, strategy)));
      return endWith(changed) - endWith(usual);
    }
    round = play(round, move);
  }
  return 0;
}

/** The advice, except that one phase goes by speed. */
const bySpeedIn =
  (phase: Phase): Strategy =>
  (table) =>
    table.phase === phase ? patient(table) : byAdvice(table);

const MEASURES: Record<string, (seed: number) => void> = {
  patient: (seed) =>
    record(
      "gain on three patient players",
      pointsWith(byAdvice, patient, seed) - pointsWith(patient, patient, seed),
    ),
  eager: (seed) =>
    record(
      "gain on three eager players",
      pointsWith(byAdvice, eager, seed) - pointsWith(eager, eager, seed),
    ),
  withheld(seed) {
    const blind: Strategy = (table) => byAdvice(withheld(table));
    record(
      "gain from seeing melds and discards",
      gainOf(byAdvice, blind, deal({ seed, scoring }), seed % 4),
    );
  },
  opening(seed) {
    for (const phase of ["VOID_SUIT", "EXCHANGE"] as const) {
      const start = deal({ seed, scoring, exchange: phase === "EXCHANGE" });
      record(
        `gain from the advice on ${phase}`,
        gainOf(byAdvice, bySpeedIn(phase), start, seed % 4, phase),
      );
    }
  },
  /** Four advised players. For each kind of choice, one decision is played again with a worse move. */
  estimates(seed) {
    const random = seededRandom(seed);
    const steps: Step[] = [];
    const end = playOut(deal({ seed, scoring }), fourOf(byAdvice), (step) => steps.push(step));
    steps.forEach(recordDangers);
    for (const action of ["DISCARD", "TRIPLET", "WIN", "KONG"]) {
      const choices = steps.filter(({ table }) => {
        const legal = legalMoves(table);
        if (action !== "DISCARD") return legal.some((move) => move.action === action);
        return (
          legal.length > 1 &&
          legal.every((move) => move.action === action && suitOf(move.tile ?? 0) !== table.voidSuit)
        );
      });
      if (choices.length === 0) continue;
      const { before, seat, table } = pick(choices, random);
      const [best, ...rest] = weighMoves(table).moves;
      const isOther = ({ move }: WeighedMove): boolean =>
        (move.action === action) !== (best.move.action === action);
      const worse = action === "DISCARD" ? pick(rest, random) : rest.find(isOther);
      if (!worse) continue;
      const promised = best.points - worse.points;
      const band = [0.3, 0.6, 1.2].filter((bound) => promised >= bound).length + 1;
      const kind =
        action === "DISCARD"
          ? `discards, band ${band}`
          : `${best.move.action} over ${worse.move.action}`;
      const otherEnd = playOut(play(before, worse.move), fourOf(byAdvice));
      record(`${kind}: promised gap`, promised);
      record(`${kind}: real gap`, pointsAt(seat, end) - pointsAt(seat, otherEnd));
      if (action !== "DISCARD") continue;
      const { winChance } = best.prospects();
      const bin = `winChance from ${(Math.floor(winChance * 5) / 5).toFixed(1)}`;
      record(`${bin}: promised`, winChance);
      record(`${bin}: won`, Number(end.players[seat].win !== undefined));
    }
  },
};

/** The chances given to tiles that were waits, and to those that were not. */
const chances = { fatal: [] as number[], safe: [] as number[] };
const DANGER_BINS = [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4];

/** For each opponent, each tile of the discarder's hand outside that opponent's void suit. */
function recordDangers({ before, seat, table, move }: Step): void {
  if (move.action !== "DISCARD" || table.wall > 44) return;
  const opponents = seatsAfter(seat).map((other) => before.players[other]);
  const waits = opponents.map(({ hand, voidSuit, win }) =>
    win ? 0 : waitsOf(positionOf(hand, "CHENGDU", voidSuit)),
  );
  for (const { tile, chance, bySeat } of dangersAt(table)) {
    opponents.forEach(({ voidSuit, win }, at) => {
      if (!win && suitOf(tile) !== voidSuit)
        chances[hasTile(waits[at], tile) ? "fatal" : "safe"].push(bySeat[at]);
    });
    const bin = `danger from ${DANGER_BINS.findLast((bound) => chance >= bound)?.toFixed(2)}`;
    record(`${bin}: chance`, chance);
    record(`${bin}: real share`, Number(waits.some((mask) => hasTile(mask, tile))));
  }
}

/** The chance that a tile that deals in is given more danger than one that does not. */
function areaUnderCurve(): number {
  const safe = Float64Array.from(chances.safe).sort();
  let below = 0;
  const ranks = Array.from(Float64Array.from(chances.fatal).sort(), (chance) => {
    while (safe[below] < chance) below++;
    return below / safe.length;
  });
  return mean(ranks);
}

function report(played: number): string {
  const lines = [...results]
    .map(([name, values]) => `${name}: ${spellMean(values)} (${values.length})`)
    .sort();
  if (chances.fatal.length > 0) lines.push(`AUC of danger: ${areaUnderCurve().toFixed(3)}`);
  return [`${measure} under ${preset}, over ${played} rounds`, ...lines].join("\n");
}

if (!(measure in MEASURES)) throw new Error(`Name a measure: ${Object.keys(MEASURES).join(", ")}.`);
for (let played = 1; played <= Number(rounds); played++) {
  MEASURES[measure](Number(firstSeed) + played - 1);
  if (played % 500 === 0) console.error(report(played));
}
console.log(report(Number(rounds)));
