/** Keeping a hand as a puzzle, and what an author does next. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatHand } from "../../mahjong/format.js";
import { hasDrawn } from "../../mahjong/hand.js";
import { Link } from "../address.js";
import { mayHaveArrived, useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import { AddDialog, Added, type AddedPuzzles } from "../collections/dialogs.js";
import { useCollectionWords } from "../collections/words.js";
import {
  SavePuzzleDocument,
  UpdatePuzzleDocument,
  type WarningFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Dialog } from "../parts/dialog.js";
import { EditDialog, type Labelled } from "../parts/edit-dialog.js";
import { isSame } from "../parts/fields.js";
import { PuzzleAnswer } from "../parts/puzzle.js";
import { answerOf, type Setup, SetupFields, Warnings } from "../parts/setup.js";
import { FailureMessage, useScrollIntoView } from "../parts/states.js";
import { HandPicture, listTiles } from "../parts/tiles.js";
import { PictureLinks } from "./picture-links.js";
import type { Question } from "./solution.js";
import { useSolveWords } from "./words.js";

interface Saved {
  created: boolean;
  puzzle: Labelled;
  warnings: WarningFragment[];
  /** The author's answer, if the puzzle was there already with another. */
  unsavedAnswer?: string[];
}

/** A waiting hand is saved with one press. One that has drawn is first asked for its answer. */
export function Saving({ question }: { question: Question }): JSX.Element {
  const words = useSolveWords();
  const { edit } = useWords();
  const adminRequest = useAdminRequest();
  const kind = hasDrawn(question.hand) ? "DISCARD" : "WAITS";
  const [setup, setSetup] = useState<Setup>({
    hand: formatHand(question.hand),
    rules: question.rules,
    voidSuit: question.voidSuit ?? null,
    bestDiscards: [],
  });
  const [asking, setAsking] = useState(false);
  const [saved, setSaved] = useState<Saved>();

  async function send(): Promise<Saved> {
    const isRetry = mayHaveArrived(save.failure);
    const picks = await answerOf(setup);
    const { savePuzzle } = await adminRequest(SavePuzzleDocument, {
      input: { ...setup, kind, bestDiscards: picks },
    });
    const { created, puzzle, warnings } = savePuzzle;
    // Picking nothing asks for our answer. A warning names it if it is not the stored one.
    const answer = picks ?? warnings.find(({ code }) => code === "ANSWER_DIFFERS")?.tiles;
    if (!created && answer && !isSame(answer.toSorted(), puzzle.bestDiscards?.toSorted())) {
      return { ...savePuzzle, unsavedAnswer: answer };
    }
    return { ...savePuzzle, created: created || isRetry };
  }
  const save = useAction(send, (outcome) => {
    setSaved(outcome);
    setAsking(false);
  });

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
          <SetupFields kind={kind} setup={setup} onChange={setSetup} />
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
  const words = useSolveWords();
  const { created, puzzle, warnings, unsavedAnswer } = saved;
  const [dialog, setDialog] = useState<"edit" | "collection">();
  const [addition, setAddition] = useState<AddedPuzzles>();
  const close = (): void => setDialog(undefined);
  const panel = useScrollIntoView<HTMLDivElement>(saved);

  return (
    <div ref={panel} class="stack">
      <div class="message good stack" role="status">
        <div class="row solution">
          <strong>{created ? words.saved : words.alreadySaved}</strong>
          {puzzle.title && <span>{puzzle.title}</span>}
          {puzzle.bestDiscards && <PuzzleAnswer waits={[]} bestDiscards={puzzle.bestDiscards} />}
          {addition && <Added {...addition} />}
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
      {unsavedAnswer && <UnsavedAnswer id={puzzle.id} answer={unsavedAnswer} onSaved={onChange} />}
      {created && <Warnings warnings={warnings} />}
      {dialog === "edit" && (
        <EditDialog
          puzzle={puzzle}
          onCancel={close}
          onSaved={(edited, warnings) => {
            const keptAnswer = isSame(edited.bestDiscards, puzzle.bestDiscards);
            onChange(
              unsavedAnswer && keptAnswer
                ? { ...saved, puzzle: edited }
                : { created: true, puzzle: edited, warnings },
            );
            close();
          }}
        />
      )}
      {dialog === "collection" && (
        <AddDialog
          puzzleIds={[puzzle.id]}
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

interface UnsavedAnswerProps {
  id: string;
  answer: string[];
  onSaved(saved: Saved): void;
}

function UnsavedAnswer({ id, answer, onSaved }: UnsavedAnswerProps): JSX.Element {
  const words = useSolveWords();
  const { edit, language } = useWords();
  const adminRequest = useAdminRequest();
  const input = { id, bestDiscards: answer };
  const replace = useAction(
    () => adminRequest(UpdatePuzzleDocument, { input, corrected: true }),
    ({ updatePuzzle: { puzzle, warnings = [] } }) => onSaved({ created: true, puzzle, warnings }),
  );
  return (
    <>
      <div class="message warn stack" role="alert">
        <p>{words.answerNotSaved(listTiles(answer, language))}</p>
        <div class="row">
          <button type="button" class="small" aria-busy={replace.busy} onClick={replace.run}>
            {words.replaceAnswer}
          </button>
          <span>{edit.startsAfresh}</span>
        </div>
      </div>
      <FailureMessage failure={replace.failure} />
    </>
  );
}
