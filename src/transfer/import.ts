// Importing rows: new puzzles are saved, stored ones are compared with their rows and, with `update`,
// edited, and the collections that the rows name are filled.

import { setImmediate as nextTurn } from "node:timers/promises";
import { type Destination, PUZZLES_AT_ONCE } from "../archive/files/destination.js";
import { oneAhead } from "../db/one-ahead.js";
import { CodedError } from "../mahjong/errors.js";
import type { Draft } from "../puzzles/draft.js";
import { normaliseTags } from "../puzzles/texts.js";
import {
  BATCH_BYTES,
  BATCH_INPUT,
  BATCH_SIZE,
  type BatchReport,
  bytesOf,
  emptyReport,
} from "./batch.js";
import { isGiven, readCollection } from "./cells.js";
import { CollectionFiller } from "./collections.js";
import { answerWarnings, draftRow, type RowDefaults } from "./draft.js";
import { restoreEverything, startsEverything } from "./everything.js";
import { readRows } from "./formats.js";
import { peek } from "./lines.js";
import { mayDiffer } from "./revision.js";
import { inFileOrder, type Problem, type Row, rejection, rejectionFor } from "./row.js";
import { NoticeSummary, otherKeysOf, otherRulesWarnings } from "./rule-warnings.js";
import { cutShortWarning, Updater } from "./update.js";

/** Reading pauses this often, so that the batch being stored never waits long to send its next statement. */
const ROWS_A_TURN = 20;

export interface ImportOptions extends Partial<RowDefaults> {
  /** The headings of a table that has no header. */
  readonly columns?: readonly string[];
  /** For the rows that name none. */
  readonly collection?: string;
  /** Whether a row may change a stored puzzle. */
  readonly update?: boolean;
}

/** Yields a report once each batch is stored. A file that cannot be read at all is an error. */
export async function* importPuzzles(
  destination: Destination,
  text: AsyncIterable<string>,
  options: ImportOptions = {},
): AsyncGenerator<BatchReport> {
  const { opening, whole } = await peek(text, (start) => startsEverything(start) !== undefined);
  if (startsEverything(opening)) return yield* restoreEverything(destination, whole, options);

  const importer = new Importer(destination, options);
  for await (const batch of oneAhead(readBatches(importer, whole, options.columns)))
    yield await importer.store(batch);
  yield* importer.finish();
}

async function* readBatches(
  importer: Importer,
  text: AsyncIterable<string>,
  columns: readonly string[] | undefined,
): AsyncGenerator<Batch> {
  let batch = emptyBatch();
  async function* measured(): AsyncGenerator<string> {
    for await (const chunk of text) {
      batch.inputSize += chunk.length;
      yield chunk;
    }
  }
  for await (const block of readRows(measured(), columns)) {
    for (const entry of block) {
      importer.take(entry, batch);
      if (batch.size % ROWS_A_TURN === 0) await nextTurn();
      if (!importer.isFull(batch)) continue;
      yield batch;
      batch = emptyBatch();
    }
  }
  yield batch;
}

interface Batch {
  readonly report: BatchReport;
  size: number;
  bytes: number;
  inputSize: number;
  /** With `update`, a row with a stored puzzle's id takes from it whatever it lacks, so it must wait. */
  readonly undrafted: Entry[];
  readonly drafted: Drafted[];
}

function emptyBatch(): Batch {
  return { report: emptyReport(), size: 0, bytes: 0, inputSize: 0, undrafted: [], drafted: [] };
}

interface Entry extends Row {
  readonly collection: string | undefined;
}

interface Drafted extends Entry {
  readonly draft: Draft;
}

class Importer {
  readonly #defaults: RowDefaults;
  readonly #collection: string | undefined;
  readonly #mayUpdate: boolean;
  readonly #updater: Updater;
  readonly #collections = new CollectionFiller();
  readonly #notices = new NoticeSummary();

  constructor(
    private readonly destination: Destination,
    { rules = "BASIC", kind, tags, short, collection, update = false }: ImportOptions,
  ) {
    this.#defaults = { rules, kind, tags: normaliseTags(tags), short };
    this.#collection = readCollection(collection);
    this.#mayUpdate = update;
    this.#updater = new Updater(destination, this.#defaults, update);
  }

