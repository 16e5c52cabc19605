import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { runCommand, startCommand } from "../support/process.js";

const EXERCISE = "1T8T6W6W5D4W1T3W6W2W5D6T1T";
const READY = "11168T55234666W";
const NOT_READY = "1144779T125689D";
const solve = (args, input = "") => runCommand(["solve", ...args], { input });

describe.concurrent("solve", () => {
  it("prints the exercise's answer, and its notice on standard error", async () => {
    const { status, stdout, stderr } = await solve([EXERCISE]);
    expect([status, stdout]).toEqual([0, "1\n7T\n"]);
    expect(stderr).toMatch(/^note: The hand holds three suits.*\n$/);
  });

  it.each([
    [["--rules", "two-suits", "--quiet", EXERCISE], "0\n"],
    [["11168T", "55234666W"], "1\n7T\n"],
    [["11168T 55234666W", NOT_READY], "1\n7T\n0\n"],
    [["-q", "--void-suit", "bamboo", READY], "0\n"],
    [["-q", "--void-suit", "条", READY], "0\n"],
    [["2345万…", "5D..."], "2\n2W5W\n1\n5D\n"],
    [["--short", "2345", "万"], "2\n2W5W\n"],
    [["-q", "-r", "chengdu", "34466T2244577W", "红中"], "2\n3T5W\n"],
  ])("takes %j", async (args, stdout) => {
    expect(await solve(args)).toEqual({ status: 0, stdout, stderr: "" });
  });

  it("reads a file of shapes with --short, and refuses them without", async () => {
    const input = `七张形\n2345666万\n五筒\n1T 2T 3T\n234T 23456W...\n${READY}\n`;
    const { status, stdout, stderr } = await solve(["--short"], input);
    expect([status, stdout]).toEqual([1, "5\n1W2W4W5W7W\n1\n5D\n1\n7T\n"]);
    expect(stderr.match(/^line \d: \w+/gm)).toEqual([
      "line 1: warning",
      "line 4: error",
      "line 5: error",
    ]);
    expect((await solve([], "2345666万\n")).stderr).toContain("write 2W3W4W5W6W6W6W...");
  });

  it("shows what each wildcard stands for", async () => {
    const { stdout } = await solve(["--explain", "1W55DJ..."]);
    expect(stdout).toContain("55D 123W(J=3W)*");
  });

  it("streams lines as people save them, and several hands on a line", async () => {
    const input = `\ufeff${READY}\r\n\r\n , \n${NOT_READY} \t${READY}\r11168T 55W 234W [666W]`;
    const stdout = "1\n7T\n0\n1\n7T\n1\n7T\n";
    expect(await solve([], input)).toEqual({ status: 0, stdout, stderr: "" });
  });

  it("names bad lines, solves the rest and ends with status 1", async () => {
    const input = `${READY}\n\n123x\n${READY} 1T\n123T ${NOT_READY}\n`;
    const { status, stdout, stderr } = await solve([], input);
    expect([status, stdout]).toEqual([1, "1\n7T\n0\n"]);
    expect(stderr.split("\n")).toEqual([
      expect.stringMatching(/^line 3: error: "x" at position 4/),
      expect.stringMatching(/^line 4: error: Read 14 tiles.*analyze/),
      expect.stringMatching(/^line 5: hand 1: error: Read 3 tiles/),
      "",
    ]);
  });

  it("skips a title and a count above the hands, with a warning", async () => {
    const list = readFileSync(new URL("../transfer/files/count-line.txt", import.meta.url));
    expect(await solve(["-q"], `Week 1\n\n${list}`)).toEqual({
      status: 0,
      stdout: "2\n1D4D\n0\n",
      stderr:
        'line 1: warning: "Week 1" is taken for a title, and skipped.\n' +
        'line 3: warning: "2" is taken for the number of hands, and skipped.\n',
    });
  });

  it.each([
    ["hello\n", 1, /^line 1: error: [^\n]*\n$/],
    ["\n", 0, /^warning: The input holds no hands.\n$/],
  ])("says that %j holds no hand", async (input, status, message) => {
    const stderr = expect.stringMatching(message);
    expect(await solve([], input)).toEqual({ status, stdout: "", stderr });
  });

  it("reads UTF-16 from PowerShell", async () => {
    const input = Buffer.from("\ufeff11168条55234666万\r\n", "utf16le");
    expect(await solve([], input)).toEqual({ status: 0, stdout: "1\n7T\n", stderr: "" });
  });

  it("gets through a line far larger than its memory", async () => {
    const env = { NODE_OPTIONS: "--max-old-space-size=32" };
    const input = `${"1".repeat(64e6)}\n${READY}\n`;
    const { status, stdout, stderr } = await runCommand(["solve"], { input, env });
    expect([status, stdout]).toEqual([1, "1\n7T\n"]);
    expect(stderr).toMatch(/^line 1: error: The text is over 500 characters[^\n]*\n$/);
  });

  it("solves a long line of whole hands", async () => {
    const { status, stdout } = await solve([], `${READY} `.repeat(20_000));
    expect([status, stdout]).toEqual([0, "1\n7T\n".repeat(20_000)]);
  });

  it("answers a line before the input ends, and takes a closed pipe calmly", async () => {
    const { child, ended } = startCommand(["solve"]);
    child.stdin.write(`${READY}\n`);
    expect(await once(child.stdout, "data")).toEqual(["1\n7T\n"]);
    child.stdout.destroy();
    child.stdin.end(`${READY}\n`.repeat(100_000));
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  it("solves every hand when nobody reads its notices", async () => {
    const { child, ended } = startCommand(["solve"]);
    child.stderr.destroy();
    child.stdin.end(`${`${EXERCISE}\n`.repeat(10_000)}123T\n`);
    expect(await ended).toMatchObject({ status: 1, stdout: "1\n7T\n".repeat(10_000) });
  });

  it("says when it reads GBK, unless --encoding named it", async () => {
    const input = Buffer.from("11168T55234666\xcd\xf2\n", "latin1");
    expect(await solve([], input)).toEqual({
      status: 0,
      stdout: "1\n7T\n",
      stderr: expect.stringMatching(/^warning: The input is read as GBK/),
    });
    expect(await solve(["--encoding", "gbk"], input)).toMatchObject({ status: 0, stderr: "" });
  });

  it("prints JSON Lines", async () => {
    const { stdout, stderr } = await solve(["--json", EXERCISE, NOT_READY]);
    expect(stderr).toBe("");
    expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
      { rules: "BASIC", count: 1, tiles: ["7T"], notices: [{ code: "THREE_SUITS" }] },
      { hand: "1T1T4T4T7T7T9T1D2D5D6D8D9D", count: 0, tiles: [], notices: [] },
    ]);
  });

  it("explains as docs/commands.md shows", async () => {
    const { stdout } = await solve(["--explain", "1113456666788T"]);
    const page = readFileSync(new URL("../../docs/commands.md", import.meta.url), "utf8");
    expect(page).toContain(`solve --explain 1113456666788T\n${stdout.trimEnd()}\n\`\`\``);
  });

  it("explains in JSON, with seen tiles and another fan table", async () => {
    const options = ["--explain", "--json", "--seen", "77T", "--scoring", "online"];
    const { stdout } = await solve([...options, "22268T55234666W"]);
    expect(JSON.parse(stdout)).toMatchObject({
      count: 1,
      details: [{ tile: "7T", remaining: 2, readings: [{ shape: "CLOSED" }], score: { fan: 1 } }],
    });
  });

  it.each([
    [[""], /Read 0 tiles/],
    [["--rules", "riichi", READY], /Use one of BASIC, TWO_SUITS, CHENGDU/],
    [["--seen", "7", READY], /has no suit/],
    [["--seen", "11T", READY], /5 of 1T/],
  ])("refuses %j in one line", async (args, message) => {
    const { status, stdout, stderr } = await solve(args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(message)]);
  });

  it("loads no server or database code", async () => {
    const env = { NODE_DEBUG: "esm" };
    const { stderr } = await runCommand(["solve", READY], { env });
    expect(stderr).toContain("mahjong/waits.js");
    expect(stderr).not.toMatch(/node_modules\/(@prisma|better-sqlite3|pg|graphql|@pothos|pino)/);
  });
});
