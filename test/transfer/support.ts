import { streamPuzzles } from "../../src/archive/files/stream.js";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { draftPuzzle, keyOfPuzzle } from "../../src/puzzles/draft.js";
import { exportPuzzles } from "../../src/transfer/export.js";
import { importPuzzles } from "../../src/transfer/import.js";
import { readCheckedRows } from "../../src/transfer/plan-rows.js";

export const EXAMPLE = "1T8T6W6W5D4W1T3W6W2W5D6T1T";
export const NINE_GATES = "1112345678999W";
export const NOT_READY = "159T159D159W1234W";
/** Throwing 9W leaves it ready. */
export const DRAWN = "123456789T1155D9W";

/** A different hand for each index below 19,683: each digit picks one of three tiles of its own. */
export function nthHand(index) {
  const digits = [...index.toString(3).padStart(9, "0")].map(Number);
  const tiles = digits.map(
    (digit, at) => `${(at % 3) * 3 + digit + 1}${"TDW"[Math.floor(at / 3)]}`,
  );
  return `${tiles.join("")}11T99W`;
}

export async function* chunksOf(whole, size = 65_536) {
  for (let start = 0; start < whole.length; start += size) yield whole.slice(start, start + size);
}

export async function importInto(archive, text, options = {}) {
  const summary = { created: 0, alreadyThere: 0, problems: [] };
  const chunks = typeof text === "string" ? chunksOf(text) : text;
  for await (const report of importPuzzles(archive, chunks, options)) {
    summary.created += report.created.length;
    summary.alreadyThere += report.alreadyThere;
    summary.problems.push(...report.problems);
    for (const { line, message } of report.updates) {
      summary.updates = [...(summary.updates ?? []), `${line} ${message}`];
    }
    if (report.collection) {
      const { title, old, added, isReordered, puzzleIds } = report.collection;
      const collection = { title, isNew: !old, added, isReordered, size: puzzleIds.length };
      summary.collections = [...(summary.collections ?? []), collection];
    }
  }
  return summary;
}

export function dryRun(archive, text, options = {}) {
  return importInto(archive, text, { ...options, dryRun: true });
}

/** The drafts of a file's rows, duplicates included, and what a dry run says of them. */
export async function read(text, options = {}) {
  const whole = typeof text === "string" ? [text] : [];
  if (whole.length === 0) for await (const chunk of text) whole.push(chunk);
  async function* again() {
    for (const chunk of whole) yield* chunksOf(chunk);
  }
  const { problems } = await dryRun(undefined, again(), options);
  const drafts = [];
  for await (const { draft } of readCheckedRows(again(), { rules: "BASIC", tags: [], ...options }))
    if (draft) drafts.push(draft);
  return { drafts, problems: problems.map((p) => `${p.line} ${p.kind}: ${p.message}`) };
}

export async function joined(pieces) {
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

export function exportText(archive, format) {
  return joined(exportPuzzles(streamPuzzles(archive, {}), format));
}

/** Oldest first, as drafts: without the row numbers, which belong to one database. */
export async function contentsOf(archive) {
  const puzzles = [];
  for await (const batch of streamPuzzles(archive, {})) puzzles.push(...batch);
  return puzzles.map(({ seq: _, ...puzzle }) => ({
    key: keyOfPuzzle(puzzle),
    needsAdvice: false,
    ...puzzle,
  }));
}

/** Puzzles with the texts, dates and counters that are hardest to carry through a file. */
export const AWKWARD = [
  { hand: EXAMPLE, title: "The worked example", tags: ["club", "week 1"], id: "example" },
  {
    hand: " 一万一万一万, 2345678999m\n",
    rules: "CHENGDU",
    title: "九莲宝灯 🀇",
    note: 'He said "all nine",\r\nthen left.\nReally.\r',
    tags: ["清一色", "a, b", "x;y|z、"],
    id: "-dash_1",
    attemptCount: 1_000_000_000,
    solvedCount: 7,
  },
  { hand: NOT_READY, title: "=1+1", note: "'=guarded already", tags: ["-minus", "@at"], id: "007" },
  {
    hand: "-2345T[555W][1111W](9999W)",
    rules: "TWO_SUITS",
    title: "  spaces at both ends\t",
    note: "'tis\u3000",
    tags: ['["list"]'],
    id: "melds",
    attemptCount: 3,
    solvedCount: 3,
  },
  { hand: EXAMPLE, rules: "CHENGDU", title: "null", note: "# no comment", id: "sameHand" },
].map(({ id, attemptCount = 0, solvedCount = 0, ...input }, index) => ({
  ...draftPuzzle({ rules: "BASIC", ...input }),
  id,
  // Two share a date, so only their order of arrival tells which comes first.
  createdAt: new Date([0, 1740810600123, 1740810600123, 1740810600124, 253402300799999][index]),
  attemptCount,
  solvedCount,
}));

export async function fill(archive) {
  await saveDrafts(archive, AWKWARD);
  return archive;
}
