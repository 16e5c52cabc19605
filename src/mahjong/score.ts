/** Scores are always under `CHENGDU`: the exercise's rules have none. */
import { MahjongError } from "./errors.js";
import { countSuits, type Hand, withTile } from "./hand.js";
import { chineseNameOf, countOccurrences, PATTERNS, type Pattern, type Win } from "./patterns.js";
import { findReadings } from "./readings.js";
import type { Scoring } from "./scoring.js";
import { checkSituation, type Situation } from "./situation.js";
import { hasTile, nameOf, SUITS, type Tile, type TileMask, tilesIn } from "./tile.js";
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
): Score {
  if (!hasTile(waitMask(hand, "CHENGDU"), tile)) throw notAWin(hand, tile);
  if (situation) checkSituation(situation, hand, tile);
  const completed = withTile(hand, tile);
  return findReadings(hand, tile, "CHENGDU")
    .map((reading) =>
      scoreReading({ hand: completed, reading, situation: situation ?? {} }, scoring),
    )
    .reduce(higher);
}

/** The score of a win on an ordinary discard, or null if the tile does not win under `CHENGDU`. */
export function scoreWait(hand: Hand, tile: Tile, scoring: Scoring): Score | null {
  return bestScore(hand, 1 << tile, scoring);
}

/** What the best of `waits` is owed when the wall runs out (查大叫), or null if none wins. */
export function bestScore(hand: Hand, waits: TileMask, scoring: Scoring): Score | null {
  const winners = tilesIn(waits & waitMask(hand, "CHENGDU"));
  if (winners.length === 0) return null;
  return winners.map((tile) => scoreWin(hand, tile, scoring)).reduce(higher);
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

function notAWin(hand: Hand, tile: Tile): MahjongError {
  const waits = findWaits(hand, "CHENGDU");
  const unready = countSuits(hand) === SUITS.length ? "holds three suits" : "is not ready";
  const truth =
    waits.length > 0 ? `waits on ${waits.join(", ")}` : `${unready}, so it has no waits`;
  const message = `${nameOf(tile)} does not win under CHENGDU. The hand ${truth}.`;
  return new MahjongError("NOT_A_WIN", message);
}
