import type { FanTable } from "./fan-table.js";
import { withTile } from "./hand.js";
import { fanOf } from "./patterns.js";
import { asScored, type Position, suitsAllowWin, withHand } from "./position.js";
import { forEachSplit, isSevenPairs, type Split, type SplitGroup } from "./splits.js";
import { rankOf, type Tile } from "./tile.js";

/** 两面, 边张, 卡张, 单钓, 对倒, 七对. */
export type WaitShape = "TWO_SIDED" | "EDGE" | "CLOSED" | "SINGLE" | "DOUBLE_PAIR" | "SEVEN_PAIRS";

export interface Group<T = Tile> extends SplitGroup<T> {
  readonly takesWinningTile: boolean;
  /** In a hand with wildcards: the group's tiles that a wildcard stands for. */
  readonly wildcards?: readonly T[];
}

/** One split of a completed hand, with the group that takes the winning tile marked. */
export interface Reading<T = Tile> {
  readonly shape: WaitShape;
  /** The concealed groups in tile order, then the melds. */
  readonly groups: readonly Group<T>[];
}

/**
 * Every distinct way in which one of the hand's waits wins. With wildcards there may be hundreds,
 * so only the one that scores most under the fan table is given.
 */
export function readingsOf(position: Position, wait: Tile, fanTable: FanTable): Reading[] {
  const drawn = withHand(position, withTile(position.hand, wait));
  if (position.hand.wildcards) return bestReading(drawn, wait, fanTable);
  const readings: Reading[] = [];
  forEachSplit(drawn, (split) => readings.push(...readSplit(split, wait)));
  return readings;
}

function bestReading(drawn: Position, wait: Tile, fanTable: FanTable): Reading[] {
  const scored = asScored(drawn);
  let best: Split | undefined;
  let mostFan = -Infinity;
  forEachSplit(drawn, ({ hand, groups }) => {
    // A wildcard may bring in a third suit, which some rules allow but none scores.
    const fan = suitsAllowWin(withHand(scored, hand))
      ? fanOf({ hand, groups, situation: {} }, fanTable.patterns)
      : -1;
    if (fan > mostFan) [best, mostFan] = [{ hand, groups: [...groups] }, fan];
  });
  if (!best) return [];

  // The first groups get the real tiles, so the first that holds the winning tile holds a real one.
  const unplaced = drawn.hand.counts.slice();
  const isWildcard = (tile: Tile): boolean => {
    unplaced[tile] = (unplaced[tile] ?? 0) - 1;
    return (unplaced[tile] ?? 0) < 0;
  };
  return readSplit(best, wait)
    .slice(0, 1)
    .map(({ shape, groups }) => ({
      shape,
      groups: groups.map((group) => ({
        ...group,
        wildcards: group.melded ? [] : group.tiles.filter(isWildcard),
      })),
    }));
}

/** A reading for each concealed group that holds the tile. Of two equal groups, only the first. */
function readSplit(split: Split, wait: Tile): Reading[] {
  const groups = split.groups.toSorted(
    (a, b) => Number(a.melded) - Number(b.melded) || (a.tiles[0] ?? 0) - (b.tiles[0] ?? 0),
  );
  const groupsWithWait = groups.filter(
    (group, index) => !group.melded && group.tiles.includes(wait) && group !== groups[index - 1],
  );
  return groupsWithWait.map((waitGroup) => {
    const place = groups.indexOf(waitGroup);
    return {
      shape: isSevenPairs(split) ? "SEVEN_PAIRS" : waitShape(waitGroup, wait),
      groups: groups.map(({ kind, tiles, melded }, index) => ({
        kind,
        tiles,
        melded,
        takesWinningTile: index === place,
      })),
    };
  });
}

function waitShape({ kind, tiles }: SplitGroup, wait: Tile): WaitShape {
  if (kind === "PAIR") return "SINGLE";
  if (kind === "TRIPLET") return "DOUBLE_PAIR";
  if (wait === tiles[1]) return "CLOSED";
  const isEdge = rankOf(wait) === (wait === tiles[0] ? 7 : 3);
  return isEdge ? "EDGE" : "TWO_SIDED";
}
