import { join } from "@prisma/client/runtime/client";
import { formatHand } from "../mahjong/format.js";
import { parseHand } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import type { Archive } from "./archive.js";
import type { Client } from "./database.js";
import { ArchiveError } from "./errors.js";
import { isWellFormedId } from "./ids.js";
import { inChunks } from "./insert.js";
import { identityOf, type Puzzle, type PuzzleRow, toPuzzle } from "./puzzle.js";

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
  const where = { hand_rules: { hand: formatHand(parseHand(typedHand)), rules } };
  const row = await archive.read((client) => client.puzzle.findUnique({ where }));
  return row && toPuzzle(row);
}

/** The stored puzzles that have one of these canonical hands, keyed by `identityOf`. */
export async function findByHands(
  client: Client,
  hands: readonly string[],
): Promise<Map<string, Puzzle>> {
  const found = new Map<string, Puzzle>();
  for (const chunk of inChunks(hands)) {
    // Prisma would compile a new query for each length of list, which costs more than running it.
    const rows = await client.$queryRaw<
      PuzzleRow[]
    >`SELECT * FROM "Puzzle" WHERE "hand" IN (${join(chunk)})`;
    for (const row of rows) found.set(identityOf(row), toPuzzle(row));
  }
  return found;
}

export function notFound(id: string): ArchiveError {
  const quoted = isWellFormedId(id) ? `"${id}"` : "that was given";
  return new ArchiveError("NOT_FOUND", `No puzzle has the id ${quoted}.`);
}
