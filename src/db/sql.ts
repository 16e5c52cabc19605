// The statements that Prisma's models cannot make.
import type { Sql } from "@prisma/client/runtime/client";
import { raw, sqltag as sql } from "@prisma/client/runtime/client";
import type { Transaction } from "./driver.js";
/** Holds them until the commit. In order of arrival, so that no two transactions wait for each other. */
export async function lockRows<Row>(
  tx: Transaction,
  table: "Puzzle" | "Player",
  column: "id" | "seq",
  values: readonly (string | number)[],
): Promise<Row[]> {
  if (values.length === 0) return [];
  return tx.$queryRaw`
    SELECT * FROM ${raw(`"${table}"`)} WHERE ${isOneOf(tx, column, values)}
    ORDER BY "seq" ${tx.dialect.forUpdate}`;
}

/** About how many puzzles there are. Prisma's own `_max` would read them all. */
export async function lastSeq(tx: Transaction): Promise<number> {
  const [row] = await tx.$queryRaw<
    { seq: number | bigint | null }[]
  >`SELECT max("seq") AS "seq" FROM "Puzzle"`;
  return Number(row?.seq ?? 0);
}

/** Unlike Prisma's `in`, it takes any number of values. */
export function isOneOf(
  tx: Transaction,
  column: string,
  values: readonly (bigint | number | string)[],
): Sql {
  if (values.length === 0) return sql`FALSE`;
  const wanted = tx.dialect.select(values.map((value) => [value]));
  return sql`${raw(`"${column}"`)} ${tx.dialect.isAmong(wanted)}`;
}

/** Leaves out the rows that a unique index refuses. */
export function insertInto(tx: Transaction, table: string, rows: readonly object[]): Sql {
  const columns = Object.keys(rows[0] ?? {}).map((name) => `"${name}"`);
  const target = raw(`"${table}" (${columns.join()})`);
  return sql`INSERT INTO ${target} ${tx.dialect.select(rows)} ON CONFLICT DO NOTHING`;
}
