// What the server keeps of a player: through retries, corrections, and an export and its restore.
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { exportEverything } from "../../src/transfer/everything.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { ANSWER, bearing, callerOn, collect, join, stock } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";
import { importInto, joined } from "../transfer/support.js";

const CREATE = `mutation ($name: String!, $key: String) {
  createPlayer(input: { name: $name, key: $key }) { token player { id } } }`;
const RESET =
  "mutation ($id: ID!, $key: String) { resetPlayerToken(id: $id, key: $key) { token } }";
const CLAIM = `mutation ($id: ID!, $answers: [VisitorAnswerInput!]!) {
  claimAnswers(id: $id, answers: $answers) { player { attemptCount } } }`;
const PROFILE = `{ me {
  attemptCount solvedCount rating { value provisional } streak { current best }
  ratingHistory { value } reviews { dueCount } attempts(first: 100) { nodes { tiles correct rating } } } }`;

const profileOf = async (player) => (await player.data(PROFILE)).me;
const read = async (server, { id }, fields) =>
  (await server.data(`{ puzzle(id: "${id}") { ${fields} } }`)).puzzle;
const update = (server, { id }, changes) =>
  server.data(`mutation { updatePuzzle(input: { id: "${id}", ${changes} }) { puzzle { id } } }`);
const claim = (player, answers) => player.data(CLAIM, { id: player.id, answers });
const asSolved = ({ id }) => ({ puzzleId: id, correct: true });

test("createPlayer, sent again with its key, gives the same player and token", async () => {
  const server = await startTestServer();
  const input = { name: "Ann", key: randomUUID() };
  const [first, retry] = await Promise.all([1, 2].map(() => server.data(CREATE, input)));
  expect(retry).toEqual(first);
  const { token, player } = retry.createPlayer;
  expect(await server.data("{ me { id } }", {}, bearing(token))).toEqual({ me: player });

  for (const key of [randomUUID(), null])
    expect(errorOf(await server.graphql(CREATE, { ...input, key })).reason).toBe("NAME_TAKEN");
  for (const key of ["", "short", `${randomUUID()}_`])
    expect(errorOf(await server.graphql(CREATE, { name: "Bo", key })).field).toBe("key");
});

test("the key of resetPlayerToken tells the new token, and a retry keeps it", async () => {
  const server = await startTestServer();
  const ann = await join(server, "Ann");
  const input = { id: ann.id, key: randomUUID() };
  const token = `mjplayer_${ann.id}_${input.key}`;
  for (const caller of [ann, callerOn(server, bearing(token)), server])
    expect(await caller.data(RESET, input)).toEqual({ resetPlayerToken: { token } });
  expect(errorOf(await ann.graphql("{ me { id } }")).reason).toBe("UNKNOWN_PLAYER");
});

test("an answer to a puzzle that has since been corrected is refused, and counts nothing", async () => {
  const server = await startTestServer();
  const ann = await join(server, "Ann");
  const { puzzle } = (
    await server.data(`mutation { savePuzzle(input: {
      hand: "123456789T23599D", kind: DISCARD, bestDiscards: ["5D"] }) { puzzle { id } } }`)
  ).savePuzzle;
  for (const [changes, reason] of [
    ['bestDiscards: ["2D"]', "PUZZLE_CHANGED"],
    ['hand: "123456789T23588D"', "PUZZLE_CHANGED"],
    ['title: "Only a title"', undefined],
  ]) {
    const shown = await read(server, puzzle, "fingerprint");
    await update(server, puzzle, changes);
    const input = { puzzleId: puzzle.id, tiles: ["5D"], ...shown };
    const { errors } = await ann.graphql(ANSWER, { input });
    expect(errors?.[0].extensions.reason, changes).toBe(reason);
    expect((await profileOf(ann)).attemptCount).toBe(reason ? 0 : 1);
  }
});

test("the streak follows first attempts, and forgets a miss whose puzzle is corrected", async () => {
  const server = await startTestServer();
  const ann = await join(server, "Ann");
  const [one, two, three, four] = await stock(server, 4);
  expect((await profileOf(ann)).streak).toEqual({ current: 0, best: 0 });
  await ann.solve(one);
  await ann.solve(two);
  await ann.miss(three);
  await ann.solve(four);
  await ann.miss(one);
  expect((await profileOf(ann)).streak).toEqual({ current: 1, best: 2 });
  await update(server, three, 'hand: "45T88D..."');
  expect((await profileOf(ann)).streak).toEqual({ current: 3, best: 3 });
});

