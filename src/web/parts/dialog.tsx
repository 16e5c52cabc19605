import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBackOrForward } from "../address.js";
import type { Action } from "../api.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "./states.js";

interface Props {
  title: string;
  confirm: string;
  destructive?: boolean;
  /** The form cannot be sent as it stands. */
  disabled?: boolean;
  action: Action;
  onCancel(): void;
  children: ComponentChildren;
}

/**
 * A modal form, open while it is rendered. A request that is under way cannot be called back, so
 * until it ends the form can be neither changed nor closed.
 */
export function Dialog({ action, ...props }: Props): JSX.Element {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const confirmButton = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal is what returns focus to the button that opened the dialog.
    return () => element?.close();
  }, []);

  // Back means "no" to a deletion. Other dialogs hold typed text, and stay if their screen does.
  useBackOrForward(() => props.destructive && props.onCancel());

  function confirm(event: Event): void {
    event.preventDefault();
    // The field that has the focus is about to be disabled, and would drop it.
    confirmButton.current?.focus();
    action.run();
  }

  function cancel(event: Event): void {
    event.preventDefault();
    if (!action.busy) props.onCancel();
  }

  return (
    <dialog
      ref={dialog}
      aria-label={props.title}
      onCancel={cancel}
      // A browser lets a page refuse only one Escape in a row.
      onClose={() => dialog.current?.showModal()}
    >
      <form class="stack" onSubmit={confirm}>
        <h2>{props.title}</h2>
        <fieldset class="stack" disabled={action.busy}>
          {props.children}
        </fieldset>
        <FailureMessage failure={action.failure} />
        <div class="row end">
          <button type="button" disabled={action.busy} onClick={props.onCancel}>
            {words.cancel}
          </button>
          <button
            ref={confirmButton}
            type="submit"
            class={props.destructive ? "destructive" : "primary"}
            disabled={props.disabled}
            aria-busy={action.busy}
          >
            {props.confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}
