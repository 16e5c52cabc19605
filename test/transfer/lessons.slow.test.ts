import { describe, expect, test } from "vitest";
import { createCollection, updateCollection } from "../../src/archive/collections/edit.js";
import { dryRunOn } from "../../src/archive/files/destination.js";
import { streamPuzzles } from "../../src/archive/files/stream.js";
import { nameOf } from "../../src/mahjong/tile.js";
import { puzzlesIn } from "../support/collections.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { runCommand } from "../support/process.js";
import {
  contentsOf,
  DRAWN,
  EXAMPLE,
  exportText,
  importInto,
  importText,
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
    [`hand,kind\n${DRAWN},riddle`, {}, "kind must be WAITS or DISCARD"],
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
    const foretold = await importText(dryRunOn(archive), text);
    expect(foretold.collections).toMatchObject([
      { title: "A", isNew: true, size: 3 },
      { title: "B", isNew: true, size: 1 },
    ]);
    expect(await importInto(archive, text)).toEqual(foretold);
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

test("an export merges the kinds by age, across its batches", async () => {
  const archive = await openTestArchive();
  const rows = Array.from({ length: 2_100 }, (_, n) => ({
    id: `p${n}`,
    ...(n % 50 === 0 ? { hand: `${nthHand(n)}5D`, answer: "5D" } : { hand: nthHand(n) }),
    createdAt: new Date(n < 1_500 ? 0 : n).toISOString(),
  }));
  await importInto(archive, JSON.stringify(rows));
  expect((await contentsOf(archive)).map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
  const { value: discards } = await streamPuzzles(archive, { kinds: ["DISCARD"] }).next();
  expect(discards).toHaveLength(42);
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

test("generate fills a collection, and export writes it in its order", async () => {
  const env = { DATABASE_URL: freshDatabaseUrl() };
  const archive = await openTestArchive(env.DATABASE_URL);
  const { id } = await createCollection(archive, { title: "何切" });
  const run = (words) => runCommand(words.split(" "), { env });
  expect(await run("generate -c 3 --kind discard --collection 何切")).toMatchObject({ status: 0 });
  const puzzleIds = (await contentsOf(archive)).map(({ id }) => id).reverse();
  await updateCollection(archive, id, { puzzleIds });

  const [exported, tooMany, unknown] = await Promise.all(
    [
      "export -f jsonl --kind discard --collection 何切",
      "generate -c 498 --collection 何切",
      "export --collection x",
    ].map(run),
  );
  expect(exported.stdout.trim().split("\n").map(JSON.parse)).toMatchObject(
    puzzleIds.map((id) => ({ id, kind: "DISCARD", collection: "何切" })),
  );
  expect(tooMany).toMatchObject({ status: 1, stderr: expect.stringMatching("room for 497") });
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringMatching("No collection has") });
  expect(await contentsOf(archive)).toHaveLength(3);
});

test("an export does not name a collection that an import would mistake for an older one", async () => {
  const env = { DATABASE_URL: freshDatabaseUrl() };
  const archive = await openTestArchive(env.DATABASE_URL);
  await importInto(archive, `id,hand\nfirst,${EXAMPLE}`);
  await createCollection(archive, { title: "Week 2" });
  const { id } = await createCollection(archive, { title: "Week 2", puzzleIds: ["first"] });
  const { stdout, stderr } = await runCommand(["export", "-f", "jsonl", "--collection", id], {
    env,
  });
  expect(JSON.parse(stdout).id).toBe("first");
  expect(stdout).not.toContain("Week 2");
  expect(stderr).toContain("An older collection");
});
