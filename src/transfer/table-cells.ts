// How a row gives the table of a move puzzle: in a teacher's columns, or as an export's JSON.

import type { SeatInput, TableInput } from "../game/read-table.js";
import { PHASES, type Phase } from "../game/table.js";
import { SCORING_PRESETS, type ScoringInput } from "../mahjong/fan-table.js";
import { type Hand, hasDrawn } from "../mahjong/hand.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { defaultVoidSuit } from "../puzzles/discards.js";
import { isGiven, readDraw, readRules, readText, readVoidSuit, saysNone } from "./cells.js";
import { ImportError } from "./codes.js";
import { phaseAskedFor } from "./move-cells.js";
import {
  badCell,
  type Column,
  type Fields,
  foldName,
  foldWidth,
  quote,
  SEAT_NAMES,
  SEATS,
  TABLE_COLUMNS,
  textOf,
} from "./row.js";

const IS_TABLE_COLUMN = new Set<string>(TABLE_COLUMNS);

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
  return (Object.keys(fields) as Column[]).filter(
    (column) => IS_TABLE_COLUMN.has(column) && !isEmpty(column, fields[column]),
  );
}

/** "None" could mean a wall of no tiles, so only a dash leaves that cell empty. */
function isEmpty(column: string, cell: unknown): boolean {
  return column === "wall" ? /^[\s—–－-]*$/.test(textOf(cell)) : saysNone(cell);
}

/**
 * Whether the row's table makes it a move puzzle. The waits of 13 tiles do not depend on what has been
 * seen. Nor does a row become one if it names other rules, or has a 阶段 such as "beginners".
 */
export function describesTable(fields: Fields, isDrawn: () => boolean): boolean {
  const columns = tableColumnsIn(fields).filter(
    (column) => column !== "phase" || PHASES_BY_NAME.has(foldName(textOf(fields.phase))),
  );
  if (columns.some((column) => ["table", "offered", "phase"].includes(column))) return true;
  return columns.length > 0 && isDrawn() && (readRules(fields.rules) ?? "CHENGDU") === "CHENGDU";
}

/** In a file with a column for the seen tiles, an empty cell says that none is seen. */
export function hasEmptyTable(fields: Fields, hand: string): boolean {
  return fields.seen !== undefined && fitsTable(parseHandInPlay(hand));
}

function fitsTable({ partial, wildcards }: Hand): boolean {
  return !partial && !wildcards;
}

export function notForMove(need: string): ImportError {
  return new ImportError("NOT_FOR_A_MOVE", `${need} for a move puzzle.`);
}

/**
 * `stored` is the JSON of the table that the row edits. An absent column keeps what that says, and an
 * empty cell gives the default. A row with its own `table` replaces it, and its other cells add to that.
 */