  isFull({ size, bytes, inputSize }: Batch): boolean {
    const most = this.#mayUpdate ? PUZZLES_AT_ONCE : BATCH_SIZE;
    return size >= most || bytes >= BATCH_BYTES || inputSize >= BATCH_INPUT;
  }

  take(row: Row | Problem, batch: Batch): void {
    batch.size++;
    if (!("fields" in row)) return void batch.report.problems.push(row);
    const { line, item, ending, fields } = row;
    if (this.#mayUpdate && ending === "missingCells")
      batch.report.problems.push(cutShortWarning(row));
    try {
      const collection = readCollection(fields.collection) ?? this.#collection;
      if (this.#mayUpdate) batch.undrafted.push({ line, item, ending, fields, collection });
      else this.#draft({ line, item, fields, collection }, batch);
    } catch (error) {
      batch.report.problems.push(rejectionFor(row, error));
    }
  }

  async store(batch: Batch): Promise<BatchReport> {
    const { report } = batch;
    const { applied, unknown } = await this.#updater.byId(batch.undrafted, report);
    for (const row of unknown) this.#draft(row, batch);
    const saved = await this.#save(batch);

    const listed = saved.filter(({ collection }) => collection);
    const ids = await this.destination.idsOf(listed.map(({ draft }) => draft.key));
    const members = [...applied, ...listed.map((row) => ({ row, id: ids.get(row.draft.key) }))];
    for (const { row, id } of members.sort((a, b) => inFileOrder(a.row, b.row))) {
      if (row.collection && id) this.#collections.add(row.collection, id, row);
    }

    this.#updater.endBatch();
    report.updates.sort(inFileOrder);
    report.problems.sort(inFileOrder);
    return report;
  }

  /** What must wait until the whole file is read. */
  async *finish(): AsyncGenerator<BatchReport> {
    yield { ...emptyReport(), problems: this.#notices.warnings() };
    for await (const filled of this.#collections.fill(this.destination, this.#mayUpdate))
      yield { ...emptyReport(), ...filled };
  }

  #draft({ line, item, ending, fields, collection }: Entry, batch: Batch): void {
    try {
      const draft = draftRow(fields, this.#defaults);
      batch.drafted.push({ line, item, ending, fields, collection, draft });
      batch.bytes += bytesOf(draft);
    } catch (error) {
      const { message } = rejectionFor({ line, item }, error);
      const isStale =
        error instanceof CodedError && /^(waits|submittedHand)$/.test(error.field ?? "");
      const isHinted = isStale && isGiven(fields.id) && !this.#mayUpdate;
      const hint = isHinted ? " To correct a stored puzzle, use --update." : "";
      batch.report.problems.push(rejection({ line, item }, message + hint));
    }
  }

  /** Returns the rows whose puzzles are in the archive now. */
  async #save({ drafted: rows, report }: Batch): Promise<Drafted[]> {
    const otherKeys = this.#mayUpdate ? rows.flatMap(({ draft }) => otherKeysOf(draft)) : [];
    const others = await this.destination.findByKeys(otherKeys);
    const statuses = await this.destination.save(rows.map(({ draft }) => draft));
    const [created = [], twins = [], clashes = []] = ["created", "alreadyThere", "idTaken"].map(
      (status) => rows.filter((_, at) => statuses[at] === status),
    );
    for (const row of clashes) {
      const other = this.#mayUpdate ? "" : ", or use --update to correct that puzzle";
      const advice = `Clear it to get a new one${other}.`;
      report.problems.push(
        rejection(row, `id "${row.draft.id}" belongs to another puzzle. ${advice}`),
      );
    }
    for (const row of created) {
      this.#notices.add(row, row.draft);
      if (others.size > 0) report.problems.push(...otherRulesWarnings(row, row.draft, others));
      if (row.draft.kind === "DISCARD")
        report.problems.push(...(await answerWarnings(row, row.draft)));
    }
    const compared = twins.filter(({ fields }) => mayDiffer(fields));
    report.created += created.length;
    report.alreadyThere += twins.length - compared.length;
    await this.#updater.byHand(compared, created, report);
    return [...created, ...twins];
  }
}
