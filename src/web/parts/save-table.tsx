/** Keeping a whole table as a puzzle that asks for the best move. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableInput, WholeTableFragment } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useAuthoringWords } from "./authoring-words.js";
import { Dialog } from "./dialog.js";
import { Input, splitTags } from "./fields.js";
import { MovePicker, tableInputOf, useTable } from "./move-picker.js";
import { NextSteps } from "./next-steps.js";
import { type Saved, useSave } from "./save.js";

/** A button with its dialog, and then the outcome, which in a `row` takes a line of its own. */
export function SaveTable({ table }: { table: WholeTableFragment }): JSX.Element {
  const input = tableInputOf(table);
  return <SaveButton key={JSON.stringify(input)} table={input} />;
}

function SaveButton({ table }: { table: TableInput }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [saved, setSaved] = useState<Saved>();
  return (
    <>
      <button type="button" class="small" onClick={() => setAsking(true)}>
        {useAuthoringWords().save}
      </button>
      {asking && (
        <SaveTableDialog
          table={table}
          onSaved={(outcome) => {
            setSaved(outcome);
            setAsking(false);
          }}
          onCancel={() => setAsking(false)}
        />
      )}
      {saved && <NextSteps saved={saved} onChange={setSaved} />}
    </>
  );
}

interface DialogProps {
  table: TableInput;
  onSaved(saved: Saved): void;
  onCancel(): void;
}

export function SaveTableDialog({ table, onSaved, onCancel }: DialogProps): JSX.Element {
  const { saveTable } = useAuthoringWords();
  const { edit: words } = useWords();
  const read = useTable(table);
  const [picks, setPicks] = useState<string[]>([]);
  const [title, setTitle] = useState("");
  const [note, setNote] = useState("");
  const [tags, setTags] = useState("");
  const bestMoves = picks.length > 0 ? picks : null;
  const save = useSave(
    async () => ({ kind: "MOVE", table, bestMoves, title, note, tags: splitTags(tags) }),
    onSaved,
  );
  const hasChoice = (read.data?.legalMoves.length ?? 0) > 1;

  return (
    <Dialog
      title={saveTable}
      confirm={words.confirm}
      disabled={!hasChoice}
      action={save}
      onCancel={onCancel}
    >
      <MovePicker table={read} picks={picks} onChange={setPicks} />
      {hasChoice && (
        <>
          <Input label={words.title} value={title} onChange={setTitle} />
          <label class="field">
            {words.note}
            <textarea
              rows={2}
              value={note}
              onInput={(event) => setNote(event.currentTarget.value)}
            />
          </label>
          <Input autocapitalize="off" label={words.addTags} value={tags} onChange={setTags} />
        </>
      )}
    </Dialog>
  );
}
