/**
 * Every legal move, weighed. A move is worth what it takes or risks at once, plus the hand that it
 * leaves. The discards of one hand share a search; a claim or a kong starts one of its own.
 */
import {
  kongKindAt,
  kongPrice,
  legalMoves,
  type Move,
  scoreAt,
  withKong,
  withMeld,
} from "../game/moves.js";
import { opponentsAt, type Table, unseenAt } from "../game/table.js";
import { legalDiscards } from "../mahjong/analysis.js";
import { fanTableOf } from "../mahjong/fan-table.js";
import { type Hand, hasDrawn, withoutTile } from "../mahjong/hand.js";
import type { Pattern } from "../mahjong/patterns.js";
import { positionOf, type Unseen } from "../mahjong/position.js";
import type { Score } from "../mahjong/score.js";
import { shantenOf } from "../mahjong/shanten.js";
import { SUITS, type Suit, suitOf, type Tile } from "../mahjong/tile.js";
import { riskOf } from "./danger.js";
import { forecast, type Start } from "./forecast.js";
import type { Node } from "./graph.js";
import { blend, type Outcome, plus, winning } from "./outcome.js";
import { ALLOWANCES } from "./rates.js";
import { type Reach, Search } from "./search.js";
import { standardise } from "./standard-form.js";
import { Values } from "./values.js";

export interface WeighedMove extends Outcome {
  readonly move: Move;
  /** After a triplet, the best tile to throw. */
  readonly discard?: Tile | undefined;
  /** The hand that the move leaves, and its void suit. A win leaves none. */
  readonly leaves?: { readonly hand: Hand; readonly voidSuit: Suit };
}

type Weighed = Omit<WeighedMove, "move">;

/** In hands of 13, for each search. */
const BUDGET = 300;
/** Looking further hardly changes the choice of a void suit. */
const VOID_SUIT_REACH = { budget: 60 };
/** There are up to a hundred exchanges, so each is followed for one draw only. */
const EXCHANGE_REACH = { detours: 3, budget: 0 };

/** Most points first. `reach` replaces the usual limits of the search. */
export function weighMoves(
  table: Table,
  reach?: Partial<Reach>,
): { moves: WeighedMove[]; complete: boolean } {
  const evaluator = new MoveEvaluator(table, reach);
  const moves = evaluator.legal.map((move) => ({ ...evaluator.weigh(move), move }));
  return { moves: moves.sort(mostPointsFirst), complete: evaluator.complete };
}

function mostPointsFirst(a: Outcome, b: Outcome): number {
  return b.points - a.points;
}

class MoveEvaluator {
  readonly legal: readonly Move[];
  complete = true;
  private readonly unseen: Unseen;
  private readonly opponentCount: number;
  private readonly voidSuit: Suit;
  private readonly detours: number;
  private ownDiscards: ((tile: Tile) => Weighed) | undefined;
  private exchanges: ((tiles: readonly Tile[]) => Weighed)[] | undefined;

  constructor(
    private readonly table: Table,
    private readonly reach?: Partial<Reach>,
  ) {
    this.legal = legalMoves(table);
    this.unseen = unseenAt(table);
    this.opponentCount = opponentsAt(table).length;
    // Only the opening has none, and its moves each name their own.
    this.voidSuit = table.voidSuit as Suit;
    // A detour comes cheap only to a ready hand. All of a table's searches take as many, or the
    // one that looked further would look better.
    const shanten = shantenOf(positionOf(table.hand, "CHENGDU", table.voidSuit)) ?? 0;
    this.detours = shanten <= 0 ? 1 : 0;
  }

  weigh({ action, tile = 0, suit, tiles = [] }: Move): Weighed {
    switch (action) {
      case "WIN":
        return this.win();
      case "DISCARD":
        return this.discard(tile);
      case "TRIPLET":
        return this.triplet(tile);
      case "KONG":
        return this.kong(tile);
      case "PASS":
        return this.pass();
      case "VOID_SUIT":
        return this.declareVoid(suit as Suit);
      case "EXCHANGE":
        return this.exchange(tiles);
    }
  }

