/**
 * The hands that one hand may grow into, and the tiles that lead from each to the next. A hand is
 * in reach of an aim while the tiles that it has gained, plus those that it still lacks, stay
 * within that aim's limit. Hands are added a draw at a time, until none is left in reach or the
 * budget is spent. From there on, each leads to the typical hand that is as far from its aim.
 */
import type { Hand } from "../hand.js";
import { COPIES_PER_TILE, countTilesIn, firstTileIn, RANKS_PER_SUIT, type Tile } from "../tile.js";
import { AIMS, type Aim, ANY_WIN } from "./aims.js";
import { ANY_TILE } from "./forecast.js";
import { Holding } from "./holding.js";
import { type Prize, Prizes } from "./prizes.js";
import { FIRST_VOID_TILE, type Table } from "./table.js";

/** A hand of 13. */
export interface Node {
  readonly id: number;
  /** The fewest go-rounds that it takes to get here. */
  readonly depth: number;
  readonly kongs: number;
  /** What the hand is owed if the wall runs out: 0 unless it is ready. */
  owed: number;
  /** How much faster it improves than its draws say, by the detours that the search leaves out. */
  pace: number;
  /** The tiles that it could use if it drew them, and if another player threw them. */
  readonly draws: Chance[];
  readonly claims: Chance[];
}

/** A hand of 14, and the hands of 13 that it may keep. */
export interface Turn {
  readonly id: number;
  readonly depth: number;
  readonly keeps: readonly Node[];
}

/** A tile that may come, and what the player could do with it other than let it go. */
export interface Chance {
  readonly tile: Tile;
  readonly copies: number;
  readonly win: Prize | undefined;
  readonly turn: Turn | undefined;
  readonly kong: Node | undefined;
  /** What the kong takes from each player who pays for it. */
  readonly kongPoints: number;
}

/** How far to look. */
export interface Reach {
  /** The tiles that a hand may gain without coming nearer to a win. */
  readonly detours: number;
  readonly goRounds: number;
  /** In hands of 13. */
  readonly budget: number;
}

export const KONG_POINTS = { CLAIMED: 2, ADDED: 1, CONCEALED: 2 };

interface Limit {
  readonly aim: Aim;
  readonly tiles: number;
  /** The typical hands that lack 1, 2, 3… tiles. */
  readonly typical: readonly Node[];
}

interface Unexplored {
  readonly node: Node;
  readonly first: Holding;
  readonly second: Holding;
}

/** About how many new hands each one leads to. */
const GROWTH = 3;
const MAX_HOLDINGS = 2 ** 15;
const ALL_AIMS = -1;
const PACE = Number(process.env.PACE ?? 1.3);

export class Graph {
  /** Both in order of depth. */
  readonly nodes: Node[] = [];
  readonly turns: Turn[] = [];
  /** False once the budget has cut the search short. */
  complete = true;

  private readonly start: readonly [Holding, Holding];
  private readonly prizes: Prizes;
  private readonly limits: readonly Limit[];
  private readonly keptCopies: number;
  private readonly nodesByKey = new Map<number, Node>();
  private readonly turnsByKey = new Map<number, Turn>();
  private unexplored: Unexplored[] = [];
  private depth = 0;
  private isCut = false;

  /** `hand` has 13 or 14 tiles, and `table` is in its standard form. */
  constructor(
    hand: Hand,
    private readonly table: Table,
    private readonly reach: Reach,
  ) {
    this.start = [Holding.of(hand, 0), Holding.of(hand, 1)];
    this.prizes = Prizes.under(table.scoring);
    this.keptCopies = table.unseen.slice(0, FIRST_VOID_TILE).reduce((sum, copies) => sum + copies);
    this.limits = this.chooseLimits();
  }

  /** Adds the hand itself, or what a discard leaves of it. */
  addRoot(discard?: Tile): Node {
    const [first, second] = this.start;
    if (discard === undefined || discard >= FIRST_VOID_TILE) return this.nodeOf(first, second);
    return discard < RANKS_PER_SUIT
      ? this.nodeOf(first.minus(discard), second)
      : this.nodeOf(first, second.minus(discard - RANKS_PER_SUIT));
  }

  /** The budget cuts between two draws where it can, so that it treats every root alike. */
  explore(): void {
    while (this.unexplored.length > 0) {
      const layer = this.unexplored;
      this.unexplored = [];
      this.depth++;
      const unready = layer.filter(({ first, second }) => ANY_WIN.missing(first, second) > 1);
      this.isCut ||= this.nodes.length + GROWTH * unready.length > this.reach.budget;
      for (const { node, first, second } of layer) {
        this.isCut ||= this.nodes.length > 2 * this.reach.budget;
        this.addChances(node, first, second);
      }
    }
  }

