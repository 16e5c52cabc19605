import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { isPartOfDatabase, replaceFile } from "../../src/cli/export.js";
import { freshDatabaseUrl, openTestArchive, temporaryFolder } from "../support/database.js";
import { runCommand, startCommand } from "../support/process.js";
import { contentsOf, EXAMPLE, exportText, fill, NINE_GATES, nthHand } from "./support.js";

const VERSION_1 = new URL("../fixtures/v1/puzzles.db", import.meta.url);
const handsUpTo = (count) => Array.from({ length: count }, (_, index) => nthHand(index));

describe("import", () => {
  const input = `hand,waits,by\n${EXAMPLE},7T\n${NINE_GATES},1W\n${EXAMPLE}\n`;
  const stderr =
    'line 1: warning: The column "by" is not known, and is left out.\n' +
    "line 3: waits says 1W, but under BASIC the hand waits on 1W2W3W4W5W6W7W8W9W.\n";

  test("saves the good rows, lists the bad ones and ends with status 1", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "club.csv"), `\ufeff${input}`, "utf16le");
    expect(await runCommand(["import", "club.csv", "--tag", "Club"], { env, cwd })).toEqual({
      status: 1,
      stdout: "1 created, 1 already there, 1 rejected\n",
      stderr,
    });
    const archive = await openTestArchive(env.DATABASE_URL);
    expect(await contentsOf(archive)).toMatchObject([{ submittedHand: EXAMPLE, tags: ["club"] }]);
  });

  test("creates no database in a dry run, or for a file that is not there", async () => {
    const cwd = temporaryFolder();
    expect(await runCommand(["import", "-", "--dry-run"], { input, cwd })).toEqual({
      status: 1,
      stdout: "1 created, 1 already there, 1 rejected (dry run: nothing was saved)\n",
      stderr,
    });
    expect(await runCommand(["import", "typo.csv"], { cwd })).toMatchObject({
      status: 1,
      stderr: "chengdu-mahjong: There is no file typo.csv.\n",
    });
    expect(await runCommand(["import", "-", "--dry-run"], { cwd })).toMatchObject({
      status: 0,
      stderr: "warning: The input holds no puzzles.\n",
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("reports a file that cannot be opened, also when it shows a progress bar", async () => {
    const cwd = temporaryFolder();
    // Not even root can open a socket as a file.
    const socket = createServer().listen(join(cwd, "a.csv"));
    onTestFinished(() => socket.close());
    const env = { NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true" };
    expect(await runCommand(["import", "a.csv", "--dry-run"], { cwd, env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/chengdu-mahjong: .*open 'a.csv'\n$/),
    });
  });

  test.each([
    ["an empty file", Buffer.alloc(0), "1 created, 0"],
    ["an archive of version 1", readFileSync(VERSION_1), "0 created, 1"],
  ])("leaves %s as it is in a dry run", async (_, bytes, counts) => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "puzzles.db"), bytes);
    const options = { cwd, env: { DATABASE_URL: "file:puzzles.db" }, input: EXAMPLE };
    const result = await runCommand(["import", "-", "--dry-run"], options);
    expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(counts), stderr: "" });
    expect(readdirSync(cwd)).toEqual(["puzzles.db"]);
    expect(readFileSync(join(cwd, "puzzles.db")).equals(bytes)).toBe(true);
  });

  test("reads Big5 and says so, and takes --encoding", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const big5 = readFileSync(new URL("files/big5.csv", import.meta.url));
    expect(await runCommand(["import", "-"], { env, input: big5 })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: The input is read as Big5, which gives "麻將練習"/),
    });
    const input = Buffer.from(`hand,title\n${EXAMPLE},Müller`, "latin1");
    await runCommand(["import", "-", "--encoding", "latin1"], { env, input });
    const puzzles = await contentsOf(await openTestArchive(env.DATABASE_URL));
    expect(puzzles.map(({ title }) => title)).toEqual(["麻將練習", "七對子還是順子", "Müller"]);
  });

  test.each([
    ["finishes", "", 0, 300],
    ["still fails on a bad row", "123T,,\n", 1, 300],
    ["still fails on a damaged file", "\xff\n", 1, expect.any(Number)],
  ])("%s when nobody reads its messages", async (_, ending, status, count) => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const rows = handsUpTo(300).map((hand) => `${hand},${"x".repeat(2_000)},\n`);
    const { child, ended } = startCommand(["import", "-"], { env });
    child.stdout.destroy();
    child.stderr.destroy();
    child.stdin.end(`hand,note,by\n${rows.join("")}${ending}`, "latin1");
    expect((await ended).status).toBe(status);
    expect((await contentsOf(await openTestArchive(env.DATABASE_URL))).length).toEqual(count);
  });
});

