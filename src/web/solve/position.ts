/** What is on the table in Solve, how a tap changes it, and how the address holds it. */
import { MahjongError } from "../../mahjong/errors.js";
import { formatHand, formatTiles } from "../../mahjong/format.js";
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
  withoutTile,
  withTile,
} from "../../mahjong/hand.js";
import { parseTiles, parseUnfinishedHand } from "../../mahjong/parse.js";
import { COPIES_PER_TILE, type Tile } from "../../mahjong/tile.js";
import type { Address } from "../address.js";

export interface Position {
  hand: Hand;
  seen: Tile[];
}

export const EMPTY: Position = { hand: handOf([]), seen: [] };

/** Typed text: what it says, or why it cannot be read. */
export interface Draft<Value> {
  text: string;
  value?: Value;
  fault?: MahjongError;
}

function draftOf<Value>(parse: (text: string) => Value, text = ""): Draft<Value> {
  try {
    return { text, value: parse(text) };
  } catch (error) {
    if (error instanceof MahjongError) return { text, fault: error };
    throw error;
  }
}

interface Drafts {
  hand: Draft<Hand>;
  seen: Draft<Tile[]>;
  /** Undefined while either text has a fault. */
  position: Position | undefined;
}

export function readPosition(address: Address): Drafts {
  const hand = draftOf(parseUnfinishedHand, address.hand);
  const seen = draftOf(parseTiles, address.seen);
  const position = hand.value && seen.value && { hand: hand.value, seen: seen.value };
  return { hand, seen, position };
}

export function addressOf({ hand, seen }: Position): Address {
  return { hand: formatHand(hand), seen: formatTiles(seen) };
}

/** What a tap on the keypad adds. */
export type Addition = "TILE" | MeldKind | "SEEN";

/** Undefined if the tile cannot be added in this way. */
export function withAddition(
  position: Position,
  addition: Addition,
  tile: Tile,
): Position | undefined {
  const { hand, seen } = position;
  if (addition === "SEEN") return firstPossible([{ ...position, seen: [...seen, tile] }], tile);
  const hands =
    addition === "TILE" ? [withTile(hand, tile)] : waysToMeld(hand, { kind: addition, tile });
  return firstPossible(
    hands.map((changed) => ({ ...position, hand: changed })),
    tile,
  );
}

/** A meld is made of new tiles where there is room, and else of the copies that the hand holds. */
function waysToMeld(hand: Hand, meld: Meld): Hand[] {
  const triplet = hand.melds.find(({ kind, tile }) => kind === "TRIPLET" && tile === meld.tile);
  const raised = meld.kind === "EXPOSED_KONG" ? triplet : undefined;
  const melds = [...hand.melds.filter((other) => other !== raised), meld];
  const held = Math.min(hand.counts[meld.tile] ?? 0, meldSize(meld));
  const rest = concealedTiles(hand);
  return [rest, rest.toSpliced(rest.indexOf(meld.tile), held)].map((tiles) => handOf(tiles, melds));
}

function firstPossible(positions: Position[], tile: Tile): Position | undefined {
  return positions.find(({ hand, seen }) => {
    const copies = (heldCounts(hand)[tile] ?? 0) + seen.filter((other) => other === tile).length;
    return handSize(hand) <= DRAWN_SIZE && copies <= COPIES_PER_TILE;
  });
}

/** The thrown tile stays on the table, so it counts as seen. */
export function afterDiscard({ hand, seen }: Position, tile: Tile): Position {
  return { hand: withoutTile(hand, tile), seen: [...seen, tile] };
}
