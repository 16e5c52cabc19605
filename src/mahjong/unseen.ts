import { invalidHand } from "./errors.js";
import { addCopies, type Hand, heldCounts } from "./hand.js";
import { COPIES_PER_TILE, firstTileIn, nameOf, type Tile, type TileMask } from "./tile.js";

/** For each of the 27 tiles, the copies that the player has not seen and so could still win on. */
export type Unseen = readonly number[];

/** Four of each tile, less those concealed, melded and `seen`. Refuses a fifth copy. */
export function countUnseen(hand: Hand, seen: readonly Tile[] = []): Unseen {
  const counts = heldCounts(hand);
  for (const tile of seen) addCopies(counts, tile, 1);
  return counts.map((copies, tile) => {
    if (copies <= COPIES_PER_TILE) return COPIES_PER_TILE - copies;
    const found = `The hand and the seen tiles hold ${copies} of ${nameOf(tile)}`;
    const advice = "Leave the hand's own tiles out of the seen ones.";
    throw invalidHand("FIFTH_COPY", `${found}, but the game has four. ${advice}`);
  });
}

/** The unseen copies of a set of tiles, added up. */
export function countRemaining(tiles: TileMask, unseen: Unseen): number {
  let remaining = 0;
  for (let rest = tiles; rest !== 0; rest &= rest - 1) remaining += unseen[firstTileIn(rest)] ?? 0;
  return remaining;
}
