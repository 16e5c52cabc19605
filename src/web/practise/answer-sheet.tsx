import type { ComponentChildren, JSX } from "preact";
import type { Hand } from "../../mahjong/hand.js";
import { parseHandInPlay } from "../../mahjong/parse.js";
import { nameOf, SUITS, suitOf, TILES, type Tile } from "../../mahjong/tile.js";
import type { Action } from "../api.js";
import type { QuestionFragment } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "../parts/states.js";
import { Keypad, NamedTile } from "../parts/tiles.js";
import { usePractiseWords } from "./words.js";

interface PickerProps {
  /** No tiles means "not ready". Undefined until something is picked. */
  picks: string[] | undefined;
  onChange(picks: string[] | undefined): void;
  /** The server may have counted the answer, so it can be sent again but not changed. */
  sent: boolean;
}

interface Props extends PickerProps {
  puzzle: QuestionFragment;
  submit: Action;
  children: ComponentChildren;
}

export function AnswerSheet({ puzzle, submit, children, ...picker }: Props): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const { picks, sent, onChange } = picker;
  const Picker = puzzle.kind === "DISCARD" ? DiscardPicker : WaitsPicker;
  const notReady = picks?.length === 0;
  // A move is made at the table, which sends it. Submit is then only for sending it again.
  const isAtTable = puzzle.kind === "MOVE";

  return (
    <div class="stack answer-sheet">
      {!isAtTable && (
        <>
          <h3>{words.question[puzzle.kind]}</h3>
          <Picker hand={parseHandInPlay(puzzle.hand)} {...picker} />
        </>
      )}
      {(!isAtTable || sent) && (
        <div class="row submit">
          {puzzle.kind === "WAITS" && (
            <button
              type="button"
              class="switch"
              aria-pressed={notReady}
              disabled={sent}
              onClick={() => onChange(notReady ? undefined : [])}
            >
              {common.notReady}
            </button>
          )}
          <button
            type="button"
            class="primary"
            disabled={!picks}
            aria-busy={submit.busy}
            onClick={submit.run}
          >
            {words.submit}
          </button>
        </div>
      )}
      {sent && !submit.busy && <p class="quiet">{words.noResponse}</p>}
      <FailureMessage failure={submit.failure} />
      {children}
    </div>
  );
}

function WaitsPicker({ hand, picks, sent, onChange }: PickerProps & { hand: Hand }): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const isPicked = (tile: Tile): boolean => picks?.includes(nameOf(tile)) ?? false;

  function toggle(tiles: Tile[]): void {
    const adding = !tiles.every(isPicked);
    const picked = TILES.filter((tile) => (tiles.includes(tile) ? adding : isPicked(tile)));
    onChange(picked.length > 0 ? picked.map(nameOf) : undefined);
  }

  return (
    <>
      <Keypad
        label={words.question.WAITS}
        isPicked={isPicked}
        isAvailable={() => !sent}
        onPress={(tile) => toggle([tile])}
      />
      {/* With wildcards, whole suits may be waits, and nine taps for each would be tedious. */}
      {hand.wildcards && (
        <div class="row">
          {SUITS.map((suit) => {
            const tiles = TILES.filter((tile) => suitOf(tile) === suit);
            return (
              <button
                key={suit}
                type="button"
                class="small switch"
                aria-pressed={tiles.every(isPicked)}
                disabled={sent}
                onClick={() => toggle(tiles)}
              >
                {words.wholeSuit(common.suits[suit])}
              </button>
            );
          })}
        </div>
      )}
    </>
  );
}

/** Each concealed tile once: the hand's own are too narrow for a finger on a phone. */
function DiscardPicker({ hand, picks, sent, onChange }: PickerProps & { hand: Hand }): JSX.Element {
  const words = usePractiseWords();
  return (
    <fieldset class="discard-picker" aria-label={words.question.DISCARD}>
      {TILES.filter((tile) => hand.counts[tile]).map((tile) => (
        <button
          key={tile}
          type="button"
          class="tile-button"
          aria-pressed={picks?.[0] === nameOf(tile)}
          aria-disabled={sent}
          onClick={() => sent || onChange([nameOf(tile)])}
        >
          <NamedTile tile={tile} />
        </button>
      ))}
    </fieldset>
  );
}
