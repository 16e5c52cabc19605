import { once } from "node:events";
import { createServer } from "node:net";
import {
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
  getNamedType,
  graphql,
  isAbstractType,
  isCompositeType,
  isObjectType,
} from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { withAccessChecks } from "../../src/schema/access.js";
import { EXERCISE, NINE_GATES, SAVE } from "../support/hands.js";
import { bearing, callerOn, collect, JOIN, join, stock } from "../support/players.js";
import { errorOf, startTestServer } from "../support/server.js";

const ADMIN_TOKEN = "correct-horse-battery";
const ADMIN = bearing(ADMIN_TOKEN);
const ROLES = ["visitor", "other", "player", "admin"];
const SELF = ["player", "admin"];

/** Written out apart from the schema's own declarations. A mutation that is not here is the admin's. */
const ALLOWED = {
  "Mutation.submitAnswer": ROLES,
  "Mutation.createPlayer": ROLES,
  "Mutation.resetPlayerToken": SELF,
  "Mutation.deletePlayer": SELF,
  "Mutation.claimAnswers": SELF,
  "Player.attempts": SELF,
  "Player.themes": SELF,
  "Player.ratingHistory": SELF,
  "Player.reviews": SELF,
  "Player.streak": SELF,
  "Collection.progress": ["admin"],
  "Collection.mostMissed": ["admin"],
  "Collection.puzzlesCsv": ["admin"],
  "Collection.resultsCsv": ["admin"],
  "Puzzle.givenAnswers": ["admin"],
  "Query.players": ["admin"],
  "Query.deletedPuzzles": ["admin"],
  "Query.puzzlesCsv": ["admin"],
};

/** Something for every field to work on. The player has missed every puzzle, and has a settled rating. */
async function sceneOn(server) {
  const puzzles = await stock(server, 40, ADMIN);
  const other = await join(server, "Other");
  const player = await join(server, "Player");
  await Promise.all(puzzles.map((puzzle, i) => (i % 2 ? player.solve : player.miss)(puzzle)));
  const collection = await collect(server, puzzles.slice(0, 2), ADMIN);
  return {
    visitor: callerOn(server),
    other,
    player,
    admin: callerOn(server, ADMIN),
    puzzles,
    collection,
  };
}

/** The required arguments of each root field. */
function argumentsIn({ puzzles: [puzzle, doomed, another], collection, player }, role) {
  const hand = `hand: "${EXERCISE}"`;
  const discard =
    '{ hand: "123456789W11235T", kind: DISCARD, rules: CHENGDU, bestDiscards: ["9W"] }';
  return {
    waits: hand,
    waitsBatch: `hands: ["${EXERCISE}", "?"]`,
    score: `hand: "${NINE_GATES}", winningTile: "1W"`,
    analyze: 'hand: "123456789W11235T", rules: CHENGDU',
    round: 'record: "1.570.0B"',
    hand: `text: "${EXERCISE}"`,
    table: 'input: { hand: "123456789W11235T", voidSuit: DOTS }',
    advise: 'hand: "123456789W11235T", voidSuit: DOTS',
    puzzle: `id: "${puzzle.id}"`,
    node: `id: "${player.id}"`,
    puzzleByHand: hand,
    collection: `id: "${collection}"`,
    savePuzzle: `input: ${discard}`,
    savePuzzles: `inputs: [${discard}]`,
    updatePuzzle: `input: { id: "${puzzle.id}", title: "New" }`,
    deletePuzzle: `id: "${doomed.id}"`,
    deletePuzzles: `ids: ["${another.id}"]`,
    restorePuzzles: `ids: ["${puzzle.id}"]`,
    importPuzzles: `input: { text: "${NINE_GATES}" }`,
    tagPuzzles: `input: { ids: ["${puzzle.id}"], add: ["new"] }`,
    generatePuzzles: "input: { count: 1 }",
    createCollection: 'input: { title: "New" }',
    updateCollection: `input: { id: "${collection}", title: "New" }`,
    deleteCollection: `id: "${collection}"`,
    submitAnswer: `input: { puzzleId: "${puzzle.id}", tiles: [] }`,
    createPlayer: `input: { name: "New ${role}" }`,
    claimAnswers: `id: "${player.id}", answers: []`,
    resetPlayerToken: `id: "${player.id}"`,
    deletePlayer: `id: "${player.id}"`,
  };
}

