/**
 * The ways in which a hand of 14 falls into groups. The lowest tile that is not placed yet must be
 * in some group, so each such group is tried, and a wildcard stands for any of its tiles that the
 * hand lacks. Wildcards that are left at the end make groups of their own.
 */
import { countConcealedSets, emptyCounts, type Hand, type Meld, meldTiles } from "./hand.js";
import { type Position, suitsAllowWin, withHand } from "./position.js";
import { COPIES_PER_TILE, RANKS_PER_SUIT, rankOf, TILE_KINDS, TILES, type Tile } from "./tile.js";

export type GroupKind = "PAIR" | "RUN" | "TRIPLET" | "KONG";

export interface SplitGroup<T = Tile> {
  readonly kind: GroupKind;
  readonly tiles: readonly T[];
  readonly melded: boolean;
}

export interface Split {
  /** With each wildcard as the tile that it stands for. */
  readonly hand: Hand;
  /** The melds first. */
  readonly groups: readonly SplitGroup[];
}

const CONCEALED_GROUPS = TILES.flatMap((tile): SplitGroup[] => [
  { kind: "PAIR", tiles: [tile, tile], melded: false },
  { kind: "TRIPLET", tiles: [tile, tile, tile], melded: false },
  { kind: "RUN", tiles: [tile, tile + 1, tile + 2], melded: false },
]).filter(({ kind, tiles: [first = 0] }) => kind !== "RUN" || rankOf(first) + 2 <= RANKS_PER_SUIT);

const GROUPS_WITH_TILE = TILES.map((tile) =>
  CONCEALED_GROUPS.filter(({ tiles }) => tiles.includes(tile)),
);

/** Visits each split that wins under the rules. The split is reused between calls. */
export function forEachSplit(
  position: Position,
  visit: (split: Split) => void,
  maxCopies = COPIES_PER_TILE,
): void {
  const { hand, rules } = position;
  const { counts, melds } = hand;
  const placed = emptyCounts();
  const groups = melds.map(meldGroup);
  const split = { hand: { counts: placed, melds }, groups };
  const completed = withHand(position, split.hand);

  // Trying the groups of one tile in a fixed order keeps a split from being found twice.
  function extend(
    pairs: number,
    sets: number,
    wildcards: number,
    lastTile: Tile,
    lastChoice: number,
  ): void {
    if (pairs + sets === 0) {
      if (suitsAllowWin(completed)) visit(split);
      return;
    }
    let tile = lastTile;
    while (tile < TILE_KINDS && (placed[tile] ?? 0) >= (counts[tile] ?? 0)) tile++;
    const choices = GROUPS_WITH_TILE[tile] ?? CONCEALED_GROUPS;
    for (let choice = tile === lastTile ? lastChoice : 0; choice < choices.length; choice++) {
      const group = choices[choice] as SplitGroup;
      const isPair = group.kind === "PAIR";
      if ((isPair ? pairs : sets) === 0) continue;
      let left = wildcards;
      let fits = true;
      for (const member of group.tiles) {
        const copies = (placed[member] ?? 0) + 1;
        placed[member] = copies;
        if (copies > (counts[member] ?? 0)) left--;
        fits &&= left >= 0 && copies <= maxCopies;
      }
      if (fits) {
        groups.push(group);
        extend(isPair ? pairs - 1 : pairs, isPair ? sets : sets - 1, left, tile, choice);
        groups.pop();
      }
      for (const member of group.tiles) placed[member] = (placed[member] ?? 0) - 1;
    }
  }

  const wildcards = hand.wildcards ?? 0;
  extend(1, countConcealedSets(hand), wildcards, 0, 0);
  if (rules.allowsSevenPairs && melds.length === 0 && !hand.partial) extend(7, 0, wildcards, 0, 0);
}

export function isSevenPairs({ groups }: Split): boolean {
  return groups.length === 7;
}

function meldGroup(meld: Meld): SplitGroup {
  return {
    kind: meld.kind === "TRIPLET" ? "TRIPLET" : "KONG",
    tiles: meldTiles(meld),
    melded: true,
  };
}
