// A hand as tiles and melds, for front ends that draw it.
import { formatHand, formatMeld, formatTile } from "../mahjong/format.js";
import {
  concealedTiles,
  DRAWN_SIZE,
  type Hand,
  type Meld,
  type MeldKind,
} from "../mahjong/hand.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { builder, describedEnum } from "./builder.js";
import { PuzzleType } from "./puzzle.js";
import { notationArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { WaitsType } from "./waits.js";

export const MAX_MELDS = 4;

export const MeldKindType = describedEnum<MeldKind>("MeldKind", "The kinds of declared set.", {
  TRIPLET: "碰: three alike, one of them claimed.",
  EXPOSED_KONG: "明杠: four alike, with a claimed tile or added to a triplet.",
  CONCEALED_KONG: "暗杠: four alike that the player drew.",
});

export const MeldType = builder.objectRef<Meld>("Meld").implement({
  description: "A declared triplet or kong.",
  fields: (t) => ({
    kind: t.expose("kind", { type: MeldKindType, description: "Which kind it is." }),
    tile: t.string({
      description: "The tile that it is made of.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => formatTile(tile, notation),
    }),
    text: t.string({
      description: "As it is written in a hand, such as `[5W5W5W]`.",
      args: notationArgs,
      resolve: (meld, { notation }) => formatMeld(meld, notation),
    }),
  }),
});

export const HandType = builder.objectRef<Hand>("Hand").implement({
  description: "A hand, taken apart for drawing. `/tile.svg?tile=5T` is a picture of one tile.",
  fields: (t) => ({
    text: t.string({
      description: "The hand in canonical form.",
      args: notationArgs,
      extensions: { cost: COST.solve },
      resolve: (hand, { notation }) => formatHand(hand, notation),
    }),
    tiles: t.stringList({
      description: "The concealed tiles, sorted, with wildcards last.",
      args: notationArgs,
      extensions: { cost: DRAWN_SIZE },
      resolve: (hand, { notation }) =>
        concealedTiles(hand).map((tile) => formatTile(tile, notation)),
    }),
    melds: t.expose("melds", {
      type: [MeldType],
      description: "Its melds, in tile order.",
      extensions: { size: MAX_MELDS },
    }),
    partial: t.boolean({
      description: "Whether it is a part of a hand, whose other sets are not shown.",
      resolve: ({ partial }) => partial ?? false,
    }),
  }),
});

builder.queryField("hand", (t) =>
  t.field({
    type: HandType,
    description: "Read a hand of 13 or 14 tiles, or a part of one.",
    args: { text: t.arg.string({ required: true, description: "Written as for `waits`." }) },
    extensions: { pure: true, cost: COST.solve },
    resolve: (_, { text }) => parseHandInPlay(text),
  }),
);

builder.objectField(WaitsType, "parsedHand", (t) =>
  t.field({
    type: HandType,
    description: "The hand as tiles and melds.",
    resolve: ({ position }) => position.hand,
  }),
);

builder.objectField(PuzzleType, "parsedHand", (t) =>
  t.field({
    type: HandType,
    description: "The hand as tiles and melds.",
    extensions: { cost: COST.solve },
    resolve: ({ hand }) => parseHandInPlay(hand),
  }),
);
