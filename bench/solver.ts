/** The library beside its peers: waits (text in, tiles out), shanten and discards (parsed hands). */
import { execFileSync } from "node:child_process";
import { findWaits, score } from "../dist/index.js";
import { afterDraw, HAND_SETS, readyHands, withWildcards } from "./hands.js";
import { atMost, median, type Row, under } from "./report.js";
import {
  type Contender,
  chengduMahjong,
  majiangCore,
  tileEfficiency,
  type Work,
} from "./solver-contenders.js";

const ROUNDS = 5;
const ROUND_MILLISECONDS = 50;
/** As many hands as the slowest contender solves in a fraction of a second. */
const HAND_COUNTS: Record<Work, number> = { waits: 1000, shanten: 2000, discards: 100 };
const RATIO_ON_READY_HANDS: Record<Work, number> = { waits: 650, shanten: 100, discards: 200 };
const RATIO_ON_ANY_HANDS = 5;

const RICHEST_IN_SPLITS = ["333444555TJJJJ", "334455667TJJJJ", "2233445566TJJJ"];

const PEERS = [majiangCore, tileEfficiency];

export async function run(): Promise<Row[]> {
  const rows = tableRows();
  for (const work of ["waits", "shanten", "discards"] as const) {
    const differences = new Differences();
    for (const [set, deal] of Object.entries(HAND_SETS)) {
      const dealt = deal(HAND_COUNTS[work]);
      const hands = work === "discards" ? afterDraw(dealt) : dealt;
      differences.compare(work, hands);
      rows.push(...speedRows(work, set, hands));
    }
    rows.push(differences.row(work));
  }
  return [...rows, ...wildcardRows()];
}

/** The worst of one to four wildcards. Scoring is timed hand by hand, and the slowest counts. */
function wildcardRows(): Row[] {
  const plain = readyHands(HAND_COUNTS.waits);
  const wild = [1, 2, 3, 4].map((count) => withWildcards(plain, count));
  const [plainTime = 0, ...wildTimes] = [plain, ...wild].map(
    (hands) => timeInTurn([chengduMahjong("CHENGDU")], "waits", hands)[0] ?? 0,
  );
  const slowest = Math.max(...wildTimes);
  const scoreAll = (hand: string): number => {
    const start = performance.now();
    for (const tile of findWaits(hand, "CHENGDU"))
      score(hand, tile, { scoring: { preset: "ONLINE" } });
    return performance.now() - start;
  };
  const sample = wild.flatMap((hands) => hands.slice(0, 100));
  const scoring = [...sample, ...RICHEST_IN_SPLITS].map((hand) =>
    median([1, 2, 3].map(() => scoreAll(hand))),
  );
  return [
    atMost(
      "waits with up to four wildcards, beside a plain hand's",
      slowest / plainTime,
      20,
      `${spellTime(slowest)} to ${spellTime(plainTime)}`,
    ),
    under(
      `scoring every wait of such a hand, the slowest of ${scoring.length}`,
      Math.max(...scoring),
      20,
      "ms",
    ),
  ];
}

function speedRows(work: Work, set: string, hands: readonly string[]): Row[] {
  const contenders = [chengduMahjong("BASIC"), chengduMahjong("CHENGDU"), ...PEERS];
  const [basic = 0, chengdu = 0, ...peerTimes] = timeInTurn(contenders, work, hands);
  return PEERS.map((peer, index) => {
    const time = peerTimes[index] ?? 0;
    const isHeadline = peer === majiangCore && set === "ready";
    const wanted = isHeadline ? RATIO_ON_READY_HANDS[work] : RATIO_ON_ANY_HANDS;
    const ourTimes = `${spellTime(basic)} (CHENGDU ${spellTime(chengdu)})`;
    return {
      work: `${work}, ${set} hands, beside ${peer.name}`,
      measured: `${Math.floor(time / basic)} times: ${ourTimes} to ${spellTime(time)}`,
      target: `${wanted} times`,
      met: time / basic >= wanted,
    };
  });
}

