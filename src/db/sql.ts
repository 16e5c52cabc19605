// The statements that Prisma's models cannot make.

import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Transaction } from "./driver.js";
import type { Prisma } from "./generated/sqlite/client.js";

/** Locks the rows until the commit. It takes them in order of `seq`, which prevents deadlocks. */
export async function lockRows<Row>(
  tx: Transaction,
  table: "Puzzle" | "Player" | "DeletedPuzzle",
  column: "id" | "seq",
  values: readonly (string | number)[],
): Promise<Row[]> {
  if (values.length === 0) return [];
  return tx.$queryRaw`
    SELECT * FROM ${quoted([table])} WHERE ${isOneOf(tx, column, values)}
    ORDER BY "seq" ${tx.dialect.forUpdate}`;
}

/** About how many puzzles there are. Prisma's own `_max` would read them all. */
export async function lastSeq(tx: Transaction): Promise<number> {
  const [row] = await tx.$queryRaw<
    { seq: number | bigint | null }[]
  >`SELECT max("seq") AS "seq" FROM "Puzzle"`;
  return Number(row?.seq ?? 0);
}

/** One statement for any number of values, where Prisma's `in` makes one for each 999. */
export function isOneOf(
  tx: Transaction,
  column: string,
  values: readonly (bigint | number | string)[],
): Sql {
  if (values.length === 0) return sql`FALSE`;
  const wanted = tx.dialect.select(values.map((value) => [value]));
  return sql`${quoted([column])} ${tx.dialect.isAmong(wanted)}`;
}

/**
 * Inserts many rows, leaves out those that a unique index refuses, and gives the `returning` columns
 * of the others. Prisma has no "insert unless it is there" for SQLite.
 */
export async function insertRows<Inserted = never>(
  tx: Transaction,
  table: Prisma.ModelName | "AnswerKey",
  rows: readonly object[],
  returning?: readonly (keyof Inserted & string)[],
): Promise<Inserted[]> {
  if (!rows[0]) return [];
  const insert = sql`INSERT INTO ${quoted([table])} (${quoted(Object.keys(rows[0]))})
    ${tx.dialect.select(rows)} ON CONFLICT DO NOTHING`;
  if (returning) return tx.$queryRaw`${insert} RETURNING ${quoted(returning)}`;
  await tx.$executeRaw(insert);
  return [];
}

/** Gives each row its own values in one statement, where Prisma would make one for each. */
export async function updateRows<Row extends { readonly seq: number }>(
  tx: Transaction,
  table: Prisma.ModelName,
  rows: readonly Row[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  // PostgreSQL would take a column of nothing but nulls for text.
  const sourceOf = (name: string): string =>
    rows.every((row) => Reflect.get(row, name) === null) ? "NULL" : `v."${name}"`;
  const changes = columns
    .filter((name) => name !== "seq")
    .map((name) => `"${name}" = ${sourceOf(name)}`);
  // The limit tells PostgreSQL how few the rows are, or it may read the whole table to join them.
  await tx.$executeRaw`
    WITH v (${quoted(columns)}) AS (${tx.dialect.select(rows)} LIMIT ${raw(`${rows.length}`)})
    UPDATE ${quoted([table])} SET ${raw(changes.join())} FROM v WHERE ${quoted([table])}."seq" = v."seq"`;
}

function quoted(names: readonly string[]): Sql {
  return raw(names.map((name) => `"${name}"`).join());
}
