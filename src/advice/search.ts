/**
 * Finds the hands that one hand may grow into. A hand is in reach of an aim while the tiles that it
 * has gained, plus those that it still lacks, stay within that aim's limit. Hands are added a draw
 * at a time, until none is left in reach or the budget is spent. A hand that is out of reach, or
 * past the budget, leads on to typical hands.
 */

import { KONG_POINTS } from "../game/moves.js";
import { DRAWN_SIZE } from "../mahjong/hand.js";
import {
  COPIES_PER_TILE,
  countTilesIn,
  firstTileIn,
  RANKS_PER_SUIT,
  type Tile,
} from "../mahjong/tile.js";
import { AIMS, type Aim, ANY_WIN, completes, SEVEN_PAIRS } from "./aims.js";
import { chanceOf, Graph, type Node, type Turn } from "./graph.js";
import { Holding } from "./holding.js";
import { Prizes } from "./prizes.js";
import { ALLOWANCES } from "./rates.js";
import { FIRST_VOID_TILE, type SearchInput } from "./standard-form.js";

/** How far to look. */
export interface Reach {
  /** The tiles that a hand may gain without coming nearer to a win. */
  readonly detours: number;
  readonly goRounds: number;
  /** In hands of 13. A search stops short of it if it can, and always near twice as many. */
  readonly budget: number;
}

interface Limit {
  readonly aim: Aim;
  readonly tiles: number;
}

/** A set of limits has a bit for each. The first is that of the nearest win. */
type Limits = number;
const NEAREST: Limits = 1;
const ALL_LIMITS: Limits = -1;

/** A node and its tiles. */
interface Found {
  readonly node: Node;
  readonly first: Holding;
  readonly second: Holding;
  readonly missing: number;
  /** The limits that it is within. */
  readonly within: Limits;
}

/** About how many new hands come from one that is not ready. */
const GROWTH = 3;
const MAX_HOLDINGS = 2 ** 15;

let handsSearched = 0;

/** By all of this thread's searches so far. A server charges for advice by it. */
export function countHandsSearched(): number {
  return handsSearched;
}

export class Search {
  readonly graph: Graph;
  /** False once the budget has cut the search short. */
  complete = true;

  private readonly start: readonly [Holding, Holding];
  private readonly prizes: Prizes;
  private readonly limits: readonly Limit[];
  private readonly nodes = new Map<number, Node>();
  private readonly turns = new Map<number, Turn>();
  private unexplored: Found[] = [];
  private isCut = false;

  /** `input` is in its standard form. */
  constructor(
    private readonly input: SearchInput,
    private readonly reach: Reach,
  ) {
    this.start = [Holding.of(input.hand, 0), Holding.of(input.hand, 1)];
    this.prizes = Prizes.under(input.fans);
    this.graph = new Graph(input, this.prizes);
    this.limits = this.chooseLimits();
  }

  /** Adds what is left of the hand without these tiles. */
  addRoot(removed: readonly Tile[]): Node {
    let [first, second] = this.start;
    for (const tile of removed) {
      if (tile < RANKS_PER_SUIT) first = first.minus(tile);
      else if (tile < FIRST_VOID_TILE) second = second.minus(tile - RANKS_PER_SUIT);
    }
    return this.nodeOf(first, second);
  }

  /** The budget cuts between two draws where it can, so that it treats every root alike. */
  explore(): void {
    const { graph, reach } = this;
    while (this.unexplored.length > 0) {
      const layer = this.unexplored;
      this.unexplored = [];
      graph.depth++;
      const unready = layer.filter(({ missing }) => missing > 1).length;
      this.isCut ||= graph.nodes.length + GROWTH * unready > reach.budget;
      for (const found of layer) {
        this.isCut ||= graph.nodes.length > 2 * reach.budget;
        this.addChances(found, found.first, found.second);
        this.addChances(found, found.second, found.first);
        this.allowForDetours(found);
      }
    }
    handsSearched += graph.nodes.length;
  }

  /** An aim other than the nearest win is followed if it pays more, and takes no detour. */
  private chooseLimits(): Limit[] {
    const nearest = ANY_WIN.missing(...this.start);
    const plain = this.prizes.typicalOf(ANY_WIN, 0).onDiscard;
    const { detours, goRounds } = this.reach;
    return AIMS.flatMap((aim) => {
      const missing = aim.missing(...this.start);
      if (aim === ANY_WIN) return { aim, tiles: Math.max(missing, 1) + detours };
      const isNear = missing <= Math.min(nearest + aim.maxLag, aim.maxMissing, goRounds + 1);
      return isNear && this.prizes.typicalOf(aim, 0).onDiscard > plain
        ? { aim, tiles: missing }
        : [];
    });
  }

