import { readPosition } from "../mahjong/arguments.js";
import { formatHand, formatTile } from "../mahjong/format.js";
import { type Notice, type NoticeCode, noticesOf } from "../mahjong/notices.js";
import { parseHand } from "../mahjong/parse.js";
import { countRemaining, type LiveTile, liveTiles, type Position } from "../mahjong/position.js";
import { countTilesIn, type TileMask, tilesIn } from "../mahjong/tile.js";
import { waitsOf, waitsText } from "../mahjong/waits.js";
import { builder, describedEnum } from "./builder.js";
import { InputErrorType, type Outcome, outcomeOf } from "./errors.js";
import { handArgs, notationArgs, RulesType, rulesArgs, tableArgs } from "./tiles.js";
import { COST } from "./traits.js";

const MOST_WAITS = 9;

/** A hand of 13 and its waits. All else about it is worked out only if it is selected. */
export interface Solved {
  readonly position: Position;
  readonly mask: TileMask;
}

export function solve(position: Position): Solved {
  return { position, mask: waitsOf(position) };
}

const NoticeCodeType = describedEnum<NoticeCode>("NoticeCode", "The kinds of notice.", {
  THREE_SUITS: "The hand holds all three suits, which only `BASIC` allows.",
  SEVEN_PAIRS_IGNORED: "`CHENGDU` would add a seven-pairs wait that is not listed.",
  HOLDS_VOID_SUIT: "The hand holds a tile of its void suit (花猪).",
  FIFTH_COPY: "A tile would complete the shape, but the hand conceals all four copies.",
  DEAD_WAIT: "The hand is ready, but no copy of any wait is left (死叫).",
});

const NoticeType = builder.objectRef<Notice>("Notice").implement({
  description: "Something about a hand that its list of waits does not show.",
  fields: (t) => ({
    code: t.expose("code", { type: NoticeCodeType, description: "Which kind it is." }),
    message: t.exposeString("message", { description: "What it means under the rules asked for." }),
  }),
});

export const WaitType = builder.objectRef<LiveTile & { position: Position }>("Wait").implement({
  description: "One tile that completes the hand.",
  fields: (t) => ({
    tile: t.string({
      description: "The tile.",
      args: notationArgs,
      resolve: ({ tile }, { notation }) => formatTile(tile, notation),
    }),
    remaining: t.exposeInt("remaining", {
      description: "Its copies that are neither in the hand, nor melded, nor seen.",
    }),
  }),
});

export const WaitsType = builder.objectRef<Solved>("Waits").implement({
  description: "The tiles that a hand waits on (听牌).",
  fields: (t) => ({
    hand: t.string({
      description: "The hand in canonical form: concealed tiles sorted, then melds.",
      args: notationArgs,
      extensions: { cost: COST.solve },
      resolve: ({ position }, { notation }) => formatHand(position.hand, notation),
    }),
    rules: t.field({
      type: RulesType,
      description: "The rules that were applied.",
      resolve: ({ position }) => position.rules.name,
    }),
    count: t.int({
      description: "How many different tiles complete the hand.",
      resolve: ({ mask }) => countTilesIn(mask),
    }),
    tiles: t.stringList({
      description: 'Those tiles, in T, D, W order: `["7T"]`.',
      args: notationArgs,
      extensions: { cost: COST.solve },
      resolve: ({ mask }, { notation }) => tilesIn(mask).map((tile) => formatTile(tile, notation)),
    }),
    text: t.string({
      description: "The count on one line and the tiles on the next, or `0` alone.",
      resolve: ({ mask }) => waitsText(mask),
    }),
    remaining: t.int({
      description: "The copies left of all the waits together.",
      resolve: ({ mask, position }) => countRemaining(mask, position),
    }),
    details: t.field({
      type: [WaitType],
      description: "Each wait, with why it wins and what it is worth.",
      extensions: { size: MOST_WAITS },
      resolve: ({ mask, position }) =>
        liveTiles(mask, position).map((wait) => ({ ...wait, position })),
    }),
    notices: t.field({
      type: [NoticeType],
      description: "What the waits alone would hide, such as a third suit.",
      extensions: { cost: COST.solve, size: 3 },
      resolve: ({ position }) => noticesOf(position),
    }),
  }),
});

const WaitsOutcomeType = builder.objectRef<Outcome<Solved>>("WaitsOutcome").implement({
  description: "The answer for one hand of a batch. Exactly one field is null.",
  fields: (t) => ({
    waits: t.field({
      type: WaitsType,
      nullable: true,
      description: "The waits, if the hand could be read.",
      resolve: ({ value }) => value,
    }),
    error: t.field({
      type: InputErrorType,
      nullable: true,
      description: "Why it could not.",
      resolve: ({ error }) => error,
    }),
  }),
});

builder.queryFields((t) => ({
  waits: t.field({
    type: WaitsType,
    description: "Which tiles complete this hand?",
    args: { ...handArgs, ...rulesArgs, ...tableArgs },
    extensions: { pure: true, cost: COST.solve },
    resolve: (_, { hand, rules, voidSuit, seen }) =>
      solve(readPosition(parseHand(hand), rules, { voidSuit, seen })),
  }),
  waitsBatch: t.field({
    type: [WaitsOutcomeType],
    description: "The waits of many hands, in order. A bad hand fails only its own item.",
    args: {
      hands: t.arg.stringList({
        required: true,
        description: "Up to 1,000 hands, as for `waits`.",
      }),
      ...rulesArgs,
    },
    extensions: {
      pure: true,
      cost: ({ hands }: { hands: string[] }) => hands.length * COST.solve,
      size: ({ hands }: { hands: string[] }) => hands.length,
    },
    resolve: (_, { hands, rules }) =>
      hands.map((hand) => outcomeOf(() => solve(readPosition(parseHand(hand), rules)))),
  }),
}));
