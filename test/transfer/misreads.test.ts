// Input in the forms that puzzle collections use. The right values are model-labelled.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { submitAnswer } from "../../src/archive/players/answers.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { nameOf, namesIn } from "../../src/mahjong/tile.js";
import { openTestArchive } from "../support/database.js";
import { runCommand } from "../support/process.js";
import { contentsOf, DRAWN, dryRun, EXAMPLE, importInto, NINE_GATES, read } from "./support.js";

const fileNamed = (name) => readFileSync(new URL(`files/${name}`, import.meta.url), "utf8");

/** `answers` has each puzzle's best discards, or else its waits. */
async function imported(text, options?) {
  const { drafts: puzzles, problems } = await read(text, options);
  const answers = puzzles.map(
    ({ kind, bestDiscards, waitMask }) =>
      `${kind} ${(bestDiscards?.map(nameOf) ?? namesIn(waitMask)).join(" ")}`,
  );
  return { puzzles, answers, problems };
}

test.each([
  ["numbered-list.txt", ["WAITS 6W 9W", "WAITS 2W"]],
  ["markdown-table.md", ["WAITS 6W 9W"]],
  ["wrapped.json", ["WAITS 6W 9W", "WAITS 2W"]],
  ["spoken-waits.csv", ["WAITS 2W", "WAITS 3W"]],
])("%s gives %j", async (name, answers) => {
  expect(await imported(fileNamed(name))).toMatchObject({ answers, problems: [] });
});

test("an answer from a search that was cut short takes in the close discards", async () => {
  const archive = await openTestArchive();
  await importInto(archive, fileNamed("rough-answer.csv"));
  const answer = (await contentsOf(archive))[0].bestDiscards.map(nameOf);
  expect(answer).toEqual(expect.arrayContaining(["1D", "2D", "1W", "2W"]));
  expect(answer.join()).not.toMatch(/5D|4W/);
});

test("a column for the drawn tile makes discard puzzles", async () => {
  expect(await imported(fileNamed("draw-column.csv"))).toMatchObject({
    puzzles: [{ hand: "2T2T3T4T4T9T5D6D7D7D8D9D6W6W" }, { hand: "2T3T4T5T6T7T8T9T1D1D4D5D6D7D" }],
    answers: ["DISCARD 3T", "DISCARD 7D"],
    problems: Array(2).fill(expect.stringMatching("warning: The answer is")),
  });
});

describe("a move that is no discard", () => {
  const text = fileNamed("kong-answer.csv");

  test.each(["暗杠3万", "3万杠", "kong 3W"])(
    "makes a move puzzle as the answer %s",
    async (answer) => {
      expect(await imported(text.replace("暗杠3万", answer), { rules: "CHENGDU" })).toMatchObject({
        puzzles: [{ kind: "MOVE", bestMoves: ["kong 3W"] }],
        problems: [],
      });
    },
  );

  test.each(["碰3万", "胡3万", "和3万", "(3333W)", "[3333W]", "听3万"])(
    "is rejected as the answer %s",
    async (answer) => {
      expect(await imported(text.replace("暗杠3万", answer), { rules: "CHENGDU" })).toMatchObject({
        answers: [],
        problems: [expect.stringMatching(/^2 rejection: .*(discard|must be tiles)/)],
      });
    },
  );

  test.each([
    [{ hand: "123456789T1D2222W", kind: "DISCARD", bestDiscards: ["2W"] }, "暗杠2万"],
    [{ hand: "123456789T1D234W" }, "碰1筒"],
    [{ hand: "123456789T1D234W" }, "[111D]"],
  ])("is not counted as an answer to %j", async (input, answer) => {
    const archive = await openTestArchive();
    const { puzzle } = await savePuzzle(archive, { rules: "BASIC", ...input });
    await expect(submitAnswer(archive, puzzle.id, [answer])).rejects.toMatchObject({
      code: "BAD_USER_INPUT",
      message: expect.stringMatching("neither a wait nor a discard"),
    });
    expect(await contentsOf(archive)).toMatchObject([{ attemptCount: 0 }]);
  });
});

describe("a list's numbering", () => {
  const hand = "234567条11456筒78万";

  test.each(["1.", "10. ", "3、", "4) ", "（5）", "６．", "七、", "第8题：", "9: "])(
    "is no tile in %s",
    async (number) => {
      for (const header of ["", "hand,title\n"]) {
        const { answers, problems } = await imported(`${header}${number}${hand}`);
        expect([answers, problems]).toEqual([["WAITS 6W 9W"], []]);
      }
    },
  );

  test("never makes up for a missing tile", async () => {
    const { problems } = await imported(fileNamed("numbered-list.txt"), { kind: "DISCARD" });
    expect(problems).toEqual(Array(2).fill(expect.stringMatching("rejection: Read 13 tiles")));
    expect((await imported("1. 23456条11456筒78万")).problems[0]).toMatch("Read 12 tiles");
  });

  test.each([
    "1、2、3、4、5、6、7、8、9条1155筒9万",
    "1. 2. 3456789T1155D9W",
    "123、456789T1155D9W",
  ])("is not seen in %s", async (text) => {
    const { puzzles } = await imported(text, { kind: "DISCARD" });
    expect(puzzles).toMatchObject([{ hand: "1T2T3T4T5T6T7T8T9T1D1D5D5D9W" }]);
  });

  test("is skipped by solve too", async () => {
    const input = fileNamed("numbered-list.txt");
    expect(await runCommand(["solve", "-q"], { input })).toMatchObject({
      status: 0,
      stdout: "2\n6W9W\n1\n2W\n",
    });
  });
});

