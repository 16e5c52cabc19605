import { raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Dialect } from "../driver.js";
import { toJsonRows } from "../json-rows.js";

export const dialect: Dialect = {
  select,
  isAmong: (subquery) => sql`= ANY (ARRAY(${subquery}))`,
  byCodePoint: sql`"C"`,
  forUpdate: sql`FOR NO KEY UPDATE`,
  fromPuzzles: (seqs) => sql`FROM "Puzzle" x WHERE x."seq" = ANY (ARRAY(${seqs}))`,
  // Lower than for SQLite, since even counting the matches of the text index reads a page for each.
  lookUpShare: 0.02,
  firstRowsPerShelf: (shelfIds, select, orderAndLimit) =>
    sql`SELECT x.* FROM (${shelfIds}) s, LATERAL (${select(sql`= s."id"`)}) x ${orderAndLimit}`,
  // Neither goes through the text search parser, which would cut and fold the grams again.
  grams: {
    insert: (entries) => sql`
      INSERT INTO "PuzzleGrams" SELECT "seq", array_to_tsvector(string_to_array("grams", ' '))
      FROM (${select(entries)}) entry ("seq", "grams")`,
    find(terms) {
      const query = terms.map(({ gram, isPrefix }) => `'${gram}'${isPrefix ? ":*" : ""}`).join("&");
      // If the planner saw the terms, it would pass over the index for those that it thinks common.
      return sql`SELECT "rowid" FROM "PuzzleGrams" WHERE "grams" @@ (SELECT ${query}::tsquery)`;
    },
  },
};

function select(rows: readonly object[]): Sql {
  const { json, types } = toJsonRows(rows);
  const cells = types.map((type, index) =>
    type === "null" ? "NULL" : `(value ->> ${index})::${type}`,
  );
  return sql`SELECT ${raw(cells.join())} FROM jsonb_array_elements(${json}::jsonb)`;
}
