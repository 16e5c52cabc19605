// An archive of 1,000,000 puzzles with notes beside one of a tenth as many, on either database.
// BENCH_PUZZLES sets another size.
import { appendFileSync } from "node:fs";
import { openArchive } from "../dist/archive/open.js";
import { savePuzzle } from "../dist/archive/puzzles/save.js";
import { RULES } from "../dist/mahjong/rules.js";
import { oneSuitHands, randomHands, readyHands } from "./hands.js";
import { distinctHands } from "./load.js";
import { noteWriter } from "./notes.js";
import { scratchFile, timeCommand } from "./processes.js";
import {
  atLeast,
  atMost,
  figure,
  millisecondsOf,
  type Row,
  reported,
  toMarkdown,
  under,
} from "./report.js";
import { searchRows } from "./searches.js";

export const LARGE = Number(process.env.BENCH_PUZZLES ?? 1_000_000);
const SMALL = LARGE / 10;
if (!Number.isInteger(SMALL)) throw new Error("BENCH_PUZZLES must be a multiple of 10.");

/** A million notes at most, which keeps the largest run to about an hour. */
const NOTE_ONE_IN = Math.ceil(LARGE / 1_000_000);

const COLUMNS = {
  "bare hands": ["hand", "rules"],
  "titles and tags": ["hand", "rules", "title", "tags"],
  "notes too": ["hand", "rules", "title", "tags", "note"],
} as const;
type Contents = keyof typeof COLUMNS;

/** What differs between the databases. */
export interface Site {
  /** The same name gives the same database, which is empty at first. */
  urlOf(name: string): string;
  /** Does what the database would soon do by itself after an import. */
  settle?(): Promise<void>;
  /** In bytes: all of an archive, and what is there for `search` and for `waitsOn`. */
  sizesOf(name: string): Promise<{ all: number; search: number; waitsOn: number }>;
  /** The seconds that the bare driver takes to insert an archive's rows into a new one. */
  copy?(name: string): Promise<number>;
}

/** A run takes minutes, so each row also goes to standard error as soon as it is known. */
export async function collect(rows: AsyncIterable<Row>): Promise<Row[]> {
  const all: Row[] = [];
  for await (const row of rows) {
    console.error(toMarkdown([row]).split("\n").at(-1));
    all.push(row);
  }
  return all;
}

/** Leaves the archive "large" filled. */
export async function* scaleRows(site: Site): AsyncGenerator<Row> {
  const hands = dealHands();
  const load = (name: string, size: number, contents: Contents) =>
    timeCommand(["import", writeCollection(hands, size, contents)], site.urlOf(name));
  async function* besideDriver(name: string, contents: Contents, seconds: number) {
    const work = `import of ${figure(SMALL)}, ${contents}`;
    const bare = await site.copy?.(name);
    if (bare === undefined) return yield reported(work, `${figure(seconds)} s`);
    const detail = `${figure(seconds)} s to ${figure(bare)} s`;
    yield atMost(`${work}, beside better-sqlite3 alone`, seconds / bare, 2, detail);
  }

  yield* besideDriver("bare", "bare hands", (await load("bare", SMALL, "bare hands")).seconds);
  const titled = await load("titled", SMALL, "titles and tags");
  yield* besideDriver("titled", "titles and tags", titled.seconds);
  yield await saveLoopRow(site.urlOf("titled"), SMALL / titled.seconds);
  const smallImport = await load("small", SMALL, "notes too");
  yield* besideDriver("small", "notes too", smallImport.seconds);
  yield await refillRow(site.urlOf("small"), smallImport.seconds);
  yield* growthRows("import", [smallImport, await load("large", LARGE, "notes too")]);
  await site.settle?.();

  const sizes = await site.sizesOf("large");
  const megabytes = (bytes: number): string => `${figure(bytes / 2 ** 20)} MB`;
  yield reported(
    `size of ${figure(LARGE)} puzzles with notes`,
    `${megabytes(sizes.all)}, of which ${megabytes(sizes.search)} for \`search\` and ${megabytes(sizes.waitsOn)} for \`waitsOn\``,
  );

  const [smallUrl, largeUrl] = [site.urlOf("small"), site.urlOf("large")];
  // Use a command's longer time limit, so that a slow scan is measured and does not end the run.
  const open = (url: string) => openArchive(url, { bulk: true });
  const [small, large] = [await open(smallUrl), await open(largeUrl)];
  yield* searchRows(small, large);
  await Promise.all([small.close(), large.close()]);

  const exportOf = (url: string) =>
    timeCommand(["export", "--format", "csv", "--output", scratchFile("out.csv")], url);
  yield* growthRows("export", [await exportOf(smallUrl), await exportOf(largeUrl)]);
}

