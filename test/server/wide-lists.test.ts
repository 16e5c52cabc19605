// Fields that fail, are denied or wait, asked for many times over under wide lists.
import { buildClientSchema, getIntrospectionQuery, getNamedType, isLeafType } from "graphql";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { freshDatabaseUrl } from "../support/database.js";
import { bearing, collect, join, stock } from "../support/players.js";
import { startOwnServer } from "../support/server.js";

const DATABASE_URL = freshDatabaseUrl();
const server = await startOwnServer({ DATABASE_URL });
afterAll(server.stop);

const puzzles = await stock(server, 100);
await collect(server, puzzles);
const pupil = await join(server, "Pupil");
await Promise.all(Array.from({ length: 50 }, (_, index) => join(server, `Player ${index}`)));
for (let count = 1; count < 20; count++) await collect(server, puzzles.slice(0, 5));

const archive = await openArchive(DATABASE_URL);
afterAll(() => archive.close());
await archive.write((client) =>
  client.player.updateMany({ where: { id: { not: pupil.id } }, data: { provisional: false } }),
);

const aliased = (field, count = 50) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(" ");
const batchOf = async (query, headers?) =>
  (await server.post(Array(20).fill({ query }), headers)).json();
const errorsIn = (responses) => responses.flatMap(({ errors = [] }) => errors);

test("a page size out of range is one error, before anything runs", async () => {
  const responses = await batchOf(
    `{ puzzles(first: 100) { nodes { ${aliased("collections(first: -1) { id }")} } } }`,
  );
  expect(responses).toMatchObject(
    Array(20).fill({ errors: [{ extensions: { code: "BAD_USER_INPUT", field: "first" } }] }),
  );
  expect(responses[0]).not.toHaveProperty("data");
});

test("fields that wait are charged as they run", async () => {
  const query = `{ puzzles(first: 100) { nodes { ${aliased("collections(first: 0) { id }")} } } }`;
  expect((await server.data(query)).puzzles.nodes).toHaveLength(100);
  expect(errorsIn(await batchOf(query))).toContainEqual(
    expect.objectContaining({ extensions: expect.objectContaining({ reason: "COST" }) }),
  );
});

test("up to 1,000 denied fields come beside the data, and more are one refusal", async () => {
  const ask = (count) =>
    server.graphql(
      `{ leaderboard(first: 100) { ${aliased("themes { theme }", count)} } }`,
      {},
      bearing(pupil.token),
    );
  const { errors, data } = await ask(20);
  expect([errors.length, data.leaderboard.length]).toEqual([1_000, 50]);
  expect(await ask(21)).toEqual({
    errors: [
      errors[0],
      {
        message: expect.stringContaining("1,000 fields that fail"),
        extensions: { code: "LIMIT_EXCEEDED", reason: "ERRORS", limit: 1_000 },
      },
    ],
  });
});

/** The widest list of each type that a visitor can ask for. */
const LISTS = {
  Puzzle: (fields) => `{ puzzles(first: 100) { nodes { ${fields} } } }`,
  Collection: (fields) => `{ collections(first: 100) { nodes { ${fields} } } }`,
  Player: (fields) => `{ leaderboard(first: 100) { ${fields} } }`,
};
const BAD_VALUES = { Int: "-1", String: '"?"', ID: '"?"' };

// Found by introspection, so that a new field is covered as soon as it exists.
const schema = buildClientSchema(await server.data(getIntrospectionQuery()));
const CASES = Object.entries(LISTS).flatMap(([typeName, listOf]) =>
  Object.values(schema.getType(typeName).getFields()).flatMap(({ name, type, args }) => {
    if (isLeafType(getNamedType(type))) return [];
    const badArguments = args
      .filter((arg) => getNamedType(arg.type).name in BAD_VALUES)
      .map((arg) => `(${arg.name}: ${BAD_VALUES[getNamedType(arg.type).name]})`);
    return ["", ...badArguments].map((given) => ({
      name: `${typeName}.${name}${given}`,
      query: listOf(aliased(`${name}${given} { __typename }`)),
    }));
  }),
);

test("the fields that can fail or be denied are found", () => {
  expect(CASES.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["Player.themes", 'Collection.puzzles(after: "?")', "Puzzle.rating"]),
  );
});

test.each(CASES)("a batch of $name has a bounded number of coded errors", async ({ query }) => {
  const errors = errorsIn(await batchOf(query, bearing(pupil.token)));
  expect(errors.length).toBeLessThanOrEqual(1_000 + 2 * 20);
  const codes = new Set(errors.map(({ extensions }) => extensions.code));
  for (const code of codes) expect(code).toMatch(/BAD_USER_INPUT|UNAUTHENTICATED|LIMIT_EXCEEDED/);
});

test("one failure under a list is logged once", async () => {
  const rename = (from, to) =>
    archive.write((client) => client.$executeRawUnsafe(`ALTER TABLE "${from}" RENAME TO "${to}"`));
  await rename("Attempt", "Hidden");
  onTestFinished(() => rename("Hidden", "Attempt"));
  const { errors } = await pupil.graphql(
    "{ puzzles(first: 100) { nodes { myAttempt { correct } } } }",
  );
  expect(errors).toHaveLength(100);
  expect(server.logs.filter(({ err }) => err)).toHaveLength(1);
});
