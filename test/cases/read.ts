import { readFileSync } from "node:fs";

/** The rows of one of this folder's tables, keyed by its header. */
export function readCases(name) {
  const text = readFileSync(new URL(`${name}.tsv`, import.meta.url), "utf8");
  const [header, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(header.map((key, index) => [key, cells[index]])));
}
