/**
 * A tile wins when it completes its own suit and the other two are complete already: three table
 * look-ups. The sizes add up to 14, so exactly one suit then has the pair.
 * A hand with wildcards is ready at shanten 0, and its waits are then its improving tiles.
 * Trying all 27 tiles with a backtracking search was turned down as hundreds of times slower.
 */
import { concealedInSuit, type Hand, withTile } from "./hand.js";
import { type Position, suitsAllowWin, withHand } from "./position.js";
import { outlooksOf } from "./shanten.js";
import { shapeOf } from "./shape.js";
import { forEachSplit } from "./splits.js";
import {
  COPIES_PER_TILE,
  countTilesIn,
  hasTile,
  maskOf,
  namesIn,
  RANKS_PER_SUIT,
  SUITS,
  TILE_KINDS,
  TILES,
  type Tile,
  type TileMask,
} from "./tile.js";
import { completingRanks, countSplits, fifthCopyRanks } from "./wait-table.js";

/** The tiles that complete a hand of 13. */
export function waitsOf(position: Position): TileMask {
  if (position.hand.wildcards) {
    const { shanten, improving } = outlooksOf(position)();
    return shanten === 0 ? improving : 0;
  }
  const waits = fourSetsWaits(position.hand) | sevenPairsWait(position);
  // Without wildcards a wait is in a suit that the hand holds, so the winning tile adds no suit.
  return waits !== 0 && suitsAllowWin(position) ? waits : 0;
}

/** The exercise's answer: the number of waits and, on a second line, the waits if there are any. */
export function waitsText(waits: TileMask): string {
  return waits === 0 ? "0" : `${countTilesIn(waits)}\n${namesIn(waits).join("")}`;
}

/** The tiles that make sets and a pair of a hand without wildcards, whatever suits it holds. */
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

/** The tile, if any, that makes seven pairs of a hand without wildcards, whatever suits it holds. */
function sevenPairsWait({ hand, rules }: Position): TileMask {
  if (!rules.allowsSevenPairs || hand.melds.length > 0 || hand.partial) return 0;
  let unpaired = 0;
  for (let tile = 0; tile < TILE_KINDS; tile++) unpaired |= ((hand.counts[tile] ?? 0) & 1) << tile;
  return (unpaired & (unpaired - 1)) === 0 ? unpaired : 0;
}

/** Whether its wildcards and one draw can partner every odd tile. After a draw, one may be thrown. */
export function isNearSevenPairs({ counts, melds, wildcards = 0, partial }: Hand): boolean {
  const oddTiles = counts.reduce((sum, copies) => sum + (copies & 1), 0);
  return oddTiles <= wildcards + 2 && melds.length === 0 && !partial;
}

export function mayNeedFifthCopy({ counts, wildcards = 0 }: Hand): boolean {
  return counts.some((copies) => copies + wildcards >= COPIES_PER_TILE);
}

/** The tiles that would be waits if a hand could conceal more than four alike. */
export function fifthCopyWaits(position: Position): TileMask {
  const { hand } = position;
  if (!mayNeedFifthCopy(hand) || !suitsAllowWin(position)) return 0;
  if (hand.wildcards) return fifthCopyWaitsWithWildcards(position);
  let tiles = 0;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const areOthersComplete =
      countSplits(shapeOf(hand, (suit + 1) % 3)) > 0 &&
      countSplits(shapeOf(hand, (suit + 2) % 3)) > 0;
    if (areOthersComplete)
      tiles |=
        fifthCopyRanks(shapeOf(hand, suit), concealedInSuit(hand, suit)) << (suit * RANKS_PER_SUIT);
  }
  return tiles;
}

/** The lookup tables stop at four copies, so the other tiles are tried one by one. */
function fifthCopyWaitsWithWildcards(position: Position): TileMask {
  const waits = waitsOf(position);
  const winsWithFive = (tile: Tile): boolean => {
    let wins = false;
    const visit = (): void => {
      wins = true;
    };
    forEachSplit(withHand(position, withTile(position.hand, tile)), visit, Infinity);
    return wins;
  };
  return maskOf(TILES.filter((tile) => !hasTile(waits, tile) && winsWithFive(tile)));
}
