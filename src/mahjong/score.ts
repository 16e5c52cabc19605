/** What a win is worth, under the rules that score the position. */
import { badInput, MahjongError } from "./errors.js";
import { countSuits, type Hand, heldCounts, holdsSuit, withTile } from "./hand.js";
import {
  chineseNameOf,
  PATTERNS,
  type Pattern,
  type Situation,
  timesScored,
  type Win,
} from "./patterns.js";
import { asScored, type Position } from "./position.js";
import { readingsOf } from "./readings.js";
import type { FanTable } from "./scoring.js";
import { hasTile, nameOf, namesIn, SUITS, type Tile, tilesIn } from "./tile.js";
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

/** Null if the tile does not win, or cannot in this situation. */
export function scoreWait(
  position: Position,
  tile: Tile,
  table: FanTable,
  situation: Situation = {},
): Score | null {
  checkSituation(situation);
  const scored = asScored(position);
  if (!hasTile(waitsOf(scored), tile) || obstacleTo(situation, position.hand, tile)) return null;
  const hand = withTile(position.hand, tile);
  return highest(
    readingsOf(scored, tile).map((reading) => scoreOf({ hand, reading, situation }, table)),
  );
}

/** Like `scoreWait`, but says why there is no score. */
export function scoreWin(
  position: Position,
  tile: Tile,
  table: FanTable,
  situation: Situation = {},
): Score {
  if (!hasTile(waitsOf(asScored(position)), tile)) throw notAWin(asScored(position), tile);
  const score = scoreWait(position, tile, table, situation);
  if (!score) throw impossible(obstacleTo(situation, position.hand, tile));
  return score;
}

/** What the best wait is owed when the wall runs out (查大叫), or null if none wins. */
export function bestScore(position: Position, table: FanTable): Score | null {
  return highest(
    tilesIn(waitsOf(position)).flatMap((tile) => scoreWait(position, tile, table) ?? []),
  );
}

function scoreOf(win: Win, table: FanTable): Score {
  const { selfDraw } = win.situation;
  const fans = selfDraw ? table.selfDrawnFan : table.fan;
  const items: ScoreItem[] = [];
  for (const pattern of PATTERNS) {
    for (let count = timesScored(pattern, win, fans); count > 0; count--) {
      items.push({ pattern, chineseName: chineseNameOf(pattern, win), fan: fans[pattern] ?? 0 });
    }
  }
  const fan = items.reduce((sum, item) => sum + item.fan, 0);
  const cappedFan = Math.min(fan, table.cap);
  const bonus = selfDraw && table.selfDraw === "ADD_POINT" ? 1 : 0;
  return { fan, cappedFan, points: 2 ** cappedFan + bonus, items };
}

/** The first of equals. */
function highest(scores: readonly Score[]): Score | null {
  return scores.reduce(
    (best, score) => (best && best.fan >= score.fan ? best : score),
    scores[0] ?? null,
  );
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
function obstacleTo(situation: Situation, hand: Hand, tile: Tile): string | undefined {
  const { selfDraw, afterKong, robbedKong, firstDraw } = situation;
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
