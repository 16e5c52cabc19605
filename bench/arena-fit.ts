/**
 * `npx tsx bench/arena-fit.ts` counts the rates that `advise` assumes, and rewrites `RATES` in
 * src/mahjong/advice/rates.ts. They come from play by speed alone, under `MIL`, so a fit does not
 * depend on the one before it.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { kindOf, WALL_STEP } from "../dist/mahjong/advice/forecast.js";
import { type Table, voidsIn } from "../dist/mahjong/advice/table.js";
import { fanTableOf } from "../dist/mahjong/fan-table.js";
import { heldCounts } from "../dist/mahjong/hand.js";
import { suitIndexOf, TILES, type Tile } from "../dist/mahjong/tile.js";
import { playRound, type Round, type Seat, type Watcher } from "./arena.js";
import { BASELINES } from "./arena-players.js";

const ROUNDS = 40_000;
/** Apart from the seeds that are reported. */
const FIRST_SEED = 2_000_000;
const OUTPUT = fileURLToPath(new URL("../src/mahjong/advice/rates.ts", import.meta.url));
const DECLARATION = "export const RATES = {";

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const WALLS = range(56 / WALL_STEP + 1);
const KINDS = range(12);

/** What happened, and how often it could have, by the wall and by the kind of tile. */
class Tally {
  private readonly happened = WALLS.map(() => KINDS.map(() => 0));
  private readonly chances = WALLS.map(() => KINDS.map(() => 0));

  add(wall: number, happened: number, chances: number, kind = 0): void {
    const column = Math.round(wall / WALL_STEP);
    (this.happened[column] as number[])[kind] += happened;
    (this.chances[column] as number[])[kind] += chances;
  }

  /** Fits rate = byWall × byTile by turns. A factor with few chances behind it stays near 0 or 1. */
  fit(): { byWall: number[]; byTile: number[] } {
    let byWall: number[] = [];
    let byTile = KINDS.map(() => 1);
    for (let pass = 0; pass < 20; pass++) {
      byWall = WALLS.map((wall) => {
        const expected = KINDS.map((kind) => this.chances[wall][kind] * byTile[kind]);
        return sum(this.happened[wall]) / (sum(expected) + 1);
      });
      byTile = KINDS.map((kind) => {
        const expected = WALLS.map((wall) => this.chances[wall][kind] * byWall[wall]);
        return (sum(WALLS.map((wall) => this.happened[wall][kind])) + 5) / (sum(expected) + 5);
      });
    }
    return { byWall, byTile };
  }
}

const tallies = (count: number): Tally[] => range(count).map(() => new Tally());
const [drawn, thrown, danger] = [tallies(4), tallies(4), tallies(4)];
const [leaving, paid, dealtIn] = [tallies(3), tallies(3), new Tally()];
const atEnd = { players: 0, unready: 0, owed: 0 };

/** Undefined for a suit that one of two opponents is void in: its rates lie between two rows. */
function rowFor(rates: Tally[], tile: Tile, { opponents }: Table): Tally | undefined {
  return rates[voidsIn(suitIndexOf(tile), opponents)];
}

/** Counts a tile that came, or that every unseen tile had its chance to, as one seat sees it. */
function countTiles(rates: Tally[], table: Table, came: Tile | undefined, chances: number): void {
  const held = heldCounts(table.hand);
  const share = chances / sum(table.unseen);
  for (const tile of TILES) {
    const unseen = table.unseen[tile];
    const kind = kindOf(tile, 4 - held[tile] - unseen);
    rowFor(rates, tile, table)?.add(table.wall, Number(tile === came), unseen * share, kind);
  }
}

let lastDiscard: { tile: Tile; table: Table } | undefined;

function countDanger(points: number, chances: number): void {
  if (!lastDiscard) return;
  const { tile, table } = lastDiscard;
  rowFor(danger, tile, table)?.add(table.wall, points, chances, kindOf(tile, table.unseen[tile]));
  dealtIn.add(table.wall, points, chances);
}

const byOpponents = (rates: Tally[], round: Round): Tally | undefined =>
  rates[round.playing().length - 2];
/** One opponent's view of each turn is enough. */
const onlooker = (round: Round, seat: Seat): Table => {
  const opponents = round.opponentsOf(seat);
  return round.tableFor(opponents[round.wall.length % opponents.length]);
};

const counter: Watcher = {
  draw(round, seat, tile) {
    lastDiscard = undefined;
    countTiles(drawn, round.tableFor(seat), tile, 1);
    // What this turn brings is counted with the drawn tile gone from the wall.
    const wall = round.wall.length - 1;
    countTiles(thrown, { ...onlooker(round, seat), wall }, undefined, 1);
    for (const rates of [leaving, paid]) {
      byOpponents(rates, round)?.add(wall, 0, round.playing().length);
    }
  },
  discard(round, seat, tile) {
    countTiles(thrown, onlooker(round, seat), tile, 0);
    lastDiscard = { tile, table: round.tableFor(seat) };
    countDanger(0, lastDiscard.table.opponents.length);
  },
  pay(round, { cause, points }) {
    if (cause === "DISCARD") countDanger(points, 0);
    else if (cause !== "END") byOpponents(paid, round)?.add(round.wall.length, points, 0);
  },
  win(round) {
    byOpponents(leaving, round)?.add(round.wall.length, round.playing().length - 1, 0);
  },
  wallRunsOut(round) {
    for (const seat of round.playing()) {
      atEnd.players++;
      atEnd.unready += Number(round.owedTo(seat) === 0);
      atEnd.owed += round.owedTo(seat);
    }
  },
};

for (let index = 0; index < ROUNDS; index++) {
  const player = index % 2 === 0 ? BASELINES.patient : BASELINES.eager;
  playRound(FIRST_SEED + index, [player, player, player, player], fanTableOf(), counter);
}

const print = (value: unknown, digits: number): string =>
  JSON.stringify(value, (_, item) => (typeof item === "number" ? +item.toFixed(digits) : item));
const fitAll = (rates: Tally[]) => rates.map((tally) => tally.fit());
const wallOnly = (rates: Tally[]) => fitAll(rates).map(({ byWall }) => byWall);

const [opening] = readFileSync(OUTPUT, "utf8").split(DECLARATION);
writeFileSync(
  OUTPUT,
  `${opening}${DECLARATION}
  /** How often a tile is drawn, beside its share of the unseen ones. By the copies seen. */
  drawn: ${print(fitAll(drawn), 2)},
  /** The same for a tile that is thrown in an opponent's turn. */
  thrown: ${print(fitAll(thrown), 2)},
  /** The points that a discard gives each opponent. By the copies unseen. */
  danger: ${print(fitAll(danger), 3)},
  /** The same for the average discard. */
  dealtIn: ${print(dealtIn.fit().byWall, 3)},
  /** For each tile of the wall, with one, two and three opponents: the chance that one wins. */
  leaving: ${print(wallOnly(leaving), 4)},
  /** Likewise, the points paid for their self-draws and kongs. */
  paid: ${print(wallOnly(paid), 4)},
  /** When the wall runs out: the share of players who are not ready, and what one is owed. */
  unready: ${print(atEnd.unready / atEnd.players, 2)},
  owed: ${print(atEnd.owed / atEnd.players, 2)},
};
`,
);
execFileSync("npx", ["biome", "format", "--write", OUTPUT]);
