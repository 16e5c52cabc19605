/** What a round against strong opponents costs beside one `advise`, and what a class does to a server. */
import { setTimeout as sleep } from "node:timers/promises";
import { bySpeed } from "../dist/advice/players.js";
import { countHandsSearched } from "../dist/advice/search.js";
import { formatMove } from "../dist/game/move-text.js";
import { parseTable } from "../dist/game/read-table.js";
import { advise } from "../dist/index.js";
import { dealRound, playRound, type RoundView, reviewRound } from "../dist/play/library.js";
import { applyLoad, ask, bodyOf, post, waitsBodies } from "./load.js";
import { type Server, startProduct } from "./processes.js";
import { atMost, figure, median, percentile, type Row, reported } from "./report.js";

const ROUNDS = 30;
const PUPILS = 30;
const SECONDS_PER_MOVE = 4;
/** The rate limit's window. */
const CLASS_SECONDS = 60;
const IDLE_SECONDS = 8;

const TABLE = `fragment table on Table {
  hand { tiles melds { kind tile } } voidSuit discards wall phase drawn offered offeredBy passedFan
  others { voidSuit melds { kind tile } discards hasWon } legalMoves
}`;
const PLAY = `query ($record: String!, $play: String) { round(record: $record, play: $play) {
  record isOver points nextDealer table { ...table } finalTable { ...table } hands { text }
  events { kind seat tiles other suit meld }
  payments { from to points cause score { fan items { pattern fan } } }
} } ${TABLE}`;
const REVIEW = `query ($record: String!) { round(record: $record) { review { decisions {
  record loss isMistake table { ...table } hands { text } played { ...move } best { ...move }
} } } } ${TABLE} fragment move on Move {
  text expectedPoints winChance breakdown { wins kongs thisDiscard paidLater wallEnd }
}`;
const ADVISE = `query ($hand: String!, $voidSuit: Suit!, $offered: String, $seen: String, $wall: Int, $opponents: [Suit]) {
  advise(hand: $hand, voidSuit: $voidSuit, offered: $offered, seen: $seen, wall: $wall, opponents: $opponents) {
    moves { action tile winChance expectedPoints aims }
  }
}`;

/** One piece of work, as a request and as a call to the library. */
interface Job {
  readonly kind: "move" | "advise" | "review" | "replay";
  readonly body: string;
  call(): unknown;
}

export async function run(): Promise<Row[]> {
  const jobs = Array.from({ length: ROUNDS }, (_, seed) => jobsOfRound(seed)).flat();
  const ofKind = (wanted: Job["kind"]): Job[] => jobs.filter(({ kind }) => kind === wanted);
  const server = await startProduct({ TRUST_PROXY: "1" });
  const serverSeconds = async (): Promise<number> => (await server.usage()).cpuSeconds;
  const rows = [
    ...(await cpuRows("the server", jobs, ({ body }) => ask(server, body), serverSeconds)),
    ...(await cpuRows("the library", jobs, (job) => job.call(), ownSeconds)),
    replayRow(ofKind("replay")),
    ...(await classRows(server, ofKind("move"))),
  ];
  await server.stop();
  return rows;
}

/** Seat 0 plays as a beginner does. */
function jobsOfRound(seed: number): Job[] {
  const jobs: Job[] = [];
  let round = dealRound({ seed, dealer: seed % 4 });
  while (round.table) {
    const { record, table } = round;
    const play = formatMove(bySpeed(parseTable(table)));
    const call = (): RoundView => playRound(record, play);
    jobs.push({ kind: "move", body: bodyOf(PLAY, { record, play }), call });
    if (table.voidSuit) jobs.push(adviseJob(table));
    round = call();
  }
  const { record } = round;
  return [
    ...jobs,
    { kind: "review", body: bodyOf(REVIEW, { record }), call: () => reviewRound(record) },
    { kind: "replay", body: bodyOf(PLAY, { record }), call: () => playRound(record) },
  ];
}

function adviseJob(table: NonNullable<RoundView["table"]>): Job {
  const { hand, voidSuit, offered, wall, discards, others } = table;
  const seen = [discards, ...others.flatMap((seat) => [seat.melds, seat.discards])].flat().join("");
  const opponents = others.filter(({ hasWon }) => !hasWon).map((seat) => seat.voidSuit);
  const options = { voidSuit, offered, wall, seen: seen.replace(/[[\]()]/g, ""), opponents };
  const body = bodyOf(ADVISE, { hand, ...options });
  return { kind: "advise", body, call: () => advise(hand, options) };
}

function ownSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The kinds of job take turns, so that a change in the machine's speed touches them all. */
async function cpuRows(
  who: string,
  jobs: readonly Job[],
  work: (job: Job) => unknown,
  cpuSeconds: () => number | Promise<number>,
): Promise<Row[]> {
  const times: Record<Job["kind"], number[]> = { move: [], advise: [], review: [], replay: [] };
  for (const job of jobs.slice(0, 200)) await work(job);
  for (const job of jobs) {
    const before = await cpuSeconds();
    await work(job);
    times[job.kind].push(1000 * ((await cpuSeconds()) - before));
  }
  const unit = median(times.advise);
  const row = (name: string, time: number, allowed: number): Row =>
    atMost(
      `${name}, median CPU time of ${who}, beside \`advise\``,
      time / unit,
      allowed,
      `${figure(time)} ms to ${figure(unit)} ms`,
    );
  return [
    row("from one move to the next", median(times.move), 8),
    row("a review", median(times.review), 50),
    reported(`replaying a whole round in ${who}`, `${figure(median(times.replay))} ms`),
  ];
}

function replayRow(replays: readonly Job[]): Row {
  const before = countHandsSearched();
  for (const { call } of replays) call();
  return noneOf(`hands searched to replay ${replays.length} rounds`, countHandsSearched() - before);
}

function noneOf(work: string, count: number): Row {
  return { work, measured: figure(count), target: "none", met: count === 0 };
}

async function classRows(server: Server, moves: readonly Job[]): Promise<Row[]> {
  const bodies = waitsBodies().slice(0, 1000);
  const timeWaits = async (seconds: number): Promise<number> =>
    percentile((await applyLoad(server, { connections: 1, bodies, seconds })).latencies, 0.99);
  const gap = (1000 * SECONDS_PER_MOVE) / PUPILS;
  async function isRefused(_: unknown, index: number): Promise<boolean> {
    await sleep(index * gap);
    const { body } = moves[index % moves.length];
    const response = await post(server, body, { "x-forwarded-for": "192.0.2.1" });
    return (await response.text()).includes('"errors"');
  }
  await timeWaits(IDLE_SECONDS / 2);
  const idle = await timeWaits(IDLE_SECONDS);
  const length = (PUPILS * CLASS_SECONDS) / SECONDS_PER_MOVE;
  const [busy, refusals] = await Promise.all([
    timeWaits(CLASS_SECONDS),
    Promise.all(Array.from({ length }, isRefused)),
  ]);
  const pupils = `${PUPILS} pupils who each move every ${SECONDS_PER_MOVE} s`;
  const detail = `${figure(busy)} ms to ${figure(idle)} ms`;
  return [
    noneOf(`moves refused, of ${length} from ${pupils}`, refusals.filter(Boolean).length),
    atMost("p99 of `waits` beside those pupils, to idle", busy / idle, 5, detail),
  ];
}
