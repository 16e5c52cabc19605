import type { Sql } from "@prisma/client/runtime/client";
import { isDriverAdapterError } from "@prisma/driver-adapter-utils";
import type { Prisma, PrismaClient } from "./generated/sqlite/client.js";

/** The two generated clients have the same models, so SQLite's types stand for both. */
export type Client = Prisma.TransactionClient;

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly prisma: PrismaClient;
  readonly dialect: Dialect;
  /** How many write transactions may run at once. */
  readonly writeLanes: number;
  /** Settles when the tables are there to be used. */
  ready(): Promise<void>;
  /** A sentence for a failure that lies with the database and may pass, such as a full disk. */
  describeOutage(error: unknown): string | undefined;
  close(): Promise<void>;
}

export interface Dialect {
  /**
   * A SELECT of `rows`, which have the same columns in the same order. Only text may be null. They
   * travel as one JSON value, since a variable per cell costs several times the time and memory.
   */
  select(rows: readonly object[]): Sql;
  /** The test "is one of this subquery's rows", in the form that is planned as index look-ups. */
  isAmong(subquery: Sql): Sql;
  /** The collation that orders text by code point. */
  readonly codePointOrder: Sql;
}

export interface OpenOptions {
  /** Refuse a SQLite file that is not there, rather than create it. */
  readonly mustExist?: boolean;
  /** Favour large imports: SQLite may then use up to 200 MB of disk for its log. */
  readonly bulk?: boolean;
  /** The most connections to PostgreSQL. */
  readonly poolSize?: number;
}

/** The database's own code for a failure, such as SQLITE_FULL, out of Prisma's wrappers. */
export function driverCode(error: unknown): string | undefined {
  const { meta } = (error ?? {}) as { meta?: { driverAdapterError?: unknown } };
  const inner = meta?.driverAdapterError ?? error;
  if (!isDriverAdapterError(inner)) return undefined;
  return inner.cause.originalCode ?? inner.cause.kind;
}

/** One array per row. A bigint goes as text, since JSON's numbers would round it. */
export function cellsAsJson(rows: readonly object[]): string {
  const spell = (cell: unknown): unknown => (typeof cell === "bigint" ? String(cell) : cell);
  return JSON.stringify(rows.map((row) => Object.values(row).map(spell)));
}
