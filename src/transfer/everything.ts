// A whole archive as JSON Lines. The first line names the format, each other has a `type`, and the
// last counts those between, so that a file that was cut short is noticed.

import { RECORD_STREAMS } from "../archive/files/records.js";
import { streamPuzzles } from "../archive/files/stream.js";
import type { Database } from "../db/database.js";
import { badField } from "../mahjong/errors.js";
import type { Draft } from "../puzzles/draft.js";
import { draftRow } from "./draft.js";
import { inPieces, toFields } from "./export.js";
import { inBlocks } from "./formats.js";
import { isBlank, type Line, peek, readLines } from "./lines.js";
import { isRecordType, writeRecord } from "./records.js";
import { quote, type RowProblem, rejectionFor } from "./row.js";

const FORMAT = "chengdu-mahjong archive";
/** That of the archive. Later releases go on reading every earlier one. */
const VERSION = 3;

/** `count` is told how many records of a type have just been written. */
export async function* exportEverything(
  db: Database,
  count: (type: string, records: number) => void = () => {},
): AsyncGenerator<string> {
  let total = 0;
  const linesOf = (type: string, records: readonly object[]): string => {
    total += records.length;
    count(type, records.length);
    return records.map((record) => toLine({ type, ...record })).join("");
  };
  yield toLine({ format: FORMAT, version: VERSION });
  for await (const puzzles of inPieces(streamPuzzles(db, {}))) {
    const fields = puzzles.map((puzzle) => toFields(puzzle));
    yield linesOf("puzzle", fields);
  }
  for (const [type, stream] of Object.entries(RECORD_STREAMS)) {
    for await (const records of stream(db)) yield linesOf(type, records.map(writeRecord));
  }
  yield toLine({ type: "end", records: total });
}

function toLine(object: object): string {
  return `${JSON.stringify(object)}\n`;
}

/** Whether the text is a whole archive. `whole` is the text again from its start. */
export async function peekAtFile(
  text: AsyncIterable<string>,
): Promise<{ isEverything: boolean; whole: AsyncIterable<string> }> {
  const { opening, whole } = await peek(text, (start) => startsEverything(start) !== undefined);
  return { isEverything: startsEverything(opening) ?? false, whole };
}

/** Undefined while there is too little text to tell. */
function startsEverything(opening: string): boolean | undefined {
  const text = opening.trimStart();
  if (!/[\r\n]/.test(text)) return text.includes(`"${FORMAT}"`) || undefined;
  return new RegExp(`^\\{.{0,100}"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** A line after the first. A puzzle is checked at once, and any other record when it is planned. */
export interface ArchiveLine {
  readonly line: number;
  readonly type?: unknown;
  readonly object?: Readonly<Record<string, unknown>>;
  readonly draft?: Draft;
  readonly problem?: RowProblem;
}

export async function* readEverything(text: AsyncIterable<string>): AsyncGenerator<ArchiveLine> {
  let hasHeader = false;
  for await (const lines of inBlocks(readLines(text))) {
    for (const line of lines.filter(({ text }) => !isBlank(text))) {
      if (hasHeader) yield readLine(line.number, objectOn(line));
      else checkVersion(objectOn(line)?.version);
      hasHeader = true;
    }
  }
}

function objectOn({ text, isTooLong }: Line): ArchiveLine["object"] {
  try {
    return isTooLong || !/^\s*\{/.test(text) ? undefined : JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

function checkVersion(version: unknown): void {
  if (typeof version !== "number")
    throw badField("The file", "is cut short or damaged in its first line.");
  const newer = `comes from a newer release (version ${version}). Upgrade chengdu-mahjong.`;
  if (version > VERSION) throw badField("The file", newer);
}

function readLine(line: number, object: ArchiveLine["object"]): ArchiveLine {
  const type = object?.type;
  if (type === "end" || isRecordType(type)) return { line, type, object };
  try {
    if (!object) throw badField("The line", "is damaged: it is no JSON object.");
    if (type !== "puzzle") throw badField("type", `${quote(type)} is not known.`);
    return { line, type, object, draft: draftRow(object, { rules: "BASIC", tags: [] }) };
  } catch (error) {
    return { line, type, object, problem: rejectionFor({ line }, error) };
  }
}
