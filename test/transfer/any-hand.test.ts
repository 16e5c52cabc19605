import { expect, test } from "vitest";
import { openTestArchive } from "../support/database.js";
import { contentsOf, exportText, importInto, read } from "./support.js";

const TABLE = "第一课\n手牌,听牌,标题\n2345万,2万 5万,两头钓\n1479万…,无,没听\n1W55D红中,,\n";

test("--short takes shapes without their dots, and only then are they hands", async () => {
  const { drafts, problems } = await read(TABLE, { short: true });
  expect(problems).toEqual([]);
  expect(drafts.map(({ hand }) => hand)).toEqual(["2W3W4W5W...", "1W4W7W9W...", "5D5D1WJ..."]);
  expect((await read(TABLE)).problems).toEqual([
    expect.stringMatching(/^3 rejection: Read 4 tiles/),
    expect.stringMatching(/^5 rejection: Read 4 tiles/),
  ]);
  expect((await read("五筒\n2345万\n", { short: true })).drafts).toHaveLength(2);
});

test.each(["csv", "jsonl"])("parts of hands and wildcards come back from %s", async (format) => {
  const [first, second] = [await openTestArchive(), await openTestArchive()];
  await importInto(first, `${TABLE}123456789条 癞子癞子癞子癞子,,\n`, { short: true });
  expect(await importInto(second, await exportText(first, format))).toEqual({
    created: 4,
    alreadyThere: 0,
    problems: [],
  });
  expect(await contentsOf(second)).toEqual(await contentsOf(first));
});
