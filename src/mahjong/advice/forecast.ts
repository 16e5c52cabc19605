/**
 * The rest of the round as the player may expect it, whatever they hold: a list of go-rounds, in
 * each of which the opponents take their turns and then the player draws. Opponents are not played
 * out. They throw tiles, win and leave at the rates in `rates.ts`, and their number is its mean.
 */
import { heldCounts } from "../hand.js";
import { COPIES_PER_TILE, rankOf, suitIndexOf, TILES, type Tile } from "../tile.js";
import { ALLOWANCES, RATES } from "./rates.js";
import { FIRST_VOID_TILE, type Table, voidsIn } from "./table.js";

/** Stands for the average tile of the two suits that the player keeps. */
export const ANY_TILE = FIRST_VOID_TILE;
/** The rates are listed for walls of 0, 8, 16… tiles. */
export const WALL_STEP = 8;

export interface GoRound {
  /** The points that the player pays in it, to others' self-draws and kongs and for a discard. */
  readonly paid: number;
  /** The chance that the round is not over by the player's turn. */
  readonly goesOn: number;
  readonly opponents: number;
  /** For each tile, the chance that one unseen copy is thrown by an opponent, or drawn. */
  readonly thrown: readonly number[];
  readonly drawn: readonly number[];
}

export interface Forecast {
  readonly goRounds: readonly GoRound[];
  /** When the wall runs out: the opponents who pay a ready hand, and what any other hand pays. */
  readonly unready: number;
  readonly penalty: number;
  /** What a hand that is not ready then returns for each kong. */
  readonly refund: number;
}

/** A rate for a suit in which none, one, two or all of three opponents are void. */
type TileRate = readonly {
  readonly byWall: readonly number[];
  readonly byTile: readonly number[];
}[];

/** `turnsFirst` is how many opponents play before the player's first draw. */
export function forecast(table: Table, turnsFirst: number): Forecast {
  const { unseen } = table;
  const unseenTotal = unseen.reduce((sum, copies) => sum + copies);
  const held = heldCounts(table.hand);
  const voids = [0, 1, 2].map((suitIndex) => voidsIn(suitIndex, table.opponents));
  const kinds = TILES.map((tile) =>
    kindOf(tile, COPIES_PER_TILE - (held[tile] ?? 0) - (unseen[tile] ?? 0)),
  );
  const rateOf = (rate: TileRate, tile: Tile, wall: number): number =>
    tileRate(rate, voids[suitIndexOf(tile)] ?? 0, kinds[tile] ?? 0, wall);

  const weights = TILES.map((tile) => rateOf(RATES.drawn, tile, table.wall));
  const weightOf = (tiles: readonly Tile[]): number =>
    tiles.reduce((sum, tile) => sum + (weights[tile] ?? 0) * (unseen[tile] ?? 0), 0);
  const [keptWeight, totalWeight] = [weightOf(KEPT_TILES), weightOf(TILES)];

  const goRounds: GoRound[] = [];
  // The chances that one, two and three opponents are in, given that the round goes on.
  let shares = [1, 2, 3].map((count): number => (count === table.opponents.length ? 1 : 0));
  let opponents = table.opponents.length;
  // Claims shift the order of play, so the further off the last draw is, the less sure it is.
  const blur = Math.min(Math.max(table.wall / 4, 1), opponents + 1);
  for (let wall = table.wall, due = turnsFirst; wall > 0; due = opponents) {
    const turns = Math.min(due, wall);
    const draws = Math.min(Math.max((wall - due - 0.5) / blur + 0.5, 0), 1);
    const tiles = turns + draws;
    const mean = (rates: readonly (readonly number[])[]): number =>
      shares.reduce((sum, share, index) => sum + share * atWall(rates[index], wall), 0);
    const paid = tiles * mean(RATES.paid) + draws * opponents * atWall(RATES.dealtIn, wall - turns);

    const leaving = shares.map(
      (share, index) => share * tiles * atWall(RATES.leaving[index], wall),
    );
    const goesOn = 1 - (leaving[0] ?? 0);
    shares = shares.map(
      (share, index) => (share - (leaving[index] ?? 0) + (leaving[index + 1] ?? 0)) / goesOn,
    );
    opponents = shares.reduce((sum, share, index) => sum + share * (index + 1), 0);

    const thinned = 1 / (1 - (ALLOWANCES.thinning * (table.wall - wall)) / unseenTotal);
    const drawScale = draws * Math.min(thinned / totalWeight, 1 / keptWeight);
    const throwScale = (turns * thinned) / unseenTotal;
    goRounds.push({
      paid,
      goesOn,
      opponents,
      thrown: withMean(KEPT_TILES.map((tile) => throwScale * rateOf(RATES.thrown, tile, wall))),
      drawn: withMean(KEPT_TILES.map((tile) => drawScale * (weights[tile] ?? 0))),
    });
    wall -= due + 1;
  }
  return {
    goRounds,
    unready: opponents * RATES.unready,
    penalty: opponents * RATES.owed,
    refund: ALLOWANCES.kongPoints,
  };
}

/** The points that throwing a tile costs on average, in others' wins and kongs on it. */
export function dangerOf(tile: Tile, { unseen, opponents }: Table, wall: number): number {
  const voids = voidsIn(suitIndexOf(tile), opponents);
  return opponents.length * tileRate(RATES.danger, voids, kindOf(tile, unseen[tile] ?? 0), wall);
}

/** A tile's place in `byTile`: 1 and 9, then 2 and 8, then the rest, each with 0 to 3 copies. */
export function kindOf(tile: Tile, copies: number): number {
  const fromEdge = Math.min(rankOf(tile) - 1, 9 - rankOf(tile), 2);
  return COPIES_PER_TILE * fromEdge + Math.min(copies, 3);
}

const KEPT_TILES = TILES.slice(0, FIRST_VOID_TILE);

function withMean(rates: number[]): number[] {
  rates.push(rates.reduce((sum, rate) => sum + rate) / rates.length);
  return rates;
}

function tileRate(rate: TileRate, voids: number, kind: number, wall: number): number {
  const below = Math.floor(voids);
  const lower = atWall(rate[below]?.byWall, wall) * (rate[below]?.byTile[kind] ?? 0);
  return voids === below
    ? lower
    : lower + (voids - below) * (tileRate(rate, below + 1, kind, wall) - lower);
}

function atWall(rates: readonly number[] | undefined, wall: number): number {
  const place = Math.max(wall, 0) / WALL_STEP;
  const below = Math.floor(place);
  const lower = rates?.[below] ?? 0;
  return lower + (place - below) * ((rates?.[below + 1] ?? lower) - lower);
}
