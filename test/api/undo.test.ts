import { expect, test, vi } from "vitest";
import { deletePuzzles, openDeleted, restorePuzzles } from "../../src/archive/puzzles/deleted.js";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES } from "../support/hands.js";
import { callerOn, collect, join, stock } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";
import { CLAIM } from "../support/tables.js";
import { exportText, importInto, joined } from "../transfer/support.js";

const DELETE = `mutation ($ids: [ID!]!, $dryRun: Boolean! = false) {
  deletePuzzles(ids: $ids, dryRun: $dryRun) {
    deletedIds attemptCount playerCount collections { collection { id } puzzleCount } } }`;
const RESTORE = "mutation ($ids: [ID!]!) { restorePuzzles(ids: $ids) { puzzles { id } } }";
const SAVE = `mutation ($input: SavePuzzleInput!) {
  savePuzzle(input: $input) { created puzzle { id waits { tiles } } } }`;
const UPDATE = `mutation ($input: UpdatePuzzleInput!) {
  updatePuzzle(input: $input) { puzzle { attemptCount solvedCount } } }`;
const MOVE = `mutation ($puzzleId: ID!, $move: String) {
  submitAnswer(input: { puzzleId: $puzzleId, move: $move }) { correct } }`;
const PROFILE = `{ me {
  attemptCount solvedCount rating { value } streak { current best } reviews { totalCount }
  themes { theme attemptCount solvedCount } ratingHistory { value }
  attempts { nodes { puzzle { id } move tiles correct ratingChange } } } }`;

/** Two pupils have worked on a lesson of five puzzles, whose last is a move puzzle. */
async function classroom() {
  const DATABASE_URL = freshDatabaseUrl();
  const server = await startTestServer({ DATABASE_URL });
  const archive = await openTestArchive(DATABASE_URL);
  const save = async (input) => (await server.data(SAVE, { input })).savePuzzle;
  const move = await save({ table: CLAIM, bestMoves: ["pass"], note: "碰不碰", tags: ["club"] });
  const puzzles = [...(await stock(server, 4)), move.puzzle];
  const ids = puzzles.map(({ id }) => id);
  const lesson = await collect(server, puzzles);
  const [mei, bo] = [await join(server, "Mei"), await join(server, "Bo")];
  await mei.miss(puzzles[1]);
  await mei.solve(puzzles[1]);
  await mei.data(MOVE, { puzzleId: ids[4], move: "triplet" });
  await mei.solve(puzzles[0]);
  await bo.solve(puzzles[1]);
  await bo.data(MOVE, { puzzleId: ids[4], move: "pass" });
  await callerOn(server).miss(puzzles[1]);
  await server.data("{ dailyPuzzle(kind: MOVE) { id } }");
  return {
    ...server,
    ...{ archive, save, puzzles, ids, lesson, mei, bo },
    remove: async (ids, dryRun?) => (await server.data(DELETE, { ids, dryRun })).deletePuzzles,
    restore: (ids) => server.graphql(RESTORE, { ids }),
    everything: () => joined(exportEverything(archive)),
    order: async () =>
      (
        await server.data(`{ collection(id: "${lesson}") { puzzles { nodes { id } } } }`)
      ).collection.puzzles.nodes.map(({ id }) => id),
  };
}

test("a deletion says what it takes, and undoing it leaves the archive as it was", async () => {
  const { ids, lesson, mei, data, remove, restore, everything, order } = await classroom();
  const [before, profile] = [await everything(), await mei.data(PROFILE)];
  const doomed = [ids[4], ids[1]];
  const losses = {
    deletedIds: doomed,
    attemptCount: 4,
    playerCount: 2,
    collections: [{ collection: { id: lesson }, puzzleCount: 2 }],
  };
  expect(await remove([...doomed, "unknown", ids[1]], true)).toEqual(losses);
  expect(await everything()).toBe(before);

  expect(await remove(doomed)).toEqual(losses);
  expect((await remove(doomed)).deletedIds).toEqual([]);
  expect(await order()).toEqual([ids[0], ids[2], ids[3]]);
  expect((await mei.data(PROFILE)).me).toMatchObject({
    attemptCount: 1,
    reviews: { totalCount: 0 },
  });
  const found = `{ node(id: "${ids[4]}") { id } deletedPuzzles { totalCount }
    puzzles(filter: { kinds: [MOVE], search: "碰", tags: ["club"] }) { totalCount } }`;
  expect(await data(found)).toEqual({
    node: null,
    deletedPuzzles: { totalCount: 2 },
    puzzles: { totalCount: 0 },
  });

  // The second is a retry.
  for (const { data } of await Promise.all([restore(doomed), restore(doomed)]))
    expect(data.restorePuzzles.puzzles.map(({ id }) => id)).toEqual(doomed);
  expect(await everything()).toBe(before);
  expect(await mei.data(PROFILE)).toEqual(profile);
  expect(await data(found)).toMatchObject({
    deletedPuzzles: { totalCount: 0 },
    puzzles: { totalCount: 1 },
  });
});

