/** Advice as the library's users see it: text in, and tile names out. */
import { formatMove } from "../game/move-text.js";
import { parseTable, type SuitName, type TableInput } from "../game/read-table.js";
import type { Table } from "../game/table.js";
import { checkFields, handInPlay, readPosition, readSuit } from "../mahjong/arguments.js";
import { badInput } from "../mahjong/errors.js";
import type { ScoringInput } from "../mahjong/fan-table.js";
import type { Hand } from "../mahjong/hand.js";
import type { LiveTile } from "../mahjong/position.js";
import { nameOf, SUITS, type Suit, type Tile, type TileName } from "../mahjong/tile.js";
import { type AdvisedMove, adviceFor } from "./advice.js";
import { type Danger, dangersAt } from "./danger.js";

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

export interface NamedMove
  extends Omit<AdvisedMove, "tile" | "tiles" | "suit" | "discard" | "improvingTiles"> {
  /** Such as `discard 5T`. */
  readonly text: string;
  /** The tile thrown, claimed or declared. Null for any other move, and for a win on one's own draw. */
  readonly tile: TileName | null;
  /** For `EXCHANGE`. */
  readonly tiles?: TileName[];
  /** For `VOID_SUIT`. */
  readonly suit?: Suit | undefined;
  /** After a `TRIPLET`, the best tile to throw. */
  readonly discard: TileName | null;
  readonly improvingTiles: LiveTile<TileName>[];
}

export interface Advice {
  /** Every legal move, most expected points first. */
  readonly moves: NamedMove[];
  /** False if the search was cut short, so that the figures are rougher. */
  readonly complete: boolean;
}

export interface AdviceWithDangers extends Advice {
  readonly dangers: (Omit<Danger, "tile"> & { readonly tile: TileName })[];
}

/** Every legal move at a table under `CHENGDU`, with an estimate of its points, and each tile's danger. */
export function adviseTable(input: TableInput): AdviceWithDangers {
  const table = parseTable(input);
  const dangers = dangersAt(table).map((danger) => ({ ...danger, tile: nameOf(danger.tile) }));
  return { ...namedAdvice(table), dangers };
}

/** The short form of `adviseTable`, for when it is not known whose melds and discards are whose. */
export function advise(hand: Hand | string, options: AdviceOptions): Advice {
  return namedAdvice(parseShortTable(hand, options));
}

function namedAdvice(table: Table): Advice {
  const { moves, complete } = adviceFor(table);
  return { moves: moves.map(nameMove), complete };
}

export function nameMove(move: AdvisedMove): NamedMove {
  const { tile, tiles, discard, improvingTiles, ...figures } = move;
  const name = (tile: Tile | undefined): TileName | null =>
    tile === undefined ? null : nameOf(tile);
  return {
    ...figures,
    text: formatMove(move),
    tile: name(tile),
    ...(tiles && { tiles: tiles.map(nameOf) }),
    discard: name(discard),
    improvingTiles: improvingTiles.map(({ tile, remaining }) => ({
      tile: nameOf(tile),
      remaining,
    })),
  };
}

/** The table that the arguments of `advise` stand for. */
export function parseShortTable(given: Hand | string, options: AdviceOptions): Table {
  const hand = handInPlay(given);
  checkFields("options", options ?? {}, [
    "voidSuit",
    "offered",
    "seen",
    "wall",
    "opponents",
    "scoring",
  ]);
  if (options?.voidSuit == null) throw badInput(`Advice needs a voidSuit: ${SUITS.join(", ")}.`);
  const { opponents: suits, ...fields } = options;
  // A fifth copy among the seen tiles is an `INVALID_HAND` here, as it is for `waits`.
  readPosition(hand, "CHENGDU", { seen: options.seen });
  const opponents = suits ?? [null, null, null];
  if (!Array.isArray(opponents) || opponents.length < 1 || opponents.length > 3) {
    throw badInput(
      "opponents lists the void suits of 1 to 3 players, with null for one not known.",
    );
  }
  const others = Array.from(opponents, (suit) => ({
    voidSuit: suit == null ? null : readSuit(suit, "suit among opponents"),
  }));
  return parseTable({ hand, others, ...fields });
}
