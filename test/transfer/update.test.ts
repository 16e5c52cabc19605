import { expect, test } from "vitest";
import { submitAnswer } from "../../src/archive/players/answers.js";
import { openTestArchive } from "../support/database.js";
import {
  contentsOf,
  DRAWN,
  dryRun,
  EXAMPLE,
  exportText,
  fill,
  importInto,
  NINE_GATES,
  nthHand,
} from "./support.js";

async function stocked() {
  const archive = await openTestArchive();
  const rows = [
    `a,${EXAMPLE},BASIC,First,Why,club,`,
    `b,${NINE_GATES},CHENGDU,Second,,,`,
    `c,${DRAWN},BASIC,,,,9W`,
  ];
  await importInto(archive, `id,hand,rules,title,note,tags,answer\n${rows.join("\n")}`);
  await submitAnswer(archive, "a", ["7T"]);
  return archive;
}

/** Also checks that a dry run predicts it and writes nothing, and that a second run changes nothing. */
async function update(archive, text) {
  const before = await contentsOf(archive);
  const planned = await dryRun(archive, text, { update: true });
  expect(await contentsOf(archive)).toEqual(before);
  const summary = await importInto(archive, text, { update: true });
  expect(summary).toEqual(planned);
  const after = await contentsOf(archive);
  expect((await importInto(archive, text, { update: true })).updates).toBeUndefined();
  expect(await contentsOf(archive)).toEqual(after);
  const problems = summary.problems.map(({ line, kind, message }) => `${line} ${kind}: ${message}`);
  return { ...summary, problems, puzzles: after };
}

test.each(["csv", "jsonl"])("an untouched %s export changes nothing", async (format) => {
  const archive = await fill(await openTestArchive());
  await importInto(archive, DRAWN, { kind: "DISCARD", rules: "TWO_SUITS" });
  const text = await exportText(archive, format);
  for (const update of [false, true]) {
    expect(await importInto(archive, text, { update })).toEqual({
      created: 0,
      alreadyThere: 6,
      problems: [],
    });
  }
});

test("without the flag, a row that differs gets a warning that names it", async () => {
  const archive = await stocked();
  const { problems } = await importInto(archive, `hand,title,tags\n${EXAMPLE},New,club`);
  expect(problems).toMatchObject([
    {
      line: 2,
      kind: "warning",
      message: "The stored puzzle a differs in its title. Use --update to change it.",
    },
  ]);
  const corrected = (await exportText(archive, "csv")).replace("1T1T1T6T8T", "1T1T1T6T7T");
  expect((await importInto(archive, corrected)).problems[0].message).toMatch("use --update");
  expect((await contentsOf(archive))[0].title).toBe("First");
});

test("an absent column changes nothing, and an empty cell clears", async () => {
  const { updates, puzzles } = await update(await stocked(), "ID,标题\na,\nb,九莲宝灯\nc,");
  expect(updates).toEqual(['2 a: title "First" → none', '3 b: title "Second" → "九莲宝灯"']);
  expect(puzzles).toMatchObject([
    { title: null, note: "Why", tags: ["club"], attemptCount: 1 },
    { title: "九莲宝灯", rules: "CHENGDU" },
    { kind: "DISCARD" },
  ]);
});

test("a row without a known id finds its puzzle by hand, or is new", async () => {
  const text = `id,hand,tags\nx,${EXAMPLE},"A, b"\n,${nthHand(1)},new\nb,${NINE_GATES},`;
  expect(await update(await stocked(), text)).toMatchObject({
    created: 1,
    alreadyThere: 1,
    updates: ['2 a: tags "club" → "a, b"'],
    puzzles: [{ id: "a", title: "First" }, { rules: "CHENGDU" }, {}, { tags: ["new"] }],
  });
});

test("an old export rolls no counter back", async () => {
  const archive = await stocked();
  const text = (await exportText(archive, "csv")).replace("First", "Edited");
  await submitAnswer(archive, "a", ["1W"]);
  const { puzzles } = await update(archive, text);
  expect(puzzles[0]).toMatchObject({ title: "Edited", attemptCount: 2, solvedCount: 1 });
});

test("a hand is corrected beside the old one's waits and spelling", async () => {
  const archive = await stocked();
  const text = (await exportText(archive, "csv")).replace("1T1T1T6T8T", "1T1T1T6T7T");
  const { updates, problems, puzzles } = await update(archive, text);
  expect(updates).toEqual([expect.stringMatching(/^2 a: hand .*6T8T.* → .*6T7T.*forgotten$/)]);
  expect(problems).toEqual([]);
  const hand = expect.stringMatching(/^1T1T1T6T7T/);
  expect(puzzles[0]).toMatchObject({
    id: "a",
    hand,
    submittedHand: hand,
    waitCount: 2,
    title: "First",
    attemptCount: 0,
  });
});

test.each([
  ["waits that fit neither hand", `id,hand,waits\na,${nthHand(1)},5W`, "waits says 5W"],
  ["a duplicate", `id,hand,rules\na,${NINE_GATES},CHENGDU`, 'The puzzle "b" has this hand already'],
  ["a tile too many", `id,hand\na,${EXAMPLE}9W`, "Read 14 tiles"],
  ["an unknown id and no hand", "id,title\nz,New", "hand is missing"],
  ["too long a title", `id,title\na,${"x".repeat(201)}`, "at most 200"],
])("a row with %s is rejected", async (_, text, message) => {
  const archive = await stocked();
  const puzzles = await contentsOf(archive);
  const problems = [expect.stringMatching(`^2 rejection: .*${message}`)];
  expect(await update(archive, text)).toEqual({ created: 0, alreadyThere: 0, problems, puzzles });
});

test("a row that was copied with its id does not replace its original", async () => {
  const { problems, puzzles } = await update(
    await stocked(),
    `id,hand\na,${nthHand(1)}\na,${EXAMPLE}`,
  );
  expect(problems).toEqual([
    "2 rejection: id is also that of line 3. Clear it to make a new puzzle.",
  ]);
  expect(puzzles[0]).toMatchObject({ submittedHand: EXAMPLE, attemptCount: 1 });
});

test("of several rows for one puzzle, the first counts", async () => {
  const rows = ["New", "", "New", "Other"].map((title) => `${EXAMPLE},${title}`);
  expect(await update(await stocked(), `hand,title\n${rows.join("\n")}`)).toMatchObject({
    problems: [expect.stringMatching(/^5 warning: Line 2 has the same puzzle.*title/)],
    puzzles: [{ title: "New" }, {}, {}],
  });
});

test("a hand that one row gives up is free for the next", async () => {
  const text = `id,hand\na,${nthHand(1)}\nd,${EXAMPLE}`;
  expect(await update(await stocked(), text)).toMatchObject({ created: 1, problems: [] });
});

test("an answer is changed with a warning, and cleared to get ours", async () => {
  const archive = await stocked();
  expect(await update(archive, "id,答案\nc,5筒")).toMatchObject({
    updates: ['2 c: answer "9W" → "5D". Its attempts are forgotten'],
    problems: [expect.stringMatching("ours would be 9W")],
  });
  expect((await update(archive, "id,答案\nc,")).puzzles[2].bestDiscards).toEqual([26]);
});
