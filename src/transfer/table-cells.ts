// How a row gives the table of a move puzzle, and its answer: in a teacher's columns, or as an export's JSON.

import { formatMove } from "../game/move-text.js";
import type { SeatInput, TableInput } from "../game/read-table.js";
import { PHASES, type Phase } from "../game/table.js";
import { attempt, badField, isOk } from "../mahjong/errors.js";
import { SCORING_PRESETS, type ScoringInput } from "../mahjong/fan-table.js";
import { hasDrawn } from "../mahjong/hand.js";
import { parseHandInPlay, parseSuit } from "../mahjong/parse.js";
import { defaultVoidSuit, tilesAsWritten } from "../puzzles/discards.js";
import { isGiven, readDiscardsCell, readDraw, readText, readVoidSuit, saysNone } from "./cells.js";
import {
  type Column,
  type Fields,
  foldName,
  quote,
  SEAT_NAMES,
  SEATS,
  TABLE_COLUMNS,
} from "./row.js";

/** At the start of a cell, 和 means a win and not "and". */
const WIN = /胡|自摸|^\s*和|\bwin\b/i;
const CLAIM = /[杠槓碰过過]|\b(kong|kan|pung|peng|pong?|triplet|pass)\b/i;
const VOID_CHOICE = /^\s*([定打]?缺|void\b)/i;
const EXCHANGE = /^\s*([换換]|exchange\b)/i;

const PHASES_BY_NAME = new Map<string, Phase>([
  ...PHASES.map((phase) => [foldName(phase), phase] as const),
  ["换三张", "EXCHANGE"],
  ["換三張", "EXCHANGE"],
  ["定缺", "VOID_SUIT"],
  ["碰后", "AFTER_TRIPLET"],
  ["碰後", "AFTER_TRIPLET"],
  ["杠后", "AFTER_KONG"],
  ["槓後", "AFTER_KONG"],
  ["抢杠", "ROB_KONG"],
  ["搶槓", "ROB_KONG"],
]);

/** The columns of a table that say something in this row. */
export function tableColumnsIn(fields: Fields): Column[] {
  return TABLE_COLUMNS.filter((column) => isGiven(fields[column]) && !saysNone(fields[column]));
}

/** A move's answer may stand in either column. */
export function answerCellOf({ bestMoves, bestDiscards }: Fields): unknown {
  return isGiven(bestMoves) || bestDiscards === undefined ? bestMoves : bestDiscards;
}

/** Without an offered tile, 13 tiles ask for their waits, which are also spoken with 胡. */
export function asksForMove(fields: Fields, isDrawn: boolean): boolean {
  const answer = String(answerCellOf(fields) ?? "");
  const columns = tableColumnsIn(fields);
  if (isGiven(fields.bestMoves) || [CLAIM, VOID_CHOICE, EXCHANGE].some((verb) => verb.test(answer)))
    return true;
  if (isDrawn) return columns.length > 0 || WIN.test(answer);
  return columns.some((column) => ["table", "offered", "phase"].includes(column));
}

/**
 * `stored` is the JSON of the table that the row edits. An absent column keeps what that says, and an
 * empty cell gives the default. A row with its own `table` replaces it, and its other cells add to that.
 */
export function readTableCells(fields: Fields, hand: string, stored?: string | null): TableInput {
  const base = readJson(fields.table ?? stored);
  const read = <Value>(
    column: Column,
    reader: (column: string, cell: unknown) => Value,
    kept: Value,
  ) => {
    const cell = fields[column];
    if (isGiven(cell)) return reader(column, cell);
    return cell === undefined || fields.table !== undefined ? kept : undefined;
  };
  const others = SEATS.map((seat, index): SeatInput => {
    const kept = base.others?.[index];
    return {
      voidSuit: read(`${seat}VoidSuit`, (_, cell) => readVoidSuit(cell), kept?.voidSuit),
      melds: read(`${seat}Melds`, readTiles, kept?.melds),
      discards: read(`${seat}Discards`, readTiles, kept?.discards),
      hasWon: read(`${seat}HasWon`, readYesOrNo, kept?.hasWon),
    };
  });
  const namesSeat = SEATS.some((seat) => Object.keys(fields).some((name) => name.startsWith(seat)));
  const [offerer, offered] = splitOffer(read("offered", readText, base.offered));
  const phase = read("phase", readPhase, base.phase) ?? phaseAskedFor(fields);
  const voidSuit = fields.voidSuit === undefined ? base.voidSuit : readVoidSuit(fields.voidSuit);
  const isOpening = phase === "VOID_SUIT" || phase === "EXCHANGE";
  return {
    ...base,
    hand,
    voidSuit: voidSuit ?? (isOpening ? null : lackingSuit(hand)),
    phase,
    others: namesSeat ? others : base.others,
    discards: read("ownDiscards", readTiles, base.discards),
    seen: read("seen", readTiles, base.seen),
    wall: read("wall", readWall, base.wall),
    drawn: read("draw", (_, cell) => readDraw(cell), base.drawn),
    offered,
    offeredBy: offerer ?? read("offeredBy", readSeat, base.offeredBy),
    scoring: read("scoring", readScoring, base.scoring),
  };
}

/** What an export's `table` holds. The hand and the void suit have columns of their own. */
export function tableFieldOf(json: string): object {
  const { hand, voidSuit, ...rest } = JSON.parse(json) as TableInput;
  return rest;
}

