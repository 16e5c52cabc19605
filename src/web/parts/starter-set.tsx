import type { JSX } from "preact";
import { useAction } from "../api/action.js";
import { useAdminRequest } from "../api/admin.js";
import { GenerateStarterSetDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Empty, FailureMessage } from "./states.js";

const STARTER_PUZZLES = 50;

/** What an empty archive shows. */
export function StarterSet({ onGenerated }: { onGenerated(): void }): JSX.Element {
  const { starter: words } = useWords();
  const adminRequest = useAdminRequest();
  const generate = useAction(async () => {
    await adminRequest(GenerateStarterSetDocument, { count: STARTER_PUZZLES });
    onGenerated();
  });

  return (
    <Empty title={words.title}>
      <p class="quiet">{words.offer(STARTER_PUZZLES)}</p>
      <button type="button" class="primary" aria-busy={generate.busy} onClick={generate.run}>
        {words.generate}
      </button>
      <FailureMessage failure={generate.failure} />
    </Empty>
  );
}
