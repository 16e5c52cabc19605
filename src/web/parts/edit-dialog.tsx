import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/action.js";
import { useAdminRequest } from "../api/admin.js";
import { type PuzzleLabelsFragment, UpdatePuzzleDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Dialog } from "./dialog.js";
import { FailureMessage } from "./states.js";

interface Props {
  puzzle: PuzzleLabelsFragment;
  onSaved(puzzle: PuzzleLabelsFragment): void;
  onCancel(): void;
}

export function EditDialog({ puzzle, onSaved, onCancel }: Props): JSX.Element {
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
