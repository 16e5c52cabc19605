import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hrefOf, Link } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import { type Rules, SavePuzzleDocument, type Suit } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { EditDialog, type Labelled } from "../parts/puzzle.js";
import { FailureMessage } from "../parts/states.js";

interface Props {
  question: { hand: string; rules: Rules; voidSuit: Suit | undefined };
  /** Only a hand of 13 has waits, or can be a puzzle. */
  waiting: boolean;
}

/** Ways to keep a hand: as a puzzle, or as a picture. */
export function Sharing({ question: { hand, rules, voidSuit }, waiting }: Props): JSX.Element {
  const { solve: words, language } = useWords();
  const adminRequest = useAdminRequest();
  const [saved, setSaved] = useState<{ created: boolean; puzzle: Labelled }>();
  const [editing, setEditing] = useState(false);
  const save = useAction(async () => {
    const { savePuzzle } = await adminRequest(SavePuzzleDocument, { hand, rules });
    setSaved(savePuzzle);
  });
  const picture = { hand, lang: language };
  const pictureWithWaits = { ...picture, waits: "true", rules, void: voidSuit };

  return (
    <>
      <div class="row actions">
        {waiting && (
          <button type="button" class="primary" aria-busy={save.busy} onClick={save.run}>
            {words.save}
          </button>
        )}
        <a href={hrefOf(picture, "hand.svg")}>{words.picture}</a>
        {waiting && <a href={hrefOf(pictureWithWaits, "hand.svg")}>{words.pictureWithWaits}</a>}
      </div>
      <FailureMessage failure={save.failure} />
      {saved && (
        <div class="message good row" role="status">
          <strong>{saved.created ? words.saved : words.alreadySaved}</strong>
          {saved.puzzle.title && <span>{saved.puzzle.title}</span>}
          {voidSuit && <span>{words.savedWithoutVoid}</span>}
          <Link to={{ puzzle: saved.puzzle.id }} class="button small">
            {words.open}
          </Link>
          <button type="button" class="small" onClick={() => setEditing(true)}>
            {words.label}
          </button>
        </div>
      )}
      {saved && editing && (
        <EditDialog
          puzzle={saved.puzzle}
          onCancel={() => setEditing(false)}
          onSaved={(puzzle) => {
            setSaved({ created: true, puzzle });
            setEditing(false);
          }}
        />
      )}
    </>
  );
}