  private win(): Weighed {
    const { points, items } = scoreAt(this.table) as Score;
    const payers = this.table.offered === undefined ? this.opponentCount : 1;
    return winning(points * payers, [...new Set(items.map(({ pattern }) => pattern))]);
  }

  private discard(tile: Tile): Weighed {
    return this.withDanger(this.afterGivingUp(tile), tile, this.table.hand);
  }

  /** The player's own 14 tiles, less one that is discarded or robbed. */
  private afterGivingUp(tile: Tile): Weighed {
    const { hand, passedFan } = this.table;
    const tiles = this.legal.flatMap((move) => move.tile ?? []);
    this.ownDiscards ??= this.searchDiscards(hand, tiles, passedFan);
    return this.ownDiscards(tile);
  }

  private triplet(tile: Tile): Weighed {
    const hand = withMeld(this.table.hand, tile, "TRIPLET");
    const tiles = legalDiscards(hand, this.voidSuit);
    // The claim lifts 顺和, unless it completes the hand.
    const isComplete = shantenOf(positionOf(hand, "CHENGDU", this.voidSuit)) === -1;
    const after = this.searchDiscards(hand, tiles, isComplete ? this.fanLetGo() : undefined);
    const options = tiles.map((discard) => ({
      ...this.withDanger(after(discard), discard, hand),
      discard,
    }));
    return options.sort(mostPointsFirst)[0] as Weighed;
  }

  private kong(tile: Tile): Weighed {
    const { table } = this;
    const kind = kongKindAt(table, tile);
    const taken =
      kongPrice(kind, tile, table.drawn) * (kind === "CLAIMED" ? 1 : this.opponentCount);
    const start = { turnsFirst: 0, afterKong: true, kongPoints: table.kongPoints + taken };
    const made = plus(this.hold(withKong(table.hand, tile, kind), start), "kongs", taken);
    if (kind !== "ADDED") return made;
    const { chance, cost } = this.risk(tile, table.wall, "ROBBED_KONG");
    return plus(blend(made, this.afterGivingUp(tile), chance), "thisDiscard", -cost);
  }

  private pass(): Weighed {
    const { hand, others, offeredBy, phase } = this.table;
    // If it is not known who threw last, half of the other opponents are taken to be still to play.
    const turnsFirst =
      offeredBy === undefined
        ? (this.opponentCount - 1) / 2
        : others.slice(offeredBy + Number(phase === "CLAIM")).filter(({ hasWon }) => !hasWon)
            .length;
    return this.hold(hand, { turnsFirst, passedFan: this.fanLetGo() });
  }

  /** What 顺和 holds the player to, if they do not win on the offered tile. */
  private fanLetGo(): number {
    const { offered, passedFan = -1 } = this.table;
    return Math.max(passedFan, (offered !== undefined ? scoreAt(this.table)?.fan : -1) ?? -1);
  }

  private declareVoid(suit: Suit): Weighed {
    const { hand } = this.table;
    const isDealer = hasDrawn(hand);
    const discards = isDealer ? legalDiscards(hand, suit).map((tile) => [tile]) : [[]];
    const start = { turnsFirst: isDealer ? this.opponentCount : this.opponentCount / 2 };
    const after = this.search(hand, suit, discards, start, VOID_SUIT_REACH);
    return discards.map(after).sort(mostPointsFirst)[0] as Weighed;
  }

  /** The tiles that come back count as three draws. They may also make another void suit the best. */
  private exchange(tiles: readonly Tile[]): Weighed {
    const start = { turnsFirst: this.opponentCount / 2, extraDraws: tiles.length };
    const all = this.legal.map((move) => move.tiles ?? []);
    this.exchanges ??= SUITS.map((suit) =>
      this.search(this.table.hand, suit, all, start, EXCHANGE_REACH),
    );
    const [best, next] = this.exchanges.map((after) => after(tiles)).sort(mostPointsFirst);
    return blend(best as Weighed, next as Weighed, ALLOWANCES.voidSuitChanges);
  }

