/** Keeping what is on the screen as a puzzle: the hand, or the whole table. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatHand } from "../../mahjong/format.js";
import { hasDrawn } from "../../mahjong/hand.js";
import { useWords } from "../language/words.js";
import { lazy } from "../lazy.js";
import { useAuthoringWords } from "../parts/authoring-words.js";
import { Dialog } from "../parts/dialog.js";
import { type Saved, useSave } from "../parts/save.js";
import { answerOf, type Setup, SetupFields } from "../parts/setup.js";
import { FailureMessage } from "../parts/states.js";
import { HandPicture } from "../parts/tiles.js";
import { PictureLinks } from "./picture-links.js";
import {
  isAdvisable,
  isBareHand,
  type Question,
  type Solution,
  tableToChooseAt,
} from "./solution.js";
import { useSolveWords } from "./words.js";

const SaveTableDialog = lazy(async () => (await import("../parts/save-table.js")).SaveTableDialog);
const NextSteps = lazy(async () => (await import("../parts/next-steps.js")).NextSteps);

interface Props {
  question: Question;
  solution: Solution | undefined;
  isSolving: boolean;
  /** A stored puzzle's table is being changed, and this would make another puzzle. */
  isEditing: boolean;
}

/** A waiting hand is saved with one press. Any other puzzle is first asked for its answer. */
export function Saving({ question, solution, isSolving, isEditing }: Props): JSX.Element {
  const words = useSolveWords();
  const authoring = useAuthoringWords();
  const { edit } = useWords();
  const kind = hasDrawn(question.hand) ? "DISCARD" : "WAITS";
  const [setup, setSetup] = useState<Setup>({
    hand: formatHand(question.hand),
    rules: question.rules,
    voidSuit: question.voidSuit ?? null,
    bestDiscards: [],
  });
  const [asking, setAsking] = useState<"hand" | "table">();
  const [saved, setSaved] = useState<Saved>();
  const close = (): void => setAsking(undefined);

  function finish(outcome: Saved): void {
    setSaved(outcome);
    close();
  }
  const save = useSave(
    async () => ({ ...setup, kind, bestDiscards: await answerOf(setup) }),
    finish,
  );
  const saveHand = kind === "WAITS" ? save.run : () => setAsking("hand");
  const saveTable = (): void => setAsking("table");

  const table = tableToChooseAt(question);
  const isBare = isBareHand(question);
  const best = solution?.table?.advice.moves[0]?.action ?? "DISCARD";
  const asTable = table && (!isBare || best !== "DISCARD");
  const handOnly = !isBare && !table && words.handOnly[isAdvisable(question) ? "noMove" : "rules"];

  return (
    <>
      <div class="row spread actions">
        <div class="row">
          <button
            type="button"
            class="primary"
            // The best move decides which kind of puzzle a bare hand makes.
            disabled={table && isBare && isSolving}
            aria-busy={save.busy}
            onClick={asTable ? saveTable : saveHand}
          >
            {isEditing ? words.saveNew : authoring.save}
          </button>
          {table && !isSolving && (
            <button type="button" class="small" onClick={asTable ? saveHand : saveTable}>
              {asTable ? words.saveHand : authoring.saveTable}
            </button>
          )}
        </div>
        <PictureLinks question={question} />
      </div>
      {handOnly && <p class="quiet hint">{handOnly}</p>}
      {kind === "WAITS" && <FailureMessage failure={save.failure} />}
      {asking === "hand" && (
        <Dialog title={words.saveDiscard} confirm={edit.confirm} action={save} onCancel={close}>
          <HandPicture hand={question.hand} />
          {handOnly && <p class="message warn">{handOnly}</p>}
          <SetupFields kind={kind} setup={setup} onChange={setSetup} />
        </Dialog>
      )}
      {asking === "table" && table && (
        <SaveTableDialog table={table} onSaved={finish} onCancel={close} />
      )}
      {saved && <NextSteps saved={saved} onChange={setSaved} />}
    </>
  );
}
