/** What advice costs: its time beside a peer's discard analysis, its memory, and others' latency. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { advise } from "../dist/index.js";
import { fanTableOf } from "../dist/mahjong/fan-table.js";
import { playRound } from "./arena.js";
import { advised, BASELINES, questionOf } from "./arena-players.js";
import { afterDraw, readyHands } from "./hands.js";
import { applyLoad, bodyOf, waitsBodies } from "./load.js";
import { scratchFile, startProduct } from "./processes.js";
import { atMost, figure, median, percentile, type Row, reported, under } from "./report.js";
import { majiangCore } from "./solver-contenders.js";

const ROUNDS = 150;
const SECONDS = 4;
const CLIENTS = 8;
const ADVISE = `query ($hand: String!, $voidSuit: Suit!, $offered: String, $seen: String, $wall: Int!, $opponents: [Suit]!) {
  advise(hand: $hand, voidSuit: $voidSuit, offered: $offered, seen: $seen, wall: $wall, opponents: $opponents) {
    moves { action tile winChance expectedPoints aims }
  }
}`;

type Question = ReturnType<typeof questionOf>;

export async function run(): Promise<Row[]> {
  const questions: Question[] = [];
  for (let seed = 0; seed < ROUNDS; seed++) {
    const { patient } = BASELINES;
    const player = advised((table) => questions.push(questionOf(table)));
    playRound(seed, [patient, patient, patient, patient].with(seed % 4, player), fanTableOf());
  }
  return [...timeRows(questions), memoryRow(questions), ...(await latencyRows(questions))];
}

function millisecondsFor(call: () => unknown): number {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/** The two take turns, so that a change in the machine's speed touches both. */
function timeRows(questions: readonly Question[]): Row[] {
  const peerCalls = afterDraw(readyHands(100)).map((hand) => majiangCore.discards(hand).call);
  const timeBoth = ({ hand, options }: Question, index: number) => ({
    ours: millisecondsFor(() => advise(hand, options)),
    peer: millisecondsFor(peerCalls[index % peerCalls.length]),
  });
  questions.slice(0, 300).forEach(timeBoth);
  const times = questions.map(timeBoth);
  const unit = median(times.map(({ peer }) => peer));
  const row = (name: string, share: number, allowed: number): Row => {
    const time = percentile(
      times.map(({ ours }) => ours),
      share,
    );
    const work = `\`advise\` at ${name}, beside ${majiangCore.name}'s discards`;
    return atMost(work, time / unit, allowed, `${figure(time)} ms to ${figure(unit)} ms`);
  };
  return [row("the median", 0.5, 4), row("p99", 0.99, 80)];
}

/** In a new process, with the shanten tables and the garbage not yet collected. */
function memoryRow(questions: readonly Question[]): Row {
  const file = scratchFile("questions.json");
  writeFileSync(file, JSON.stringify(questions));
  const program = `
    import { readFileSync } from "node:fs";
    const questions = JSON.parse(readFileSync(process.argv[1], "utf8"));
    const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    const before = used();
    const { advise } = await import("${new URL("../dist/index.js", import.meta.url)}");
    console.log(Math.max(...questions.map(({ hand, options }) => (advise(hand, options), used()))) - before);`;
  const bytes = execFileSync(process.execPath, ["--input-type=module", "--eval", program, file]);
  return under(
    `\`advise\`, most memory over ${questions.length} questions`,
    Number(bytes) / 1e6,
    64,
    "MB",
  );
}

async function latencyRows(questions: readonly Question[]): Promise<Row[]> {
  const server = await startProduct();
  const bodies = questions.map(({ hand, options }) => bodyOf(ADVISE, { hand, ...options }));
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
    reported("`advise` over HTTP meanwhile", `${figure(perSecond)} a second`),
  ];
}