test("puzzles that were deleted one by one come back to their places in any order", async () => {
  const { ids, data, restore, order } = await classroom();
  for (const at of [2, 1, 4, 0])
    await data(`mutation { deletePuzzle(id: "${ids[at]}") { deletedId } }`);
  const listed = await data(
    "{ deletedPuzzles(first: 3) { nodes { puzzle { id } } pageInfo { hasNextPage } } }",
  );
  expect(listed.deletedPuzzles).toEqual({
    nodes: [0, 4, 1].map((at) => ({ puzzle: { id: ids[at] } })),
    pageInfo: { hasNextPage: true },
  });
  for (const at of [2, 4, 0, 1]) await restore([ids[at]]);
  expect(await order()).toEqual(ids);
});

test("a deleted puzzle can be saved anew, and then none of its batch is restored", async () => {
  const { ids, save, remove, restore, everything } = await classroom();
  await remove(ids);
  const again = await save({ table: CLAIM });
  expect(again.created).toBe(true);
  const before = await everything();
  expect(errorOf(await restore(ids))?.code).toBe("DUPLICATE_PUZZLE");
  expect(errorOf(await restore([ids[0], "unknown"]))?.code).toBe("NOT_FOUND");
  expect(await everything()).toBe(before);
  await remove([again.puzzle.id]);
  expect((await restore(ids)).errors).toBeUndefined();
});

test("deleting a puzzle that was imported again under its id loses nothing of the first deletion", async () => {
  const { ids, archive, data, remove, restore, order } = await classroom();
  const file = await exportText(archive, "csv");
  await remove([ids[1]]);
  await importInto(archive, file);
  expect(errorOf(await restore([ids[1]]))?.code).toBe("DUPLICATE_PUZZLE");
  await remove([ids[1]]);
  const { deletedPuzzles } = await data("{ deletedPuzzles { nodes { puzzle { id } } } }");
  const [later, earlier] = deletedPuzzles.nodes.map(({ puzzle }) => puzzle.id);
  expect(later).toBe(ids[1]);
  await restore([earlier]);
  expect(await order()).toEqual(ids.with(1, earlier));
  expect(await remove([earlier], true)).toMatchObject({ attemptCount: 2 });
});

test("a deleted player's attempts do not come back, and a deleted collection stays so", async () => {
  const { ids, lesson, mei, bo, archive, data, remove, restore } = await classroom();
  await remove(ids);
  await data(
    `mutation { deletePlayer(id: "${mei.id}") { deletedId } deleteCollection(id: "${lesson}") { deletedId } }`,
  );
  const kept = await archive.read((tx) =>
    tx.deletedPuzzle.findMany({ include: { attempts: true } }),
  );
  expect(JSON.stringify(kept)).toContain(bo.id);
  expect(JSON.stringify(kept)).not.toContain(mei.id);
  await restore(ids);
  // Bo solved it, and a visitor missed it.
  expect(
    (await data(`{ puzzle(id: "${ids[1]}") { attemptCount solvedCount collectionCount } }`)).puzzle,
  ).toEqual({
    attemptCount: 2,
    solvedCount: 1,
    collectionCount: 0,
  });
});

test("a collection that has filled up refuses a puzzle's return, and nothing is lost", async () => {
  const { ids, lesson, data, remove, restore, ...server } = await classroom();
  await remove([ids[4]]);
  const puzzleIds = (await stock({ ...server, data }, 500)).map(({ id }) => id);
  const fill = (puzzleIds) =>
    data(
      "mutation ($input: UpdateCollectionInput!) { updateCollection(input: $input) { collection { id } } }",
      {
        input: { id: lesson, puzzleIds },
      },
    );
  await fill(puzzleIds);
  expect(errorOf(await restore([ids[4]]))).toMatchObject({
    code: "CONFLICT",
    reason: "COLLECTION_FULL",
  });
  await fill(puzzleIds.slice(1));
  expect((await restore([ids[4]])).errors).toBeUndefined();
});

