/** `solve` on a million lines, beside a program that only reads each line and writes it back. */
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findWaits } from "../dist/index.js";
import { randomHands, readyHands } from "./hands.js";
import { COMMAND, REPORT_MEMORY, scratchFile } from "./processes.js";
import { median, type Row } from "./report.js";

const ROUNDS = 3;
const DISTINCT_HANDS = 100_000;
const MAX_SLOWDOWN = 4;
const MAX_MEMORY_GROWTH = 1.5;

const SOLVE = [COMMAND, "solve"];
const ECHO = [
  "--eval",
  `require("node:readline")
    .createInterface({ input: process.stdin })
    .on("line", (line) => process.stdout.write(line + "\\n"));`,
];

export async function run(): Promise<Row[]> {
  const folder = dirname(scratchFile("input"));
  return [
    ...compare("ready hands", readyHands(DISTINCT_HANDS), folder),
    ...compare("random hands, each with a notice", randomHands(DISTINCT_HANDS), folder),
  ];
}

function compare(set: string, hands: readonly string[], folder: string): Row[] {
  const input = `${hands.join("\n")}\n`;
  writeFileSync(join(folder, "input"), input.repeat(2));
  const onFewer = execute(SOLVE, folder);

  writeFileSync(join(folder, "input"), input.repeat(10));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    echo: execute(ECHO, folder),
    solve: execute(SOLVE, folder),
  }));
  if (readFileSync(join(folder, "output"), "utf8") !== hands.map(answer).join("").repeat(10)) {
    throw new Error(`solve and the library disagree on ${set}.`);
  }

  const solve = median(rounds.map((round) => round.solve.seconds));
  const echo = median(rounds.map((round) => round.echo.seconds));
  const megabytes = median(rounds.map((round) => round.solve.megabytes));
  return [
    {
      work: `solve, 1,000,000 ${set}, beside a readline echo`,
      measured: `${(solve / echo).toFixed(2)} times as long: ${solve.toFixed(2)} s to ${echo.toFixed(2)} s`,
      target: `at most ${MAX_SLOWDOWN} times`,
      met: solve <= MAX_SLOWDOWN * echo,
    },
    {
      work: `solve, peak memory on 200,000 and 1,000,000 ${set}`,
      measured: `${onFewer.megabytes.toFixed(0)} MB and ${megabytes.toFixed(0)} MB`,
      target: `at most ${MAX_MEMORY_GROWTH} times as much`,
      met: megabytes <= MAX_MEMORY_GROWTH * onFewer.megabytes,
    },
  ];
}

function answer(hand: string): string {
  const waits = findWaits(hand);
  return waits.length === 0 ? "0\n" : `${waits.length}\n${waits.join("")}\n`;
}

/** Runs Node with its standard streams on files in the folder. */
function execute(args: readonly string[], folder: string): { seconds: number; megabytes: number } {
  const files = [
    openSync(join(folder, "input"), "r"),
    openSync(join(folder, "output"), "w"),
    openSync(join(folder, "notices"), "w"),
  ];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    stdio: [...files, "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  for (const file of files) closeSync(file);
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with status ${status}.`);
  return { seconds, megabytes: Number(output[3]) / 1024 };
}
