/** How a tap or a move changes the position. Which moves are legal is for the server to say. */
import {
  DRAWN_SIZE,
  type Hand,
  handSize,
  heldCounts,
  type Meld,
  type MeldKind,
  meldSize,
  WAITING_SIZE,
  withoutTile,
  withTile,
} from "../../mahjong/hand.js";
import { COPIES_PER_TILE, type Tile, WILDCARD } from "../../mahjong/tile.js";
import { FULL_WALL, isFull, isOpening, type Position, type Seat, tilesInView } from "./position.js";

/** What a tap on the keypad adds. */
export type Addition = "TILE" | MeldKind | "SEEN" | "OFFERED";

/** Undefined if the tile cannot be added in this way. `winFan` is as for `afterPass`. */
export function withAddition(
  position: Position,
  addition: Addition,
  tile: Tile,
  winFan?: number,
): Position | undefined {
  const { hand, seen } = position;
  if (addition === "SEEN") return ifPossible({ ...position, seen: [...seen, tile] }, tile);
  if (addition === "OFFERED") {
    if (handSize(hand) !== WAITING_SIZE || tile === WILDCARD) return undefined;
    return ifPossible({ ...afterPass(position, winFan), offered: tile, phase: undefined }, tile);
  }
  if (addition === "TILE") {
    const before = handSize(hand) === WAITING_SIZE ? beforeDraw(position) : position;
    return ifPossible({ ...before, hand: withTile(hand, tile), drawn: tile }, tile);
  }
  if (tile === WILDCARD) return undefined;
  // A meld is made of new tiles where there is room, and else of the copies that the hand holds.
  const meld = { kind: addition, tile };
  return [0, meldSize(meld)]
    .map((taken) => ifPossible(withTappedMeld(position, meld, taken), tile))
    .find(Boolean);
}

function beforeDraw(position: Position): Position {
  if (isOpening(position.phase)) return position;
  const { wall } = position;
  return { ...afterPass(position), wall: wall && wall - 1, passedFan: undefined };
}

/** Most melds that are tapped in are old ones. One that claims a tile, or a full hand's kong, is new. */
function withTappedMeld(position: Position, meld: Meld, taken: number): Position {
  const hand = withMeld(position.hand, meld, taken);
  const isClaim = position.offered === meld.tile || handSize(hand) === DRAWN_SIZE;
  const isNew = isFull(position)
    ? meld.kind !== "TRIPLET"
    : handSize(position.hand) === WAITING_SIZE && isClaim;
  if (!isNew) return withHand(position, hand);
  const before = position.offered === meld.tile ? position : afterPass(position);
  return afterMeld(before, meld, hand);
}

export function withSeatAddition(
  position: Position,
  place: number,
  addition: "DISCARD" | MeldKind,
  tile: Tile,
): Position | undefined {
  const added = withSeat(position, place, ({ melds, discards }) =>
    addition === "DISCARD"
      ? { discards: [...discards, tile] }
      : { melds: meldsWith(melds, { kind: addition, tile }) },
  );
  return ifPossible(added, tile);
}

export function withSeat(
  position: Position,
  place: number,
  change: (seat: Seat) => Partial<Seat>,
): Position {
  const others = position.others.map((seat, at) =>
    at === place ? { ...seat, ...change(seat) } : seat,
  );
  return { ...position, others };
}

/** A correction of the hand, after which no tile lies apart. */
export function withHand(position: Position, hand: Hand): Position {
  const { phase, wall, kongPoints } = position;
  const hasSameMelds = hand.melds === position.hand.melds;
  const keepsPhase = phase !== "AFTER_TRIPLET" && (phase !== "AFTER_KONG" || hasSameMelds);
  // The next tile to fill the hand will count as a draw, so this one goes back to the wall.
  const undoesDraw = isFull(position) && handSize(hand) < DRAWN_SIZE && !isOpening(phase);
  return {
    ...position,
    hand,
    drawn: undefined,
    phase: keepsPhase ? phase : undefined,
    wall: undoesDraw && wall !== undefined ? Math.min(wall + 1, FULL_WALL) : wall,
    kongPoints: hasSameMelds ? kongPoints : undefined,
  };
}

