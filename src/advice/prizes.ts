/**
 * What each win in the search pays. Scoring a hand takes far longer than finding it, but most wins
 * look alike to a scorer. So one hand of each kind is scored, by the rules' own scorer, and the
 * rest share its prize.
 */

import type { FanTable } from "../mahjong/fan-table.js";
import type { Hand } from "../mahjong/hand.js";
import { parseHand, parseTile } from "../mahjong/parse.js";
import type { Pattern, ValuedPattern } from "../mahjong/patterns.js";
import { positionOf } from "../mahjong/position.js";
import { fanOfPattern, pointsFor, scoreWin } from "../mahjong/score.js";
import { countTilesIn, RANKS_PER_SUIT, type Tile } from "../mahjong/tile.js";
import { AIMS, type Aim, ALL_TRIPLETS, SEVEN_PAIRS, withCopies } from "./aims.js";
import type { Holding } from "./holding.js";

export interface Prize {
  /** Of a win on a discard, before the cap. */
  readonly fan: number;
  readonly onDiscard: number;
  /** These two are from each opponent. */
  readonly selfDrawn: number;
  readonly onReplacement: number;
  readonly patterns: readonly Pattern[];
}

const TERMINALS = 0b1_0000_0001;
const TWO_FIVE_EIGHT = 0b0_1001_0010;
const FOUR_FIVE_SIX = 0b0_0011_1000;

export class Prizes {
  private static latest: { key: string; prizes: Prizes } | undefined;
  private readonly byKind = new Map<number, Prize>();
  /** For each aim, by the number of kongs. */
  private readonly typical: readonly (readonly Prize[])[];
  readonly paysConcealed: boolean;

  /** Most callers keep to one scoring, so the last one's prizes are kept. */
  static under(fans: FanTable): Prizes {
    const key = `${fans.cap} ${fans.selfDraw} ${spell(fans.patterns)} ${spell(fans.selfDrawnPatterns)}`;
    if (Prizes.latest?.key !== key) Prizes.latest = { key, prizes: new Prizes(fans) };
    return Prizes.latest.prizes;
  }

  private constructor(private readonly fans: FanTable) {
    this.paysConcealed = this.fanFor("CONCEALED") > 0;
    this.typical = AIMS.map(({ example: [hand, wait] }) => {
      const prize = this.score(parseHand(hand), parseTile(wait));
      return [0, 1, 2, 3, 4].map((kongs) => this.withKongs(prize, kongs));
    });
  }

  typicalOf(aim: Aim, kongs: number): Prize {
    return this.typical[AIMS.indexOf(aim)]?.[kongs] as Prize;
  }

  /** For a ready hand whose wait is a rank of `waiting`. */
  of(waiting: Holding, rank: number, other: Holding): Prize {
    const kind = this.kindOf(waiting.plus(rank), other);
    let prize = kind === undefined ? undefined : this.byKind.get(kind);
    if (!prize) {
      prize = this.score(handOf(waiting, other), waiting.firstTile + rank);
      if (kind !== undefined) this.byKind.set(kind, prize);
    }
    return prize;
  }

  /** All that the patterns ask of a complete hand. Undefined if they must see how it splits. */
  private kindOf(a: Holding, b: Holding): number | undefined {
    const ranks = ranksOf(a) | ranksOf(b);
    if ((ranks & FOUR_FIVE_SIX) === 0 && this.fanFor("TERMINAL_IN_EVERY_GROUP") > 0)
      return undefined;
    return (
      (countTilesIn(a.melds.kongs) + countTilesIn(b.melds.kongs)) |
      ((countRoots(a) + countRoots(b)) << 3) |
      (Number(a.melds.count + b.melds.count === 4) << 6) |
      (Number(a.size === 0 || b.size === 0) << 7) |
      (Number(SEVEN_PAIRS.missing(a, b) === 0) << 8) |
      (Number(ALL_TRIPLETS.missing(a, b) === 0) << 9) |
      (Number((ranks & TERMINALS) === 0) << 10) |
      (Number((ranks & ~TWO_FIVE_EIGHT) === 0) << 11) |
      (Number(a.melds.isOpen || b.melds.isOpen) << 12)
    );
  }

  private fanFor(pattern: Pattern): number {
    return fanOfPattern(pattern, this.fans, true);
  }

  private withKongs({ fan, patterns }: Prize, kongs: number): Prize {
    const extra = kongs * this.fanFor("KONG");
    return this.prizeOf(fan + extra, extra > 0 ? ["KONG", ...patterns] : patterns);
  }

  private score(hand: Hand, wait: Tile): Prize {
    const { fan, items } = scoreWin(positionOf(hand, "CHENGDU"), wait, this.fans);
    return this.prizeOf(fan, [...new Set(items.map(({ pattern }) => pattern))]);
  }

  private prizeOf(fan: number, patterns: readonly Pattern[]): Prize {
    const selfDrawFan = fan + this.fanFor("SELF_DRAW");
    return {
      fan,
      onDiscard: pointsFor(fan, this.fans, false),
      selfDrawn: pointsFor(selfDrawFan, this.fans, true),
      onReplacement: pointsFor(selfDrawFan + this.fanFor("KONG_DRAW"), this.fans, true),
      patterns,
    };
  }
}

function spell(patterns: readonly ValuedPattern[]): string {
  return patterns.map(({ pattern, fan }) => pattern + fan).join();
}

function ranksOf({ ranks, melds }: Holding): number {
  return ranks | melds.triplets | melds.kongs;
}

function countRoots({ ranksByCopies, ranks, melds }: Holding): number {
  return withCopies(4, ranksByCopies) + countTilesIn(ranks & melds.triplets);
}

function handOf(a: Holding, b: Holding): Hand {
  const holdings = a.firstTile < b.firstTile ? [a, b] : [b, a];
  const voidSuit = new Array<number>(RANKS_PER_SUIT).fill(0);
  return {
    counts: [...holdings.flatMap((holding) => holding.concealedCounts()), ...voidSuit],
    melds: holdings.flatMap((holding) => holding.meldList()),
  };
}
