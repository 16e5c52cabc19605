import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Rules } from "../mahjong/rules.js";
import type { Suit } from "../mahjong/tile.js";
import type { Archive } from "./archive.js";
import type { Client, Dialect } from "./database.js";
import { ArchiveError } from "./errors.js";
import { isWellFormedId, keyOfPuzzle, type Puzzle, type PuzzleRow, toPuzzle } from "./puzzle.js";

type UniqueColumn = "seq" | "id" | "key";

export async function findPuzzle(archive: Archive, id: string): Promise<Puzzle | null> {
  if (!isWellFormedId(id)) return null;
  const row = await archive.read((client) => client.puzzle.findUnique({ where: { id } }));
  return row && toPuzzle(row);
}

/** The number of tiles tells the kind. */
export async function findPuzzleByHand(
  archive: Archive,
  hand: string,
  rules: Rules,
  voidSuit?: Suit | null,
): Promise<Puzzle | null> {
  const key = keyOfPuzzle({ hand, rules, voidSuit });
  return (await findPuzzles(archive, "key", [key])).get(key) ?? null;
}

/** Any number of puzzles in one statement, each under the value that found it. It works on any version. */
export async function findPuzzles<Column extends UniqueColumn>(
  archive: Archive,
  column: Column,
  values: readonly PuzzleRow[Column][],
): Promise<Map<PuzzleRow[Column], Puzzle>> {
  if (values.length === 0) return new Map();
  const rows = await archive.read((client) => findRows(client, archive.dialect, column, values));
  return new Map(rows.map((row) => [row[column], toPuzzle(row)]));
}

export function findRows<Column extends UniqueColumn>(
  client: Client,
  dialect: Dialect,
  column: Column,
  values: readonly PuzzleRow[Column][],
): Promise<PuzzleRow[]> {
  return client.$queryRaw`SELECT * FROM "Puzzle" WHERE ${isOneOf(dialect, column, values)}`;
}

/** Holds them until the commit. In order of arrival, so that no two transactions wait for each other. */
export async function lockRows<Row = PuzzleRow>(
  client: Client,
  dialect: Dialect,
  table: "Puzzle" | "Player",
  column: "id" | "seq",
  values: readonly (string | number)[],
): Promise<Row[]> {
  if (values.length === 0) return [];
  return client.$queryRaw`
    SELECT * FROM ${raw(`"${table}"`)} WHERE ${isOneOf(dialect, column, values)}
    ORDER BY "seq" ${dialect.forUpdate}`;
}

/** Those of the keys or ids that are in use. It reads no other column, so it works on any version. */
export async function findTaken<Column extends "key" | "id">(
  client: Client,
  dialect: Dialect,
  column: Column,
  values: readonly PuzzleRow[Column][],
): Promise<PuzzleRow[Column][]> {
  if (values.length === 0) return [];
  const rows = await client.$queryRaw<PuzzleRow[]>`
    SELECT ${raw(`"${column}"`)} FROM "Puzzle" WHERE ${isOneOf(dialect, column, values)}`;
  return rows.map((row) => row[column]);
}

/** About how many puzzles there are. Prisma's own `_max` would read them all. */
export async function lastSeq(client: Client): Promise<number> {
  const [row] = await client.$queryRaw<
    { seq: number | bigint | null }[]
  >`SELECT max("seq") AS "seq" FROM "Puzzle"`;
  return Number(row?.seq ?? 0);
}

/** Unlike Prisma's `in`, it takes any number of values. */
export function isOneOf(
  dialect: Dialect,
  column: string,
  values: readonly (bigint | number | string)[],
): Sql {
  if (values.length === 0) return sql`FALSE`;
  const wanted = dialect.select(values.map((value) => [value]));
  return sql`${raw(`"${column}"`)} ${dialect.isAmong(wanted)}`;
}

export function notFound(id: string, noun = "puzzle"): ArchiveError {
  const quoted = isWellFormedId(id) ? `"${id}"` : "that was given";
  return new ArchiveError("NOT_FOUND", `No ${noun} has the id ${quoted}.`);
}
