import { expect, test } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { NoArchive } from "../../src/db/errors.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { EXERCISE, NINE_GATES } from "../support/hands.js";

test("only access create makes an archive", async () => {
  const url = freshDatabaseUrl();
  for (const access of ["upgrade", "read", "upgrade"]) {
    await expect(openArchive(url, { access })).rejects.toThrow(NoArchive);
  }
});

test("an archive that is opened for reading finds puzzles, and saves none", async () => {
  const url = freshDatabaseUrl();
  const { puzzle } = await savePuzzle(await openTestArchive(url), {
    hand: EXERCISE,
    rules: "BASIC",
  });
  const archive = await openTestArchive(url, { access: "read" });
  expect(await findPuzzle(archive, puzzle.id)).toEqual(puzzle);
  await expect(savePuzzle(archive, { hand: NINE_GATES, rules: "BASIC" })).rejects.toThrow(
    /reading only/,
  );
});
