import { execSync } from "node:child_process";
import { join } from "node:path";
import pg from "pg";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { submitAnswer } from "../../src/archive/players/answers.js";
import { findPuzzle } from "../../src/archive/puzzles/find.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { openPage } from "../../src/archive/search/page.js";
import { withSnapshot } from "../../src/db/snapshot.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { freePort, PASSWORD, startCluster, startPgBouncer } from "../support/cluster.js";
import { openTestArchive, POSTGRES_URL, temporaryFolder } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES } from "../support/hands.js";
import { runCommand } from "../support/process.js";

const cluster = await startCluster({ withTls: true });
afterAll(cluster.remove);

const certificate = join(cluster.folder, "certificate.pem");
const socketUrl = `postgresql://mahjong:${PASSWORD}@/postgres?host=${cluster.folder}&port=${cluster.port}`;
const save = (archive, hand) => savePuzzle(archive, { hand, rules: "BASIC" });
const reasonsOf = (jobs) =>
  Promise.all(
    jobs.map((job) =>
      job.then(
        () => "done",
        (error) => error,
      ),
    ),
  );

/** Another program's connection, which has run `sql`. */
async function otherClient(sql, url = cluster.url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(sql);
  return client;
}

async function expectRefusal(url, message) {
  const error = await openArchive(url).catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: "UNUSABLE_DATABASE",
    message: expect.stringMatching(message),
  });
  expect(error.message).not.toContain(PASSWORD);
}

test.each([
  ["a socket", socketUrl, false],
  ["sslmode=disable", `${cluster.url}?sslmode=disable`, false],
  ["sslmode=no-verify", `${cluster.url}?sslmode=no-verify`, true],
  ["its own authority", `${cluster.url}?sslmode=require&sslrootcert=${certificate}`, true],
])("connects with %s", async (_, url, ssl) => {
  const archive = await openTestArchive(url);
  expect(
    await archive.read(
      (client) => client.$queryRaw`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`,
    ),
  ).toEqual([{ ssl }]);
});

test.each([
  [`${cluster.url}?sslrootcert=/no/such.pem`, /TLS settings.*no such file.*such.pem/],
  [`${cluster.url}?sslmode=require`, /self.signed certificate/],
  [`${cluster.url}?sslrootcert=system`, /self.signed certificate/],
  [`${POSTGRES_URL}?sslmode=verify-full`, /does not support SSL/],
  [cluster.url.replace(PASSWORD, `a/${PASSWORD}`), /Percent-encode/],
])("what waiting will not mend stops the start (%#)", expectRefusal);

