/** What is on the table in Solve, how a tap changes it, and how the address holds it. */
import { MahjongError } from "../../mahjong/errors.js";
import { formatHand, formatTiles } from "../../mahjong/format.js";
import {
  DRAWN_SIZE,
  type Hand,
  handOf,
  handSize,
  hasDrawn,
  heldCounts,
  type Meld,
  type MeldKind,
  meldSize,
  WAITING_SIZE,
  withoutTile,
  withTile,
} from "../../mahjong/hand.js";
import {
  parseHandInPlay,
  parseSeenTiles,
  parseTile,
  parseUnfinishedHand,
} from "../../mahjong/parse.js";
import { COPIES_PER_TILE, nameOf, type Tile, WILDCARD } from "../../mahjong/tile.js";
import { drawnTileIn } from "../../picture/layout.js";
import type { Address } from "../address.js";
import type { Action } from "../generated/operations.js";

export interface Position {
  hand: Hand;
  /** The one of the hand's tiles that came last, if that is known. */
  drawn?: Tile;
  seen: Tile[];
  /** What another player has just thrown. Only a hand of 13 can claim it. */
  offered?: Tile;
}

export const EMPTY: Position = { hand: handOf([]), seen: [] };

/** Typed text: what it says, or why it cannot be read. */
export interface TypedText<Value> {
  text: string;
  value?: Value;
  fault?: MahjongError;
}

function draftOf<Value>(parse: (text: string) => Value, text = ""): TypedText<Value> {
  try {
    return { text, value: parse(text) };
  } catch (error) {
    if (error instanceof MahjongError) return { text, fault: error };
    throw error;
  }
}

interface Drafts {
  hand: TypedText<Hand>;
  seen: TypedText<Tile[]>;
  /** Undefined while either text has a fault. */
  position: Position | undefined;
}

export function readPosition(address: Address): Drafts {
  // Only a hand that can be solved keeps its closing dots.
  const inPlay = draftOf(parseHandInPlay, address.hand);
  const hand = inPlay.value ? inPlay : draftOf(parseUnfinishedHand, address.hand);
  const seen = draftOf(parseSeenTiles, address.seen);
  if (!hand.value || !seen.value) return { hand, seen, position: undefined };
  const drawn = drawnTileIn(hand.text, hand.value);
  const offered = offeredTo(hand.value, draftOf(parseTile, address.offered).value);
  return { hand, seen, position: { hand: hand.value, drawn, seen: seen.value, offered } };
}

function offeredTo(hand: Hand, tile: Tile | undefined): Tile | undefined {
  return handSize(hand) === WAITING_SIZE && tile !== WILDCARD ? tile : undefined;
}

export function addressOf({ hand, drawn, seen, offered }: Position): Address {
  const claimable = offeredTo(hand, offered);
  return {
    hand: textOf(hand, drawn),
    seen: formatTiles(seen),
    offered: claimable === undefined ? "" : nameOf(claimable),
  };
}

function textOf({ partial, ...hand }: Hand, drawn: Tile | undefined): string {
  const size = handSize(hand);
  const dots = partial && size < WAITING_SIZE && size % 3 !== 0 ? "..." : "";
  if (drawn === undefined || !(size === DRAWN_SIZE || (dots && hasDrawn(hand)))) {
    return formatHand(hand) + dots;
  }
  return `${formatHand(withoutTile(hand, drawn))}+${nameOf(drawn)}${dots}`;
}

/** The hand as the solver takes it, if it does. 1, 4, 7 or 10 tiles count as a part of a hand. */
export function solvable(hand: Hand): Hand | undefined {
  const size = handSize(hand);
  if (hand.partial || size >= WAITING_SIZE) return hand;
  return size % 3 === WAITING_SIZE % 3 ? { ...hand, partial: true } : undefined;
}

export function isFull(position: Position | undefined): boolean {
  return position !== undefined && handSize(position.hand) === DRAWN_SIZE;
}

/** What a tap on the keypad adds. */
export type Addition = "TILE" | MeldKind | "SEEN" | "OFFERED";

/** Undefined if the tile cannot be added in this way. */
export function withAddition(
  position: Position,
  addition: Addition,
  tile: Tile,
): Position | undefined {
  const { hand, seen } = position;
  if (addition === "SEEN") return firstPossible([{ ...position, seen: [...seen, tile] }], tile);
  if (addition === "OFFERED") {
    if (offeredTo(hand, tile) === undefined) return undefined;
    return firstPossible([{ ...position, offered: tile }], tile);
  }
  if (addition === "TILE") {
    return firstPossible([{ ...position, hand: withTile(hand, tile), drawn: tile }], tile);
  }
  const hands = tile === WILDCARD ? [] : waysToMeld(hand, { kind: addition, tile });
  return firstPossible(
    hands.map((melded) => withHand(position, melded)),
    tile,
  );
}

/** After any change but a draw, no tile lies apart. */
export function withHand(position: Position, hand: Hand): Position {
  return { ...position, hand, drawn: undefined };
}

/** A meld is made of new tiles where there is room, and else of the copies that the hand holds. */
function waysToMeld(hand: Hand, meld: Meld): Hand[] {
  return [withMeld(hand, meld, 0), withMeld(hand, meld, meldSize(meld))];
}

/** It takes up to `taken` concealed copies. An exposed kong raises any triplet of its tile. */
function withMeld(hand: Hand, meld: Meld, taken: number): Hand {
  const isRaised = ({ kind, tile }: Meld): boolean =>
    meld.kind === "EXPOSED_KONG" && kind === "TRIPLET" && tile === meld.tile;
  const melds = [...hand.melds.filter((other) => !isRaised(other)), meld];
  return {
    ...hand,
    counts: hand.counts.with(meld.tile, Math.max(0, (hand.counts[meld.tile] ?? 0) - taken)),
    melds: melds.toSorted((a, b) => a.tile - b.tile),
  };
}

function firstPossible(positions: Position[], tile: Tile): Position | undefined {
  return positions.find(({ hand, seen, offered }) => {
    const held = tile === WILDCARD ? hand.wildcards : heldCounts(hand)[tile];
    const onTable = [...seen, offeredTo(hand, offered)];
    const copies = (held ?? 0) + onTable.filter((other) => other === tile).length;
    return handSize(hand) <= DRAWN_SIZE && copies <= COPIES_PER_TILE;
  });
}

/** A tile that is thrown, or offered and not claimed, stays on the table and counts as seen. */
export function afterMove(
  { hand, seen }: Position,
  action: Exclude<Action, "WIN">,
  tile: Tile,
): Position {
  const kong = hand.counts[tile] === COPIES_PER_TILE ? "CONCEALED_KONG" : "EXPOSED_KONG";
  switch (action) {
    case "DISCARD":
      return { hand: withoutTile(hand, tile), seen: [...seen, tile] };
    case "PASS":
      return { hand, seen: [...seen, tile] };
    case "TRIPLET":
      return { hand: withMeld(hand, { kind: "TRIPLET", tile }, 2), seen };
    case "KONG":
      return { hand: withMeld(hand, { kind: kong, tile }, COPIES_PER_TILE), seen };
  }
}
