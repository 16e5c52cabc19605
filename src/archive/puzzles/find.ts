import { raw } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import { isOneOf } from "../../db/sql.js";
import type { Rules } from "../../mahjong/rules.js";
import type { Suit } from "../../mahjong/tile.js";
import { keyOfPuzzle, type Puzzle } from "../../puzzles/draft.js";
import { isWellFormedId } from "../ids.js";
import { type PuzzleRow, toPuzzle } from "./row.js";

type UniqueColumn = "seq" | "id" | "key";

export async function findPuzzle(db: Database, id: string): Promise<Puzzle | null> {
  if (!isWellFormedId(id)) return null;
  const row = await db.read((tx) => tx.puzzle.findUnique({ where: { id } }));
  return row && toPuzzle(row);
}

/** It needs no kind, since only a discard puzzle has a drawn tile. */
export async function findPuzzleByHand(
  db: Database,
  hand: string,
  rules: Rules,
  voidSuit?: Suit | null,
): Promise<Puzzle | null> {
  const key = keyOfPuzzle({ hand, rules, voidSuit });
  return (await findPuzzles(db, "key", [key])).get(key) ?? null;
}

/** Any number of puzzles in one statement, by the given column. It also reads an older release's tables. */
export async function findPuzzles<Column extends UniqueColumn>(
  db: Database,
  column: Column,
  values: readonly PuzzleRow[Column][],
): Promise<Map<PuzzleRow[Column], Puzzle>> {
  if (values.length === 0) return new Map();
  const rows = await db.read((tx) => findRows(tx, column, values));
  return new Map(rows.map((row) => [row[column], toPuzzle(row)]));
}

export async function findRows<Column extends UniqueColumn>(
  tx: Transaction,
  column: Column,
  values: readonly PuzzleRow[Column][],
): Promise<PuzzleRow[]> {
  if (values.length === 0) return [];
  return tx.$queryRaw`SELECT * FROM "Puzzle" WHERE ${isOneOf(tx, column, values)}`;
}

/** Those of the keys or ids that are in use. It also reads an older release's tables. */
export async function findTaken<Column extends "key" | "id">(
  tx: Transaction,
  column: Column,
  values: readonly PuzzleRow[Column][],
): Promise<PuzzleRow[Column][]> {
  if (values.length === 0) return [];
  const rows = await tx.$queryRaw<PuzzleRow[]>`
    SELECT ${raw(`"${column}"`)} FROM "Puzzle" WHERE ${isOneOf(tx, column, values)}`;
  return rows.map((row) => row[column]);
}
