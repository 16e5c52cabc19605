import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAdminRequest } from "../admin.js";
import { Failure, useAction, useQuery } from "../api.js";
import {
  type PuzzleKind,
  type PuzzleLabelsFragment,
  PuzzleSecretsDocument,
  type PuzzleSecretsFragment,
  type Suit,
  UpdatePuzzleDocument,
  type UpdatePuzzleMutation,
  type WarningFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Dialog } from "./dialog.js";
import { Input, isSame, splitTags, useChanges } from "./fields.js";
import { answerOf, defaultVoidSuit, handIn, type Setup, SetupFields } from "./setup.js";
import { FailureMessage } from "./states.js";
import { HandPicture } from "./tiles.js";

/** The note and the best discards are absent while the answer is hidden. */
export type Labelled = PuzzleLabelsFragment & Partial<PuzzleSecretsFragment>;

interface Props {
  puzzle: Labelled;
  onSaved(puzzle: Labelled, warnings: WarningFragment[]): void;
  onCancel(): void;
}

const DELETED = new Failure("The puzzle has been deleted.", { code: "NOT_FOUND" });

export function EditDialog({ puzzle, onSaved, onCancel }: Props): JSX.Element {
  const { edit: words } = useWords();
  const adminRequest = useAdminRequest();

  // Anyone can open the dialog, so what gives the answer away is fetched only when asked for.
  const [asked, setAsked] = useState<"note" | "setup">();
  const query = useQuery(
    PuzzleSecretsDocument,
    asked && puzzle.note === undefined ? { id: puzzle.id } : undefined,
  );
  const { note: storedNote, bestDiscards } = query.data?.puzzle ?? puzzle;
  const revealed = storedNote !== undefined;
  const { hand, rules, voidSuit } = puzzle;
  const stored = { hand, rules, voidSuit, bestDiscards: bestDiscards ?? [] };

  const [title, setTitle] = useState(puzzle.title ?? "");
  const [tags, setTags] = useState(puzzle.tags);
  const [typedTags, setTypedTags] = useState("");
  // These three are undefined until they are touched.
  const [note, setNote] = useState<string>();
  const [setup, setSetup] = useState<Setup>();
  const [chosenSuit, setChosenSuit] = useState<Suit | null>();
  const allTags = [...new Set([...tags, ...splitTags(typedTags)])];
  const edited = setup ?? stored;
  const shown = {
    ...edited,
    voidSuit: chosenSuit === undefined ? keptVoidSuit(puzzle.kind, stored, edited) : chosenSuit,
  };

  function changeSetup(changed: Setup): void {
    if (changed.voidSuit !== shown.voidSuit) setChosenSuit(changed.voidSuit);
    setSetup(changed);
  }

  const changedTexts = useChanges({ title: puzzle.title ?? "", note: storedNote ?? "" });
  const changedSetup = useChanges<Setup>(stored);
  const changedTags = useTagChanges(puzzle.tags);

  async function send(): Promise<UpdatePuzzleMutation> {
    const correction = changedSetup(shown);
    const corrected = Object.keys(correction).length > 0;
    const input = {
      id: puzzle.id,
      ...changedTexts({ title, note: note ?? storedNote ?? "" }),
      ...changedTags(allTags),
      ...correction,
      // These go along as they are shown, since the server would give a new position its own.
      ...((correction.hand || correction.rules) && { voidSuit: shown.voidSuit }),
      bestDiscards: corrected && puzzle.kind === "DISCARD" ? await answerOf(shown) : undefined,
    };
    return adminRequest(UpdatePuzzleDocument, { input, corrected });
  }
  const save = useAction(send, ({ updatePuzzle }) =>
    onSaved(updatePuzzle.puzzle, updatePuzzle.warnings ?? []),
  );

  // The field that was asked for takes the focus from the button that it replaces.
  const askedField = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  useLayoutEffect(() => askedField.current?.focus(), [asked, revealed]);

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
  const picture = handIn(shown) ?? handIn(stored);
  return (
    <Dialog title={words.heading} confirm={words.confirm} action={save} onCancel={onCancel}>
      {picture && <HandPicture hand={picture} />}
      {asked === "setup" && revealed ? (
        <>
          <label class="field">
            {words.hand}
            <input
              ref={askedField}
              required
              value={shown.hand}
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => setSetup({ ...shown, hand: event.currentTarget.value })}
            />
          </label>
          <SetupFields kind={puzzle.kind} setup={shown} onChange={changeSetup} />
          {!isSame(shown, stored) && <p class="message warn">{words.startsAfresh}</p>}
        </>
      ) : (
        revealButton("setup", words.correct)
      )}
      <Input label={words.title} autofocus value={title} onChange={setTitle} />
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

/** As in the API, a void suit that was the old hand's default follows the new hand and rules. */
function keptVoidSuit(kind: PuzzleKind, stored: Setup, edited: Setup): Suit | null {
  const wasDefault = kind === "DISCARD" && stored.voidSuit === defaultVoidSuit(stored);
  if (!wasDefault) return stored.voidSuit;
  return edited.rules === "CHENGDU" ? (defaultVoidSuit(edited) ?? stored.voidSuit) : null;
}

/** `useChanges` for tags. The whole list is never sent, as it would erase someone else's new tag. */
function useTagChanges(
  before: string[],
): (tags: string[]) => { addTags: string[]; removeTags: string[] } {
  const sent = useRef(new Set<string>()).current;
  return (tags) => {
    for (const tag of [...before, ...tags]) {
      if (before.includes(tag) !== tags.includes(tag)) sent.add(tag);
    }
    return {
      addTags: tags.filter((tag) => sent.has(tag)),
      removeTags: [...sent].filter((tag) => !tags.includes(tag)),
    };
  };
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