  private chooseLimits(): Limit[] {
    const nearest = ANY_WIN.missing(...this.start);
    const plain = this.prizes.typicalOf(ANY_WIN).onDiscard;
    const { detours, goRounds } = this.reach;
    return AIMS.flatMap((aim) => {
      const missing = aim.missing(...this.start);
      if (aim === ANY_WIN) return this.limitOf(aim, Math.max(missing, 1) + detours);
      const isNear = missing <= Math.min(nearest + aim.maxLag, aim.maxMissing, goRounds + 1);
      return isNear && this.prizes.typicalOf(aim).onDiscard > plain ? this.limitOf(aim, missing) : [];
    });
  }

  private limitOf(aim: Aim, tiles: number): Limit {
    const prize = this.prizes.typicalOf(aim);
    const hands: Node[] = [];
    for (const copies of aim.improving.slice(0, tiles)) {
      const nearer = hands.at(-1);
      const node = this.addNode(0);
      const turn = nearer && this.addTurn([nearer]);
      const win = nearer ? undefined : prize;
      node.owed = win?.onDiscard ?? 0;
      node.pace = win ? 1 : Math.max(1, Math.min(PACE, this.keptCopies / copies));
      node.draws.push(chanceOf(ANY_TILE, copies, win, turn));
      node.claims.push(chanceOf(ANY_TILE, win ? copies : Math.round(copies * aim.claimable), win, turn));
      hands.push(node);
    }
    return { aim, tiles, typical: hands };
  }

  private addChances(node: Node, first: Holding, second: Holding): void {
    const missing = ANY_WIN.missing(first, second);
    const isReady = missing === 1 && first.size + second.size === 13;
    if (node.depth >= this.reach.goRounds && !isReady) return;
    const aims = this.aimsInReach(first, second, ALL_AIMS);
    this.addSuit(node, first, second, isReady, aims);
    this.addSuit(node, second, first, isReady, aims);

    if (isReady || first.gained + second.gained + missing < (this.limits[0]?.tiles ?? 0)) return;
    const copies = node.draws.reduce((sum, chance) => sum + chance.copies, 0);
    node.pace = Math.max(1, Math.min(PACE, this.keptCopies / copies));
  }

