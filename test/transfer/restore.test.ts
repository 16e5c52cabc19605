// A whole archive's file, imported into the archive that it came from after that has moved on.
import { expect, test } from "vitest";
import {
  createCollection,
  findMembers,
  updateCollection,
} from "../../src/archive/collections/edit.js";
import { submitAnswer } from "../../src/archive/players/answers.js";
import { claimAnswers } from "../../src/archive/players/claim.js";
import { deletePlayer } from "../../src/archive/players/forget.js";
import { createPlayer, findPlayer } from "../../src/archive/players/player.js";
import { dailyPuzzle } from "../../src/archive/puzzles/daily.js";
import { deletePuzzle } from "../../src/archive/puzzles/deleted.js";
import { updatePuzzle } from "../../src/archive/puzzles/edit.js";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { ANSWERS_TO_SETTLE } from "../../src/puzzles/rating.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { openTestArchive } from "../support/database.js";
import { DRAWN, dryRun, EXAMPLE, importInto, joined, nthHand } from "./support.js";

/** Mei and Li solve "wait", and a visitor misses it. Mei also solves "cut". */
async function club() {
  const archive = await openTestArchive();
  await importInto(archive, `id,hand,answer\nwait,${EXAMPLE},\ncut,${DRAWN},9W`);
  await dailyPuzzle(archive, "2025-03-01");
  await importInto(archive, `id,hand\nlast,${nthHand(1)}`);
  const puzzleIds = ["cut", "wait", "last"];
  const lesson = await createCollection(archive, { title: "Lesson", puzzleIds });
  const { player: mei } = await createPlayer(archive, "Mei");
  const { player: li } = await createPlayer(archive, "Li");
  for (const player of [mei, li]) await submitAnswer(archive, "wait", ["7T"], { player });
  await submitAnswer(archive, "wait", ["1T"]);
  await submitAnswer(archive, "cut", ["9W"], { player: mei, key: "k" });
  return { archive, lesson, mei, li, text: await everythingIn(archive) };
}

const everythingIn = (archive) => joined(exportEverything(archive));
const messagesOf = ({ problems }) => problems.map(({ message }) => message);

async function countsOf(archive, id) {
  const { seq, attemptCount, solvedCount } = await findPuzzle(archive, id);
  const attempts = await archive.read((client) =>
    client.attempt.count({ where: { puzzleSeq: seq } }),
  );
  return { attemptCount, solvedCount, attempts };
}

test("a deleted player's attempts are counted again, once, beside newer answers", async () => {
  const { archive, li, text } = await club();
  await deletePlayer(archive, li.id);
  await submitAnswer(archive, "wait", ["7T"]);
  for (const _ of ["restores", "changes nothing"]) {
    expect(messagesOf(await importInto(archive, text))).toEqual([]);
    expect(await countsOf(archive, "wait")).toEqual({
      attemptCount: 4,
      solvedCount: 3,
      attempts: 2,
    });
    expect(await findPlayer(archive, li.id)).toMatchObject({ attemptCount: 1, solvedCount: 1 });
  }
});

test("a deleted puzzle comes back with its counters, in its place in its lesson", async () => {
  const { archive, lesson, mei, text } = await club();
  await deletePuzzle(archive, "wait");
  await importInto(archive, `id,hand\nnew,${nthHand(2)}`);
  await updateCollection(archive, lesson.id, { addPuzzleIds: ["new"] });
  expect(await importInto(archive, text)).toEqual({ created: 1, alreadyThere: 2, problems: [] });
  expect((await findMembers(archive, "Lesson")).puzzleIds).toEqual(["cut", "wait", "last", "new"]);
  expect(await countsOf(archive, "wait")).toEqual({ attemptCount: 3, solvedCount: 2, attempts: 2 });
  expect(await findPlayer(archive, mei.id)).toMatchObject({ attemptCount: 2 });
});

test("what a corrected answer dropped stays dropped, and is named", async () => {
  const { archive, text } = await club();
  await updatePuzzle(archive, "cut", { bestDiscards: ["5D"] });
  const before = await everythingIn(archive);
  const planned = await dryRun(archive, text);
  expect(await importInto(archive, text)).toEqual(planned);
  expect(messagesOf(planned)).toEqual(
    ["counters are", "rating is", "attempt is", "answer key is"].map((what) =>
      expect.stringMatching(`"cut" has another answer now.* ${what} left out`),
    ),
  );
  expect(await everythingIn(archive)).toBe(before);
});

