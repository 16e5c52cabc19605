// Plans for the rows whose puzzles are stored already. Without `--update` they are only compared.
// Of several rows for one puzzle the first counts, so that a second run changes nothing.

import { type PlannedArchive, PUZZLES_AT_ONCE } from "../archive/files/planned.js";
import { isWellFormedId } from "../archive/ids.js";
import { slices } from "../db/lists.js";
import { attempt, isOk } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { type Draft, keyClashOf, keyOfPuzzle, type Puzzle } from "../puzzles/draft.js";
import { isGiven } from "./cells.js";
import { ImportError } from "./codes.js";
import { answerWarnings, checkWaits, type DraftedRow, type RowDefaults } from "./draft.js";
import type { Plan } from "./plan.js";
import {
  describeRevision,
  mayDiffer,
  type Revision,
  revisionOf,
  shortensCell,
  withoutPosition,
} from "./revision.js";
import {
  capitalised,
  describePlace,
  type Fields,
  type Place,
  type Row,
  type RowProblem,
  rejectionFor,
  rowNumberOf,
  warning,
} from "./row.js";

export class UpdatePlanner {
  /** The first row for each puzzle, by its key and, if that row changes the key, also by its id. */
  readonly #firstRows = new Map<bigint | string, Place>();
  /** What this batch makes of its puzzles, under the same keys and ids. */
  readonly #planned = new Map<bigint | string, Puzzle | Draft>();

  constructor(
    private readonly archive: PlannedArchive,
    private readonly defaults: RowDefaults,
    private readonly mayUpdate: boolean,
    /** For a file that is all in memory: a later row is then compared with a first however far above. */
    private readonly remembersAll: boolean,
  ) {}

  /** Plans the rows that have a stored puzzle's id. Returns each one's id, or null if it is rejected. */
  async planById(rows: readonly Row[], plan: Plan): Promise<Map<Row, string | null>> {
    const ids = new Map<Row, string | null>();
    if (!this.mayUpdate) return ids;
    const puzzles = await this.archive.storedById(rows.map(idOf).filter(isWellFormedId));
    const matches = rows.flatMap((row) => {
      const stored = puzzles.get(idOf(row));
      return stored ? [{ row, stored, isOriginal: hasHandOf(row, stored) }] : [];
    });
    // A row that was copied to make a new puzzle has the id of its original, which must come first.
    matches.sort((a, b) => Number(b.isOriginal) - Number(a.isOriginal));
    for (const { row, stored } of matches)
      ids.set(row, (await this.#planRow(row, stored, plan)) ? stored.id : null);
    return ids;
  }

  /** Ends the batch. `duplicates` have the hands of stored puzzles, or of those just `created`. */
  async planByHand(
    duplicates: readonly DraftedRow[],
    created: readonly DraftedRow[],
    plan: Plan,
  ): Promise<void> {
    const compared = duplicates.filter(({ fields, draft }) => draft.table || mayDiffer(fields));
    plan.alreadyThere += duplicates.length - compared.length;
    if (compared.length === 0 && !this.mayUpdate && !this.remembersAll) return;
    for (const row of created) this.#remember(row.draft.key, row, row.draft);
    for (const rows of slices(compared, PUZZLES_AT_ONCE)) {
      const stored = await this.archive.storedByKey(rows.map(({ draft }) => draft.key));
      for (const { draft, ...row } of rows) {
        // In a dry run, the puzzle of an earlier batch is not there to be found.
        const puzzle = this.#planned.get(draft.key) ?? stored.get(draft.key) ?? draft;
        const clash = keyClashOf(draft, puzzle);
        if (clash) plan.problems.push(rejectionFor(row, clash));
        else await this.#planRow({ ...row, fields: withoutPosition(row.fields) }, puzzle, plan);
      }
    }
    if (this.remembersAll) return;
    this.#planned.clear();
    if (!this.mayUpdate) this.#firstRows.clear();
  }

  /** False if the row is rejected. */
  async #planRow(row: Row, stored: Puzzle | Draft, plan: Plan): Promise<boolean> {
    const { id = "" } = stored;
    const name = this.#firstRows.has(id) ? id : keyOfPuzzle(stored);
    const first = this.#firstRows.get(name);
    try {
      if (first) await this.#checkLaterRow(row, first, this.#planned.get(name) ?? stored, plan);
      else await this.#planFirstRow(row, id, stored, plan);
      return true;
    } catch (error) {
      plan.problems.push(rejectionFor(row, error));
      return false;
    }
  }

  async #planFirstRow(row: Row, id: string, stored: Puzzle | Draft, plan: Plan): Promise<void> {
    const key = keyOfPuzzle(stored);
    const revision = await revisionOf(stored, row.fields, this.defaults);
    if (!revision?.hasNewKey) plan.problems.push(...waitsWarning(row, stored));
    if (!revision || !this.mayUpdate) {
      this.#remember(key, row);
      plan.alreadyThere++;
      if (!revision) return;
      const values = columnsOf(revision);
      const message = `The stored puzzle ${id} differs in its ${listOf(values)}. Use --update to change it.`;
      return void plan.problems.push(warning(row, "STORED_DIFFERS", message, { values }));
    }

    const { revised, hasNewKey, affectsAttempts, dropsAttempts } = revision;
    if (hasNewKey) {
      await this.archive.changeKey(id, key, revised);
      this.#remember(id, row, revised);
    }
    this.#remember(revised.key, row, revised);
    plan.updates.push({
      line: row.line,
      item: row.item,
      id,
      changes: { ...revision.changes, keepAttempts: this.defaults.keepAttempts },
      hasNewKey,
      columns: columnsOf(revision),
      dropsAttempts,
      message: `${id}: ${describeRevision(revision)}`,
    });
    if (row.ending === "missingLineEnd" && shortensCell(revision))
      plan.problems.push(cutShortWarning(row));
    if (affectsAttempts)
      plan.problems.push(...(await answerWarnings(row, revised, this.defaults.advise)));
  }

