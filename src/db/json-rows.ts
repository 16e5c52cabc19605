// Many rows as one JSON value, for `Dialect.select`.

export type ColumnType =
  "text" | "integer" | "bigint" | "double precision" | "boolean" | "timestamp" | "null";

/** The JSON has one array per row. A bigint goes as text, since JSON's numbers would round it. */
export function toJsonRows(rows: readonly object[]): { json: string; types: ColumnType[] } {
  const table = rows.map((row): unknown[] => Object.values(row));
  const types = (table[0] ?? []).map((_, column) => typeOf(table.map((cells) => cells[column])));
  const cells = table.map((row) =>
    row.map((cell) => (typeof cell === "bigint" ? `${cell}` : cell)),
  );
  return { json: JSON.stringify(cells), types };
}

function typeOf(column: readonly unknown[]): ColumnType {
  const cell = column.find((cell) => cell !== null);
  if (cell === undefined) return "null";
  if (cell instanceof Date) return "timestamp";
  if (typeof cell === "number") {
    return column.every((cell) => Number.isInteger(cell ?? 0)) ? "integer" : "double precision";
  }
  return typeof cell === "string" ? "text" : (typeof cell as "bigint" | "boolean");
}
