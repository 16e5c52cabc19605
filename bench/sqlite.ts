import { applyLoad, ask, bodyOf, distinctHands, SAVE, waitsBodies } from "./load.js";
import { scratchFile, startProduct } from "./processes.js";
import { atMost, figure, median, percentile, type Row, under } from "./report.js";
import { scaleRows } from "./scale.js";

const ROUNDS = 5;
const SEARCHES = [
  '{ puzzles(filter: { search: "absent" }) { nodes { id } } }',
  '{ puzzles(filter: { tags: ["set 3"] }, orderBy: HARDEST) { totalCount nodes { id hand } } }',
].map((query) => bodyOf(query));

export async function run(): Promise<Row[]> {
  const [small, large] = [`file:${scratchFile("small.db")}`, `file:${scratchFile("large.db")}`];
  return [...(await scaleRows(small, large)), ...(await busyServerRows(large))];
}

async function busyServerRows(DATABASE_URL: string): Promise<Row[]> {
  const start = performance.now();
  const server = await startProduct({ DATABASE_URL });
  const { ok } = await fetch(new URL("/ready", server.url));
  const readyMs = ok ? performance.now() - start : Number.POSITIVE_INFINITY;

  const saves = distinctHands(50_000, 6).map((hand) => bodyOf(SAVE, { input: { hand } }));
  // The first save waits for the check of the whole file.
  await ask(server, saves.pop() as string);
  const load = { connections: 32, bodies: waitsBodies(), seconds: 3 };
  const p99 = async (): Promise<number> =>
    percentile((await applyLoad(server, load)).latencies, 0.99);
  await p99();

  const idle: number[] = [];
  const busy: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    idle.push(await p99());
    let isMeasuring = true;
    const keepAsking = async (next: () => string): Promise<void> => {
      while (isMeasuring) await ask(server, next());
    };
    const background = [
      ...[1, 2, 3, 4].map(() => keepAsking(() => saves.pop() as string)),
      ...SEARCHES.map((body) => keepAsking(() => body)),
    ];
    busy.push(await p99());
    isMeasuring = false;
    await Promise.all(background);
  }
  await server.stop();
  return [
    atMost(
      "p99 of `waits` while 4 clients save and 2 search, beside an idle archive",
      median(busy) / median(idle),
      5,
      `${figure(median(busy))} ms to ${figure(median(idle))} ms`,
    ),
    under("from the command to a 200 from `/ready`, on 1,000,000 puzzles", readyMs, 1500, "ms"),
  ];
}