test("a newer attempt and a newer daily pick are kept, and the file's are named", async () => {
  const { archive, mei, text } = await club();
  await deletePuzzle(archive, "wait");
  await dailyPuzzle(archive, "2025-03-01");
  await importInto(archive, `id,hand\nagain,${EXAMPLE}`);
  await submitAnswer(archive, "again", ["2T"], { player: mei });
  expect(messagesOf(await importInto(archive, text))).toEqual([
    "2025-03-01 has another daily puzzle, which is kept.",
    expect.stringMatching("has another attempt"),
  ]);
  expect(await countsOf(archive, "again")).toEqual({
    attemptCount: 3,
    solvedCount: 1,
    attempts: 2,
  });
});

test("a player's standing and their answers as a visitor move to another archive", async () => {
  const archive = await openTestArchive();
  const ids = Array.from({ length: ANSWERS_TO_SETTLE + 1 }, (_, index) => `p${index}`);
  await importInto(archive, `id,hand\n${ids.map((id, at) => `${id},${nthHand(at)}`).join("\n")}`);
  const { player } = await createPlayer(archive, "Mei");
  await submitAnswer(archive, "p0", ["1T"]);
  await claimAnswers(archive, player.id, [{ puzzleId: "p0", correct: false }]);
  await Promise.all(ids.slice(1).map((id) => submitAnswer(archive, id, [], { player })));
  const text = (await everythingIn(archive)).replace(/("player".*"deviation":)[\d.]+/, "$1200");

  const target = await openTestArchive();
  expect(messagesOf(await importInto(target, text))).toEqual([]);
  expect(await everythingIn(target)).toBe(text);
  expect(await findPlayer(target, player.id)).toMatchObject({ deviation: 200, provisional: false });
});

test("each bad value in an edited file is rejected by its line, and counts for nothing", async () => {
  const { mei, text } = await club();
  const records = text.trim().split("\n").map(JSON.parse);
  const edited = (index, changes) =>
    records.map((r, at) => JSON.stringify(at === index ? { ...r, ...changes } : r)).join("\n");
  for (const [type, changes, message] of [
    ["attempt", { rating: null }, "rating and ratingChange must both"],
    ["attempt", { rating: 9_000 }, "rating must be a number from 100 to 4000"],
    ["attempt", { repeat: 1 }, "must be null unless repeat is 0"],
    ["attempt", { reviewStep: 1 }, "reviewStep and dueAt must both"],
    ["attempt", { tiles: ["J"] }, "cannot hold a wildcard"],
    ["rating", { rating: null }, "rating must be a number"],
    ["player", { deviation: 1 }, "deviation must be a number from 30 to 350"],
    ["player", { id: mei.id }, "is also that of line"],
    ["dailyPick", { day: "2025-02-30" }, "day must be a day"],
    ["dailyPick", { day: "2025-13-45" }, "day must be a day"],
    ["collection", { puzzleIds: ["cut", "cut"] }, 'puzzleIds holds "cut" twice'],
  ]) {
    const index = records.findLastIndex((record) => record.type === type);
    expect((await dryRun(undefined, edited(index, changes))).problems).toMatchObject([
      { line: index + 1, kind: "rejection", message: expect.stringContaining(message) },
    ]);
  }

  const target = await openTestArchive();
  const last = records.findLastIndex(({ type }) => type === "attempt");
  await importInto(target, edited(last, { rating: null }));
  expect(await countsOf(target, "cut")).toEqual({ attemptCount: 0, solvedCount: 0, attempts: 0 });
});

test("an id that two puzzles of the file share brings no attempt to the wrong one", async () => {
  const { archive, text } = await club();
  const before = await everythingIn(archive);
  const { problems } = await importInto(archive, text.replace('"id":"last"', '"id":"wait"'));
  expect(problems[0]).toMatchObject({ line: 4, message: 'id "wait" belongs to another puzzle.' });
  expect(await everythingIn(archive)).toBe(before);
});
