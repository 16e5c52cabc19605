import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { MahjongError } from "../../mahjong/errors.js";
import { useWords } from "../language/language.js";
import { useSettled } from "../settled.js";

interface Props {
  text: string;
  fault: MahjongError | undefined;
  onInput(text: string): void;
}

export function NotationField({ text, fault, onInput }: Props): JSX.Element {
  const words = useWords();
  const faultId = useId();
  // Every hand passes through faulty states as it is typed, so the complaint waits for a pause.
  const complaint = useSettled(text) === text ? fault : undefined;
  return (
    <>
      <label class="field">
        {words.solve.notation}
        <input
          value={text}
          placeholder="123T456D · 123s456p · 一二三万"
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
