/** Lines up rows of ASCII cells, two spaces apart. */
export function alignColumns(rows: readonly (readonly (string | number)[])[]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => `${row[column]}`.length));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows
    .map((row) => row.map((cell, column) => `${cell}`.padEnd(widths[column] ?? 0)))
    .map((cells) => cells.join("  ").trimEnd())
    .join("\n");
}
