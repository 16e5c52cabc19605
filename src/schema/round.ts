// A round against the computer, and its review. The server stores nothing: the record is the round.
import { type Payment, type RoundEvent, SEATS } from "../game/state.js";
import { badField } from "../mahjong/errors.js";
import { type Game, isComputersTurn, newGame, resume } from "../play/game.js";
import { MAX_RECORD_LENGTH, type Strength } from "../play/record.js";
import { type Decision, type Review, SMALLEST_MISTAKE } from "../play/review.js";
import { type View, viewOfGame } from "../play/view.js";
import { MoveType } from "./advice.js";
import { builder, describedEnum } from "./builder.js";
import type { Context } from "./context.js";
import { HandType, MeldKindType } from "./hand.js";
import { ScoreType, ScoringInputType, ScoringType } from "./score.js";
import { TableType } from "./table.js";
import { SuitType, tileListField } from "./tiles.js";
import { COST } from "./traits.js";

/** For pricing. A round would need a dozen melds or more to pass these. */
const MOST = { events: 160, payments: 40, decisions: 40 };

const DESCRIPTIONS = {
  seed: "It decides the shuffle.",
  dealer: "The dealer's seat, 0 to 3.",
  exchange: "换三张: whether each player first passes on three tiles.",
  opponents: "How well the computer plays.",
  scoring: "How this table scores. `MIL` if absent.",
};

const StrengthType = describedEnum<Strength>("Strength", "How well the computer plays.", {
  BEGINNER: "It goes by speed alone, and takes every win.",
  STRONG: "It follows the advice.",
});

const DealInput = builder.inputType("DealInput", {
  description: "The options of a round.",
  fields: (t) => ({
    seed: t.int({ description: `${DESCRIPTIONS.seed} By default a random one.` }),
    dealer: t.int({ required: true, defaultValue: 0, description: DESCRIPTIONS.dealer }),
    exchange: t.boolean({
      required: true,
      defaultValue: false,
      description: DESCRIPTIONS.exchange,
    }),
    opponents: t.field({
      type: StrengthType,
      required: true,
      defaultValue: "STRONG",
      description: DESCRIPTIONS.opponents,
    }),
    scoring: t.field({ type: ScoringInputType, description: DESCRIPTIONS.scoring }),
  }),
});

const EventKindType = describedEnum<RoundEvent["kind"]>(
  "EventKind",
  "What can happen in a round.",
  {
    EXCHANGE: "The seat passes three tiles to `other`.",
    VOID_SUIT: "The seat declares `suit` void.",
    DRAW: "The seat draws from the wall.",
    DISCARD: "The seat throws a tile.",
    TRIPLET: "The seat claims the discard of `other` for a triplet.",
    KONG: "The seat declares a kong, or claims one from `other`. If a `WIN` comes next, it was robbed.",
    WIN: "The seat wins on a tile from `other`, or else on its own draw.",
  },
);

const RoundEventType = builder.objectRef<RoundEvent>("RoundEvent").implement({
  description: "One thing that happened in a round.",
  fields: (t) => ({
    kind: t.expose("kind", { type: EventKindType, description: "What happened." }),
    seat: t.exposeInt("seat", { description: "Who did it." }),
    tiles: t.stringList({
      ...tileListField(
        "Its tile, or the three of an exchange. Until the round is over, it is empty where you may not see them.",
        ({ tiles }: RoundEvent) => tiles,
      ),
      extensions: { cost: 1 },
    }),
    other: t.exposeInt("other", {
      nullable: true,
      description: "The seat whose tile was claimed or won on, or that got the exchanged tiles.",
    }),
    suit: t.expose("suit", {
      type: SuitType,
      nullable: true,
      description: "For `VOID_SUIT`, the suit.",
    }),
    meld: t.expose("meld", {
      type: MeldKindType,
      nullable: true,
      description: "For `TRIPLET` and `KONG`, the meld that it makes.",
    }),
  }),
});

const PaymentCauseType = describedEnum<Payment["cause"]>("PaymentCause", "Why points are paid.", {
  WIN: "For a win.",
  KONG: "For a kong.",
  KONG_RETURNED:
    "A kong's points go back: its owner dealt in straight after it, or ended not ready.",
  NOT_READY: "查大叫: when the wall runs out, a player who is not ready pays each one who is.",
});

const PaymentType = builder.objectRef<Payment>("Payment").implement({
  description: "Points that one seat pays to another.",
  fields: (t) => ({
    from: t.exposeInt("from", { description: "The seat that pays." }),
    to: t.exposeInt("to", { description: "The seat that is paid." }),
    points: t.exposeInt("points", { description: "How many." }),
    cause: t.expose("cause", { type: PaymentCauseType, description: "Why." }),
    score: t.expose("score", {
      type: ScoreType,
      nullable: true,
      description: "For `WIN` and `NOT_READY`, the score of the hand that is paid.",
    }),
  }),
});

