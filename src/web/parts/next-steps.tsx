/** What became of a save, and what an author does next. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../address.js";
import { useAdminRequest, useCanEdit } from "../admin.js";
import { useAction } from "../api.js";
import { AddDialog, Added, type AddedPuzzles } from "../collections/dialogs.js";
import { useCollectionWords } from "../collections/words.js";
import { UpdatePuzzleDocument, type UpdatePuzzleInput } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useAuthoringWords } from "./authoring-words.js";
import { EditDialog, type Labelled } from "./edit-dialog.js";
import { isSame } from "./fields.js";
import { PuzzleAnswer } from "./puzzle.js";
import type { Saved } from "./save.js";
import { storedAnswer, useMoveList, Warnings } from "./setup.js";
import { FailureMessage, useScrollIntoView } from "./states.js";
import { listTiles } from "./tiles.js";

interface Props {
  saved: Saved;
  onChange(saved: Saved): void;
}

export function NextSteps({ saved, onChange }: Props): JSX.Element {
  const words = useAuthoringWords();
  const { language } = useWords();
  const { add } = useCollectionWords();
  const listMoves = useMoveList();
  const canEdit = useCanEdit();
  const { created, puzzle, warnings, unsavedAnswer, unsavedTexts } = saved;
  const { id, table, bestDiscards, bestMoves } = puzzle;
  const [dialog, setDialog] = useState<"edit" | "collection">();
  const [addition, setAddition] = useState<AddedPuzzles>();
  const close = (): void => setDialog(undefined);
  // The editor's buttons come a moment later, and would push a warning out of view.
  const panel = useScrollIntoView<HTMLDivElement>(canEdit && saved);

  /** What was not saved stays on offer until that part of the puzzle is changed. */
  function showEdit(edited: Labelled, warnings: Saved["warnings"]): void {
    const textsOf = ({ title, note, tags }: Labelled): unknown => [title, note, tags];
    const left = {
      unsavedAnswer: isSame(storedAnswer(edited), storedAnswer(puzzle)) ? unsavedAnswer : undefined,
      unsavedTexts: isSame(textsOf(edited), textsOf(puzzle)) ? unsavedTexts : undefined,
    };
    onChange({ created: !left.unsavedAnswer, puzzle: edited, warnings, ...left });
    close();
  }

  return (
    <div ref={panel} class="stack next-steps">
      <div class="message good stack" role="status">
        <div class="row solution">
          <strong>{created ? words.saved : words.alreadySaved}</strong>
          {puzzle.title && <span>{puzzle.title}</span>}
          {puzzle.kind !== "WAITS" && (
            <PuzzleAnswer waits={[]} bestDiscards={bestDiscards} bestMoves={bestMoves} />
          )}
          {addition && <Added {...addition} />}
        </div>
        <div class="row">
          <Link to={{ puzzle: id }} class="button small">
            {words.open}
          </Link>
          {canEdit && (
            <>
              <button type="button" class="small" onClick={() => setDialog("edit")}>
                {words.label}
              </button>
              <button type="button" class="small" onClick={() => setDialog("collection")}>
                {add}
              </button>
            </>
          )}
        </div>
      </div>
      {unsavedAnswer && (
        <Unsaved
          message={words.answerNotSaved(
            table ? listMoves(unsavedAnswer) : listTiles(unsavedAnswer, language),
          )}
          label={words.replaceAnswer}
          input={{ id, [table ? "bestMoves" : "bestDiscards"]: unsavedAnswer, keepAttempts: true }}
          onSaved={showEdit}
        />
      )}
      {unsavedTexts && (
        <Unsaved
          message={words.textsNotSaved}
          label={words.replaceTexts}
          input={{ id, ...unsavedTexts }}
          onSaved={(edited, warnings) => {
            onChange({ created: !unsavedAnswer, puzzle: edited, warnings, unsavedAnswer });
          }}
        />
      )}
      {created && <Warnings warnings={warnings} />}
      {dialog === "edit" && <EditDialog puzzle={puzzle} onCancel={close} onSaved={showEdit} />}
      {dialog === "collection" && (
        <AddDialog
          puzzleIds={[id]}
          onCancel={close}
          onAdded={(added) => {
            setAddition(added);
            close();
          }}
        />
      )}
    </div>
  );
}

interface UnsavedProps {
  message: string;
  label: string;
  input: UpdatePuzzleInput;
  onSaved(puzzle: Labelled, warnings: Saved["warnings"]): void;
}

function Unsaved({ message, label, input, onSaved }: UnsavedProps): JSX.Element {
  const { marksAgain } = useAuthoringWords();
  const adminRequest = useAdminRequest();
  const corrected = !!input.keepAttempts;
  const replace = useAction(
    () => adminRequest(UpdatePuzzleDocument, { input, corrected }),
    ({ updatePuzzle: { puzzle, warnings = [] } }) => onSaved(puzzle, warnings),
  );
  return (
    <>
      <div class="message warn stack" role="alert">
        <p>{message}</p>
        <div class="row">
          <button type="button" class="small" aria-busy={replace.busy} onClick={replace.run}>
            {label}
          </button>
          {corrected && <span>{marksAgain}</span>}
        </div>
      </div>
      <FailureMessage failure={replace.failure} />
    </>
  );
}
