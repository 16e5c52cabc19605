import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tile } from "../../mahjong/tile.js";
import { useAction } from "../api/action.js";
import { useWords } from "../language/language.js";
import { FailureMessage } from "../parts/states.js";
import { Keypad } from "../tiles/keypad.js";

/** Picks waits or "not ready", which is submitted as no tiles. */
export function AnswerSheet(props: { onSubmit(picks: Tile[]): Promise<void> }): JSX.Element {
  const words = useWords();
  const [picks, setPicks] = useState<Tile[]>([]);
  const [notReady, setNotReady] = useState(false);
  const submit = useAction(() => props.onSubmit(picks));

  function toggleTile(tile: Tile): void {
    setNotReady(false);
    setPicks(picks.includes(tile) ? picks.filter((pick) => pick !== tile) : [...picks, tile]);
  }

  function toggleNotReady(): void {
    setNotReady(!notReady);
    setPicks([]);
  }

  return (
    <div class="stack answer-sheet">
      <h3>{words.practise.question}</h3>
      <Keypad
        label={words.practise.question}
        isPicked={(tile) => picks.includes(tile)}
        onPress={toggleTile}
      />
      <div class="row spread">
        <button type="button" class="switch" aria-pressed={notReady} onClick={toggleNotReady}>
          {words.notReady}
        </button>
        <button
          type="button"
          class="primary"
          disabled={picks.length === 0 && !notReady}
          aria-busy={submit.busy}
          onClick={submit.run}
        >
          {words.practise.submit}
        </button>
      </div>
      <FailureMessage failure={submit.failure} />
    </div>
  );
}
