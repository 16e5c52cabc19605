import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { visit } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { useAction, useQuery } from "../api.js";
import {
  type PuzzleLabelsFragment,
  PuzzleSecretsDocument,
  type PuzzleSecretsFragment,
  UpdatePuzzleDocument,
  type UpdatePuzzleMutation,
  type WarningFragment,
  type WholeTableFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useAuthoringWords } from "./authoring-words.js";
import { type NewTable, useAnswer, useHandCorrection, useTableCorrection } from "./correction.js";
import { Dialog } from "./dialog.js";
import { Input, isSame, splitTags, useChanges, useListChanges } from "./fields.js";
import { PuzzleHand } from "./puzzle.js";
import { storedAnswer } from "./setup.js";
import { FailureMessage } from "./states.js";
import { DELETED, editAddress } from "./stored.js";

/** The note and the answer are absent while the answer is hidden. */
export type Labelled = PuzzleLabelsFragment & Partial<PuzzleSecretsFragment>;

interface Props {
  puzzle: Labelled;
  newTable?: NewTable;
  onSaved(puzzle: Labelled, warnings: WarningFragment[]): void;
  onCancel(): void;
}

export function EditDialog({ puzzle, newTable, onSaved, onCancel }: Props): JSX.Element {
  const { edit: words } = useWords();
  const authoring = useAuthoringWords();
  const adminRequest = useAdminRequest();
  const { id, table } = puzzle;

  // Pupils may be looking on, so what gives the answer away is fetched only when asked for.
  const [asked, setAsked] = useState<"note" | "setup" | undefined>(newTable && "setup");
  const query = useQuery(
    PuzzleSecretsDocument,
    asked && puzzle.note === undefined ? { id } : undefined,
  );
  const secrets = query.data?.puzzle ?? puzzle;
  const storedNote = secrets.note;
  const revealed = storedNote !== undefined;

  // The field that was asked for takes the focus from the button that it replaces.
  const askedField = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  useLayoutEffect(() => askedField.current?.focus(), [asked, revealed]);

  // These are what the dialog began with: a later version of the puzzle is no change of ours.
  const [first] = useState({ title: puzzle.title ?? "", tags: puzzle.tags });
  const [title, setTitle] = useState(first.title);
  const [tags, setTags] = useState(first.tags);
  const [typedTags, setTypedTags] = useState("");
  // Undefined until it is touched.
  const [note, setNote] = useState<string>();
  const allTags = [...new Set([...tags, ...splitTags(typedTags)])];
  const changedTexts = useChanges({ title: first.title, note: storedNote ?? "" });
  const changedTags = useListChanges(first.tags);

  function openInSolve(table: WholeTableFragment): void {
    onCancel();
    visit(editAddress(id, table));
    scrollTo(0, 0);
  }

  const answer = useAnswer(puzzle, storedAnswer(secrets));
  const ofHand = useHandCorrection(puzzle, answer, askedField);
  const ofTable = useTableCorrection(puzzle, answer, newTable, openInSolve);
  const correction = table ? ofTable : ofHand;
  const isChanged =
    answer.isChanged || note !== undefined || !isSame({ title, tags: allTags }, first);

  async function send(): Promise<UpdatePuzzleMutation | undefined> {
    const changes = await correction.changes();
    if (!changes) return undefined;
    const { added: addTags, removed: removeTags } = changedTags(allTags);
    const texts = changedTexts({ title, note: note ?? storedNote ?? "" });
    return adminRequest(UpdatePuzzleDocument, {
      input: { id, ...texts, addTags, removeTags, ...changes },
      corrected: Object.keys(changes).length > 0,
    });
  }
  const save = useAction(send, (result) => {
    if (result) onSaved(result.updatePuzzle.puzzle, result.updatePuzzle.warnings ?? []);
  });

  function addTagsOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !typedTags) return;
    event.preventDefault();
    setTags(allTags);
    setTypedTags("");
  }

  const revealButton = (part: "note" | "setup", label: string): JSX.Element => (
    <button type="button" class="small" aria-busy={asked === part} onClick={() => setAsked(part)}>
      {label}
    </button>
  );

  const deleted = query.data?.puzzle === null ? DELETED : undefined;
  const isCorrecting = asked === "setup" && revealed;
  return (
    <Dialog title={words.heading} confirm={words.confirm} action={save} onCancel={onCancel}>
      {isCorrecting ? (
        correction.fields
      ) : (
        <>
          <PuzzleHand puzzle={puzzle} />
          {revealButton("setup", table ? authoring.correctTable : words.correct)}
        </>
      )}
      {isCorrecting && table && !newTable && (
        <button type="button" class="small" disabled={isChanged} onClick={() => openInSolve(table)}>
          {isChanged ? authoring.saveFirst : authoring.changeInSolve}
        </button>
      )}
      <Input label={words.title} autofocus={!newTable} value={title} onChange={setTitle} />
      {revealed ? (
        <label class="field">
          {words.note}
          <textarea
            ref={asked === "note" ? askedField : undefined}
            rows={3}
            value={note ?? storedNote ?? ""}
            onInput={(event) => setNote(event.currentTarget.value)}
          />
        </label>
      ) : (
        revealButton("note", words.showNote)
      )}
      <FailureMessage failure={query.failure} onRetry={query.reload} />
      <FailureMessage failure={deleted} />
      <Input
        autocapitalize="off"
        label={words.addTags}
        value={typedTags}
        onChange={setTypedTags}
        onKeyDown={addTagsOnEnter}
      />
      <TagChips tags={tags} onChange={setTags} />
    </Dialog>
  );
}

function TagChips(props: { tags: string[]; onChange(tags: string[]): void }): JSX.Element | null {
  const words = useWords();
  if (props.tags.length === 0) return null;
  return (
    <p class="row">
      {props.tags.map((tag, place) => (
        <button
          key={place}
          type="button"
          class="chip"
          aria-label={words.remove(tag)}
          onClick={() => props.onChange(props.tags.toSpliced(place, 1))}
        >
          {tag} ×
        </button>
      ))}
    </p>
  );
}
