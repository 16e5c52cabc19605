import { expect, test } from "vitest";
import { freshSqliteUrl } from "../support/database.js";
import { runCommand } from "../support/process.js";

const HAND = "11168T55234666W";

test("a repeated --seen adds up", async () => {
  const { stdout } = await runCommand([
    "solve",
    "--explain",
    "--json",
    "--seen",
    "7T",
    "--seen",
    "77T",
    HAND,
  ]);
  expect(JSON.parse(stdout).remaining).toBe(1);
});

test("--tag takes several between commas", async () => {
  const env = { DATABASE_URL: freshSqliteUrl() };
  await runCommand(["import", "-", "--tag", "club, week 1"], { env, input: HAND });
  const { stdout } = await runCommand(["export", "--format", "jsonl", "--tag", "club"], { env });
  expect(JSON.parse(stdout).tags).toEqual(["club", "week 1"]);
});

test.each([HAND, "11168条55234666万"])(
  "a damaged byte after %s fails only its own line",
  async (hand) => {
    const input = Buffer.concat([
      Buffer.from(`${hand}\n111`),
      Buffer.of(0xff),
      Buffer.from(`\n${hand}\n`),
    ]);
    expect(await runCommand(["solve"], { input })).toEqual({
      status: 1,
      stdout: "1\n7T\n1\n7T\n",
      stderr: expect.stringMatching(/^line 2: .*\n$/),
    });
  },
);