function growthRows(work: string, runs: { seconds: number; megabytes: number }[]): Row[] {
  const [small = 0, large = 0] = runs.map((run) => run.seconds);
  return [
    atMost(`${work}, time`, large / small, 12, `${figure(large)} s to ${figure(small)} s`),
    under(`${work}, peak memory`, Math.max(...runs.map((run) => run.megabytes)), 400, "MB"),
  ];
}

async function saveLoopRow(url: string, importRate: number): Promise<Row> {
  const archive = await openArchive(url);
  const hands = distinctHands(1000, 5);
  const loopMs = await millisecondsOf(async () => {
    for (const hand of hands)
      await savePuzzle(archive, { hand, rules: "BASIC", title: hand, tags: ["loop"] });
  });
  await archive.close();
  const loopRate = (1000 * hands.length) / loopMs;
  return atLeast(
    `import of ${figure(SMALL)} beside a loop of \`savePuzzle\` without HTTP, puzzles a second`,
    importRate / loopRate,
    10,
    `${figure(importRate)} to ${figure(loopRate)}`,
  );
}

/** The backfill does the import's share of the work again, and reads the puzzles besides. */
async function refillRow(url: string, importSeconds: number): Promise<Row> {
  const archive = await openArchive(url);
  await archive.write(async (client) => {
    await client.$executeRawUnsafe(
      url.startsWith("file:")
        ? `INSERT INTO "PuzzleGrams" ("PuzzleGrams") VALUES ('delete-all')`
        : `TRUNCATE "PuzzleGrams"`,
    );
    await client.backfill.deleteMany({ where: { name: "search" } });
  });
  await archive.close();
  const ms = await millisecondsOf(async () => (await openArchive(url, { bulk: true })).close());
  return reported(
    `filling the search index for ${figure(SMALL)} notes, as an upgrade does`,
    `${figure(ms / 1000)} s, where their whole import takes ${figure(importSeconds)} s`,
  );
}

/**
 * Mostly ready hands, unsorted. The largest runs need more than exist, so each is used three times.
 */
function dealHands(): string[] {
  const wanted = RULES.length * Math.ceil(LARGE / RULES.length ** 2);
  const hands = new Set<string>();
  for (let seed = 1; hands.size < wanted; seed++) {
    const deal = [readyHands(10, seed), oneSuitHands(1, seed), randomHands(1, seed)];
    for (const hand of deal.flat()) hands.add(hand);
  }
  return [...hands].slice(0, wanted);
}

/** A repeated hand gets different rules. Each puzzle has one of 20 tags. */
function writeCollection(hands: readonly string[], size: number, contents: Contents): string {
  const columns = COLUMNS[contents];
  const nextNote = noteWriter();
  const cells = {
    hand: (index: number) => hands[index % hands.length],
    rules: (index: number) => RULES[(index + Math.floor(index / hands.length)) % RULES.length],
    title: (index: number) => `Puzzle ${index}`,
    tags: (index: number) => `set ${index % 20}`,
    note: (index: number) => (index % NOTE_ONE_IN === 0 ? nextNote() : ""),
  };
  const file = scratchFile("puzzles.csv");
  const lines = [`${columns.join()}\n`];
  for (let index = 0; index < size; index++) {
    lines.push(`${columns.map((column) => cells[column](index)).join()}\n`);
    if (lines.length === 10_000) appendFileSync(file, lines.splice(0).join(""));
  }
  appendFileSync(file, lines.join(""));
  return file;
}
