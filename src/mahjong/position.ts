/** The input to every part of the solver: a hand, its rules, and what the player has seen. */
import { invalidHand, type MahjongError } from "./errors.js";
import { addCopies, countSuits, type Hand, heldCounts, holdsSuit } from "./hand.js";
import { type RuleSet, type Rules, ruleSetOf } from "./rules.js";
import {
  COPIES_PER_TILE,
  firstTileIn,
  mapTiles,
  nameOf,
  type Suit,
  type Tile,
  type TileMask,
  WILDCARD,
} from "./tile.js";

export interface Position {
  readonly hand: Hand;
  readonly rules: RuleSet;
  /** The suit that the player has declared void (定缺). */
  readonly voidSuit: Suit | undefined;
  /** Absent while the player has seen only their own tiles. Read it through `unseenIn`. */
  readonly unseen: Unseen | undefined;
}

/** For each of the 27 tiles, the copies that the player has not seen and so could still win on. */
export type Unseen = readonly number[];

export interface LiveTile<T = Tile> {
  readonly tile: T;
  /** The copies that are neither in the hand nor seen. */
  readonly remaining: number;
}

/** `seen` are tiles on the table, outside the hand. A fifth copy among them is refused. */
export function positionOf(
  hand: Hand,
  rules: Rules,
  voidSuit?: Suit,
  seen?: readonly Tile[],
): Position {
  return { hand, rules: ruleSetOf(rules), voidSuit, unseen: seen && countUnseen(hand, seen) };
}

/** The same position under the rules that give it a score. */
export function asScored({ hand, rules, voidSuit, unseen }: Position): Position {
  return { hand, rules: ruleSetOf(rules.scoredUnder), voidSuit, unseen };
}

/** The same position with another hand, after a draw or a discard. Seen tiles stay seen. */
export function withHand({ rules, voidSuit, unseen }: Position, hand: Hand): Position {
  return { hand, rules, voidSuit, unseen };
}

/** Counts the unseen tiles once, for work that reads them many times. */
export function withUnseen(position: Position): Position {
  const { hand, rules, voidSuit } = position;
  return { hand, rules, voidSuit, unseen: unseenIn(position) };
}

export function suitsAllowWin({ hand, rules, voidSuit }: Position): boolean {
  if (voidSuit && holdsSuit(hand, voidSuit)) return false;
  return rules.maxSuits === 3 || countSuits(hand) <= rules.maxSuits;
}

export function unseenIn({ hand, unseen }: Position): Unseen {
  return unseen ?? countUnseen(hand, []);
}

/** `spell` converts each tile to the form that the caller returns. */
export function liveTiles<T>(
  tiles: TileMask,
  position: Position,
  spell: (tile: Tile) => T,
): LiveTile<T>[] {
  const unseen = unseenIn(position);
  return mapTiles(tiles, (tile) => ({ tile: spell(tile), remaining: unseen[tile] ?? 0 }));
}

/** The unseen copies of a set of tiles, added up. */
export function countRemaining(tiles: TileMask, position: Position): number {
  const unseen = unseenIn(position);
  let remaining = 0;
  for (let rest = tiles; rest !== 0; rest &= rest - 1) remaining += unseen[firstTileIn(rest)] ?? 0;
  return remaining;
}

function countUnseen(hand: Hand, seen: readonly Tile[]): Unseen {
  const counts = heldCounts(hand);
  let wildcards = hand.wildcards ?? 0;
  for (const tile of seen) {
    if (tile === WILDCARD) wildcards++;
    else addCopies(counts, tile, 1);
  }
  if (wildcards > COPIES_PER_TILE) throw tooMany(WILDCARD, wildcards);
  return counts.map((copies, tile) => {
    if (copies > COPIES_PER_TILE) throw tooMany(tile, copies);
    return COPIES_PER_TILE - copies;
  });
}

function tooMany(tile: Tile, read: number): MahjongError {
  const found = `The hand and the seen tiles hold ${read} of ${nameOf(tile)}, but the game has four.`;
  const details = {
    problem: "FIFTH_COPY_SEEN",
    tile: nameOf(tile),
    read,
    limit: COPIES_PER_TILE,
  } as const;
  return invalidHand(
    "FIFTH_COPY",
    `${found} Leave the hand's own tiles out of the seen ones.`,
    details,
  );
}
