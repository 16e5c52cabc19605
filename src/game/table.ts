/** All that one player knows of a round, and nothing that they cannot see. */
import type { ScoringInput } from "../mahjong/fan-table.js";
import { addCopies, type Hand, heldCounts, type Meld, meldSize } from "../mahjong/hand.js";
import type { Unseen } from "../mahjong/position.js";
import { COPIES_PER_TILE, type Suit, type Tile } from "../mahjong/tile.js";

export const PHASES = [
  "EXCHANGE",
  "VOID_SUIT",
  "TURN",
  "AFTER_TRIPLET",
  "AFTER_KONG",
  "CLAIM",
  "ROB_KONG",
  "WAITING",
] as const;
export type Phase = (typeof PHASES)[number];

/** What can be seen of another player. */
export interface Seat {
  readonly voidSuit: Suit | undefined;
  readonly melds: readonly Meld[];
  /** In the order thrown, without those that were claimed and without the tile on offer. */
  readonly discards: readonly Tile[];
  readonly hasWon: boolean;
}

export interface Table {
  readonly hand: Hand;
  readonly voidSuit: Suit | undefined;
  readonly discards: readonly Tile[];
  /** In order of play after this player. */
  readonly others: readonly Seat[];
  /** Further tiles in view, whose owner is not known. */
  readonly seen: readonly Tile[];
  readonly wall: number;
  readonly phase: Phase;
  /** The tile of the hand that was just drawn, if that is known. */
  readonly drawn: Tile | undefined;
  /** Whether this is the player's first turn (天胡, 地胡). */
  readonly firstDraw: boolean;
  /** The tile that another player has discarded, or is adding to a triplet. */
  readonly offered: Tile | undefined;
  /** Which of `others` offered it, if that is known. */
  readonly offeredBy: number | undefined;
  /** Whether it was offered straight after a kong (杠上炮). */
  readonly afterKong: boolean;
  /** 顺和: the most fan of a win that the player has let go since their last draw. */
  readonly passedFan: number | undefined;
  /** What the player's kongs have taken, and would have to return. */
  readonly kongPoints: number;
  readonly scoring: ScoringInput | undefined;
}

/** The other players who are still in. */
export function opponentsAt({ others }: Table): Seat[] {
  return others.filter(({ hasWon }) => !hasWon);
}

export function unseenAt({ hand, discards, others, seen, offered }: Table): Unseen {
  const counts = heldCounts(hand);
  for (const tiles of [discards, seen, ...others.map((seat) => seat.discards)]) {
    for (const tile of tiles) addCopies(counts, tile, 1);
  }
  for (const { melds } of others) {
    for (const meld of melds) addCopies(counts, meld.tile, meldSize(meld));
  }
  if (offered !== undefined) addCopies(counts, offered, 1);
  return counts.map((copies) => COPIES_PER_TILE - copies);
}
