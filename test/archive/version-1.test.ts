import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { dailyPuzzle } from "../../src/archive/puzzles/daily.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { openPage } from "../../src/archive/search/page.js";
import { openTestArchive } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";
import { databaseOf, killUpgradeAt, LAST_STEP } from "../support/released.js";
import { dryRun } from "../transfer/support.js";

test("a database made by version 1 opens whole", async () => {
  const report = vi.fn();
  const archive = await openTestArchive(databaseOf(1), { access: "upgrade", report });
  expect(report).toHaveBeenCalledWith(expect.stringMatching(/^Upgraded the archive/), "info");
  const list = async (filter) =>
    JSON.parse(JSON.stringify(await openPage(archive, { orderBy: "OLDEST", filter }).nodes()));
  const puzzles = JSON.parse(readFileSync("test/fixtures/v1/puzzles.db.json", "utf8"));
  expect(await list({})).toMatchObject(puzzles);
  expect(
    await list({ tags: ["classic"], themes: ["NINE_GATES"], difficulty: { min: 5 } }),
  ).toMatchObject([puzzles[1]]);
  expect(await list({ search: "练习" })).toMatchObject([puzzles[0]]);
  // A count goes by the indexes, which the upgrade had to fill.
  for (const filter of [{ search: "练习" }, { waitsOn: ["123456789W"] }])
    expect(await openPage(archive, { orderBy: "OLDEST", filter }).totalCount()).toBe(1);
  expect((await dailyPuzzle(archive, "2026-12-25")).id).toBe(puzzles[1].id);
  expect(await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" })).toMatchObject({
    created: false,
  });

  // A new puzzle must land on the shelf of its like, or filters would mix the two up.
  const { puzzle } = await savePuzzle(archive, { hand: "1112345678999T", rules: "CHENGDU" });
  const shelves = await archive.read((client) =>
    client.shelf.findMany({ where: { waitCount: 9 }, include: { puzzles: true } }),
  );
  expect(shelves).toMatchObject([{ puzzles: [{ id: puzzles[1].id }, { id: puzzle.id }] }]);
});

test("an upgrade that is killed at its last step leaves version 1 whole, and starts again", async () => {
  const url = databaseOf(1);
  expect(killUpgradeAt(url, LAST_STEP)).toBe(true);

  const report = vi.fn();
  const archive = await openTestArchive(url, { report });
  expect(report).toHaveBeenCalledWith(expect.stringMatching(/step 1 of .*backfills/), "info");
  const puzzles = JSON.parse(
    JSON.stringify(await openPage(archive, { orderBy: "OLDEST" }).nodes()),
  );
  expect(puzzles).toMatchObject(
    JSON.parse(readFileSync("test/fixtures/v1/puzzles.db.json", "utf8")),
  );
});

test("a dry run works on it without an upgrade", async () => {
  const archive = await openTestArchive(databaseOf(1), { access: "read" });
  const [{ id }] = JSON.parse(readFileSync("test/fixtures/v1/puzzles.db.json", "utf8"));
  const fresh = "2223456777T999D";
  const text = `id,hand\n,${EXERCISE}\n${id},${fresh}\n,${fresh}\n,${fresh}`;
  expect(await dryRun(archive, text)).toMatchObject({
    created: 1,
    alreadyThere: 2,
    problems: [{ line: 3, message: expect.stringMatching("belongs to another puzzle") }],
  });
  const applied = await archive.read(
    (client) => client.$queryRaw`SELECT id FROM _prisma_migrations`,
  );
  expect(applied).toHaveLength(1);
});
