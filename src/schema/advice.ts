import type { AdvisedMove, TableAdvice } from "../advice/advice.js";
import { parseShortTable } from "../advice/library.js";
import type { Breakdown } from "../advice/outcome.js";
import { formatMove } from "../game/move-text.js";
import type { Action } from "../game/moves.js";
import { TILE_KINDS } from "../mahjong/tile.js";
import { LiveTileType } from "./analysis.js";
import { builder, describedEnum } from "./builder.js";
import { PatternType, scoringArgs } from "./score.js";
import { notationArgs, SuitType, tileField, tileListField } from "./tiles.js";
import { COST } from "./traits.js";

/** A win and 14 discards. A hand with a kong to declare has fewer. */
const MAX_MOVES = 15;

const ActionType = describedEnum<Action>("Action", "What a player can do.", {
  WIN: "胡: win on the drawn tile, or on the offered one.",
  DISCARD: "打: throw a tile.",
  TRIPLET: "碰: claim the offered tile for a triplet, and throw another.",
  KONG: "杠: declare a kong, add a tile to a triplet, or claim the offered tile for a kong.",
  PASS: "过: let the offered tile go, or wait for one's turn.",
  VOID_SUIT: "定缺: choose the suit to give up.",
  EXCHANGE: "换三张: pass on three tiles of one suit.",
});

const BreakdownType = builder.objectRef<Breakdown>("Breakdown").implement({
  description: "Where a move's `expectedPoints` come from. The five add up to it.",
  fields: (t) => ({
    wins: t.exposeFloat("wins", { description: "What your own win takes." }),
    kongs: t.exposeFloat("kongs", {
      description:
        "What your kongs take from now on, less what they must return if you end not ready.",
    }),
    thisDiscard: t.exposeFloat("thisDiscard", {
      description: "The cost of the tile that you throw now, or of your kong being robbed.",
    }),
    paidLater: t.exposeFloat("paidLater", {
      description: "What you pay for later discards, and for the others' self-draws and kongs.",
    }),
    wallEnd: t.exposeFloat("wallEnd", {
      description: "What you gain by being ready when the wall runs out, or pay for not being so.",
    }),
  }),
});

export const MoveType = builder.objectRef<AdvisedMove>("Move").implement({
  description: "One legal move, and an estimate of what it is worth.",
  fields: (t) => ({
    action: t.expose("action", { type: ActionType, description: "What to do." }),
    text: t.string({
      description: "The move as it is in `legalMoves`, such as `discard 5T`.",
      args: notationArgs,
      resolve: (move, { notation }) => formatMove(move, notation),
    }),
    tile: t.string(
      tileField(
        "The tile thrown, claimed or declared. Null for other moves, and for a `WIN` on one's own draw.",
        ({ tile }: AdvisedMove) => tile,
      ),
    ),
    discard: t.string(
      tileField(
        "After a `TRIPLET`, the best tile to throw.",
        ({ discard }: AdvisedMove) => discard,
      ),
    ),
    suit: t.expose("suit", {
      type: SuitType,
      nullable: true,
      description: "For `VOID_SUIT`, the suit.",
    }),
    tiles: t.stringList(
      tileListField(
        "For `EXCHANGE`, the three tiles. Otherwise empty.",
        ({ tiles = [] }: AdvisedMove) => tiles,
      ),
    ),
    improvingTiles: t.expose("improvingTiles", {
      type: [LiveTileType],
      description: "Of the hand that the move leaves. At shanten 0 they are its waits.",
      extensions: { size: TILE_KINDS },
    }),
    breakdown: t.expose("breakdown", {
      type: BreakdownType,
      description: "Where its points come from.",
    }),
    shanten: t.exposeInt("shanten", {
      nullable: true,
      description: "The shanten that it leaves: -1 for a `WIN`.",
    }),
    winChance: t.exposeFloat("winChance", {
      description: "0 to 1: of winning before the round ends.",
    }),
    expectedPoints: t.exposeFloat("expectedPoints", {
      description: "Points gained, less points paid, from here to the end of the round.",
    }),
    aims: t.expose("aims", {
      type: [PatternType],
      description: "The patterns that its wins most often have.",
    }),
  }),
});

export const AdviceType = builder.objectRef<TableAdvice>("Advice").implement({
  description: "The moves of one position, weighed by points. The figures are estimates.",
  fields: (t) => ({
    moves: t.expose("moves", {
      type: [MoveType],
      description: "Every legal move, most expected points first.",
    }),
    complete: t.exposeBoolean("complete", {
      description: "False if the search was cut short, so that the figures are rougher.",
    }),
  }),
});

builder.queryField("advise", (t) =>
  t.field({
    type: AdviceType,
    description:
      "Which move wins the most points? Always under `CHENGDU`. It is the short form of `table { advice }`.",
    args: {
      hand: t.arg.string({
        required: true,
        description: "14 tiles on the player's own turn; 13 otherwise. Written as for `waits`.",
      }),
      voidSuit: t.arg({
        type: SuitType,
        required: true,
        description: "The suit that the player has declared void (定缺).",
      }),
      offered: t.arg.string({
        description:
          "With 13 tiles: the tile that another player has just thrown. Without it, the only move is `PASS`.",
      }),
      seen: t.arg.string({
        description: "Tiles on the table, other than the hand's own and the offered one.",
      }),
      wall: t.arg.int({
        description: "Tiles left to draw. By default, those unseen less 13 for each opponent.",
      }),
      opponents: t.arg({
        type: [SuitType],
        required: { list: true, items: false },
        defaultValue: [null, null, null],
        description:
          "The void suit of each opponent still in, 1 to 3 of them; null for one not known.",
      }),
      ...scoringArgs,
    },
    extensions: { needsNoDatabase: true, cost: COST.advice, size: MAX_MOVES },
    resolve: (_, { hand, ...options }, { engine }) => engine.advise(parseShortTable(hand, options)),
  }),
);
