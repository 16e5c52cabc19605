import pg from "pg";
import { afterAll, expect, test, vi } from "vitest";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { readMigrations } from "../../src/db/migrations.js";
import { Connector } from "../../src/db/postgresql/connection.js";
import { migrate } from "../../src/db/postgresql/migrate.js";
import { PASSWORD, startCluster } from "../support/cluster.js";
import { openTestArchive } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES, SAVE } from "../support/hands.js";
import { missingFrom, saveConcurrently } from "../support/load.js";
import { runCommand, startTestProcess } from "../support/process.js";
import { errorOf } from "../support/server.js";

// A cluster of its own, since these tests stop it.
const cluster = await startCluster();
afterAll(cluster.remove);

const migrations = readMigrations("prisma/postgresql/migrations");
const urlOf = (schema) => `${cluster.url}?schema=${schema}`;
const startServers = (count, schema) =>
  Promise.all(
    Array.from({ length: count }, () =>
      startTestProcess({ DATABASE_URL: urlOf(schema), LOG_LEVEL: "debug" }),
    ),
  );
const save = (server, hand) => server.graphql(SAVE, { input: { hand } });
const readiness = async ({ url }) => (await fetch(`${url}/ready`)).status;

async function query(sql) {
  const client = new pg.Client(cluster.url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function expectOutage(server) {
  const [waits, read, write, ready] = await Promise.all([
    server.data(`{ waits(hand: "${EXERCISE}") { count } }`),
    server.graphql("{ puzzles { totalCount } }"),
    save(server, EXERCISE),
    readiness(server),
  ]);
  expect([waits.waits.count, errorOf(read).code, errorOf(write).code, ready]).toEqual([
    1,
    "UNAVAILABLE",
    "UNAVAILABLE",
    503,
  ]);
}

async function expectRecovery(server) {
  await vi.waitFor(async () => expect(await readiness(server)).toBe(200), 10_000);
  expect((await save(server, NINE_GATES)).data.savePuzzle.created).toBe(true);
  expect(JSON.stringify(server.output)).not.toContain(PASSWORD);
}

test("servers that start together migrate once, and agree on saves, the daily puzzle and attempts", async () => {
  const servers = await startServers(3, "together");
  expect(await query("SELECT FROM together._prisma_migrations")).toHaveLength(migrations.length);

  const hands = distinctHands(60);
  const loads = await Promise.all(
    servers.map((server, i) => saveConcurrently(server, i ? hands : hands.toReversed())),
  );
  expect(loads.flatMap(({ codes }) => codes)).toEqual([]);
  expect(new Set(loads.flatMap(({ ids }) => ids)).size).toBe(60);

  const onAll = (count, text) =>
    Promise.all(Array.from({ length: count }, (_, i) => servers[i % 3].data(text)));
  const picks = new Set(
    (await onAll(9, "{ dailyPuzzle { id } }")).map(({ dailyPuzzle }) => dailyPuzzle.id),
  );
  expect(picks.size).toBe(1);
  await onAll(
    90,
    `mutation { submitAnswer(input: { puzzleId: "${[...picks][0]}", tiles: [] }) { correct } }`,
  );
  expect(await servers[0].data("{ dailyPuzzle { attemptCount } }")).toEqual({
    dailyPuzzle: { attemptCount: 90 },
  });
});

test("one of two servers killed under load loses nothing, and the other carries on", async () => {
  const [doomed, survivor] = await startServers(2, "killed");
  const [cut, whole] = await Promise.all([
    saveConcurrently(doomed, distinctHands(400), (count) => count === 60 && doomed.stop("SIGKILL")),
    saveConcurrently(survivor, distinctHands(400)),
  ]);
  expect([cut.ids.length < 400, whole.ids.length, whole.codes]).toEqual([true, 400, []]);
  expect(await missingFrom(survivor, [...cut.ids, ...whole.ids])).toEqual([]);
});

test("the database crashing under load loses nothing, and both servers recover", async () => {
  const servers = await startServers(2, "crashed");
  const loads = await Promise.all(
    servers.map((server, i) =>
      saveConcurrently(
        server,
        distinctHands(400, i),
        (count) => i === 0 && count === 60 && cluster.crash(),
      ),
    ),
  );
  try {
    expect(loads.map(({ codes }) => codes)).toEqual([["UNAVAILABLE"], ["UNAVAILABLE"]]);
    await expectOutage(servers[0]);
  } finally {
    cluster.start();
  }
  await expectRecovery(servers[0]);
  expect(
    await missingFrom(
      servers[1],
      loads.flatMap(({ ids }) => ids),
    ),
  ).toEqual([]);
});

test("a database that hangs fails every read, scan and write after one wait", async () => {
  const archive = await openTestArchive(urlOf("frozen"), { timeoutMs: 600, poolSize: 3 });
  await archive.checkWritable();
  const thaw = cluster.freeze();
  const count = () => archive.scan((client) => client.puzzle.count());
  const write = () => archive.checkWritable();
  const errors = await Promise.all(
    [archive.checkReadable(), count(), count(), count(), write(), write(), write()].map((job) =>
      job.catch((error) => error),
    ),
  );
  thaw();
  expect(errors).toMatchObject(Array(7).fill({ code: "UNAVAILABLE" }));
  expect(new Set(errors).size).toBe(3);
  await archive.checkWritable();
});

test("a server that starts while the database is down migrates it when it is back", async () => {
  cluster.crash();
  const [server] = await startServers(1, "late");
  await expectOutage(server).finally(cluster.start);
  await expectRecovery(server);
});

test("a wrong password or database is one line, without the password", async () => {
  for (const DATABASE_URL of [
    cluster.url.replace(PASSWORD, `${PASSWORD}-typo`),
    `${cluster.url}_typo`,
  ]) {
    const { status, stderr } = await runCommand(["serve"], { env: { DATABASE_URL, PORT: "0" } });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^chengdu-mahjong: PostgreSQL refused.*\n$/),
    ]);
    expect(stderr).not.toContain(PASSWORD);
  }
});

