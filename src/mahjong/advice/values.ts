/**
 * What each hand of a graph is worth in each go-round. Points are worked backwards from the end of
 * the wall: the mean over the tiles that may come, and the best over what the player may do with
 * one. A hand's chance of winning is then found forwards, by making those same choices.
 */
import type { Pattern } from "../patterns.js";
import type { Forecast, GoRound } from "./forecast.js";
import type { Chance, Graph, Node } from "./graph.js";
import type { Prize } from "./prizes.js";

export interface Prospects {
  readonly winChance: number;
  /** The patterns that at least a third of the wins have, the most frequent first. */
  readonly aims: Pattern[];
}

const AIM_SHARE = 1 / 3;
/** Even a tile that every opponent must throw may lie too deep in the wall. */
export const MAX_THROWN = 0.9;

/** The points of every node and every turn at the start of one go-round. */
interface Row {
  readonly nodes: Float64Array;
  readonly turns: Float64Array;
}

export class Values {
  /** One for each go-round, and one for the end of the wall. */
  private readonly rows: Row[];

  constructor(
    private readonly graph: Graph,
    private readonly forecast: Forecast,
  ) {
    const { nodes, turns } = graph;
    const { goRounds, unready, penalty, refund } = forecast;
    const width = nodes.length + turns.length;
    const all = new Float64Array(width * (goRounds.length + 1));
    this.rows = Array.from({ length: goRounds.length + 1 }, (_, time) => ({
      nodes: all.subarray(time * width, time * width + nodes.length),
      turns: all.subarray(time * width + nodes.length, (time + 1) * width),
    }));

    const last = this.row(goRounds.length).nodes;
    for (const { id, owed, kongs } of nodes) {
      last[id] = owed > 0 ? owed * unready : -penalty - kongs * refund;
    }
    for (let time = goRounds.length - 1; time >= 0; time--) {
      this.fillTurns(time + 1);
      this.fillNodes(time, goRounds[time] as GoRound);
    }
  }

  pointsOf(root: Node): number {
    return this.row(0).nodes[root.id] ?? 0;
  }

  prospectsOf(root: Node): Prospects {
    const wins = new Map<Prize, number>();
    let now = new Float64Array(this.graph.nodes.length);
    let later = new Float64Array(this.graph.nodes.length);
    now[root.id] = 1;
    this.forecast.goRounds.forEach((goRound, time) => {
      const next = this.row(time + 1);
      const take = (chance: Chance, points: number, payers: number, share: number): void => {
        const { win, turn, kong } = chance;
        if (turn && points === next.turns[turn.id]) {
          const kept = turn.keeps.find(({ id }) => next.nodes[id] === points) as Node;
          later[kept.id] = (later[kept.id] ?? 0) + share;
        } else if (kong && points === kongValue(chance, payers, next)) {
          later[kong.id] = (later[kong.id] ?? 0) + share;
        } else if (win) wins.set(win, (wins.get(win) ?? 0) + share);
      };
      for (let id = 0; id < now.length; id++) {
        const share = now[id] ?? 0;
        if (share === 0) continue;
        const node = this.graph.nodes[id] as Node;
        const unchanged = follow(node, share * goRound.goesOn, goRound, next, take);
        later[id] = (later[id] ?? 0) + unchanged;
      }
      [now, later] = [later, now.fill(0)];
    });
    return summarise(wins);
  }

  private row(time: number): Row {
    return this.rows[time] as Row;
  }

  private fillTurns(time: number): void {
    const { nodes, turns } = this.row(time);
    for (const { id, depth, keeps } of this.graph.turns) {
      if (depth > time) break;
      let best = Number.NEGATIVE_INFINITY;
      for (const kept of keeps) {
        const points = nodes[kept.id] ?? 0;
        if (points > best) best = points;
      }
      turns[id] = best;
    }
  }

  private fillNodes(time: number, goRound: GoRound): void {
    const { nodes } = this.row(time);
    const next = this.row(time + 1);
    for (const node of this.graph.nodes) {
      if (node.depth > time) break;
      let points = beforeDraw(node, goRound, next);
      for (const chance of node.claims) {
        const gain = ifThrown(chance, next) - points;
        if (gain > 0) points += gain * thrownChance(chance, goRound);
      }
      nodes[node.id] = goRound.goesOn * points - goRound.paid;
    }
  }
}

function beforeDraw(node: Node, { drawn, opponents }: GoRound, next: Row): number {
  const unchanged = next.nodes[node.id] ?? 0;
  let points = unchanged;
  for (const chance of node.draws) {
    const gain = ifDrawn(chance, opponents, next) - unchanged;
    if (gain > 0) points += gain * chance.copies * (drawn[chance.tile] ?? 0);
  }
  return points;
}

function ifDrawn(chance: Chance, opponents: number, next: Row): number {
  const points = playOn(chance, opponents, next);
  return chance.win ? Math.max(points, chance.win.selfDrawn * opponents) : points;
}

function ifThrown(chance: Chance, next: Row): number {
  const points = playOn(chance, 1, next);
  return chance.win ? Math.max(points, chance.win.onDiscard) : points;
}

function playOn(chance: Chance, payers: number, next: Row): number {
  const points = chance.turn ? (next.turns[chance.turn.id] ?? 0) : Number.NEGATIVE_INFINITY;
  return chance.kong ? Math.max(points, kongValue(chance, payers, next)) : points;
}

function kongValue({ kong, kongPoints }: Chance, payers: number, next: Row): number {
  return kongPoints * payers + (next.nodes[kong?.id ?? 0] ?? 0);
}

function thrownChance({ tile, copies }: Chance, { thrown }: GoRound): number {
  return Math.min(copies * (thrown[tile] ?? 0), MAX_THROWN);
}

/** Shares a hand's chance out among the tiles that it takes in a go-round. Returns the rest. */
function follow(
  node: Node,
  share: number,
  goRound: GoRound,
  next: Row,
  take: (chance: Chance, points: number, payers: number, share: number) => void,
): number {
  const claimed: Chance[] = [];
  let points = node.claims.length > 0 ? beforeDraw(node, goRound, next) : 0;
  for (const chance of node.claims) {
    const gain = ifThrown(chance, next) - points;
    if (gain <= 0) continue;
    points += gain * thrownChance(chance, goRound);
    claimed.push(chance);
  }
  // Each claim was weighed against those before it, so the last one has the first turn.
  let waiting = share;
  for (const chance of claimed.reverse()) {
    const taken = waiting * thrownChance(chance, goRound);
    take(chance, ifThrown(chance, next), 1, taken);
    waiting -= taken;
  }
  let unchanged = waiting;
  for (const chance of node.draws) {
    const drawn = ifDrawn(chance, goRound.opponents, next);
    if (drawn <= (next.nodes[node.id] ?? 0)) continue;
    const taken = waiting * chance.copies * (goRound.drawn[chance.tile] ?? 0);
    take(chance, drawn, goRound.opponents, taken);
    unchanged -= taken;
  }
  return unchanged;
}

function summarise(wins: ReadonlyMap<Prize, number>): Prospects {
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
