import { join } from "node:path";
import { expect, test } from "vitest";
import { createCollection } from "../../src/archive/collections/edit.js";
import { submitAnswer } from "../../src/archive/players/answers.js";
import { createPlayer, findByTokens } from "../../src/archive/players/player.js";
import { dailyPuzzle } from "../../src/archive/puzzles/daily.js";
import { deletePuzzle } from "../../src/archive/puzzles/deleted.js";
import { withSnapshot } from "../../src/db/snapshot.js";
import { backUp } from "../../src/db/sqlite/backup.js";
import { exportEverything } from "../../src/transfer/everything.js";
import {
  freshDatabaseUrl,
  freshSqliteUrl,
  openTestArchive,
  POSTGRES_URL,
  temporaryFolder,
} from "../support/database.js";
import { runCommand } from "../support/process.js";
import {
  DRAWN,
  dryRun,
  EXAMPLE,
  exportText,
  fill,
  importInto,
  joined,
  nthHand,
} from "./support.js";

async function club(url = freshDatabaseUrl()) {
  const archive = await fill(await openTestArchive(url));
  // The latest of all, so that it keeps its row number in a move.
  await importInto(
    archive,
    `id,hand,answer,createdAt\ncut,${DRAWN},5D 9W,9999-12-31T23:59:59.999Z`,
  );
  await createCollection(archive, {
    title: "第一课",
    note: "a\nb",
    puzzleIds: ["cut", "melds", "example"],
  });
  await createCollection(archive, { title: "Empty" });
  await dailyPuzzle(archive, "2025-03-01");
  await dailyPuzzle(archive, "2025-03-01", "DISCARD");
  const [mei, li] = [await createPlayer(archive, "小梅"), await createPlayer(archive, "Li")];
  await submitAnswer(archive, "example", ["1W"], { player: mei.player, key: "first" });
  await submitAnswer(archive, "example", ["7T"], { player: mei.player });
  await submitAnswer(archive, "cut", ["9W"], { player: mei.player });
  await submitAnswer(archive, "melds", [], { player: li.player });
  return { archive, url, mei, text: await everythingIn(archive) };
}

const everythingIn = (archive) => joined(exportEverything(archive));

/** Straight from the database, so that a table or a column that the file forgets is missed. */
function tablesOf(archive) {
  return archive.read(async (client) => {
    const models = Object.keys(client).filter(
      (name) => /^[a-z]/.test(name) && client[name].findMany,
    );
    const tables = {};
    for (const model of models) {
      const rows = await client[model].findMany();
      // Positions may have gaps, and a version matters only to an editor that is open.
      const texts = rows.map(({ position, version, key, ...row }) => JSON.stringify(row));
      tables[model] = texts.sort();
    }
    return tables;
  });
}

const MOVES = POSTGRES_URL
  ? [
      ["from SQLite to PostgreSQL", freshSqliteUrl, freshDatabaseUrl],
      ["from PostgreSQL to SQLite", freshDatabaseUrl, freshSqliteUrl],
    ]
  : [["between two files", freshSqliteUrl, freshSqliteUrl]];

test.each(MOVES)("every table moves %s", async (_, from, to) => {
  const { archive, url, mei, text } = await club(from());
  const cwd = temporaryFolder();
  const targetUrl = to();
  const records = "2 collections, 2 daily picks, 3 ratings, 2 players, 4 attempts, 1 answer key";
  expect(
    await runCommand(["export", "--everything", "-o", "all.jsonl"], {
      cwd,
      env: { DATABASE_URL: url },
    }),
  ).toEqual({ status: 0, stdout: "", stderr: `Wrote 6 puzzles, ${records} to all.jsonl\n` });
  expect(
    await runCommand(["import", "all.jsonl"], { cwd, env: { DATABASE_URL: targetUrl } }),
  ).toEqual({
    status: 0,
    stdout: `6 created, 0 already there, 0 rejected; also ${records}\n`,
    stderr: "",
  });

  const target = await openTestArchive(targetUrl);
  const tables = await tablesOf(archive);
  expect(tables.attempt).toHaveLength(4);
  expect(await tablesOf(target)).toEqual(tables);
  expect(await everythingIn(target)).toBe(text);
  expect((await findByTokens(target, [mei.token])).get(mei.token).name).toBe("小梅");
  expect(text).not.toContain(mei.token);
});

