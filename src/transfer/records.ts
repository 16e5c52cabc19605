// How each type of record in a whole archive's file is checked and written.

import { MAX_COLLECTION_SIZE } from "../archive/collections/read.js";
import type { Records, RecordType } from "../archive/files/records.js";
import { isWellFormedId } from "../archive/ids.js";
import { checkName } from "../archive/players/player.js";
import { badField } from "../mahjong/errors.js";
import { parseTile } from "../mahjong/parse.js";
import { nameOf, WILDCARD } from "../mahjong/tile.js";
import { PUZZLE_KINDS, type PuzzleKind } from "../puzzles/kinds.js";
import { BOUNDS } from "../puzzles/rating.js";
import { checkCollectionTitle, checkNote } from "../puzzles/texts.js";
import { readDate } from "./cells.js";
import { quote } from "./row.js";

type Reader<Value> = (key: string, value: unknown) => Value;

function checked<Value>(wanted: string, test: (value: unknown) => boolean): Reader<Value> {
  return (key, value) => {
    if (test(value)) return value as Value;
    throw badField(
      key,
      value === undefined ? "is missing." : `must be ${wanted}, not ${quote(value)}.`,
    );
  };
}

function textThat(wanted: string, test: (text: string) => boolean): Reader<string> {
  return checked(wanted, (value) => typeof value === "string" && test(value));
}

function between(min: number, max: number): Reader<number> {
  const test = (value: unknown) => typeof value === "number" && value >= min && value <= max;
  return checked(`a number from ${min} to ${max}`, test);
}

function orNull<Value>(read: Reader<Value>): Reader<Value | null> {
  return (key, value) => (value === null ? null : read(key, value));
}

function listOf<Item>(most: number, read: Reader<Item>): Reader<Item[]> {
  const test = (value: unknown) => Array.isArray(value) && value.length <= most;
  const readList = checked<unknown[]>(`a list of up to ${most}`, test);
  return (key, value) => readList(key, value).map((item) => read(key, item));
}

function text<Value>(check: (text: string) => Value): Reader<Value> {
  return (key, value) => check(textThat("a text", () => true)(key, value));
}

const MOVE = /^(win|pass|triplet|void [TDW]|(discard|kong) [1-9][TDW]|exchange ([1-9][TDW]){3})$/;

const id = textThat("an id", isWellFormedId);
const hash = textThat("a hash", (text) => /^[\w-]{16,128}$/.test(text));
const tile: Reader<number> = (key, value) => {
  const read = text(parseTile)(key, value);
  if (read === WILDCARD) throw badField(key, "cannot hold a wildcard.");
  return read;
};
const tiles = listOf(27, tile);
/** A file of version 2 has no moves. */
const move: Reader<string | null> = (key, value) =>
  orNull(textThat("a move such as discard 5T", (text) => MOVE.test(text)))(key, value ?? null);
const count = checked<number>("a whole number", (value) => value === Math.abs(Number(value) | 0));
const date: Reader<Date> = (key, value) =>
  readDate(key, textThat("a date", (text) => text.trim() !== "")(key, value)) as Date;
const rating = between(...BOUNDS.rating);
const RATING = {
  rating,
  deviation: between(...BOUNDS.deviation),
  volatility: between(...BOUNDS.volatility),
};
const MAX_CHANGE = BOUNDS.rating[1] - BOUNDS.rating[0];

/** `Date` takes 30 February for a day in March, and so does not give it back. */
function isDay(text: string): boolean {
  return new Date(text).toJSON() === `${text}T00:00:00.000Z`;
}

const READERS: {
  [Type in RecordType]: { [Key in keyof Records[Type]]: Reader<Records[Type][Key]> };
} = {
  collection: {
    id,
    title: text(checkCollectionTitle),
    note: orNull(text(checkNote)),
    createdAt: date,
    puzzleIds: listOf(MAX_COLLECTION_SIZE, id),
  },
  dailyPick: {
    day: textThat("a day such as 2025-03-01", isDay),
    kind: checked(PUZZLE_KINDS.join(" or "), (value) => PUZZLE_KINDS.includes(value as PuzzleKind)),
    puzzleId: id,
  },
  rating: { puzzleId: id, ...RATING },
  player: { id, name: text(checkName), tokenHash: hash, createdAt: date, ...RATING },
  attempt: {
    playerId: id,
    puzzleId: id,
    repeat: count,
    tiles,
    move,
    correct: checked("true or false", (value) => typeof value === "boolean"),
    createdAt: date,
    rating: orNull(rating),
    ratingChange: orNull(between(-MAX_CHANGE, MAX_CHANGE)),
    reviewStep: orNull(count),
    dueAt: orNull(date),
  },
  answerKey: { hash, puzzleId: id, tiles, move, repeat: orNull(count) },
};

export function isRecordType(type: unknown): type is RecordType {
  return typeof type === "string" && Object.hasOwn(READERS, type);
}

/** `idOf` gives the id under which the archive has a puzzle of the file. */
export function readRecord<Type extends RecordType>(
  type: Type,
  object: Readonly<Record<string, unknown>>,
  idOf: (puzzleId: string) => string,
): Records[Type] {
  const readers = Object.entries<Reader<unknown>>(READERS[type]);
  const record = Object.fromEntries(readers.map(([key, read]) => [key, read(key, object[key])]));
  if (type === "attempt") checkAttempt(record as Records["attempt"]);
  if (type === "collection") checkCollection(record as Records["collection"]);
  if (record.puzzleId) record.puzzleId = idOf(record.puzzleId as string);
  if (record.puzzleIds) record.puzzleIds = (record.puzzleIds as string[]).map(idOf);
  return record as Records[Type];
}

function checkAttempt(attempt: Records["attempt"]): void {
  const { repeat, rating, ratingChange, reviewStep, dueAt } = attempt;
  if ((rating === null) !== (ratingChange === null))
    throw badField("rating", "and ratingChange must both be numbers, or both null.");
  if ((reviewStep === null) !== (dueAt === null))
    throw badField("reviewStep", "and dueAt must both be given, or both null.");
  if (repeat > 0 && (rating !== null || dueAt !== null))
    throw badField("rating", "and dueAt must be null unless repeat is 0.");
}

function checkCollection({ puzzleIds }: Records["collection"]): void {
  const repeated = puzzleIds.find((id, at) => puzzleIds.indexOf(id) < at);
  if (repeated) throw badField("puzzleIds", `holds "${repeated}" twice. Remove one.`);
}

export function writeRecord(record: Records[RecordType]): object {
  return "tiles" in record ? { ...record, tiles: record.tiles.map(nameOf) } : record;
}
