import { expect, onTestFinished, test } from "vitest";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { openPage } from "../../src/archive/search/page.js";
import { randomPuzzle } from "../../src/archive/search/random.js";
import { openStats } from "../../src/archive/search/stats.js";
import { MAX_WAITING_ITEMS } from "../../src/db/queue.js";
import { openTestArchive } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";

/** As many as SQLite has readers. */
const CONNECTIONS = 3;

/** An archive of one puzzle, where scans that last until the test ends fill the whole queue. */
async function busyArchive() {
  const archive = await openTestArchive(undefined, { poolSize: CONNECTIONS });
  const { puzzle } = await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" });
  const testEnded = new Promise((resolve) => onTestFinished(resolve));
  const scans = { running: 0 };
  const hold = () => {
    scans.running++;
    return testEnded;
  };
  const scan = () => archive.scan(hold);
  for (let i = 0; i < CONNECTIONS; i++) scan();
  await expect.poll(() => scans.running).toBeGreaterThan(0);
  for (let waiting = CONNECTIONS - scans.running; waiting < MAX_WAITING_ITEMS; waiting++) scan();
  return { archive, puzzle, scans };
}

test("scans leave a connection free for a look-up and the readiness check", async () => {
  const { archive, puzzle, scans } = await busyArchive();
  expect(await findPuzzle(archive, puzzle.id)).toMatchObject({ id: puzzle.id });
  await archive.checkReadable();
  expect(scans.running).toBeLessThan(CONNECTIONS);
});

test("all that takes longer in a larger archive queues as a scan, and nothing else", async () => {
  const { archive, puzzle } = await busyArchive();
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
    await expect(ask()).rejects.toThrow("Too many searches are waiting");
  }
  expect(await page({ tags: ["a"], themes: ["FLUSH"] }).nodes()).toEqual([]);
  expect(await randomPuzzle(archive, {}, [])).toMatchObject({ id: puzzle.id });
});