/** Each contender's median nanoseconds for a hand, after a round to warm up. */
function timeInTurn(contenders: Contender[], work: Work, hands: readonly string[]): number[] {
  const calls = contenders.map((contender) => hands.map((hand) => contender[work](hand).call));
  const rounds = Array.from({ length: ROUNDS + 1 }, () => calls.map(timeRound)).slice(1);
  return contenders.map((_, index) => median(rounds.map((round) => round[index] ?? 0)));
}

function timeRound(calls: readonly (() => unknown)[]): number {
  const start = performance.now();
  let answered = 0;
  while (performance.now() - start < ROUND_MILLISECONDS) {
    for (const call of calls) if (call() !== undefined) answered++;
  }
  return (1e6 * (performance.now() - start)) / answered;
}

function spellTime(nanoseconds: number): string {
  return nanoseconds < 1000
    ? `${nanoseconds.toFixed(0)} ns`
    : `${(nanoseconds / 1e3).toFixed(1)} µs`;
}

/** Sorts the hands on which a peer's answer is not ours by the likely cause. */
class Differences {
  private handCount = 0;
  private readonly outvoted = PEERS.map(() => 0);
  private withFourAlike = 0;
  private readonly unexplained: string[] = [];

  compare(work: Work, hands: readonly string[]): void {
    const ours = chengduMahjong("BASIC");
    for (const hand of hands) {
      this.handCount++;
      const answer = ours[work](hand).answer();
      const differs = PEERS.map((peer) => peer[work](hand).answer() !== answer);
      const differingPeer = differs.indexOf(true);
      if (differingPeer === -1) continue;
      // Both peers count blocks, which assumes a fifth copy exists. A draw can turn three copies
      // into four.
      const fourAlike = work === "discards" ? /(\d[TDW])\1\1/ : /(\d[TDW])\1\1\1/;
      if (differs.includes(false))
        this.outvoted[differingPeer] = (this.outvoted[differingPeer] ?? 0) + 1;
      else if (fourAlike.test(hand)) this.withFourAlike++;
      else this.unexplained.push(hand);
    }
  }

  row(work: Work): Row {
    const alone = PEERS.map(({ name }, index) => `${name} alone on ${this.outvoted[index]}`);
    const both = `both on ${this.withFourAlike} where they count on a fifth copy`;
    const unexplained = [`${this.unexplained.length} unexplained`, ...this.unexplained.slice(0, 1)];
    return {
      work: `${work}, answers that differ from ours, of ${this.handCount} hands`,
      measured: [...alone, both, ...unexplained].join("; "),
      target: "none unexplained",
      met: this.unexplained.length === 0,
    };
  }
}

function tableRows(): Row[] {
  return [
    tableRow("wait table, at start", "wait-table", "", 100, 8),
    tableRow("shanten tables, on first use", "shanten-table", "table.shantenTable();", 600, 16),
  ];
}

/** In new processes. Memory is read before any collection is forced, so it includes scratch space. */
function tableRow(work: string, file: string, use: string, maxMs: number, maxMb: number): Row {
  const program = `
    const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    const [before, start] = [used(), performance.now()];
    const table = await import("${new URL(`../dist/mahjong/${file}.js`, import.meta.url)}");
    ${use}
    console.log(JSON.stringify({ ms: performance.now() - start, mb: (used() - before) / 1e6 }));`;
  const runs = Array.from({ length: ROUNDS }, (): { ms: number; mb: number } =>
    JSON.parse(`${execFileSync(process.execPath, ["--input-type=module", "--eval", program])}`),
  );
  const ms = median(runs.map((result) => result.ms));
  const mb = median(runs.map((result) => result.mb));
  return {
    work,
    measured: `${ms.toFixed(0)} ms, ${mb.toFixed(1)} MB`,
    target: `under ${maxMs} ms and ${maxMb} MB`,
    met: ms < maxMs && mb < maxMb,
  };
}
