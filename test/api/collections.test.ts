import { expect, test } from "vitest";
import { freshDatabaseUrl } from "../support/database.js";
import { distinctHands } from "../support/hands.js";
import { errorOf, startTestServer } from "../support/server.js";

const FIELDS = "id title note version puzzles(first: 500) { totalCount nodes { id } }";
const CREATE = `mutation ($input: CreateCollectionInput!) {
  createCollection(input: $input) { collection { ${FIELDS} } } }`;
const UPDATE = `mutation ($input: UpdateCollectionInput!) {
  updateCollection(input: $input) { collection { ${FIELDS} } } }`;
const TAG =
  "mutation ($input: TagPuzzlesInput!) { tagPuzzles(input: $input) { puzzles { id tags } } }";

const idsOf = ({ nodes }) => nodes.map(({ id }) => id);

async function start(count, env = {}) {
  const server = await startTestServer(env);
  const { data } = server;
  const { savePuzzles } = await data(
    "mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { puzzle { id } } }",
    { inputs: distinctHands(count).map((hand) => ({ hand, tags: ["old", "kept"] })) },
  );
  return {
    ...server,
    ids: savePuzzles.map(({ puzzle }) => puzzle.id),
    create: async (puzzleIds, title = "Lesson") =>
      (await data(CREATE, { input: { title, puzzleIds } })).createCollection.collection,
    update: async (input) => (await data(UPDATE, { input })).updateCollection.collection,
    read: async (id) => (await data(`{ collection(id: "${id}") { ${FIELDS} } }`)).collection,
  };
}

