// Plans the restore of a whole archive: it adds what the archive lacks, and leaves the rest as it is.

import { type PlannedArchive, PUZZLES_AT_ONCE } from "../archive/files/planned.js";
import { RECORDS_AT_ONCE, type Records, type RecordType } from "../archive/files/records.js";
import type { Counts } from "../archive/players/player.js";
import { withAttempt } from "../archive/players/standings.js";
import { slices } from "../db/lists.js";
import { badField } from "../mahjong/errors.js";
import { hasSameAnswer } from "../puzzles/answer.js";
import { type Draft, keyClashOf } from "../puzzles/draft.js";
import { BATCH_SIZE, readBatches } from "./batch.js";
import { type ArchiveLine, readEverything } from "./everything.js";
import { type ImportOptions, newPlan, type Plan } from "./plan.js";
import { isRecordType, readRecord } from "./records.js";
import { failure, NO_LINE, quote, rejection, rejectionFor, warning } from "./row.js";

/** No puzzle has it. */
const NO_ID = "";

/** What the earlier lines mean for the later ones. Puzzles go by their ids in the file. */
interface Earlier {
  /** The puzzles that the archive has under another id, or has not taken. */
  readonly otherIds: Map<string, string>;
  /** The puzzles that have another answer in the archive, so that attempts at them are void. */
  readonly corrected: Set<unknown>;
  /** Each played puzzle's counters in the file, less its rated attempts there. */
  readonly visitors: Map<string, Counts>;
  /** The line of each collection and player, by type and id. */
  readonly lines: Map<string, number>;
}

export async function* planRestore(
  archive: PlannedArchive,
  text: AsyncIterable<string>,
  { update, kind, tags, collection }: ImportOptions,
): AsyncGenerator<Plan> {
  if (update || kind || tags?.length || collection) {
    const how = "as it is, without --update, --kind, --tag or --collection";
    throw badField("The file", `holds a whole archive, which is restored ${how}.`);
  }
  const earlier: Earlier = {
    otherIds: new Map(),
    corrected: new Set(),
    visitors: new Map(),
    lines: new Map(),
  };
  let count = 0;
  let closingCount: unknown;
  const sizeOf = ({ type }: ArchiveLine) => (type === "puzzle" ? BATCH_SIZE : RECORDS_AT_ONCE);
  for await (const batch of readBatches(text, readEverything, sizeOf)) {
    const { type, object } = batch.at(-1) as ArchiveLine;
    closingCount = type === "end" ? object?.records : undefined;
    if (type === "end") continue;
    count += batch.filter(({ object }) => object).length;
    if (isRecordType(type)) yield planRecords(type, batch, earlier);
    else yield* planPuzzles(archive, batch, earlier);
  }

  if (closingCount !== count) {
    const fault =
      closingCount === undefined
        ? "The file is cut short: its closing line is missing."
        : `The file holds ${count} records, but its closing line says ${quote(closingCount)}.`;
    const problem = failure(NO_LINE, "CUT_SHORT", `${fault} Import a whole copy to get the rest.`);
    return yield newPlan({ problems: [problem] });
  }
  // Only a whole file tells which of the answers that it counts were visitors'.
  for (const some of slices([...earlier.visitors], RECORDS_AT_ONCE)) {
    const visitors = new Map(some.map(([id, counts]) => [earlier.otherIds.get(id) ?? id, counts]));
    yield newPlan({ visitors });
  }
}

