/** `advise` as its users see it: text in, tile names out, and no table that could not be. */
import { checkFields, checkedOptions, handInPlay } from "../arguments.js";
import { badInput, checkName } from "../errors.js";
import { DRAWN_SIZE, type Hand, handSize, WAITING_SIZE } from "../hand.js";
import { parseTile, parseTiles } from "../parse.js";
import type { Pattern } from "../patterns.js";
import { resolveScoring, type ScoringInput } from "../scoring.js";
import { nameOf, SUITS, type Suit, suitOf, type Tile, type TileName } from "../tile.js";
import { countUnseen } from "../unseen.js";
import { type Action, weighMoves } from "./moves.js";
import type { Table } from "./table.js";

export interface AdviceOptions {
  readonly voidSuit: Suit;
  /** With 13 tiles: the tile that another player has just thrown. */
  readonly offered?: string | null;
  /** The tiles on the table, other than the hand's own and the offered one. */
  readonly seen?: string | null;
  /** Tiles left to draw. By default, those unseen less 13 for each opponent. */
  readonly wall?: number | null;
  /** The void suit of each opponent still in, null if not known. By default, three unknown. */
  readonly opponents?: readonly (Suit | null)[] | null;
  readonly scoring?: ScoringInput | null;
}

export interface Move {
  readonly action: Action;
  /** The tile thrown, claimed or declared. Null for `PASS`, and for a win on one's own draw. */
  readonly tile: TileName | null;
  /** After a `TRIPLET`, the best tile to throw. */
  readonly discard: TileName | null;
  readonly shanten: number;
  /** 0 to 1: of winning before the round ends. */
  readonly winChance: number;
  /** Points gained, less points paid, from here to the end of the round. */
  readonly expectedPoints: number;
  /** The patterns that its wins most often have. */
  readonly aims: Pattern[];
}

export interface Advice {
  /** Every legal move, most expected points first. */
  readonly moves: Move[];
  /** False if the search was cut short, so that the figures are rougher. */
  readonly complete: boolean;
}

const OPTION_NAMES = ["voidSuit", "offered", "seen", "wall", "opponents", "scoring"];
const MAX_OPPONENTS = 3;
/** The 108 tiles less four hands of 13. */
const FULL_WALL = 56;

/** Every legal move under `CHENGDU`, with an estimate of its points and its chance of winning. */
export function advise(hand: Hand | string, options: AdviceOptions): Advice {
  return adviseOn(readTable(hand, options));
}

export function adviseOn(table: Table): Advice {
  const { moves, complete } = weighMoves(table);
  return {
    moves: moves.map(({ action, tile, discard, shanten, expectedPoints, prospects }) => {
      const { winChance, aims } = prospects();
      return {
        action,
        tile: tile === undefined ? null : nameOf(tile),
        discard: discard === undefined ? null : nameOf(discard),
        shanten,
        winChance: rounded(winChance),
        expectedPoints: rounded(expectedPoints),
        aims,
      };
    }),
    complete,
  };
}

/** Checks a question without answering it. The table is plain data, fit to send to a thread. */
export function readTable(given: Hand | string, options: AdviceOptions): Table {
  const hand = handInPlay(given);
  checkFields("options", options ?? {}, OPTION_NAMES);
  const voidSuit = options?.voidSuit;
  if (voidSuit == null) throw badInput(`Advice needs a voidSuit: one of ${SUITS.join(", ")}.`);
  checkName("voidSuit", voidSuit, SUITS);
  checkHand(hand, voidSuit);

  const seen = options.seen ? parseTiles(options.seen) : [];
  const offered = options.offered ? readOffered(options.offered, hand, seen) : undefined;
  const unseen = countUnseen(hand, offered === undefined ? seen : [...seen, offered]);
  const opponents = readOpponents(options.opponents ?? [null, null, null]);
  const hasDrawn = handSize(hand) === DRAWN_SIZE || offered !== undefined;
  const wall = readWall(options.wall, unseen, opponents.length, FULL_WALL - Number(hasDrawn));
  const scoring = resolveScoring(checkedOptions({ scoring: options.scoring })?.scoring);
  return { hand, voidSuit, offered, unseen, wall, opponents, scoring };
}

function checkHand(hand: Hand, voidSuit: Suit): void {
  const meld = hand.melds.find(({ tile }) => suitOf(tile) === voidSuit);
  if (meld) {
    throw badInput(`${voidSuit} cannot be the void suit: the hand has a meld of ${nameOf(meld.tile)}.`);
  }
}

function readOffered(text: string, hand: Hand, seen: readonly Tile[]): Tile {
  if (handSize(hand) === DRAWN_SIZE) {
    throw badInput("A tile can be offered only to a hand of 13. With 14, it is the player's turn.");
  }
  const tile = parseTile(text);
  if (countUnseen(hand, seen)[tile] === 0) {
    throw badInput(
      `${nameOf(tile)} cannot be offered: the hand and the seen tiles hold all four. Leave the offered tile out of the seen ones.`,
    );
  }
  return tile;
}

function readOpponents(opponents: readonly (Suit | null)[]): (Suit | null)[] {
  if (!Array.isArray(opponents) || opponents.length < 1 || opponents.length > MAX_OPPONENTS) {
    throw badInput("opponents lists the void suits of 1 to 3 players, with null for one not known.");
  }
  return Array.from(opponents, (suit: Suit | null | undefined) => {
    if (suit != null) checkName("void suit of an opponent", suit, SUITS);
    return suit ?? null;
  });
}

function readWall(
  wall: number | null | undefined,
  unseen: readonly number[],
  opponents: number,
  full: number,
): number {
  const tiles = unseen.reduce((sum, copies) => sum + copies);
  // An opponent with four melds, which are among the seen tiles, conceals only one.
  const most = Math.min(tiles - opponents, full);
  if (most < 0) throw badInput("So many tiles are seen that none is left for the opponents' hands.");
  if (wall == null) return Math.min(Math.max(tiles - WAITING_SIZE * opponents, 0), most);
  if (!Number.isInteger(wall) || wall < 0 || wall > most) {
    throw badInput(`With these tiles, wall must be a whole number from 0 to ${most}, not ${wall}.`);
  }
  return wall;
}

/** An estimate has no use for more digits. Adding 0 turns −0 into 0. */
function rounded(figure: number): number {
  return Math.round(figure * 1e4) / 1e4 + 0;
}
