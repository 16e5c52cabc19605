import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../src/server/graphql/examples.js";
import { freshDatabaseUrl } from "../support/database.js";
import { runCommand } from "../support/process.js";
import { startTestServer } from "../support/server.js";

const PAGES = [
  "README.md",
  "README.zh-CN.md",
  ...readdirSync("docs").map((name) => `docs/${name}`),
];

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

test("both READMEs show a query with its answer", () => {
  for (const page of PAGES.slice(0, 2)) expect(examplesIn(page)[0].answer).toBeDefined();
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