  private withDanger(outcome: Weighed, tile: Tile, hand: Hand): Weighed {
    const { wall } = this.table;
    const now = this.risk(tile, wall).cost;
    if (suitOf(tile) !== this.voidSuit) return plus(outcome, "thisDiscard", -now);
    // Every void tile must go, so the one to throw now is the one whose danger grows the most.
    const later = (other: Tile): number =>
      this.risk(other, Math.max(wall - ALLOWANCES.voidTileDelay, 0)).cost;
    const voidTiles = legalDiscards(hand, this.voidSuit);
    const meanLater = voidTiles.reduce((sum, other) => sum + later(other), 0) / voidTiles.length;
    return plus(plus(outcome, "thisDiscard", -now), "paidLater", later(tile) - meanLater);
  }

  /** Straight after a kong, dealing in is worth a fan more, and that kong's points go back. */
  private risk(
    tile: Tile,
    wall: number,
    ...situation: Pattern[]
  ): { chance: number; cost: number } {
    const { table } = this;
    const isAfterKong = table.phase === "AFTER_KONG" && wall === table.wall;
    if (isAfterKong) situation.push("KONG_DISCARD");
    if (wall === 0) situation.push("LAST_TILE");
    const { chance, cost } = riskOf(tile, { ...table, wall }, this.unseen, situation);
    const kongCount = table.hand.melds.filter(({ kind }) => kind !== "TRIPLET").length;
    return { chance, cost: cost + (isAfterKong ? (chance * table.kongPoints) / kongCount : 0) };
  }

  private hold(hand: Hand, start: Start): Weighed {
    return this.search(hand, this.voidSuit, [[]], start)([]);
  }

  private searchDiscards(
    hand: Hand,
    tiles: readonly Tile[],
    passedFan = -1,
  ): (tile: Tile) => Weighed {
    // Whatever a complete hand throws is a win that it has let go.
    const [offered = 0] = tiles;
    const afterKong = this.table.phase === "AFTER_KONG";
    const thrown = {
      hand: withoutTile(hand, offered),
      offered,
      afterKong,
      firstDraw: false,
    };
    const fan = scoreAt({ ...this.table, ...thrown, phase: "CLAIM" })?.fan ?? -1;
    const start = { turnsFirst: this.opponentCount, passedFan: Math.max(passedFan, fan) };
    const removals = tiles.map((tile) => [tile]);
    const after = this.search(hand, this.voidSuit, removals, start);
    return (tile) => after([tile]);
  }

  /** One search for the hands that are left by taking each of `removals` out of `hand`. */
  private search(
    hand: Hand,
    voidSuit: Suit,
    removals: readonly (readonly Tile[])[],
    start: Start,
    reach?: Partial<Reach>,
  ): (removed: readonly Tile[]) => Weighed {
    const { table, unseen, detours } = this;
    const opponents = opponentsAt(table).map((seat) => seat.voidSuit);
    const fans = fanTableOf(table.scoring);
    const { input, toStandard } = standardise({
      hand,
      voidSuit,
      unseen,
      wall: table.wall,
      opponents,
      fans,
    });
    const future = forecast(input, { kongPoints: table.kongPoints, ...start });
    const limits = { detours, goRounds: future.goRounds.length, budget: BUDGET };
    const search = new Search(input, { ...limits, ...reach, ...this.reach });
    const roots = new Map<string, Node>();
    // Sorted, so that the search runs alike however the table is written.
    for (const tiles of removals.map(toStandard).sort())
      roots.set(`${tiles}`, search.addRoot(tiles));
    search.explore();
    this.complete &&= search.complete;
    const values = new Values(search.graph, future);
    return (removed) => ({
      ...values.outcomeOf(roots.get(`${toStandard(removed)}`) as Node),
      leaves: { hand: removed.reduce(withoutTile, hand), voidSuit },
    });
  }
}
