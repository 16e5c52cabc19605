import type { Advice, Move } from "../mahjong/advice/advise.js";
import type { Action } from "../mahjong/advice/moves.js";
import { formatTile, type Notation } from "../mahjong/format.js";
import { parseTile } from "../mahjong/parse.js";
import type { TileName } from "../mahjong/tile.js";
import { builder, describedEnum } from "./builder.js";
import { PatternType, scoringArgs } from "./score.js";
import { notationArgs, SuitType } from "./tiles.js";
import { COST } from "./traits.js";

/** A win and 14 discards. A hand with a kong to declare has fewer. */
const MAX_MOVES = 15;

const ActionType = describedEnum<Action>("Action", "What a player can do.", {
  WIN: "胡: win on the drawn tile, or on the offered one.",
  DISCARD: "打: throw a tile.",
  TRIPLET: "碰: claim the offered tile for a triplet, and throw another.",
  KONG: "杠: declare a kong, add a tile to a triplet, or claim the offered tile for a kong.",
  PASS: "过: let the offered tile go, or wait for one's turn.",
});

function spell(tile: TileName | null, notation: Notation): string | null {
  return tile && formatTile(parseTile(tile), notation);
}

const MoveType = builder.objectRef<Move>("Move").implement({
  description: "One legal move, and an estimate of what it is worth.",
  fields: (t) => ({
    action: t.expose("action", { type: ActionType, description: "What to do." }),
    tile: t.string({
      nullable: true,
      description:
        "The tile thrown, claimed or declared. Null for `PASS`, and for a `WIN` on one's own draw.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => spell(tile, notation),
    }),
    discard: t.string({
      nullable: true,
      description: "After a `TRIPLET`, the best tile to throw.",
      args: notationArgs,
      resolve: ({ discard }, { notation }) => spell(discard, notation),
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

const AdviceType = builder.objectRef<Advice>("Advice").implement({
  description: "The moves of one position, weighed by points. The figures are estimates.",
  fields: (t) => ({
    moves: t.expose("moves", {
      type: [MoveType],
      description: "Every legal move, most expected points first.",
      extensions: { size: MAX_MOVES },
    }),
    complete: t.exposeBoolean("complete", {
      description: "False if the search was cut short, so that the figures are rougher.",
    }),
  }),
});

builder.queryField("advise", (t) =>
  t.field({
    type: AdviceType,
    description: "Which move wins the most points? Always under `CHENGDU`.",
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
    extensions: { cost: COST.advice },
    resolve: (_, { hand, ...options }, { advise }) => advise(hand, options),
  }),
);
