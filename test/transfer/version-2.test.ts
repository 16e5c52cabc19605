// Never write these fixtures again: they stand for what people have kept.
import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPage } from "../../src/archive/search/page.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { freshSqliteUrl, openTestArchive } from "../support/database.js";
import { exportText, importInto, joined } from "./support.js";

const textOf = (name) => readFileSync(`test/fixtures/v2/${name}`, "utf8");
const recordsIn = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A later version may add fields, and its first line may differ. */
async function expectEverything(archive) {
  const written = await joined(exportEverything(archive));
  expect(recordsIn(written).slice(1)).toMatchObject(recordsIn(textOf("everything.jsonl")).slice(1));
  const filter = { search: "七对", kinds: ["WAITS", "DISCARD"] };
  expect(await openPage(archive, { orderBy: "OLDEST", filter }).totalCount()).toBe(1);
}

test("a database made by version 2 opens whole", async () => {
  const url = freshSqliteUrl();
  copyFileSync("test/fixtures/v2/puzzles.db", url.slice("file:".length));
  await expectEverything(await openTestArchive(url));
});

test("version 2's export of everything is restored whole", async () => {
  const archive = await openTestArchive();
  expect(await importInto(archive, textOf("everything.jsonl"))).toMatchObject({ problems: [] });
  await expectEverything(archive);
});

test.each(["csv", "jsonl"])("version 2's %s export is imported whole", async (format) => {
  const archive = await openTestArchive();
  // It may warn that our answer differs from a stored one.
  expect(await importInto(archive, textOf(`puzzles.${format}`))).toMatchObject({ created: 5 });
  expect(recordsIn(await exportText(archive, "jsonl"))).toMatchObject(
    recordsIn(textOf("puzzles.jsonl")),
  );
});
