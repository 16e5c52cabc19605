// Two minutes of reads, writes and bad requests at once.
import { setTimeout as sleep } from "node:timers/promises";
import { ask, bodyOf, distinctHands, post, SAVE, WAITS } from "./load.js";
import { type Server, startProduct } from "./processes.js";
import { atMost, figure, median, type Row, reported } from "./report.js";

const SECONDS = 120;
const CLIENTS = 16;
const ANSWER =
  "mutation ($id: ID!) { submitAnswer(input: { puzzleId: $id, tiles: [] }) { correct } }";
const OVERSIZED = " ".repeat(1_100_000);

export async function run(): Promise<Row[]> {
  const server = await startProduct({ TRUST_PROXY: "1" });
  const hands = distinctHands(200_000, 4);
  const saved = new Set<string>();
  const counts = { requests: 0, failures: 0, attempts: 0 };
  let lastId = "";

  const send = async (body: string, headers?: object) => {
    counts.requests++;
    const response = await post(server, body, headers);
    const text = await response.text();
    if (response.status >= 500 || /INTERNAL_SERVER_ERROR|UNAVAILABLE/.test(text)) counts.failures++;
    return JSON.parse(text).data;
  };
  const steps: ((hand: string, turn: number) => Promise<unknown>)[] = [
    async (hand, turn) => {
      const { savePuzzle } = await send(
        bodyOf(SAVE, { input: { hand, title: hand, tags: [`set ${turn % 9}`] } }),
      );
      lastId = savePuzzle.puzzle.id;
      saved.add(lastId);
    },
    async () => {
      const data = await send(bodyOf(ANSWER, { id: lastId }));
      if (data?.submitAnswer) counts.attempts++;
    },
    (hand, turn) =>
      send(bodyOf(WAITS, { hand }), {
        "x-forwarded-for": `2001:db8:${(turn % 65_536).toString(16)}::1`,
      }),
    // A new document each time, to fill the caches.
    (hand) =>
      send(
        bodyOf(`{ analyze(hand: "${hand}", rules: CHENGDU) { shanten improvingTiles { tile } } }`),
      ),
    () =>
      send(
        bodyOf(
          '{ puzzles(filter: { tags: ["set 1"] }, orderBy: HARDEST) { nodes { id hand } } randomPuzzle { id } }',
        ),
      ),
    (hand) => send(bodyOf(WAITS, { hand: hand.slice(1) })),
    (hand) => send(`{"query": "{ ${hand}`),
    (hand, turn) => send(turn % 50 === 0 ? OVERSIZED : bodyOf(`{ no${hand} }`)),
  ];

  const deadline = performance.now() + SECONDS * 1000;
  const memory: number[] = [];
  let turns = 0;
  const client = async (): Promise<void> => {
    while (performance.now() < deadline) {
      const turn = turns++;
      for (const step of steps) await step(hands[turn % hands.length] as string, turn);
    }
  };
  const watch = async (): Promise<void> => {
    for (; performance.now() < deadline; await sleep(1000))
      memory.push((await server.usage()).megabytes);
  };
  await Promise.all([watch(), ...Array.from({ length: CLIENTS }, client)]);

  const stored = await readAll(server);
  await server.stop();
  const lostSaves = [...saved].filter((id) => !stored.has(id)).length;
  const lostAttempts =
    counts.attempts - [...stored.values()].reduce((sum, count) => sum + count, 0);
  const quarter = Math.floor(memory.length / 4);
  const [second, last] = [
    median(memory.slice(quarter, 2 * quarter)),
    median(memory.slice(-quarter)),
  ];
  return [
    reported(
      `${CLIENTS} clients for ${SECONDS} s`,
      `${figure(counts.requests)} requests, ${figure(saved.size)} saves, ${figure(counts.attempts)} answers`,
    ),
    {
      work: "acknowledged saves and answers lost",
      measured: `${lostSaves} and ${lostAttempts}`,
      target: "none",
      met: lostSaves === 0 && lostAttempts === 0,
    },
    {
      work: "5xx, masked or `UNAVAILABLE` responses",
      measured: `${counts.failures}`,
      target: "none",
      met: counts.failures === 0,
    },
    atMost(
      "resident memory, last quarter beside the second",
      last / second,
      1.1,
      `${figure(last)} MB to ${figure(second)} MB`,
    ),
  ];
}

/** Every puzzle's count of attempts, by id. */
async function readAll(server: Server): Promise<Map<string, number>> {
  const query =
    "query ($after: String) { puzzles(first: 100, after: $after) { nodes { id attemptCount } pageInfo { endCursor } } }";
  const attempts = new Map<string, number>();
  let after: string | null = null;
  do {
    const { nodes, pageInfo } = JSON.parse(await ask(server, bodyOf(query, { after }))).data
      .puzzles;
    for (const { id, attemptCount } of nodes) attempts.set(id, attemptCount);
    after = pageInfo.endCursor;
  } while (after);
  return attempts;
}
