/** What advice costs: its time beside release 2's and a peer's, its memory, and others' latency. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { weighMoves } from "../dist/advice/moves.js";
import { byAdvice } from "../dist/advice/players.js";
import { describeTable, type TableText } from "../dist/game/library.js";
import { parseTable } from "../dist/game/read-table.js";
import { deal } from "../dist/game/state.js";
import type { Table } from "../dist/game/table.js";
import { adviseTable } from "../dist/index.js";
import { fourOf, patient, playOut, withheld } from "./arena.js";
import { afterDraw, readyHands } from "./hands.js";
import { applyLoad, bodyOf, waitsBodies } from "./load.js";
import { scratchFile, startProduct } from "./processes.js";
import { atMost, figure, median, percentile, type Row, reported, under } from "./report.js";
import { majiangCore } from "./solver-contenders.js";

const ROUNDS = 150;
const SECONDS = 4;
const CLIENTS = 8;
const RELEASE_2 = "2d27f15";
const ADVICE = `query ($input: TableInput!) {
  table(input: $input) { advice { moves { action tile winChance expectedPoints aims } } }
}`;

export async function run(): Promise<Row[]> {
  const tables: Table[] = [];
  for (let seed = 0; seed < ROUNDS; seed++) {
    playOut(deal({ seed }), fourOf(patient).with(seed % 4, byAdvice), ({ seat, table }) => {
      if (seat === seed % 4 && table.voidSuit) tables.push(table);
    });
  }
  const inputs = tables.map(inputOf);
  return [...(await timeRows(tables)), memoryRow(inputs), ...(await latencyRows(inputs))];
}

type Input = Omit<TableText, "legalMoves">;

function inputOf(table: Table): Input {
  const { legalMoves: _, ...input } = describeTable(table);
  return input;
}

/** Release 2's `advise`, compiled from the git history, as a call for one table. */
async function releasedAdvice(): Promise<(table: Table) => () => unknown> {
  const cwd = scratchFile("release-2");
  mkdirSync(cwd);
  const input = execFileSync("git", ["archive", RELEASE_2, "src/mahjong", "package.json"]);
  execFileSync("tar", ["-x"], { cwd, input });
  const tsc = fileURLToPath(new URL("../node_modules/typescript/bin/tsc", import.meta.url));
  const options = "--noCheck --module nodenext --target es2023 --outDir dist".split(" ");
  execFileSync(process.execPath, [tsc, "src/mahjong/index.ts", ...options], { cwd });
  const { advise } = await import(pathToFileURL(`${cwd}/dist/index.js`).href);
  return (table) => {
    const { hand, voidSuit, offered, wall, seen, discards, others } = inputOf(withheld(table));
    const opponents = others.filter(({ hasWon }) => !hasWon).map((seat) => seat.voidSuit);
    const options = { voidSuit, offered, wall, opponents, seen: [...seen, ...discards].join("") };
    return () => advise(hand, options);
  };
}

function millisecondsFor(call: () => unknown): number {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/** They take turns, so that a change in the machine's speed touches them all. */
async function timeRows(tables: readonly Table[]): Promise<Row[]> {
  const peerCalls = afterDraw(readyHands(100)).map((hand) => majiangCore.discards(hand).call);
  const released = await releasedAdvice();
  function timeAll(table: Table, index: number): Record<string, number> {
    const input = inputOf(table);
    return {
      ranked: millisecondsFor(() => weighMoves(parseTable(input))),
      released: millisecondsFor(released(table)),
      whole: millisecondsFor(() => adviseTable(input)),
      peer: millisecondsFor(peerCalls[index % peerCalls.length]),
    };
  }
  tables.slice(0, 300).forEach(timeAll);
  const times = tables.map(timeAll);
  const timesOf = (name: string): number[] => times.map((time) => time[name]);
  const row = (work: string, time: number, unit: number, allowed: number): Row =>
    atMost(work, time / unit, allowed, `${figure(time)} ms to ${figure(unit)} ms`);
  const marks = [["the median", 0.5, 4] as const, ["p99", 0.99, 80] as const];
  return marks.flatMap(([mark, share, allowed]) => {
    const [ranked, whole, old] = ["ranked", "whole", "released"].map((name) =>
      percentile(timesOf(name), share),
    );
    const peer = median(timesOf("peer"));
    return [
      row(`a table's moves and points at ${mark}, beside release 2's \`advise\``, ranked, old, 1.5),
      row(`\`adviseTable\` at ${mark}, beside release 2's \`advise\``, whole, old, 1.5),
      row(
        `\`adviseTable\` at ${mark}, beside ${majiangCore.name}'s discards`,
        whole,
        peer,
        allowed,
      ),
    ];
  });
}

/** In a new process, with the shanten tables and the garbage not yet collected. */
function memoryRow(questions: readonly Input[]): Row {
  const file = scratchFile("questions.json");
  writeFileSync(file, JSON.stringify(questions));
  const program = `
    import { readFileSync } from "node:fs";
    const questions = JSON.parse(readFileSync(process.argv[1], "utf8"));
    const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    const before = used();
    const { adviseTable } = await import("${new URL("../dist/index.js", import.meta.url)}");
    console.log(Math.max(...questions.map((input) => (adviseTable(input), used()))) - before);`;
  const bytes = execFileSync(process.execPath, ["--input-type=module", "--eval", program, file]);
  return under(
    `\`adviseTable\`, most memory over ${questions.length} questions`,
    Number(bytes) / 1e6,
    64,
    "MB",
  );
}

async function latencyRows(questions: readonly Input[]): Promise<Row[]> {
  const server = await startProduct();
  const bodies = questions.map((input) => bodyOf(ADVICE, { input }));
  const waits = waitsBodies().slice(0, 1000);
  const askAdvice = () => applyLoad(server, { connections: CLIENTS, bodies, seconds: SECONDS });
  const timeWaits = async (): Promise<number> => {
    const load = await applyLoad(server, { connections: 1, bodies: waits, seconds: SECONDS });
    return percentile(load.latencies, 0.99);
  };
  await Promise.all([timeWaits(), askAdvice()]);
  const idle = await timeWaits();
  const [busy, { perSecond }] = await Promise.all([timeWaits(), askAdvice()]);
  await server.stop();
  const work = `p99 of \`waits\` beside ${CLIENTS} clients asking for advice, to idle`;
  return [
    atMost(work, busy / idle, 5, `${figure(busy)} ms to ${figure(idle)} ms`),
    reported("advice over HTTP meanwhile", `${figure(perSecond)} a second`),
  ];
}
