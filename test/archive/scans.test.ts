import { expect, test, vi } from "vitest";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { openPage } from "../../src/archive/search/page.js";
import { randomPuzzle } from "../../src/archive/search/random.js";
import { openStats } from "../../src/archive/search/stats.js";
import { openTestArchive, POSTGRES_URL } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";

const SLOW = POSTGRES_URL
  ? "SELECT 1 FROM pg_sleep(0.4)"
  : "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT count(*) FROM n";

test("a look-up and the readiness check pass scans that would fill every connection", async () => {
  const archive = await openTestArchive(undefined, { poolSize: 3 });
  const { puzzle } = await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" });
  const lookUp = () => findPuzzle(archive, puzzle.id);
  // Opens every connection, so that none is slow to start.
  await Promise.all([lookUp(), lookUp(), lookUp()]);

  const [started, ended] = [vi.fn(), vi.fn()];
  const scans = [1, 2, 3].map(() =>
    archive.scan((client) => {
      started();
      return client.$queryRawUnsafe(SLOW).then(ended);
    }),
  );
  await vi.waitFor(() => expect(started).toHaveBeenCalled(), { interval: 20 });
  await Promise.all([lookUp(), archive.checkReadable()]);
  expect(ended).not.toHaveBeenCalled();
  await Promise.all(scans);
});

test("all that takes longer in a larger archive is a scan, and nothing else", async () => {
  const archive = await openTestArchive();
  await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" });
  const scan = vi.spyOn(archive, "scan");
  const scansOf = async (ask) => {
    scan.mockClear();
    await ask();
    return scan.mock.calls.length;
  };
  const page = (filter) => openPage(archive, { orderBy: "HARDEST", filter });
  for (const ask of [
    page({ search: "a" }).nodes,
    page({ waitsOn: ["1T"] }).nodes,
    page({ tags: ["a", "b"] }).nodes,
    page({}).totalCount,
    openStats(archive).shelves,
    openStats(archive).tags,
    () => randomPuzzle(archive, { search: "absent" }, []),
  ]) {
    expect(await scansOf(ask)).toBeGreaterThan(0);
  }
  expect(await scansOf(page({ tags: ["a"], themes: ["FLUSH"] }).nodes)).toBe(0);
  expect(await scansOf(() => randomPuzzle(archive, {}, []))).toBe(0);
});