test("a deletion can be undone for 30 days, and a later one clears it away", async () => {
  const archive = await openTestArchive();
  const drafts = [EXERCISE, NINE_GATES].map((hand) => draftPuzzle({ hand, rules: "BASIC" }));
  const [first, second] = (await saveDrafts(archive, drafts)).map(({ puzzle }) => puzzle.id);
  const { restorableUntil } = await deletePuzzles(archive, [first]);
  expect((restorableUntil - Date.now()) / 86_400_000).toBeCloseTo(30, 2);
  try {
    vi.setSystemTime(+restorableUntil - 1_000);
    expect(await openDeleted(archive, {}).totalCount()).toBe(1);
    vi.setSystemTime(+restorableUntil + 1_000);
    expect(await openDeleted(archive, {}).nodes()).toEqual([]);
    await expect(restorePuzzles(archive, [first])).rejects.toMatchObject({ code: "NOT_FOUND" });
    await deletePuzzles(archive, [second]);
  } finally {
    vi.useRealTimers();
  }
  expect(await archive.read((tx) => tx.deletedPuzzle.findMany())).toMatchObject([{ id: second }]);
});

test("a thousand puzzles go and come back at once", async () => {
  const archive = await openTestArchive();
  const drafts = distinctHands(1000).map((hand) => draftPuzzle({ hand, rules: "BASIC" }));
  const puzzles = (await saveDrafts(archive, drafts)).map(({ puzzle }) => puzzle);
  const ids = puzzles.map(({ id }) => id);
  expect((await deletePuzzles(archive, ids)).deletedIds).toEqual(ids);
  expect(await restorePuzzles(archive, ids)).toEqual(puzzles);
});

test("with keepAttempts, a new answer marks the attempts again", async () => {
  const { ids, mei, bo, data } = await classroom();
  const update = async (changes) =>
    (await data(UPDATE, { input: { id: ids[4], keepAttempts: true, ...changes } })).updatePuzzle
      .puzzle;
  const [meiBefore, boBefore] = [(await mei.data(PROFILE)).me, (await bo.data(PROFILE)).me];

  expect(await update({ bestMoves: ["pass", "triplet"] })).toEqual({
    attemptCount: 2,
    solvedCount: 2,
  });
  const { me } = await mei.data(PROFILE);
  expect(me).toMatchObject({
    solvedCount: meiBefore.solvedCount + 1,
    rating: meiBefore.rating,
    streak: { current: 2 },
    reviews: { totalCount: meiBefore.reviews.totalCount - 1 },
  });
  expect(me.themes).toContainEqual({ theme: "CLAIM", attemptCount: 1, solvedCount: 1 });
  expect((await bo.data(PROFILE)).me).toEqual(boBefore);

  expect(await update({ bestMoves: ["triplet"] })).toEqual({ attemptCount: 2, solvedCount: 1 });
  expect((await bo.data(PROFILE)).me).toMatchObject({ solvedCount: 1, reviews: { totalCount: 1 } });
  await update({ bestMoves: ["pass"] });
  expect([(await mei.data(PROFILE)).me, (await bo.data(PROFILE)).me]).toEqual([
    meiBefore,
    boBefore,
  ]);

  // Answers to another question cannot be marked.
  expect(await update({ table: { ...CLAIM, wall: 9 } })).toEqual({
    attemptCount: 0,
    solvedCount: 0,
  });
});

test("a further discard is accepted in the same way, but only on request", async () => {
  const { save, mei, data } = await classroom();
  const { puzzle } = await save({
    hand: "23789T123555669D",
    kind: "DISCARD",
    bestDiscards: ["9D"],
  });
  await mei.submit(puzzle, ["6D"]);
  const update = async (changes) =>
    (await data(UPDATE, { input: { id: puzzle.id, ...changes } })).updatePuzzle.puzzle;
  expect(await update({ bestDiscards: ["9D", "6D"], keepAttempts: true })).toEqual({
    attemptCount: 1,
    solvedCount: 1,
  });
  expect(await update({ bestDiscards: ["9D"] })).toEqual({ attemptCount: 0, solvedCount: 0 });
});
