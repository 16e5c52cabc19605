import { expect, test } from "vitest";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { EXERCISE } from "../support/hands.js";
import { ANSWER, bearing, callerOn, JOIN, join, stock } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";

const UNKNOWN = { code: "UNAUTHENTICATED", reason: "UNKNOWN_PLAYER" };
const COUNTS = "attemptCount solvedCount";

test("a player is known by their token, which is neither stored nor logged", async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const server = await startTestServer({ DATABASE_URL });
  const ann = await join(server, "Ann");
  expect(
    await ann.data(`{ me { id name ${COUNTS} rating { value deviation provisional } } }`),
  ).toEqual({
    me: {
      id: ann.id,
      name: "Ann",
      attemptCount: 0,
      solvedCount: 0,
      rating: { value: 1500, deviation: 350, provisional: true },
    },
  });
  expect(
    await server.data(`{ me { id } node(id: "${ann.id}") { id ... on Player { name } } }`),
  ).toEqual({
    me: null,
    node: { id: ann.id, name: "Ann" },
  });
  const rows = await (await openTestArchive(DATABASE_URL)).read((client) =>
    client.player.findMany(),
  );
  expect(rows).toHaveLength(1);
  expect(JSON.stringify([rows, server.logs])).not.toContain(ann.token.slice(-20));
});

test("names are unique once folded, and otherwise kept as text", async () => {
  const server = await startTestServer();
  const refusalOf = async (name) => errorOf(await server.graphql(JOIN, { name }));
  expect((await join(server, " \u202EJosé\t Straße ")).name).toBe("José Straße");
  for (const duplicate of [
    "JOSÉ STRASSE",
    "ｊｏｓé\u3000ｓｔｒａẞｅ",
    "Jose\u200D\u0301 Stra\u00ADße\uFE0F",
    "\u3164José \u2800Straße\u200B",
  ]) {
    expect(await refusalOf(duplicate), duplicate).toEqual({
      code: "BAD_USER_INPUT",
      field: "name",
      reason: "NAME_TAKEN",
    });
  }
  for (const name of ["Jose Strasse", "<b>'; DROP TABLE--", "=1+1", "🀄".repeat(30), "👩‍👩‍👧 小明"])
    expect((await join(server, name)).name).toBe(name);
  for (const name of [
    "",
    " \u200B\u3164",
    "a\0",
    "a\x1b[2J",
    "\ud800",
    "名".repeat(31),
    "a".repeat(9_999),
  ])
    expect(await refusalOf(name)).toMatchObject({ code: "BAD_USER_INPUT", field: "name" });

  const race = await Promise.all(["Bo", "BO", "bo", "ｂｏ"].map(refusalOf));
  expect(race.map((error) => error?.reason).sort()).toEqual([
    ...Array(3).fill("NAME_TAKEN"),
    undefined,
  ]);
});

test("a replaced, cut or made-up token is refused, except by the solver, and nothing runs", async () => {
  const server = await startTestServer();
  const [puzzle] = await stock(server, 1);
  const ann = await join(server, "Ann");
  const { resetPlayerToken } = await ann.data(
    `mutation { resetPlayerToken(id: "${ann.id}") { token } }`,
  );
  const { token } = resetPlayerToken;
  const bare = await server.graphql("{ me { id } }", {}, { authorization: token });
  expect(errorOf(bare)).toEqual(UNKNOWN);
  const mispasted = [`${token} x`, `"${token}"`, `Bearer ${token}`, token.toUpperCase()];
  for (const wrong of [ann.token, token.slice(0, -1), "mjplayer_", ...mispasted]) {
    const { graphql, data } = callerOn(server, bearing(wrong));
    expect(errorOf(await graphql("{ me { id } }"))).toEqual(UNKNOWN);
    expect(errorOf(await graphql("{ puzzles { totalCount } }"))).toEqual(UNKNOWN);
    expect(errorOf(await graphql(ANSWER, { input: { puzzleId: puzzle.id, tiles: [] } }))).toEqual(
      UNKNOWN,
    );
    const removal = await graphql(`mutation { deletePlayer(id: "${ann.id}") { deletedId } }`);
    expect(errorOf(removal).code).toBe("UNAUTHENTICATED");
    expect((await data(`{ waits(hand: "${EXERCISE}") { count } }`)).waits.count).toBe(1);
  }
  const { puzzle: after } = await callerOn(server, bearing(token)).solve(puzzle);
  expect(after.attemptCount).toBe(1);
});

test("only a player's first answer is counted and rated, and a visitor's rates nothing", async () => {
  const server = await startTestServer();
  const [puzzle] = await stock(server, 1);
  const start = 900 + 200 * puzzle.difficulty;
  expect(await callerOn(server).solve(puzzle)).toMatchObject({
    attempt: null,
    player: null,
    puzzle: { attemptCount: 1, solvedCount: 1, rating: { value: start } },
  });

  const ann = await join(server, "Ann");
  const first = await ann.submit(puzzle, ["九万", "123456789s"]);
  expect(first).toMatchObject({
    attempt: { correct: false, tiles: [..."123456789"].map((n) => `${n}T`).concat("9W") },
    player: { attemptCount: 1, solvedCount: 0, rating: { value: first.attempt.rating } },
    puzzle: { attemptCount: 2, solvedCount: 1 },
  });
  expect(first.attempt.ratingChange).toBeLessThan(0);
  expect(first.attempt.rating).toBeCloseTo(1500 + first.attempt.ratingChange, 6);
  expect(first.puzzle.rating.value).toBeGreaterThan(start);

  expect(await ann.solve(puzzle)).toMatchObject({
    correct: true,
    attempt: { correct: true, rating: null, ratingChange: null },
    player: {
      attemptCount: 1,
      solvedCount: 0,
      rating: { value: expect.closeTo(first.attempt.rating, 6) },
    },
    puzzle: first.puzzle,
  });
  const mine = `{ puzzle(id: "${puzzle.id}") { myAttempt { correct puzzle { id } } } }`;
  expect((await ann.data(mine)).puzzle.myAttempt).toEqual({
    correct: false,
    puzzle: { id: puzzle.id },
  });
  for (const other of [server, await join(server, "Bo")])
    expect((await other.data(mine)).puzzle.myAttempt).toBeNull();
});

