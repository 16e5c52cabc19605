/**
 * `npx tsx bench/arena-fit.ts [rounds by speed] [advised rounds]` rewrites the fitted numbers in
 * src/advice/rates.ts. The rates are counted among players who go by speed, under `MIL`. The network is
 * trained among advised players, whose tiles tell more.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { kindOf, WALL_STEP } from "../dist/advice/forecast.js";
import { byAdvice } from "../dist/advice/players.js";
import { voidsIn } from "../dist/advice/standard-form.js";
import { deal, type Round, SEATS, seatsAfter, tableOf } from "../dist/game/state.js";
import { opponentsAt, type Table, unseenAt } from "../dist/game/table.js";
import { fanTableOf } from "../dist/mahjong/fan-table.js";
import { heldCounts, withoutTile } from "../dist/mahjong/hand.js";
import { positionOf } from "../dist/mahjong/position.js";
import { bestScore } from "../dist/mahjong/score.js";
import { suitIndexOf, TILES, type Tile } from "../dist/mahjong/tile.js";
import { eager, fourOf, mean, patient, playOut, type Step, sum } from "./arena.js";
import { addSamples, patternShares, train } from "./arena-network.js";

const [speedRounds = 12_000, advisedRounds = 2_500] = process.argv.slice(2).map(Number);
/** Apart from the seeds that are reported. */
const FIRST_SEED = 2_000_000;
const OUTPUT = fileURLToPath(new URL("../src/advice/rates.ts", import.meta.url));
const DECLARATION = "export const RATES = {";

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const WALLS = range(56 / WALL_STEP + 1);
const KINDS = range(12);

/** What happened, and how often it could have, by the wall and by the kind of tile. */
class Rate {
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

const ratesOf = (count: number): Rate[] => range(count).map(() => new Rate());
const [drawn, thrown] = [ratesOf(4), ratesOf(4)];
/** By the number of opponents. */
const [leaving, selfDraws, kongs] = [ratesOf(3), ratesOf(3), ratesOf(3)];
const dealtIn = new Rate();
/** To each player who is still in when the wall runs out: 0 unless they are ready. */
const owed: number[] = [];
const withKong: number[] = [];

/** Counts a tile that came, or that every unseen tile had its chance to, as one seat sees it. */
function countTiles(rates: Rate[], table: Table, came: Tile | undefined, chances: number): void {
  const [held, unseen] = [heldCounts(table.hand), unseenAt(table)];
  const share = chances / sum(unseen);
  const voidSuits = opponentsAt(table).map(({ voidSuit }) => voidSuit);
  const voids = [0, 1, 2].map((suitIndex) => voidsIn(suitIndex, voidSuits));
  for (const tile of TILES) {
    const kind = kindOf(tile, 4 - held[tile] - unseen[tile]);
    // A suit that one of two opponents is void in lies between two rows, and is not counted.
    rates[voids[suitIndexOf(tile)]]?.add(
      table.wall,
      Number(tile === came),
      unseen[tile] * share,
      kind,
    );
  }
}

const stillIn = (round: Round, seats = SEATS): number[] =>
  seats.filter((seat) => !round.players[seat].win);

function countStep({ before, seat, table, move, after }: Step): void {
  const { wall } = table;
  const opponents = stillIn(before, seatsAfter(seat));
  const row = opponents.length - 1;
  // One opponent's view of each turn is enough.
  const onlooker = (): Table => tableOf(before, opponents[wall % opponents.length]);
  if (table.drawn !== undefined) {
    countTiles(
      drawn,
      { ...table, hand: withoutTile(table.hand, table.drawn), wall: wall + 1 },
      table.drawn,
      1,
    );
    countTiles(thrown, onlooker(), undefined, 1);
    for (const rates of [leaving, selfDraws, kongs]) rates[row].add(wall, 0, opponents.length + 1);
  }
  if (move.action === "DISCARD") {
    countTiles(thrown, onlooker(), move.tile, 0);
    dealtIn.add(wall, 0, opponents.length);
  }
  for (const { cause, points } of after.payments.slice(before.payments.length)) {
    if (cause === "KONG") kongs[row].add(wall, points, 0);
    if (cause === "WIN") (before.offer ? dealtIn : selfDraws[row]).add(wall, points, 0);
  }
  const wins = after.events.slice(before.events.length).filter(({ kind }) => kind === "WIN");
  leaving[row].add(wall, wins.length * opponents.length, 0);
}

for (let index = 0; index < speedRounds; index++) {
  const end = playOut(
    deal({ seed: FIRST_SEED + index }),
    fourOf(index % 2 ? eager : patient),
    countStep,
  );
  if (stillIn(end).length === 1) continue;
  for (const { hand, voidSuit } of end.players.filter(({ win }) => !win)) {
    owed.push(bestScore(positionOf(hand, "CHENGDU", voidSuit), fanTableOf())?.points ?? 0);
  }
}

for (let index = 0; index < advisedRounds; index++) {
  const scoring = { preset: index % 4 ? "MIL" : "ONLINE" } as const;
  const { players } = playOut(
    deal({ seed: FIRST_SEED - 1 - index, scoring }),
    fourOf(byAdvice),
    addSamples,
  );
  for (const { win } of players) {
    if (win) withKong.push(Number(win.score.items.some(({ pattern }) => pattern === "KONG")));
  }
}

const print = (value: unknown, digits: number): string =>
  JSON.stringify(value, (_, item) => (typeof item === "number" ? +item.toFixed(digits) : item));
const fitAll = (rates: Rate[]) => rates.map((rate) => rate.fit());
const wallOnly = (rates: Rate[]) => fitAll(rates).map(({ byWall }) => byWall);

const [opening] = readFileSync(OUTPUT, "utf8").split(DECLARATION);
writeFileSync(
  OUTPUT,
  `${opening}${DECLARATION}
  /** How often a tile is drawn, beside its share of the unseen ones. By the copies seen. */
  drawn: ${print(fitAll(drawn), 2)},
  /** The same for a tile that is thrown in an opponent's turn. */
  thrown: ${print(fitAll(thrown), 2)},
  /** The points that the average discard gives each opponent. */
  dealtIn: ${print(dealtIn.fit().byWall, 3)},
  /** For each tile of the wall, with one, two and three opponents: the chance that one wins. */
  leaving: ${print(wallOnly(leaving), 4)},
  /** Likewise, the points paid for their self-draws, and for their kongs. */
  selfDraws: ${print(wallOnly(selfDraws), 4)},
  kongs: ${print(wallOnly(kongs), 4)},
  /** When the wall runs out: the share of players who are not ready, and what one is owed. */
  unready: ${print(mean(owed.map((points) => Number(points === 0))), 2)},
  owed: ${print(mean(owed), 2)},
  /** The share of wins with each of \`HIDDEN_PATTERNS\`, and with a kong. */
  patterns: ${print(patternShares(), 3)},
  withKong: ${print(mean(withKong), 3)},
};

/** The weights of each unit of the network in danger.ts, with its bias last. */
export const NETWORK = ${print(train(), 3)};
`,
);
execFileSync("npx", ["biome", "format", "--write", OUTPUT]);