test("a visitor's answers become unrated first attempts, once", async () => {
  const server = await startTestServer();
  const [solved, missed, corrected, rehanded, tried] = await stock(server, 5);
  await callerOn(server).solve(solved);
  const ann = await join(server, "Ann");
  const { rating } = (await ann.miss(tried)).attempt;
  const answers = [
    { puzzleId: missed.id, correct: false, tiles: missed.waits.tiles },
    { ...asSolved(solved), ...(await read(server, solved, "fingerprint")) },
    { ...asSolved(corrected), ...(await read(server, corrected, "fingerprint")) },
    { ...asSolved(rehanded), ...(await read(server, rehanded, "hand")) },
    ...[solved, tried, { id: "gone" }].map(asSolved),
  ];
  await update(server, corrected, 'hand: "45T88D..."');
  await update(server, rehanded, 'hand: "79W22T..."');
  await claim(ann, answers);
  await claim(ann, answers);

  expect((await ann.solve(solved)).attempt.ratingChange).toBeNull();
  expect(await profileOf(ann)).toMatchObject({
    attemptCount: 3,
    solvedCount: 1,
    rating: { value: expect.closeTo(rating) },
    ratingHistory: [{ value: expect.closeTo(rating) }],
    streak: { current: 1, best: 1 },
    reviews: { dueCount: 2 },
    attempts: {
      nodes: [{}, { tiles: solved.waits.tiles, rating: null }, { tiles: [], correct: false }, {}],
    },
  });
  const bo = await join(server, "Bo");
  expect(errorOf(await bo.graphql(CLAIM, { id: ann.id, answers })).reason).toBe("PLAYER_REQUIRED");
  await ann.data(`mutation { deletePlayer(id: "${ann.id}") { deletedId } }`);
  expect(await read(server, solved, "attemptCount")).toEqual({ attemptCount: 1 });
});

test("all the 900 answers that the page keeps can be claimed in one request", async () => {
  const server = await startTestServer();
  const answers = (await stock(server, 900)).map((puzzle) => ({
    ...asSolved(puzzle),
    tiles: puzzle.waits.tiles,
  }));
  const ann = await join(server, "Ann");
  await claim(ann, answers);
  expect((await profileOf(ann)).streak).toEqual({ current: 900, best: 900 });
});

test("20 rated answers end provisional and unrated ones do not, also after a restore", async () => {
  const [source, target] = [freshDatabaseUrl(), freshDatabaseUrl()];
  const server = await startTestServer({ DATABASE_URL: source });
  const puzzles = await stock(server, 25);
  const [ann, bo] = [await join(server, "Ann"), await join(server, "Bo")];
  await claim(bo, puzzles.map(asSolved));
  await claim(ann, puzzles.slice(20).map(asSolved));
  const ratings = [];
  for (const { id, waits } of puzzles.slice(0, 20)) {
    const { submitAnswer } = await ann.data(
      `mutation ($input: SubmitAnswerInput!) {
        submitAnswer(input: $input) { player { rating { provisional deviation } } } }`,
      { input: { puzzleId: id, tiles: waits.tiles } },
    );
    ratings.push(submitAnswer.player.rating);
  }
  expect(ratings.findIndex(({ provisional }) => !provisional)).toBe(19);
  expect(ratings[19].deviation).toBeGreaterThan(110);

  const text = await joined(exportEverything(await openTestArchive(source)));
  await importInto(await openTestArchive(target), text);
  const copy = await startTestServer({ DATABASE_URL: target });
  for (const player of [ann, bo])
    expect(await profileOf(callerOn(copy, player.headers))).toEqual(await profileOf(player));
  for (const { data } of [server, copy])
    expect(await data("{ leaderboard { name } }")).toEqual({ leaderboard: [{ name: "Ann" }] });
});

test("the admin lists players who have not answered, and a collection's most missed", async () => {
  const server = await startTestServer();
  const puzzles = await stock(server, 3);
  const id = await collect(server, puzzles);
  const [ann, bo] = [await join(server, "Ann"), await join(server, "Bo")];
  await join(server, "New");
  for (const puzzle of puzzles.slice(1)) await ann.miss(puzzle);
  for (const puzzle of puzzles.slice(0, 2)) await bo.solve(puzzle);
  await bo.miss(puzzles[2]);
  await bo.miss(puzzles[0]);

  const MISSED = `{ collection(id: "${id}") { mostMissed { puzzle { id } attemptCount missedCount } } }`;
  expect((await server.data(MISSED)).collection.mostMissed).toEqual([
    { puzzle: { id: puzzles[2].id }, attemptCount: 2, missedCount: 2 },
    { puzzle: { id: puzzles[1].id }, attemptCount: 2, missedCount: 1 },
  ]);
  const PLAYERS = `query ($after: String) {
    players(first: 2, after: $after) { totalCount nodes { name } pageInfo { endCursor } } }`;
  const { players } = await server.data(PLAYERS);
  expect(players).toMatchObject({ totalCount: 3, nodes: [{ name: "New" }, { name: "Bo" }] });
  const rest = await server.data(PLAYERS, { after: players.pageInfo.endCursor });
  expect(rest.players.nodes).toEqual([{ name: "Ann" }]);
  for (const query of [MISSED, PLAYERS])
    expect(errorOf(await ann.graphql(query)).code).toBe("UNAUTHENTICATED");
});