  private addSuit(node: Node, holding: Holding, other: Holding, isReady: boolean, aims: number): void {
    const isLast = node.depth >= this.reach.goRounds;
    for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
      const tile = holding.firstTile + rank;
      const held = holding.copies(rank);
      if (held === COPIES_PER_TILE) continue;

      const wins = isReady && ANY_WIN.missing(holding.plus(rank), other) === 0;
      const win = wins ? this.prizes.of(holding, rank, other) : undefined;
      if (win) node.owed = Math.max(node.owed, win.onDiscard);
      const copies = (this.table.unseen[tile] ?? 0) - holding.gainedOf(rank);
      if (isLast || copies <= 0) continue;

      const isSpent = aims === 1 && isReady && holding.gained + other.gained + 1 === this.limits[0]?.tiles && !this.isCut;
      const isMelded = ((holding.melds.triplets >> rank) & 1) === 1;
      let turn = isSpent ? undefined : this.turnAfter(holding, holding.plus(rank), other, aims);
      let kong = held === 3 || isMelded ? this.kongOf(node, holding, rank, false, other) : undefined;
      const points = isMelded ? KONG_POINTS.ADDED : KONG_POINTS.CONCEALED;
      if (win || turn || kong) node.draws.push(chanceOf(tile, copies, win, turn, kong, points));

      turn = held < 2 || isSpent ? undefined : this.turnAfter(holding, holding.withTriplet(rank), other, aims);
      kong = held === 3 ? this.kongOf(node, holding, rank, true, other) : undefined;
      if (win || turn || kong) node.claims.push(chanceOf(tile, copies, win, turn, kong, KONG_POINTS.CLAIMED));
    }
  }

  /** Out of reach, a kong that costs no shanten is paid for and leaves the hand as it was. */
  private kongOf(
    node: Node,
    holding: Holding,
    rank: number,
    isClaimed: boolean,
    other: Holding,
  ): Node | undefined {
    // Unless the scoring tells them apart, a claimed kong and a concealed one lead to one hand.
    const after = holding.withKong(rank, isClaimed || !this.table.scoring.fan.CONCEALED);
    const first = after.firstTile === 0 ? after : other;
    const second = after.firstTile === 0 ? other : after;
    if (!this.isCut && this.aimsInReach(first, second, ALL_AIMS)) return this.nodeOf(first, second);
    return ANY_WIN.missing(after, other) <= ANY_WIN.missing(holding, other) ? node : undefined;
  }

  /** The turn that follows when one holding takes a tile, unless that is of no use. */
  private turnAfter(before: Holding, after: Holding, other: Holding, aimsBefore: number): Turn | undefined {
    const isFirst = after.firstTile === 0;
    const first = isFirst ? after : other;
    const second = isFirst ? other : after;
    const aims = this.aimsInReach(first, second, aimsBefore || 1);
    if (aims !== 0 && !this.isCut) return this.turnOf(first, second, aims);
    if (aimsBefore !== 0 && !this.isCut) return undefined;

    let keeps: Node[] | undefined;
    for (let rest = aims | 1; rest !== 0; rest &= rest - 1) {
      const { aim, typical } = this.limits[firstTileIn(rest)] as Limit;
      const missing = aim.missing(first, second);
      const lacked = isFirst ? aim.missing(before, other) : aim.missing(other, before);
      const hand = missing > 0 && missing < lacked ? typical[missing - 1] : undefined;
      if (hand) keeps = keeps ? [...keeps, hand] : [hand];
    }
    if (!keeps) return undefined;
    this.complete &&= !this.isCut;
    return this.addTurn(keeps);
  }

  private turnOf(first: Holding, second: Holding, aims: number): Turn {
    const key = first.id * MAX_HOLDINGS + second.id;
    let turn = this.turnsByKey.get(key);
    if (!turn) {
      const holdsVoidTile = first.size + second.size < 14;
      const keeps = holdsVoidTile ? [this.nodeOf(first, second)] : this.keeps(first, second, aims);
      turn = this.addTurn(keeps);
      this.turnsByKey.set(key, turn);
    }
    return turn;
  }

  /**
   * Every discard that stays in reach of the nearest win. The other aims have many tiles to spare,
   * and gain little from the order in which those go, so each takes one: the least missed.
   */
  private keeps(first: Holding, second: Holding, aims: number): Node[] {
    const keeps: Node[] = [];
    let unserved = aims & ~1;
    const spare: { first: Holding; second: Holding; aims: number; loss: number }[] = [];
    for (let rest = first.ranks | (second.ranks << RANKS_PER_SUIT); rest !== 0; rest &= rest - 1) {
      const tile = firstTileIn(rest);
      const a = tile < RANKS_PER_SUIT ? first.minus(tile) : first;
      const b = tile < RANKS_PER_SUIT ? second : second.minus(tile - RANKS_PER_SUIT);
      const kept = this.aimsInReach(a, b, aims);
      if (kept & 1) {
        keeps.push(this.nodeOf(a, b));
        unserved &= ~kept;
      } else if (kept & unserved) {
        const loss = 8 * ANY_WIN.missing(a, b) + (this.table.unseen[tile] ?? 0);
        spare.push({ first: a, second: b, aims: kept, loss });
      }
    }
    while (unserved !== 0) {
      let best: (typeof spare)[number] | undefined;
      for (const hand of spare) {
        if (hand.aims & unserved && (!best || hand.loss < best.loss)) best = hand;
      }
      if (!best) break;
      keeps.push(this.nodeOf(best.first, best.second));
      unserved &= ~best.aims;
    }
    return keeps;
  }

  /** A bit for each limit that the hand is within, of those asked. The nearest win's is lowest. */
  private aimsInReach(first: Holding, second: Holding, asked: number): number {
    const gained = first.gained + second.gained;
    let aims = 0;
    for (let index = 0; index < this.limits.length; index++) {
      if (((asked >> index) & 1) === 0) continue;
      const { aim, tiles } = this.limits[index] as Limit;
      const missing = index === 0 ? ANY_WIN.missing(first, second) : aim.missing(first, second);
      if (gained + missing <= tiles) aims |= 1 << index;
    }
    return aims;
  }

  private nodeOf(first: Holding, second: Holding): Node {
    const key = first.id * MAX_HOLDINGS + second.id;
    let node = this.nodesByKey.get(key);
    if (!node) {
      node = this.addNode(countTilesIn(first.melds.kongs) + countTilesIn(second.melds.kongs));
      this.nodesByKey.set(key, node);
      this.unexplored.push({ node, first, second });
    }
    return node;
  }

  private addNode(kongs: number): Node {
    const node = { id: this.nodes.length, depth: this.depth, kongs, owed: 0, pace: 1, draws: [], claims: [] };
    this.nodes.push(node);
    return node;
  }

  private addTurn(keeps: readonly Node[]): Turn {
    const turn = { id: this.turns.length, depth: this.depth, keeps };
    this.turns.push(turn);
    return turn;
  }
}

function chanceOf(tile: Tile, copies: number, win?: Prize, turn?: Turn, kong?: Node, kongPoints = 0): Chance {
  return { tile, copies, win, turn, kong, kongPoints };
}
