import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import {
  GenerateStarterSetDocument,
  type PuzzleLabelsFragment,
  UpdatePuzzleDocument,
} from "../generated/operations.js";
import { DIFFICULTIES, useWords } from "../language/language.js";
import { Dialog } from "./dialog.js";
import { Empty, FailureMessage } from "./states.js";

export function Difficulty({ level }: { level: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useWords().difficulty(level)}>
      {"★".repeat(level).padEnd(DIFFICULTIES.length, "☆")}
    </span>
  );
}

interface EditDialogProps {
  puzzle: PuzzleLabelsFragment;
  onSaved(puzzle: PuzzleLabelsFragment): void;
  onCancel(): void;
}

export function EditDialog({ puzzle, onSaved, onCancel }: EditDialogProps): JSX.Element {
  const { edit: words } = useWords();
  const adminRequest = useAdminRequest();
  // The puzzle as the dialog found it: `puzzle` itself may be fetched again meanwhile.
  const [before] = useState({
    title: puzzle.title ?? "",
    note: puzzle.note ?? "",
    tags: puzzle.tags.join(", "),
  });
  const [title, setTitle] = useState(before.title);
  const [note, setNote] = useState(before.note);
  const [tags, setTags] = useState(before.tags);

  const save = useAction(async () => {
    // What was not touched is left out, or it would overwrite what someone else has saved since.
    const input = {
      id: puzzle.id,
      title: title === before.title ? undefined : title.trim() || null,
      note: note === before.note ? undefined : note.trim() || null,
      tags: tags === before.tags ? undefined : splitTags(tags),
    };
    const { updatePuzzle } = await adminRequest(UpdatePuzzleDocument, { input });
    onSaved(updatePuzzle.puzzle);
  });

  return (
    <Dialog
      title={words.heading}
      confirm={words.confirm}
      busy={save.busy}
      onConfirm={save.run}
      onCancel={onCancel}
    >
      <label class="field">
        {words.title}
        <input value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </label>
      <label class="field">
        {words.note}
        <textarea rows={4} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
      </label>
      <label class="field">
        {words.tags}
        <input value={tags} onInput={(event) => setTags(event.currentTarget.value)} />
      </label>
      <FailureMessage failure={save.failure} />
    </Dialog>
  );
}

function splitTags(text: string): string[] {
  return text
    .split(/[,，、]/)
    .map((tag) => tag.trim())
    .filter((tag) => tag !== "");
}

const STARTER_PUZZLES = 50;

/** What an empty archive shows. */
export function StarterSet({ onGenerated }: { onGenerated(): void }): JSX.Element {
  const { starter: words } = useWords();
  const adminRequest = useAdminRequest();
  const generate = useAction(async () => {
    await adminRequest(GenerateStarterSetDocument, { count: STARTER_PUZZLES });
    onGenerated();
  });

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
