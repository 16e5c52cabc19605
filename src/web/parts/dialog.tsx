import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../language/language.js";

interface Props {
  title: string;
  confirm: string;
  destructive?: boolean;
  busy?: boolean;
  onConfirm(): void;
  onCancel(): void;
  children: ComponentChildren;
}

/** A modal form, open while it is rendered. The browser traps focus and handles Escape. */
export function Dialog(props: Props): JSX.Element {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal is what returns focus to the button that opened the dialog.
    return () => element?.close();
  }, []);

  function confirm(event: Event): void {
    event.preventDefault();
    props.onConfirm();
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={props.onCancel}>
      <form class="stack" onSubmit={confirm}>
        <h2 id={titleId}>{props.title}</h2>
        {props.children}
        <div class="row end">
          <button type="button" onClick={props.onCancel}>
            {words.cancel}
          </button>
          <button
            type="submit"
            class={props.destructive ? "destructive" : "primary"}
            aria-busy={props.busy}
          >
            {props.confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}
