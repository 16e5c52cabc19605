import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openFile } from "../../src/transfer/file.js";
import { readCheckedRows } from "../../src/transfer/plan-rows.js";
import { freshDatabaseUrl } from "../support/database.js";
import { runCommand } from "../support/process.js";
import { chunksOf, EXAMPLE, NINE_GATES, NOT_READY } from "./support.js";
import { workbookOf, zipOf } from "./workbooks.js";

const COURSE = readFileSync(new URL("files/course.xlsx", import.meta.url));
const PUZZLES = { rows: [["手牌"], [EXAMPLE]] };

/** Each row's number, and its problem's code or else its collection and title. */
async function read(bytes, options = {}) {
  const { sheet, source } = await openFile(chunksOf(bytes, 3), options);
  const rows = [];
  for await (const row of readCheckedRows(source, { rules: "BASIC", tags: [] }))
    rows.push(
      [row.item, row.problem?.code, row.collection, row.draft?.title].filter(Boolean).join(" "),
    );
  return { sheet, rows };
}

test("the command reads a workbook from standard input, and names its sheet and rows", async () => {
  const env = { DATABASE_URL: freshDatabaseUrl() };
  expect(await runCommand(["import", "-"], { input: COURSE, env })).toEqual({
    status: 1,
    stdout: `Reading the sheet "题目"
Collection "第一课": new, with 2 puzzles
Collection "第二课": new, with 1 puzzle
3 created, 0 already there, 1 rejected
`,
    stderr: "row 8: Read 5 tiles, but a hand has 13. Add 8.\n",
  });
  const { stdout } = await runCommand(["export", "--format", "jsonl"], { env });
  expect(JSON.parse(stdout.split("\n")[0])).toMatchObject({
    title: "1",
    note: "两面听。\n先看缺的是哪一边。",
  });
});

test("a cover and a hidden sheet are passed over, and all that is left out is named", async () => {
  const bytes = workbookOf({
    old: { ...PUZZLES, state: "hidden" },
    cover: {
      rows: [
        ["手牌", "写 13 张牌"],
        ["例如", NINE_GATES],
      ],
    },
    empty: {},
    first: PUZZLES,
    second: { rows: [["Week 2"], [NINE_GATES], [NOT_READY]] },
  });
  expect(await read(bytes)).toEqual({
    sheet: "first",
    rows: ["HIDDEN_SHEET", "SHEET_LEFT_OUT", "SHEET_LEFT_OUT", "2"],
  });
  expect((await read(bytes, { sheet: "second" })).rows.slice(3)).toEqual([
    "1 TITLE_SKIPPED",
    "2",
    "3",
  ]);
  await expect(read(bytes, { sheet: "third" })).rejects.toThrow(/has "old", "cover"/);
});

test("margins are skipped, and a merged cell holds for each of its rows", async () => {
  const rows = [
    [],
    [null, "入门\n课"],
    [null, "课", "手牌\n（必填）"],
    [null, "一", EXAMPLE],
    [],
    [null, null, NINE_GATES],
    [null, null, NOT_READY, "x"],
  ];
  const more = '<row r="1048576"><c r="XFD1048576" s="0"/></row>';
  const bytes = workbookOf({ a: { rows, more, merges: ["B2:C2", "B4:B6"] } });
  expect((await read(bytes)).rows).toEqual(["4 一", "6 一", "7 NO_HEADING", "7"]);
});

test("a table with no header needs its columns named", async () => {
  const bytes = workbookOf({ a: { rows: [[null, EXAMPLE, "One"]] } });
  await expect(read(bytes)).rejects.toThrow(/^Row 1 holds more than a hand/);
  expect((await read(bytes, { columns: ["hand", "title"] })).rows).toEqual(["1 One"]);
});

test.each([
  [0.1 + 0.2, ["2 0.3"]],
  [
    ['s="1"', "<v>45717</v>"],
    ["2 DATE_CELL", "2 2025-03-01"],
  ],
  [['t="str"', "<f>A1</f><v>hand</v>"], ["2 hand"]],
  [['t="str"', '<f>""</f><v></v>'], ["2"]],
  [["", "<f>1+1</f><v>2</v>"], ["2 2"]],
  [["", "<f>1+1</f><v/>"], ["2 CELL_ERROR"]],
  [['t="e"', "<f>NA()</f><v>#N/A</v>"], ["2 CELL_ERROR"]],
])("the title %j gives %j", async (cell, rows) => {
  const bytes = workbookOf({
    a: {
      rows: [
        ["hand", "title"],
        [EXAMPLE, cell],
      ],
    },
  });
  expect((await read(bytes)).rows).toEqual(rows);
});

const OLD_FORMAT = Buffer.from("d0cf11e0a1b11ae1", "hex");
const withCell = (address) =>
  workbookOf({ a: { ...PUZZLES, more: `<row><c r="${address}"><v>1</v></c></row>` } });

test.each([
  ["OLD_WORKBOOK", OLD_FORMAT],
  ["ENCRYPTED_WORKBOOK", Buffer.concat([OLD_FORMAT, Buffer.from("EncryptedPackage", "utf16le")])],
  ["OTHER_FORMAT", zipOf({ "content.xml": "<office:document-content/>" })],
  ["DAMAGED_WORKBOOK", COURSE.subarray(0, -100)],
  [
    "DAMAGED_WORKBOOK",
    Buffer.from(
      workbookOf({ a: PUZZLES }, { level: 0 }).toString("latin1").replace("1T8T", "2T8T"),
      "latin1",
    ),
  ],
  ["DAMAGED_WORKBOOK", withCell("&#88;FD1048576")],
  ["WORKBOOK_TOO_LARGE", withCell("XFD1048576")],
  ["WORKBOOK_TOO_LARGE", workbookOf({ a: { more: " ".repeat(800_000) } })],
])("a file is refused as %s", async (reason, bytes) => {
  await expect(read(bytes)).rejects.toMatchObject({ code: "BAD_USER_INPUT", reason });
});

test("a workbook that unpacks past the limit is refused, also if it declares less", async () => {
  const bytes = zipOf({ "xl/workbook.xml": " ".repeat(50_000_001) }, { level: 1 });
  const refusal = /unpacks to over 50 MB/;
  await expect(openFile(chunksOf(bytes), {})).rejects.toThrow(refusal);
  // The sizes in the part's own header and in the directory.
  bytes.writeUInt32LE(100, 22);
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x01\x02") + 24);
  await expect(openFile(chunksOf(bytes), {})).rejects.toThrow(refusal);
});
