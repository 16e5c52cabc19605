/** The peak memory of import and export, on the longest rows that the field limits allow. */
import { appendFileSync } from "node:fs";
import { distinctHands } from "./load.js";
import { scratchFile, timeCommand } from "./processes.js";
import { type Row, under } from "./report.js";

const MAX_MEGABYTES = 400;

/** Each is the worst at something: bytes, escapes in JSON, or growth in the search index. */
const FILLINGS = {
  "four-byte characters": (at: number) => String.fromCodePoint(0x20000 + ((at * 7_919) % 40_000)),
  "control characters": (at: number) => String.fromCharCode(1 + (at % 8)),
  "characters that normalise to 18": () => "\ufdfa",
};

export async function run(count = 6_000): Promise<Row[]> {
  const hands = distinctHands(count, 1);
  const bare = scratchFile("hands.txt");
  appendFileSync(bare, hands.join("\n"));
  const retitled = scratchFile("retitled.csv");
  appendFileSync(retitled, `hand,title\n${hands.map((hand) => `${hand},x\n`).join("")}`);

  const rows: Row[] = [];
  for (const [filling, characterAt] of Object.entries(FILLINGS)) {
    const file = writeLongRows(hands, characterAt);
    const url = `file:${scratchFile("puzzles.db")}`;
    const everything = scratchFile("everything.jsonl");
    const commands = {
      import: ["import", file],
      "dry run, all there already": ["import", "--dry-run", file],
      "import of the bare hands, all there already": ["import", bare],
      "export as CSV": ["export", "--output", scratchFile("out.csv")],
      "export as JSON Lines": ["export", "--output", scratchFile("out.jsonl")],
      "export of everything": ["export", "--everything", "--output", everything],
      "restore of everything, all there already": ["import", everything],
      "import of other titles, with a warning each": ["import", retitled],
      "update to other titles": ["import", "--update", retitled],
    };
    for (const [name, args] of Object.entries(commands)) {
      const { megabytes } = await timeCommand(args, url);
      const work = `${name}: ${hands.length.toLocaleString("en")} longest rows of ${filling}`;
      rows.push(under(work, megabytes, MAX_MEGABYTES, "MB"));
    }
  }
  return rows;
}

function writeLongRows(hands: readonly string[], characterAt: (at: number) => string): string {
  const file = scratchFile("long.jsonl");
  const tags = Array.from({ length: 20 }, (_, at) => String.fromCodePoint(0x20000 + at).repeat(40));
  hands.forEach((hand, index) => {
    const text = (length: number) =>
      Array.from({ length }, (_, at) => characterAt(index + at)).join("");
    const row = { hand: hand.padEnd(500, "\u3000"), title: text(200), note: text(2_000), tags };
    appendFileSync(file, `${JSON.stringify(row)}\n`);
  });
  return file;
}
