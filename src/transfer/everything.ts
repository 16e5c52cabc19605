// A whole archive as JSON Lines. The first line names the format, each other has a `type`, and the
// last counts those between, so that a file that was cut short is noticed.

import { type Destination, PUZZLES_AT_ONCE } from "../archive/files/destination.js";
import { hasSameAnswer } from "../archive/files/merge.js";
import {
  RECORD_STREAMS,
  RECORDS_AT_ONCE,
  type Records,
  type RecordType,
} from "../archive/files/records.js";
import { streamPuzzles } from "../archive/files/stream.js";
import type { Counts } from "../archive/players/player.js";
import { withAttempt } from "../archive/players/standings.js";
import type { Database } from "../db/database.js";
import { badField } from "../mahjong/errors.js";
import type { Draft } from "../puzzles/draft.js";
import {
  BATCH_BYTES,
  BATCH_INPUT,
  BATCH_SIZE,
  type BatchReport,
  bytesOf,
  emptyReport,
} from "./batch.js";
import { draftRow } from "./draft.js";
import { inPieces, toFields } from "./export.js";
import { inBlocks } from "./formats.js";
import type { ImportOptions } from "./import.js";
import { isBlank, type Line, readLines } from "./lines.js";
import { isRecordType, readRecord, writeRecord } from "./records.js";
import { failure, inFileOrder, NO_LINE, quote, rejection, rejectionFor, warning } from "./row.js";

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

