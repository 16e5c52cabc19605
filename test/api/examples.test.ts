import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../src/server/graphql/examples.js";
import { freshDatabaseUrl } from "../support/database.js";
import { runCommand } from "../support/process.js";
import { startTestServer } from "../support/server.js";

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

/** Each GraphQL block, with the JSON block that directly follows it as its answer. */
function examplesIn(page) {
  const blocks = readFileSync(page, "utf8").matchAll(
    /```graphql\n([^`]*)```(?:\s*```json\n([^`]*)```)?/g,
  );
  return [...blocks].map(([, query, answer]) => ({ query, answer: answer && JSON.parse(answer) }));
}

test("every GraphiQL tab runs on an empty archive", async () => {
  const { data } = await startTestServer();
  for (const query of EXAMPLES)
    expect(Object.values(await data(query))).toEqual([expect.any(Object)]);
});

test("the README shows a query with its answer", () => {
  expect(examplesIn("README.md")[0].answer).toBeDefined();
});

test("the Chinese guide's table is imported without a warning", async () => {
  const [input] = /^\| 课 .*\n(\|.*\n)+/m.exec(readFileSync("README.zh-CN.md", "utf8"));
  const env = { DATABASE_URL: freshDatabaseUrl() };
  expect(await runCommand(["import", "-", "--rules", "chengdu"], { env, input })).toMatchObject({
    stdout: expect.stringContaining("4 created"),
    stderr: "",
  });
});

test.each(PAGES.filter((page) => page.endsWith(".md") && examplesIn(page).length > 0))(
  "the examples of %s run in turn and give the answers shown",
  async (page) => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const input = /```csv\n([^`]*)```/.exec(readFileSync(page, "utf8"))?.[1];
    if (input) expect((await runCommand(["import", "-"], { env, input })).status).toBe(0);
    const { graphql } = await startTestServer(env);
    for (const { query, answer } of examplesIn(page)) {
      expect(await graphql(query), query).toEqual(answer ?? { data: expect.any(Object) });
    }
  },
);
