/** A round as the referee holds it: how it is dealt, and what can be read from it. */
import { badField } from "../mahjong/errors.js";
import { fanTableOf, type ScoringInput } from "../mahjong/fan-table.js";
import {
  DRAWN_SIZE,
  type Hand,
  handOf,
  type MeldKind,
  WAITING_SIZE,
  withTile,
} from "../mahjong/hand.js";
import { randomBelow, seededRandom } from "../mahjong/random.js";
import type { Score } from "../mahjong/score.js";
import { type Suit, TILES, type Tile } from "../mahjong/tile.js";
import type { Move } from "./moves.js";
import type { Phase, Seat, Table } from "./table.js";

/** In order of play. */
export const SEATS = [0, 1, 2, 3];

export interface Round {
  readonly scoring: ScoringInput | undefined;
  readonly dealer: number;
  /** How many seats further on the exchanged tiles go. */
  readonly exchangeStep: number;
  players: SeatState[];
  /** The first is drawn next. */
  wall: readonly Tile[];
  phase: Phase;
  /** The seats that have yet to choose. It is the first one's turn. With none, the round is over. */
  deciding: readonly number[];
  /** What the seats before them have chosen, in secret. */
  choices: readonly { readonly seat: number; readonly move: Move }[];
  drawn: Tile | undefined;
  /** Whether that tile was a kong's replacement. */
  afterKong: boolean;
  offer: Offer | undefined;
  robbedTiles: readonly Tile[];
  events: RoundEvent[];
  payments: Payment[];
}

export interface SeatState {
  /** A winner's hand is without the winning tile. */
  hand: Hand;
  voidSuit?: Suit | undefined;
  discards: readonly Tile[];
  hasPlayed: boolean;
  passedFan?: number | undefined;
  /** What each of their kongs took, unless it has been paid back. */
  kongs: readonly (readonly Payment[])[];
  win?: { readonly tile: Tile; readonly score: Score };
}

/** A tile that is discarded or added to a triplet, while the others decide on it. */
export interface Offer {
  readonly seat: number;
  readonly tile: Tile;
}

/** An added kong is an event as soon as it is declared. If it is robbed, a win follows it. */
export interface RoundEvent {
  readonly kind: "EXCHANGE" | "VOID_SUIT" | "DRAW" | "DISCARD" | "TRIPLET" | "KONG" | "WIN";
  readonly seat: number;
  readonly tiles: readonly Tile[];
  /** The seat whose tile was claimed or won on, or that got the exchanged tiles. */
  readonly other?: number | undefined;
  readonly suit?: Suit | undefined;
  readonly meld?: MeldKind;
}

export interface Payment {
  readonly from: number;
  readonly to: number;
  readonly points: number;
  readonly cause: "WIN" | "KONG" | "KONG_RETURNED" | "NOT_READY";
  readonly score?: Score;
}

export interface DealOptions {
  readonly seed: number;
  /** By default seat 0. */
  readonly dealer?: number | null;
  /** 换三张. By default there is none. */
  readonly exchange?: boolean | null;
  readonly scoring?: ScoringInput | null;
}

/** Stored rounds hold only their seed, so the shuffle and the order of the deal must never change. */
export function deal(options: DealOptions): Round {
  if (options.seed !== (options.seed | 0))
    throw badField("seed", "must be a whole number of 32 bits.");
  const random = seededRandom(options.seed);
  const tiles = TILES.flatMap((tile) => [tile, tile, tile, tile]);
  const shuffled: Tile[] = [];
  while (tiles.length > 0) shuffled.push(...tiles.splice(randomBelow(tiles.length, random), 1));
  return dealFrom(shuffled, options, 1 + randomBelow(3, random));
}

