// Importing rows: new puzzles are saved, stored ones are compared with their rows and, with `update`,
// edited, and the collections that the rows name are filled.

import { ArchiveError } from "../archive/errors.js";
import { type Destination, PUZZLES_AT_ONCE } from "../archive/files/destination.js";
import type { Draft } from "../archive/puzzle.js";
import { normaliseTags } from "../archive/texts.js";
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
import { Updater } from "./update.js";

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
  let inputSize = 0;
  async function* measured(): AsyncGenerator<string> {
    for await (const chunk of whole) {
      inputSize += chunk.length;
      yield chunk;
    }
  }
  for await (const block of readRows(measured(), options.columns)) {
    for (const entry of block) {
      importer.take(entry);
      if (!importer.isFull && inputSize < BATCH_INPUT) continue;
      inputSize = 0;
      yield await importer.store();
    }
  }
  yield await importer.store();
  yield* importer.fillCollections();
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

  // The batch under way.
  #report = emptyReport();
  #size = 0;
  #bytes = 0;
  /** With `update`, a row with a stored puzzle's id takes from it whatever it lacks, so it must wait. */
  #undrafted: Entry[] = [];
  #drafted: Drafted[] = [];

  constructor(
    private readonly destination: Destination,
    { rules = "BASIC", kind, tags, short, collection, update = false }: ImportOptions,
  ) {
    this.#defaults = { rules, kind, tags: normaliseTags(tags), short };
    this.#collection = readCollection(collection);
    this.#mayUpdate = update;
    this.#updater = new Updater(destination, this.#defaults, update);
  }

  get isFull(): boolean {
    const most = this.#mayUpdate ? PUZZLES_AT_ONCE : BATCH_SIZE;
    return this.#size >= most || this.#bytes >= BATCH_BYTES;
  }

  take(row: Row | Problem): void {
    this.#size++;
    if (!("fields" in row)) return void this.#report.problems.push(row);
    const { line, item, fields } = row;
    try {
      const collection = readCollection(fields.collection) ?? this.#collection;
      if (this.#mayUpdate) this.#undrafted.push({ line, item, fields, collection });
      else this.#draft({ line, item, fields, collection });
    } catch (error) {
      this.#report.problems.push(rejectionFor(row, error));
    }
  }

  async store(): Promise<BatchReport> {
    const report = this.#report;
    const { applied, unknown } = await this.#updater.byId(this.#undrafted.splice(0), report);
    for (const row of unknown) this.#draft(row);
    const saved = await this.#save(this.#drafted.splice(0));

    const listed = saved.filter(({ collection }) => collection);
    const ids = await this.destination.idsOf(listed.map(({ draft }) => draft.key));
    const members = [...applied, ...listed.map((row) => ({ row, id: ids.get(row.draft.key) }))];
    for (const { row, id } of members.sort((a, b) => inFileOrder(a.row, b.row))) {
      if (row.collection && id) this.#collections.add(row.collection, id, row);
    }

    this.#updater.endBatch();
    this.#report = emptyReport();
    this.#size = this.#bytes = 0;
    report.updates.sort(inFileOrder);
    report.problems.sort(inFileOrder);
    return report;
  }

  async *fillCollections(): AsyncGenerator<BatchReport> {
    for await (const filled of this.#collections.fill(this.destination, this.#mayUpdate))
      yield { ...emptyReport(), ...filled };
  }

  #draft({ line, item, fields, collection }: Entry): void {
    try {
      const draft = draftRow(fields, this.#defaults);
      this.#drafted.push({ line, item, fields, collection, draft });
      this.#bytes += bytesOf(draft);
    } catch (error) {
      const { message } = rejectionFor({ line, item }, error);
      const isStale =
        error instanceof ArchiveError && /^(waits|submittedHand)$/.test(error.field ?? "");
      const isHinted = isStale && isGiven(fields.id) && !this.#mayUpdate;
      const hint = isHinted ? " To correct a stored puzzle, use --update." : "";
      this.#report.problems.push(rejection({ line, item }, message + hint));
    }
  }

  /** Returns the rows whose puzzles are in the archive now. */
  async #save(rows: readonly Drafted[]): Promise<Drafted[]> {
    const report = this.#report;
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
