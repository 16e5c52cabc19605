/**
 * Every legal move, weighed. A move is worth what it takes or risks at once, plus the hand that it
 * leaves. The discards of one hand share a search; a claim or a kong starts one of its own.
 */
import { DRAWN_SIZE, type Hand, handSize, type MeldKind, withoutTile, withTile } from "../hand.js";
import { withHand } from "../position.js";
import { scoreWin } from "../score.js";
import { COPIES_PER_TILE, hasTile, TILES, type Tile } from "../tile.js";
import { waitsOf } from "../waits.js";
import { ANY_WIN } from "./aims.js";
import { dangerOf, type Forecast, forecast } from "./forecast.js";
import { KONG_POINTS, type Node } from "./graph.js";
import { Holding } from "./holding.js";
import { ALLOWANCES } from "./rates.js";
import { type Reach, Search } from "./search.js";
import { FIRST_VOID_TILE, standardise, type Table } from "./table.js";
import { type Prospects, Values } from "./values.js";

export type Action = "WIN" | "DISCARD" | "TRIPLET" | "KONG" | "PASS";

export interface WeighedMove {
  readonly action: Action;
  readonly tile?: Tile | undefined;
  /** After a triplet, the best tile to throw. */
  readonly discard?: Tile | undefined;
  readonly shanten: number;
  readonly expectedPoints: number;
  /** Takes about as long as the search, for all the moves, so it is worked out when asked for. */
  prospects(): Prospects;
}

export interface WeighedMoves {
  /** Most expected points first. */
  readonly moves: WeighedMove[];
  readonly complete: boolean;
}

/** In hands of 13, for each search. */
const BUDGET = 300;

/** `reach` replaces the usual limits of the search. */
export function weighMoves(table: Table, reach?: Partial<Reach>): WeighedMoves {
  const { table: standard, toStandard, fromStandard } = standardise(table);
  const evaluator = new MoveEvaluator(standard, reach);
  const weighed = evaluator.weighAll().sort((a, b) => b.expectedPoints - a.expectedPoints);
  const moves = weighed.flatMap((move) => {
    const discard = move.discard === undefined ? undefined : fromStandard(move.discard);
    if (move.tile === undefined) return move;
    // Tiles that mirror each other all take the figures of the first of them.
    const tiles = TILES.filter((tile) => toStandard(tile) === move.tile);
    return tiles.map((tile) => ({ ...move, tile, discard }));
  });
  return { moves, complete: evaluator.complete };
}

/** Weighs the moves of a table in its standard form. */
class MoveEvaluator {
  complete = true;
  private readonly detours: number;

  constructor(
    private readonly table: Table,
    private readonly reach?: Partial<Reach>,
  ) {
    // A detour comes cheap only to a ready hand. All of a table's searches take as many, or the
    // one that looked further would look better.
    this.detours = shantenOf(table.hand) <= 0 ? 1 : 0;
  }

  weighAll(): WeighedMove[] {
    return handSize(this.table.hand) === DRAWN_SIZE ? this.onOwnTurn() : this.onOthersTurn();
  }

  private onOwnTurn(): WeighedMove[] {
    const { hand, wall, opponents } = this.table;
    const moves: WeighedMove[] = [];
    const isComplete = shantenOf(hand) === -1;
    // Any tile can stand for the one drawn, since no pattern asks which it was.
    const drawn = hand.counts.findIndex((copies) => copies > 0);
    if (isComplete) moves.push(this.win(withoutTile(hand, drawn), drawn, true));
    for (let tile = 0; tile < FIRST_VOID_TILE && wall > 0; tile++) {
      if (hand.counts[tile] === COPIES_PER_TILE) {
        moves.push(this.kong(tile, "CONCEALED_KONG", KONG_POINTS.CONCEALED * opponents.length));
      } else if (hand.counts[tile] === 1 && hand.melds.some((meld) => meld.tile === tile)) {
        moves.push(this.kong(tile, "EXPOSED_KONG", KONG_POINTS.ADDED * opponents.length));
      }
    }
    return [...moves, ...this.discards(hand)];
  }

  private onOthersTurn(): WeighedMove[] {
    const { hand, offered, wall, opponents } = this.table;
    const moves: WeighedMove[] = [];
    if (offered !== undefined && offered < FIRST_VOID_TILE) {
      const held = hand.counts[offered] ?? 0;
      if (hasTile(waitsOf(this.table), offered)) {
        moves.push(this.win(hand, offered, false));
      }
      if (held === 3 && wall > 0)
        moves.push(this.kong(offered, "EXPOSED_KONG", KONG_POINTS.CLAIMED));
      if (held >= 2) moves.push(this.triplet(offered));
    }
    // Who threw last is not known, so half of the other opponents are taken to be still to play.
    return [...moves, { action: "PASS", ...this.hold(hand, (opponents.length - 1) / 2) }];
  }