  /** The detours that a hand has left. */
  private spareTiles({ first, second, missing }: Found): number {
    return (this.limits[0]?.tiles ?? 0) - first.gained - second.gained - missing;
  }

  /** Stands in for the detours that a hand may not take, or one that needs a dead tile is stuck. */
  private allowForDetours(found: Found): void {
    const { node, first, second, missing, within } = found;
    if (node.depth >= this.reach.goRounds) return;
    if (within === 0 && node.depth === 0) node.pace = ALLOWANCES.setBackPace;
    else if (this.isCut || this.spareTiles(found) <= 0) {
      this.graph.addDetour(node, missing, this.liveThrees(first) + this.liveThrees(second));
    }
  }

  /** Adds what a hand could do with each tile of one suit. */
  private addChances(found: Found, holding: Holding, other: Holding): void {
    const { node, missing, within } = found;
    const isReady = missing === 1;
    const isLast = node.depth >= this.reach.goRounds;
    if (isLast && !isReady) return;
    // Most hands are ready with no detour left, and need try nothing but their waits and kongs.
    const mayChange = !isReady || within > NEAREST || this.spareTiles(found) > 0;

    for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
      const tile = holding.firstTile + rank;
      const held = holding.copies(rank);
      if (held === COPIES_PER_TILE) continue;
      const wins = isReady && completes(holding, rank, other);
      const win = wins ? this.prizes.of(holding, rank, other) : undefined;
      if (win) node.owed = Math.max(node.owed, win.onDiscard);
      const copies = (this.input.unseen[tile] ?? 0) - holding.gainedOf(rank);
      if (isLast || copies <= 0) continue;

      const isMelded = ((holding.melds.triplets >> rank) & 1) === 1;
      const points = isMelded ? KONG_POINTS.ADDED : KONG_POINTS.CONCEALED;
      let turn = mayChange ? this.turnAfter(found, holding.plus(rank)) : undefined;
      let kong = held === 3 || isMelded ? this.kongAfter(found, holding, rank, false) : undefined;
      if (win || turn || kong) node.draws.push(chanceOf(tile, copies, win, turn, kong, points));

      turn = mayChange && held >= 2 ? this.turnAfter(found, holding.withTriplet(rank)) : undefined;
      kong = held === 3 ? this.kongAfter(found, holding, rank, true) : undefined;
      if (win || turn || kong) {
        node.claims.push(chanceOf(tile, copies, win, turn, kong, KONG_POINTS.CLAIMED));
      }
    }
  }

  /** The turn that follows when one holding takes a tile, unless that is of no use. */
  private turnAfter(found: Found, changed: Holding): Turn | undefined {
    const first = changed.firstTile === 0 ? changed : found.first;
    const second = changed.firstTile === 0 ? found.second : changed;
    const within = this.within(first, second, found.within || NEAREST);
    if (!this.isCut && within !== 0) return this.turnOf(first, second, within);
    if (!this.isCut && found.within !== 0) return undefined;
    const turn = this.typicalTurn(found, first, second, within, 1);
    if (turn && within !== 0) this.complete = false;
    return turn;
  }

  /** A kong is worth having even where it is out of reach, if it costs no shanten. */
  private kongAfter(
    found: Found,
    holding: Holding,
    rank: number,
    isClaimed: boolean,
  ): Turn | undefined {
    // Unless the scoring tells them apart, a claimed kong and a concealed one lead to one hand.
    const changed = holding.withKong(rank, isClaimed || !this.prizes.paysConcealed);
    const first = changed.firstTile === 0 ? changed : found.first;
    const second = changed.firstTile === 0 ? found.second : changed;
    const staysReady = found.missing === 1 && ANY_WIN.missing(first, second) === 1;
    if (staysReady || (!this.isCut && this.within(first, second, ALL_LIMITS) !== 0)) {
      return this.graph.addTurn([this.nodeOf(first, second)]);
    }
    return this.typicalTurn(found, first, second, found.within, 0);
  }

  /** Leads to a typical hand of each aim that the change has brought so many tiles nearer. */
  private typicalTurn(
    found: Found,
    first: Holding,
    second: Holding,
    limits: Limits,
    progress: number,
  ): Turn | undefined {
    let keeps: Node[] | undefined;
    for (let rest = limits | NEAREST; rest !== 0; rest &= rest - 1) {
      const { aim } = this.limits[firstTileIn(rest)] as Limit;
      const missing = aim.missing(first, second);
      if (missing === 0 || missing + progress > aim.missing(found.first, found.second)) continue;
      const threes = aim === SEVEN_PAIRS ? 0 : this.liveThrees(first) + this.liveThrees(second);
      keeps ??= [];
      keeps.push(this.graph.typical(aim, missing, countKongs(first, second), threes));
    }
    return keeps && this.graph.addTurn(keeps);
  }

  /** The concealed triplets that could still become kongs. */
  private liveThrees(holding: Holding): number {
    let count = 0;
    for (let rest = holding.threes; rest !== 0; rest &= rest - 1) {
      const rank = firstTileIn(rest);
      if ((this.input.unseen[holding.firstTile + rank] ?? 0) > holding.gainedOf(rank)) count++;
    }
    return count;
  }

  private turnOf(first: Holding, second: Holding, within: Limits): Turn {
    const key = first.id * MAX_HOLDINGS + second.id;
    let turn = this.turns.get(key);
    if (!turn) {
      const holdsVoidTile = first.size + second.size < DRAWN_SIZE;
      const keeps = holdsVoidTile
        ? [this.nodeOf(first, second)]
        : this.keeps(first, second, within);
      turn = this.graph.addTurn(keeps);
      this.turns.set(key, turn);
    }
    return turn;
  }

  /**
   * Every discard that stays in reach of the nearest win. The other aims have many tiles to spare,
   * and gain little from the order in which those go, so each takes one: the least missed.
   */
  private keeps(first: Holding, second: Holding, within: Limits): Node[] {
    const keeps: Node[] = [];
    const spare: { a: Holding; b: Holding; serves: Limits; loss: number }[] = [];
    let unserved = within & ~NEAREST;
    for (let rest = first.ranks | (second.ranks << RANKS_PER_SUIT); rest !== 0; rest &= rest - 1) {
      const tile = firstTileIn(rest);
      const a = tile < RANKS_PER_SUIT ? first.minus(tile) : first;
      const b = tile < RANKS_PER_SUIT ? second : second.minus(tile - RANKS_PER_SUIT);
      const serves = this.within(a, b, within);
      if (serves & NEAREST) {
        keeps.push(this.nodeOf(a, b));
        unserved &= ~serves;
      } else if (serves & unserved) {
        const loss = 8 * ANY_WIN.missing(a, b) + (this.input.unseen[tile] ?? 0);
        spare.push({ a, b, serves, loss });
      }
    }
    if (unserved === 0) return keeps;
    for (const { a, b, serves } of spare.sort((one, other) => one.loss - other.loss)) {
      if (serves & unserved) keeps.push(this.nodeOf(a, b));
      unserved &= ~serves;
    }
    return keeps;
  }

  /** Those of the limits that a hand is within. */
  private within(first: Holding, second: Holding, limits: Limits): Limits {
    const gained = first.gained + second.gained;
    let within = 0;
    for (let index = 0; index < this.limits.length; index++) {
      if (((limits >> index) & 1) === 0) continue;
      const { aim, tiles } = this.limits[index] as Limit;
      // Named, the commonest aim is inlined.
      const missing = index === 0 ? ANY_WIN.missing(first, second) : aim.missing(first, second);
      if (gained + missing <= tiles) within |= 1 << index;
    }
    return within;
  }

  private nodeOf(first: Holding, second: Holding): Node {
    const key = first.id * MAX_HOLDINGS + second.id;
    let node = this.nodes.get(key);
    if (!node) {
      node = this.graph.addNode(countKongs(first, second));
      this.nodes.set(key, node);
      const missing = ANY_WIN.missing(first, second);
      const within = this.within(first, second, ALL_LIMITS);
      this.unexplored.push({ node, first, second, missing, within });
    }
    return node;
  }
}

function countKongs(first: Holding, second: Holding): number {
  return countTilesIn(first.melds.kongs) + countTilesIn(second.melds.kongs);
}
