/** The two ways to put tiles in: tapping and typing. */
import type { JSX } from "preact";
import { DRAWN_SIZE, handSize, MELD_KINDS, WAITING_SIZE } from "../../mahjong/hand.js";
import type { Tile } from "../../mahjong/tile.js";
import { useWords } from "../language/language.js";
import { Segments, useId, useSettled } from "../parts/fields.js";
import { Keypad } from "../parts/tiles.js";
import { type Addition, type Draft, type Position, withAddition } from "./position.js";

const ADDITIONS: readonly Addition[] = ["TILE", ...MELD_KINDS, "SEEN", "OFFERED"];

interface SupplyProps {
  /** Undefined while the typed text has a fault: a tap would throw that text away. */
  position: Position | undefined;
  addition: Addition;
  onChoose(addition: Addition): void;
  onChange(position: Position): void;
}

/** The keypad, with a line that says what a tap does, or why it can do nothing. */
export function Supply({ position, addition, onChoose, onChange }: SupplyProps): JSX.Element {
  const { solve: words } = useWords();
  const after = (tile: Tile): Position | undefined =>
    position && withAddition(position, addition, tile);

  function add(tile: Tile): void {
    const changed = after(tile);
    if (changed) onChange(changed);
    // Seen tiles come many at a time, and melds one.
    if (addition !== "SEEN") onChoose("TILE");
  }

  function hint(): string {
    if (!position) return words.mendFirst;
    const size = handSize(position.hand);
    if (addition === "TILE" && size === DRAWN_SIZE) return words.full;
    if (addition === "OFFERED" && size !== WAITING_SIZE) return words.cannotClaim;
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
      <Segments
        label={words.addAs}
        choices={ADDITIONS}
        nameOf={(choice) => words.additions[choice]}
        value={addition}
        onChange={onChoose}
      />
    </>
  );
}

interface NotationProps {
  label: string;
  placeholder: string;
  draft: Draft<unknown>;
  onInput(text: string): void;
}

export function NotationField({ label, placeholder, draft, onInput }: NotationProps): JSX.Element {
  const words = useWords();
  const { text, fault } = draft;
  const faultId = useId();
  // Every hand passes through faulty states as it is typed, so the complaint waits for a pause.
  const complaint = useSettled(text) === text ? fault : undefined;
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
          aria-invalid={complaint !== undefined}
          aria-describedby={complaint && faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {complaint && (
        <p id={faultId} class="message bad" role="alert">
          {complaint.position && <Offender text={text} position={complaint.position} />}
          {words.badHand(complaint)}
        </p>
      )}
    </>
  );
}

/** The text with its faulty character marked. Positions count code points, from 1. */
function Offender({ text, position }: { text: string; position: number }): JSX.Element {
  const characters = Array.from(text);
  return (
    <span class="offender">
      {characters.slice(0, position - 1).join("")}
      <mark>{characters[position - 1]}</mark>
      {characters.slice(position).join("")}
    </span>
  );
}
