/** Scores are always under `CHENGDU`: the exercise's rules have none. */
import { MahjongError } from "./errors.js";
import { countSuits, type Hand, holdsSuit, withTile } from "./hand.js";
import { chineseNameOf, countOccurrences, PATTERNS, type Pattern, type Win } from "./patterns.js";
import { findReadings } from "./readings.js";
import type { Scoring } from "./scoring.js";
import { checkSituation, impossible, obstacleTo, type Situation } from "./situation.js";
import { hasTile, nameOf, SUITS, type Suit, type Tile, type TileMask, tilesIn } from "./tile.js";
import { findWaits, waitMask } from "./waits.js";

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

/** Scores a hand of 13 and its winning tile. Any other tile is `NOT_A_WIN`. */
export function scoreWin(
  hand: Hand,
  tile: Tile,
  scoring: Scoring,
  situation?: Situation | null,
  voidSuit?: Suit | null,
): Score {
  if (!hasTile(waitMask(hand, "CHENGDU", voidSuit), tile)) throw notAWin(hand, tile, voidSuit);
  const score = scoreWait(hand, tile, scoring, situation ?? {});
  if (!score) throw impossible(obstacleTo(situation ?? {}, hand, tile) ?? "");
  return score;
}

/** Null if the tile does not win under `CHENGDU`, or cannot in this situation. */
export function scoreWait(
  hand: Hand,
  tile: Tile,
  scoring: Scoring,
  situation: Situation = {},
): Score | null {
  checkSituation(situation);
  if (!hasTile(waitMask(hand, "CHENGDU"), tile) || obstacleTo(situation, hand, tile)) return null;
  const completed = withTile(hand, tile);
  return findReadings(hand, tile, "CHENGDU")
    .map((reading) => scoreReading({ hand: completed, reading, situation }, scoring))
    .reduce(higher);
}

/** What the best of `waits` is owed when the wall runs out (查大叫), or null if none wins. */
export function bestScore(hand: Hand, waits: TileMask, scoring: Scoring): Score | null {
  const scores = tilesIn(waits).flatMap((tile) => scoreWait(hand, tile, scoring) ?? []);
  return scores.length > 0 ? scores.reduce(higher) : null;
}

function scoreReading(win: Win, scoring: Scoring): Score {
  const items: ScoreItem[] = [];
  for (const pattern of PATTERNS) {
    const fan = scoring.fan[pattern];
    if (!fan || isRuledOut(pattern, win, scoring)) continue;
    for (let count = countOccurrences(pattern, win); count > 0; count--) {
      items.push({ pattern, chineseName: chineseNameOf(pattern, win), fan });
    }
  }
  const fan = items.reduce((sum, item) => sum + item.fan, 0);
  const cappedFan = Math.min(fan, scoring.cap);
  const bonus = win.situation.selfDraw && scoring.selfDraw === "ADD_POINT" ? 1 : 0;
  return { fan, cappedFan, points: 2 ** cappedFan + bonus, items };
}

/** The patterns that depend on the rest of the scoring table. */
function isRuledOut(pattern: Pattern, win: Win, scoring: Scoring): boolean {
  switch (pattern) {
    case "SELF_DRAW":
      return scoring.selfDraw !== "ADD_FAN";
    case "LAST_TILE":
      return scoring.lastTileNeedsSelfDraw && !win.situation.selfDraw;
    case "NO_TERMINALS":
      return Boolean(scoring.fan.ALL_258) && countOccurrences("ALL_258", win) > 0;
    default:
      return false;
  }
}

function higher(best: Score, other: Score): Score {
  return other.fan > best.fan ? other : best;
}

function notAWin(hand: Hand, tile: Tile, voidSuit?: Suit | null): MahjongError {
  const waits = findWaits(hand, "CHENGDU", voidSuit);
  let unready = countSuits(hand) === SUITS.length ? "holds three suits" : "is not ready";
  if (voidSuit && holdsSuit(hand, voidSuit)) unready = "holds its void suit";
  const truth =
    waits.length > 0 ? `waits on ${waits.join(", ")}` : `${unready}, so it has no waits`;
  const message = `${nameOf(tile)} does not win under CHENGDU. The hand ${truth}.`;
  return new MahjongError("NOT_A_WIN", message);
}