async function* planPuzzles(
  archive: PlannedArchive,
  batch: readonly ArchiveLine[],
  { otherIds, corrected, visitors }: Earlier,
): AsyncGenerator<Plan> {
  const plan = newPlan();
  const rows: { line: number; draft: Draft }[] = [];
  for (const { line, type, object, draft, problem } of batch) {
    if (draft) rows.push({ line, draft });
    if (problem) plan.problems.push(problem);
    if (problem && type === "puzzle") otherIds.set(String(object?.id), NO_ID);
  }
  const { created, duplicates, idTaken } = await archive.planSaves(rows);

  const answered = duplicates.filter(({ draft }) => draft.kind !== "WAITS");
  for (const some of slices(answered, PUZZLES_AT_ONCE)) {
    const stored = await archive.storedByKey(some.map(({ draft }) => draft.key));
    for (const { draft } of some) {
      const puzzle = stored.get(draft.key) ?? draft;
      if (keyClashOf(draft, puzzle) || !hasSameAnswer(draft, puzzle)) corrected.add(draft.id);
    }
  }

  // If two hands have one id, nothing tells which of them the later lines mean.
  const firstKeys = new Map(rows.toReversed().map(({ draft }) => [draft.id, draft.key]));
  const repeated = rows.filter(({ draft }) => draft.id && firstKeys.get(draft.id) !== draft.key);
  const rejected = new Set([...idTaken, ...repeated]);
  for (const row of rows) {
    const { id = NO_ID, attemptCount = 0, solvedCount = 0 } = row.draft;
    if (rejected.has(row)) {
      plan.problems.push(rejection(row, "ID_TAKEN", `id "${id}" belongs to another puzzle.`));
    } else if (corrected.has(id)) {
      const outcome = "The file's answer and counters are left out.";
      plan.problems.push(
        warning(row, "STORED_DIFFERS", `The puzzle "${id}" has another answer now. ${outcome}`),
      );
    } else if (attemptCount > 0) visitors.set(id, { attemptCount, solvedCount });
  }
  plan.alreadyThere = duplicates.filter((row) => !rejected.has(row)).length;
  // The counters grow with each attempt that is stored, so they add up wherever a restore stops.
  plan.created = created.map(({ line, draft }) => ({
    line,
    draft: draft.id ? { ...draft, attemptCount: 0, solvedCount: 0 } : draft,
  }));
  yield plan;

  // The caller has applied the plan by now, unless this is a dry run.
  const storedIds = await archive.findIds(duplicates.map(({ draft }) => draft.key));
  for (const { draft } of duplicates) {
    const storedId = storedIds.get(draft.key) ?? NO_ID;
    if (draft.id && storedId !== draft.id) otherIds.set(draft.id, storedId);
  }
  for (const { draft } of rejected) otherIds.set(draft.id ?? NO_ID, NO_ID);
}

function planRecords(type: RecordType, batch: readonly ArchiveLine[], earlier: Earlier): Plan {
  const plan = newPlan();
  plan.records = { type, rows: [] };
  for (const { line, object = {} } of batch) {
    // Also an attempt that is rejected must not come back as a visitor's answer.
    const { puzzleId, repeat, correct, rating, ratingChange } = object;
    const counts = type === "attempt" && earlier.visitors.get(puzzleId as string);
    if (counts && repeat === 0 && (rating ?? ratingChange) !== null)
      earlier.visitors.set(puzzleId as string, withAttempt(counts, Boolean(correct), -1));
    try {
      const record = readRecord(type, object, (id) => earlier.otherIds.get(id) ?? id);
      if (type !== "dailyPick" && earlier.corrected.has(puzzleId)) {
        const outcome = `has another answer now, so this ${type.replace("Key", " key")} is left out.`;
        throw badField(`The puzzle ${quote(puzzleId)}`, outcome);
      }
      refuseRepeatedId(type, record, line, earlier);
      plan.records.rows.push({ line, record });
    } catch (error) {
      plan.problems.push(rejectionFor({ line }, error));
    }
  }
  return plan;
}

function refuseRepeatedId(
  type: RecordType,
  record: Records[RecordType],
  line: number,
  { lines }: Earlier,
): void {
  if (!("id" in record)) return;
  const first = lines.get(`${type} ${record.id}`);
  if (first) throw badField("id", `"${record.id}" is also that of line ${first}.`);
  lines.set(`${type} ${record.id}`, line);
}
