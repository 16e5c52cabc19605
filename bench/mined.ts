/**
 * Whether the answers of mined puzzles are as good as promised. Each is played on from its real round,
 * with the answer and with the runner-up. The seat then follows the advice, and the others play as before.
 * The seed is 0. Tuning calls `run` with seeds from 1,000,000.
 */
import { byAdvice, type Strategy } from "../dist/advice/players.js";
import { formatMove } from "../dist/game/move-text.js";
import type { Move } from "../dist/game/moves.js";
import { play } from "../dist/game/round.js";
import { pointsOf, type Round, SEATS } from "../dist/game/state.js";
import { classifyMove } from "../dist/puzzles/classify-move.js";
import { minePuzzles, minersMove } from "../dist/puzzles/miner.js";
import { THEMES_OF_MOVES, type Theme } from "../dist/puzzles/themes.js";
import { mean, playOut, spellMean } from "./arena.js";
import { atLeast, figure, type Row, reported } from "./report.js";

const LEAST_RATIO = 0.75;

interface Trial {
  readonly themes: readonly Theme[];
  readonly difficulty: number;
  readonly promised: number;
  readonly real: number;
}

export async function run(seed = 0, count = 1_000): Promise<Row[]> {
  const puzzles = [];
  const start = process.cpuUsage();
  for await (const mined of minePuzzles({ kind: "MOVE", rules: "CHENGDU", seed })) {
    if (mined && puzzles.push(mined) === count) break;
  }
  const milliseconds = process.cpuUsage(start).user / 1000;
  const trials = puzzles.map(
    ({ round, table, best, runnerUp }): Trial => ({
      ...classifyMove(table, [formatMove(best)]),
      promised: best.expectedPoints - runnerUp.expectedPoints,
      real: pointsAfter(round, best) - pointsAfter(round, runnerUp),
    }),
  );
  const byLevel = [1, 2, 3, 4, 5].map(
    (level) => trials.filter(({ difficulty }) => difficulty === level).length,
  );
  const work = `real gap beside the promised one, over ${figure(trials.length)} mined puzzles`;
  return [
    atLeast(work, ratioOf(trials), LEAST_RATIO, gapsOf(trials)),
    ...[...THEMES_OF_MOVES, "VALUE_OVER_SPEED" as const].map((theme) => {
      const some = trials.filter(({ themes }) => themes.includes(theme));
      const measured = `${figure(ratioOf(some))} times: ${gapsOf(some)}`;
      return reported(`the same for the ${some.length} with ${theme}`, measured);
    }),
    reported("puzzles of difficulty 1 to 5", byLevel.join(", ")),
    reported("CPU time to mine one", `${figure(milliseconds / trials.length)} ms`),
  ];
}

/** What the seat whose turn it is ends the round with. */
function pointsAfter(round: Round, move: Move): number {
  const [own] = round.deciding;
  const strategies = SEATS.map(
    (seat): Strategy => (seat === own ? byAdvice : (table) => minersMove(table, seat)),
  );
  return pointsOf(playOut(play(round, move), strategies).payments)[own];
}

function ratioOf(trials: readonly Trial[]): number {
  return mean(trials.map(({ real }) => real)) / mean(trials.map(({ promised }) => promised));
}

function gapsOf(trials: readonly Trial[]): string {
  const promised = mean(trials.map(({ promised }) => promised));
  return `${spellMean(trials.map(({ real }) => real))} points to ${promised.toFixed(3)}`;
}
