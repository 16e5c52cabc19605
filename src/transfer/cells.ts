// How each column is written in a file, and how a row of them becomes a checked draft.

import { badInput } from "../archive/errors.js";
import { type Draft, draftPuzzle, type History, isWellFormedId } from "../archive/puzzle.js";
import { attempt, isRead } from "../mahjong/errors.js";
import { formatHand, formatTiles } from "../mahjong/format.js";
import { parseHand, parseShortHand, parseTiles } from "../mahjong/parse.js";
import { RULES, type Rules } from "../mahjong/rules.js";
import { maskOf, type TileMask, tilesIn } from "../mahjong/tile.js";
import { type Fields, foldName, quote } from "./row.js";

const RULES_BY_NAME = new Map<string, Rules>([
  ...RULES.map((rules) => [foldName(rules), rules] as const),
  ["基本", "BASIC"],
  ["缺一门", "TWO_SUITS"],
  ["缺一門", "TWO_SUITS"],
  ["成都", "CHENGDU"],
  ["血战到底", "CHENGDU"],
  ["血戰到底", "CHENGDU"],
]);

export interface RowDefaults {
  /** For the rows that name none. */
  readonly rules: Rules;
  /** Added to each row's own. */
  readonly tags: readonly string[];
  /** Whether 1, 4, 7 or 10 tiles are a part of a hand also without the dots. */
  readonly short?: boolean;
}

/** Checks a row as a save through the API would be checked, and then what only a file brings. */
export function draftRow(fields: Fields, defaults: RowDefaults): Draft {
  const typed = readHand(fields.hand);
  if (typed === undefined) throw badInput("hand", "is missing.");
  const hand = defaults.short ? withDots(typed) : typed;
  const draft = draftPuzzle({
    hand,
    rules: readRules(fields.rules) ?? defaults.rules,
    title: readText("title", fields.title),
    note: readText("note", fields.note),
    tags: isGiven(fields.tags) ? [...readTags(fields.tags), ...defaults.tags] : defaults.tags,
  });
  if (isGiven(fields.waits)) checkWaits(fields.waits, draft);

  const submittedHand = readText("submittedHand", fields.submittedHand) ?? hand;
  if (submittedHand !== hand && !isSpellingOf(submittedHand, draft.hand)) {
    throw badInput("submittedHand", `${quote(submittedHand)} is not the row's hand. Clear it.`);
  }
  return Object.assign(draft, { submittedHand }, readHistory(fields));
}

/** The dots are stored too, so that an export comes back without the option. */
function withDots(text: string): string {
  const lacksDots = parseShortHand(text).partial && !isRead(attempt(parseHand, text));
  return lacksDots ? `${text} ...` : text;
}

/** JSON may give the tiles as a list. */
function readHand(value: unknown): string | undefined {
  if (!Array.isArray(value)) return readText("hand", value);
  if (value.every((tile) => typeof tile === "string")) return readText("hand", value.join(" "));
  throw badInput("hand", 'must be one text or a list of texts, such as ["1T", "2T", "[555W]"].');
}

function readRules(value: unknown): Rules | undefined {
  const name = readText("rules", value);
  if (name === undefined) return undefined;
  const rules = RULES.find((rules) => rules === name) ?? RULES_BY_NAME.get(foldName(name));
  if (!rules) throw badInput("rules", `must be one of ${RULES.join(", ")}, not ${quote(name)}.`);
  return rules;
}

/** Version 1 read both T and S as bamboo, also side by side, and its exports keep such texts. */
function isSpellingOf(text: string, canonicalHand: string): boolean {
  const hand = attempt(parseHand, text.replace(/[TtＴｔ]/g, "s"));
  return isRead(hand) && formatHand(hand) === canonicalHand;
}

/** A missing column, a blank cell and JSON's null all say nothing. */
function isGiven(value: unknown): boolean {
  return typeof value === "string" ? value.trim() !== "" : value != null;
}