test("another program's tables and a newer release's are refused", async () => {
  await query("CREATE SCHEMA blog; CREATE TABLE blog.posts (body text)");
  await expect(openTestArchive(urlOf("blog"))).rejects.toThrow(/not a chengdu-mahjong archive/);
  await openTestArchive(urlOf("newer"));
  await query(
    "INSERT INTO newer._prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9_next')",
  );
  await expect(openTestArchive(urlOf("newer"))).rejects.toThrow(/newer release/);
});

test("a migration that fails changes nothing", async () => {
  await openTestArchive(urlOf("failing"));
  const bad = { name: "9_bad", sql: 'DROP TABLE "DailyPick"; SELECT 1 / 0', checksum: "x" };
  const connector = new Connector(urlOf("failing"), 3_000);
  await expect(
    migrate(connector, [...migrations, bad], { access: "create", report: () => {} }),
  ).rejects.toThrow(/9_bad failed/);
  expect(await query('SELECT FROM failing."DailyPick"')).toEqual([]);
});

test("a site's own options, date style and time zone change nothing", async () => {
  await query("CREATE DATABASE site");
  await query(
    "ALTER DATABASE site SET datestyle = 'SQL, DMY'; ALTER DATABASE site SET timezone = 'Asia/Shanghai'",
  );
  const url = `${cluster.url.replace(/postgres$/, "site")}?schema=club&options=-c%20work_mem%3D8MB`;
  const archive = await openTestArchive(url);
  const { puzzle } = await savePuzzle(archive, { hand: EXERCISE, rules: "BASIC" });
  expect(await findPuzzle(archive, puzzle.id)).toEqual(puzzle);
  expect(await archive.read((client) => client.$queryRaw`SHOW work_mem`)).toEqual([
    { work_mem: "8MB" },
  ]);
});

test("a database that cannot hold Chinese is refused", async () => {
  await query("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'");
  await expect(openTestArchive(cluster.url.replace(/postgres$/, "latin"))).rejects.toThrow(
    /LATIN1/,
  );
});
