/**
 * A round of 血战到底 for four players, by the rules in docs/advice.md. A player is shown only what
 * the arguments of `advise` can say, and every move is checked against the legal ones.
 */
import { type Action, withMeld } from "../dist/mahjong/advice/moves.js";
import type { Table } from "../dist/mahjong/advice/table.js";
import type { FanTable } from "../dist/mahjong/fan-table.js";
import { type Hand, handOf, heldCounts, withoutTile, withTile } from "../dist/mahjong/hand.js";
import { adviseVoidSuit } from "../dist/mahjong/index.js";
import type { Situation } from "../dist/mahjong/patterns.js";
import { type Position, positionOf } from "../dist/mahjong/position.js";
import { RULE_SETS } from "../dist/mahjong/rules.js";
import { bestScore, scoreWin } from "../dist/mahjong/score.js";
import { hasTile, type Suit, suitOf, TILES, type Tile } from "../dist/mahjong/tile.js";
import { waitsOf } from "../dist/mahjong/waits.js";
import { randomBelow, seededRandom } from "../dist/puzzles/random.js";

export interface Choice {
  readonly action: Action;
  readonly tile?: Tile | undefined;
}

/** Picks one of at least two legal moves. */
export type Player = (table: Table, legal: readonly Choice[]) => Choice;

export interface Seat {
  readonly player: Player;
  readonly voidSuit: Suit;
  hand: Hand;
  points: number;
  hasWon: boolean;
  hasDrawn: boolean;
}

export interface Payment {
  readonly from: Seat;
  readonly to: Seat;
  readonly points: number;
  readonly cause: "SELF_DRAW" | "KONG" | "DISCARD" | "END";
  readonly isForKong: boolean;
}

/** Is told of each event just before it takes effect. */
export interface Watcher {
  draw?(round: Round, seat: Seat, tile: Tile): void;
  discard?(round: Round, seat: Seat, tile: Tile): void;
  pay?(round: Round, payment: Payment): void;
  win?(round: Round, seat: Seat): void;
  wallRunsOut?(round: Round): void;
}

/** Whose turn it is, and how they came by it. */
interface Turn {
  readonly seat: Seat;
  readonly after: "DISCARD" | "TRIPLET" | "KONG";
}

const PASS: Choice = { action: "PASS" };

/** The same seed gives the same wall. The first player deals. */
export function playRound(
  seed: number,
  players: readonly Player[],
  fans: FanTable,
  watcher: Watcher = {},
): readonly Seat[] {
  const round = new Round(seed, players, fans, watcher);
  round.play();
  return round.seats;
}

export class Round {
  readonly seats: readonly Seat[];
  readonly wall: Tile[];
  /** The copies of each tile in discards and melds. A winner's concealed tiles stay hidden. */
  private readonly shown = TILES.map(() => 0);
  private readonly kongPayments: Payment[] = [];

  constructor(
    seed: number,
    players: readonly Player[],
    readonly fans: FanTable,
    private readonly watcher: Watcher,
  ) {
    this.wall = shuffledWall(seed);
    this.seats = players.map((player) => {
      const hand = handOf(this.wall.splice(-13));
      const voidSuit = adviseVoidSuit(hand, "CHENGDU")[0]?.suit as Suit;
      return { player, voidSuit, hand, points: 0, hasWon: false, hasDrawn: false };
    });
  }

  play(): void {
    let turn: Turn = { seat: this.seats[0] as Seat, after: "DISCARD" };
    while (this.playing().length > 1) {
      if (turn.after !== "TRIPLET" && this.wall.length === 0) break;
      turn = this.takeTurn(turn);
    }
    if (this.playing().length > 1) this.settle();
  }

  playing(): Seat[] {
    return this.seats.filter(({ hasWon }) => !hasWon);
  }

  /** Those still in, in the order that they play after this seat. */
  opponentsOf(seat: Seat): Seat[] {
    const place = this.seats.indexOf(seat);
    const others = [...this.seats.slice(place + 1), ...this.seats.slice(0, place)];
    return others.filter(({ hasWon }) => !hasWon);
  }

