import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSharedLink } from "../shared-link.js";
import { usePractiseWords } from "./words.js";

/** Plain HTTP has no `navigator.clipboard`. The link then goes into a field, to be copied from. */
export function CopyLink({ label, href }: { label: string; href: string }): JSX.Element {
  const words = usePractiseWords();
  const { link } = useSharedLink(href);
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => setOutcome(undefined), [link]);
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.select();
    if (document.execCommand("copy")) setOutcome("copied");
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }

  return (
    <>
      <button type="button" class="small" onClick={copy}>
        {label}
      </button>
      <span class="quiet" aria-live="polite">
        {outcome === "copied" && words.copied}
      </span>
      {outcome === "refused" && (
        <label class="field whole-row">
          {words.copyByHand}
          <input ref={field} readOnly value={link} />
        </label>
      )}
    </>
  );
}