  async #checkLaterRow(row: Row, first: Place, puzzle: Puzzle | Draft, plan: Plan): Promise<void> {
    const revision = await revisionOf(puzzle, withoutBlanks(row.fields), this.defaults);
    const place = describePlace(first);
    if (revision?.hasNewKey)
      throw new ImportError(
        "ID_TAKEN",
        `id is also that of ${place}. Clear it to make a new puzzle.`,
      );
    plan.alreadyThere++;
    if (!revision) return;
    const facts = { values: columnsOf(revision), count: rowNumberOf(first) };
    const message = `${capitalised(place)} has the same puzzle, so what differs here is left out: ${listOf(facts.values)}.`;
    plan.problems.push(warning(row, "REPEATED_PUZZLE", message, facts));
  }

  #remember(name: bigint | string, { line, item }: Place, planned?: Draft): void {
    this.#firstRows.set(name, { line, item });
    if (planned) this.#planned.set(name, planned);
  }
}

export function cutShortWarning(row: Row): RowProblem {
  const advice = "Check its last cell, and that no rows are missing.";
  return warning(
    row,
    "CUT_SHORT",
    `The file ends within this row, so it may be cut short. ${advice}`,
  );
}

function idOf({ fields: { id } }: Row): string {
  return typeof id === "string" || typeof id === "number" ? String(id).trim() : "";
}

function hasHandOf({ fields }: Row, stored: Puzzle): boolean {
  const hand = attempt(parseHandInPlay, typeof fields.hand === "string" ? fields.hand : "");
  return isOk(hand) && formatHand(hand) === stored.hand;
}

function withoutBlanks(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, cell]) => isGiven(cell)));
}

function columnsOf({ differences }: Revision): string[] {
  return differences.map(({ column }) => column);
}

function listOf(columns: readonly string[]): string {
  return columns.join(", ").replace(/, (?=\w+$)/, " and ");
}

/** Wrong waits only get a warning here, since they may date from before the hand was corrected. */
function waitsWarning(row: Row, stored: Puzzle | Draft): RowProblem[] {
  try {
    checkWaits(row.fields, stored);
    return [];
  } catch (error) {
    const problem = rejectionFor(row, error);
    return [{ ...problem, kind: "warning", message: `${problem.message} The cell is left out.` }];
  }
}
