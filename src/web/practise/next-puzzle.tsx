import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, visit } from "../address.js";
import { useAction } from "../api/action.js";
import { request } from "../api/client.js";
import { filterOf } from "../filter.js";
import { type PuzzleFilter, RandomPuzzleDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { FailureMessage } from "../parts/states.js";
import { loadStreak } from "./streak.js";

interface Props {
  currentId: string;
  address: Address;
  primary?: boolean;
}

/** The button that goes to a random puzzle among those the address asks for. */
export function NextPuzzle({ currentId, address, primary }: Props): JSX.Element {
  const { practise: words } = useWords();
  const [exhausted, setExhausted] = useState<Address>();
  const next = useAction(async () => {
    const puzzle = await pick(filterOf(address), currentId);
    if (puzzle) visit({ ...address, view: undefined, puzzle });
    else setExhausted(address);
  });

  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-busy={next.busy}
        onClick={next.run}
      >
        {primary ? words.next : words.skip}
      </button>
      {exhausted === address && (
        <p class="message warn" role="alert">
          {words.noMatch}
        </p>
      )}
      <FailureMessage failure={next.failure} />
    </>
  );
}

/** A puzzle not answered lately if there is one, or else any but the current one. */
async function pick(filter: PuzzleFilter, currentId: string): Promise<string | undefined> {
  for (const exclude of [[...loadStreak().answered, currentId], [currentId]]) {
    const { randomPuzzle } = await request(RandomPuzzleDocument, { filter, exclude });
    if (randomPuzzle) return randomPuzzle.id;
  }
  return undefined;
}
