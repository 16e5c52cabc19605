// The import loop: read a batch, plan what it changes, apply the plan. A dry run only plans.

import { addToCollection, updateCollection } from "../archive/collections/edit.js";
import { PlannedArchive } from "../archive/files/planned.js";
import { restoreRecords, restoreVisitors } from "../archive/files/restore.js";
import { updatePuzzle } from "../archive/puzzles/edit.js";
import { saveDrafts } from "../archive/puzzles/save.js";
import type { Database } from "../db/database.js";
import { CodedError } from "../mahjong/errors.js";
import type { Advise } from "../puzzles/discards.js";
import { peekAtFile } from "./everything.js";
import type { ImportOptions, Plan, Update } from "./plan.js";
import { planRestore } from "./plan-restore.js";
import { planRows } from "./plan-rows.js";
import { inFileOrder, rejection, rejectionFor, type Source } from "./row.js";

/**
 * Yields each batch's plan, once it has been applied. A file that cannot be read at all is an
 * error. With no database, this is a dry run on an empty archive.
 */
export async function* importPuzzles(
  db: Database | undefined,
  source: Source,
  options: ImportOptions = {},
): AsyncGenerator<Plan> {
  const archive = new PlannedArchive(db);
  for await (const plan of planFile(archive, source, options)) {
    if (db && !options.dryRun) {
      await apply(db, plan, options.advise);
      archive.forgetPlans();
    }
    plan.updates.sort(inFileOrder);
    plan.problems.sort(inFileOrder);
    yield plan;
  }
}

async function* planFile(
  archive: PlannedArchive,
  source: Source,
  options: ImportOptions,
): AsyncGenerator<Plan> {
  if (Array.isArray(source)) return yield* planRows(archive, source, options);
  const { isEverything, whole } = await peekAtFile(source);
  yield* (isEverything ? planRestore : planRows)(archive, whole, options);
}

/** Others may have written since the plan was made, so it is amended to say what happened. */
async function apply(db: Database, plan: Plan, advise?: Advise): Promise<void> {
  await applyUpdates(db, plan, advise);
  await saveNewPuzzles(db, plan, advise);
  if (plan.collection?.isChanged) {
    const { title, old, puzzleIds } = plan.collection;
    if (old) await updateCollection(db, old.id, { puzzleIds, version: old.version });
    else await addToCollection(db, title, puzzleIds);
  }
  if (plan.records) {
    const { type, rows } = plan.records;
    const records = rows.map(({ record }) => record);
    const refusals = await restoreRecords(db, type, records);
    plan.records.rows = rows.filter((row, at) => {
      if (refusals[at]) plan.problems.push(rejection(row, "INVALID", refusals[at]));
      return !refusals[at];
    });
  }
  if (plan.visitors) await restoreVisitors(db, plan.visitors);
}

async function applyUpdates(db: Database, plan: Plan, advise?: Advise): Promise<void> {
  const applyUpdate = (update: Update): Promise<unknown> =>
    updatePuzzle(db, update.id, update.changes, advise).catch((error) => {
      plan.problems.push(rejectionFor(update, error));
      plan.updates = plan.updates.filter((other) => other !== update);
    });
  // One update may free the key that the next takes, so those go in turn. The rest share a transaction.
  for (const update of plan.updates) if (update.hasNewKey) await applyUpdate(update);
  await Promise.all(plan.updates.filter(({ hasNewKey }) => !hasNewKey).map(applyUpdate));
}

async function saveNewPuzzles(db: Database, plan: Plan, advise?: Advise): Promise<void> {
  if (plan.created.length === 0) return;
  const drafts = plan.created.map(({ draft }) => draft);
  const results = await saveDrafts(db, drafts, advise);
  plan.created = plan.created.filter((row, at) => {
    const saved = results[at];
    if (saved instanceof CodedError) plan.problems.push(rejectionFor(row, saved));
    else if (saved?.created) return true;
    else plan.alreadyThere++;
    return false;
  });
}
