import { readPosition } from "../mahjong/arguments.js";
import { formatHand, formatTile } from "../mahjong/format.js";
import { type Notice, type NoticeCode, noticesOf } from "../mahjong/notices.js";
import { parseHand, parseTile } from "../mahjong/parse.js";
import { countRemaining, type LiveTile, liveTiles, type Position } from "../mahjong/position.js";
import { countTilesIn, type TileMask, tilesIn } from "../mahjong/tile.js";
import { waitsOf, waitsText } from "../mahjong/waits.js";
import { builder, describedEnum } from "./builder.js";
import type { Context } from "./context.js";
import { InputErrorType, type Outcome, outcomeOf } from "./errors.js";
import { handArgs, notationArgs, positionArgs, RulesType, rulesArgs } from "./tiles.js";
import { COST } from "./traits.js";

/** The cost for a hand without wildcards. Requests are priced at this before they run. */
export const MOST_WAITS = 9;
/** The cost of going through the splits of one wait, by the number of wildcards. */
const COST_OF_SPLITS = [0, 40, 120, 300, 700];

/** Wildcards multiply the work, and a stored hand is not known in advance, so charge at run time. */
export function chargeForWildcards({ hand }: Position, context: Context, waitCount = 1): void {
  if (hand.wildcards) context.spend(waitCount * (COST_OF_SPLITS[hand.wildcards] ?? 0));
}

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
  FIFTH_COPY: "A tile would complete the hand, but only with five alike concealed.",
  DEAD_WAIT: "The hand is ready, but no copy of any wait is left (死叫).",
  WILDCARDS: "The hand holds a wildcard (红中).",
});

export const NoticeType = builder.objectRef<Notice>("Notice").implement({
  description: "Something about a hand that its waits or its discards do not show.",
  fields: (t) => ({
    code: t.expose("code", { type: NoticeCodeType, description: "Which kind it is." }),
    message: t.exposeString("message", { description: "What it means under the rules asked for." }),
    tiles: t.stringList({
      description: "The tiles that the message names.",
      args: notationArgs,
      resolve: ({ tiles }, { notation }) =>
        tiles.map((name) => formatTile(parseTile(name), notation)),
    }),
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
      resolve: ({ mask, position }, _, context) => {
        // Waits beyond the nine that were priced.
        chargeForWildcards(position, context, Math.max(0, countTilesIn(mask) - MOST_WAITS) / 2);
        return liveTiles(mask, position, (tile) => tile).map(({ tile, remaining }) => ({
          tile,
          remaining,
          position,
        }));
      },
    }),
    notices: t.field({
      type: [NoticeType],
      description: "What the waits alone would hide, such as a third suit.",
      extensions: { cost: COST.solve, size: 3 },
      resolve: ({ position }, _, context) => {
        chargeForWildcards(position, context, 2);
        return noticesOf(position);
      },
    }),
  }),
});

const WaitsOutcomeType = builder.objectRef<Outcome<Solved>>("WaitsOutcome").implement({
  description: "The result for one hand of a batch. Exactly one field is null.",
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
    args: { ...handArgs, ...rulesArgs, ...positionArgs },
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
      voidSuit: positionArgs.voidSuit,
    },
    extensions: {
      pure: true,
      cost: ({ hands }: { hands: string[] }) => hands.length * COST.solve,
      size: ({ hands }: { hands: string[] }) => hands.length,
    },
    resolve: (_, { hands, rules, voidSuit }) =>
      hands.map((hand) =>
        outcomeOf(() => solve(readPosition(parseHand(hand), rules, { voidSuit }))),
      ),
  }),
}));
