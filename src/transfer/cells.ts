// How each column is read from a file, and written to one.

import { isWellFormedId } from "../archive/ids.js";
import { MAX_COUNT } from "../archive/players/standings.js";
import { attempt, isOk } from "../mahjong/errors.js";
import { formatTiles } from "../mahjong/format.js";
import { parseSeenTiles, parseSuit, parseTiles } from "../mahjong/parse.js";
import { RULES, type Rules } from "../mahjong/rules.js";
import { maskOf, SUITS, type Suit, type TileMask, tilesIn } from "../mahjong/tile.js";
import type { History } from "../puzzles/draft.js";
import { PUZZLE_KINDS, type PuzzleKind } from "../puzzles/kinds.js";
import { checkCollectionTitle } from "../puzzles/texts.js";
import { badCell, type Fields, foldName, quote, textOf } from "./row.js";

const RULES_BY_NAME = new Map<string, Rules>([
  ...RULES.map((rules) => [foldName(rules), rules] as const),
  ["基本", "BASIC"],
  ["缺一门", "TWO_SUITS"],
  ["缺一門", "TWO_SUITS"],
  ["成都", "CHENGDU"],
  ["血战到底", "CHENGDU"],
  ["血戰到底", "CHENGDU"],
]);

const KINDS_BY_NAME = new Map<string, PuzzleKind>([
  ...["waits", "wait", "听牌", "聽牌", "听什么", "聽什麼"].map((name) => [name, "WAITS"] as const),
  ...["discard", "discards", "何切", "舍牌", "捨牌"].map((name) => [name, "DISCARD"] as const),
  ...["move", "moves", "实战", "實戰", "牌局", "局面"].map((name) => [name, "MOVE"] as const),
]);

/** JSON may give the tiles as a list. */
export function readHand(value: unknown): string | undefined {
  if (!Array.isArray(value)) return readText("hand", value);
  if (value.every((tile) => typeof tile === "string")) return readText("hand", value.join(" "));
  throw badCell(
    "hand",
    value,
    'must be one text or a list of texts, such as ["1T", "2T", "[555W]"].',
  );
}

/** The cell as it was typed, if it names a tile. */
export function readDraw(value: unknown): string | undefined {
  const text = readText("draw", value);
  const tiles = text === undefined ? [] : attempt(parseSeenTiles, text);
  if (isOk(tiles) && tiles.length <= 1) return tiles.length === 1 ? text : undefined;
  throw badCell("draw", text, `must be one tile, such as 7T, not ${quote(text)}.`);
}

export function readRules(value: unknown): Rules | undefined {
  const name = readText("rules", value);
  if (name === undefined) return undefined;
  const rules = RULES.find((rules) => rules === name) ?? RULES_BY_NAME.get(foldName(name));
  if (!rules)
    throw badCell("rules", name, `must be one of ${RULES.join(", ")}, not ${quote(name)}.`);
  return rules;
}

export function readKind(value: unknown): PuzzleKind | undefined {
  const name = readText("kind", value);
  if (name === undefined) return undefined;
  const kind = KINDS_BY_NAME.get(foldName(name).replace(/[题題]$/, ""));
  if (!kind)
    throw badCell("kind", name, `must be one of ${PUZZLE_KINDS.join(", ")}, not ${quote(name)}.`);
  return kind;
}

export function saysNone(value: unknown): boolean {
  return /^(—*|–|n\/a|no(ne)?|无|無|没有?|沒有?|不缺|不定缺)$/.test(foldName(textOf(value)));
}

export function readVoidSuit(value: unknown, column = "voidSuit"): Suit | null {
  const name = readText(column, value);
  if (name === undefined) return null;
  const folded = foldName(name);
  const suit = parseSuit(folded);
  if (suit || saysNone(name)) return suit ?? null;
  const names = `${SUITS.join(", ")}, or a letter or Chinese name such as D or 筒`;
  throw badCell(column, name, `must be ${names}, not ${quote(name)}.`);
}

export function readCollection(value: unknown): string | undefined {
  const title = readText("collection", value);
  try {
    return title && checkCollectionTitle(title);
  } catch (error) {
    throw badCell("collection", title, `cannot be used: its ${(error as Error).message}`);
  }
}

/** A missing column, a blank cell and JSON's null all say nothing. */
export function isGiven(value: unknown): boolean {
  return typeof value === "string" ? value.trim() !== "" : value != null;
}

export function readText(column: string, value: unknown): string | undefined {
  if (!isGiven(value)) return undefined;
  if (typeof value === "object")
    throw badCell(column, value, `must be one value, not ${quote(value)}.`);
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw badCell(column, value, "is a number too long to be read exactly. Put it in quotes.");
  }
  return String(value);
}