/** It takes up to `taken` concealed copies. */
function withMeld(hand: Hand, meld: Meld, taken: number): Hand {
  const left = Math.max(0, (hand.counts[meld.tile] ?? 0) - taken);
  return { ...hand, counts: hand.counts.with(meld.tile, left), melds: meldsWith(hand.melds, meld) };
}

/** An exposed kong raises any triplet of its tile. */
function meldsWith(melds: readonly Meld[], meld: Meld): Meld[] {
  const isRaised = ({ kind, tile }: Meld): boolean =>
    meld.kind === "EXPOSED_KONG" && kind === "TRIPLET" && tile === meld.tile;
  return [...melds.filter((other) => !isRaised(other)), meld].sort((a, b) => a.tile - b.tile);
}

function ifPossible(position: Position, tile: Tile): Position | undefined {
  const { hand } = position;
  const held = (tile === WILDCARD ? hand.wildcards : heldCounts(hand)[tile]) ?? 0;
  const copies = held + tilesInView(position).filter((other) => other === tile).length;
  return handSize(hand) <= DRAWN_SIZE && copies <= COPIES_PER_TILE ? position : undefined;
}

export function withoutOffer(position: Position): Position {
  const phase = position.phase === "AFTER_KONG" ? position.phase : undefined;
  return { ...position, phase, offered: undefined, offeredBy: undefined, afterKong: false };
}

/** The offered tile stays in view. `winFan` is that of the win on it, if it completes the hand. */
export function afterPass(position: Position, winFan?: number): Position {
  const { offered: tile, offeredBy = -1, others, phase, seen } = position;
  if (tile === undefined) return position;
  const passed = withoutOffer(withWinPassed(position, winFan));
  const offerer = others[offeredBy];
  if (offerer && phase !== "ROB_KONG") {
    return withSeat(passed, offeredBy, ({ discards }) => ({ discards: [...discards, tile] }));
  }
  if (offerer?.melds.some((meld) => meld.tile === tile)) {
    const melds = meldsWith(offerer.melds, { kind: "EXPOSED_KONG", tile });
    return withSeat(passed, offeredBy, () => ({ melds }));
  }
  return { ...passed, seen: [...seen, tile] };
}

function withWinPassed(position: Position, winFan: number | undefined): Position {
  if (winFan === undefined) return position;
  return { ...position, passedFan: Math.max(winFan, position.passedFan ?? 0) };
}

/** `winFan` is given if the hand was complete. The tile joins one's discards, if they are listed. */
export function afterDiscard(position: Position, tile: Tile, winFan?: number): Position {
  const pile = position.discards.length > 0 ? "discards" : "seen";
  return {
    ...withWinPassed(position, winFan),
    ...(winFan === undefined && { passedFan: undefined }),
    hand: withoutTile(position.hand, tile),
    [pile]: [...position[pile], tile],
    drawn: undefined,
    phase: undefined,
    firstDraw: false,
  };
}

export function afterTriplet(position: Position, tile: Tile, winFan?: number): Position {
  const meld: Meld = { kind: "TRIPLET", tile };
  return afterMeld(withWinPassed(position, winFan), meld, withMeld(position.hand, meld, 2));
}

export function afterKong(position: Position, tile: Tile): Position {
  const isConcealed = position.hand.counts[tile] === COPIES_PER_TILE;
  const meld: Meld = { kind: isConcealed ? "CONCEALED_KONG" : "EXPOSED_KONG", tile };
  return afterMeld(position, meld, withMeld(position.hand, meld, COPIES_PER_TILE));
}

function afterMeld(position: Position, { kind }: Meld, hand: Hand): Position {
  const melded = { ...withoutOffer(position), hand, drawn: undefined, firstDraw: false };
  if (kind === "TRIPLET") return { ...melded, phase: "AFTER_TRIPLET" };
  // The server then counts the usual payment for each kong, the new one included.
  return { ...melded, phase: "AFTER_KONG", kongPoints: undefined };
}

/** The hand is three tiles short, until those that it gets are tapped in. */
export function afterExchange(position: Position, tiles: Tile[]): Position {
  return { ...withHand(position, tiles.reduce(withoutTile, position.hand)), phase: "VOID_SUIT" };
}
