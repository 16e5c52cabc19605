/** While Solve holds a stored puzzle's table: the way to save it back. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amend } from "../address.js";
import { useCanEdit } from "../admin.js";
import { useQuery } from "../api.js";
import { StoredPuzzleDocument, type TableInput } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useAuthoringWords } from "../parts/authoring-words.js";
import { EditDialog, type Labelled } from "../parts/edit-dialog.js";
import { isSame } from "../parts/fields.js";
import { NextSteps } from "../parts/next-steps.js";
import type { Saved } from "../parts/save.js";
import { FailureMessage } from "../parts/states.js";
import { DELETED, versionOf } from "../parts/stored.js";

interface Props {
  id: string;
  /** Of the table that was opened. */
  version: string | undefined;
  /** Undefined while the screen holds no table that a puzzle could have. */
  table: TableInput | undefined;
}

export function TableEditor({ id, version, table }: Props): JSX.Element | null {
  const words = useAuthoringWords();
  const { untitled } = useWords();
  const canEdit = useCanEdit();
  const query = useQuery(StoredPuzzleDocument, canEdit ? { id } : undefined);
  const [asking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState<{ saved: Saved; table: TableInput | undefined }>();
  const puzzle = query.data?.puzzle;
  if (!canEdit) return null;

  function finish(puzzle: Labelled, warnings: Saved["warnings"]): void {
    setOutcome({ saved: { created: true, puzzle, warnings }, table });
    setAsking(false);
    if (puzzle.table) amend({ version: versionOf(puzzle.table) });
  }

  return (
    <>
      <div class="card bar row spread">
        {puzzle?.table && <strong>{words.editing(puzzle.title ?? untitled)}</strong>}
        <FailureMessage failure={query.failure} onRetry={query.reload} />
        <FailureMessage failure={query.data && !puzzle?.table ? DELETED : undefined} />
        {!table && <p class="quiet hint">{words.needsTable}</p>}
        <div class="row">
          <button type="button" class="small" onClick={() => amend({ edit: "", version: "" })}>
            {words.stopEditing}
          </button>
          <button
            type="button"
            class="small primary"
            disabled={!table || !puzzle?.table}
            onClick={() => setAsking(true)}
          >
            {words.saveBack}
          </button>
        </div>
      </div>
      {asking && table && puzzle && (
        <EditDialog
          puzzle={puzzle}
          newTable={{ input: table, version }}
          onSaved={finish}
          onCancel={() => setAsking(false)}
        />
      )}
      {outcome && isSame(outcome.table, table) && (
        <NextSteps saved={outcome.saved} onChange={(saved) => setOutcome({ saved, table })} />
      )}
    </>
  );
}
