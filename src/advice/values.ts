/**
 * What each hand of a graph is worth in each go-round. Points are worked backwards from the end of
 * the wall: the mean over the tiles that may come, and the best over what the player may do with
 * one. A hand's chance of winning, and where its points come from, are then found forwards, by making those same choices.
 */
import type { Pattern } from "../mahjong/patterns.js";
import type { Forecast, GoRound } from "./forecast.js";
import type { Chance, Graph, Node, Turn } from "./graph.js";
import type { Outcome, Prospects } from "./outcome.js";
import type { Prize } from "./prizes.js";

const NO_HANDS: readonly Node[] = [];
const AIM_SHARE = 1 / 3;
/** A chance too small to follow. */
const NEGLIGIBLE = 1e-5;
/** Even a tile that every opponent must throw may lie too deep in the wall. */
export const MAX_THROWN = 0.9;

export class Values {
  /** The points of every node at the start of each go-round, and when the wall has run out. */
  private readonly rows: number[][] = [];
  private readonly prospects = new Map<Node, Prospects>();

  constructor(
    private readonly graph: Graph,
    private readonly forecast: Forecast,
  ) {
    const { goRounds, unready, penalty, refund } = forecast;
    let next = zeros(graph.nodes.length);
    for (const { id, owed, kongs } of graph.nodes) {
      next[id] = owed > 0 ? owed * unready : -penalty - refund(kongs);
    }
    this.rows.push(next);
    const turns = zeros(graph.turns.length);
    for (let time = goRounds.length - 1; time >= 0; time--) {
      fillTurns(turns, graph, time + 1, next);
      next = rowOf(graph, time, goRounds[time] as GoRound, turns, next);
      this.rows.unshift(next);
    }
  }

  outcomeOf(root: Node): Outcome {
    const points = this.rows[0]?.[root.id] ?? 0;
    const prospects = (): Prospects => {
      // Several moves may leave one hand, as all void tiles do.
      const known = this.prospects.get(root) ?? this.follow(root, points);
      this.prospects.set(root, known);
      return known;
    };
    return { points, prospects };
  }

  private follow(root: Node, points: number): Prospects {
    const { nodes } = this.graph;
    const totals: Totals = { prizes: new Map(), wins: 0, kongs: 0 };
    let paid = 0;
    let now = zeros(nodes.length);
    now[root.id] = 1;
    this.forecast.goRounds.forEach((goRound, time) => {
      const walk = new Walk(goRound, this.rows[time + 1] ?? [], totals);
      for (const node of nodes) {
        const share = now[node.id] ?? 0;
        paid += share * goRound.paid;
        if (share > NEGLIGIBLE) walk.from(node, share * goRound.goesOn);
      }
      now = walk.arrived;
    });
    for (const { id, owed, kongs } of nodes) {
      if (owed === 0) totals.kongs -= (now[id] ?? 0) * this.forecast.refund(kongs);
    }
    const { prizes, wins, kongs } = totals;
    const wallEnd = points - wins - kongs + paid;
    return {
      ...summarise(prizes),
      breakdown: { wins, kongs, thisDiscard: 0, paidLater: -paid, wallEnd },
    };
  }
}

/** What the walk from one hand has gained so far, and the chance of each prize. */
interface Totals {
  readonly prizes: Map<Prize, number>;
  wins: number;
  kongs: number;
}

/** Zeros, in a list that V8 keeps as doubles. So short a list is far cheaper than a typed one. */
function zeros(length: number): number[] {
  return new Array<number>(length).fill(0.5).fill(0);
}

/** A turn is worth the best hand that it may keep. */
function fillTurns(turns: number[], graph: Graph, time: number, row: readonly number[]): void {
  for (let id = 0; id < turns.length; id++) {
    const { depth, keeps } = graph.turns[id] as Turn;
    if (depth > time) break;
    let best = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < keeps.length; index++) {
      const points = row[(keeps[index] as Node).id] as number;
      if (points > best) best = points;
    }
    turns[id] = best;
  }
}

