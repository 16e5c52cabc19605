/** All that Solve asks about a position. It arrives as one, so that no list reorders under a finger. */
import { formatHand, formatTiles } from "../../mahjong/format.js";
import { concealedTiles, hasDrawn, holdsSuit, withoutTile } from "../../mahjong/hand.js";
import { nameOf, SUITS, suitOf, WILDCARD } from "../../mahjong/tile.js";
import { Failure, request } from "../api.js";
import {
  AdviseDocument,
  type AdviseQuery,
  type ExplainedWaitFragment,
  type Rules,
  SolveDocument,
  type SolveQuery,
  type Suit,
} from "../generated/operations.js";
import type { Position } from "./position.js";

export interface Question extends Position {
  rules: Rules;
  voidSuit: Suit | undefined;
  wall: number | undefined;
  /** How many are still in. */
  opponents: number;
}

export type Advice = AdviseQuery["advise"] & { voidSuit: Suit };

/** One of these at most is present. */
interface Advised {
  advice?: Advice;
  adviceFailure?: Failure;
  adviceNeeds?: "plainHand" | "chengdu" | "voidSuit";
}

export interface Solution extends SolveQuery, Advised {
  question: Question;
  /** For a complete hand: one of its tiles, as the wait of the others. */
  win?: ExplainedWaitFragment;
}

export type Discard = SolveQuery["analyze"]["discards"][number];

export type Move = Advice["moves"][number];

/** Less than this does not show in figures with one decimal. */
const NOTICEABLE_POINTS = 0.05;

export const COMPLETE = -1;

export async function solve(question: Question): Promise<Solution> {
  const [analysis, advised] = await Promise.all([ask(question), advise(question)]);
  const win = analysis.analyze.shanten === COMPLETE ? await explainWin(question) : undefined;
  return { ...analysis, ...advised, question, win };
}

function ask({ hand, seen, rules, voidSuit }: Question): Promise<SolveQuery> {
  return request(SolveDocument, {
    hand: formatHand(hand),
    seen: formatTiles(seen),
    rules,
    voidSuit,
    waiting: !hasDrawn(hand),
    wild: Boolean(hand.wildcards),
  });
}

async function advise(question: Question): Promise<Advised> {
  const { hand, seen, offered, rules, wall, opponents } = question;
  if (hand.partial || hand.wildcards) return { adviceNeeds: "plainHand" };
  if (rules !== "CHENGDU") return { adviceNeeds: "chengdu" };
  const voidSuit = question.voidSuit ?? SUITS.find((suit) => !holdsSuit(hand, suit));
  if (!voidSuit) return { adviceNeeds: "voidSuit" };
  // Such a hand can never win, which its notice says.
  if (hand.melds.some(({ tile }) => suitOf(tile) === voidSuit)) return {};
  try {
    const { advise } = await request(AdviseDocument, {
      hand: formatHand(hand),
      voidSuit,
      offered: offered === undefined ? undefined : nameOf(offered),
      seen: formatTiles(seen),
      wall,
      opponents: Array.from({ length: opponents }, () => null),
    });
    return { advice: { ...advise, voidSuit } };
  } catch (error) {
    return { adviceFailure: Failure.from(error) };
  }
}

async function explainWin(question: Question): Promise<ExplainedWaitFragment | undefined> {
  // A wildcard is never listed as a wait. Any other tile gives the same splits and score.
  const last = [question.drawn ?? WILDCARD, ...concealedTiles(question.hand)].find(
    (tile) => tile !== WILDCARD,
  );
  if (last === undefined) return undefined;
  const { waits } = await ask({ ...question, hand: withoutTile(question.hand, last) });
  return waits?.details.find(({ tile }) => tile === nameOf(last));
}

/** The server's order, except that discards which leave no useful tile to draw come last. */
export function bySpeed(discards: Discard[]): Discard[] {
  return discards.toSorted((a, b) => Number(a.remaining === 0) - Number(b.remaining === 0));
}

export function fastestOf(discards: Discard[]): Discard[] {
  const [first] = bySpeed(discards);
  if (!first?.remaining) return [];
  return discards.filter(
    ({ shanten, remaining }) => shanten === first.shanten && remaining === first.remaining,
  );
}

export function bestOf(moves: Move[]): Move[] {
  const most = moves[0]?.expectedPoints ?? 0;
  return moves.filter(({ expectedPoints }) => most - expectedPoints < NOTICEABLE_POINTS);
}
