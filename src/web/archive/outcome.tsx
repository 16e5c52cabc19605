import type { ComponentChildren, JSX } from "preact";
import { useArchiveWords } from "./words.js";

/** What has just been done to a list, kept in view below it. */
export function Outcome(props: { children: ComponentChildren; onClose(): void }): JSX.Element {
  return (
    <div class="bar card row spread">
      <div class="stack" role="status">
        {props.children}
      </div>
      <button type="button" class="small" onClick={props.onClose}>
        {useArchiveWords().dismiss}
      </button>
    </div>
  );
}
