import { badInput, type MahjongError } from "./errors.js";
import { type Hand, heldCounts } from "./hand.js";
import { nameOf, type Tile } from "./tile.js";

/** How the winning tile arrived. With nothing set, it was an ordinary discard. */
export interface Situation {
  /** 自摸 */
  readonly selfDraw?: boolean | null;
  /** A kong's replacement tile with `selfDraw` (杠上花), the discard after a kong without (杠上炮). */
  readonly afterKong?: boolean | null;
  /** The tile that another player added to a triplet (抢杠). */
  readonly robbedKong?: boolean | null;
  /** The last tile of the wall, or the discard that follows it (海底). */
  readonly lastTile?: boolean | null;
  /** The player's first draw (天胡, 地胡). */
  readonly firstDraw?: boolean | null;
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
export function obstacleTo(situation: Situation, hand: Hand, tile: Tile): string | undefined {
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

export function impossible(reason: string): MahjongError {
  return badInput(`That situation cannot happen: ${reason}.`);
}