test("sslrootcert=system trusts the authorities that Node does", async () => {
  const env = {
    DATABASE_URL: `${cluster.url}?sslrootcert=system&schema=trusted`,
    NODE_EXTRA_CA_CERTS: certificate,
  };
  expect(await runCommand(["import", "-"], { env, input: EXERCISE })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("the cause of an outage is reported once, and kept from whoever asked", async () => {
  const port = await freePort();
  const report = vi.fn();
  const archive = await openTestArchive(cluster.url.replace(`:${cluster.port}`, `:${port}`), {
    report,
  });
  await expect(archive.checkReadable()).rejects.toMatchObject({
    message: "The database cannot be reached. Try again shortly.",
    cause: { code: "ECONNREFUSED" },
  });
  expect(report.mock.calls).toEqual([
    [`The database failed: connect ECONNREFUSED 127.0.0.1:${port}`, "warn"],
  ]);
});

test("Prisma's lock holds up no start: it is needed only to migrate, and then not awaited long", async () => {
  await openTestArchive(`${cluster.url}?schema=current`);
  const other = await otherClient("SELECT pg_advisory_lock(72707369)");
  await (await openTestArchive(`${cluster.url}?schema=current`)).checkWritable();

  const waiting = await openTestArchive(`${cluster.url}?schema=waiting`, { timeoutMs: 500 });
  await expect(waiting.checkReadable()).rejects.toThrow(/upgrad/);
  await other.query("SELECT pg_advisory_unlock_all()");
  await vi.waitFor(() => waiting.checkWritable(), 5_000);
});

test("a statement that times out fails its own write alone, but a locked table fails all at once", async () => {
  const archive = await openTestArchive(`${cluster.url}?schema=locked`, {
    timeoutMs: 1_000,
    poolSize: 2,
  });
  const { puzzle } = await save(archive, EXERCISE);
  const { key } = draftPuzzle({ hand: NINE_GATES, rules: "BASIC" });
  // A save of the same hand waits for this uncommitted one.
  const other = await otherClient(`BEGIN; UPDATE locked."Puzzle" SET key = ${key}`);
  const [first, second, third] = distinctHands(3);
  expect(
    await reasonsOf([save(archive, first), save(archive, NINE_GATES), archive.checkWritable()]),
  ).toMatchObject(["done", { message: expect.stringMatching(/too long/) }, "done"]);

  await other.query('LOCK locked."Puzzle" IN SHARE MODE');
  const errors = await reasonsOf([
    save(archive, second),
    save(archive, third),
    submitAnswer(archive, puzzle.id, []),
  ]);
  expect([...new Set(errors)]).toMatchObject([{ code: "UNAVAILABLE" }]);
  await other.query("ROLLBACK");
});

test("a command outwaits a statement that would time out in a server", async () => {
  const archive = await openTestArchive(`${cluster.url}?schema=bulk`, {
    timeoutMs: 1_000,
    bulk: true,
  });
  const server = await openTestArchive(`${cluster.url}?schema=bulk`, { timeoutMs: 1_000 });
  const other = await otherClient('BEGIN; LOCK bulk."Puzzle" IN SHARE MODE');
  const saving = save(archive, EXERCISE);
  await expect
    .poll(async () => (await other.query("SELECT FROM pg_locks WHERE NOT granted")).rowCount, {
      timeout: 15_000,
    })
    .toBe(1);
  // The server begins to wait later than the command, and gives up.
  await expect(save(server, NINE_GATES)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await other.query("ROLLBACK");
  expect((await saving).created).toBe(true);
});

test("so does the snapshot of an export", async () => {
  const url = `${cluster.url}?schema=snapshot`;
  const [{ ms }] = await withSnapshot(await openTestArchive(url), url, (snapshot) =>
    snapshot.read(
      (client) =>
        client.$queryRaw`SELECT setting::int AS ms FROM pg_settings WHERE name = 'statement_timeout'`,
    ),
  );
  expect(ms).toBeGreaterThan(60_000);
});

test.each([`${cluster.url}?schema=Club-1&connection_limit=5`, `${socketUrl}&schema=Club-2`])(
  "the pg_dump that backup suggests works (%#)",
  async (DATABASE_URL) => {
    await save(await openTestArchive(DATABASE_URL), NINE_GATES);
    const { stderr } = await runCommand(["backup", "copy"], { env: { DATABASE_URL } });
    expect(stderr).not.toContain(PASSWORD);
    const dump = execSync(`${/pg_dump.*/.exec(stderr)[0]} && pg_restore --file=- FILE`, {
      cwd: temporaryFolder(),
      env: { PATH: process.env.PATH, PGPASSWORD: PASSWORD },
      encoding: "utf8",
    });
    expect(dump.match(new RegExp(`\\t${NINE_GATES}\\t`, "g"))).toHaveLength(1);
  },
);

describe.each([
  ["as it comes", "", "session"],
  ["in transaction mode", "pool_mode = transaction\ndefault_pool_size = 2", "transaction"],
])("through PgBouncer %s", (_, settings, mode) => {
  async function startPooler() {
    const { url, stop } = await startPgBouncer(cluster, settings);
    onTestFinished(stop);
    return url;
  }

  test("two archives migrate, save and search, and leave no setting to other clients", async () => {
    const url = await startPooler();
    const archives = await Promise.all(
      [1, 2].map((n) => openTestArchive(`${url}?schema=${mode}_${n}`, { poolSize: 4 })),
    );
    const saved = await Promise.all(
      distinctHands(20).map((hand, i) => save(archives[i % 2], hand)),
    );
    for (const [index, archive] of archives.entries()) {
      const own = saved.filter((_, i) => i % 2 === index).map(({ puzzle }) => puzzle);
      expect(await findPuzzle(archive, own[0].id)).toEqual(own[0]);
      expect(await openPage(archive, { orderBy: "OLDEST" }).nodes()).toEqual(own);
      expect(await archive.scan((client) => client.$queryRaw`SHOW statement_timeout`)).toEqual([
        { statement_timeout: "3500ms" },
      ]);
    }
    const other = await otherClient("", url);
    const { rows } = await other.query(
      "SELECT current_schema, current_setting('statement_timeout')",
    );
    expect(rows).toEqual([{ current_schema: "public", current_setting: "0" }]);
  });

  test("its refusals stop the start", async () => {
    const url = await startPooler();
    await expectRefusal(`${url}?options=-c%20work_mem%3D8MB`, /unsupported startup parameter/);
    await expectRefusal(url.replace(PASSWORD, `${PASSWORD}-typo`), /authentication failed/);
    await expectRefusal(`${url}_typo`, /no such database/);
  });
});