  tableFor(seat: Seat, offered?: Tile): Table {
    const { hand, voidSuit } = seat;
    const unseen = TILES.map((tile) => 4 - (this.shown[tile] ?? 0) - (hand.counts[tile] ?? 0));
    const opponents = this.opponentsOf(seat).map((other) => other.voidSuit);
    const { wall, fans } = this;
    const rules = RULE_SETS.CHENGDU;
    return { hand, rules, voidSuit, offered, unseen, wall: wall.length, opponents, fans };
  }

  /** What a seat is owed if the wall runs out: 0 unless it is ready. */
  owedTo(seat: Seat): number {
    return bestScore(positionAt(seat), this.fans)?.points ?? 0;
  }

  private takeTurn({ seat, after }: Turn): Turn {
    const before = positionAt(seat);
    const firstDraw = !seat.hasDrawn && seat.hand.melds.length === 0;
    const drawn = after === "TRIPLET" ? undefined : this.draw(seat);
    const legal = discardsOf(seat);
    if (drawn !== undefined) {
      if (this.wall.length > 0) legal.push(...kongsOf(seat));
      if (hasTile(waitsOf(before), drawn)) legal.push({ action: "WIN" });
    }
    const { action, tile = drawn as Tile } = this.ask(seat, legal);
    const afterKong = after === "KONG";
    if (action === "DISCARD") return this.discard(seat, tile, afterKong);
    if (action === "KONG") return this.declareKong(seat, tile, tile === drawn, afterKong);

    const situation = { selfDraw: true, afterKong, firstDraw, lastTile: this.wall.length === 0 };
    const { points } = scoreWin(before, tile, this.fans, situation);
    for (const from of this.opponentsOf(seat)) this.pay(from, seat, points, "SELF_DRAW");
    this.leave(seat);
    return this.turnAfter(seat);
  }

  private draw(seat: Seat): Tile {
    const tile = this.wall.at(-1) as Tile;
    this.watcher.draw?.(this, seat, tile);
    this.wall.pop();
    seat.hand = withTile(seat.hand, tile);
    seat.hasDrawn = true;
    return tile;
  }

  private discard(seat: Seat, tile: Tile, afterKong: boolean): Turn {
    this.watcher.discard?.(this, seat, tile);
    this.show(seat, withoutTile(seat.hand, tile), tile);
    const answers = this.opponentsOf(seat).map((other) => ({
      other,
      action: this.ask(other, this.claimsOf(other, tile), tile).action,
    }));
    const winners = answers.filter(({ action }) => action === "WIN").map(({ other }) => other);
    const situation = { afterKong, lastTile: this.wall.length === 0 };
    if (winners.length > 0) return this.payWinners(seat, winners, tile, situation);

    const claim = answers.find(({ action }) => action !== "PASS");
    if (!claim) return this.turnAfter(seat);
    const isKong = claim.action === "KONG";
    const taken = withTile(claim.other.hand, tile);
    this.show(claim.other, withMeld(taken, tile, isKong ? "EXPOSED_KONG" : "TRIPLET"), tile);
    if (isKong) this.pay(seat, claim.other, 2, "DISCARD", true);
    return { seat: claim.other, after: isKong ? "KONG" : "TRIPLET" };
  }

  private declareKong(seat: Seat, tile: Tile, isJustDrawn: boolean, afterKong: boolean): Turn {
    const before = seat.hand;
    const isAdded = before.counts[tile] === 1;
    this.show(seat, withMeld(before, tile, isAdded ? "EXPOSED_KONG" : "CONCEALED_KONG"), tile);
    const robbers = this.opponentsOf(seat).filter((other) => {
      const legal = isAdded ? this.claimsOf(other, tile) : [PASS];
      return this.ask(other, legal, tile).action === "WIN";
    });
    if (robbers.length > 0) {
      seat.hand = withoutTile(before, tile);
      return this.payWinners(seat, robbers, tile, { robbedKong: true, afterKong });
    }
    const points = isAdded ? Number(isJustDrawn) : 2;
    for (const from of this.opponentsOf(seat)) this.pay(from, seat, points, "KONG", true);
    return { seat, after: "KONG" };
  }

