/**
 * `npx tsx bench/arena-match.ts [rounds] [first seed] [MIL|ONLINE] [patient|eager]` plays each wall
 * twice: with one seat advised, and with that seat playing as the other three do. The gain is the
 * difference, and the seat moves round the table from wall to wall.
 */
import { fanTableOf, type ScoringPreset } from "../dist/mahjong/fan-table.js";
import { type Player, playRound } from "./arena.js";
import { advised, BASELINES, bestMove } from "./arena-players.js";

const BINS = 10;
/** The chance of winning is checked on one question in so many. */
const SAMPLING = 10;
const [rounds = "20000", firstSeed = "0", preset, baseline] = process.argv.slice(2);

function playMatch(scoringPreset: ScoringPreset, opponent: Player): string {
  const scoring = fanTableOf({ preset: scoringPreset });
  const bins = Array.from({ length: BINS }, () => ({ moves: 0, promised: 0, won: 0 }));
  const gains: number[] = [];
  let questions = 0;
  for (let index = 0; index < Number(rounds); index++) {
    const seed = Number(firstSeed) + index;
    const place = index % 4;
    const players = [opponent, opponent, opponent, opponent];
    const chances: number[] = [];
    const player = advised((table, legal) => {
      if (questions++ % SAMPLING !== 0) return;
      const move = bestMove(table, legal);
      if (move.action !== "WIN") chances.push(move.prospects().winChance);
    });
    const seat = playRound(seed, players.with(place, player), scoring)[place];
    gains.push(seat.points - playRound(seed, players, scoring)[place].points);
    if (gains.length % 2_000 === 0) console.error(`${gains.length} rounds: ${spellGain(gains)}`);
    for (const chance of chances) {
      const bin = bins[Math.min(Math.floor(chance * BINS), BINS - 1)];
      bin.moves++;
      bin.promised += chance;
      bin.won += Number(seat.hasWon);
    }
  }
  return [
    `${spellGain(gains)} points a round, over ${gains.length} rounds`,
    "moves\twinChance\twon",
    ...bins
      .filter(({ moves }) => moves > 0)
      .map(({ moves, promised, won }) =>
        [moves, (promised / moves).toFixed(3), (won / moves).toFixed(3)].join("\t"),
      ),
  ].join("\n");
}

/** The mean and its standard error. */
function spellGain(gains: readonly number[]): string {
  const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
  const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
  return `${mean.toFixed(3)} ± ${Math.sqrt(variance / gains.length).toFixed(3)}`;
}

for (const scoring of ["MIL", "ONLINE"] as const) {
  for (const [name, opponent] of Object.entries(BASELINES)) {
    if ((preset ?? scoring) !== scoring || (baseline ?? name) !== name) continue;
    console.log(`${scoring}, against three ${name} players: ${playMatch(scoring, opponent)}\n`);
  }
}
