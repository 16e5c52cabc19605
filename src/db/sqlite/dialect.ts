import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Dialect } from "../driver.js";
import { toJsonRows } from "../json-rows.js";

export const dialect: Dialect = {
  select,
  isAmong: (subquery) => sql`IN (${subquery})`,
  byCodePoint: sql`BINARY`,
  forUpdate: sql``,
  // Without statistics, SQLite would rather walk a whole index to avoid sorting.
  fromPuzzles: (seqs) => sql`FROM "Puzzle" x NOT INDEXED WHERE x."seq" IN (${seqs})`,
  lookUpShare: 0.1,
  // SQLite stops reading a shelf at its first puzzle that falls outside the limit.
  firstRowsPerShelf: (shelfIds, select) => select(sql`IN (${shelfIds})`),
  grams: {
    insert: (entries) => sql`INSERT INTO "PuzzleGrams" ("rowid", "grams") ${select(entries)}`,
    find(terms) {
      const query = terms.map(({ gram, isPrefix }) => `"${gram}"${isPrefix ? "*" : ""}`).join(" ");
      return sql`SELECT "rowid" FROM "PuzzleGrams" WHERE "PuzzleGrams" MATCH ${query}`;
    },
  },
};

function select(rows: readonly object[]): Sql {
  const { json, types } = toJsonRows(rows);
  const cells = types.map((type, index) => {
    const cell = `value ->> ${index}`;
    // Dates are compared as text, so they must be spelled as the adapter spells them.
    if (type === "timestamp") return `replace(${cell}, 'Z', '+00:00')`;
    return type === "bigint" ? `CAST(${cell} AS INTEGER)` : cell;
  });
  // Without a WHERE, a following ON CONFLICT would be read as part of a join.
  return sql`SELECT ${raw(cells.join())} FROM jsonb_each(${json}) WHERE TRUE`;
}
