import type { Archive } from "../dist/archive/archive.js";
import { findPuzzleByHand } from "../dist/archive/find.js";
import type { PuzzleFilter } from "../dist/archive/search/filter.js";
import { cursorOf, type PuzzleOrder, SORTS } from "../dist/archive/search/order.js";
import { openPage } from "../dist/archive/search/page.js";
import { randomPuzzle } from "../dist/archive/search/random.js";
import { shelfStats, topTags } from "../dist/archive/search/stats.js";
import { readyHands } from "./hands.js";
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

/** Readies one request on an archive. */
type Case = (archive: Archive) => Promise<() => Promise<unknown>>;

export async function searchRows(small: Archive, large: Archive): Promise<Row[]> {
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
      const times = await time(prepare, 21);
      const ratio = times[1] / times[0];
      if (ratio > worst.ratio) worst = { ratio, detail: spell(times) + (name && ` (${name})`) };
    }
    return atMost(work, worst.ratio, 3, worst.detail);
  }

  const rows: Row[] = [];
  const filters = Object.entries(FILTERS);
  for (const order of Object.keys(SORTS) as PuzzleOrder[]) {
    const cases = filters.flatMap(([name, filter]): [string, Case][] => [
      [`${name}, first`, pageCase(order, filter, false)],
      [`${name}, deep`, pageCase(order, filter, true)],
    ]);
    rows.push(await worstOf(`a page in \`${order}\`, the worst of ${cases.length} cases`, cases));
  }
  const [hand = ""] = readyHands(1);
  rows.push(
    await worstOf(
      `\`randomPuzzle\`, the worst of ${filters.length} filters`,
      filters.map(([name, filter]) => [
        name,
        async (archive) => () => randomPuzzle(archive, filter, []),
      ]),
    ),
    await worstOf("`puzzleByHand`", [
      ["", async (archive) => () => findPuzzleByHand(archive, hand, "BASIC")],
    ]),
  );
  for (const [work, scan] of Object.entries(SCANS)) {
    rows.push(
      reported(`scans: ${work}`, spell(await time(async (archive) => () => scan(archive), 5))),
    );
  }
  return rows;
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
  (archive: Archive) =>
    openPage(archive, { orderBy, filter }).nodes();

const SCANS: Record<string, (archive: Archive) => Promise<unknown>> = {
  "`search` that finds nothing": firstPage({ search: "absent" }),
  "`search` that finds all, in `HARDEST`": firstPage({ search: "puzzle" }, "HARDEST"),
  "`waitsOn` that finds nothing": firstPage({ waitsOn: ["1T", "5D", "9W"] }),
  "two tags that never meet": firstPage({ tags: ["set 1", "set 2"] }),
  "`totalCount`": (archive) => openPage(archive, { orderBy: "NEWEST" }).totalCount(),
  "`archiveStats`": (archive) => Promise.all([shelfStats(archive), topTags(archive)]),
};