const DecisionType = builder.objectRef<Decision>("Decision").implement({
  description: "One of your decisions, judged by what you could see and not by how it turned out.",
  fields: (t) => ({
    table: t.expose("table", { type: TableType, description: "What you saw." }),
    hands: t.expose("hands", {
      type: [HandType],
      description: "By seat: all four hands as they stood.",
      extensions: { size: SEATS.length },
    }),
    played: t.expose("played", { type: MoveType, description: "Your move." }),
    best: t.expose("best", {
      type: MoveType,
      description: "The move with the most expected points. It is yours if none had more.",
    }),
    loss: t.exposeFloat("loss", {
      description: "The best move's expected points less the played one's.",
    }),
    isMistake: t.exposeBoolean("isMistake", {
      description: `Whether the loss is large enough to trust: ${SMALLEST_MISTAKE} points or more.`,
    }),
    record: t.exposeString("record", { description: "The round as it stood, to play on from." }),
  }),
});

const ReviewType = builder.objectRef<Review>("Review").implement({
  description: "Your decisions beside the advice. The figures are estimates.",
  fields: (t) => ({
    decisions: t.expose("decisions", {
      type: [DecisionType],
      description: "In order of play, without those that had only one legal move.",
      extensions: { size: MOST.decisions },
    }),
    totalLoss: t.exposeFloat("totalLoss", { description: "The sum of their losses." }),
  }),
});

const RoundType = builder.objectRef<View>("Round").implement({
  description:
    "A round against three computer players. You are seat 0, and seat 1 plays after you.",
  fields: (t) => ({
    record: t.exposeString("record", {
      description:
        "The whole round so far, to pass to `round`. It is safe in a URL, and holds the seed.",
    }),
    seed: t.exposeInt("seed", { description: DESCRIPTIONS.seed }),
    dealer: t.exposeInt("dealer", { description: DESCRIPTIONS.dealer }),
    exchange: t.exposeBoolean("exchange", { description: DESCRIPTIONS.exchange }),
    opponents: t.expose("opponents", { type: StrengthType, description: DESCRIPTIONS.opponents }),
    scoring: t.expose("scoring", {
      type: ScoringType,
      nullable: true,
      description: DESCRIPTIONS.scoring,
    }),
    isOver: t.exposeBoolean("isOver", {
      description: "Whether three have won, or the wall has run out.",
    }),
    table: t.expose("table", {
      type: TableType,
      nullable: true,
      description: "Your next decision. Null once the round is over.",
    }),
    events: t.field({
      type: [RoundEventType],
      description: "What has happened since the deal, in order.",
      args: {
        skip: t.arg.int({
          required: true,
          defaultValue: 0,
          description: "How many to leave out at the start, such as those that you have shown.",
        }),
      },
      extensions: {
        size({ skip }: { skip: number }) {
          if (skip < 0) throw badField("skip", "cannot be negative.");
          return MOST.events;
        },
      },
      resolve: ({ events }, { skip }) => events.slice(skip),
    }),
    points: t.exposeIntList("points", {
      description: "By seat. Wins are paid when the round is over, and kongs at once.",
    }),
    payments: t.expose("payments", {
      type: [PaymentType],
      description: "In order. Those for wins are left out until the round is over.",
      extensions: { size: MOST.payments },
    }),
    finalTable: t.expose("finalTable", {
      type: TableType,
      nullable: true,
      description: "What you see at the end, without any tile that you won on. Null until then.",
    }),
    hands: t.expose("hands", {
      type: [HandType],
      nullable: true,
      description: "By seat, with the winning tiles. Null until the round is over.",
      extensions: { size: SEATS.length },
    }),
    nextDealer: t.exposeInt("nextDealer", {
      nullable: true,
      description: "The seat that deals the next round. Null until this one is over.",
    }),
    review: t.field({
      type: ReviewType,
      nullable: true,
      description: "Your decisions beside the best ones. Null until the round is over.",
      resolve: ({ isOver, record }, _, context) =>
        isOver ? withDeposit(context, () => context.engine.review(record)) : null,
    }),
  }),
});

/** A task may need advice dozens of times, so few fit in a request. The rate limit counts its real work. */
async function withDeposit<Result>(
  { spend }: Context,
  task: () => Promise<Result>,
): Promise<Result> {
  spend(COST.round);
  // The engine gives back the deposit of one advice.
  return task().finally(() => spend(COST.advice - COST.round));
}

async function playOn(game: Game, context: Context): Promise<View> {
  if (!isComputersTurn(game)) return viewOfGame(game);
  const later = await withDeposit(context, () => context.engine.playOn(game));
  context.spend((later.moves.length - game.moves.length) * COST.computerMove);
  return viewOfGame(later);
}

builder.queryFields((t) => ({
  deal: t.field({
    type: RoundType,
    description: "Start a round against the computer, and play on to your first decision.",
    args: { input: t.arg({ type: DealInput, description: "The options." }) },
    extensions: { needsNoDatabase: true, cost: COST.analysis },
    resolve: (_, { input }, context) => playOn(newGame(input ?? {}), context),
  }),
  round: t.field({
    type: RoundType,
    description:
      "Replay a record, make your move if there is one, and play on to your next decision. A damaged record or an illegal move is `BAD_USER_INPUT`.",
    args: {
      record: t.arg.string({ required: true, description: "From a `Round` or a `Decision`." }),
      play: t.arg.string({ description: "One of `table.legalMoves`, such as `discard 5T`." }),
    },
    extensions: {
      needsNoDatabase: true,
      cost: ({ record }: { record: string }) =>
        COST.analysis + Math.min(record.length, MAX_RECORD_LENGTH) * COST.replayedMove,
    },
    resolve: (_, { record, play }, context) => playOn(resume(record, play), context),
  }),
}));