  private claimsOf(seat: Seat, tile: Tile): Choice[] {
    const { hand, voidSuit } = seat;
    const legal = [PASS];
    if (suitOf(tile) === voidSuit) return legal;
    const held = hand.counts[tile] ?? 0;
    if (held >= 2) legal.push({ action: "TRIPLET", tile });
    if (held === 3 && this.wall.length > 0) legal.push({ action: "KONG", tile });
    if (hasTile(waitsOf(positionAt(seat)), tile)) legal.push({ action: "WIN", tile });
    return legal;
  }

  private ask(seat: Seat, legal: readonly Choice[], offered?: Tile): Choice {
    if (legal.length === 1) return legal[0] as Choice;
    const choice = seat.player(this.tableFor(seat, offered), legal);
    if (!isAmong(legal, choice)) throw new Error(`${choice.action} ${choice.tile} is not legal.`);
    return choice;
  }

  /** Changes a hand, and puts the copies of `tile` that it no longer conceals on the table. */
  private show(seat: Seat, hand: Hand, tile: Tile): void {
    const copies = (seat.hand.counts[tile] ?? 0) - (hand.counts[tile] ?? 0);
    this.shown[tile] = (this.shown[tile] ?? 0) + copies;
    seat.hand = hand;
  }

  private payWinners(from: Seat, winners: Seat[], tile: Tile, situation: Situation): Turn {
    for (const winner of winners) {
      const { points } = scoreWin(positionAt(winner), tile, this.fans, situation);
      this.pay(from, winner, points, "DISCARD");
      this.leave(winner);
    }
    return this.turnAfter(winners.at(-1) as Seat);
  }

  private leave(seat: Seat): void {
    this.watcher.win?.(this, seat);
    seat.hasWon = true;
  }

  private turnAfter(seat: Seat): Turn {
    return { seat: this.opponentsOf(seat)[0] as Seat, after: "DISCARD" };
  }

  private pay(
    from: Seat,
    to: Seat,
    points: number,
    cause: Payment["cause"],
    isForKong = false,
  ): void {
    const payment = { from, to, points, cause, isForKong };
    this.watcher.pay?.(this, payment);
    if (isForKong) this.kongPayments.push(payment);
    from.points -= points;
    to.points += points;
  }

  /** Whoever is not ready pays each player who is, and returns what their own kongs took. */
  private settle(): void {
    this.watcher.wallRunsOut?.(this);
    for (const seat of this.playing().filter((other) => this.owedTo(other) === 0)) {
      for (const other of this.opponentsOf(seat)) this.pay(seat, other, this.owedTo(other), "END");
      for (const { from, to, points } of this.kongPayments) {
        if (to === seat) this.pay(seat, from, points, "END");
      }
    }
  }
}

export function isAmong(legal: readonly Choice[], { action, tile }: Choice): boolean {
  return legal.some((choice) => choice.action === action && choice.tile === tile);
}

function positionAt({ hand, voidSuit }: Seat): Position {
  return positionOf(hand, "CHENGDU", voidSuit);
}

function shuffledWall(seed: number): Tile[] {
  const random = seededRandom(seed);
  const tiles = TILES.flatMap((tile) => [tile, tile, tile, tile]);
  const wall: Tile[] = [];
  while (tiles.length > 0) wall.push(...tiles.splice(randomBelow(tiles.length, random), 1));
  return wall;
}

function discardsOf({ hand, voidSuit }: Seat): Choice[] {
  const held = TILES.filter((tile) => (hand.counts[tile] ?? 0) > 0);
  const voidTiles = held.filter((tile) => suitOf(tile) === voidSuit);
  return (voidTiles.length > 0 ? voidTiles : held).map((tile) => ({ action: "DISCARD", tile }));
}

function kongsOf({ hand, voidSuit }: Seat): Choice[] {
  const held = heldCounts(hand);
  return TILES.filter(
    (tile) => held[tile] === 4 && hand.counts[tile] !== 0 && suitOf(tile) !== voidSuit,
  ).map((tile) => ({ action: "KONG", tile }));
}
