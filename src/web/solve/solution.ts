/** All that Solve asks about a position. It arrives as one, so that no list reorders under a finger. */
import { formatHand, formatTiles } from "../../mahjong/format.js";
import { concealedTiles, hasDrawn, withoutTile } from "../../mahjong/hand.js";
import { nameOf, WILDCARD } from "../../mahjong/tile.js";
import { request } from "../api.js";
import {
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
}

export interface Solution extends SolveQuery {
  question: Question;
  /** For a complete hand: one of its tiles, as the wait of the others. */
  win?: ExplainedWaitFragment;
}

export type Discard = SolveQuery["analyze"]["discards"][number];

export const COMPLETE = -1;

export async function solve(question: Question): Promise<Solution> {
  const reply = await ask(question);
  const win = reply.analyze.shanten === COMPLETE ? await explainWin(question) : undefined;
  return { ...reply, question, win };
}

function ask({ hand, seen, rules, voidSuit }: Question): Promise<SolveQuery> {
  return request(SolveDocument, {
    hand: formatHand(hand),
    seen: formatTiles(seen),
    rules,
    voidSuit,
    waiting: !hasDrawn(hand),
  });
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

/** The server's order, but with last those that leave nothing to draw: they are not fast at all. */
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