export function readTableCells(fields: Fields, hand: string, stored?: string | null): TableInput {
  const tiles = parseHandInPlay(hand);
  if (!fitsTable(tiles)) throw notForMove("hand must be whole, and without wildcards,");
  const base = readJson(fields.table ?? stored);
  const read = <Value>(
    column: Column,
    reader: (column: string, cell: unknown) => Value,
    kept: Value,
  ) => {
    const cell = fields[column];
    if (isGiven(cell)) return isEmpty(column, cell) ? undefined : reader(column, cell);
    return cell === undefined || fields.table !== undefined ? kept : undefined;
  };
  const others = SEATS.map((seat, index): SeatInput => {
    const kept = base.others?.[index];
    return {
      voidSuit: read(
        `${seat}VoidSuit`,
        (column, cell) => readVoidSuit(cell, column),
        kept?.voidSuit,
      ),
      melds: read(`${seat}Melds`, readTiles, kept?.melds),
      discards: read(`${seat}Discards`, readTiles, kept?.discards),
      hasWon: read(`${seat}HasWon`, readYesOrNo, kept?.hasWon),
    };
  });
  const namesSeat = SEATS.some((seat) => Object.keys(fields).some((name) => name.startsWith(seat)));
  // A stored table may have fewer than three others, and empty cells must not add to them.
  const seatCount = Math.max(
    base.others?.length ?? SEATS.length,
    1 + others.findLastIndex((seat) => Object.values(seat).some(Boolean)),
  );
  const offer = read("offered", readOffer, { tile: base.offered });
  const offeredBy = read("offeredBy", readSeat, base.offeredBy);
  if (isGiven(fields.offeredBy) && (offer?.seat ?? offeredBy) !== (offeredBy ?? offer?.seat))
    throw badCell("offeredBy", fields.offeredBy, "names another player than offered does.");
  if (offer?.tile && hasDrawn(tiles)) {
    const advice = "Put tiles that were thrown earlier in seen (已见).";
    throw badCell("offered", offer.tile, `(别家打出) is for a hand of 13 tiles. ${advice}`);
  }
  const phase = read("phase", readPhase, base.phase) ?? phaseAskedFor(fields);
  const voidSuit = read("voidSuit", (_, cell) => readVoidSuit(cell), base.voidSuit);
  const isOpening = phase === "VOID_SUIT" || phase === "EXCHANGE";
  return {
    ...base,
    hand,
    voidSuit: voidSuit ?? (isOpening ? null : lackingSuit(tiles)),
    phase,
    others: namesSeat ? others.slice(0, seatCount) : base.others,
    discards: read("ownDiscards", readTiles, base.discards),
    seen: read("seen", readTiles, base.seen),
    wall: read("wall", readWall, base.wall),
    drawn: read("draw", (_, cell) => readDraw(cell), base.drawn),
    offered: offer?.tile,
    offeredBy: offer?.seat ?? offeredBy,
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
  throw badCell(
    "table",
    cell,
    `must be JSON as in an export, not ${quote(cell)}. For tiles, use seen (已见).`,
  );
}

function lackingSuit(hand: Hand): string {
  const suit = defaultVoidSuit(hand, "CHENGDU");
  if (suit) return suit;
  throw new ImportError(
    "NO_VOID_SUIT",
    "voidSuit (定缺) is needed for this move puzzle. To ask for it, give the phase 定缺.",
  );
}

function readTiles(column: string, cell: unknown): string[] {
  return [cell].flat().flatMap((item) => readText(column, item) ?? []);
}

const WALL = /^(?:还?剩[余餘下]?)? ?(\d{1,3})(?:\.0+)? ?(?:[张張]牌?|tiles?)?$/i;

function readWall(column: string, cell: unknown): number {
  const count = WALL.exec(foldWidth(textOf(cell)).trim())?.[1];
  if (count) return Number(count);
  throw badCell(
    column,
    cell,
    `(剩余) must be the number of tiles left to draw, not ${quote(cell)}.`,
  );
}

function readYesOrNo(column: string, cell: unknown): boolean {
  const text = foldName(textOf(cell));
  if (/^(y(es)?|true|1|是|[已]?[胡和][了牌]?|[✓✔√])$/.test(text)) return true;
  if (/^(n|false|0|否|[未没沒][胡和]牌?)$/.test(text)) return false;
  throw badCell(column, cell, `must be yes or no (是 or 否), not ${quote(cell)}.`);
}

function readPhase(column: string, cell: unknown): Phase {
  const phase = PHASES_BY_NAME.get(foldName(textOf(cell)));
  if (phase) return phase;
  const names = "换三张, 定缺, 碰后, 杠后, 抢杠 or a name such as ROB_KONG";
  throw badCell(column, cell, `must be empty, ${names}, not ${quote(cell)}.`);
}

function readScoring(column: string, cell: unknown): ScoringInput {
  const preset = SCORING_PRESETS.find((name) => foldName(name) === foldName(textOf(cell)));
  if (preset) return { preset };
  throw badCell(column, cell, `must be ${SCORING_PRESETS.join(" or ")}, not ${quote(cell)}.`);
}

/** Numbers are refused, since people count seats from 0 and from 1. */
function readSeat(column: string, cell: unknown): number {
  const { seat, tile } = readOffer(column, cell);
  if (seat !== undefined && !tile) return seat;
  const names = "下家, 对家 or 上家, or next, opposite or previous";
  throw badCell(column, cell, `must be ${names}, not ${quote(cell)}.`);
}

/** An offered tile may name its thrower, as in 上家打3万. */
function readOffer(_: string, cell: unknown): { seat?: number; tile?: string | null } {
  const text = textOf(cell).trim();
  const start = text.toLowerCase();
  const seat = SEATS.findIndex((seat) => SEAT_NAMES[seat].some((name) => start.startsWith(name)));
  const rest = seat === -1 ? text : text.replace(/^([a-z]+( player)?|.家)/i, "");
  const tile = rest.replace(/^[\s:：]*(打?出?[了的]?)/, "") || undefined;
  return { seat: seat === -1 ? undefined : seat, tile };
}
