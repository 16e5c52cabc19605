// Compares the server with its peers, batches with single requests, and concurrent saves with
// sequential ones.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { readyHands } from "./hands.js";
import { applyLoad, ask, bodyOf, distinctHands, SAVE, waitsBodies } from "./load.js";
import { type Server, startNode, startProduct } from "./processes.js";
import { atLeast, figure, median, type Row, reported, under } from "./report.js";

const WARM_UP_ROUNDS = 3;
const ROUNDS = 5;
const PEER_ROUNDS = 11;
const SECONDS = 1;
const CONNECTIONS = 32;
const IDLE_MS = 20_000;
const PEER_SERVER = fileURLToPath(new URL("peer-server.ts", import.meta.url));
/** Our server logs its requests when it is compared with a peer that does. */
const PEERS = [
  { id: "yoga", name: "Yoga as it comes", wanted: 3 },
  { id: "yoga-jit", name: "Yoga with its JIT plugin", wanted: 1.5 },
  { id: "apollo", name: "Apollo Server", wanted: 2 },
  { id: "mercurius", name: "Mercurius with JIT", wanted: 1 },
  {
    id: "mercurius-logging",
    name: "Mercurius with JIT, both logging requests",
    wanted: 1,
    logs: true,
  },
  {
    id: "mercurius-idle",
    name: "Mercurius whose resolver does nothing",
    wanted: 0.9,
    isIdle: true,
  },
];

export async function run(): Promise<Row[]> {
  const rows = await startUpRows();
  // The limit is out of reach, but every forwarded request is counted against it.
  const ours = await startProduct({ TRUST_PROXY: "1", RATE_LIMIT: String(1e12) });
  rows.push(...(await peerRows(ours)), await batchRow(ours), await saveRow(ours));
  await ours.stop();
  return rows;
}

type Measure = () => Promise<number>;

/** Each server's result in every round after the warm-up. */
async function inTurn(rounds: number, contenders: readonly Measure[]): Promise<number[][]> {
  const results = contenders.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const [index, measure] of contenders.entries()) results[index]?.push(await measure());
  }
  return results.map((figures) => figures.slice(WARM_UP_ROUNDS));
}

/** For rates per CPU second. Loading both servers at once exposes them to the same machine noise. */
async function atOnce(ours: Measure, theirs: Measure): Promise<[number[], number[]]> {
  const rounds: [number, number][] = [];
  while (rounds.length < WARM_UP_ROUNDS + PEER_ROUNDS)
    rounds.push(await Promise.all([ours(), theirs()]));
  const counted = rounds.slice(WARM_UP_ROUNDS);
  return [counted.map(([rate]) => rate), counted.map(([, rate]) => rate)];
}

/** The median of the ratios per round, since a slow spell affects both sides of a round equally. */
function ratioRow(work: string, ours: number[], theirs: number[], wanted: number): Row {
  const ratio = median(ours.map((rate, round) => rate / (theirs[round] ?? 0)));
  return atLeast(work, ratio, wanted, `${figure(median(ours))} to ${figure(median(theirs))}`);
}

async function peerRows(ours: Server): Promise<Row[]> {
  const bodies = waitsBodies();
  const peers = await Promise.all(
    PEERS.map(({ id }) => startNode(["--import", import.meta.resolve("tsx"), PEER_SERVER, id])),
  );
  const quiet = await startProduct({ LOG_LEVEL: "warn" });
  const solving = peers.filter((_, index) => !PEERS[index]?.isIdle);
  for (const body of bodies.slice(0, 200)) {
    const responses = await Promise.all([ours, ...solving].map((server) => ask(server, body)));
    if (new Set(responses.map((text) => text.trim())).size > 1)
      throw new Error(`The servers disagree on ${body}.`);
  }
  // Warm up by request count, not time: V8 compiles for thousands of requests, which counts as CPU.
  for (const server of [quiet, ours, ...peers])
    await applyLoad(server, { connections: CONNECTIONS, bodies: [...bodies, ...bodies] });
  const rateOf = (server: Server, headers?: object) => async (): Promise<number> =>
    (await applyLoad(server, { connections: CONNECTIONS, bodies, seconds: SECONDS, headers }))
      .perCpuSecond;

  const rows: Row[] = [];
  for (const [index, { name, wanted, logs }] of PEERS.entries()) {
    const rates = await atOnce(rateOf(logs ? ours : quiet), rateOf(peers[index] as Server));
    rows.push(ratioRow(`\`waits\` per server CPU second, beside ${name}`, ...rates, wanted));
  }
  await Promise.all([quiet, ...peers].map((server) => server.stop()));
  const [remote = []] = await inTurn(ROUNDS, [rateOf(ours, { "x-forwarded-for": "192.0.2.1" })]);
  const work = "ours, logging, for a remote client, whom the rate limit counts";
  return [...rows, reported(work, figure(median(remote)))];
}

async function batchRow(ours: Server): Promise<Row> {
  const query =
    "query ($hands: [String!]!) { waitsBatch(hands: $hands) { waits { count tiles } } }";
  const batches = Array.from({ length: 2 * CONNECTIONS }, (_, seed) =>
    bodyOf(query, { hands: readyHands(1000, seed) }),
  );
  const rateOf = (bodies: string[], handsEach: number) => async (): Promise<number> =>
    handsEach *
    (await applyLoad(ours, { connections: CONNECTIONS, bodies, seconds: SECONDS })).perSecond;
  const [batched = [], single = []] = await inTurn(ROUNDS, [
    rateOf(batches, 1000),
    rateOf(waitsBodies(), 1),
  ]);
  return ratioRow(
    "`waitsBatch` of 1,000 beside single requests, hands a second",
    batched,
    single,
    20,
  );
}

async function saveRow(ours: Server): Promise<Row> {
  const unsaved = distinctHands(30_000, 2).map((hand) => bodyOf(SAVE, { input: { hand } }));
  const rateOf = (connections: number, count: number) => async (): Promise<number> =>
    (await applyLoad(ours, { connections, bodies: unsaved.splice(0, count) })).perSecond;
  const [together = [], alone = []] = await inTurn(ROUNDS, [
    rateOf(CONNECTIONS, 3200),
    rateOf(1, 500),
  ]);
  return ratioRow(
    "32 concurrent `savePuzzle` beside one client, saves a second",
    together,
    alone,
    3,
  );
}

async function startUpRows(): Promise<Row[]> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const server = await startProduct();
    const { ok } = await fetch(new URL("/ready", server.url));
    times.push(ok ? performance.now() - start : Number.POSITIVE_INFINITY);
    await server.stop();
  }
  const server = await startProduct();
  await ask(server, bodyOf(SAVE, { input: { hand: readyHands(1)[0] } }));
  await ask(server, bodyOf("{ puzzles { nodes { hand waits { tiles } } } }"));
  await sleep(IDLE_MS);
  const { megabytes } = await server.usage();
  await server.stop();
  return [
    under("from the command to a 200 from `/ready`, on a new file", median(times), 1500, "ms"),
    under("resident memory when idle, after a save and a search", megabytes, 150, "MB"),
  ];
}
