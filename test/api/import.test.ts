import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openArchive } from "../../src/archive/open.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { template } from "../../src/web/import/template.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { errorOf, startTestServer } from "../support/server.js";
import { EXAMPLE, importInto, joined, NINE_GATES, nthHand } from "../transfer/support.js";

const IMPORT = `mutation ($input: ImportPuzzlesInput!) { importPuzzles(input: $input) {
  created updated alreadyThere rejected sheet messageCount
  rows { row title outcome kind changedColumns dropsAttempts }
  messages { row isError code count error { problem read needed } }
  collections { id title isNew added }
} }`;
const COUNTS =
  "{ puzzles(filter: { kinds: [WAITS, DISCARD, MOVE] }) { totalCount } collections { nodes { id } } }";
const file = readFileSync(new URL("../transfer/files/course.xlsx", import.meta.url), "base64");
const base64 = (text) => Buffer.from(text).toString("base64");

async function start(env?) {
  const server = await startTestServer(env);
  const run = async (input) => (await server.data(IMPORT, { input })).importPuzzles;
  return { ...server, run };
}

test("a dry run tells what an import then does, and a retry changes nothing", async () => {
  const { run, data } = await start();
  const preview = await run({ file, dryRun: true });
  expect(preview).toMatchObject({
    created: 3,
    rejected: 1,
    sheet: "题目",
    rows: [
      { row: 4, title: "1", outcome: "CREATED", kind: "WAITS" },
      { row: 5, outcome: "CREATED" },
      { row: 7, outcome: "CREATED", kind: "DISCARD" },
      { row: 8, title: "少了牌", outcome: "REJECTED" },
    ],
    messages: [
      {
        row: 8,
        isError: true,
        code: "INVALID",
        error: { problem: "TILE_COUNT", read: 5, needed: 13 },
      },
    ],
    collections: [{ id: null, title: "第一课", isNew: true, added: 2 }, { added: 1 }],
  });
  expect(await data(COUNTS)).toEqual({ puzzles: { totalCount: 0 }, collections: { nodes: [] } });

  // The retry is sent while the first try may still run.
  const [first, retry] = (await Promise.all([run({ file }), run({ file })])).sort(
    (a, b) => b.created - a.created,
  );
  expect({ ...first, collections: [] }).toEqual({ ...preview, collections: [] });
  expect(retry).toMatchObject({
    created: 0,
    alreadyThere: 3,
    collections: [{ added: 0 }, { added: 0 }],
  });
  const { puzzles, collections } = await data(COUNTS);
  expect(puzzles.totalCount).toBe(3);
  expect(collections.nodes.toReversed()).toMatchObject(first.collections.map(({ id }) => ({ id })));
});

test.each([0, 1])("the template in language %i imports without a warning", async (language) => {
  const { run } = await start();
  const { rows, messages } = await run({
    file: base64(template((...texts) => texts[language])),
    rules: "CHENGDU",
  });
  expect([rows.map(({ kind }) => kind), messages]).toEqual([
    ["WAITS", "DISCARD", "MOVE", "MOVE"],
    [],
  ]);
});

test("a preview compares rows that are far apart, and keeps errors before warnings", async () => {
  const rows = Array.from({ length: 1_200 }, (_, at) => `${nthHand(at % 150)}\t${at}`);
  const { run } = await start();
  const report = await run({ text: ["手牌\t标题", ...rows, "1T\t"].join("\n"), dryRun: true });
  expect(report).toMatchObject({
    created: 150,
    alreadyThere: 1_050,
    rejected: 1,
    messageCount: 1_051,
  });
  expect(report.messages).toHaveLength(1_000);
  expect(report.messages[0]).toMatchObject({ row: 152, code: "REPEATED_PUZZLE", count: 2 });
  expect(report.messages.at(-1)).toMatchObject({ row: 1_202, isError: true });
});

test("what a request cannot take is refused whole", async () => {
  const { graphql, data } = await start();
  const command = /use the command|with the command/;
  for (const [input, reason, message] of [
    [{ text: `${EXAMPLE}\n`.repeat(5_001) }, "TOO_LARGE", command],
    [
      { text: "123456789T11559D\n".repeat(501), kind: "DISCARD", rules: "CHENGDU" },
      "TOO_LARGE",
      command,
    ],
    [{ file: "A".repeat(1_100_000) }, "BODY", command],
    [{ text: await joined(exportEverything(await openTestArchive())) }, "WHOLE_ARCHIVE", command],
    [{ text: `hand\ttitle\n${EXAMPLE}\ta\nhand\thand\n` }, "REPEATED_COLUMN", /twice/],
    [{ text: NINE_GATES, file }, undefined, /either text or file/],
    [{ file: `data:;base64,${file}` }, undefined, /Base64/],
    [{ file, encoding: "morse" }, undefined, /encoding must be/],
  ]) {
    const response = await graphql(IMPORT, { input });
    expect([errorOf(response).reason, response.errors[0].message]).toEqual([
      reason,
      expect.stringMatching(message),
    ]);
  }
  expect((await data(COUNTS)).puzzles.totalCount).toBe(0);
});

test("a new answer can mark the attempts again, and a whole archive keeps their moves", async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const { run, data } = await start({ DATABASE_URL });
  const text = (answer) => `id,手牌,别家打出,答案\na,12345699T15578D,5筒,${answer}\n`;
  await run({ text: text("碰") });
  const { createPlayer } = await data('mutation { createPlayer(input: { name: "Li" }) { token } }');
  await data(
    'mutation { submitAnswer(input: { puzzleId: "a", move: "过" }) { correct } }',
    {},
    { authorization: `Bearer ${createPlayer.token}` },
  );
  const counters = async () =>
    (await data('{ puzzle(id: "a") { attemptCount solvedCount } }')).puzzle;

  const { rows } = await run({ text: text("碰或过"), update: true, keepAttempts: true });
  expect(rows).toMatchObject([
    { outcome: "UPDATED", changedColumns: ["answer"], dropsAttempts: false },
  ]);
  expect(await counters()).toEqual({ attemptCount: 1, solvedCount: 1 });

  const [archive, copy] = [
    await openArchive(DATABASE_URL, { access: "read" }),
    await openTestArchive(),
  ];
  const whole = await joined(exportEverything(archive)).finally(() => archive.close());
  expect(whole).toMatch(/"type":"attempt".*"move":"pass"/);
  expect(await importInto(copy, whole)).toMatchObject({ created: 1, problems: [] });
  expect(await joined(exportEverything(copy))).toBe(whole);

  expect((await run({ text: text("碰"), update: true })).rows).toMatchObject([
    { dropsAttempts: true },
  ]);
  expect(await counters()).toEqual({ attemptCount: 0, solvedCount: 0 });
});
