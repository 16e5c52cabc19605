// The id, date and counters that an exported puzzle brings along.
import type { History } from "../../archive/draft.js";
import { badInput } from "../../archive/errors.js";
import { isWellFormedId } from "../../archive/ids.js";
import { quote } from "../quote.js";
import type { Fields } from "../row.js";
import { isGiven, readText } from "./text.js";

/** All that the column can hold, so that every export comes back. */
const MAX_COUNT = 2 ** 31 - 1;
const LATEST_DATE = Date.UTC(10_000, 0) - 1;

const DAY = /(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?/;
const TIME = /(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?/;
const ZONE = /Z|UTC|GMT|([+-]\d\d):?(\d\d)?/;
/** The year comes first and a time has its zone, so there is only one way to read it. */
const MOMENT = new RegExp(`^${DAY.source}(?:[T ]${TIME.source} ?(?:${ZONE.source}))?$`, "i");

export function readHistory(fields: Fields): Partial<History> {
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