test("every field answers just those whom it should: visitor, other player, player and admin", async () => {
  const server = await startTestServer({ ADMIN_TOKEN });
  const schema = buildClientSchema(await server.data(getIntrospectionQuery()));
  const scene = await sceneOn(server);
  const call = (field, role, inner = "__typename") => {
    const args = argumentsIn(scene, role)[field.name];
    const isRoot = [schema.getQueryType(), schema.getMutationType()].some(
      (type) => type.getFields()[field.name] === field,
    );
    const selection = isCompositeType(getNamedType(field.type)) ? `{ ${inner} }` : "";
    return `${field.name}${isRoot && args ? `(${args})` : ""} ${selection}`;
  };

  // Breadth first, so that each type is reached by a short way. `node` leads to the player.
  const { node, collection, ...queries } = schema.getQueryType().getFields();
  const ways = new Map([["Query", (inner) => `{ ${inner} }`]]);
  const reach = (way, field) => {
    const named = getNamedType(field.type);
    const type = isAbstractType(named) ? schema.getType("Player") : named;
    if (isObjectType(type) && !ways.has(type.name))
      ways.set(type.name, (inner, role) =>
        way(call(field, role, `... on ${type.name} { ${inner} }`), role),
      );
  };
  for (const field of [node, collection, queries.puzzle]) reach(ways.get("Query"), field);
  for (const [name, way] of ways)
    for (const field of Object.values(schema.getType(name).getFields())) reach(way, field);

  const check = async (name, query, role, allowed) => {
    const answer = await scene[role].graphql(query);
    const code = allowed.includes(role) ? undefined : "UNAUTHENTICATED";
    expect(errorOf(answer)?.code, `${name} as ${role}: ${JSON.stringify(answer.errors)}`).toBe(
      code,
    );
    return answer;
  };
  // A type that lies behind a closed field is as closed as that field.
  const behind = {
    Progress: ["admin"],
    MissedPuzzle: ["admin"],
    PlayerConnection: ["admin"],
    PlayerEdge: ["admin"],
    GivenAnswer: ["admin"],
    DeletedPuzzle: ["admin"],
    DeletedPuzzleConnection: ["admin"],
    DeletedPuzzleEdge: ["admin"],
    Streak: SELF,
    ...Object.fromEntries(
      ["AttemptConnection", "AttemptEdge", "ThemeRecord", "RatingPoint", "Reviews"].map((name) => [
        name,
        SELF,
      ]),
    ),
  };
  for (const [typeName, way] of ways) {
    const ask = (fields, allowed) =>
      Promise.all(
        ROLES.map((role) => {
          const selection = fields.map((field) => call(field, role)).join(" ");
          return check(typeName, way(selection, role), role, allowed);
        }),
      );
    const fields = Object.values(schema.getType(typeName).getFields());
    const closed = fields.filter(({ name }) => `${typeName}.${name}` in ALLOWED);
    const others = fields.filter((field) => !closed.includes(field));
    await ask(others, behind[typeName] ?? ROLES);
    for (const field of closed) {
      const [visitors] = await ask([field], ALLOWED[`${typeName}.${field.name}`]);
      const parent = typeName === "Query" ? visitors.data : Object.values(visitors.data)[0];
      expect(parent).toEqual({ [field.name]: null });
    }
  }

  // With all the fields of their payloads. What deletes comes last.
  const mutations = Object.values(schema.getMutationType().getFields());
  const isDeletion = ({ name }) => Number(name.startsWith("delete"));
  for (const field of mutations.sort((a, b) => isDeletion(a) - isDeletion(b))) {
    const name = `Mutation.${field.name}`;
    const payload = Object.values(getNamedType(field.type).getFields()).map((part) => call(part));
    for (const role of ROLES) {
      const query = `mutation { ${call(field, role, payload.join(" "))} }`;
      const { data } = await check(name, query, role, ALLOWED[name] ?? ["admin"]);
      // Whoever has lost their token or their life is replaced.
      if (data?.resetPlayerToken || data?.deletePlayer)
        scene.player = await join(server, `${field.name} ${role}`);
    }
  }

  // Only what mutations alone return was not walked field by field.
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const unwalked = types.map(({ name }) => name).filter((name) => !ways.has(name));
  expect(
    unwalked.filter(
      (name) =>
        !/^__|^Mutation$|Payload$|Outcome$|^Import|^AnswerWarning$|^CollectionLoss$/.test(name),
    ),
  ).toEqual([]);
});

