// What an import is asked to do, and what it plans for each batch.

import type { Members } from "../archive/collections/edit.js";
import type { Records, RecordType } from "../archive/files/records.js";
import type { Counts } from "../archive/players/player.js";
import type { Draft } from "../puzzles/draft.js";
import type { PuzzleChanges } from "../puzzles/revise.js";
import type { RowDefaults } from "./draft.js";
import type { Place, RowProblem } from "./row.js";

export interface ImportOptions extends Partial<RowDefaults> {
  /** The headings of a table that has no header. */
  readonly columns?: readonly string[];
  /** For the rows that name none. */
  readonly collection?: string;
  /** Whether a row may change a stored puzzle. */
  readonly update?: boolean;
  readonly dryRun?: boolean;
  /** A server takes few rows at a time, so that it can answer other requests between them. */
  readonly batchSize?: number;
}

/** The changes of one batch, and also its report. Its messages are safe on a terminal. */
export interface Plan {
  created: (Place & { readonly draft: Draft })[];
  updates: Update[];
  alreadyThere: number;
  readonly problems: RowProblem[];
  readonly collection?: CollectionPlan;
  /** These two come only from the file of a whole archive. */
  records?: { type: RecordType; rows: (Place & { record: Records[RecordType] })[] };
  readonly visitors?: ReadonlyMap<string, Counts>;
}

export interface Update extends Place {
  readonly id: string;
  readonly changes: PuzzleChanges & { readonly keepAttempts?: boolean };
  /** Whether the puzzle's hand, kind, rules or void suit changes. */
  readonly hasNewKey: boolean;
  readonly columns: readonly string[];
  readonly dropsAttempts: boolean;
  readonly message: string;
}

export interface CollectionPlan {
  readonly title: string;
  readonly old: Members | undefined;
  readonly puzzleIds: string[];
  readonly added: number;
  readonly isReordered: boolean;
  readonly isChanged: boolean;
}

export function newPlan(parts?: Partial<Plan>): Plan {
  return { created: [], updates: [], alreadyThere: 0, problems: [], ...parts };
}