/** The dealer gets the first 14 tiles, each next seat 13, and the rest are the wall. */
export function dealFrom(
  tiles: readonly Tile[],
  options: Omit<DealOptions, "seed">,
  exchangeStep = 1,
): Round {
  const dealer = options.dealer ?? 0;
  if (!SEATS.includes(dealer)) throw badField("dealer", "must be a seat from 0 to 3.", 3);
  fanTableOf(options.scoring);
  const wall = [...tiles];
  const deciding = [dealer, ...seatsAfter(dealer)];
  const hands = deciding.map((seat) =>
    handOf(wall.splice(0, seat === dealer ? DRAWN_SIZE : WAITING_SIZE)),
  );
  return {
    scoring: options.scoring ?? undefined,
    dealer,
    exchangeStep,
    players: SEATS.map((seat) => ({
      hand: hands[deciding.indexOf(seat)] as Hand,
      discards: [],
      hasPlayed: false,
      kongs: [],
    })),
    wall,
    phase: options.exchange ? "EXCHANGE" : "VOID_SUIT",
    deciding,
    choices: [],
    drawn: undefined,
    afterKong: false,
    offer: undefined,
    robbedTiles: [],
    events: [],
    payments: [],
  };
}

export function seatsAfter(seat: number): number[] {
  return [1, 2, 3].map((step) => (seat + step) % SEATS.length);
}

/** Undefined once the round is over. */
export function turnOf(round: Round): number | undefined {
  return round.deciding[0];
}

/** What one seat sees. If it has nothing to decide, the phase is `WAITING`. */
export function tableOf(round: Round, seat: number): Table {
  const table = viewOf(round, seat);
  const isOpening = round.phase === "EXCHANGE" || round.phase === "VOID_SUIT";
  if (isOpening || round.deciding.includes(seat)) return table;
  const seen = table.offered === undefined ? table.seen : [...table.seen, table.offered];
  const noDecision = {
    drawn: undefined,
    offered: undefined,
    offeredBy: undefined,
    firstDraw: false,
    afterKong: false,
  };
  return { ...table, ...noDecision, phase: "WAITING", seen };
}

/** The table as the seat would see it if the decision were its own. */
export function viewOf(round: Round, seat: number): Table {
  const { phase, offer, wall, scoring } = round;
  const { hand, voidSuit, discards, passedFan, hasPlayed, kongs } = round.players[
    seat
  ] as SeatState;
  const others = seatsAfter(seat);
  return {
    hand,
    voidSuit,
    discards,
    others: others.map((other) => seatOf(round.players[other] as SeatState)),
    seen: round.robbedTiles,
    wall: wall.length,
    phase,
    drawn: offer ? undefined : round.drawn,
    firstDraw: phase === "TURN" && !hasPlayed && wall.length > 0,
    offered: offer?.tile,
    offeredBy: offer && others.indexOf(offer.seat),
    afterKong: offer !== undefined && round.afterKong,
    passedFan,
    kongPoints: kongs.flat().reduce((sum, { points }) => sum + points, 0),
    scoring,
  };
}

function seatOf({ hand, voidSuit, discards, win }: SeatState): Seat {
  return { voidSuit, melds: hand.melds, discards, hasWon: win !== undefined };
}

/** By seat: what each has gained, less what each has paid. */
export function pointsOf(payments: readonly Payment[]): number[] {
  return SEATS.map((seat) =>
    payments.reduce(
      (sum, { from, to, points }) => sum + points * (Number(to === seat) - Number(from === seat)),
      0,
    ),
  );
}

/** By seat, with the winning tiles. */
export function handsOf({ players }: Round): Hand[] {
  return players.map(({ hand, win }) => (win ? withTile(hand, win.tile) : hand));
}

/** The first winner; the discarder, if several won first on one tile; the same dealer, if nobody won. */
export function nextDealer({ events, dealer }: Round): number {
  const at = events.findIndex(({ kind }) => kind === "WIN");
  const [first, next] = [events[at], events[at + 1]];
  if (!first) return dealer;
  return next?.kind === "WIN" ? (first.other as number) : first.seat;
}
