/** The two ways to put tiles in: tapping and typing. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { handSize, MELD_KINDS, WAITING_SIZE } from "../../mahjong/hand.js";
import type { Tile } from "../../mahjong/tile.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { Segments, useDebounced, useId } from "../parts/fields.js";
import { ignoreSecondTap, Keypad } from "../parts/tiles.js";
import { type Addition, withAddition } from "./changes.js";
import { isFull, type Position, type TypedText } from "./position.js";
import { fanAtStake, type Solution } from "./solution.js";
import { useSolveWords } from "./words.js";

const ADDITIONS: readonly Addition[] = ["TILE", ...MELD_KINDS, "SEEN", "OFFERED"];

interface ControlsProps {
  folded: boolean;
  onUnfold(): void;
  children: ComponentChildren;
}

/** Folded, it is one button on a narrow screen. A wide one has room for all of it. */
export function Controls({ folded, onUnfold, children }: ControlsProps): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  // Whichever of the two appears takes over the focus. Hidden by its style, neither can take it.
  useLayoutEffect(() => {
    const [from, to] = folded ? [card, button] : [button, card];
    if (from.current?.matches(":focus-within")) to.current?.focus({ preventScroll: true });
  }, [folded]);

  function unfold(event: MouseEvent): void {
    ignoreSecondTap(event);
    onUnfold();
  }

  return (
    <div class={folded ? "controls folded" : "controls"}>
      <button ref={button} type="button" onClick={unfold}>
        {useSolveWords().unfold}
      </button>
      <div ref={card} class="card stack" tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}

interface TileInputProps {
  /** Undefined while the typed text has a fault: a tap would throw that text away. */
  position: Position | undefined;
  /** Undefined until the answer for this position has come. */
  solution: Solution | undefined;
  addition: Addition;
  onChoose(addition: Addition): void;
  onChange(position: Position): void;
}

/** The keypad, with a line that says what a tap does, or why it can do nothing. */
export function TileInput(props: TileInputProps): JSX.Element {
  const { position, solution, addition, onChoose, onChange } = props;
  const words = useSolveWords();
  // A second offer lets the first go, and only the answer says whether that passes a win.
  const mustWait = addition === "OFFERED" && position?.offered !== undefined && !solution;
  const after = (tile: Tile): Position | undefined =>
    position && !mustWait
      ? withAddition(position, addition, tile, solution && fanAtStake(solution))
      : undefined;

  function add(tile: Tile, event: MouseEvent): void {
    const changed = after(tile);
    // A second tap would add a plain tile after a meld, or hit the answer to a full hand.
    if (addition !== "SEEN" && (addition !== "TILE" || isFull(changed))) ignoreSecondTap(event);
    if (changed) onChange(changed);
    // Seen tiles come many at a time, and melds one.
    if (addition !== "SEEN") onChoose("TILE");
  }

  function hint(): string {
    if (!position) return words.fixFirst;
    if (addition === "TILE" && isFull(position)) return words.full;
    if (addition === "OFFERED" && handSize(position.hand) !== WAITING_SIZE)
      return words.cannotClaim;
    if (mustWait) return words.awaitAnswer;
    if (addition === "TILE" && position.phase === "AFTER_KONG") return words.drawReplacement;
    return words.additionHints[addition];
  }

  return (
    <>
      <Keypad
        withWildcard
        label={words.keypad}
        isAvailable={(tile) => after(tile) !== undefined}
        onPress={add}
      >
        <p class="quiet hint" role="status">
          {hint()}
        </p>
      </Keypad>
      {/* A choice changes the hint above, which with large text moves the choices. */}
      <div onClickCapture={ignoreSecondTap}>
        <Segments
          label={words.addAs}
          choices={ADDITIONS}
          nameOf={(choice) => words.additions[choice]}
          value={addition}
          onChange={onChoose}
        />
      </div>
    </>
  );
}

interface NotationProps {
  label: string;
  placeholder: string;
  typed: TypedText<unknown>;
  onInput(text: string): void;
}

export function NotationField({ label, placeholder, typed, onInput }: NotationProps): JSX.Element {
  const words = useWords();
  const { text, fault } = typed;
  const faultId = useId();
  // Every hand passes through faulty states as it is typed, so the error is shown after a pause.
  const shownFault = useDebounced(text) === text ? fault : undefined;
  return (
    <>
      <label class="field">
        {label}
        <input
          value={text}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={shownFault !== undefined}
          aria-describedby={shownFault && faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {shownFault && (
        <p id={faultId} class="message bad" role="alert">
          {shownFault.position && <MarkedText text={text} position={shownFault.position} />}
          {explain({ ...shownFault, ...shownFault.details }, words.language)}
        </p>
      )}
    </>
  );
}

/** The text with its faulty character marked. Positions count code points, from 1. */
function MarkedText({ text, position }: { text: string; position: number }): JSX.Element {
  const characters = Array.from(text);
  return (
    <span class="marked-text">
      {characters.slice(0, position - 1).join("")}
      <mark>{characters[position - 1]}</mark>
      {characters.slice(position).join("")}
    </span>
  );
}