test("a key that is sent again gets the first verdict, and holds for one puzzle and one caller", async () => {
  const server = await startTestServer();
  const [one, two] = await stock(server, 2);
  const callers = [callerOn(server), await join(server, "Ann"), await join(server, "Bo")];
  for (const [index, caller] of callers.entries()) {
    const tiles = index === 1 ? one.waits.tiles : [];
    const [first, ...retries] = await Promise.all(
      [1, 2, 3].map(() => caller.submit(one, tiles, "k")),
    );
    expect(first).toMatchObject({ correct: index === 1, puzzle: { attemptCount: index + 1 } });
    for (const retry of [...retries, await caller.submit(one, ["123456789W"], "k")]) {
      expect(retry).toMatchObject({ correct: first.correct, missed: first.missed, wrong: [] });
      expect(retry.attempt?.ratingChange ?? 0).toBeCloseTo(first.attempt?.ratingChange ?? 0, 6);
      expect(retry.puzzle.attemptCount).toBe(index + 1);
    }
    expect(await caller.solve(two, "k")).toMatchObject({
      correct: true,
      puzzle: { attemptCount: index + 1 },
    });
  }
  expect(
    (await callers[1].data("{ me { attempts { nodes { correct } } } }")).me.attempts.nodes,
  ).toHaveLength(2);
  for (const key of ["", "k".repeat(101)]) {
    const answer = await server.graphql(ANSWER, { input: { puzzleId: one.id, tiles: [], key } });
    expect(errorOf(answer)).toMatchObject({ code: "BAD_USER_INPUT", field: "key" });
  }
});

test("the leaderboard has the settled ratings, highest first", async () => {
  const server = await startTestServer();
  const puzzles = await stock(server, 50);
  const players = await Promise.all(["Weak", "Strong", "New"].map((name) => join(server, name)));
  const [weak, strong, fresh] = players;
  await Promise.all(puzzles.map((puzzle, i) => (i % 3 ? weak.miss : weak.solve)(puzzle)));
  await Promise.all(puzzles.map((puzzle, i) => (i % 3 ? strong.solve : strong.miss)(puzzle)));
  await fresh.solve(puzzles[0]);
  expect(
    await server.data("{ all: leaderboard { name } top: leaderboard(first: 1) { name } }"),
  ).toEqual({
    all: [{ name: "Strong" }, { name: "Weak" }],
    top: [{ name: "Strong" }],
  });
  for (const first of [-1, 101])
    expect(errorOf(await server.graphql(`{ leaderboard(first: ${first}) { id } }`)).field).toBe(
      "first",
    );
});

test("deleting a player takes their attempts out of the puzzles' counters, and frees the name", async () => {
  const server = await startTestServer();
  const [one, two] = await stock(server, 2);
  const [ann, bo] = [await join(server, "Ann"), await join(server, "Bo")];
  await Promise.all([ann.solve(one), ann.miss(two), bo.miss(one), callerOn(server).solve(one)]);
  await ann.solve(two);
  const remove = `mutation { deletePlayer(id: "${ann.id}") { deletedId } }`;
  expect((await ann.data(remove)).deletePlayer.deletedId).toBe(ann.id);
  expect(
    await server.data(
      `{ one: puzzle(id: "${one.id}") { ${COUNTS} } two: puzzle(id: "${two.id}") { ${COUNTS} } }`,
    ),
  ).toEqual({ one: { attemptCount: 2, solvedCount: 1 }, two: { attemptCount: 0, solvedCount: 0 } });
  expect(errorOf(await ann.graphql("{ me { id } }"))).toEqual(UNKNOWN);
  expect(errorOf(await server.graphql(remove)).code).toBe("NOT_FOUND");
  expect((await (await join(server, "ann")).solve(two)).attempt.ratingChange).toBeGreaterThan(0);
});

test.each([
  ["deleting", (id) => `mutation { deletePuzzle(id: "${id}") { deletedId } }`],
  [
    "correcting",
    (id) => `mutation { updatePuzzle(input: { id: "${id}", hand: "${EXERCISE}" }) { __typename } }`,
  ],
])("%s a puzzle takes it out of its players' records", async (_, mutation) => {
  const server = await startTestServer();
  const puzzles = await stock(server, 40);
  const [kept, gone] = puzzles.filter(({ themes }) => themes.length > 0);
  const ann = await join(server, "Ann");
  const profile = `{ me { ${COUNTS} themes { theme ${COUNTS} } reviews { totalCount } attempts { nodes { puzzle { id } } } } }`;
  await ann.solve(kept);
  const before = await ann.data(profile);
  await ann.solve(gone);
  await ann.miss(gone);
  expect(await ann.data(profile)).not.toEqual(before);
  await server.data(mutation(gone.id));
  expect(await ann.data(profile)).toEqual(before);
  const { puzzle } = await server.data(`{ puzzle(id: "${gone.id}") { rating { deviation } } }`);
  expect(puzzle?.rating.deviation ?? 250).toBe(250);
});
