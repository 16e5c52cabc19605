import { expect, onTestFinished, test, vi } from "vitest";
import { SAVE } from "../support/hands.js";
import { collect, join, stock } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";

const NEXT = `query ($filter: PuzzleFilter, $review: Boolean! = false, $exclude: [ID!]) {
  nextPuzzle(filter: $filter, review: $review, exclude: $exclude) { id difficulty waits { tiles } } }`;
const DAY = 86_400_000;

const next = async (caller, variables = {}) => (await caller.data(NEXT, variables)).nextPuzzle;
const idsOf = (items) => items.map(({ id }) => id);

test("nextPuzzle starts near the rating, gives every puzzle once, and then null", async () => {
  const server = await startTestServer();
  expect(await next(server)).toBeNull();
  const puzzles = await stock(server, 30);
  const ann = await join(server, "Ann");
  const left = new Map(puzzles.map(({ id, difficulty }) => [id, 900 + 200 * difficulty]));
  let rating = 1500;
  const band = (value) => Math.floor(Math.abs(value - Math.round(rating)) / 150);
  for (let puzzle = await next(ann); puzzle; puzzle = await next(ann)) {
    expect(band(left.get(puzzle.id))).toBe(Math.min(...[...left.values()].map(band)));
    left.delete(puzzle.id);
    ({ rating } = (await (left.size % 3 ? ann.solve : ann.miss)(puzzle)).attempt);
  }
  expect(left.size).toBe(0);
  expect(await next(await join(server, "Bo"))).not.toBeNull();
});

test("nextPuzzle honours the filter and exclude, also for a visitor, and poses no discard unasked", async () => {
  const server = await startTestServer();
  const puzzles = await stock(server, 20);
  const save = async (input) => (await server.data(SAVE, { input })).savePuzzle.puzzle.id;
  const gates = await save({ hand: "1112345678999W", title: "Gates", tags: ["a", "b"] });
  const discard = await save({ hand: "123456789W11235T", kind: "DISCARD", bestDiscards: ["5T"] });
  const ann = await join(server, "Ann");
  for (const caller of [server, ann]) {
    for (const filter of [
      { themes: ["NINE_GATES"] },
      { tags: ["a"] },
      { tags: ["a", "b"] },
      { anyTags: ["b", "c"] },
      { search: "gates" },
      { waitsOn: ["123456789W"] },
    ]) {
      expect((await next(caller, { filter })).id).toBe(gates);
      expect(await next(caller, { filter, exclude: [gates] })).toBeNull();
    }
    expect(await next(caller, { filter: { themes: ["NOT_READY"] } })).toBeNull();
    expect(await next(caller, { exclude: [gates, ...idsOf(puzzles)] })).toBeNull();
    expect((await next(caller, { filter: { kinds: ["DISCARD"] } })).id).toBe(discard);
  }
  expect(await ann.submit({ id: discard }, ["5T"])).toMatchObject({
    attempt: { correct: true, tiles: ["5T"] },
    player: { solvedCount: 1 },
  });
});

test("a missed puzzle comes back at growing intervals, and a new miss starts them over", async () => {
  const server = await startTestServer();
  const [missed, solved] = await stock(server, 2);
  const ann = await join(server, "Ann");
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const due = async () => (await next(ann, { review: true }))?.id;
  const queue = async () =>
    (await ann.data("{ me { reviews { dueCount totalCount nextDueAt } } }")).me.reviews;

  await Promise.all([ann.miss(missed), ann.solve(solved)]);
  expect(await next(server, { review: true })).toBeNull();
  expect(await next(ann, { review: true, exclude: [missed.id] })).toBeNull();
  expect(await next(ann, { review: true, filter: { tags: ["none"] } })).toBeNull();
  await ann.solve(missed);
  await ann.miss(missed);
  for (const days of [1, 3, 7, 21]) {
    expect([await due(), await queue()]).toEqual([
      missed.id,
      { dueCount: 1, totalCount: 1, nextDueAt: null },
    ]);
    await ann.solve(missed);
    const dueAt = new Date(Date.now() + days * DAY);
    vi.setSystemTime(dueAt.getTime() - 1);
    // Too early to count as a review.
    await ann.solve(missed);
    expect([await due(), await queue()]).toEqual([
      undefined,
      { dueCount: 0, totalCount: 1, nextDueAt: dueAt.toISOString() },
    ]);
    vi.setSystemTime(dueAt);
  }
  await ann.solve(missed);
  expect(await queue()).toEqual({ dueCount: 0, totalCount: 0, nextDueAt: null });
});

