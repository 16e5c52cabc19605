import { addCopies, type Meld, meldTiles, withTile } from "./hand.js";
import type { Position } from "./position.js";
import { hasTile, RANKS_PER_SUIT, rankOf, type Tile } from "./tile.js";
import { sevenPairsWait } from "./waits.js";

/** 两面, 边张, 卡张, 单钓, 对倒, 七对. */
export type WaitShape = "TWO_SIDED" | "EDGE" | "CLOSED" | "SINGLE" | "DOUBLE_PAIR" | "SEVEN_PAIRS";

export type GroupKind = "PAIR" | "RUN" | "TRIPLET" | "KONG";

export interface Group<T = Tile> {
  readonly kind: GroupKind;
  readonly tiles: readonly T[];
  readonly melded: boolean;
  readonly takesWinningTile: boolean;
}

/** One split of a completed hand, with the group that takes the winning tile marked. */
export interface Reading<T = Tile> {
  readonly shape: WaitShape;
  /** The concealed groups in tile order, then the melds. */
  readonly groups: readonly Group<T>[];
}

/** Every distinct way in which one of the hand's waits wins. */
export function readingsOf(position: Position, wait: Tile): Reading[] {
  const { hand } = position;
  const { counts } = withTile(hand, wait);
  const melds = hand.melds.map(meldGroup);
  const readings = findSplits(counts).flatMap((split) =>
    takersOf(wait, split).map((taker) => ({
      shape: waitShape(taker, wait),
      groups: [...markTaker(split, taker), ...melds],
    })),
  );
  if (hasTile(sevenPairsWait(position), wait)) {
    const pairs = splitIntoPairs(counts);
    const [taker] = takersOf(wait, pairs);
    readings.push({ shape: "SEVEN_PAIRS", groups: markTaker(pairs, taker) });
  }
  return readings;
}

/** Every split of the tiles into sets and one pair, each once. */
function findSplits(tiles: readonly number[]): Group[][] {
  const counts = tiles.slice();
  const splits: Group[][] = [];

  // The lowest tile left must start a group. Trying the groups of one tile in a fixed order keeps
  // a split from being found twice.
  const extend = (split: Group[], previousTile: Tile, previousChoice: number): void => {
    const tile = counts.findIndex((copies) => copies > 0);
    if (tile === -1) splits.push(split);
    else {
      groupsStartingAt(tile).forEach((group, choice) => {
        if (tile === previousTile && choice < previousChoice) return;
        if (group.kind === "PAIR" && split.some(({ kind }) => kind === "PAIR")) return;
        for (const member of group.tiles) addCopies(counts, member, -1);
        const isHeld = group.tiles.every((member) => (counts[member] ?? 0) >= 0);
        if (isHeld) extend([...split, group], tile, choice);
        for (const member of group.tiles) addCopies(counts, member, 1);
      });
    }
  };
  extend([], -1, 0);
  return splits;
}

function groupsStartingAt(tile: Tile): Group[] {
  const groups = [concealed("PAIR", [tile, tile]), concealed("TRIPLET", [tile, tile, tile])];
  if (rankOf(tile) + 2 <= RANKS_PER_SUIT) groups.push(concealed("RUN", [tile, tile + 1, tile + 2]));
  return groups;
}

function splitIntoPairs(counts: readonly number[]): Group[] {
  return counts.flatMap((copies, tile) =>
    Array.from({ length: copies / 2 }, () => concealed("PAIR", [tile, tile])),
  );
}

/** The groups that hold the tile. Of two equal groups, only the first. */
function takersOf(tile: Tile, split: readonly Group[]): Group[] {
  return split.filter((group, index) => {
    const before = split[index - 1];
    const isRepeat = before?.kind === group.kind && before.tiles[0] === group.tiles[0];
    return group.tiles.includes(tile) && !isRepeat;
  });
}

function markTaker(split: readonly Group[], taker: Group | undefined): Group[] {
  return split.map((group) => (group === taker ? { ...group, takesWinningTile: true } : group));
}

function waitShape({ kind, tiles }: Group, wait: Tile): WaitShape {
  if (kind === "PAIR") return "SINGLE";
  if (kind === "TRIPLET") return "DOUBLE_PAIR";
  if (wait === tiles[1]) return "CLOSED";
  const isEdge = rankOf(wait) === (wait === tiles[0] ? 7 : 3);
  return isEdge ? "EDGE" : "TWO_SIDED";
}

function concealed(kind: GroupKind, tiles: Tile[]): Group {
  return { kind, tiles, melded: false, takesWinningTile: false };
}

function meldGroup(meld: Meld): Group {
  const kind = meld.kind === "TRIPLET" ? "TRIPLET" : "KONG";
  return { kind, tiles: meldTiles(meld), melded: true, takesWinningTile: false };
}
