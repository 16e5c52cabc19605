// An archive of 1,000,000 puzzles beside one of 100,000, on either database.
import { writeFileSync } from "node:fs";
import { openArchive } from "../dist/archive/archive.js";
import { savePuzzle } from "../dist/archive/save.js";
import { RULES } from "../dist/mahjong/rules.js";
import { oneSuitHands, randomHands, readyHands } from "./hands.js";
import { distinctHands } from "./load.js";
import { scratchFile, timeCommand } from "./processes.js";
import { atLeast, atMost, figure, millisecondsOf, type Row, under } from "./report.js";
import { searchRows } from "./searches.js";

const SIZES = [100_000, 1_000_000];

/** Fills the two empty databases, and leaves them filled. */
export async function scaleRows(
  smallUrl: string,
  largeUrl: string,
  settle = async (): Promise<void> => {},
): Promise<Row[]> {
  const urls = [smallUrl, largeUrl];
  const files = writeCollections();
  const imports = [];
  const exports = [];
  for (const [index, url] of urls.entries())
    imports.push(await timeCommand(["import", files[index] as string], url));
  await settle();
  for (const url of urls)
    exports.push(
      await timeCommand(["export", "--format", "csv", "--output", scratchFile("out.csv")], url),
    );

  const [small, large] = [await openArchive(smallUrl), await openArchive(largeUrl)];
  const searches = await searchRows(small, large);
  const hands = distinctHands(1000, 5);
  const loopMs = await millisecondsOf(async () => {
    for (const hand of hands)
      await savePuzzle(small, { hand, rules: "BASIC", title: hand, tags: ["loop"] });
  });
  await Promise.all([small.close(), large.close()]);

  const loopRate = (1000 * hands.length) / loopMs;
  const importRate = 100_000 / (imports[0]?.seconds ?? 0);
  return [
    ...growthRows("import", imports),
    ...growthRows("export", exports),
    atLeast(
      "import of 100,000 beside a loop of `savePuzzle` without HTTP, puzzles a second",
      importRate / loopRate,
      10,
      `${figure(importRate)} to ${figure(loopRate)}`,
    ),
    ...searches,
  ];
}

function growthRows(work: string, runs: { seconds: number; megabytes: number }[]): Row[] {
  const [small = 0, large = 0] = runs.map((run) => run.seconds);
  return [
    atMost(`${work}, time`, large / small, 12, `${figure(large)} s to ${figure(small)} s`),
    under(`${work}, peak memory`, Math.max(...runs.map((run) => run.megabytes)), 400, "MB"),
  ];
}

/** Mostly ready hands, in no order, under all three rules, each with a title and one of 20 tags. */
function writeCollections(): string[] {
  const [ready, oneSuit, random] = [
    readyHands(1_300_000),
    oneSuitHands(130_000),
    randomHands(130_000),
  ];
  const mixed = ready.flatMap((hand, index) =>
    index % 10 ? hand : [hand, oneSuit[index / 10], random[index / 10]],
  );
  const lines = [...new Set(mixed)].map(
    (hand, index) => `${hand},${RULES[index % 3]},Puzzle ${index},set ${index % 20}\n`,
  );
  return SIZES.map((size) => {
    if (lines.length < size) throw new Error(`Only ${lines.length} different hands were dealt.`);
    const file = scratchFile("puzzles.csv");
    writeFileSync(file, `hand,rules,title,tags\n${lines.slice(0, size).join("")}`);
    return file;
  });
}
