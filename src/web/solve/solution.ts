/** All that Solve asks about a position. It arrives as one, so that no list reorders under a finger. */
import { formatHand, formatMeld, formatTiles } from "../../mahjong/format.js";
import { concealedTiles, hasDrawn, holdsSuit, withoutTile } from "../../mahjong/hand.js";
import { nameOf, SUITS, suitOf, type Tile, WILDCARD } from "../../mahjong/tile.js";
import { Failure, request } from "../api.js";
import {
  AdviseDocument,
  type AdviseQuery,
  type Rules,
  type ScoringInput,
  SolveDocument,
  type SolveQuery,
  type Suit,
  type TableInput,
} from "../generated/operations.js";
import { NOTICEABLE_POINTS } from "../table/breakdown.js";
import { isOpening, OPPONENTS, type Position, tilesInView } from "./position.js";

export interface Question extends Position {
  rules: Rules;
  voidSuit: Suit | undefined;
  scoring: ScoringInput | undefined;
}

/** One of these at most is present. */
interface Advised {
  /** As the server read it, with its advice. */
  table?: AdviseQuery["table"];
  adviceFailure?: Failure;
  adviceNeeds?: "plainHand" | "chengdu" | "voidSuit";
}

type Wait = NonNullable<SolveQuery["waits"]>["details"][number];

export interface Solution extends SolveQuery, Advised {
  question: Question;
  /** For a complete hand: one of its tiles, as the wait of the others. */
  win?: Wait;
}

export type Discard = SolveQuery["analyze"]["discards"][number];

export type Move = AdviseQuery["table"]["advice"]["moves"][number];

export const COMPLETE = -1;

export async function solve(question: Question): Promise<Solution> {
  const advising = advise(question);
  const analysis = await ask(question).catch(async (error: unknown) => {
    // Of two refusals, the table's names the field.
    const { adviceFailure } = await advising;
    throw adviceFailure?.details.field ? adviceFailure : error;
  });
  const win = analysis.analyze.shanten === COMPLETE ? await explainWin(question) : undefined;
  return { ...analysis, ...(await advising), question, win };
}

function ask(question: Question, offer = question.offered !== undefined): Promise<SolveQuery> {
  const { hand, rules, voidSuit, scoring, phase, afterKong, wall } = question;
  return request(SolveDocument, {
    hand: formatHand(hand),
    seen: formatTiles(tilesInView(question)),
    rules,
    voidSuit,
    scoring,
    situation: {
      afterKong: afterKong || phase === "AFTER_KONG",
      robbedKong: phase === "ROB_KONG",
      lastTile: wall === 0,
    },
    offer: offer && isAdvisable(question),
    waiting: !hasDrawn(hand),
    wild: Boolean(hand.wildcards),
  });
}

/** Only then does the server take it as a table. */
export function isAdvisable({ hand, rules }: Question): boolean {
  return rules === "CHENGDU" && !hand.partial && !hand.wildcards;
}

/** Whether a puzzle's hand, rules and void suit hold all of it. */
export function isBareHand({ hand, drawn, rules, voidSuit, others, ...rest }: Question): boolean {
  const isSet = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
  const fields = [rest, ...others].flatMap((part) => Object.values(part));
  return others.length === OPPONENTS.length && !fields.some(isSet);
}

/** Undefined unless it is a table at which the player is to move. */
export function tableToChooseAt(question: Question): TableInput | undefined {
  if (!isAdvisable(question)) return undefined;
  const table = inputOf(question);
  return hasDrawn(question.hand) || table.offered || !table.voidSuit ? table : undefined;
}

async function advise(question: Question): Promise<Advised> {
  const { hand } = question;
  if (!isAdvisable(question))
    return { adviceNeeds: hand.partial || hand.wildcards ? "plainHand" : "chengdu" };
  const input = inputOf(question);
  const { voidSuit } = input;
  // Such a hand can never win, which its notice says.
  if (hand.melds.some(({ tile }) => suitOf(tile) === voidSuit)) return {};
  try {
    return await request(AdviseDocument, { input, drawn: hasDrawn(hand) && !!voidSuit });
  } catch (error) {
    const adviceFailure = Failure.from(error);
    const hasBegun = !voidSuit && adviceFailure.details.field === "voidSuit";
    return hasBegun ? { adviceNeeds: "voidSuit" } : { adviceFailure };
  }
}

export function nameOrNull(tile: Tile | undefined): string | null {
  return tile === undefined ? null : nameOf(tile);
}

function inputOf({ rules, hand, drawn, offered, phase, ...table }: Question): TableInput {
  const lacking = isOpening(phase) ? undefined : SUITS.find((suit) => !holdsSuit(hand, suit));
  const voidSuit = table.voidSuit ?? lacking;
  // The hand sets its last tile apart also where that was dealt, or tapped in after a triplet.
  const isDraw = voidSuit && phase !== "AFTER_TRIPLET";
  return {
    ...table,
    hand: formatHand(hand),
    voidSuit,
    phase: phase === "AFTER_KONG" && !hasDrawn(hand) ? null : phase,
    drawn: isDraw ? nameOrNull(drawn) : null,
    offered: nameOrNull(offered),
    seen: table.seen.map(nameOf),
    discards: table.discards.map(nameOf),
    others: table.others.map((seat) => ({
      ...seat,
      melds: seat.melds.map((meld) => formatMeld(meld)),
      discards: seat.discards.map(nameOf),
    })),
  };
}

async function explainWin(question: Question): Promise<Wait | undefined> {
  // A wildcard is never listed as a wait. Any other tile gives the same splits and score.
  const last = [question.drawn ?? WILDCARD, ...concealedTiles(question.hand)].find(
    (tile) => tile !== WILDCARD,
  );
  if (last === undefined) return undefined;
  const { waits } = await ask({ ...question, hand: withoutTile(question.hand, last) }, true);
  return waits?.details.find(({ tile }) => tile === nameOf(last));
}

/** The fan of the win that is let go by passing the offered tile, or by discarding from a complete hand. */
export function fanAtStake({ question: { offered }, waits, win }: Solution): number | undefined {
  const wait = waits?.details.find(({ tile }) => offered !== undefined && tile === nameOf(offered));
  return (wait ?? win)?.passed?.fan;
}

/** A hand that a claimed triplet has completed may not win. */
export function isWon({ question, analyze }: Solution): boolean {
  return analyze.shanten === COMPLETE && question.phase !== "AFTER_TRIPLET";
}

/** Below this chance of dealing in, no tile is marked. */
const DANGEROUS = 0.1;

/**
 * The percentage, for a dangerous tile. Late in a round every tile may deal in, so it must also cost
 * no less than the mean discard. That singles out the suit of an opponent's flush.
 */
export function dangerOf(solution: Solution | undefined, tile: Tile): number | undefined {
  const { dangers = [], advice } = solution?.table ?? {};
  const discards = advice?.moves.filter(({ action }) => action === "DISCARD") ?? [];
  const costs = new Map(discards.map((move) => [move.tile, -move.breakdown.thisDiscard]));
  const mean = [...costs.values()].reduce((sum, cost) => sum + cost, 0) / costs.size;
  const chance = dangers.find((danger) => danger.tile === nameOf(tile))?.chance ?? 0;
  const isCostly = (costs.get(nameOf(tile)) ?? 0) >= mean;
  return chance >= DANGEROUS && isCostly ? Math.round(chance * 100) : undefined;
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
