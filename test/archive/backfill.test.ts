import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { distinctHands } from "../support/hands.js";
import { refillWaits } from "./refill-waits.js";

const drafts = distinctHands(1100).map((hand) => draftPuzzle({ hand, rules: "BASIC" }));
const FILLED = drafts.map(({ waitMask }) => ({ waitMask, attemptCount: 1 }));

/** An archive whose wait masks are still to be filled. */
async function unfilled() {
  const url = freshDatabaseUrl();
  const archive = await openTestArchive(url);
  await saveDrafts(
    archive,
    drafts.map((draft) => ({ ...draft, waitMask: 0 })),
  );
  const select = { waitMask: true, attemptCount: true };
  return {
    url,
    rows: () =>
      archive.read((client) => client.puzzle.findMany({ select, orderBy: { seq: "asc" } })),
  };
}

test("a backfill that is killed goes on from its last whole batch, and then never runs again", async () => {
  const { url, rows } = await unfilled();
  const killed = spawn(process.execPath, ["--import", "tsx", "test/archive/refill-waits.ts", url], {
    stdio: "inherit",
  });
  expect(await once(killed, "exit")).toEqual([null, "SIGKILL"]);

  const [fill, report] = [vi.fn(refillWaits.fill), vi.fn()];
  const options = { backfills: [{ ...refillWaits, fill }], report };
  await openTestArchive(url, { ...options, access: "read" });
  expect(fill).not.toHaveBeenCalled();
  await openTestArchive(url, options);
  await openTestArchive(url, options);
  expect(fill.mock.calls.map(([, batch]) => batch.length)).toEqual([500, 100]);
  expect(report.mock.calls).toEqual(
    [45, 90, 100].map((percent) => [`Upgrading the puzzles (waits): ${percent}%`, "info"]),
  );
  expect(await rows()).toEqual(FILLED);
});

test("servers that start together fill each puzzle once, and none opens before all are", async () => {
  const { url, rows } = await unfilled();
  const start = () => openTestArchive(url, { backfills: [refillWaits] }).then(rows);
  expect(await Promise.all([start(), start(), start()])).toEqual([FILLED, FILLED, FILLED]);
});

test("a backfill that fails stops the start, and its batch changes nothing", async () => {
  const { url, rows } = await unfilled();
  const fill = async (...batch) => {
    await refillWaits.fill(...batch);
    throw new Error("a mistake");
  };
  await expect(openTestArchive(url, { backfills: [{ ...refillWaits, fill }] })).rejects.toThrow(
    "The backfill waits failed: a mistake",
  );
  expect((await rows())[0]).toEqual({ waitMask: 0, attemptCount: 0 });
});
