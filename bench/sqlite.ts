import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { openArchive } from "../dist/archive/open.js";
import { gramsOf } from "../dist/archive/search/grams.js";
import { BATCH_SIZE } from "../dist/transfer/batch.js";
import { applyLoad, ask, bodyOf, distinctHands, SAVE, waitsBodies } from "./load.js";
import { scratchFile, startProduct } from "./processes.js";
import { atMost, figure, median, percentile, type Row, under } from "./report.js";
import { collect, LARGE, scaleRows } from "./scale.js";

const ROUNDS = 5;
const SEARCHES = [
  '{ puzzles(filter: { search: "zq" }) { nodes { id } } }',
  '{ puzzles(filter: { tags: ["set 3"] }, orderBy: HARDEST) { totalCount nodes { id hand } } }',
].map((query) => bodyOf(query));

export function run(): Promise<Row[]> {
  return collect(allRows());
}

async function* allRows(): AsyncGenerator<Row> {
  const folder = scratchFile("archives");
  const pathOf = (name: string): string => join(folder, `${name}.db`);
  yield* scaleRows({
    urlOf: (name) => `file:${pathOf(name)}`,
    sizesOf: async (name) => sizesOf(pathOf(name)),
    copy: (name) => timeCopy(pathOf(name)),
  });
  yield* await busyServerRows(`file:${pathOf("large")}`);
}

function sizesOf(path: string): { all: number; search: number; waitsOn: number } {
  const db = new Sqlite(path);
  const parts = db
    .prepare<[], { name: string; pgsize: number }>("SELECT name, pgsize FROM dbstat('main', 1)")
    .all();
  db.close();
  const sizeOf = (names: RegExp): number =>
    parts.reduce((sum, { name, pgsize }) => sum + (names.test(name) ? pgsize : 0), 0);
  return { all: sizeOf(/./), search: sizeOf(/PuzzleGrams/), waitsOn: sizeOf(/WaitSet|waitMask/) };
}

/** With the import's own settings and size of transaction. Only the inserts and commits are timed. */
async function timeCopy(path: string): Promise<number> {
  const copy = scratchFile("copy.db");
  await (await openArchive(`file:${copy}`)).close();
  const [source, target] = [new Sqlite(path).defaultSafeIntegers(), new Sqlite(copy)];
  target.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
    PRAGMA wal_autocheckpoint = 32768; PRAGMA cache_size = -32000`);
  const read = (query: string) => source.prepare<[], unknown[]>(`SELECT ${query}`).raw().all();

  let ms = 0;
  const insert = target.transaction((tables: Record<string, unknown[][]>) => {
    for (const [table, rows] of Object.entries(tables)) {
      if (!rows[0]) continue;
      const statement = target.prepare(`INSERT INTO ${table} VALUES (${rows[0].map(() => "?")})`);
      for (const row of rows) statement.run(row);
    }
  });
  const timed = (work: () => void): void => {
    const start = performance.now();
    work();
    ms += performance.now() - start;
  };
  const small = { Shelf: read("* FROM Shelf"), WaitSet: read("* FROM WaitSet") };
  timed(() => insert(small));
  for (let first = 1; ; first += BATCH_SIZE) {
    const batch = `seq BETWEEN ${first} AND ${first + BATCH_SIZE - 1}`;
    const texts = read(`seq, searchText FROM Puzzle WHERE ${batch} AND searchText NOT NULL`);
    const tables = {
      Puzzle: read(`* FROM Puzzle WHERE ${batch}`),
      PuzzleTag: read(`* FROM PuzzleTag WHERE ${batch}`),
      "PuzzleGrams (rowid, grams)": texts.map(([seq, text]) => [
        seq,
        gramsOf(String(text)).join(" "),
      ]),
    };
    if (tables.Puzzle.length === 0) break;
    timed(() => insert(tables));
  }
  timed(() => target.close());
  source.close();
  return ms / 1000;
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
    under(
      `from the command to a 200 from \`/ready\`, on ${figure(LARGE)} puzzles`,
      readyMs,
      1500,
      "ms",
    ),
  ];
}
