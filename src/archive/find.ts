import { raw } from "@prisma/client/runtime/client";
import { parseHand } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import type { Archive } from "./archive.js";
import { keyOf } from "./codec.js";
import type { Client, Dialect } from "./database.js";
import { ArchiveError } from "./errors.js";
import { isWellFormedId, type Puzzle, type PuzzleRow, toPuzzle } from "./puzzle.js";

export async function findPuzzle(archive: Archive, id: string): Promise<Puzzle | null> {
  if (!isWellFormedId(id)) return null;
  const row = await archive.read((client) => client.puzzle.findUnique({ where: { id } }));
  return row && toPuzzle(row);
}

export async function findPuzzleByHand(
  archive: Archive,
  typedHand: string,
  rules: Rules,
): Promise<Puzzle | null> {
  const where = { key: keyOf(parseHand(typedHand), rules) };
  const row = await archive.read((client) => client.puzzle.findUnique({ where }));
  return row && toPuzzle(row);
}

export async function findByKeys(
  client: Client,
  dialect: Dialect,
  keys: readonly bigint[],
): Promise<Map<bigint, Puzzle>> {
  const wanted = dialect.isAmong(dialect.select(keys.map((key) => [key])));
  const rows = await client.$queryRaw<PuzzleRow[]>`SELECT * FROM "Puzzle" WHERE "key" ${wanted}`;
  return new Map(rows.map((row) => [row.key, toPuzzle(row)]));
}

/** Those of the keys or ids that are in use. It reads no other column, so it works on any version. */
export async function findTaken(
  client: Client,
  dialect: Dialect,
  column: "key" | "id",
  values: readonly (bigint | string)[],
): Promise<(bigint | string)[]> {
  if (values.length === 0) return [];
  const name = raw(`"${column}"`);
  const wanted = dialect.isAmong(dialect.select(values.map((value) => [value])));
  const rows = await client.$queryRaw<
    PuzzleRow[]
  >`SELECT ${name} FROM "Puzzle" WHERE ${name} ${wanted}`;
  return rows.map((row) => row[column]);
}

export function notFound(id: string): ArchiveError {
  const quoted = isWellFormedId(id) ? `"${id}"` : "that was given";
  return new ArchiveError("NOT_FOUND", `No puzzle has the id ${quoted}.`);
}