/** Nearly all the time goes here, so the choices are written out. `Walk` makes the same ones. */
function rowOf(
  graph: Graph,
  time: number,
  { drawn, thrown, opponents, goesOn, paid, passedFan, isReplacement }: GoRound,
  turns: readonly number[],
  next: readonly number[],
): number[] {
  const row = next.slice();
  for (let id = 0; id < row.length; id++) {
    const { depth, draws, claims, pace } = graph.nodes[id] as Node;
    if (depth > time) break;
    const unchanged = next[id] as number;
    let gain = 0;
    for (let index = 0; index < draws.length; index++) {
      const { tile, copies, win, turn, kong, kongPoints } = draws[index] as Chance;
      let best = unchanged;
      if (turn) best = Math.max(best, turns[turn.id] as number);
      if (kong) best = Math.max(best, kongPoints * opponents + (turns[kong.id] as number));
      if (win)
        best = Math.max(best, (isReplacement ? win.onReplacement : win.selfDrawn) * opponents);
      gain += (best - unchanged) * copies * (drawn[tile] as number);
    }
    let points = unchanged + pace * gain;
    for (let index = 0; index < claims.length; index++) {
      const { tile, copies, win, turn, kong, kongPoints } = claims[index] as Chance;
      let best = points;
      if (turn) best = Math.max(best, turns[turn.id] as number);
      if (kong) best = Math.max(best, kongPoints + (turns[kong.id] as number));
      if (win && win.fan > passedFan) best = Math.max(best, win.onDiscard);
      points += (best - points) * Math.min(copies * (thrown[tile] as number), MAX_THROWN);
    }
    row[id] = goesOn * points - paid;
  }
  return row;
}

/** A tile that the player takes: how likely it is, and where it leads. */
interface Step {
  readonly chance: number;
  readonly points: number;
  readonly to: Node | Prize;
  /** What a kong on the way takes. */
  readonly kongPoints: number;
}

/** Carries the chances of being at each hand through one go-round. */
class Walk {
  readonly arrived: number[];

  constructor(
    private readonly goRound: GoRound,
    private readonly next: readonly number[],
    private readonly totals: Totals,
  ) {
    this.arrived = zeros(next.length);
  }

  from(node: Node, share: number): void {
    const { drawn, thrown, opponents, passedFan, isReplacement } = this.goRound;
    const unchanged = this.next[node.id] ?? 0;
    let points = unchanged;
    const draws: Step[] = [];
    for (const draw of node.draws) {
      const chance = node.pace * draw.copies * (drawn[draw.tile] ?? 0);
      const prize = isReplacement ? draw.win?.onReplacement : draw.win?.selfDrawn;
      const step = this.best(draw, chance, unchanged, opponents, prize);
      if (!step) continue;
      points += chance * (step.points - unchanged);
      draws.push(step);
    }
    const claims: Step[] = [];
    for (const claim of node.claims) {
      const chance = Math.min(claim.copies * (thrown[claim.tile] ?? 0), MAX_THROWN);
      const prize = claim.win && claim.win.fan > passedFan ? claim.win.onDiscard : undefined;
      const step = this.best(claim, chance, points, 1, prize);
      if (!step) continue;
      points += chance * (step.points - points);
      claims.push(step);
    }

    // Each claim was weighed against those before it, so the last one has the first turn.
    let waiting = share;
    for (const step of claims.reverse()) waiting -= this.take(step, waiting);
    let rest = waiting;
    for (const step of draws) rest -= this.take(step, waiting);
    this.arrived[node.id] = (this.arrived[node.id] ?? 0) + rest;
  }

  /** The best use of a tile, if any beats letting it go. */
  private best(
    { win, turn, kong, kongPoints }: Chance,
    chance: number,
    without: number,
    payers: number,
    prize: number | undefined,
  ): Step | undefined {
    let points = without;
    let to: Node | Prize | undefined;
    let taken = 0;
    if (prize !== undefined && prize * payers > points) {
      points = prize * payers;
      to = win;
    }
    for (const kept of turn?.keeps ?? NO_HANDS) {
      if ((this.next[kept.id] ?? 0) <= points) continue;
      points = this.next[kept.id] ?? 0;
      to = kept;
    }
    for (const kept of kong?.keeps ?? NO_HANDS) {
      if (kongPoints * payers + (this.next[kept.id] ?? 0) <= points) continue;
      taken = kongPoints * payers;
      points = taken + (this.next[kept.id] ?? 0);
      to = kept;
    }
    return to && { chance, points, to, kongPoints: taken };
  }

  /** Moves the step's part of `waiting` to where it leads, and returns that part. */
  private take({ chance, points, to, kongPoints }: Step, waiting: number): number {
    const { totals } = this;
    const share = waiting * chance;
    if ("id" in to) {
      this.arrived[to.id] = (this.arrived[to.id] ?? 0) + share;
      totals.kongs += share * kongPoints;
    } else {
      totals.prizes.set(to, (totals.prizes.get(to) ?? 0) + share);
      totals.wins += share * points;
    }
    return share;
  }
}

function summarise(wins: ReadonlyMap<Prize, number>): Omit<Prospects, "breakdown"> {
  let winChance = 0;
  const byPattern = new Map<Pattern, number>();
  for (const [{ patterns }, share] of wins) {
    winChance += share;
    for (const pattern of patterns) byPattern.set(pattern, (byPattern.get(pattern) ?? 0) + share);
  }
  const aims = [...byPattern]
    .filter(([, share]) => share > AIM_SHARE * winChance)
    .sort((a, b) => b[1] - a[1])
    .map(([pattern]) => pattern);
  return { winChance, aims };
}
