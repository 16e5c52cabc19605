// Plans the import of a list, a table or JSON: new puzzles are saved, stored ones are compared with
// their rows, and the collections that the rows name are filled.

import { type PlannedArchive, PUZZLES_AT_ONCE } from "../archive/files/planned.js";
import { oneAhead } from "../db/one-ahead.js";
import { normaliseTags } from "../puzzles/texts.js";
import { BATCH_SIZE, readBatches } from "./batch.js";
import { isGiven, readCollection } from "./cells.js";
import { addToListing, type Listings, planCollection } from "./collections.js";
import {
  answerWarnings,
  type DraftedRow,
  draftRow,
  type RowDefaults,
  unusedTableWarnings,
} from "./draft.js";
import { readRows } from "./formats.js";
import { type ImportOptions, newPlan, type Plan } from "./plan.js";
import { type Row, type RowProblem, rejection, rejectionFor, type Source } from "./row.js";
import { NoticeSummary, otherRulesWarnings } from "./rule-warnings.js";
import { cutShortWarning, UpdatePlanner } from "./update.js";

/** It has a `draft` or a `problem`. With `update`, it may edit the puzzle with its id despite a problem. */
type CheckedRow = Partial<DraftedRow> & Row & { collection?: string; problem?: RowProblem };
type RowOptions = ImportOptions & RowDefaults;

export async function* planRows(
  archive: PlannedArchive,
  source: Source,
  options: ImportOptions,
): AsyncGenerator<Plan> {
  const { rules = "BASIC", tags, collection, update = false } = options;
  const settings = {
    ...options,
    rules,
    tags: normaliseTags(tags),
    collection: readCollection(collection),
  };
  const updates = new UpdatePlanner(archive, settings, update, Array.isArray(source));
  const notices = new NoticeSummary();
  const listings: Listings = new Map();

  const size = update ? PUZZLES_AT_ONCE : (options.batchSize ?? BATCH_SIZE);
  const read = (source: Source) => readCheckedRows(source, settings);
  for await (const batch of oneAhead(readBatches<Source, CheckedRow>(source, read, () => size))) {
    const plan = newPlan();
    // With `update`, a row that has the id of a stored puzzle edits it. The others go by their hands.
    const puzzleIds = await updates.planById(batch, plan);
    const drafted: (CheckedRow & DraftedRow)[] = [];
    for (const row of batch) {
      if (update && row.ending === "missingCells") plan.problems.push(cutShortWarning(row));
      if (puzzleIds.has(row)) continue;
      if (row.problem) plan.problems.push(row.problem);
      else drafted.push(row as DraftedRow);
    }

    const { created, duplicates, idTaken } = await archive.planSaves(drafted);
    plan.created = created;
    for (const row of idTaken) plan.problems.push(idRejection(row, update));
    if (update) plan.problems.push(...(await otherRulesWarnings(archive, created)));
    for (const row of created) {
      notices.add(row, row.draft);
      if (row.draft.kind !== "MOVE") plan.problems.push(...unusedTableWarnings(row));
      if (row.draft.kind !== "WAITS")
        plan.problems.push(...(await answerWarnings(row, row.draft, options.advise)));
    }
    await updates.planByHand(duplicates, created, plan);
    yield plan;

    // The caller has applied the plan by now, so new puzzles have ids. In a dry run, the key stands in.
    const members = [...created, ...duplicates].filter(({ collection }) => collection);
    const ids = await archive.findIds(members.map(({ draft }) => draft.key));
    for (const row of members) {
      const id = ids.get(row.draft.key);
      if (id !== undefined) puzzleIds.set(row, id || `#${row.draft.key}`);
    }
    for (const row of batch) {
      const id = puzzleIds.get(row);
      if (id && row.collection) addToListing(listings, row.collection, id, row);
    }
  }

  yield newPlan({ problems: notices.warnings() });
  for (const [title, listing] of listings)
    yield planCollection(title, listing, await archive.storedCollection(title), update);
}

export async function* readCheckedRows(
  source: Source,
  settings: RowOptions,
): AsyncGenerator<CheckedRow> {
  for await (const block of readRows(source, settings.columns)) {
    for (const row of block)
      yield "fields" in row ? checkRow(row, settings) : { ...row, fields: {}, problem: row };
  }
}

function checkRow({ line, item, ending, fields }: Row, settings: RowOptions): CheckedRow {
  let collection: string | undefined;
  try {
    collection = readCollection(fields.collection) ?? settings.collection;
  } catch (error) {
    return { line, item, ending, fields: {}, problem: rejectionFor({ line, item }, error) };
  }
  try {
    return { line, item, ending, fields, collection, draft: draftRow(fields, settings) };
  } catch (error) {
    let problem = rejectionFor({ line, item }, error);
    // These two cells contradict the hand if someone has corrected it in an export.
    const isStale = problem.column === "waits" || problem.column === "submittedHand";
    if (isStale && isGiven(fields.id) && !settings.update)
      problem = {
        ...problem,
        message: `${problem.message} To correct a stored puzzle, use --update.`,
      };
    return { line, item, ending, fields, collection, problem };
  }
}

function idRejection(row: DraftedRow, update: boolean): RowProblem {
  const other = update ? "" : ", or use --update to correct that puzzle";
  const advice = `Clear it to get a new one${other}.`;
  return rejection(row, "ID_TAKEN", `id "${row.draft.id}" belongs to another puzzle. ${advice}`);
}