test("a restore that stopped anywhere is noticed, and finished by the next", async () => {
  const { archive, text } = await club();
  const target = await openTestArchive();
  const ends = [...text.matchAll(/\n/g)].map(({ index }) => index + 1).slice(0, -1);
  for (const end of ends.flatMap((end) => [end, end + 9])) {
    const { problems } = await importInto(target, text.slice(0, end));
    expect(problems.at(-1)).toMatchObject({
      kind: "error",
      message: expect.stringMatching("cut short"),
    });
  }
  for (const _ of ["finishes", "changes nothing"]) {
    expect(await importInto(target, text)).toEqual({ created: 0, alreadyThere: 6, problems: [] });
    expect(await everythingIn(target)).toBe(text);
  }
  const standings = (archive) =>
    archive.read((client) =>
      client.player.findMany({ omit: { seq: true }, orderBy: { seq: "asc" } }),
    );
  expect(await standings(target)).toEqual(await standings(archive));
});

test("a dry run finds what is wrong with a file", async () => {
  const { text } = await club();
  const faultsOf = async (text, options) =>
    (await dryRun(undefined, text, options)).problems.map(({ message }) => message);
  expect(await faultsOf(text)).toEqual([]);
  expect(await faultsOf(text.replace(/.*"dailyPick".*\n/, ""))).toEqual([
    expect.stringMatching("holds 19 records"),
  ]);
  expect(await faultsOf(text.replace('"correct":true', '"correct":1'))).toEqual([
    'correct must be true or false, not "1".',
  ]);
  await expect(faultsOf(text.replace(/"version":\d+/, '"version":99'))).rejects.toThrow(
    "newer release",
  );
  await expect(faultsOf(text, { update: true })).rejects.toThrow("restored as it is");
});

test("in an archive that is in use, nothing lands on the wrong puzzle or player", async () => {
  const { mei, text } = await club();
  const target = await openTestArchive();
  await importInto(target, `id,hand\nmine,${EXAMPLE}\ncut,${nthHand(1)}`);
  await createPlayer(target, "LI");
  const { problems } = await importInto(target, text);
  expect(problems.map(({ message }) => message)).toEqual(
    expect.arrayContaining([
      'id "cut" belongs to another puzzle.',
      expect.stringMatching("lacks the 1 of its puzzles"),
      expect.stringMatching("Another player has this name"),
      "Its puzzle was not restored.",
      "Its player was not restored.",
    ]),
  );
  const records = (await everythingIn(target)).trim().split("\n").map(JSON.parse);
  const ofType = (wanted) => records.filter(({ type }) => type === wanted);
  expect(ofType("collection")[0].puzzleIds).toEqual(["melds", "mine"]);
  expect(ofType("attempt").map(({ puzzleId }) => puzzleId)).toEqual(["mine", "mine"]);
  expect((await findByTokens(target, [mei.token])).get(mei.token).attemptCount).toBe(1);
});

test("the file holds one moment, whatever is written meanwhile", async () => {
  const { archive, url, text } = await club();
  const written = await withSnapshot(archive, url, async (snapshot) => {
    const pieces = exportEverything(snapshot);
    const start = (await pieces.next()).value + (await pieces.next()).value;
    await importInto(archive, `id,hand,collection\nlate,${nthHand(1)},Empty`);
    await submitAnswer(archive, "late", [], {
      player: (await createPlayer(archive, "Late")).player,
    });
    await deletePuzzle(archive, "example");
    return start + (await joined(pieces));
  });
  expect(written).toBe(text);
});

test("a backup holds all of it, and an ordinary export no player", async () => {
  const { archive, url, mei } = await club(freshSqliteUrl());
  const path = join(temporaryFolder(), "copy.db");
  await backUp(url, path);
  expect(await tablesOf(await openTestArchive(`file:${path}`))).toEqual(await tablesOf(archive));
  for (const format of ["csv", "jsonl"]) {
    expect(await exportText(archive, format)).not.toMatch(
      new RegExp(`小梅|${mei.player.id}|rating`),
    );
  }
});