test("a profile has pages of attempts, the rating's history, and each theme's record", async () => {
  const server = await startTestServer();
  const puzzles = await stock(server, 12);
  const ann = await join(server, "Ann");
  const ratings = [];
  for (const [i, puzzle] of puzzles.entries())
    ratings.push((await (i % 2 ? ann.solve : ann.miss)(puzzle)).attempt.rating);
  await ann.solve(puzzles[0]);

  const PAGE = `query ($after: String) { me { attempts(first: 5, after: $after) {
    edges { cursor node { puzzle { id } } } pageInfo { hasNextPage hasPreviousPage endCursor } } } }`;
  const seen = [];
  for (let info = { hasNextPage: true, endCursor: null }; info.hasNextPage; ) {
    const { edges, pageInfo } = (await ann.data(PAGE, { after: info.endCursor })).me.attempts;
    expect(pageInfo).toMatchObject({
      hasPreviousPage: seen.length > 0,
      endCursor: edges.at(-1).cursor,
    });
    seen.push(...edges.map(({ node }) => node.puzzle.id));
    info = pageInfo;
  }
  expect(seen).toEqual(idsOf([...puzzles, puzzles[0]]).reverse());
  expect(errorOf(await ann.graphql(PAGE, { after: "nonsense" })).field).toBe("after");

  const { me } = await ann.data(
    "{ me { ratingHistory(last: 4) { value } themes { theme attemptCount solvedCount } } }",
  );
  expect(me.ratingHistory).toEqual(
    ratings.slice(-4).map((value) => ({ value: expect.closeTo(value, 6) })),
  );
  const themes = new Set(puzzles.flatMap(({ themes }) => themes));
  expect(themes.size).toBeGreaterThan(1);
  expect(new Set(me.themes)).toEqual(
    new Set(
      [...themes].map((theme) => ({
        theme,
        attemptCount: puzzles.filter((puzzle) => puzzle.themes.includes(theme)).length,
        solvedCount: puzzles.filter((puzzle, i) => i % 2 && puzzle.themes.includes(theme)).length,
      })),
    ),
  );
});

test("a collection's progress has each pupil's first attempts at it, by name", async () => {
  const server = await startTestServer();
  const [a, b, c, outside] = await stock(server, 4);
  const id = await collect(server, [c, a, b]);
  const [bo, ann, cy] = [
    await join(server, "bo"),
    await join(server, "Ann"),
    await join(server, "Cy"),
  ];
  await Promise.all([
    ann.miss(a),
    ann.solve(b),
    ann.miss(c),
    bo.solve(a),
    bo.miss(outside),
    cy.miss(outside),
  ]);
  await ann.solve(a);
  const progress = async (args) =>
    (
      await server.data(`{ collection(id: "${id}") {
        progress${args} { player { name } attemptCount solvedCount missed { id } } } }`)
    ).collection.progress;
  const all = [
    {
      player: { name: "Ann" },
      attemptCount: 3,
      solvedCount: 1,
      missed: [{ id: c.id }, { id: a.id }],
    },
    { player: { name: "bo" }, attemptCount: 1, solvedCount: 1, missed: [] },
  ];
  expect(await progress("")).toEqual(all);
  expect(await progress("(first: 1)")).toEqual(all.slice(0, 1));
  expect(await progress(`(after: "${ann.id}")`)).toEqual(all.slice(1));
  expect(await progress(`(after: "${bo.id}")`)).toEqual([]);
});

test("a null size gives the default, as an absent one does", async () => {
  const server = await startTestServer();
  const puzzles = await stock(server, 21);
  const id = await collect(server, puzzles);
  const pupils = await Promise.all(puzzles.map((_, i) => join(server, `Pupil ${i}`)));
  await Promise.all(
    puzzles.flatMap((puzzle, i) => [pupils[0].miss(puzzle), pupils[i].miss(puzzle)]),
  );
  const { collection, node } = await server.data(`{
    collection(id: "${id}") { progress(first: null) { attemptCount } }
    node(id: "${pupils[0].id}") { ... on Player { ratingHistory(last: null) { value } } } }`);
  expect([collection.progress.length, node.ratingHistory.length]).toEqual([21, 21]);
});
