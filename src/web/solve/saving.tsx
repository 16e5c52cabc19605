/** Keeping a hand as a puzzle, and what an author does next. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatHand } from "../../mahjong/format.js";
import { hasDrawn } from "../../mahjong/hand.js";
import { Link } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import { AddDialog, Added, type Named } from "../collections/dialogs.js";
import { useCollectionWords } from "../collections/words.js";
import { SavePuzzleDocument, type WarningFragment } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Dialog } from "../parts/dialog.js";
import { EditDialog, type Labelled } from "../parts/edit-dialog.js";
import { answerOf, type Problem, ProblemFields, Warnings } from "../parts/problem.js";
import { PuzzleAnswer } from "../parts/puzzle.js";
import { FailureMessage, useShownAtOnce } from "../parts/states.js";
import { HandPicture } from "../parts/tiles.js";
import { PictureLinks } from "./picture-links.js";
import type { Question } from "./solution.js";

interface Saved {
  created: boolean;
  puzzle: Labelled;
  warnings: WarningFragment[];
}

/** A waiting hand is saved with one press. One that has drawn is first asked for its answer. */
export function Saving({ question }: { question: Question }): JSX.Element {
  const { solve: words, edit } = useWords();
  const adminRequest = useAdminRequest();
  const kind = hasDrawn(question.hand) ? "DISCARD" : "WAITS";
  const [problem, setProblem] = useState<Problem>({
    hand: formatHand(question.hand),
    rules: question.rules,
    voidSuit: question.voidSuit ?? null,
    bestDiscards: [],
  });
  const [asking, setAsking] = useState(false);
  const [saved, setSaved] = useState<Saved>();

  const save = useAction(
    () =>
      adminRequest(SavePuzzleDocument, {
        input: { ...problem, kind, bestDiscards: answerOf(problem) },
      }),
    ({ savePuzzle }) => {
      setSaved(savePuzzle);
      setAsking(false);
    },
  );

  return (
    <>
      <div class="row spread actions">
        <button
          type="button"
          class="primary"
          aria-busy={save.busy}
          onClick={kind === "WAITS" ? save.run : () => setAsking(true)}
        >
          {words.save}
        </button>
        <PictureLinks question={question} />
      </div>
      {kind === "WAITS" && <FailureMessage failure={save.failure} />}
      {asking && (
        <Dialog
          title={words.saveDiscard}
          confirm={edit.confirm}
          action={save}
          onCancel={() => setAsking(false)}
        >
          <HandPicture hand={question.hand} />
          <ProblemFields kind={kind} problem={problem} onChange={setProblem} />
        </Dialog>
      )}
      {saved && <NextSteps saved={saved} onChange={setSaved} />}
    </>
  );
}

function NextSteps({
  saved,
  onChange,
}: {
  saved: Saved;
  onChange(saved: Saved): void;
}): JSX.Element {
  const { solve: words } = useWords();
  const { created, puzzle, warnings } = saved;
  const [dialog, setDialog] = useState<"edit" | "collection">();
  const [collection, setCollection] = useState<Named>();
  const close = (): void => setDialog(undefined);
  const panel = useShownAtOnce<HTMLDivElement>(saved);

  return (
    <div ref={panel} class="stack">
      <div class="message good stack" role="status">
        <div class="row solution">
          <strong>{created ? words.saved : words.alreadySaved}</strong>
          {puzzle.title && <span>{puzzle.title}</span>}
          {puzzle.bestDiscards && <PuzzleAnswer waits={[]} bestDiscards={puzzle.bestDiscards} />}
          {collection && <Added collection={collection} />}
        </div>
        <div class="row">
          <Link to={{ puzzle: puzzle.id }} class="button small">
            {words.open}
          </Link>
          <button type="button" class="small" onClick={() => setDialog("edit")}>
            {words.label}
          </button>
          <button type="button" class="small" onClick={() => setDialog("collection")}>
            {useCollectionWords().add}
          </button>
        </div>
      </div>
      {created && <Warnings warnings={warnings} />}
      {dialog === "edit" && (
        <EditDialog
          puzzle={puzzle}
          onCancel={close}
          onSaved={(puzzle, warnings) => {
            onChange({ created: true, puzzle, warnings });
            close();
          }}
        />
      )}
      {dialog === "collection" && (
        <AddDialog
          puzzleIds={[puzzle.id]}
          onCancel={close}
          onAdded={(added) => {
            setCollection(added);
            close();
          }}
        />
      )}
    </div>
  );
}