/** Undefined while there is too little text to tell. */
export function startsEverything(opening: string): boolean | undefined {
  const text = opening.trimStart();
  if (!/[\r\n]/.test(text)) return text.includes(`"${FORMAT}"`) || undefined;
  return new RegExp(`^\\{.{0,100}"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Adds what the archive lacks, and leaves what it has as it is. */
export async function* restoreEverything(
  destination: Destination,
  text: AsyncIterable<string>,
  { update, kind, tags, collection }: ImportOptions,
): AsyncGenerator<BatchReport> {
  if (update || kind || tags?.length || collection) {
    const options = "--update, --kind, --tag or --collection";
    throw badField(
      "The file",
      `holds a whole archive, which is restored as it is, without ${options}.`,
    );
  }
  const restorer = new Restorer(destination);
  for await (const lines of inBlocks(readLines(text))) {
    for (const line of lines) {
      if (isBlank(line.text)) continue;
      const object = objectOn(line);
      if (restorer.mustStoreBefore(object)) yield await restorer.store();
      restorer.take(line, object);
    }
  }
  yield await restorer.finish();
}

type JsonObject = Readonly<Record<string, unknown>>;

function objectOn({ text, isTooLong }: Line): JsonObject | undefined {
  try {
    return isTooLong || !/^\s*\{/.test(text) ? undefined : JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** No puzzle has it. */
const NO_ID = "";

class Restorer {
  #hasHeader = false;
  #records = 0;
  /** How many records the last line says there are. */
  #promised: unknown;
  /** The file's puzzles that the archive has under another id, or has not taken. */
  readonly #otherIds = new Map<string, string>();
  /** The file's puzzles that have another answer in the archive, so that play at them is void. */
  readonly #corrected = new Set<unknown>();
  /** Each played puzzle's counters in the file, less its rated attempts there. */
  readonly #visitors = new Map<string, Counts>();
  /** The line of each collection and player, by type and id. */
  readonly #lines = new Map<string, number>();

  // The batch under way, which is of one type.
  #type: unknown;
  #batch: { line: number; value: Draft | Records[RecordType] }[] = [];
  #report = emptyReport();
  #bytes = 0;
  #input = 0;

  constructor(private readonly destination: Destination) {}

  mustStoreBefore(next: JsonObject | undefined): boolean {
    const size = this.#batch.length + this.#report.problems.length;
    const most = this.#type === "puzzle" ? BATCH_SIZE : RECORDS_AT_ONCE;
    const isFull = size >= most || this.#bytes >= BATCH_BYTES || this.#input >= BATCH_INPUT;
    return isFull || (size > 0 && next?.type !== this.#type);
  }

  take({ number: line, text }: Line, object: JsonObject | undefined): void {
    const type = object?.type;
    this.#type = type;
    this.#input += text.length;
    this.#promised = type === "end" ? object?.records : undefined;
    if (!this.#hasHeader) this.#readHeader(object);
    else if (type !== "end") {
      if (object) this.#records++;
      if (object?.type === "attempt") this.#takeFromVisitors(object);
      try {
        this.#batch.push({ line, value: this.#read(line, object) });
      } catch (error) {
        this.#report.problems.push(rejectionFor({ line }, error));
        if (type === "puzzle" && typeof object?.id === "string")
          this.#otherIds.set(object.id, NO_ID);
      }
    }
  }

  async store(): Promise<BatchReport> {
    const type = this.#type;
    const report = isRecordType(type) ? await this.#storeRecords(type) : await this.#storePuzzles();
    report.problems.sort(inFileOrder);
    this.#batch = [];
    this.#report = emptyReport();
    this.#bytes = this.#input = 0;
    return report;
  }

  async finish(): Promise<BatchReport> {
    const report = await this.store();
    // Only a whole file tells which of the answers that it counts were visitors'.
    if (this.#promised === this.#records) {
      await this.#storeVisitors();
      return report;
    }
    const fault =
      this.#promised === undefined
        ? "The file is cut short: its closing line is missing."
        : `The file holds ${this.#records} records, but its closing line says ${quote(this.#promised)}.`;
    report.problems.push(failure(NO_LINE, `${fault} Import a whole copy to get the rest.`));
    return report;
  }

  #readHeader(header: JsonObject | undefined): void {
    const { version } = header ?? {};
    if (typeof version !== "number")
      throw badField("The file", "is cut short or damaged in its first line.");
    if (version > VERSION) {
      throw badField(
        "The file",
        `comes from a newer release (version ${version}). Upgrade chengdu-mahjong.`,
      );
    }
    this.#hasHeader = true;
  }

  #read(line: number, object: JsonObject | undefined): Draft | Records[RecordType] {
    if (!object) throw badField("The line", "is damaged: it is no JSON object.");
    const { type } = object;
    if (isRecordType(type)) return this.#readRecord(line, type, object);
    if (type !== "puzzle") throw badField("type", `${quote(type)} is not known.`);
    const draft = draftRow(object, { rules: "BASIC", tags: [] });
    this.#bytes += bytesOf(draft);
    return draft;
  }

  #readRecord(line: number, type: RecordType, object: JsonObject): Records[RecordType] {
    const record = readRecord(type, object, (id) => this.#otherIds.get(id) ?? id);
    if (type !== "dailyPick" && this.#corrected.has(object.puzzleId)) {
      const outcome = `has another answer now, so this ${type.replace("Key", " key")} is left out.`;
      throw badField(`The puzzle ${quote(object.puzzleId)}`, outcome);
    }
    if ("id" in record) {
      const first = this.#lines.get(`${type} ${record.id}`);
      if (first) throw badField("id", `"${record.id}" is also that of line ${first}.`);
      this.#lines.set(`${type} ${record.id}`, line);
    }
    return record;
  }

  /** Also for an attempt that is rejected, which must not come back as a visitor's answer. */
  #takeFromVisitors({ puzzleId, repeat, correct, rating, ratingChange }: JsonObject): void {
    const counts = typeof puzzleId === "string" && this.#visitors.get(puzzleId);
    if (counts && repeat === 0 && (rating ?? ratingChange) !== null)
      this.#visitors.set(puzzleId, withAttempt(counts, Boolean(correct), -1));
  }

  async #storeVisitors(): Promise<void> {
    const entries = [...this.#visitors].map(
      ([id, counts]) => [this.#otherIds.get(id) ?? id, counts] as const,
    );
    for (let at = 0; at < entries.length; at += RECORDS_AT_ONCE)
      await this.destination.restoreVisitors(new Map(entries.slice(at, at + RECORDS_AT_ONCE)));
  }

  async #findCorrected(duplicates: readonly Draft[]): Promise<void> {
    const drafts = duplicates.filter(({ kind }) => kind === "DISCARD");
    for (let at = 0; at < drafts.length; at += PUZZLES_AT_ONCE) {
      const some = drafts.slice(at, at + PUZZLES_AT_ONCE);
      const stored = await this.destination.findByKeys(some.map(({ key }) => key));
      for (const draft of some) {
        if (!hasSameAnswer(draft, stored.get(draft.key) ?? draft)) this.#corrected.add(draft.id);
      }
    }
  }

  async #storePuzzles(): Promise<BatchReport> {
    const report = this.#report;
    const drafts = this.#batch.map(({ value }) => value as Draft);
    // The counters grow with each attempt that is stored, so they add up wherever a restore stops.
    const statuses = await this.destination.save(
      drafts.map((draft) => (draft.id ? { ...draft, attemptCount: 0, solvedCount: 0 } : draft)),
    );
    const twins = drafts.filter((_, at) => statuses[at] === "alreadyThere");
    const ids = await this.destination.idsOf(twins.map(({ key }) => key));
    await this.#findCorrected(twins);
    const firstKeys = new Map(drafts.toReversed().map(({ id, key }) => [id, key]));
    for (const [at, draft] of drafts.entries()) {
      const { id = NO_ID, key, attemptCount = 0, solvedCount = 0 } = draft;
      const { line } = this.#batch[at] as { line: number };
      // If two hands have one id, nothing tells which of them the later lines mean.
      const isRepeated = id !== NO_ID && firstKeys.get(id) !== key;
      const status = statuses[at];
      const storedId = status === "created" ? id : (ids.get(key) ?? NO_ID);
      if (storedId !== id || isRepeated) this.#otherIds.set(id, isRepeated ? NO_ID : storedId);
      if (isRepeated || (status !== "created" && status !== "alreadyThere")) {
        report.problems.push(rejection(line, `id "${id}" belongs to another puzzle.`));
        continue;
      }
      report[status]++;
      if (this.#corrected.has(id)) {
        const outcome = "The file's answer and counters are left out.";
        report.problems.push(
          warning(line, `The puzzle "${id}" has another answer now. ${outcome}`),
        );
      } else if (attemptCount > 0) this.#visitors.set(id, { attemptCount, solvedCount });
    }
    return report;
  }

  async #storeRecords(type: RecordType): Promise<BatchReport> {
    const records = this.#batch.map(({ value }) => value as Records[RecordType]);
    const refusals = await this.destination.restore(type, records);
    const refused = this.#batch.flatMap(({ line }, at) => {
      const refusal = refusals[at];
      return refusal ? [rejection(line, refusal)] : [];
    });
    this.#report.problems.push(...refused);
    return { ...this.#report, restored: { type, count: records.length - refused.length } };
  }
}
