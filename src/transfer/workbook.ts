// The cells of an xlsx workbook. read-excel-file gives their values. It does not tell which sheets are
// hidden, which cells are merged and which hold errors, so those are looked up in the XML.

import { zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { ImportError } from "./codes.js";
import { unzipXml, workbookTooLarge } from "./unzip.js";

/** The library fills in every cell above and to the left of the last one. */
const MAX_CELLS = 5_000_000;
/** More than the longest cell takes. The library's time grows with the square of one text's length. */
const MAX_TEXT_BYTES = 400_000;
const SAVE_AGAIN = "Save it as xlsx or CSV.";

/** Stands for an error such as #N/A, and for a formula whose value was not saved. */
export const NO_VALUE = Symbol("no value");
export type Cell = string | number | boolean | Date | typeof NO_VALUE | null;

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** From the sheet's first row and column. */
  readonly rows: readonly (readonly Cell[])[];
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  if (bytes.toString("latin1", 0, 2) !== "PK") throw notZipped(bytes);
  try {
    return await readSheets(unzipXml(bytes));
  } catch (error) {
    if (error instanceof ImportError) throw error;
    const message = "The workbook is damaged or cut short. Open it, and save it again.";
    throw new ImportError("DAMAGED_WORKBOOK", message);
  }
}

/** Office wraps a workbook that has a password in its old format. */
function notZipped(bytes: Buffer): ImportError {
  return bytes.includes("EncryptedPackage", 0, "utf16le")
    ? new ImportError("ENCRYPTED_WORKBOOK", "The workbook has a password. Save it without one.")
    : new ImportError("OLD_WORKBOOK", `The file is in an old format such as .xls. ${SAVE_AGAIN}`);
}

async function readSheets(parts: Record<string, Buffer>): Promise<Sheet[]> {
  if (!parts["xl/workbook.xml"]) {
    const what = parts["content.xml"]
      ? "an OpenDocument file such as .ods"
      : "a zip file, but no xlsx workbook";
    throw new ImportError("OTHER_FORMAT", `The file is ${what}. ${SAVE_AGAIN}`);
  }
  if (Object.values(parts).some(holdsEndlessText))
    throw workbookTooLarge("holds a text that is longer than a cell can be");
  const paths = new Map(
    tagsIn(parts["xl/_rels/workbook.xml.rels"], "Relationship").map((tag) => [
      attribute(tag, "Id"),
      attribute(tag, "Target")
        .replace(/^(?!\/)/, "/xl/")
        .slice(1),
    ]),
  );
  let cells = 0;
  const layouts = tagsIn(parts["xl/workbook.xml"], "sheet").map((tag) => {
    const layout = layoutOf(parts[paths.get(attribute(tag, "id")) ?? ""]);
    cells += layout.size;
    if (cells > MAX_CELLS)
      throw workbookTooLarge(`spans over ${MAX_CELLS.toLocaleString("en")} cells`);
    return { ...layout, isHidden: /hidden/i.test(attribute(tag, "state")) };
  });

  // Packed again, so that the library unpacks nothing but what has been measured.
  const sheets = await readXlsx(new Blob([zipSync(parts, { level: 0 })]));
  return sheets.map(({ sheet, data = [] }, at) => {
    const { isHidden = false, errors = [], merges = [] } = layouts[at] ?? {};
    const rows = data as Cell[][];
    for (const [row, column] of errors) {
      rows[row] ??= [];
      rows[row][column] = NO_VALUE;
    }
    fillDown(rows, merges);
    return { name: sheet, isHidden, rows };
  });
}

function holdsEndlessText(part: Buffer): boolean {
  for (let at = 0; at + MAX_TEXT_BYTES < part.length; at += MAX_TEXT_BYTES)
    if (!part.subarray(at, at + MAX_TEXT_BYTES).includes("<")) return true;
  return false;
}

/** Counted from 0. */
type Address = readonly [row: number, column: number];
type Range = readonly [first: Address, last: Address];

interface Layout {
  /** How many cells reading it would make or visit. */
  readonly size: number;
  readonly errors: readonly Address[];
  readonly merges: readonly Range[];
}

/** A cell that is not empty: its tag, and what stands between that and its end. */
const FILLED_CELL = /<(?:\w+:)?c(\s[^<>]*[^<>/])>((?:[^<]*<(?!\/?(?:\w+:)?c[\s/>])[^<>]*>){1,4})/g;

function layoutOf(part: Buffer | undefined): Layout {
  const errors: Address[] = [];
  let [height, width] = [0, 0];
  for (const [, tag = "", content = ""] of String(part).matchAll(FILLED_CELL)) {
    const address = addressOf(attribute(tag, "r"));
    [height, width] = [Math.max(height, address[0] + 1), Math.max(width, address[1] + 1)];
    const type = attribute(tag, "t");
    // A formula that gives an empty text has the type `str`.
    const lacksValue =
      /^\s*<(\w+:)?f[\s/>]/.test(content) && !/<(\w+:)?v(\s[^<>]*)?>[^<]/.test(content);
    if (type === "e" || (lacksValue && type !== "str")) errors.push(address);
  }
  // Rows that are only formatted may go on to the sheet's end.
  const lastRow = tagsIn(part, "row").reduce((last, tag) => Math.max(last, rowNumberIn(tag)), 0);
  const merges = tagsIn(part, "mergeCell").map((tag): Range => {
    const [first = "", last = first] = attribute(tag, "ref").split(":");
    return [addressOf(first), addressOf(last)];
  });
  const merged = merges.reduce((sum, [[top], [bottom]]) => sum + Math.abs(bottom - top), 0);
  return { size: height * width + lastRow + merged, errors, merges };
}

/** A cell that is merged over several rows, such as a lesson's title, holds for each that is in use. */
function fillDown(rows: Cell[][], merges: readonly Range[]): void {
  const used = new Set(rows.filter((row) => row.some((cell) => cell !== null)));
  for (const [[top, column], [bottom]] of merges) {
    for (const row of rows.slice(top + 1, bottom + 1))
      if (row && used.has(row)) row[column] = rows[top]?.[column] ?? null;
  }
}

function rowNumberIn(tag: string): number {
  return addressOf(`A${attribute(tag, "r") || 1}`)[0] + 1;
}

function addressOf(name: string): Address {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(name) ?? [];
  if (!letters) throw new Error("A cell has no address.");
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(digits) - 1, column - 1];
}

function tagsIn(part: Buffer | undefined, name: string): string[] {
  return String(part).match(new RegExp(`<(\\w+:)?${name}\\s[^<]*`, "g")) ?? [];
}

const ATTRIBUTE = /[\s:](\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

function attribute(tag: string, name: string): string {
  const found = [...tag.matchAll(ATTRIBUTE)].findLast((match) => match[1] === name);
  return found?.[2] ?? found?.[3] ?? "";
}
