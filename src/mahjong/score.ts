/** What a win is worth, under the rules that score the position. */
import { badInput, invalidHand, MahjongError } from "./errors.js";
import type { FanTable } from "./fan-table.js";
import { countSuits, type Hand, heldCounts, holdsSuit, withTile } from "./hand.js";
import {
  chineseNameOf,
  fanOf,
  type Pattern,
  type Situation,
  timesScored,
  type ValuedPattern,
  type Win,
} from "./patterns.js";
import { asScored, type Position, withHand } from "./position.js";
import { forEachSplit } from "./splits.js";
import { COPIES_PER_TILE, nameOf, namesIn, SUITS, type Tile, tilesIn, WILDCARD } from "./tile.js";
import { waitsOf } from "./waits.js";

export interface ScoreItem {
  readonly pattern: Pattern;
  readonly chineseName: string;
  readonly fan: number;
}

export interface Score {
  /** The sum of the items, before the cap. */
  readonly fan: number;
  readonly cappedFan: number;
  /** Paid by the discarder, or on a self-draw by each player still in. */
  readonly points: number;
  /** A pattern that occurs twice, such as two kongs, is listed twice. */
  readonly items: readonly ScoreItem[];
}

/** Null if the tile does not win, or cannot in this situation, and for a part of a hand. */
export function scoreWait(
  position: Position,
  tile: Tile,
  fanTable: FanTable,
  situation: Situation = {},
): Score | null {
  checkSituation(situation);
  const { hand } = position;
  if (hand.partial || whyImpossible(situation, hand, tile)) return null;
  const patterns = situation.selfDraw ? fanTable.selfDrawnPatterns : fanTable.patterns;
  let best: Score | null = null;
  forEachSplit(asScored(withHand(position, withTile(hand, tile))), ({ hand, groups }) => {
    const win = { hand, groups, situation };
    if (!best || fanOf(win, patterns) > best.fan) best = scoreOf(win, patterns, fanTable);
  });
  return best;
}

/** Like `scoreWait`, but says why there is no score. The tile may be a wildcard. */
export function scoreWin(
  position: Position,
  tile: Tile,
  fanTable: FanTable,
  situation: Situation = {},
): Score {
  const { hand } = position;
  if (hand.partial) {
    throw badInput(
      "A part of a hand has no score, since its fan depend on the sets that are not shown. Give all 13 tiles.",
    );
  }
  if (tile === WILDCARD && hand.wildcards === COPIES_PER_TILE) {
    const details = { problem: "FIFTH_COPY", tile: nameOf(tile) } as const;
    throw invalidHand(
      "FIFTH_COPY",
      "The hand holds all four wildcards, so it cannot win on one.",
      details,
    );
  }
  const score = scoreWait(position, tile, fanTable, situation);
  if (score) return score;
  if (!scoreWait(position, tile, fanTable)) throw notAWin(asScored(position), tile);
  throw impossible(whyImpossible(situation, hand, tile));
}

/** What the best wait is owed when the wall runs out (查大叫), or null if none wins. */
export function bestScore(position: Position, fanTable: FanTable): Score | null {
  const scores = tilesIn(waitsOf(position)).flatMap(
    (tile) => scoreWait(position, tile, fanTable) ?? [],
  );
  return scores.length > 0
    ? scores.reduce((best, score) => (score.fan > best.fan ? score : best))
    : null;
}

function scoreOf(win: Win, patterns: readonly ValuedPattern[], fanTable: FanTable): Score {
  const items: ScoreItem[] = [];
  for (const valued of patterns) {
    for (let count = timesScored(valued, win, patterns); count > 0; count--) {
      items.push({
        pattern: valued.pattern,
        chineseName: chineseNameOf(valued, win),
        fan: valued.fan,
      });
    }
  }
  const fan = items.reduce((sum, item) => sum + item.fan, 0);
  const points = pointsFor(fan, fanTable, !!win.situation.selfDraw);
  return { fan, cappedFan: Math.min(fan, fanTable.cap), points, items };
}

/** From each player who pays. */
export function pointsFor(fan: number, fanTable: FanTable, selfDraw: boolean): number {
  return 2 ** Math.min(fan, fanTable.cap) + Number(selfDraw && fanTable.selfDraw === "ADD_POINT");
}

export function fanOfPattern(pattern: Pattern, fanTable: FanTable, selfDraw: boolean): number {
  const patterns = selfDraw ? fanTable.selfDrawnPatterns : fanTable.patterns;
  return patterns.find((valued) => valued.pattern === pattern)?.fan ?? 0;
}

function notAWin(position: Position, tile: Tile): MahjongError {
  const { hand, rules, voidSuit } = position;
  const waits = namesIn(waitsOf(position));
  let unready = countSuits(hand) === SUITS.length ? "holds three suits" : "is not ready";
  if (voidSuit && holdsSuit(hand, voidSuit)) unready = "holds its void suit";
  const truth =
    waits.length > 0 ? `waits on ${waits.join(", ")}` : `${unready}, so it has no waits`;
  return new MahjongError(
    "NOT_A_WIN",
    `${nameOf(tile)} does not win under ${rules.name}. The hand ${truth}.`,
  );
}

/** Refuses flags that contradict each other, saying why. */
export function checkSituation(situation: Situation): void {
  const { selfDraw, robbedKong, lastTile, firstDraw } = situation;
  if (robbedKong && selfDraw) {
    throw impossible("a robbed tile comes from another player, so it is no selfDraw");
  }
  if (robbedKong && lastTile) {
    throw impossible("no kong can be declared, or robbed, once the lastTile is drawn");
  }
  if (firstDraw && !selfDraw) throw impossible("firstDraw needs selfDraw");
  if (firstDraw && lastTile) throw impossible("the firstDraw is not the lastTile");
}

/** Why this hand cannot win on this tile in this situation, if it cannot. */
function whyImpossible(situation: Situation, hand: Hand, tile: Tile): string | undefined {
  const { selfDraw, afterKong, robbedKong, firstDraw } = situation;
  if (robbedKong && tile === WILDCARD) return "no kong holds a wildcard, so none can be robbed";
  if (robbedKong && heldCounts(hand)[tile] !== 0) {
    return `a robbed kong has all four ${nameOf(tile)}, yet the hand holds one`;
  }
  if (firstDraw && hand.melds.length > 0) return "a hand has no melds on its firstDraw";
  if (selfDraw && afterKong && hand.melds.every(({ kind }) => kind === "TRIPLET")) {
    return "selfDraw afterKong needs a declared kong in the hand, such as [5555W]";
  }
  return undefined;
}

function impossible(reason: string | undefined): MahjongError {
  return badInput(`That situation cannot happen: ${reason}.`);
}