// People write `club, week 1`. A tag that holds a separator needs the other form, a JSON list.
const SEPARATOR = /[,;|，；｜、\r\n]/;
const LIST_START = /^\s*\[\s*["'\]]/;

export function writeTags(tags: readonly string[]): string {
  const text = tags.join(", ");
  const isPlain = !tags.some((tag) => SEPARATOR.test(tag)) && !LIST_START.test(text);
  return isPlain ? text : JSON.stringify(tags);
}

export function readTags(value: unknown): string[] {
  if (typeof value === "string" && !LIST_START.test(value)) return value.split(SEPARATOR);
  const items = typeof value === "string" ? parseList(value) : [value].flat();
  return items.map((item) => {
    if (typeof item === "string" || typeof item === "number") return String(item);
    throw badCell("tags", item, `must be texts, not ${quote(item)}.`);
  });
}

function parseList(text: string): unknown[] {
  try {
    // Python prints a list with single quotes.
    return JSON.parse(/["\\]/.test(text) ? text : text.replaceAll("'", '"')) as unknown[];
  } catch {
    throw badCell("tags", text, `${quote(text)} is not a JSON list. Write a, b or ["a", "b"].`);
  }
}

const NO_WAITS =
  /^(0|—+|–|n\/a|no(ne|thing|waits?|ten|tready)?|(无|無|没有?|沒有?|未|不)(听牌?|聽牌?|下?叫)?)\.?$/;
/** What people put around and between the tiles of an answer, beyond what may stand in a hand. */
const FILLER = /[打切][出掉]?|或者|[[\]/／;；+&和或]|\b(or|and)\b/gi;
/** Waits are also spoken with their shape, as in 卡二万, 边三万 and 单吊五筒. */
const WAIT_WORDS =
  /[听聽胡叫]牌?|[卡嵌坎夹夾边邊][张張]?|[单單]?[钓釣吊]|[对對双雙][倒处處碰]|[两兩三]面/g;

/** Never empty, since an import reads an empty cell as giving no waits to check. */
export function writeWaits(waits: TileMask): string {
  return formatTiles(tilesIn(waits)) || "none";
}

export function readWaits(column: string, value: unknown): TileMask {
  return [value].flat().reduce((mask: TileMask, item) => mask | waitsIn(column, item), 0);
}

function waitsIn(column: string, value: unknown): TileMask {
  const tiles = attempt(parseTiles, blankOut(withoutFiller(column, value), WAIT_WORDS));
  if (isOk(tiles)) return maskOf(tiles);
  if (NO_WAITS.test(foldName(textOf(value)))) return 0;
  throw badCell(column, value, `${quote(value)} must be tiles or none. ${tiles.message}`);
}

/** Null for an empty cell, which asks for our answer. */
export function readDiscardsCell(value: unknown): string[] | null {
  const items = isGiven(value) ? [value].flat() : [];
  const texts = items.map((item) => {
    const text = withoutFiller("answer", item);
    const tiles = attempt(parseTiles, text);
    if (isOk(tiles)) return text;
    throw badCell("answer", item, `${quote(item)} must be tiles, or empty. ${tiles.message}`);
  });
  return texts.length > 0 ? texts : null;
}

function withoutFiller(column: string, value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") {
    throw badCell(column, value, `must be tiles or none, not ${quote(value)}.`);
  }
  return blankOut(String(value), FILLER);
}

/** Spaces take the words' place, so that an error still points at the right character. */
function blankOut(text: string, words: RegExp): string {
  return text.replace(words, (word) => " ".repeat(word.length));
}

const LATEST_DATE = Date.UTC(10_000, 0) - 1;

const DAY = /(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?/;
const TIME = /(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?/;
const ZONE = /Z|UTC|GMT|([+-]\d\d):?(\d\d)?/;
/** The year comes first and a time has its zone, so there is only one way to read it. */
const MOMENT = new RegExp(`^${DAY.source}(?:[T ]${TIME.source} ?(?:${ZONE.source}))?$`, "i");

/** The id, date and counters that an exported puzzle brings along. */
export function readHistory(fields: Fields): Partial<History> {
  const attemptCount = readCount("attemptCount", fields.attemptCount);
  const solvedCount = readCount("solvedCount", fields.solvedCount);
  if (solvedCount > attemptCount) {
    throw badCell(
      "solvedCount",
      solvedCount,
      `is ${solvedCount}, but attemptCount is only ${attemptCount}.`,
    );
  }
  return {
    id: readId(fields.id),
    createdAt: readDate("createdAt", fields.createdAt),
    attemptCount,
    solvedCount,
  };
}

function readId(value: unknown): string | undefined {
  const id = readText("id", value)?.trim();
  if (id === undefined || isWellFormedId(id)) return id;
  throw badCell("id", id, `must be at most 40 letters, digits, - and _, not ${quote(id)}.`);
}

function readCount(column: string, value: unknown): number {
  const text = readText(column, value)?.trim();
  if (text === undefined) return 0;
  // Data tools write 3.0 in a column that has gaps. 3.000 might be three thousand.
  if (/^\d+(\.00?)?$/.test(text) && Number(text) <= MAX_COUNT) return Number(text);
  const limit = MAX_COUNT.toLocaleString("en");
  throw badCell(column, value, `must be plain digits for 0 to ${limit}, not ${quote(text)}.`);
}

export function readDate(column: string, value: unknown): Date | undefined {
  if (!isGiven(value)) return undefined;
  const time = typeof value === "string" ? parseMoment(value.trim()) : Number.NaN;
  if (time >= 0 && time <= LATEST_DATE) return new Date(time);
  const forms = "2025-03-01, 2025-03-01T06:30:00Z or 2025-03-01 14:30+08:00";
  throw badCell(
    column,
    value,
    `must be a date from 1970 to 9999 such as ${forms}, not ${quote(value)}.`,
  );
}

function parseMoment(text: string): number {
  const parts = MOMENT.exec(text);
  if (!parts) return Number.NaN;
  const [year, month, day, hour, minute, second] = parts
    .slice(1, 7)
    .map((part = "") => part.padStart(2, "0"));
  const [fraction = "", zoneHours = "+00", zoneMinutes = "00"] = parts.slice(7);
  // Date.parse would take 30 February for a day in March.
  if (new Date(`${year}-${month}-${day}`).getUTCDate() !== Number(day)) return Number.NaN;
  const time = `${hour}:${minute}:${second}.${fraction.padEnd(3, "0").slice(0, 3)}`;
  return Date.parse(`${year}-${month}-${day}T${time}${zoneHours}:${zoneMinutes}`);
}