describe("export", () => {
  test("writes to standard output or to a file, with every filter", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const archive = await fill(await openTestArchive(env.DATABASE_URL));
    const stdout = await exportText(archive, "csv");
    expect(await runCommand(["export"], { env })).toEqual({ status: 0, stdout, stderr: "" });

    const cwd = temporaryFolder();
    const filters =
      "--rules chengdu --wait-count 4- --difficulty 2-5 --theme flush,nine-gates --tag 清一色 --waits-on 1m --search 宝灯";
    const result = await runCommand(["export", "-o", "a.jsonl", ...filters.split(" ")], {
      env,
      cwd,
    });
    expect(result).toMatchObject({ status: 0, stderr: "Wrote 1 puzzle to a.jsonl\n" });
    expect(JSON.parse(readFileSync(join(cwd, "a.jsonl"), "utf8")).id).toBe("-dash_1");
  });

  test("neither creates an archive nor writes over one", async () => {
    const cwd = temporaryFolder();
    const path = join(cwd, "puzzles.db");
    const env = { DATABASE_URL: `file:${path}` };
    expect((await runCommand(["export"], { env })).stderr).toMatch("There is no archive");
    expect(existsSync(path)).toBe(false);
    writeFileSync(path, "");
    expect((await runCommand(["export"], { env })).stderr).toMatch("There is no archive");
    expect(readFileSync(path)).toHaveLength(0);

    await openTestArchive(env.DATABASE_URL);
    const result = await runCommand(["export", "-o", "puzzles.db"], { env, cwd });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching("archive itself") });
    symlinkSync(path, join(cwd, "link.csv"));
    const names = ["link.csv", "puzzles.db-wal", "puzzles.db.csv"];
    expect(names.map((name) => isPartOfDatabase(join(cwd, name), path))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("leaves the old file when it fails half way", async () => {
    const folder = temporaryFolder();
    const path = join(folder, "puzzles.csv");
    writeFileSync(path, "good");
    async function* failing() {
      yield "half";
      throw new Error("The database went away.");
    }
    await expect(replaceFile(path, failing())).rejects.toThrow("went away");
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["puzzles.csv"], "good"]);
  });
});

describe("generate", () => {
  test("fills an order beyond the API's limit, and prints its seed", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const order =
      "--count 1,001 --seed 7 --rules chengdu --wait-count 2-3 --difficulty -4 --tag Drill";
    expect(await runCommand(["generate", ...order.split(" ")], { env })).toEqual({
      status: 0,
      stdout: "Generated 1,001 puzzles with seed 7\n",
      stderr: "",
    });
    const puzzles = await contentsOf(await openTestArchive(env.DATABASE_URL));
    const fitting = puzzles.filter(
      ({ rules, waitCount, difficulty, tags }) =>
        rules === "CHENGDU" && [2, 3].includes(waitCount) && difficulty <= 4 && tags[0] === "drill",
    );
    expect(fitting).toHaveLength(1_001);
  });

  test("says when an order is exhausted", async () => {
    const { status, stdout } = await runCommand(["generate", "-c", "50", "--theme", "nine_gates"]);
    expect(stdout).toMatch(/^Generated 1 puzzle with seed \d+\nThe order is exhausted/);
    expect(status).toBe(0);
  });

  test("refuses a range that is none", async () => {
    const { status, stderr } = await runCommand(["generate", "-c", "5", "--difficulty", "4-2"]);
    expect([status, stderr]).toEqual([1, expect.stringMatching("smaller number first")]);
  });
});
