import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import {
  freshDatabaseUrl,
  freshSqliteUrl,
  openTestArchive,
  POSTGRES_URL,
} from "../support/database.js";
import { AWKWARD, contentsOf, exportText, fill, importInto } from "./support.js";

const WHOLE = { created: AWKWARD.length, alreadyThere: 0, problems: [] };

describe.each(["csv", "jsonl"])("%s", (format) => {
  async function expectWholeMove(fromUrl, toUrl) {
    const text = await exportText(await fill(await openTestArchive(fromUrl)), format);
    const target = await openTestArchive(toUrl);
    expect(await importInto(target, text)).toEqual(WHOLE);
    expect(await contentsOf(target)).toEqual(AWKWARD);
    expect(await exportText(target, format)).toBe(text);
  }

  test("export then import gives back everything", () =>
    expectWholeMove(freshDatabaseUrl(), freshDatabaseUrl()));

  test.skipIf(!POSTGRES_URL)("moves an archive from SQLite to PostgreSQL", () =>
    expectWholeMove(freshSqliteUrl(), freshDatabaseUrl()),
  );

  test.skipIf(!POSTGRES_URL)("moves an archive from PostgreSQL to SQLite", () =>
    expectWholeMove(freshDatabaseUrl(), freshSqliteUrl()),
  );

  // Never write these files again: they stand for the exports that people have kept.
  test("an export of version 1 is imported whole", async () => {
    const text = readFileSync(new URL(`../fixtures/v1/puzzles.${format}`, import.meta.url), "utf8");
    const archive = await openTestArchive();
    expect(await importInto(archive, text)).toEqual(WHOLE);
    expect(await contentsOf(archive)).toEqual(AWKWARD);
  });

  test("the export of an empty archive is imported as nothing", async () => {
    const archive = await openTestArchive();
    const summary = await importInto(archive, await exportText(archive, format));
    expect(summary).toEqual({ ...WHOLE, created: 0 });
  });
});

test("CSV is marked as UTF-8 for Excel, and no cell of it is a formula", async () => {
  const text = await exportText(await fill(await openTestArchive()), "csv");
  expect(text).toMatch(/^\ufeffid,rules,hand,waits,title,note,tags,.*\r\n/);
  const cells = parse(text, { bom: true }).flat();
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'-dash_1", "club, week 1"]));
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});
