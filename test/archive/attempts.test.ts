import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { KEYS_KEPT, REPEATS_KEPT, submitAnswer } from "../../src/archive/players/answers.js";
import { deletePlayer } from "../../src/archive/players/forget.js";
import { nextPuzzle } from "../../src/archive/players/next.js";
import { createPlayer, findPlayer } from "../../src/archive/players/player.js";
import { tagPuzzles } from "../../src/archive/puzzles/edit.js";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { freshDatabaseUrl, openTestArchive, POSTGRES_URL } from "../support/database.js";
import { distinctHands } from "../support/hands.js";

async function archiveWith(count) {
  const url = freshDatabaseUrl();
  const archive = await openTestArchive(url);
  const drafts = distinctHands(count).map((hand) => draftPuzzle({ hand, rules: "BASIC" }));
  const puzzles = (await saveDrafts(archive, drafts)).map(({ puzzle }) => puzzle);
  const { player } = await createPlayer(archive, "Ann");
  const miss = (puzzle, key?) => submitAnswer(archive, puzzle.id, [], { player, key });
  return { url, archive, puzzles, player, miss };
}

/** PostgreSQL marks each row with its transaction, and SQLite marks each commit in its log. */
async function countCommits(archive, url) {
  if (POSTGRES_URL) {
    return (await archive.read((tx) => tx.$queryRaw`SELECT DISTINCT xmin::text FROM "Attempt"`))
      .length;
  }
  // The format is at https://sqlite.org/fileformat.html#wal_file_format
  const log = readFileSync(`${url.slice("file:".length)}-wal`);
  let commits = 0;
  for (let frame = 32; frame < log.length; frame += 24 + log.readUInt32BE(8)) {
    if (log.readUInt32BE(frame + 4) > 0) commits++;
  }
  return commits;
}

test("answers that wait together share a transaction, and one that fails harms no other", async () => {
  const { url, archive, puzzles, player, miss } = await archiveWith(30);
  const commitsBefore = await countCommits(archive, url);
  const outcomes = await Promise.allSettled(
    [...puzzles, { id: "absent" }, ...puzzles].map((p) => miss(p)),
  );
  expect(await countCommits(archive, url)).toBe(commitsBefore + 1);
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["NOT_FOUND"]);
  const after = await findPlayer(archive, player.id);
  const change = outcomes.reduce((sum, { value }) => sum + (value?.attempt.ratingChange ?? 0), 0);
  expect(after).toMatchObject({ attemptCount: 30, rating: expect.closeTo(1500 + change, 6) });
});

test("a failure at the last step leaves no counter, rating or attempt behind", async () => {
  const { archive, puzzles, player, miss } = await archiveWith(1);
  const change = (statement) => archive.write((client) => client.$executeRawUnsafe(statement));
  await change('CREATE UNIQUE INDEX "trap" ON "AnswerKey" ("tileMask")');
  await submitAnswer(archive, puzzles[0].id, [], { key: "visitor's" });
  await expect(miss(puzzles[0], "Ann's")).rejects.toThrow("constraint");
  expect(await findPlayer(archive, player.id)).toEqual(player);
  expect(
    await archive.read((client) =>
      client.puzzle.findFirst({ include: { rating: true, attempts: true } }),
    ),
  ).toMatchObject({ attemptCount: 1, rating: null, attempts: [] });
});

test("the first attempt and the latest repeats are kept", async () => {
  const { archive, puzzles, miss } = await archiveWith(1);
  await Promise.all(Array.from({ length: 25 }, () => miss(puzzles[0])));
  await miss(puzzles[0]);
  const kept = await archive.read((client) => client.attempt.findMany({ orderBy: { seq: "asc" } }));
  const latest = Array.from({ length: REPEATS_KEPT }, (_, i) => 26 - REPEATS_KEPT + i);
  expect(kept.map(({ repeat }) => repeat)).toEqual([0, ...latest]);
});

test("the latest keys are kept", async () => {
  const { archive, puzzles } = await archiveWith(1);
  const count = async (key) =>
    (await submitAnswer(archive, puzzles[0].id, [], { key })).puzzle.attemptCount;
  await count("oldest");
  await count("second");
  // As if enough had come since to fill the table.
  await archive.write((client) =>
    client.$executeRawUnsafe(
      POSTGRES_URL
        ? `ALTER SEQUENCE "AnswerKey_seq_seq" RESTART ${KEYS_KEPT + 1}`
        : `UPDATE sqlite_sequence SET seq = ${KEYS_KEPT} WHERE name = 'AnswerKey'`,
    ),
  );
  expect([await count("newest"), await count("second"), await count("oldest")]).toEqual([3, 3, 4]);
});

test("a keen player is given the last untried puzzle and the last one due, and can be deleted", async () => {
  const { archive, puzzles, player, miss } = await archiveWith(1_200);
  const [untried] = puzzles.splice(600, 1);
  const last = puzzles.pop();
  await Promise.all(puzzles.map((puzzle) => miss(puzzle)));
  const { player: keen } = await miss(last);
  for (let round = 0; round < 5; round++)
    expect((await nextPuzzle(archive, keen, {})).id).toBe(untried.id);
  await archive.write((client) =>
    client.puzzle.update({ where: { id: last.id }, data: { searchText: "last" } }),
  );
  const filter = { search: "last" };
  expect((await nextPuzzle(archive, keen, { review: true, filter })).id).toBe(last.id);

  await deletePlayer(archive, player.id);
  await expect(miss(untried)).rejects.toMatchObject({ reason: "UNKNOWN_PLAYER" });
  const left = await archive.read((client) =>
    Promise.all([
      client.attempt.count(),
      client.puzzle.count({ where: { attemptCount: { not: 0 } } }),
    ]),
  );
  expect(left).toEqual([0, 0]);
});

test("a search for rare tags that the sample lacks is a scan, and is metered", async () => {
  const { archive, puzzles } = await archiveWith(1_200);
  // They are near a new player's rating, so any that the sample holds is picked with no scan.
  const near = puzzles.filter(({ difficulty }) => difficulty === 3);
  const shelfOf = ({ waitCount, themes }) => `${waitCount} ${themes}`;
  const [fullest] = [...new Set(near.map(shelfOf))]
    .map((shelf) => near.filter((puzzle) => shelfOf(puzzle) === shelf))
    .sort((a, b) => b.length - a.length);
  const { id } = fullest[fullest.length >> 1];
  await tagPuzzles(archive, [id], { add: ["rare"] });
  // The sample starts at a random `seq`, which now all but surely means the newest puzzle.
  await archive.write((tx) =>
    tx.puzzle.update({ where: { id: puzzles.at(-1).id }, data: { seq: 2_000_000_000 } }),
  );

  const meter = { beforeScan: vi.fn(), afterRanking: vi.fn() };
  const filter = { anyTags: ["rare", "unused"] };
  expect((await nextPuzzle(archive, null, { filter }, meter)).id).toBe(id);
  expect(meter.beforeScan).toHaveBeenCalledOnce();
  expect(meter.afterRanking).toHaveBeenCalledExactlyOnceWith(1);
});
