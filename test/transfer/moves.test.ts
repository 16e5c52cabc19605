// Move puzzles in files. The right values are model-labelled.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCheckedRows } from "../../src/transfer/plan-rows.js";
import { openTestArchive } from "../support/database.js";
import { chunksOf, contentsOf, exportText, importInto } from "./support.js";

const fileNamed = (name) => readFileSync(new URL(`files/${name}`, import.meta.url), "utf8");
const TURN = { 手牌: "3357D3333667788W", 答案: "杠3万" };
const CLAIM = { 手牌: "12345699T15578D", 别家打出: "5筒", 答案: "碰" };
const OPENING = { 手牌: "123456T12399D159W" };

/** The row's draft with its table parsed, or else the code and column of its problem. */
async function checked(cells) {
  const text = chunksOf(JSON.stringify(cells));
  for await (const { draft, problem } of readCheckedRows(text, { rules: "CHENGDU", tags: [] })) {
    if (problem) return `${problem.code} ${problem.column ?? problem.error?.field ?? ""}`.trim();
    return { ...draft, table: JSON.parse(draft.table) };
  }
}

test("the same hand at two tables makes two move puzzles", async () => {
  const archive = await openTestArchive();
  await importInto(archive, fileNamed("seen-column.csv"));
  await importInto(archive, fileNamed("kong-answer.csv"), { rules: "CHENGDU" });
  const answers = (await contentsOf(archive)).map(({ kind, bestMoves }) => `${kind} ${bestMoves}`);
  expect(answers).toEqual(["MOVE discard 3D", "MOVE discard 6D", "MOVE kong 3W"]);
});

test.each([
  [{ ...TURN, 已见: "7筒7筒、碰1条" }, { seen: ["1T", "1T", "1T", "7D", "7D"] }],
  [{ ...TURN, 剩余: "剩２０张" }, { wall: 20 }],
  [{ ...TURN, 剩余: 0, 答案: "打7筒" }, { wall: 0 }],
  [{ ...TURN, 剩余: "-", 已见: "无" }, { wall: 55 }],
  [
    { ...TURN, 手牌: "3357D333667788W", 摸牌: "3万" },
    { drawn: "3W", phase: "TURN" },
  ],
  [{ ...TURN, 自家弃牌: "9条1条" }, { discards: ["9T", "1T"] }],
  [{ ...TURN, 计分: "online" }, { scoring: { preset: "ONLINE" } }],
  [
    { ...TURN, 下家定缺: "万", 对家碰杠: "碰1筒", 对家弃牌: "9万", 上家已胡: "是" },
    {
      others: [
        { voidSuit: "CHARACTERS" },
        { melds: ["[1D1D1D]"], discards: ["9W"] },
        { hasWon: true },
      ],
    },
  ],
  [{ ...TURN, table: { others: [{}] }, 上家定缺: "" }, { others: [{}] }],
  [{ ...OPENING, 答案: "打9万", table: { voidSuit: "W" }, 定缺: "" }, { voidSuit: "CHARACTERS" }],
  [
    { ...CLAIM, 别家打出: "上家打出的5筒" },
    { offered: "5D", offeredBy: 2, phase: "CLAIM" },
  ],
  [{ ...CLAIM, 谁打出: "对家" }, { offeredBy: 1 }],
  [{ 手牌: "12345699T178D[555D]", 阶段: "碰后" }, { phase: "AFTER_TRIPLET" }],
])("%j gives a table with %j", async (cells, table) => {
  expect(await checked(cells)).toMatchObject({ kind: "MOVE", table });
});

test.each([
  [CLAIM, "碰牌！", ["triplet"]],
  [CLAIM, "不碰", ["pass"]],
  [CLAIM, "碰或过", ["triplet", "pass"]],
  [CLAIM, "5筒碰", ["triplet"]],
  [TURN, "暗杠3万 / 打7筒", ["kong 3W", "discard 7D"]],
  [{ ...TURN, 剩余: 9 }, "打5、7筒", ["discard 5D", "discard 7D"]],
  [{ 手牌: "123456789T11155D" }, "自摸", ["win"]],
  [OPENING, "缺万", ["void W"]],
  [{ ...OPENING, 阶段: "定缺" }, "万", ["void W"]],
  [OPENING, "换三张 1万、5万、9万", ["exchange 1W5W9W"]],
])("in %j the answer %s is %j", async (cells, answer, bestMoves) => {
  expect(await checked({ ...cells, 答案: answer })).toMatchObject({ bestMoves });
});

