// Rows whose puzzles are stored already. Each is applied or, without `--update`, only compared. Where
// several rows are about one puzzle the first speaks for it, so that a second run changes nothing.

import { type Destination, PUZZLES_AT_ONCE } from "../archive/files/destination.js";
import { isWellFormedId } from "../archive/ids.js";
import { attempt, badField, isOk } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { type Draft, keyOfPuzzle, type Puzzle } from "../puzzles/draft.js";
import type { BatchReport } from "./batch.js";
import { isGiven } from "./cells.js";
import { answerWarnings, checkWaits, type RowDefaults } from "./draft.js";
import {
  describeRevision,
  type Revision,
  revisionOf,
  shortensCell,
  withoutPosition,
} from "./revision.js";
import {
  describePlace,
  type Fields,
  type Place,
  type Problem,
  type Row,
  rejectionFor,
  warning,
} from "./row.js";

type Drafted = Row & { readonly draft: Draft };

export class Updater {
  /** Which row has spoken for each puzzle, by its key. */
  readonly #speakers = new Map<bigint, Place>();
  /** What this batch has made of its puzzles, which the archive may not know yet. */
  readonly #latest = new Map<bigint, Puzzle | Draft>();

  constructor(
    private readonly destination: Destination,
    private readonly defaults: RowDefaults,
    private readonly mayUpdate: boolean,
  ) {}

  /** Applies the rows that have a stored puzzle's id, and gives back the others as `unknown`. */
  async byId<Entry extends Row>(
    rows: readonly Entry[],
    report: BatchReport,
  ): Promise<{ applied: { row: Entry; id: string }[]; unknown: Entry[] }> {
    const puzzles = await this.destination.findByIds(rows.map(idOf).filter(isWellFormedId));
    const matches = rows.flatMap((row) => {
      const stored = puzzles.get(idOf(row));
      return stored ? [{ row, stored, isOriginal: hasHandOf(row, stored) }] : [];
    });
    // A row that was copied to make a new puzzle has the id of its original, which must speak first.
    matches.sort((a, b) => Number(b.isOriginal) - Number(a.isOriginal));
    const accepted = await this.#revise(matches, report);
    return {
      applied: accepted.map(({ row, stored }) => ({ row, id: stored.id })),
      unknown: rows.filter((row) => !puzzles.has(idOf(row))),
    };
  }

  /** `twins` have the hands of stored puzzles, among them those that this batch has `created`. */
  async byHand(
    twins: readonly Drafted[],
    created: readonly Drafted[],
    report: BatchReport,
  ): Promise<void> {
    if (twins.length === 0 && !this.mayUpdate) return;
    for (const { line, item, draft } of created) {
      this.#speakers.set(draft.key, { line, item });
      this.#latest.set(draft.key, draft);
    }
    for (let start = 0; start < twins.length; start += PUZZLES_AT_ONCE) {
      const rows = twins.slice(start, start + PUZZLES_AT_ONCE);
      const puzzles = await this.destination.findByKeys(rows.map(({ draft }) => draft.key));
      const matches = rows.map(({ line, item, ending, fields, draft }) => ({
        row: { line, item, ending, fields: withoutPosition(fields) },
        // In a dry run, the puzzle of an earlier row is not there to be found.
        stored: puzzles.get(draft.key) ?? (draft as unknown as Puzzle),
      }));
      await this.#revise(matches, report);
    }
  }

  endBatch(): void {
    this.#latest.clear();
    if (!this.mayUpdate) this.#speakers.clear();
  }

  /** Returns the matches that were not rejected. */
  async #revise<Match extends { row: Row; stored: Puzzle }>(
    matches: readonly Match[],
    report: BatchReport,
  ): Promise<Match[]> {
    const rejected = new Set<Match>();
    const reject = (match: Match, error: unknown): undefined => {
      report.problems.push(rejectionFor(match.row, error));
      rejected.add(match);
    };
    const apply = (match: Match, revision: Revision): Promise<void> =>
      this.#apply(match.row, match.stored, revision, report).catch((error) => reject(match, error));

    // A correction may free a hand for the next, so each is stored in turn. Edits share a transaction.
    const edits: [Match, Revision][] = [];
    for (const match of matches) {
      const revision = await this.#compare(match.row, match.stored, report).catch((error) =>
        reject(match, error),
      );
      if (revision?.isCorrected) await apply(match, revision);
      else if (revision) edits.push([match, revision]);
      else if (!rejected.has(match)) report.alreadyThere++;
    }
    await Promise.all(edits.map((edit) => apply(...edit)));
    return matches.filter((match) => !rejected.has(match));
  }

  /** The revision that is to be applied, if there is one. */
  async #compare(row: Row, stored: Puzzle, report: BatchReport): Promise<Revision | undefined> {
    const key = keyOfPuzzle(stored);
    const speaker = this.#speakers.get(key);
    if (speaker !== undefined) {
      const latest = this.#latest.get(key) ?? stored;
      const revision = await revisionOf(latest, withoutBlanks(row.fields), this.defaults);
      if (revision?.isMoved) {
        throw badField(
          "id",
          `is also that of ${describePlace(speaker)}. Clear it to make a new puzzle.`,
        );
      }
      if (revision) {
        const leftOut = `so what differs here is left out: ${columnsOf(revision)}.`;
        const first = describePlace(speaker).replace("line", "Line");
        report.problems.push(warning(row, `${first} has the same puzzle, ${leftOut}`));
      }
      return undefined;
    }

    const revision = await revisionOf(stored, row.fields, this.defaults);
    if (!revision?.isMoved) report.problems.push(...waitsWarning(row, stored));
    this.#speakers.set(key, { line: row.line, item: row.item });
    if (this.mayUpdate) {
      if (revision) this.#latest.set(key, revision.revised);
      return revision;
    }
    if (revision) {
      const differs = `The stored puzzle ${stored.id} differs in its ${columnsOf(revision)}.`;
      report.problems.push(warning(row, `${differs} Use --update to change it.`));
    }
    return undefined;
  }

  async #apply(row: Row, stored: Puzzle, revision: Revision, report: BatchReport): Promise<void> {
    const { line, item } = row;
    await this.destination.update(stored, revision.changes, revision.revised);
    this.#speakers.set(revision.revised.key, { line, item });
    if (row.ending === "missingLineEnd" && shortensCell(revision))
      report.problems.push(cutShortWarning(row));
    report.updates.push({ line, item, message: `${stored.id}: ${describeRevision(revision)}` });
    if (revision.isCorrected)
      report.problems.push(...(await answerWarnings(row, revision.revised)));
  }
}

export function cutShortWarning(row: Row): Problem {
  const advice = "Check its last cell, and that no rows are missing.";
  return warning(row, `The file ends within this row, so it may be cut short. ${advice}`);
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

function columnsOf({ differences }: Revision): string {
  return differences
    .map(({ column }) => column)
    .join(", ")
    .replace(/, (?=\w+$)/, " and ");
}

/** No rejection, since the cell may be left from before the hand was corrected. */
function waitsWarning(row: Row, stored: Puzzle): Problem[] {
  try {
    checkWaits(row.fields, stored);
    return [];
  } catch (error) {
    return [warning(row, `${rejectionFor(row, error).message} The cell is left out.`)];
  }
}
