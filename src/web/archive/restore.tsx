import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import { RestorePuzzlesDocument } from "../generated/operations.js";
import { FailureMessage } from "../parts/states.js";
import { useArchiveWords } from "./words.js";

/**
 * Restores puzzles as soon as it is shown, and says how that went. It stands apart from their cards,
 * which leave the list even if the response is lost.
 */
export function Restoring({ findIds }: { findIds(): Promise<string[]> | string[] }): JSX.Element {
  const { deleted: words } = useArchiveWords();
  const adminRequest = useAdminRequest();
  // Kept for a retry, by which time the list may no longer hold them.
  const ids = useRef<string[]>();
  const [count, setCount] = useState<number>();
  const restore = useAction(async () => {
    ids.current ??= await findIds();
    const { restorePuzzles } = await adminRequest(RestorePuzzlesDocument, { ids: ids.current });
    return restorePuzzles.puzzles.length;
  }, setCount);
  useEffect(() => void restore.run(), []);

  if (!restore.failure)
    return <p>{count === undefined ? words.restoring : words.restored(count)}</p>;
  const { reason, code = "" } = restore.failure.details;
  const refusal = words.refusals[reason ?? code];
  if (!refusal) return <FailureMessage failure={restore.failure} onRetry={restore.run} />;
  return (
    <p class="message bad" role="alert">
      {refusal} {ids.current?.length !== 1 && words.oneByOne}
    </p>
  );
}
