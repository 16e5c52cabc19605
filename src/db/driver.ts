import type { Sql } from "@prisma/client/runtime/client";
import type { Prisma } from "./generated/sqlite/client.js";

/**
 * What all work on the database is given: Prisma's client, and the SQL that differs by database.
 * In a read, each statement is a transaction of its own. SQLite's types stand for both clients.
 */
export type Transaction = Prisma.TransactionClient & { readonly dialect: Dialect };

/** Prisma's own limits would cut off a large import on a slow disk. The drivers have theirs. */
export const TRANSACTION_LIMITS = { maxWait: 600_000, timeout: 600_000 };

/** All that differs between SQLite and PostgreSQL. */
export interface Driver {
  readonly dialect: Dialect;
  /** How many write transactions may run at once. */
  readonly maxWrites: number;
  /** How many scans may run at once, and still leave a connection for short reads. */
  readonly maxScans: number;
  /** Creates or upgrades the tables, as far as `access` allows. It comes before any other use. */
  migrate(): Promise<void>;
  read<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  /** In one transaction. */
  write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  /** Asked after a job has met an outage: would the next one meet it too? */
  isDown(): Promise<boolean>;
  /** A message for a transient failure of the database, such as a full disk. */
  describeOutage(error: unknown): string | undefined;
  close(): Promise<void>;
}

/** What the text index is asked for. */
export interface Term {
  readonly gram: string;
  /** Whether a gram that merely starts like this will do. */
  readonly isPrefix: boolean;
}

export interface Dialect {
  /**
   * A SELECT of `rows`, which have the same columns in the same order. They
   * travel as one JSON value, since a variable per cell costs several times the time and memory.
   */
  select(rows: readonly object[]): Sql;
  /** The test "is one of this subquery's rows", in the form that is planned as index look-ups. */
  isAmong(subquery: Sql): Sql;
  /** The collation that orders text by code point. */
  readonly byCodePoint: Sql;
  /** Ends a SELECT, and locks its rows until the commit. SQLite's one writer has no need of it. */
  readonly forUpdate: Sql;
  /** FROM and WHERE for the puzzles whose `seq` a subquery gives, as `x`, each looked up by it. */
  fromPuzzles(seqs: Sql): Sql;
  /** Past this share of the archive, reading all of it in order is faster than looking each one up. */
  readonly lookUpShare: number;
  /**
   * The first rows of several shelves together, read from their index alone. `select` makes the
   * query from a test of the shelf's id, such as `IN (…)`. It must end in `orderAndLimit`.
   */
  firstRowsPerShelf(shelfIds: Sql, select: (isShelf: Sql) => Sql, orderAndLimit: Sql): Sql;
  /** The table PuzzleGrams, which Prisma's models cannot describe. Its `rowid` is a puzzle's `seq`. */
  readonly grams: {
    /** Each entry has its n-grams separated by spaces. */
    insert(entries: readonly [seq: number, grams: string][]): Sql;
    /** A SELECT of the `seq` of every text that has all of the terms. */
    find(terms: readonly Term[]): Sql;
  };
}

/**
 * - `create` makes the archive if there is none, and migrates an old one.
 * - `upgrade` only migrates, and throws `NoArchive` if there is none.
 * - `read` throws the same, and never writes, so its tables may be those of an older release.
 */
export type DatabaseAccess = "create" | "upgrade" | "read";

/** Tells the operator of an upgrade, its progress, or the cause of an outage. */
export type Report = (message: string, level: "info" | "warn") => void;

export interface DriverOptions {
  readonly access?: DatabaseAccess;
  readonly report?: Report;
  /** Favour large imports: SQLite may use 200 MB of disk for its log, and PostgreSQL take its time. */
  readonly bulk?: boolean;
  /** The most connections to PostgreSQL. */
  readonly poolSize?: number;
  /** How long to wait for a lock or a connection. The other time limits follow from it. */
  readonly timeoutMs?: number;
}

export type DatabaseOptions = DriverOptions &
  Required<Pick<DriverOptions, "access" | "report" | "timeoutMs">>;
