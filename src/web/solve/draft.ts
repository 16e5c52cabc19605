import { MahjongError } from "../../mahjong/errors.js";
import {
  concealedTiles,
  DRAWN_SIZE,
  type Hand,
  handOf,
  handSize,
  heldCounts,
  type Meld,
  type MeldKind,
  meldSize,
  withTile,
} from "../../mahjong/hand.js";
import { parseUnfinishedHand } from "../../mahjong/parse.js";
import { COPIES_PER_TILE, type Tile } from "../../mahjong/tile.js";

/** What a tap on the keypad adds. */
export type Addition = "TILE" | MeldKind;

export function readDraft(text: string): { hand?: Hand; fault?: MahjongError } {
  try {
    return { hand: parseUnfinishedHand(text) };
  } catch (error) {
    if (error instanceof MahjongError) return { fault: error };
    throw error;
  }
}

export function withAddition(hand: Hand, addition: Addition, tile: Tile): Hand {
  if (addition === "TILE") return withTile(hand, tile);
  return handOf(concealedTiles(hand), [...hand.melds, { kind: addition, tile }]);
}

export function canAdd(hand: Hand, addition: Addition, tile: Tile): boolean {
  const size = addition === "TILE" ? 1 : 3;
  const copies = addition === "TILE" ? 1 : meldSize({ kind: addition, tile });
  const held = heldCounts(hand)[tile] ?? 0;
  return handSize(hand) + size <= DRAWN_SIZE && held + copies <= COPIES_PER_TILE;
}

export function withoutMeld(hand: Hand, meld: Meld): Hand {
  return { ...hand, melds: hand.melds.filter((other) => other !== meld) };
}
