/** "What is your best move?" A puzzle of this kind holds a whole table, and its answer is moves as text. */
import type { TableAdvice } from "../advice/advice.js";
import { describeTable } from "../game/library.js";
import { formatMove, readMove } from "../game/move-text.js";
import { kongKindAt, type Move, withKong } from "../game/moves.js";
import { parseTable } from "../game/read-table.js";
import type { Table } from "../game/table.js";
import { afterDiscard, rankDiscards } from "../mahjong/analysis.js";
import { badField } from "../mahjong/errors.js";
import type { ScoringInput } from "../mahjong/fan-table.js";
import { hasDrawn } from "../mahjong/hand.js";
import { type Position, positionOf } from "../mahjong/position.js";
import { isCloseToBest } from "./discards.js";

/** Stored keys are made from the JSON, so this order never changes. A new field goes at the end. */
const FIELDS = `hand voidSuit melds discards hasWon others seen wall phase drawn firstDraw offered
  offeredBy afterKong passedFan kongPoints scoring preset cap selfDraw pattern fan`.split(/\s+/);

/** A `TableInput` as JSON, the same however the table was written. What is empty is left out. */
export function tableToJson(table: Table): string {
  const seen = table.seen.toSorted((a, b) => a - b);
  const scoring = table.scoring && houseRulesOf(table.scoring);
  const ordered = JSON.stringify(describeTable({ ...table, seen, scoring }), FIELDS);
  return JSON.stringify(JSON.parse(ordered), (_, value) =>
    value === null || value === false || value.length === 0 ? undefined : value,
  );
}

export function tableFromJson(json: string): Table {
  return parseTable(JSON.parse(json));
}

/** Undefined for plain `MIL`, which is the default. */
function houseRulesOf({ preset, cap, selfDraw, fan }: ScoringInput): ScoringInput | undefined {
  if (preset !== "ONLINE" && cap == null && !selfDraw && !fan?.length) return undefined;
  const sorted = fan?.toSorted((a, b) => (a.pattern < b.pattern ? -1 : 1));
  return { preset: preset ?? "MIL", cap, selfDraw, fan: sorted };
}

/** An author's answer: legal moves, each once, in the order written. */
export function readMoves(table: Table, texts: readonly string[]): string[] {
  if (texts.length === 0)
    throw badField("bestMoves", "names no move. Name one, or leave it out to get our answer.");
  return [...new Set(texts)]
    .map((text) => formatMove(readMove(text, table, "bestMoves")))
    .filter((move, at, moves) => moves.indexOf(move) === at);
}

/** The best move, and every other that is too close to call. */
export function ourMoves({ moves, complete }: TableAdvice): string[] {
  const most = moves[0]?.expectedPoints ?? 0;
  return moves
    .filter(({ expectedPoints }) => isCloseToBest(most - expectedPoints, complete))
    .map((move) => formatMove(move));
}

/**
 * The 13 tiles whose waits and themes the puzzle has: those that a discard or a kong leaves, and
 * otherwise the hand as it stands, less the drawn tile or the fastest discard if it has 14.
 */
export function positionLeft(table: Table, { action, tile = 0 }: Move): Position {
  const hand = action === "KONG" ? withKong(table.hand, tile, kongKindAt(table, tile)) : table.hand;
  const position = positionOf(hand, "CHENGDU", table.voidSuit);
  if (!hasDrawn(hand)) return position;
  const spare = action === "DISCARD" ? tile : (table.drawn ?? rankDiscards(position)[0]?.tile);
  return afterDiscard(position, spare ?? tile);
}
