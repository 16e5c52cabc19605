/** What is on the table in Solve, and how the address holds it. */
import { badField, MahjongError } from "../../mahjong/errors.js";
import { formatHand, formatMeld, formatTiles } from "../../mahjong/format.js";
import {
  DRAWN_SIZE,
  type Hand,
  handOf,
  handSize,
  hasDrawn,
  type Meld,
  meldTiles,
  WAITING_SIZE,
  withoutTile,
} from "../../mahjong/hand.js";
import {
  parseHandInPlay,
  parseInOrder,
  parseSeenTiles,
  parseSuit,
  parseTile,
  parseUnfinishedHand,
} from "../../mahjong/parse.js";
import { nameOf, type Suit, type Tile, WILDCARD } from "../../mahjong/tile.js";
import { drawnTileIn } from "../../picture/layout.js";
import { type Address, oneOf } from "../address.js";
import { flag } from "../table/solve-address.js";

/** A `Table` that may be unfinished. The server has a default for all that is left out. */
export interface Position {
  hand: Hand;
  /** The one of the hand's tiles that came last, if that is known. */
  drawn?: Tile;
  seen: Tile[];
  discards: Tile[];
  others: Seat[];
  wall?: number;
  /** With 13 tiles, `AFTER_KONG` says that the replacement is yet to be drawn. */
  phase?: (typeof PHASES)[number];
  firstDraw?: boolean;
  /** What another player has just thrown. Only a hand of 13 can claim it. */
  offered?: Tile;
  offeredBy?: number;
  afterKong?: boolean;
  passedFan?: number;
  kongPoints?: number;
}

export interface Seat {
  voidSuit: Suit | undefined;
  melds: Meld[];
  discards: Tile[];
  hasWon: boolean;
}

/** The other phases follow from the tiles. */
export const PHASES = ["EXCHANGE", "VOID_SUIT", "AFTER_TRIPLET", "AFTER_KONG", "ROB_KONG"] as const;
/** As the address numbers the other players, in order of play. */
export const OPPONENTS = ["1", "2", "3"] as const;
/** The 108 tiles, less four hands of 13. */
export const FULL_WALL = 56;

export const EMPTY: Position = {
  hand: handOf([]),
  seen: [],
  discards: [],
  others: OPPONENTS.map(() => ({ voidSuit: undefined, melds: [], discards: [], hasWon: false })),
};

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

function parseMelds(text: string): Meld[] {
  const { melds, tiles } = parseInOrder(text);
  if (tiles.length > 0) throw badField("melds", "holds tiles outside a meld.");
  return melds;
}

function parseDiscards(text: string): Tile[] {
  const { melds, tiles } = parseInOrder(text);
  if (melds.length > 0) throw badField("discards", "holds a meld.");
  return tiles;
}

export interface SeatDraft {
  /** A text with a fault counts as empty here. */
  seat: Seat;
  melds: TypedText<Meld[]>;
  discards: TypedText<Tile[]>;
}

export interface Drafts {
  hand: TypedText<Hand>;
  seen: TypedText<Tile[]>;
  discards: TypedText<Tile[]>;
  seats: SeatDraft[];
  /** Undefined while any text has a fault. */
  position: Position | undefined;
}

export function readPosition(address: Address): Drafts {
  // Only a hand that can be solved keeps its closing dots.
  const inPlay = draftOf(parseHandInPlay, address.hand);
  const hand = inPlay.value ? inPlay : draftOf(parseUnfinishedHand, address.hand);
  const seen = draftOf(parseSeenTiles, address.seen);
  const discards = draftOf(parseDiscards, address.discards);
  const count = Number(oneOf(OPPONENTS, address.opponents) ?? OPPONENTS.length);
  const seats = OPPONENTS.slice(0, count).map((number) => readSeat(address, number));
  const drafts = { hand, seen, discards, seats, position: undefined };
  if (!hand.value || !seen.value || !discards.value) return drafts;
  if (seats.some(({ melds, discards }) => melds.fault || discards.fault)) return drafts;

  const tile = draftOf(parseTile, address.offered).value;
  const offer = tile !== undefined && tile !== WILDCARD && handSize(hand.value) < DRAWN_SIZE;
  const offeredBy = oneOf(OPPONENTS.slice(0, count), address.offeredBy);
  const position: Position = {
    hand: hand.value,
    drawn: drawnTileIn(hand.text, hand.value),
    seen: seen.value,
    discards: discards.value,
    others: seats.map(({ seat }) => seat),
    wall: readNumber(address.wall, FULL_WALL),
    phase: oneOf(PHASES, address.phase),
    firstDraw: address.firstDraw === "true",
    ...(offer && {
      offered: tile,
      offeredBy: offeredBy && Number(offeredBy) - 1,
      afterKong: address.afterKong === "true",
    }),
    passedFan: readNumber(address.passedFan),
    kongPoints: readNumber(address.kongPoints),
  };
  return { ...drafts, position };
}

function readSeat(address: Address, number: string): SeatDraft {
  const melds = draftOf(parseMelds, address[`melds${number}`]);
  const discards = draftOf(parseDiscards, address[`discards${number}`]);
  const seat = {
    voidSuit: parseSuit(address[`void${number}`] ?? ""),
    melds: melds.value ?? [],
    discards: discards.value ?? [],
    hasWon: address[`won${number}`] === "true",
  };
  return { seat, melds, discards };
}

export function readNumber(text = "", most = 999): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined;
}

export function addressOf(position: Position): Address {
  const { hand, drawn, offered, offeredBy } = position;
  const seats = position.others.flatMap((seat, place) => [
    [`void${place + 1}`, seat.voidSuit],
    [`melds${place + 1}`, seat.melds.map((meld) => formatMeld(meld)).join("")],
    [`discards${place + 1}`, formatTiles(seat.discards)],
    [`won${place + 1}`, flag(seat.hasWon)],
  ]);
  return {
    hand: textOf(hand, drawn),
    seen: formatTiles(position.seen),
    discards: formatTiles(position.discards),
    ...Object.fromEntries(seats),
    wall: position.wall?.toString(),
    phase: position.phase,
    firstDraw: flag(position.firstDraw),
    offered: offered === undefined ? "" : nameOf(offered),
    offeredBy: offeredBy === undefined ? "" : OPPONENTS[offeredBy],
    afterKong: flag(position.afterKong),
    passedFan: position.passedFan?.toString(),
    kongPoints: position.kongPoints?.toString(),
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

export function isOpening(phase: string | undefined): boolean {
  return phase === "EXCHANGE" || phase === "VOID_SUIT";
}

/** All that can be seen outside the hand. */
export function tilesInView({ seen, discards, others, offered }: Position): Tile[] {
  const theirs = others.flatMap((seat) => [...seat.melds.flatMap(meldTiles), ...seat.discards]);
  return [...seen, ...discards, ...theirs, ...(offered === undefined ? [] : [offered])];
}