test("a new mutation or field of Player that declares nothing is the admin's", async () => {
  const schema = withAccessChecks(
    buildSchema(
      "type Query { me: Player } type Player { secret: Int } type Mutation { wipe: Int }",
    ),
  );
  const rootValue = { me: { id: "ann", secret: 1 }, wipe: 1 };
  for (const source of ["{ me { secret } }", "mutation { wipe }"]) {
    const codeFor = async (who) => {
      const caller = { ...who, player: async () => null, server: { isOpenToPlayers: true } };
      const { errors } = await graphql({
        schema,
        source,
        rootValue,
        contextValue: { exchange: { caller } },
      });
      return errors?.[0].originalError.code;
    };
    expect(await Promise.all([{}, { playerId: "ann" }, { isAdmin: true }].map(codeFor))).toEqual([
      "UNAUTHENTICATED",
      "UNAUTHENTICATED",
      undefined,
    ]);
  }
});

test("a mutation on another player stops the whole operation before it runs", async () => {
  const server = await startTestServer();
  const [ann, bo] = [await join(server, "Ann"), await join(server, "Bo")];
  const answer = await ann.graphql(
    `mutation ($id: ID!) { a: deletePlayer(id: "${ann.id}") { deletedId } b: deletePlayer(id: $id) { deletedId } }`,
    { id: bo.id },
  );
  expect(errorOf(answer)).toEqual({ code: "UNAUTHENTICATED", reason: "PLAYER_REQUIRED" });
  for (const { data, id } of [ann, bo]) expect((await data("{ me { id } }")).me.id).toBe(id);
});

test("a local caller with a player's token is that player, and with any other is the admin as before", async () => {
  const server = await startTestServer();
  const save = (caller) => caller.graphql(SAVE, { input: { hand: EXERCISE } });
  expect(errorOf(await save(await join(server, "Ann")))).toEqual({
    code: "UNAUTHENTICATED",
    reason: "TOKEN_NOT_SET",
  });
  const stranger = callerOn(server, bearing("some-other-token"));
  expect((await save(stranger)).data.savePuzzle.created).toBe(true);
  expect(await stranger.data("{ me { id } }")).toEqual({ me: null });
});

test("PLAYERS=closed leaves adding players to the admin", async () => {
  const server = await startTestServer({ ADMIN_TOKEN, PLAYERS: "Closed" });
  const ann = await join(server, "Ann", ADMIN);
  for (const caller of [server, ann]) {
    expect(errorOf(await caller.graphql(JOIN, { name: "Bo" })).reason).toBe("PLAYERS_CLOSED");
    expect(await caller.data("{ mayCreatePlayer }")).toEqual({ mayCreatePlayer: false });
  }
  expect(await server.data("{ mayCreatePlayer }", {}, ADMIN)).toEqual({ mayCreatePlayer: true });
});

test("adding players soon meets the rate limit, from which a player's token is no escape", async () => {
  const server = await startTestServer({ RATE_LIMIT: "350000" });
  const far = { "x-forwarded-for": "192.0.2.1" };
  const [ann] = await Promise.all(["Ann", "Bo", "Cy"].map((name) => join(server, name, far)));
  const answer = await server.graphql(JOIN, { name: "Di" }, { ...far, ...ann.headers });
  expect(errorOf(answer).code).toBe("RATE_LIMITED");
});

test("in an outage a player's token is not called unknown, and the solver does not look it up", async () => {
  const { headers } = await join(await startTestServer(), "Ann");
  let connections = 0;
  const database = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(database.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => database.close());
  const DATABASE_URL = `postgresql://mahjong@127.0.0.1:${database.address().port}/down`;
  const server = await startTestServer({ DATABASE_URL });
  const ann = callerOn(server, headers);
  // The server tries the database by itself as it starts.
  await expect
    .poll(() => JSON.stringify(server.logs), { timeout: 15_000 })
    .toContain("cannot be saved");
  connections = 0;
  for (let run = 0; run < 4; run++) await ann.data(`{ waits(hand: "${EXERCISE}") { count } }`);
  await ann.data('{ advise(hand: "123456789W11235T", voidSuit: DOTS) { complete } }');
  expect(connections).toBe(0);
  expect(errorOf(await ann.graphql("{ me { id } }")).code).toBe("UNAVAILABLE");
  expect(connections).toBeGreaterThan(0);
});
