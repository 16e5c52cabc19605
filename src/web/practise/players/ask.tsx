import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../api.js";
import { Dialog } from "../../parts/dialog.js";
import { usePlayerWords } from "./words.js";

export interface Question {
  title: string;
  why: string;
  confirm: string;
  /** The label of the one field, if there is one. */
  field?: string;
}

interface AskProps {
  words: Question;
  destructive?: boolean;
  onConfirm(text: string): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** A dialog of one question, which closes when its work is done. */
export function Ask({ words, destructive, onConfirm, onClose, children }: AskProps): JSX.Element {
  const [text, setText] = useState("");
  const action = useAction(() => onConfirm(text), onClose);
  const { title, confirm, why, field } = words;
  const { failures } = usePlayerWords();
  const details = action.failure?.details;
  const isBadName = details?.field === "name" && !details.reason;
  const problem = isBadName ? failures.badName : details?.code === "NOT_FOUND" && failures.deleted;
  return (
    <Dialog
      {...{ title, confirm, destructive }}
      action={problem ? { ...action, failure: undefined } : action}
      onCancel={onClose}
    >
      <p class="quiet">{why}</p>
      {field && (
        <label class="field">
          {field}
          <input
            required
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      )}
      {children}
      {problem && (
        <p class="message bad" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
