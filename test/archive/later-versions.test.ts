// Versions 2 and 3, whose export of everything says what their databases hold.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDeleted, restorePuzzles } from "../../src/archive/puzzles/deleted.js";
import { openPage } from "../../src/archive/search/page.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { openTestArchive } from "../support/database.js";
import { databaseOf, fixtureOf, killUpgradeAt, LAST_STEP } from "../support/released.js";
import { dryRun, exportText, importInto, joined } from "../transfer/support.js";

const recordsIn = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A later version may add fields, and its first line may differ. */
async function expectEverything(archive, version) {
  const written = recordsIn(await joined(exportEverything(archive)));
  expect(written.slice(1)).toMatchObject(
    recordsIn(fixtureOf(version, "everything.jsonl")).slice(1),
  );
  const filter = { search: "七对", kinds: ["WAITS", "DISCARD"] };
  expect(await openPage(archive, { orderBy: "OLDEST", filter }).totalCount()).toBe(1);
}

describe.each([2, 3])("version %i", (version) => {
  const puzzles = recordsIn(fixtureOf(version, "puzzles.jsonl"));

  test("its database opens whole, and knows each of its puzzles for a duplicate", async () => {
    const archive = await openTestArchive(databaseOf(version));
    await expectEverything(archive, version);
    const withoutIds = puzzles.map(({ id, ...puzzle }) => JSON.stringify(puzzle)).join("\n");
    expect(await importInto(archive, withoutIds)).toMatchObject({ alreadyThere: puzzles.length });
  });

  test("its export of everything is restored whole", async () => {
    const archive = await openTestArchive();
    const summary = await importInto(archive, fixtureOf(version, "everything.jsonl"));
    expect(summary).toMatchObject({ problems: [] });
    await expectEverything(archive, version);
  });

  test.each(["csv", "jsonl"])("its %s export is imported whole", async (format) => {
    const archive = await openTestArchive();
    // It may warn that our answer differs from a stored one.
    const summary = await importInto(archive, fixtureOf(version, `puzzles.${format}`));
    expect(summary).toMatchObject({ created: puzzles.length });
    expect(recordsIn(await exportText(archive, "jsonl"))).toMatchObject(puzzles);
  });
});

test("an upgrade that is killed leaves version 2 as it was, and the next one ends it", async () => {
  const url = databaseOf(2);
  expect(killUpgradeAt(url, LAST_STEP)).toBe(true);
  const old = await openTestArchive(url, { access: "read" });
  expect(await dryRun(old, fixtureOf(2, "puzzles.csv"))).toMatchObject({ alreadyThere: 5 });
  expect(await old.read((tx) => tx.$queryRaw`SELECT id FROM _prisma_migrations`)).toHaveLength(5);
  // This time, after the commit and before the files are closed.
  expect(killUpgradeAt(url, /^Upgraded/)).toBe(true);
  await expectEverything(await openTestArchive(url), 2);
});

test("a puzzle that version 3 deleted is restored, with its place and its attempt", async () => {
  const archive = await openTestArchive(databaseOf(3));
  const { deletedAt } = await archive.read((tx) => tx.deletedPuzzle.findFirst());
  vi.setSystemTime(deletedAt);
  onTestFinished(() => vi.useRealTimers());
  expect(await openDeleted(archive, {}).nodes()).toMatchObject([{ puzzle: { id: "gone" } }]);
  const [puzzle] = await restorePuzzles(archive, ["gone"]);
  expect(puzzle).toMatchObject({ kind: "MOVE", bestMoves: ["win"], attemptCount: 1 });
  const include = { places: true, attempts: true, rating: true };
  expect(
    await archive.read((tx) => tx.puzzle.findUnique({ where: { id: "gone" }, include })),
  ).toMatchObject({ places: [{}], attempts: [{ move: "pass" }], rating: { seq: puzzle.seq } });
});
