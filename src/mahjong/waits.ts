/**
 * A tile wins when it completes its own suit and the other two are complete already: three table
 * look-ups. The sizes add up to 14, so exactly one suit then has the pair.
 * Trying all 27 tiles with a backtracking search was turned down as hundreds of times slower.
 */
import { concealedInSuit, type Hand } from "./hand.js";
import { type Position, suitsAllowWin } from "./position.js";
import { shapeOf } from "./shape.js";
import {
  COPIES_PER_TILE,
  countTilesIn,
  namesIn,
  RANKS_PER_SUIT,
  SUITS,
  TILE_KINDS,
  type TileMask,
} from "./tile.js";
import { completingRanks, countSplits, fifthCopyRanks } from "./wait-table.js";

/** The tiles that complete a hand of 13. */
export function waitsOf(position: Position): TileMask {
  const waits = fourSetsWaits(position.hand) | sevenPairsWait(position);
  // A wait is in a suit that the hand holds, so the winning tile adds no suit.
  return waits !== 0 && suitsAllowWin(position) ? waits : 0;
}

/** The exercise's answer: the number of waits and, on a second line, the waits if there are any. */
export function waitsText(waits: TileMask): string {
  return waits === 0 ? "0" : `${countTilesIn(waits)}\n${namesIn(waits).join("")}`;
}

/** The tiles that make four sets and a pair, whatever suits the hand holds. */
export function fourSetsWaits(hand: Hand): TileMask {
  const bamboo = shapeOf(hand, 0);
  const dots = shapeOf(hand, 1);
  const characters = shapeOf(hand, 2);
  const bambooIsComplete = countSplits(bamboo) > 0;
  const dotsAreComplete = countSplits(dots) > 0;
  const charactersAreComplete = countSplits(characters) > 0;

  let waits = 0;
  if (dotsAreComplete && charactersAreComplete) waits |= completingRanks(bamboo);
  if (bambooIsComplete && charactersAreComplete) waits |= completingRanks(dots) << 9;
  if (bambooIsComplete && dotsAreComplete) waits |= completingRanks(characters) << 18;
  return waits;
}

/** The tile, if any, that makes seven pairs, whatever suits the hand holds. */
export function sevenPairsWait({ hand, rules }: Position): TileMask {
  if (!rules.allowsSevenPairs || hand.melds.length > 0) return 0;
  let unpaired = 0;
  for (let tile = 0; tile < TILE_KINDS; tile++) unpaired |= ((hand.counts[tile] ?? 0) & 1) << tile;
  return (unpaired & (unpaired - 1)) === 0 ? unpaired : 0;
}

/** The tiles that would be waits if the hand did not already conceal all four copies. */
export function fifthCopyWaits(position: Position): TileMask {
  const { hand } = position;
  if (!hand.counts.includes(COPIES_PER_TILE) || !suitsAllowWin(position)) return 0;
  const shapes = SUITS.map((_, suit) => shapeOf(hand, suit));
  return shapes.reduce((tiles, shape, suit) => {
    if (shapes.some((other, index) => index !== suit && countSplits(other) === 0)) return tiles;
    return tiles | (fifthCopyRanks(shape, concealedInSuit(hand, suit)) << (suit * RANKS_PER_SUIT));
  }, 0);
}
