/** The question that every part of the solver answers: a hand, and what is known around it. */
import { invalidHand } from "./errors.js";
import { addCopies, countSuits, type Hand, heldCounts, holdsSuit } from "./hand.js";
import { RULE_SETS, type RuleSet, type Rules } from "./rules.js";
import {
  COPIES_PER_TILE,
  firstTileIn,
  nameOf,
  type Suit,
  type Tile,
  type TileMask,
  tilesIn,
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
  return { hand, rules: RULE_SETS[rules], voidSuit, unseen: seen && countUnseen(hand, seen) };
}

/** The same position under the rules that give it a score. */
export function asScored(position: Position): Position {
  return { ...position, rules: RULE_SETS[position.rules.scoredUnder] };
}

export function suitsAllowWin({ hand, rules, voidSuit }: Position): boolean {
  if (voidSuit && holdsSuit(hand, voidSuit)) return false;
  return rules.maxSuits === 3 || countSuits(hand) <= rules.maxSuits;
}

export function unseenIn({ hand, unseen }: Position): Unseen {
  return unseen ?? countUnseen(hand, []);
}

export function liveTiles(tiles: TileMask, position: Position): LiveTile[] {
  const unseen = unseenIn(position);
  return tilesIn(tiles).map((tile) => ({ tile, remaining: unseen[tile] ?? 0 }));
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
  for (const tile of seen) addCopies(counts, tile, 1);
  return counts.map((copies, tile) => {
    if (copies <= COPIES_PER_TILE) return COPIES_PER_TILE - copies;
    const found = `The hand and the seen tiles hold ${copies} of ${nameOf(tile)}`;
    const advice = "Leave the hand's own tiles out of the seen ones.";
    throw invalidHand("FIFTH_COPY", `${found}, but the game has four. ${advice}`);
  });
}
