import { describe, expect, test } from "vitest";
import { nameOf } from "../../src/mahjong/tile.js";
import { puzzlesIn } from "../support/collections.js";
import { openTestArchive } from "../support/database.js";
import {
  contentsOf,
  DRAWN,
  dryRun,
  EXAMPLE,
  exportText,
  importInto,
  NINE_GATES,
  nthHand,
  read,
} from "./support.js";

describe("a row of 14 tiles", () => {
  test.each([
    ["a kind", `hand,kind\n${DRAWN},discard`, {}],
    ["a Chinese kind", `手牌,题型\n${DRAWN},何切`, {}],
    ["an answer", `手牌,答案\n${DRAWN},打9万`, {}],
    ["an answer in JSON", JSON.stringify({ hand: DRAWN, bestDiscards: ["9W"] }), {}],
    ["--kind", DRAWN, { kind: "DISCARD" }],
    ["--kind, in a JSON array", JSON.stringify([DRAWN]), { kind: "DISCARD" }],
    ["--columns", `${DRAWN};9W`, { columns: ["hand", "answer"] }],
  ])("is a discard puzzle with %s", async (_, text, options) => {
    const { drafts, problems } = await read(text, options);
    expect(problems).toEqual([]);
    expect(drafts).toMatchObject([{ kind: "DISCARD", bestDiscards: [26] }]);
  });

  test.each([
    [`hand,answer\n${DRAWN},`, {}, "Read 14 tiles, but a hand has 13. If it asks for a discard"],
    [`hand,kind,answer\n${DRAWN},waits,9W`, {}, "Read 14 tiles"],
    [EXAMPLE, { kind: "DISCARD" }, "a discard puzzle has 14"],
    [`hand,answer\n${DRAWN},3W`, {}, "3W cannot be a best discard"],
    [`hand,answer\n${DRAWN},both`, {}, 'The answer "both" must be tiles'],
    [`hand,kind\n${DRAWN},riddle`, {}, "kind must be one of WAITS, DISCARD, MOVE"],
    [`hand,定缺\n${EXAMPLE},风`, {}, "voidSuit must be"],
    [`hand,答案\n${EXAMPLE},1W`, {}, "The answer says 1W, but under BASIC the hand waits on 7T."],
  ])("%j is rejected", async (text, options, message) => {
    expect(await read(text, options)).toEqual({
      drafts: [],
      problems: [expect.stringContaining(message)],
    });
  });

  test("is not made of 13 tiles and the wait beside them", async () => {
    await expect(read(`${EXAMPLE},7T`, { kind: "DISCARD" })).rejects.toThrow("more than a hand");
  });

  test("keeps an answer that is not ours, and says so", async () => {
    const { drafts, problems } = await read(`hand,answer\n${DRAWN},5D或1D`);
    expect(drafts[0].bestDiscards.map(nameOf)).toEqual(["5D", "1D"]);
    expect(problems).toEqual(["2 warning: The answer is 5D or 1D. By speed, ours would be 9W."]);
  });
});

test("with 13 tiles, the answer is the waits", async () => {
  const { drafts, problems } = await read(`手牌,答案\n${EXAMPLE},听7条`);
  expect([drafts, problems]).toMatchObject([[{ kind: "WAITS", bestDiscards: null }], []]);
});

test.each([
  ["筒", "DOTS"],
  ["缺饼", "DOTS"],
  ["ｄ", "DOTS"],
  ["Bamboo", "BAMBOO"],
  ["条子", "BAMBOO"],
  ["无", null],
  ["-", null],
])("the void suit %s is %s", async (name, voidSuit) => {
  const { drafts } = await read(`手牌,规则,定缺\n${NINE_GATES},成都,${name}`);
  expect(drafts).toMatchObject([{ voidSuit }]);
});

describe("the collection column", () => {
  const lessons = (rows) =>
    `课,手牌\n${rows.map(([title, n]) => `${title},${nthHand(n)}\n`).join("")}`;
  const lesson = (...numbers) => lessons(numbers.map((n) => ["A", n]));
  async function handsIn(archive, title) {
    const puzzles = await puzzlesIn(archive, title);
    return puzzles.map(({ submittedHand }) => submittedHand);
  }

  test("fills each in the file's order, also with stored puzzles, and only once", async () => {
    const archive = await openTestArchive();
    await importInto(archive, nthHand(1));
    const text = lessons([
      ["A", 3],
      ["B", 2],
      ["A", 1],
      ["", 4],
      ["A", 2],
      ["A", 3],
    ]);
    const planned = await dryRun(archive, text);
    expect(planned.collections).toMatchObject([
      { title: "A", isNew: true, size: 3 },
      { title: "B", isNew: true, size: 1 },
    ]);
    expect(await importInto(archive, text)).toEqual(planned);
    expect(await importInto(archive, text)).toMatchObject({
      problems: [],
      collections: [
        { isNew: false, added: 0 },
        { isNew: false, added: 0 },
      ],
    });
    expect(await handsIn(archive, "A")).toEqual([3, 1, 2].map(nthHand));
    expect(await handsIn(archive, "B")).toEqual([nthHand(2)]);
  });

  test("gives a later row its place, and moves the others only with update", async () => {
    const archive = await openTestArchive();
    await importInto(archive, lesson(1, 3, 9));
    await importInto(archive, lesson(1, 2, 3));
    expect(await handsIn(archive, "A")).toEqual([1, 2, 3, 9].map(nthHand));

    const { problems } = await importInto(archive, lesson(9, 2, 1));
    expect(problems).toMatchObject([
      { kind: "warning", message: expect.stringMatching("--update") },
    ]);
    expect(await handsIn(archive, "A")).toEqual([1, 2, 3, 9].map(nthHand));
    await importInto(archive, lesson(9, 2, 1), { update: true });
    expect(await handsIn(archive, "A")).toEqual([9, 2, 3, 1].map(nthHand));
  });

  test("says where a collection became full, and saves the rest", async () => {
    const archive = await openTestArchive();
    await importInto(archive, lesson(900, 901));
    const text = lesson(...Array.from({ length: 503 }, (_, n) => n));
    const problems = [
      { line: 500, kind: "error", message: expect.stringMatching(/"A" is full at 500 .* on: 5\./) },
    ];
    expect(await importInto(archive, text)).toMatchObject({ created: 503, problems });
    expect(await importInto(archive, text)).toMatchObject({ alreadyThere: 503, problems });
    expect(await handsIn(archive, "A")).toHaveLength(500);
  });
});

test.each(["csv", "jsonl"])("discard puzzles and void suits come back from %s", async (format) => {
  const [source, target] = [await openTestArchive(), await openTestArchive()];
  const rows = [
    `${DRAWN},BASIC,,5D 1D`,
    `${DRAWN},CHENGDU,W,9W`,
    `${NINE_GATES},CHENGDU,D,`,
    "11235T ...,BASIC,,5T",
  ];
  await importInto(source, `hand,rules,voidSuit,answer\n${rows.join("\n")}`);
  expect(await importInto(target, await exportText(source, format))).toMatchObject({ created: 4 });
  expect(await contentsOf(target)).toEqual(await contentsOf(source));
});
