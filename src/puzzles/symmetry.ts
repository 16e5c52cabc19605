/** Swapping suits, or mirroring ranks (1 with 9, 2 with 8…), gives the same puzzle in disguise. */
import { emptyCounts, type Hand, MELD_KINDS } from "../mahjong/hand.js";
import { RANKS_PER_SUIT, suitIndexOf, TILES, type Tile } from "../mahjong/tile.js";

interface Symmetry {
  /** The index that each suit moves to. */
  readonly suits: readonly number[];
  /** The tile that each tile becomes. */
  readonly tiles: readonly Tile[];
}

const SUIT_SWAPS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** All twelve. The first changes nothing. */
export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((isMirrored) =>
  SUIT_SWAPS.map((suits) => ({
    suits,
    tiles: TILES.map((tile) => {
      const rank = tile % RANKS_PER_SUIT;
      const suit = suits[suitIndexOf(tile)] ?? 0;
      return suit * RANKS_PER_SUIT + (isMirrored ? RANKS_PER_SUIT - 1 - rank : rank);
    }),
  })),
);

export function transform(hand: Hand, { tiles }: Symmetry): Hand {
  const counts = emptyCounts();
  tiles.forEach((image, tile) => {
    counts[image] = hand.counts[tile] ?? 0;
  });
  const melds = hand.melds.map(({ kind, tile }) => ({ kind, tile: tiles[tile] ?? tile }));
  return { ...hand, counts, melds: melds.sort((a, b) => a.tile - b.tile) };
}

/** The hand's distinct suit-swapped and mirrored forms, itself first. */
export function variantsOf(hand: Hand): Hand[] {
  const variants = [hand];
  for (const symmetry of SYMMETRIES) {
    const variant = transform(hand, symmetry);
    if (variants.every((known) => compareHands(known, variant) !== 0)) variants.push(variant);
  }
  return variants;
}

/** True for exactly one of the hands that a group of symmetries turns into each other. */
export function isFirstVariant(hand: Hand, symmetries: readonly Symmetry[]): boolean {
  return symmetries.every((symmetry) => compareHands(hand, transform(hand, symmetry)) <= 0);
}

/** An arbitrary but fixed order of hands that have as many melds. */
function compareHands(a: Hand, b: Hand): number {
  for (const tile of TILES) {
    const difference = (a.counts[tile] ?? 0) - (b.counts[tile] ?? 0);
    if (difference !== 0) return difference;
  }
  for (const [index, meld] of a.melds.entries()) {
    const { tile, kind } = b.melds[index] ?? meld;
    const difference = meld.tile - tile || MELD_KINDS.indexOf(meld.kind) - MELD_KINDS.indexOf(kind);
    if (difference !== 0) return difference;
  }
  return 0;
}
