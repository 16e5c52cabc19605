import { expect, test } from "vitest";
import { dryRunOn } from "../../src/archive/files/destination.js";
import { BATCH_SIZE } from "../../src/transfer/batch.js";
import { openTestArchive } from "../support/database.js";
import { contentsOf, importInto, importText, nthHand } from "./support.js";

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

test("a dry run foretells duplicates and clashing ids, and saves nothing", async () => {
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
  const foretold = await importText(dryRunOn(archive), text);
  expect(await contentsOf(archive)).toHaveLength(1);
  expect(foretold).toMatchObject({
    created: 3,
    alreadyThere: 2,
    problems: [
      { line: 3, message: expect.stringContaining('id "a" belongs to another puzzle') },
      { line: 5, message: expect.stringContaining('id "b" belongs to another puzzle') },
    ],
  });
  expect(await importInto(archive, text)).toEqual(foretold);
});

test("a dry run remembers earlier batches", async () => {
  const rows = Array.from({ length: BATCH_SIZE }, (_, index) => [`id${index}`, index]);
  const text = table([...rows, ["", 0], ["id1", BATCH_SIZE]]);
  const foretold = await importText(dryRunOn(), text);
  expect(foretold).toMatchObject({ created: BATCH_SIZE, alreadyThere: 1, problems: [{}] });
  expect(await importInto(await openTestArchive(), text)).toEqual(foretold);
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
  const count = async (drafts) => sizes.push(drafts.length) && drafts.map(() => "created");
  expect(await importText({ ...dryRunOn(), save: count }, rows.join("\n"))).toMatchObject({
    created: rows.length,
  });
  expect(Math.max(...sizes)).toBeLessThanOrEqual(most);
});