test("a collection keeps its order, closes gaps and leaves its puzzles behind", async () => {
  const {
    ids: [a, b, c, d],
    create,
    update,
    read,
    data,
  } = await start(4);
  const { id, ...made } = await create([c, a, b], " 第一课 ");
  await create([a]);
  expect(made).toMatchObject({ title: "第一课", note: null, version: 1 });
  expect(idsOf(made.puzzles)).toEqual([c, a, b]);
  expect(
    await data(
      `{ node(id: "${id}") { ... on Collection { title } } puzzle(id: "${a}") { collectionCount collections { title } } }`,
    ),
  ).toEqual({
    node: { title: "第一课" },
    puzzle: { collectionCount: 2, collections: [{ title: "第一课" }, { title: "Lesson" }] },
  });
  expect(idsOf((await update({ id, note: "n" })).puzzles)).toEqual([c, a, b]);
  expect(idsOf((await update({ id, puzzleIds: [b, d, c] })).puzzles)).toEqual([b, d, c]);
  await data(`mutation { deletePuzzle(id: "${d}") { deletedId } }`);
  expect(await read(id)).toMatchObject({
    note: "n",
    puzzles: { totalCount: 2, nodes: [{ id: b }, { id: c }] },
  });
  await data(`mutation { deleteCollection(id: "${id}") { deletedId } }`);
  expect(await read(id)).toBeNull();
  expect((await data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(3);
});

test("a bad edit is refused with a code, and changes nothing", async () => {
  const { ids, create, read, graphql } = await start(501);
  const full = await create(ids.slice(0, 500));
  expect(idsOf(full.puzzles)).toEqual(ids.slice(0, 500));
  for (const [changes, error] of [
    [{ puzzleIds: ids }, { code: "BAD_USER_INPUT", limit: 500 }],
    [{ addPuzzleIds: [ids[500]] }, { code: "BAD_USER_INPUT", limit: 500 }],
    [{ puzzleIds: [ids[0], ids[0]] }, { code: "BAD_USER_INPUT", field: "puzzleIds" }],
    [{ puzzleIds: ["absent"] }, { code: "NOT_FOUND" }],
    [{ puzzleIds: ["\0"] }, { code: "NOT_FOUND" }],
    [{ id: ids[0] }, { code: "NOT_FOUND" }],
    [{ title: " " }, { code: "BAD_USER_INPUT", field: "title" }],
    [{ version: 7 }, { code: "CONFLICT" }],
  ]) {
    expect(
      errorOf(await graphql(UPDATE, { input: { id: full.id, note: "n", ...changes } })),
    ).toMatchObject(error);
  }
  expect(await read(full.id)).toEqual(full);
});

test("edits at one moment on two servers lose nothing", async () => {
  const env = { DATABASE_URL: freshDatabaseUrl() };
  const servers = [await start(12, env), await start(12, env)];
  const [{ ids, create, read }] = servers;
  const { id } = await create([]);
  await Promise.all(ids.map((added, i) => servers[i % 2].update({ id, addPuzzleIds: [added] })));
  const { version, puzzles } = await read(id);
  expect(idsOf(puzzles).sort()).toEqual(ids.toSorted());
  const answers = await Promise.all(
    servers.map(({ graphql }, i) =>
      graphql(UPDATE, { input: { id, version, puzzleIds: [ids[i]] } }),
    ),
  );
  expect(answers.map((answer) => errorOf(answer)?.code).sort()).toEqual(["CONFLICT", undefined]);
});

test("a cursor survives moves, removals and deletions", async () => {
  const {
    ids: [a, b, c, d, e],
    create,
    update,
    data,
    graphql,
  } = await start(5);
  const { id } = await create([a, b, c, d, e]);
  const query = `query ($id: ID!, $after: String) { collection(id: $id) { puzzles(first: 2, after: $after) {
    nodes { id } pageInfo { endCursor hasNextPage hasPreviousPage } } } }`;
  const page = async (after?) => (await data(query, { id, after })).collection.puzzles;
  const { endCursor, ...flags } = (await page()).pageInfo;
  expect(flags).toEqual({ hasNextPage: true, hasPreviousPage: false });
  await update({ id, removePuzzleIds: [a, b] });
  expect(idsOf(await page(endCursor))).toEqual([c, d]);
  await update({ id, puzzleIds: [e, c, b, d] });
  expect(await page(endCursor)).toMatchObject({
    nodes: [{ id: d }],
    pageInfo: { hasNextPage: false, hasPreviousPage: true },
  });
  const other = await create([b]);
  expect(errorOf(await graphql(query, { id: other.id, after: endCursor })).field).toBe("after");

  const list = async (after?) =>
    (
      await data(
        "query ($after: String) { collections(first: 1, after: $after) { totalCount edges { cursor node { id } } } }",
        { after },
      )
    ).collections;
  const {
    totalCount,
    edges: [newest],
  } = await list();
  expect([totalCount, newest.node.id]).toEqual([2, other.id]);
  await data(`mutation { deleteCollection(id: "${other.id}") { deletedId } }`);
  expect((await list(newest.cursor)).edges[0].node.id).toBe(id);
});

test("tagPuzzles retags 1,000 puzzles, or none", async () => {
  const { ids, data, graphql } = await start(1000);
  const count = async (tag) =>
    (await data(`{ puzzles(filter: { tags: ["${tag}"] }) { totalCount } }`)).puzzles.totalCount;
  const tooMany = Array.from({ length: 19 }, (_, i) => `${i}`);
  for (const [input, code] of [
    [{ ids: [ids[0], "absent"], add: ["new"] }, "NOT_FOUND"],
    [{ ids, add: ["new", ...tooMany] }, "BAD_USER_INPUT"],
    [{ ids, add: ["new"], remove: ["NEW"] }, "BAD_USER_INPUT"],
  ]) {
    expect(errorOf(await graphql(TAG, { input })).code).toBe(code);
  }
  expect(await count("new")).toBe(0);
  const input = { ids: ids.toReversed(), add: ["New", "kept"], remove: ["OLD"] };
  expect((await data(TAG, { input })).tagPuzzles.puzzles).toEqual(
    input.ids.map((id) => ({ id, tags: ["kept", "new"] })),
  );
  expect([await count("new"), await count("old")]).toEqual([1000, 0]);
  expect((await data(`{ puzzle(id: "${ids[0]}") { tags } }`)).puzzle.tags).toEqual(["kept", "new"]);
});

test("a key makes one collection, however often and however soon it is sent", async () => {
  const { ids, data, graphql } = await start(2);
  const create = async (input) => (await data(CREATE, { input })).createCollection.collection;
  const input = { title: "Lesson", puzzleIds: ids, key: "a key" };
  const [first, ...others] = await Promise.all([input, input, input].map(create));
  expect(idsOf(first.puzzles)).toEqual(ids);
  expect(others).toEqual([first, first]);
  expect(await create({ title: "Other", key: "a key" })).toEqual(first);
  expect((await create({ ...input, key: "another" })).id).not.toBe(first.id);
  for (const key of [" ", "x".repeat(101)]) {
    const refusal = errorOf(await graphql(CREATE, { input: { ...input, key } }));
    expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", field: "key" });
  }
  expect((await data("{ collections { totalCount } }")).collections.totalCount).toBe(2);
});

test("skipMissing leaves out unknown puzzles, and changedCount counts real changes", async () => {
  const { ids, data, update } = await start(3);
  const [a, b, c] = ids;
  const input = { title: "Lesson", puzzleIds: [b, "absent", "\0", a], skipMissing: true };
  const { id, puzzles } = (await data(CREATE, { input })).createCollection.collection;
  expect(idsOf(puzzles)).toEqual([b, a]);
  const updated = await update({ id, addPuzzleIds: ["absent", c], skipMissing: true });
  expect(idsOf(updated.puzzles)).toEqual([b, a, c]);

  await data(TAG, { input: { ids: [a], add: ["new"] } });
  const { tagPuzzles } = await data(`mutation {
    tagPuzzles(input: { ids: ["${a}", "absent", "${b}"], add: ["NEW"], skipMissing: true }) {
      changedCount puzzles { id }
    }
  }`);
  expect(tagPuzzles).toEqual({ changedCount: 1, puzzles: [{ id: a }, { id: b }] });
});

test("updatePuzzle adds and removes single tags, and changes nothing if they are too many", async () => {
  const { ids, data, graphql } = await start(1);
  const EDIT = `mutation ($input: UpdatePuzzleInput!) {
    updatePuzzle(input: $input) { puzzle { title tags } } }`;
  const edit = (changes) => graphql(EDIT, { input: { id: ids[0], ...changes } });
  await Promise.all([
    edit({ addTags: ["Mine"], removeTags: ["OLD", "x".repeat(41)] }),
    edit({ addTags: ["theirs"] }),
  ]);
  const addTags = Array.from({ length: 18 }, (_, i) => `${i}`);
  const refusal = errorOf(await edit({ title: "New", addTags }));
  expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", field: "tags" });
  const { nodes } = (await data('{ puzzles(filter: { tags: ["mine"] }) { nodes { title tags } } }'))
    .puzzles;
  expect(nodes.map(({ title, tags }) => [title, tags.toSorted()])).toEqual([
    [null, ["kept", "mine", "theirs"]],
  ]);
});

test("savePuzzles adds old and new puzzles to a collection, once", async () => {
  const { create, read, data, graphql } = await start(1);
  const SAVE = `mutation ($inputs: [SavePuzzleInput!]!, $id: ID) {
    savePuzzles(inputs: $inputs, collectionId: $id) { puzzle { id } } }`;
  const inputs = [...distinctHands(2).toReversed(), "no hand"].map((hand) => ({ hand }));
  expect(errorOf(await graphql(SAVE, { inputs, id: "absent" })).code).toBe("NOT_FOUND");
  expect((await data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(1);

  const { id } = await create([]);
  const [first, second] = (await data(SAVE, { inputs, id })).savePuzzles;
  await data(SAVE, { inputs, id });
  expect((await read(id)).puzzles.nodes).toEqual([first.puzzle, second.puzzle]);
});