  private win(hand: Hand, tile: Tile, selfDraw: boolean): WeighedMove {
    const { fans, wall, opponents } = this.table;
    const { points, items } = scoreWin(withHand(this.table, hand), tile, fans, {
      selfDraw,
      lastTile: wall === 0,
    });
    const aims = [...new Set(items.map(({ pattern }) => pattern))];
    return {
      action: "WIN",
      tile: selfDraw ? undefined : tile,
      shanten: -1,
      expectedPoints: selfDraw ? points * opponents.length : points,
      prospects: () => ({ winChance: 1, aims }),
    };
  }

  private kong(tile: Tile, kind: MeldKind, points: number): WeighedMove {
    const held = this.hold(withMeld(this.table.hand, tile, kind), 0);
    return { action: "KONG", tile, ...held, expectedPoints: points + held.expectedPoints };
  }

  private triplet(tile: Tile): WeighedMove {
    const best = this.discards(withMeld(withTile(this.table.hand, tile), tile, "TRIPLET")).reduce(
      (a, b) => (b.expectedPoints > a.expectedPoints ? b : a),
    );
    return { ...best, action: "TRIPLET", tile, discard: best.tile };
  }

  private discards(hand: Hand): WeighedMove[] {
    const { table } = this;
    const held = TILES.filter((tile) => (hand.counts[tile] ?? 0) > 0);
    const voidTiles = held.filter((tile) => tile >= FIRST_VOID_TILE);
    const tiles = voidTiles.length > 0 ? voidTiles : held;
    const { values, roots } = this.search(hand, forecast(table, table.opponents.length), tiles);

    return tiles.map((tile, index) => {
      const root = roots[index] as Node;
      const danger =
        voidTiles.length > 0
          ? voidDanger(tile, voidTiles, table)
          : dangerOf(tile, table, table.wall);
      return {
        action: "DISCARD",
        tile,
        shanten: shantenOf(withoutTile(hand, tile)),
        expectedPoints: values.pointsOf(root) - danger,
        prospects: () => values.prospectsOf(root),
      };
    });
  }

  /** What a hand of 13 is worth as it stands. */
  private hold(hand: Hand, turnsFirst: number): Omit<WeighedMove, "action"> {
    const { values, roots } = this.search(hand, forecast(this.table, turnsFirst), [undefined]);
    const root = roots[0] as Node;
    return {
      shanten: shantenOf(hand),
      expectedPoints: values.pointsOf(root),
      prospects: () => values.prospectsOf(root),
    };
  }

  private search(
    hand: Hand,
    future: Forecast,
    discards: readonly (Tile | undefined)[],
  ): { values: Values; roots: Node[] } {
    const reach = { detours: this.detours, goRounds: future.goRounds.length, budget: BUDGET };
    const search = new Search(hand, this.table, { ...reach, ...this.reach });
    const roots = discards.map((tile) => search.addRoot(tile));
    search.explore();
    this.complete &&= search.complete;
    return { values: new Values(search.graph, future), roots };
  }
}

function shantenOf(hand: Hand): number {
  return ANY_WIN.missing(Holding.of(hand, 0), Holding.of(hand, 1)) - 1;
}

/** Every void tile must go, so the one to throw now is the one whose danger grows the most. */
function voidDanger(tile: Tile, voidTiles: readonly Tile[], table: Table): number {
  const later = (other: Tile): number =>
    dangerOf(other, table, table.wall - ALLOWANCES.voidTileDelay);
  const meanLater = voidTiles.reduce((sum, other) => sum + later(other), 0) / voidTiles.length;
  return meanLater - (later(tile) - dangerOf(tile, table, table.wall));
}

/** A kong takes every copy that the hand has. A triplet may leave a fourth. */
export function withMeld(hand: Hand, tile: Tile, kind: MeldKind): Hand {
  const left = kind === "TRIPLET" ? (hand.counts[tile] ?? 0) - 3 : 0;
  const melds = [...hand.melds.filter((meld) => meld.tile !== tile), { kind, tile }];
  return { counts: hand.counts.with(tile, left), melds: melds.sort((a, b) => a.tile - b.tile) };
}
