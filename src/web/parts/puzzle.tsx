import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseHand } from "../../mahjong/parse.js";
import { useAdminRequest } from "../admin.js";
import { useAction, useQuery } from "../api.js";
import {
  GenerateStarterSetDocument,
  type PuzzleLabelsFragment,
  PuzzleNoteDocument,
  UpdatePuzzleDocument,
} from "../generated/operations.js";
import { DIFFICULTIES, useWords } from "../language/language.js";
import { Dialog } from "./dialog.js";
import { Empty, FailureMessage } from "./states.js";
import { HandPicture } from "./tiles.js";

export function Difficulty({ level }: { level: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useWords().difficulty(level)}>
      {"★".repeat(level).padEnd(DIFFICULTIES.length, "☆")}
    </span>
  );
}

/** The note is absent while the answer is hidden. */
export type Labelled = PuzzleLabelsFragment & { note?: string | null };

interface EditProps {
  puzzle: Labelled;
  onSaved(puzzle: Labelled): void;
  onCancel(): void;
}

export function EditDialog({ puzzle, onSaved, onCancel }: EditProps): JSX.Element {
  const { edit: words } = useWords();
  const adminRequest = useAdminRequest();
  // Each is undefined until it is touched.
  const [title, setTitle] = useState<string>();
  const [note, setNote] = useState<string>();
  const [tags, setTags] = useState<string[]>();
  const [typedTags, setTypedTags] = useState("");
  const allTags = [...new Set([...(tags ?? puzzle.tags), ...splitTags(typedTags)])];

  // Only what changed is sent: the rest would overwrite what someone else has saved since.
  const input = {
    id: puzzle.id,
    title: ifChanged(title, puzzle.title ?? ""),
    note,
    tags: ifChanged(allTags, puzzle.tags),
  };
  const save = useAction(
    () => adminRequest(UpdatePuzzleDocument, { input }),
    ({ updatePuzzle }) => onSaved(updatePuzzle.puzzle),
  );

  function addTagsOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !typedTags) return;
    event.preventDefault();
    setTags(allTags);
    setTypedTags("");
  }

  return (
    <Dialog title={words.heading} confirm={words.confirm} action={save} onCancel={onCancel}>
      <HandPicture hand={parseHand(puzzle.hand)} />
      <label class="field">
        {words.title}
        <input
          value={title ?? puzzle.title ?? ""}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <NoteField puzzle={puzzle} typed={note} onChange={setNote} />
      <label class="field">
        {words.addTags}
        <input
          value={typedTags}
          autocapitalize="off"
          onInput={(event) => setTypedTags(event.currentTarget.value)}
          onKeyDown={addTagsOnEnter}
        />
      </label>
      <TagChips tags={tags ?? puzzle.tags} onChange={setTags} />
    </Dialog>
  );
}

function ifChanged<Value>(value: Value, before: Value): Value | undefined {
  return JSON.stringify(value) === JSON.stringify(before) ? undefined : value;
}

/** Only typed text is split: a tag saved through the API may itself hold a comma. */
function splitTags(text: string): string[] {
  return text
    .split(/[,，、]/)
    .map((tag) => tag.trim())
    .filter((tag) => tag !== "");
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

interface NoteProps {
  puzzle: Labelled;
  typed: string | undefined;
  onChange(note: string | undefined): void;
}

/** Anyone can open the dialog, so a hidden note is fetched only when it is asked for. */
function NoteField({ puzzle, typed, onChange }: NoteProps): JSX.Element {
  const { edit: words } = useWords();
  const [wanted, setWanted] = useState(false);
  const { data, failure, reload } = useQuery(
    PuzzleNoteDocument,
    wanted ? { id: puzzle.id } : undefined,
  );
  const stored = data ? (data.puzzle?.note ?? null) : puzzle.note;
  const field = useRef<HTMLTextAreaElement>(null);
  const hidden = stored === undefined;
  useLayoutEffect(() => {
    if (wanted) field.current?.focus();
  }, [wanted, hidden]);

  if (hidden) {
    if (failure) return <FailureMessage failure={failure} onRetry={reload} />;
    return (
      <button type="button" aria-busy={wanted} onClick={() => setWanted(true)}>
        {words.showNote}
      </button>
    );
  }
  return (
    <label class="field">
      {words.note}
      <textarea
        ref={field}
        rows={4}
        value={typed ?? stored ?? ""}
        onInput={(event) => onChange(ifChanged(event.currentTarget.value, stored ?? ""))}
      />
    </label>
  );
}

const STARTER_PUZZLES = 50;

/** What an empty archive shows. */
export function StarterSet(): JSX.Element {
  const { starter: words } = useWords();
  const adminRequest = useAdminRequest();
  const generate = useAction(() =>
    adminRequest(GenerateStarterSetDocument, { count: STARTER_PUZZLES }),
  );

  return (
    <Empty title={words.title}>
      <p class="quiet">{words.offer(STARTER_PUZZLES)}</p>
      <button type="button" class="primary" aria-busy={generate.busy} onClick={generate.run}>
        {words.generate}
      </button>
      <FailureMessage failure={generate.failure} />
    </Empty>
  );
}