test("a drawn tile joins 13 tiles or a part, and must be among 14", async () => {
  const rows = [`${NINE_GATES},1T`, "2345W...,9T", `${DRAWN},9万`, `${EXAMPLE},-`];
  const { puzzles, problems } = await imported(
    ["手牌,摸牌", ...rows, `${DRAWN},9D`, `${EXAMPLE},12T`].join("\n"),
  );
  expect(puzzles.map(({ kind, hand }) => `${kind} ${hand}`)).toEqual([
    "DISCARD 1T1W1W1W2W3W4W5W6W7W8W9W9W9W",
    "DISCARD 9T2W3W4W5W...",
    "DISCARD 1T2T3T4T5T6T7T8T9T1D1D5D5D9W",
    "WAITS 1T1T1T6T8T5D5D2W3W4W6W6W6W",
  ]);
  expect(problems).toEqual([
    `6 rejection: draw "9D" is not among the hand's 14 tiles.`,
    '7 rejection: draw must be one tile, such as 7T, not "12T".',
  ]);
});

test("an object that wraps the rows may be on one line, and its other keys are named", async () => {
  const text = JSON.stringify({ title: "Week 1", hands: [EXAMPLE, NINE_GATES] });
  expect(await imported(text)).toMatchObject({
    puzzles: [{ title: null }, { title: null }],
    problems: ['1 warning: "title" stands outside "hands", and is left out.'],
  });
});

test("notices about the rules are summed up", async () => {
  const text = fileNamed("seven-pairs-no-rules.csv");
  const notice = "2 warning: 4W would make seven pairs (七对), which wins only under CHENGDU.";
  expect(await imported(text)).toMatchObject({ answers: ["WAITS "], problems: [notice] });
  expect((await imported(`${text}1133557799筒22万5万\n1133557799筒22万6万\n`)).problems).toEqual([
    `${notice} 2 later rows are like it.`,
  ]);
  expect((await imported(EXAMPLE, { rules: "CHENGDU" })).problems).toEqual([
    expect.stringMatching("^1 warning: The hand holds three suits, so it has no waits"),
  ]);
});

test.each([
  [`hand,解析\n${EXAMPLE},a`, "a"],
  [`hand,Explanation\n${EXAMPLE},a`, "a"],
  [`hand,note,comment,解析\n${EXAMPLE},a,,b`, "a\nb"],
  [JSON.stringify({ hand: EXAMPLE, note: "a", comment: "b" }), "a\nb"],
])("the note of %j is %j", async (text, note) => {
  expect(await imported(text)).toMatchObject({ puzzles: [{ note }], problems: [] });
});

test("a short shape is told of --short", async () => {
  expect((await imported("2345W")).problems).toEqual([expect.stringMatching("--short")]);
  expect((await imported("234W")).problems).toEqual([expect.not.stringMatching("--short")]);
  expect((await runCommand(["solve", "2345W"])).stderr).toMatch("--short");
});

test("a message gives the spreadsheet's row where it differs from the line", async () => {
  const input = `hand,note\n1T2T,\n${EXAMPLE},"a\nb\nc"\n\n1T2T,\n${EXAMPLE},d\n`;
  const env = { DATABASE_URL: "file:none.db" };
  const { stderr } = await runCommand(["import", "-", "--dry-run"], { input, env });
  expect(stderr.match(/^[^:]+/gm)).toEqual(["line 2", "line 7, row 5", "line 8, row 6"]);
});

describe("--update warns", () => {
  async function warningsOf(first, second) {
    const archive = await openTestArchive();
    await importInto(archive, first, { rules: "CHENGDU" });
    const planned = await dryRun(archive, second, { update: true });
    const { problems } = await importInto(archive, second, { update: true });
    expect(planned.problems).toEqual(problems);
    return problems.map(({ line, kind, message }) => `${line} ${kind}: ${message}`);
  }

  test.each([NINE_GATES, "123456789T11559D"])("of %s under other rules", async (hand) => {
    const kind = hand === NINE_GATES ? "waits" : "discard";
    expect(
      await warningsOf(`id,hand,kind\nold,${hand},${kind}`, `hand,kind\n${hand},${kind}`),
    ).toEqual([
      expect.stringMatching(
        /^2 warning: .* old has this hand under CHENGDU.* second one under BASIC/,
      ),
    ]);
  });

  test("of a last row that is cut short, and not of one that only lacks its line end", async () => {
    const text = `id,hand,title,note\na,${NINE_GATES},Nine gates,All nine\n`;
    const cut = [expect.stringMatching("^2 warning: .* may be cut short")];
    expect(await warningsOf(text, text.slice(0, -4))).toEqual(cut);
    expect(await warningsOf(text, text.slice(0, -14))).toEqual(cut);
    expect(await warningsOf(text, `${text.trimEnd()} tiles`)).toEqual([]);
  });
});
