// The table: all that one player knows, with the legal moves, the advice and each tile's danger.

import { type Danger, dangersAt } from "../advice/danger.js";
import { formatMove } from "../game/move-text.js";
import { legalMoves } from "../game/moves.js";
import { parseTable } from "../game/read-table.js";
import { opponentsAt, type Phase, type Seat, type Table } from "../game/table.js";
import { badInput } from "../mahjong/errors.js";
import { formatTile, type Notation } from "../mahjong/format.js";
import { DRAWN_SIZE } from "../mahjong/hand.js";
import type { Tile } from "../mahjong/tile.js";
import { tableFromJson } from "../puzzles/moves.js";
import { AdviceType } from "./advice.js";
import { builder, describedEnum } from "./builder.js";
import type { Context } from "./context.js";
import { HandType, MAX_MELDS, MeldType } from "./hand.js";
import { PuzzleType } from "./puzzle.js";
import { ScoringInputType, ScoringType } from "./score.js";
import { notationArgs, SuitType, tileField } from "./tiles.js";
import { COST } from "./traits.js";

/** The distinct exchanges of a hand that is all of one suit. Any other phase has at most 15 moves. */
const MAX_MOVES = 165;

const DESCRIPTIONS = {
  hand: "Your hand, with its melds: 14 tiles on your turn and for the dealer's opening, and otherwise 13.",
  voidSuit: "Your void suit (定缺), once it is chosen.",
  discards: "In the order thrown, without those that were claimed and without the tile on offer.",
  others: "One to three other players, in order of play after you.",
  seen: "Further tiles on the table, whose owner is not known.",
  wall: "Tiles left to draw.",
  phase: "What is to be decided.",
  drawn:
    "The tile that you have just drawn, which is in `hand` too. An added kong is paid only for that tile.",
  firstDraw: "Whether this is your first turn, for `FIRST_DRAW`.",
  offered: "The tile that another player has just thrown, or is adding to a triplet.",
  offeredBy: "Which of `others` offered it, from 0.",
  afterKong: "Whether it was offered straight after that player's kong, for `KONG_DISCARD`.",
  passedFan: "顺和: the fan of a win that you have let go since your last draw.",
  kongPoints: "What your kongs have taken.",
  scoring: "How this table scores. `MIL` if absent.",
  theirVoidSuit: "Their void suit, if it is known.",
  hasWon: "Whether they have won, and left the round.",
};

const PhaseType = describedEnum<Phase>("Phase", "What a player has to decide.", {
  EXCHANGE: "换三张: which three tiles of one suit to pass on.",
  VOID_SUIT: "定缺: which suit to give up.",
  TURN: "After a draw: win, declare a kong or discard.",
  AFTER_TRIPLET: "After claiming a triplet: only discard.",
  AFTER_KONG: "After drawing a kong's replacement: as in a `TURN`.",
  CLAIM: "Another player has discarded: win, claim the tile or pass.",
  ROB_KONG: "抢杠: another player is adding a tile to a triplet. Win on it or pass.",
  WAITING: "Nothing. The only move is `pass`.",
});

const SeatInput = builder.inputType("SeatInput", {
  description:
    "What you know of another player. Tiles take any notation, and one item may hold several.",
  fields: (t) => ({
    voidSuit: t.field({ type: SuitType, description: DESCRIPTIONS.theirVoidSuit }),
    melds: t.stringList({ description: "Written as in a hand: `[555W]`, `(9999D)`, `碰5万`." }),
    discards: t.stringList({ description: DESCRIPTIONS.discards }),
    hasWon: t.boolean({ required: true, defaultValue: false, description: DESCRIPTIONS.hasWon }),
  }),
});

export const TableInput = builder.inputType("TableInput", {
  description:
    "All that one player knows, under `CHENGDU`. Tiles take any notation, and one item may hold several.",
  fields: (t) => ({
    hand: t.string({ required: true, description: DESCRIPTIONS.hand }),
    voidSuit: t.field({ type: SuitType, description: DESCRIPTIONS.voidSuit }),
    discards: t.stringList({ description: DESCRIPTIONS.discards }),
    others: t.field({
      type: [SeatInput],
      description: `${DESCRIPTIONS.others} By default three of whom nothing is known.`,
    }),
    seen: t.stringList({ description: DESCRIPTIONS.seen }),
    wall: t.int({
      description: `${DESCRIPTIONS.wall} By default, those unseen less those that the others conceal.`,
    }),
    phase: t.field({
      type: PhaseType,
      description:
        "By default `VOID_SUIT` with no void suit, `CLAIM` with an offered tile, `TURN` with 14 tiles, and else `WAITING`.",
    }),
    drawn: t.string({ description: DESCRIPTIONS.drawn }),
    firstDraw: t.boolean({ description: DESCRIPTIONS.firstDraw }),
    offered: t.string({ description: DESCRIPTIONS.offered }),
    offeredBy: t.int({ description: DESCRIPTIONS.offeredBy }),
    afterKong: t.boolean({ description: DESCRIPTIONS.afterKong }),
    passedFan: t.int({ description: DESCRIPTIONS.passedFan }),
    kongPoints: t.int({
      description: `${DESCRIPTIONS.kongPoints} By default the usual payment for those in the hand.`,
    }),
    scoring: t.field({ type: ScoringInputType, description: DESCRIPTIONS.scoring }),
  }),
});

