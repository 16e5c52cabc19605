import { raw } from "@prisma/client/runtime/client";
import { parseHand } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import type { Archive } from "./archive.js";
import { keyOf } from "./codec.js";
import type { Client, Dialect } from "./database.js";
import { ArchiveError } from "./errors.js";
import { isWellFormedId } from "./ids.js";
import { type Puzzle, type PuzzleRow, toPuzzle } from "./puzzle.js";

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

/** The stored puzzles that have one of these keys or ids, by key. */
export async function findAll(
  client: Client,
  dialect: Dialect,
  column: "key" | "id",
  values: readonly (bigint | string)[],
): Promise<Map<bigint, Puzzle>> {
  if (values.length === 0) return new Map();
  const wanted = dialect.select(values.map((value) => [value]));
  const rows = await client.$queryRaw<PuzzleRow[]>`
    SELECT * FROM "Puzzle" WHERE ${raw(`"${column}"`)} ${dialect.isAmong(wanted)}`;
  return new Map(rows.map((row) => [row.key, toPuzzle(row)]));
}

export function notFound(id: string): ArchiveError {
  const quoted = isWellFormedId(id) ? `"${id}"` : "that was given";
  return new ArchiveError("NOT_FOUND", `No puzzle has the id ${quoted}.`);
}
