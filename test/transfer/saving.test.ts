import { expect, test } from "vitest";
import { BATCH_SIZE } from "../../src/transfer/batch.js";
import { importPuzzles } from "../../src/transfer/import.js";
import { openTestArchive } from "../support/database.js";
import { chunksOf, contentsOf, dryRun, importInto, nthHand } from "./support.js";

const table = (rows) =>
  `id,hand,title\n${rows.map(([id, hand, title = ""]) => `${id},${nthHand(hand)},${title}\n`).join("")}`;

test("keeps the file's order across batches, and adds nothing the second time", async () => {
  const archive = await openTestArchive();
  const hands = Array.from({ length: BATCH_SIZE + 50 }, (_, index) => nthHand(9_000 - index));
  const text = hands.join("\n");
  expect(await importInto(archive, text)).toMatchObject({ created: hands.length, alreadyThere: 0 });
  expect(await importInto(archive, text)).toMatchObject({ created: 0, alreadyThere: hands.length });
  expect((await contentsOf(archive)).map((puzzle) => puzzle.submittedHand)).toEqual(hands);
});

test("leaves a puzzle that is there as it is", async () => {
  const archive = await openTestArchive();
  await importInto(archive, table([["a", 1, "First"]]));
  await importInto(archive, table([["b", 1, "Second"]]), { tags: ["new"] });
  expect(await contentsOf(archive)).toMatchObject([{ id: "a", title: "First", tags: [] }]);
});

test("a dry run predicts duplicates and clashing ids, and saves nothing", async () => {
  const archive = await openTestArchive();
  await importInto(archive, table([["a", 1]]));
  const text = table([
    ["x", 1], // stored under another id
    ["a", 2], // the id of a stored puzzle
    ["b", 2], // so this row gets the hand
    ["b", 3], // the id of the row above
    ["c", 2],
    ["c", 4], // the row above did not use its id
    ["", 5],
  ]);
  const planned = await dryRun(archive, text);
  expect(await contentsOf(archive)).toHaveLength(1);
  expect(planned).toMatchObject({
    created: 3,
    alreadyThere: 2,
    problems: [
      { line: 3, message: expect.stringContaining('id "a" belongs to another puzzle') },
      { line: 5, message: expect.stringContaining('id "b" belongs to another puzzle') },
    ],
  });
  expect(await importInto(archive, text)).toEqual(planned);
});

test("a dry run remembers earlier batches", async () => {
  const rows = Array.from({ length: BATCH_SIZE }, (_, index) => [`id${index}`, index]);
  const text = table([...rows, ["", 0], ["id1", BATCH_SIZE]]);
  const planned = await dryRun(undefined, text);
  expect(planned).toMatchObject({ created: BATCH_SIZE, alreadyThere: 1, problems: [{}] });
  expect(await importInto(await openTestArchive(), text)).toEqual(planned);
});

test.each([
  ["long notes", { note: "x".repeat(2_000) }, 300],
  ["notes that swell when normalised", { note: "\ufdfa".repeat(2_000) }, 20],
  ["control characters", { note: "\x01".repeat(2_000) }, 50],
  ["many tags", { tags: [..."abcdefghijklmnopqrst"] }, 1_200],
  ["padding", { themes: " ".repeat(90_000) }, 200],
])("a batch of rows with %s is short", async (_, fields, most) => {
  const rows = Array.from({ length: most + 1 }, (_, index) =>
    JSON.stringify({ hand: nthHand(index), ...fields }),
  );
  const sizes = [];
  for await (const { created } of importPuzzles(undefined, chunksOf(rows.join("\n"))))
    sizes.push(created.length);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(rows.length);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(most);
});

const fullBatch = Array.from({ length: BATCH_SIZE }, (_, at) => `${nthHand(at)}\n`).join("");

test("the batches before a failure to read are saved", async () => {
  async function* text() {
    yield `${fullBatch}${nthHand(BATCH_SIZE)}\n`;
    throw new Error("The input broke off.");
  }
  const archive = await openTestArchive();
  await expect(importInto(archive, text())).rejects.toThrow("The input broke off.");
  expect(await archive.read((tx) => tx.puzzle.count())).toBe(BATCH_SIZE);
});

test("a failure to store does not wait for more input", async () => {
  async function* text() {
    yield fullBatch;
    await new Promise(() => {});
  }
  const archive = await openTestArchive();
  await archive.write((tx) => tx.$executeRaw`ALTER TABLE "Puzzle" RENAME COLUMN "note" TO "lost"`);
  await expect(importInto(archive, text())).rejects.toThrow("note");
});

test("a hand that two imports save at once is created by one of them", async () => {
  const archive = await openTestArchive();
  const [a, b] = await Promise.all([1, 2].map(() => importInto(archive, nthHand(0))));
  expect([a.created + b.created, a.alreadyThere + b.alreadyThere]).toEqual([1, 1]);
});
