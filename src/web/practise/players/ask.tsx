import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../api.js";
import { Dialog } from "../../parts/dialog.js";
import { Input } from "../../parts/fields.js";

export interface AskWords {
  title: string;
  why: string;
  confirm: string;
  /** The label of the one field, if there is one. */
  field?: string;
}

interface AskProps {
  words: AskWords;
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
  return (
    <Dialog {...{ title, confirm, destructive, action }} onCancel={onClose}>
      <p class="quiet">{why}</p>
      {field && <Input label={field} required autocomplete="off" value={text} onChange={setText} />}
      {children}
    </Dialog>
  );
}
