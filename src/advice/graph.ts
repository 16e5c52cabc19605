/**
 * Hands, and the tiles that lead from each to the next. Besides the hands that a search finds, a
 * graph has typical ones, which stand in wherever the search stops: each is the average hand that
 * lacks so many tiles for an aim, with so many kongs made and still to be had.
 */

import { KONG_POINTS } from "../game/moves.js";
import type { Tile } from "../mahjong/tile.js";
import { AIMS, type Aim, ANY_WIN } from "./aims.js";
import { ANY_TILE } from "./forecast.js";
import type { Prize, Prizes } from "./prizes.js";
import { ALLOWANCES } from "./rates.js";
import { FIRST_VOID_TILE, type SearchInput } from "./standard-form.js";

/** A hand of 13. */
export interface Node {
  readonly id: number;
  /** The fewest go-rounds that it takes to get here. */
  readonly depth: number;
  readonly kongs: number;
  /** What the hand is owed if the wall runs out: 0 unless it is ready. */
  owed: number;
  /** How much faster it improves than its draws say, by detours that the search leaves out. */
  pace: number;
  /** The tiles that it could use if it drew them, and if another player threw them. */
  readonly draws: Chance[];
  readonly claims: Chance[];
}

/** A hand that has taken a tile, and the hands of 13 that it may keep. */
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
  readonly kong: Turn | undefined;
  /** What the kong takes from each player who pays for it. */
  readonly kongPoints: number;
}

export class Graph {
  /** Both in order of depth. */
  readonly nodes: Node[] = [];
  readonly turns: Turn[] = [];
  /** Of what is added next. */
  depth = 0;

  private readonly typicalHands = new Map<number, Node>();
  /** The unseen tiles of the two suits that the player keeps. */
  private readonly unseen: number;

  constructor(
    private readonly input: SearchInput,
    private readonly prizes: Prizes,
  ) {
    this.unseen = input.unseen.slice(0, FIRST_VOID_TILE).reduce((sum, copies) => sum + copies);
  }

  addNode(kongs: number): Node {
    const { nodes, depth } = this;
    const node = { id: nodes.length, depth, kongs, owed: 0, pace: 1, draws: [], claims: [] };
    nodes.push(node);
    return node;
  }

  addTurn(keeps: readonly Node[]): Turn {
    const turn = { id: this.turns.length, depth: this.depth, keeps };
    this.turns.push(turn);
    return turn;
  }

  /**
   * For a hand whose draws hold no detour. One with few improving tiles may draw its way to the
   * typical hand of its shanten, and any that is not ready improves a little faster.
   */
  addDetour(node: Node, missing: number, threes: number): void {
    const copies = copiesOf(node);
    if (copies < ALLOWANCES.poorShape * this.improving(ANY_WIN, missing)) {
      const turn = this.addTurn([this.typical(ANY_WIN, missing, node.kongs, threes)]);
      node.draws.push(
        chanceOf(ANY_TILE, Math.round(ALLOWANCES.mending * this.unseen), undefined, turn),
      );
    }
    if (missing > 1) this.quicken(node);
  }

  /** `threes` are its concealed triplets whose fourth tile is unseen. */
  typical(aim: Aim, missing: number, kongs: number, threes: number): Node {
    const key = ((AIMS.indexOf(aim) * 16 + missing) * 8 + kongs) * 8 + threes;
    let node = this.typicalHands.get(key);
    if (node) return node;
    node = this.addNode(kongs);
    this.typicalHands.set(key, node);

    const copies = Math.round(this.improving(aim, missing));
    if (missing === 1) {
      const win = this.prizes.typicalOf(aim, kongs);
      node.owed = win.onDiscard;
      node.draws.push(chanceOf(ANY_TILE, copies, win));
      node.claims.push(chanceOf(ANY_TILE, copies, win));
    } else {
      const turn = this.addTurn([this.typical(aim, missing - 1, kongs, threes)]);
      node.draws.push(chanceOf(ANY_TILE, copies, undefined, turn));
      node.claims.push(chanceOf(ANY_TILE, Math.round(copies * aim.claimable), undefined, turn));
    }
    if (threes > 0) {
      const kong = this.addTurn([this.typical(aim, missing, kongs + 1, threes - 1)]);
      node.draws.push(
        chanceOf(ANY_TILE, threes, undefined, undefined, kong, KONG_POINTS.CONCEALED),
      );
      node.claims.push(chanceOf(ANY_TILE, threes, undefined, undefined, kong, KONG_POINTS.CLAIMED));
    }
    if (missing > 1) this.quicken(node);
    return node;
  }

  private improving({ improving }: Aim, missing: number): number {
    return (improving[missing - 1] ?? improving.at(-1) ?? 0) * this.unseen;
  }

  /** No pace can use more tiles than there are. */
  private quicken(node: Node): void {
    const copies = copiesOf(node);
    if (copies > 0)
      node.pace = Math.min(1 + ALLOWANCES.pacePerTile * this.input.wall, this.unseen / copies);
  }
}

function copiesOf({ draws }: Node): number {
  return draws.reduce((sum, { copies }) => sum + copies, 0);
}

export function chanceOf(
  tile: Tile,
  copies: number,
  win?: Prize,
  turn?: Turn,
  kong?: Turn,
  kongPoints = 0,
): Chance {
  return { tile, copies, win, turn, kong, kongPoints };
}