function readJson(cell: unknown): Partial<TableInput> {
  try {
    const table: unknown = isGiven(cell)
      ? typeof cell === "string"
        ? JSON.parse(cell)
        : cell
      : {};
    if (table?.constructor === Object) return table;
  } catch {
    // The same message serves for any cell that is no JSON object.
  }
  throw badField(
    "table",
    `must be JSON as in an export, not ${quote(cell)}. For tiles, use seen (已见).`,
  );
}

function lackingSuit(hand: string): string {
  const suit = defaultVoidSuit(parseHandInPlay(hand), "CHENGDU");
  if (suit) return suit;
  throw badField(
    "voidSuit",
    "(定缺) is needed for this move puzzle. To ask for it, give the phase 定缺.",
  );
}

function phaseAskedFor(fields: Fields): Phase | undefined {
  const answer = String(answerCellOf(fields) ?? "");
  if (EXCHANGE.test(answer)) return "EXCHANGE";
  return VOID_CHOICE.test(answer) ? "VOID_SUIT" : undefined;
}

function readTiles(column: string, cell: unknown): string[] | undefined {
  return saysNone(cell) ? undefined : [cell].flat().flatMap((item) => readText(column, item) ?? []);
}

function readWall(column: string, cell: unknown): number | undefined {
  const [, count] =
    /^(?:剩[余餘下]?)?(\d{1,3})(?:\.0)?(?:[张張]牌?|tiles?)?$/.exec(foldName(String(cell))) ?? [];
  if (count && !String(cell).includes("-")) return Number(count);
  if (saysNone(cell)) return undefined;
  throw badField(column, `(剩余) must be the number of tiles left to draw, not ${quote(cell)}.`);
}

function readYesOrNo(column: string, cell: unknown): boolean {
  const text = foldName(String(cell));
  if (/^(y(es)?|true|1|是|[已]?[胡和][了牌]?|[✓✔√])$/.test(text)) return true;
  if (saysNone(cell) || /^(n|false|0|否|[未没沒][胡和]牌?)$/.test(text)) return false;
  throw badField(column, `must be yes or no (是 or 否), not ${quote(cell)}.`);
}

function readPhase(column: string, cell: unknown): Phase | undefined {
  const phase = PHASES_BY_NAME.get(foldName(String(cell)));
  if (phase || saysNone(cell)) return phase;
  const names = "换三张, 定缺, 碰后, 杠后, 抢杠 or a name such as ROB_KONG";
  throw badField(column, `must be empty, ${names}, not ${quote(cell)}.`);
}

function readScoring(column: string, cell: unknown): ScoringInput | undefined {
  const preset = SCORING_PRESETS.find((name) => foldName(name) === foldName(String(cell)));
  if (preset || saysNone(cell)) return preset && { preset };
  throw badField(column, `must be ${SCORING_PRESETS.join(" or ")}, not ${quote(cell)}.`);
}

/** Numbers are refused, since people count seats from 0 and from 1. */
function readSeat(column: string, cell: unknown): number | undefined {
  const [seat, rest] = splitOffer(String(cell));
  if (!rest) return seat;
  throw badField(
    column,
    `must be 下家, 对家 or 上家, or next, opposite or previous, not ${quote(cell)}.`,
  );
}

/** An offered tile may name its thrower, as in 上家打3万. */
function splitOffer(cell: string | null | undefined): [seat?: number, tile?: string] {
  if (!cell || saysNone(cell)) return [];
  const text = cell.trim().toLowerCase();
  const seat = SEATS.findIndex((seat) => SEAT_NAMES[seat].some((name) => text.startsWith(name)));
  const tile = seat === -1 ? text : text.replace(/^([a-z]+( player)?|.家)/, "");
  return [seat === -1 ? undefined : seat, tile.replace(/^[\s:：]*(打出?|出)?/, "") || undefined];
}

/** Moves as `bestMoves` takes them. Null for an empty cell, which asks for our answer. */
export function readMovesCell(cell: unknown): string[] | null {
  if (!isGiven(cell)) return null;
  const parts = [cell]
    .flat()
    .flatMap((item) => readText("The answer", item)?.split(/或者?|\bor\b|[;；/／|\n]/i) ?? [])
    // The three tiles of an exchange may have commas between them.
    .flatMap((part) => (EXCHANGE.test(part) ? part : part.split(/[,，、]/)))
    .filter(isGiven);
  if (parts.length > 1 && parts.some((part) => part.includes("不")))
    throw badField(
      "The answer",
      `${quote(cell)} must name only the moves to make, as in 碰 or 过.`,
    );
  return parts.flatMap((part) => {
    const text = part.trim().replace(/[。.!！]$/, "");
    if ([WIN, CLAIM, VOID_CHOICE, EXCHANGE].some((verb) => verb.test(text))) return text;
    if (parseSuit(foldName(text))) return `void ${text}`;
    const discards = readDiscardsCell(text.replace(/discard/gi, "")) ?? [];
    return discards.flatMap(tilesAsWritten).map((tile) => formatMove({ action: "DISCARD", tile }));
  });
}

export function hasDrawnTile(text: string): boolean {
  const hand = attempt(parseHandInPlay, text);
  return isOk(hand) && hasDrawn(hand);
}