function readText(column: string, value: unknown): string | undefined {
  if (!isGiven(value)) return undefined;
  if (typeof value === "object") throw badInput(column, `must be one value, not ${quote(value)}.`);
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw badInput(column, "is a number too long to be read exactly. Put it in quotes.");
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

function readTags(value: unknown): string[] {
  if (typeof value === "string" && !LIST_START.test(value)) return value.split(SEPARATOR);
  const items = typeof value === "string" ? parseList(value) : [value].flat();
  return items.map((item) => {
    if (typeof item === "string" || typeof item === "number") return String(item);
    throw badInput("tags", `must be texts, not ${quote(item)}.`);
  });
}

function parseList(text: string): unknown[] {
  try {
    // Python prints a list with single quotes.
    return JSON.parse(/["\\]/.test(text) ? text : text.replaceAll("'", '"')) as unknown[];
  } catch {
    throw badInput("tags", `${quote(text)} is not a JSON list. Write a, b or ["a", "b"].`);
  }
}

const NO_WAITS =
  /^(0|—+|–|n\/a|no(ne|thing|waits?|ten|tready)?|(无|無|没有?|沒有?|未|不)(听牌?|聽牌?|下?叫)?)\.?$/;
/** What people put around and between waits, beyond what may stand in a hand. */
const FILLER = /^\s*[听聽胡叫]牌?|[[\]/／;；+&和或]|\b(or|and)\b/gi;

/** Never empty, since an empty cell claims nothing. */
export function writeWaits(waits: TileMask): string {
  return formatTiles(tilesIn(waits)) || "none";
}

/** Refuses a row whose own waits are not those of its hand. */
function checkWaits(value: unknown, { waitMask, rules }: Draft): void {
  const claimed = [value].flat().reduce((mask: TileMask, item) => mask | readWaits(item), 0);
  if (claimed === waitMask) return;
  const truth = waitMask === 0 ? "is not ready" : `waits on ${writeWaits(waitMask)}`;
  throw badInput("waits", `says ${writeWaits(claimed)}, but under ${rules} the hand ${truth}.`);
}

function readWaits(value: unknown): TileMask {
  if (typeof value !== "string" && typeof value !== "number") {
    throw badInput("waits", `must be tiles or none, not ${quote(value)}.`);
  }
  const text = String(value);
  const spaced = text.replace(FILLER, (filler) => " ".repeat(filler.length));
  const tiles = attempt(parseTiles, spaced);
  if (isRead(tiles)) return maskOf(tiles);
  if (NO_WAITS.test(foldName(text))) return 0;
  throw badInput("waits", `${quote(text)} must be tiles or none. ${tiles.message}`);
}

/** All that the column can hold, so that every export comes back. */
const MAX_COUNT = 2 ** 31 - 1;
const LATEST_DATE = Date.UTC(10_000, 0) - 1;

const DAY = /(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?/;
const TIME = /(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?/;
const ZONE = /Z|UTC|GMT|([+-]\d\d):?(\d\d)?/;
/** The year comes first and a time has its zone, so there is only one way to read it. */
const MOMENT = new RegExp(`^${DAY.source}(?:[T ]${TIME.source} ?(?:${ZONE.source}))?$`, "i");

/** The id, date and counters that an exported puzzle brings along. */
function readHistory(fields: Fields): Partial<History> {
  const attemptCount = readCount("attemptCount", fields.attemptCount);
  const solvedCount = readCount("solvedCount", fields.solvedCount);
  if (solvedCount > attemptCount) {
    throw badInput("solvedCount", `is ${solvedCount}, but attemptCount is only ${attemptCount}.`);
  }
  return {
    id: readId(fields.id),
    createdAt: readDate(fields.createdAt),
    attemptCount,
    solvedCount,
  };
}

function readId(value: unknown): string | undefined {
  const id = readText("id", value)?.trim();
  if (id === undefined || isWellFormedId(id)) return id;
  throw badInput("id", `must be at most 40 letters, digits, - and _, not ${quote(id)}.`);
}

function readCount(column: string, value: unknown): number {
  const text = readText(column, value)?.trim() ?? "0";
  // Data tools write 3.0 in a column that has gaps. 3.000 might be three thousand.
  if (/^\d+(\.00?)?$/.test(text) && Number(text) <= MAX_COUNT) return Number(text);
  const limit = MAX_COUNT.toLocaleString("en");
  throw badInput(column, `must be plain digits for 0 to ${limit}, not ${quote(text)}.`);
}

function readDate(value: unknown): Date | undefined {
  if (!isGiven(value)) return undefined;
  const time = typeof value === "string" ? parseMoment(value.trim()) : Number.NaN;
  if (time >= 0 && time <= LATEST_DATE) return new Date(time);
  const forms = "2025-03-01, 2025-03-01T06:30:00Z or 2025-03-01 14:30+08:00";
  throw badInput(
    "createdAt",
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
