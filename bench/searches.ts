import { findPuzzleByHand } from "../dist/archive/puzzles/find.js";
import type { PuzzleFilter } from "../dist/archive/search/filter.js";
import { cursorOf, type PuzzleOrder, SORTS } from "../dist/archive/search/order.js";
import { openPage } from "../dist/archive/search/page.js";
import { randomPuzzle } from "../dist/archive/search/random.js";
import { shelfStats, topTags } from "../dist/archive/search/stats.js";
import type { Database } from "../dist/db/database.js";
import { readyHands } from "./hands.js";
import { WORDS } from "./notes.js";
import { atMost, figure, median, millisecondsOf, type Row, reported } from "./report.js";

const FILTERS: Record<string, PuzzleFilter> = {
  "no filter": {},
  rules: { rules: "CHENGDU" },
  "2 to 3 waits": { waitCount: { min: 2, max: 3 } },
  "6 waits or more": { waitCount: { min: 6 } },
  "difficulty 4": { difficulty: { min: 4, max: 4 } },
  "a common theme": { themes: ["NOT_READY"] },
  "a rare theme": { themes: ["ALL_TRIPLETS"] },
  "a tag": { tags: ["set 7"] },
};

/** For each, a first page is timed in every order. */
const INDEXED: Record<string, PuzzleFilter> = {
  "`search` of a rare word": { search: WORDS.rare },
  "`search` of a rare short word": { search: WORDS.rareShort },
  "`search` of an absent word": { search: WORDS.absent },
  "`search` of a rare Chinese character": { search: WORDS.rareCharacter },
  "`search` of two Chinese characters, rare": { search: WORDS.rarePair },
  "`search` of two Chinese characters, common": { search: WORDS.commonPair },
  "`search` of a word in 1% of the notes": { search: WORDS.uncommon },
  "`search` of a common word": { search: WORDS.common },
  "`search` of a word in every title": { search: "puzzle" },
  "`waitsOn` of one tile": { waitsOn: ["5D"] },
  "`waitsOn` of rare company": { waitsOn: ["1T", "9D"] },
  "`waitsOn` that finds nothing": { waitsOn: ["1T", "5D", "9W"] },
};
const ORDERS = Object.keys(SORTS) as PuzzleOrder[];

/** Prepares one request on an archive. */
type Case = (archive: Database) => Promise<() => Promise<unknown>>;

export async function* searchRows(small: Database, large: Database): AsyncGenerator<Row> {
  /** Median milliseconds on each, taking turns. */
  async function time(prepare: Case, rounds: number): Promise<[number, number]> {
    const [onSmall, onLarge] = [await prepare(small), await prepare(large)];
    const times: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      times[0].push(await millisecondsOf(onSmall));
      times[1].push(await millisecondsOf(onLarge));
    }
    return [median(times[0]), median(times[1])];
  }
  const spell = ([onSmall, onLarge]: [number, number]): string =>
    `${figure(onLarge)} ms to ${figure(onSmall)} ms`;

  async function worstOf(work: string, cases: [string, Case][]): Promise<Row> {
    let worst = { ratio: 0, detail: "" };
    for (const [name, prepare] of cases) {
      const times = await time(prepare, 11);
      const ratio = times[1] / times[0];
      if (ratio > worst.ratio) worst = { ratio, detail: spell(times) + (name && ` (${name})`) };
    }
    return atMost(work, worst.ratio, 3, worst.detail);
  }

  for (const [name, filter] of Object.entries(INDEXED)) {
    const matches = await openPage(large, { orderBy: "NEWEST", filter }).totalCount();
    yield worstOf(
      `a page for ${name} (${figure(matches)} match), in the worst order`,
      ORDERS.map((order) => [order, async (archive) => () => firstPage(filter, order)(archive)]),
    );
  }
  const filters = Object.entries(FILTERS);
  for (const order of ORDERS) {
    const cases = filters.flatMap(([name, filter]): [string, Case][] => [
      [`${name}, first`, pageCase(order, filter, false)],
      [`${name}, deep`, pageCase(order, filter, true)],
    ]);
    yield worstOf(`a page in \`${order}\`, the worst of ${cases.length} cases`, cases);
  }
  const [hand = ""] = readyHands(1);
  yield worstOf(
    `\`randomPuzzle\`, the worst of ${filters.length} filters`,
    filters.map(([name, filter]) => [
      name,
      async (archive) => () => randomPuzzle(archive, filter, []),
    ]),
  );
  yield worstOf("`puzzleByHand`", [
    ["", async (archive) => () => findPuzzleByHand(archive, hand, "BASIC")],
  ]);
  for (const [work, scan] of Object.entries(SCANS))
    yield reported(`grows: ${work}`, spell(await time(async (archive) => () => scan(archive), 3)));
}

/** A deep page starts 100 puzzles before the end. */
function pageCase(orderBy: PuzzleOrder, filter: PuzzleFilter, isDeep: boolean): Case {
  return async (archive) => {
    const [start] = await openPage(archive, { orderBy, filter, last: 100 }).nodes();
    if (!start) throw new Error(`Nothing matches ${JSON.stringify(filter)}.`);
    const after = isDeep ? cursorOf(start, orderBy) : null;
    return () => openPage(archive, { orderBy, filter, after }).nodes();
  };
}

const firstPage =
  (filter: PuzzleFilter, orderBy: PuzzleOrder = "NEWEST") =>
  (archive: Database) =>
    openPage(archive, { orderBy, filter }).nodes();

const SCANS: Record<string, (archive: Database) => Promise<unknown>> = {
  "`search` of two Latin letters that finds nothing": firstPage({ search: "zq" }),
  "`totalCount` of a common word": (archive) =>
    openPage(archive, { orderBy: "NEWEST", filter: { search: WORDS.common } }).totalCount(),
  "two tags that never meet": firstPage({ tags: ["set 1", "set 2"] }),
  "`totalCount`": (archive) => openPage(archive, { orderBy: "NEWEST" }).totalCount(),
  "`archiveStats`": (archive) => Promise.all([shelfStats(archive), topTags(archive)]),
};