/** Priced by its length as it is read, so that a page of puzzles pays little for tables that it lacks. */
function tilesField<Source>(description: string, tilesOf: (source: Source) => readonly Tile[]) {
  return {
    description,
    args: notationArgs,
    resolve(source: Source, { notation }: { notation: Notation }, { spend }: Context): string[] {
      const tiles = tilesOf(source);
      spend(tiles.length);
      return tiles.map((tile) => formatTile(tile, notation));
    },
  };
}

const SeatType = builder.objectRef<Seat>("Seat").implement({
  description: "What you can see of another player.",
  fields: (t) => ({
    voidSuit: t.expose("voidSuit", {
      type: SuitType,
      nullable: true,
      description: DESCRIPTIONS.theirVoidSuit,
    }),
    melds: t.expose("melds", {
      type: [MeldType],
      description: "Their melds, in tile order.",
      extensions: { size: MAX_MELDS },
    }),
    discards: t.stringList(tilesField(DESCRIPTIONS.discards, ({ discards }: Seat) => discards)),
    hasWon: t.exposeBoolean("hasWon", { description: DESCRIPTIONS.hasWon }),
  }),
});

const DangerType = builder.objectRef<Danger>("Danger").implement({
  description: "How dangerous one tile is to throw. The figures are estimates.",
  fields: (t) => ({
    tile: t.string({
      description: "The tile.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => formatTile(tile, notation),
    }),
    chance: t.exposeFloat("chance", {
      description: "0 to 1: that it completes an opponent's hand.",
    }),
    bySeat: t.exposeFloatList("bySeat", { description: "The same for each of `others`." }),
  }),
});

export const TableType = builder.objectRef<Table>("Table").implement({
  description:
    "All that one player knows. It has every field of `TableInput`, so that it can be sent back, with the `text` of its hand and melds.",
  fields: (t) => ({
    hand: t.expose("hand", { type: HandType, description: DESCRIPTIONS.hand }),
    voidSuit: t.expose("voidSuit", {
      type: SuitType,
      nullable: true,
      description: DESCRIPTIONS.voidSuit,
    }),
    discards: t.stringList(tilesField(DESCRIPTIONS.discards, ({ discards }: Table) => discards)),
    others: t.expose("others", {
      type: [SeatType],
      description: DESCRIPTIONS.others,
      extensions: { size: 3 },
    }),
    seen: t.stringList(tilesField(DESCRIPTIONS.seen, ({ seen }: Table) => seen)),
    wall: t.exposeInt("wall", { description: DESCRIPTIONS.wall }),
    phase: t.expose("phase", { type: PhaseType, description: DESCRIPTIONS.phase }),
    drawn: t.string(tileField(DESCRIPTIONS.drawn, ({ drawn }: Table) => drawn)),
    firstDraw: t.exposeBoolean("firstDraw", { description: DESCRIPTIONS.firstDraw }),
    offered: t.string(tileField(DESCRIPTIONS.offered, ({ offered }: Table) => offered)),
    offeredBy: t.exposeInt("offeredBy", { nullable: true, description: DESCRIPTIONS.offeredBy }),
    afterKong: t.exposeBoolean("afterKong", { description: DESCRIPTIONS.afterKong }),
    passedFan: t.exposeInt("passedFan", { nullable: true, description: DESCRIPTIONS.passedFan }),
    kongPoints: t.exposeInt("kongPoints", { description: DESCRIPTIONS.kongPoints }),
    scoring: t.expose("scoring", {
      type: ScoringType,
      nullable: true,
      description: DESCRIPTIONS.scoring,
    }),
    legalMoves: t.stringList({
      description:
        "As text, such as `discard 5T`, `triplet` or `void D`. For `EXCHANGE`, every distinct choice of three.",
      args: notationArgs,
      extensions: { cost: COST.analysis },
      resolve: (table, { notation }) => legalMoves(table).map((move) => formatMove(move, notation)),
    }),
    advice: t.field({
      type: AdviceType,
      description: "Every legal move, and no other, weighed by points.",
      extensions: { size: MAX_MOVES },
      resolve(table, _, { spend, engine }) {
        // Only a round's `finalTable` can be so.
        if (opponentsAt(table).length === 0)
          throw badInput("There is no advice once the others have all won.");
        spend(COST.advice);
        return engine.advise(table);
      },
    }),
    dangers: t.field({
      type: [DangerType],
      description: "For each kind of tile that the hand conceals.",
      extensions: { cost: COST.dangers, size: DRAWN_SIZE },
      resolve: dangersAt,
    }),
  }),
});

builder.objectField(PuzzleType, "table", (t) =>
  t.field({
    type: TableType,
    nullable: true,
    description: "Null unless the kind is `MOVE`. Its `advice` tells what each move is worth.",
    resolve({ table }, _, { spend }) {
      if (!table) return null;
      spend(COST.table);
      return tableFromJson(table);
    },
  }),
);

builder.queryField("table", (t) =>
  t.field({
    type: TableType,
    description:
      "Check a table, and get its legal moves and advice. One that cannot be is `BAD_USER_INPUT`, with the `field`.",
    args: { input: t.arg({ type: TableInput, required: true, description: "The table." }) },
    extensions: { needsNoDatabase: true, cost: COST.analysis },
    resolve: (_, { input }) => parseTable(input),
  }),
);
