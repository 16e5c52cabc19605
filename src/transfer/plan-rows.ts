// Plans the import of a list, a table or JSON: new puzzles are saved, stored ones are compared with
// their rows, and the collections that the rows name are filled.

import { type PlannedArchive, PUZZLES_AT_ONCE } from "../archive/files/planned.js";
import { oneAhead } from "../db/one-ahead.js";
import { CodedError } from "../mahjong/errors.js";
import { normaliseTags } from "../puzzles/texts.js";
import { BATCH_SIZE, readBatches } from "./batch.js";
import { isGiven, readCollection } from "./cells.js";
import { addToListing, type Listings, planCollection } from "./collections.js";
import { answerWarnings, type DraftedRow, draftRow, type RowDefaults } from "./draft.js";
import { readRows } from "./formats.js";
import { type ImportOptions, newPlan, type Plan } from "./plan.js";
import { type Problem, type Row, rejection, rejectionFor } from "./row.js";
import { NoticeSummary, otherRulesWarnings } from "./rule-warnings.js";
import { cutShortWarning, UpdatePlanner } from "./update.js";

/** With `update`, a row that has no draft may still edit the puzzle with its id. */
type Entry = Partial<DraftedRow> & Row & { collection?: string; problem?: Problem };
type Settings = ImportOptions & RowDefaults;

export async function* planRows(
  archive: PlannedArchive,
  text: AsyncIterable<string>,
  options: ImportOptions,
): AsyncGenerator<Plan> {
  const { rules = "BASIC", tags, collection, update = false } = options;
  const settings = {
    ...options,
    rules,
    tags: normaliseTags(tags),
    collection: readCollection(collection),
  };
  const updates = new UpdatePlanner(archive, settings, update);
  const notices = new NoticeSummary();
  const listings: Listings = new Map();

  const size = update ? PUZZLES_AT_ONCE : BATCH_SIZE;
  const read = (text: AsyncIterable<string>) => readEntries(text, settings);
  for await (const batch of oneAhead(readBatches(text, read, () => size))) {
    const plan = newPlan();
    const matched = await updates.planById(batch, plan);
    const drafted: (Entry & DraftedRow)[] = [];
    for (const row of batch) {
      if (update && row.ending === "missingCells") plan.problems.push(cutShortWarning(row));
      if (matched.has(row)) continue;
      if (row.problem) plan.problems.push(row.problem);
      else drafted.push(row as DraftedRow);
    }

    const { created, duplicates, idTaken } = await archive.add(drafted);
    plan.created = created;
    for (const row of idTaken) plan.problems.push(idRejection(row, update));
    if (update) plan.problems.push(...(await otherRulesWarnings(archive, created)));
    for (const row of created) {
      notices.add(row, row.draft);
      if (row.draft.kind === "DISCARD")
        plan.problems.push(...(await answerWarnings(row, row.draft)));
    }
    await updates.planByHand(duplicates, created, plan);
    yield plan;

    // New puzzles have their ids only now. In a dry run they get none, and the key stands in.
    const members = [...created, ...duplicates].filter(({ collection }) => collection);
    const ids = await archive.findIds(members.map(({ draft }) => draft.key));
    for (const row of members) {
      const id = ids.get(row.draft.key);
      if (id !== undefined) matched.set(row, id || `#${row.draft.key}`);
    }
    for (const row of batch) {
      const id = matched.get(row);
      if (id && row.collection) addToListing(listings, row.collection, id, row);
    }
  }

  yield newPlan({ problems: notices.warnings() });
  for (const [title, listing] of listings)
    yield planCollection(title, listing, await archive.storedCollection(title), update);
}

/** Each row of the file, with its draft or the reason why it has none. */
export async function* readEntries(
  text: AsyncIterable<string>,
  settings: Settings,
): AsyncGenerator<Entry> {
  for await (const block of readRows(text, settings.columns)) {
    for (const row of block)
      yield "fields" in row ? toEntry(row, settings) : { ...row, fields: {}, problem: row };
  }
}

function toEntry({ line, item, ending, fields }: Row, settings: Settings): Entry {
  let collection: string | undefined;
  try {
    collection = readCollection(fields.collection) ?? settings.collection;
  } catch (error) {
    return { line, item, ending, fields: {}, problem: rejectionFor({ line, item }, error) };
  }
  try {
    return { line, item, ending, fields, collection, draft: draftRow(fields, settings) };
  } catch (error) {
    let { message } = rejectionFor({ line, item }, error);
    const isStale =
      error instanceof CodedError && /^(waits|submittedHand)$/.test(error.field ?? "");
    if (isStale && isGiven(fields.id) && !settings.update)
      message += " To correct a stored puzzle, use --update.";
    return { line, item, ending, fields, collection, problem: rejection({ line, item }, message) };
  }
}

function idRejection(row: DraftedRow, update: boolean): Problem {
  const other = update ? "" : ", or use --update to correct that puzzle";
  const advice = `Clear it to get a new one${other}.`;
  return rejection(row, `id "${row.draft.id}" belongs to another puzzle. ${advice}`);
}
