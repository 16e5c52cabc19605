// An import inside a server. The whole file is read first, on a thread of its own, so one that is
// refused changes nothing. The import loop then takes its rows a few at a time.

import { findMembers } from "../archive/collections/edit.js";
import type { Database } from "../db/database.js";
import type { PuzzleKind } from "../puzzles/kinds.js";
import { ThreadPool } from "../threads.js";
import { ImportError } from "./codes.js";
import { importPuzzles } from "./import.js";
import type { CollectionPlan, ImportOptions, Plan } from "./plan.js";
import { MAX_MESSAGES } from "./request-limits.js";
import {
  describePlace,
  type Entry,
  excerpt,
  inFileOrder,
  type Place,
  type RowProblem,
  rowNumberOf,
  textOf,
} from "./row.js";
import type { FileInput, FileRows, Job, Reply } from "./thread.js";

const BATCH_SIZE = 100;
const MAX_SHOWN_LENGTH = 100;

/** A thread runs compiled code, also when this file is run from source. It ends after its file. */
const reader = new ThreadPool<Job, string>({
  file: new URL("../../dist/transfer/thread.js", import.meta.url),
  size: 1,
  idleMs: 1,
});

export interface RowReport {
  readonly row: number;
  readonly hand: string | null;
  readonly title: string | null;
  readonly outcome: "CREATED" | "UPDATED" | "ALREADY_THERE" | "REJECTED";
  readonly kind?: PuzzleKind;
  readonly changedColumns: readonly string[];
  readonly dropsAttempts: boolean;
}

export interface Report extends Omit<FileRows, "source"> {
  readonly rows: RowReport[];
  readonly messages: RowProblem[];
  readonly messageCount: number;
  readonly collections: (CollectionPlan & { readonly id?: string })[];
}

let lastImport: Promise<unknown> = Promise.resolve();

/** Imports take turns, so a retry finds all that the first try has saved, and makes no second collection. */
export function importFile(
  db: Database,
  input: FileInput,
  options: ImportOptions,
): Promise<Report> {
  const report = lastImport.then(() => run(db, input, options));
  lastImport = report.catch(() => {});
  return report;
}

async function run(db: Database, input: FileInput, options: ImportOptions): Promise<Report> {
  const { rules = "BASIC", kind, short } = options;
  const job = { ...input, defaults: { rules, kind, short, tags: [] } };
  const reply: Reply = JSON.parse(await reader.call(job));
  if ("refusal" in reply) throw new ImportError(...reply.refusal);
  const { source, ...file } = reply;

  const rows = new Map(source.filter(isRow).map((row) => [describePlace(row), reportOf(row)]));
  const problems: RowProblem[] = [];
  const collections = [];
  for await (const plan of importPuzzles(db, source, { ...options, batchSize: BATCH_SIZE })) {
    amend(rows, plan);
    problems.push(...plan.problems);
    const { collection } = plan;
    if (collection)
      collections.push({ ...collection, id: (await findMembers(db, collection.title))?.id });
  }
  const isWarning = ({ kind }: RowProblem): number => Number(kind === "warning");
  const messages = problems
    .toSorted((a, b) => isWarning(a) - isWarning(b))
    .slice(0, MAX_MESSAGES)
    .sort(inFileOrder);
  return {
    ...file,
    rows: [...rows.values()],
    messages,
    messageCount: problems.length,
    collections,
  };
}

function isRow(entry: Entry): boolean {
  return "fields" in entry || entry.kind === "rejection";
}

/** A row that no plan mentions is there already. */
function reportOf(entry: Entry): RowReport {
  const { hand, title } = "fields" in entry ? entry.fields : {};
  return {
    row: rowNumberOf(entry),
    hand: shown(hand),
    title: shown(title),
    outcome: "ALREADY_THERE",
    changedColumns: [],
    dropsAttempts: false,
  };
}

function shown(cell: unknown): string | null {
  return excerpt(textOf(cell).replace(/\s+/g, " ").trim(), MAX_SHOWN_LENGTH) || null;
}

function amend(rows: Map<string, RowReport>, { created, updates, problems }: Plan): void {
  const set = (place: Place, facts: Partial<RowReport>): void => {
    const row = rows.get(describePlace(place));
    if (row) rows.set(describePlace(place), { ...row, ...facts });
  };
  for (const { draft, ...place } of created)
    set(place, { outcome: "CREATED", kind: draft.kind, hand: shown(draft.submittedHand) });
  for (const { columns, dropsAttempts, ...place } of updates)
    set(place, { outcome: "UPDATED", changedColumns: columns, dropsAttempts });
  for (const problem of problems)
    if (problem.kind === "rejection") set(problem, { outcome: "REJECTED" });
}