test.each([
  [{ ...TURN, 答案: "杠3万，打7筒" }, "BAD_CELL answer"],
  [{ ...CLAIM, 答案: "不胡，碰" }, "BAD_CELL answer"],
  [{ ...TURN, bestMoves: "discard 7D" }, "BAD_CELL answer"],
  [{ ...CLAIM, 答案: "胡" }, "ILLEGAL_ANSWER answer"],
  [{ ...TURN, 剩余: "没有" }, "BAD_CELL wall"],
  [{ ...TURN, 剩余: "1－2" }, "BAD_CELL wall"],
  [{ ...TURN, 别家打出: "9万" }, "BAD_CELL offered"],
  [{ ...CLAIM, 别家打出: "上家5筒", 谁打出: "下家" }, "BAD_CELL offeredBy"],
  [{ ...CLAIM, 谁打出: 1 }, "BAD_CELL offeredBy"],
  [{ ...CLAIM, 别家打出: "" }, "INVALID table"],
  [{ ...TURN, 已见: "3万" }, "INVALID seen"],
  [{ 手牌: CLAIM.手牌, table: { offered: 5 } }, "INVALID offered"],
  [{ ...TURN, 下家已胡: { toString: 1 } }, "BAD_CELL nextHasWon"],
  [{ ...TURN, 规则: "基本" }, "NOT_FOR_A_MOVE"],
  [{ ...OPENING, 剩余: 9 }, "NO_VOID_SUIT"],
])("%j is rejected as %s", async (cells, problem) => {
  expect(await checked(cells)).toBe(problem);
});

test.each([
  [{ 手牌: "123456789T1155D", 答案: "对碰1筒5筒" }, "WAITS"],
  [{ 手牌: "123456789T1155D", 答案: "胡1筒5筒", 已见: "1筒", 阶段: "入门" }, "WAITS"],
  [{ ...TURN, 答案: "7筒", 已见: "1筒", 规则: "基本" }, "DISCARD"],
  [{ ...TURN, 答案: "7筒", 已见: "", 题型: "何切" }, "DISCARD"],
])("%j stays a puzzle of the kind %s", async (cells, kind) => {
  expect(await checked(cells)).toMatchObject({ kind });
});

const LESSON = `id,手牌,答案,已见,剩余,别家打出,对家碰杠,摸牌
a,3357D333667788W,杠3万,7筒,20,,碰1筒,3万
b,12345699T15578D,碰,,,上家5筒,,
c,123456T12399D159W,缺万,,,,,
`;

test.each(["csv", "jsonl"])(
  "an export as %s gives the same puzzles, and changes none",
  async (format) => {
    const [from, to] = [await openTestArchive(), await openTestArchive()];
    expect(await importInto(from, LESSON)).toMatchObject({ created: 3 });
    const text = await exportText(from, format);
    await importInto(to, text);
    expect(await contentsOf(to)).toEqual(await contentsOf(from));
    for (const again of [text, LESSON, LESSON.replace(/^\w+,/gm, "")])
      expect(await importInto(to, again, { update: true })).toEqual({
        created: 0,
        alreadyThere: 3,
        problems: [],
      });
  },
);

test("an update changes the cells that it has, and keeps the rest of the table", async () => {
  const archive = await openTestArchive();
  await importInto(archive, LESSON);
  const edit = "id,剩余,答案\na,10,杠3万\n";
  expect((await importInto(archive, edit, { update: true })).updates).toEqual([
    expect.stringMatching("table .*forgotten"),
  ]);
  expect(JSON.parse((await contentsOf(archive))[0].table)).toMatchObject({
    wall: 10,
    seen: ["7D"],
    drawn: "3W",
  });
  expect((await importInto(archive, edit, { update: true })).updates).toBeUndefined();
});
