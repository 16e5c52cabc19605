import {
  afterDiscard,
  type Discard,
  improvingTilesOf,
  rankDiscards,
  rankVoidSuits,
  type VoidSuitOption,
} from "../mahjong/analysis.js";
import { readPosition } from "../mahjong/arguments.js";
import { formatHand, formatTile } from "../mahjong/format.js";
import { DRAWN_SIZE } from "../mahjong/hand.js";
import { noticesOf } from "../mahjong/notices.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { type LiveTile, liveTiles, type Position } from "../mahjong/position.js";
import { shantenOf } from "../mahjong/shanten.js";
import { SUITS, TILE_KINDS } from "../mahjong/tile.js";
import { builder } from "./builder.js";
import { notationArgs, positionArgs, RulesType, SuitType } from "./tiles.js";
import { COST } from "./traits.js";
import { chargeForWildcards, NoticeType, WaitsType } from "./waits.js";

export const LiveTileType = builder.objectRef<LiveTile>("LiveTile").implement({
  description: "A tile, and how many of it could still come.",
  fields: (t) => ({
    tile: t.string({
      description: "The tile.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => formatTile(tile, notation),
    }),
    remaining: t.exposeInt("remaining", { description: "Its copies that have not been seen." }),
  }),
});

const DiscardType = builder.objectRef<Discard & { readonly from: Position }>("Discard").implement({
  description: "One tile to throw, and the hand that it leaves. The thrown tile counts as seen.",
  fields: (t) => ({
    tile: t.string({
      description: "The tile to throw.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => formatTile(tile, notation),
    }),
    shanten: t.exposeInt("shanten", { nullable: true, description: "The shanten that it leaves." }),
    improvingTiles: t.field({
      type: [LiveTileType],
      description: "The draws that would then lower the shanten.",
      extensions: { size: TILE_KINDS },
      resolve: ({ improving, from }) => liveTiles(improving, from, (tile) => tile),
    }),
    remaining: t.exposeInt("remaining", {
      description: "The copies left of those draws together.",
    }),
    waits: t.field({
      type: WaitsType,
      nullable: true,
      description: "Null unless the discard leaves the hand ready.",
      resolve: ({ tile, shanten, improving, from }) =>
        shanten === 0 ? { position: afterDiscard(from, tile), mask: improving } : null,
    }),
  }),
});

const VoidSuitOptionType = builder.objectRef<VoidSuitOption>("VoidSuitOption").implement({
  description: "How the hand stands if one suit is declared void.",
  fields: (t) => ({
    suit: t.expose("suit", { type: SuitType, description: "The suit to give up." }),
    tilesHeld: t.exposeInt("tilesHeld", { description: "How many of its tiles the hand holds." }),
    shanten: t.exposeInt("shanten", {
      description: "The shanten; for 14 tiles, after the best discard.",
    }),
    remaining: t.exposeInt("remaining", { description: "The copies left of the improving tiles." }),
  }),
});

const AnalysisType = builder.objectRef<Position>("Analysis").implement({
  description: "How far a hand is from winning, and how to get there.",
  fields: (t) => ({
    hand: t.string({
      description: "The hand in canonical form.",
      args: notationArgs,
      resolve: ({ hand }, { notation }) => formatHand(hand, notation),
    }),
    shanten: t.int({
      nullable: true,
      description:
        "Tiles missing from a win, less one (向听): 0 is ready and -1 complete. Null if the melds rule out a win.",
      resolve: shantenOf,
    }),
    improvingTiles: t.field({
      type: [LiveTileType],
      description: "The draws that lower the shanten. Empty for 14 tiles.",
      extensions: { cost: COST.analysis, size: TILE_KINDS },
      resolve: (at) => liveTiles(improvingTilesOf(at), at, (tile) => tile),
    }),
    discards: t.field({
      type: [DiscardType],
      description:
        "Lowest shanten first, then most remaining, then tile order. Only the void suit while the hand holds it. Empty for 13 tiles.",
      extensions: { cost: COST.analysis, size: DRAWN_SIZE },
      resolve: (from) => rankDiscards(from).map((discard) => ({ ...discard, from })),
    }),
    notices: t.field({
      type: [NoticeType],
      description:
        "What the shanten and the discards would hide, such as a third suit or a dead wait.",
      extensions: { cost: COST.analysis, size: 5 },
      resolve: (position, _, context) => {
        chargeForWildcards(position, context, 2 * DRAWN_SIZE);
        return noticesOf(position);
      },
    }),
    voidSuitAdvice: t.field({
      type: [VoidSuitOptionType],
      description: "The suits that could be declared void (定缺), best first.",
      extensions: { cost: COST.analysis, size: SUITS.length },
      resolve: rankVoidSuits,
    }),
  }),
});

builder.queryField("analyze", (t) =>
  t.field({
    type: AnalysisType,
    description: "What should this hand draw, or throw?",
    args: {
      hand: t.arg.string({
        required: true,
        description: "13 or 14 tiles, or a part of either, written as for `waits`.",
      }),
      rules: t.arg({ type: RulesType, required: true, description: "What counts as a win." }),
      ...positionArgs,
    },
    extensions: { pure: true, cost: COST.solve },
    resolve: (_, { hand, rules, voidSuit, seen }) =>
      readPosition(parseHandInPlay(hand), rules, { voidSuit, seen }),
  }),
);
