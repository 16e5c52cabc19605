import type { JSX, RenderableProps } from "preact";
import { useScrollIntoView } from "../parts/states.js";

/** News that the learner did not ask for, and must not miss. */
export function Notice({ text, children }: RenderableProps<{ text: string }>): JSX.Element {
  return (
    <div
      ref={useScrollIntoView<HTMLDivElement>(text)}
      class="message warn row practise-notice"
      role="status"
    >
      <p class="whole-row">{text}</p>
      {children}
    </div>
  );
}
