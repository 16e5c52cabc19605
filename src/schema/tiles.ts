// The enums and arguments that every concept shares.
import type { Notation } from "../mahjong/format.js";
import { formatTile } from "../mahjong/format.js";
import type { Rules } from "../mahjong/rules.js";
import type { Suit, Tile } from "../mahjong/tile.js";
import { TILE_KINDS } from "../mahjong/tile.js";
import { builder, describedEnum } from "./builder.js";

export const RulesType = describedEnum<Rules>("Rules", "What counts as a winning hand.", {
  BASIC: "Four sets and a pair, in any suits.",
  TWO_SUITS: "Four sets and a pair, in two suits at most (缺一门).",
  CHENGDU: "The table game (血战到底): four sets and a pair, or seven pairs, in two suits at most.",
});

export const SuitType = describedEnum<Suit>("Suit", "The three suits, in the order of output.", {
  BAMBOO: "条, written T.",
  DOTS: "筒, written D.",
  CHARACTERS: "万, written W.",
});

const NotationType = describedEnum<Notation>(
  "Notation",
  "A way to write tiles. Input takes all of them.",
  {
    TDW: "Rank and letter: `7T`, `5D`, `2W`.",
    MPSZ: "As riichi tools write them: `7s`, `5p`, `2m`.",
    CHINESE: "`七条`, `五筒`, `二万`.",
    UNICODE: "One symbol a tile: `🀖`, `🀝`, `🀈`.",
  },
);

export const notationArgs = builder.args((t) => ({
  notation: t.field({
    type: NotationType,
    required: true,
    defaultValue: "TDW",
    description: "How to write the tiles.",
  }),
}));

export const WAITING_HAND =
  "13 tiles in any notation, such as `11168T55D234666W`. A meld counts as 3: `[555W]` is a triplet, `[5555W]` an exposed kong and `(5555W)` a concealed one. `J` or `红中` is a wildcard. A part of a hand has 1, 4, 7 or 10 tiles and ends in `...`.";

export const handArgs = builder.args((t) => ({
  hand: t.string({ required: true, description: WAITING_HAND }),
}));

export const rulesArgs = builder.args((t) => ({
  rules: t.field({
    type: RulesType,
    required: true,
    defaultValue: "BASIC",
    description: "What counts as a win.",
  }),
}));

export const positionArgs = builder.args((t) => ({
  voidSuit: t.field({
    type: SuitType,
    description: "The suit that the player has declared void (定缺).",
  }),
  seen: t.string({
    description: "Tiles on the table, other than the hand's own. They lower `remaining`.",
  }),
}));

/** The options of a field for a tile that may be absent. */
export function tileField<Source>(
  description: string,
  tileOf: (source: Source) => Tile | undefined,
) {
  return {
    nullable: true as const,
    description,
    args: notationArgs,
    resolve(source: Source, { notation }: { notation: Notation }): string | null {
      const tile = tileOf(source);
      return tile === undefined ? null : formatTile(tile, notation);
    },
  };
}

export function tileListField<Source>(
  description: string,
  tilesOf: (source: Source) => readonly Tile[],
) {
  return {
    description,
    args: notationArgs,
    extensions: { cost: TILE_KINDS },
    resolve: (source: Source, { notation }: { notation: Notation }): string[] =>
      tilesOf(source).map((tile) => formatTile(tile, notation)),
  };
}
