/** `advise` as its users see it: text in, tile names out, and no table that could not be. */
import { checkFields, handInPlay, readPosition, readSuit } from "../arguments.js";
import { badInput } from "../errors.js";
import { fanTableOf, type ScoringInput } from "../fan-table.js";
import { type Hand, hasDrawn, WAITING_SIZE } from "../hand.js";
import { parseSeenTiles, parseTile } from "../parse.js";
import type { Pattern } from "../patterns.js";
import { type Unseen, unseenIn } from "../position.js";
import { nameOf, SUITS, type Suit, suitOf, type Tile, type TileName, WILDCARD } from "../tile.js";
import { type Action, weighMoves } from "./moves.js";
import type { Table } from "./table.js";

/** A suit's letter or Chinese name does too. */
type SuitName = Suit | (string & {});

export interface AdviceOptions {
  readonly voidSuit: SuitName;
  /** With 13 tiles: the tile that another player has just thrown. */
  readonly offered?: string | null;
  /** The tiles on the table, other than the hand's own and the offered one. */
  readonly seen?: string | null;
  /** Tiles left to draw. By default, those unseen less 13 for each opponent. */
  readonly wall?: number | null;
  /** The void suit of each opponent still in, null if not known. By default, three unknown. */
  readonly opponents?: readonly (SuitName | null | undefined)[] | null;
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
  const { moves, complete } = weighMoves(readTable(hand, options));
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
        aims: [...aims],
      };
    }),
    complete,
  };
}

/** Checks a question without answering it. */
export function readTable(given: Hand | string, options: AdviceOptions): Table {
  const hand = handInPlay(given);
  checkFields("options", options ?? {}, OPTION_NAMES);
  if (options?.voidSuit == null) throw badInput(`Advice needs a voidSuit: ${SUITS.join(", ")}.`);
  const { seen, scoring } = options;
  const voidSuit = readSuit(options.voidSuit);
  const position = readPosition(hand, "CHENGDU", { seen, scoring });
  checkHand(hand, voidSuit);
  if (seen && parseSeenTiles(seen).includes(WILDCARD)) throw noWildcards("seen");

  const unseen = [...unseenIn(position)];
  const offered = readOffered(options.offered, hand, unseen);
  if (offered !== undefined) unseen[offered] = (unseen[offered] ?? 0) - 1;
  const opponents = readOpponents(options.opponents ?? [null, null, null]);
  const fullWall = hasDrawn(hand) || offered !== undefined ? FULL_WALL - 1 : FULL_WALL;
  const wall = readWall(options.wall, unseen, opponents.length, fullWall);
  const fans = fanTableOf(scoring);
  return { hand, rules: position.rules, voidSuit, offered, unseen, wall, opponents, fans };
}

function noWildcards(field: string): Error {
  const message = "Advice is for the game without wildcards. Use analyze for a hand with them.";
  return badInput(message, { field, tile: nameOf(WILDCARD) });
}

function checkHand(hand: Hand, voidSuit: Suit): void {
  if (hand.wildcards) throw noWildcards("hand");
  if (hand.partial) {
    throw badInput(
      "A part of a hand gets no advice, since its fan are unknown. Give all its tiles.",
    );
  }
  const meld = hand.melds.find(({ tile }) => suitOf(tile) === voidSuit);
  if (meld) {
    throw badInput(
      `${voidSuit} cannot be the void suit: the hand has a meld of ${nameOf(meld.tile)}.`,
      { field: "voidSuit" },
    );
  }
}

function readOffered(text: AdviceOptions["offered"], hand: Hand, unseen: Unseen): Tile | undefined {
  if (text == null || text === "") return undefined;
  if (typeof text !== "string") throw badInput('Give offered as text, such as "5T".');
  if (hasDrawn(hand)) {
    throw badInput("A tile can be offered only to a hand of 13. With 14, it is the player's turn.");
  }
  const tile = parseTile(text);
  if (tile === WILDCARD) throw noWildcards("offered");
  if (unseen[tile] === 0) {
    throw badInput(
      `${nameOf(tile)} cannot be offered: the hand and the seen tiles hold all four. Leave the offered tile out of the seen ones.`,
      { field: "offered", tile: nameOf(tile) },
    );
  }
  return tile;
}

function readOpponents(opponents: AdviceOptions["opponents"]): (Suit | null)[] {
  if (!Array.isArray(opponents) || opponents.length < 1 || opponents.length > MAX_OPPONENTS) {
    throw badInput(
      "opponents lists the void suits of 1 to 3 players, with null for one not known.",
    );
  }
  return Array.from(opponents, (suit) =>
    suit == null ? null : readSuit(suit, "suit among opponents"),
  );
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
  if (most < 0)
    throw badInput("So many tiles are seen that none is left for the opponents' hands.", {
      field: "seen",
    });
  if (wall == null) return Math.min(Math.max(tiles - WAITING_SIZE * opponents, 0), most);
  if (!Number.isInteger(wall) || wall < 0 || wall > most) {
    throw badInput(
      `With these tiles, wall must be a whole number from 0 to ${most}, not ${wall}.`,
      { field: "wall", limit: most },
    );
  }
  return wall;
}

/** An estimate has no use for more digits. Adding 0 turns −0 into 0. */
function rounded(figure: number): number {
  return Math.round(figure * 1e4) / 1e4 + 0;
}
