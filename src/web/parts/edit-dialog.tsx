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
  const tagsBefore = puzzle.tags.join(", ");
  const [title, setTitle] = useState(puzzle.title ?? "");
  const [note, setNote] = useState(puzzle.note ?? "");
  const [tags, setTags] = useState(tagsBefore);

  const save = useAction(async () => {
    const input = {
      id: puzzle.id,
      title: title.trim() || null,
      note: note.trim() || null,
      // Left out when untouched: a tag saved through the API may itself hold a comma.
      tags: tags === tagsBefore ? undefined : splitTags(tags),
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
