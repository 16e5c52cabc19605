import type { InputHTMLAttributes, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { oneOf } from "../address.js";

/** How long a stop in typing must be to count as finished. */
const PAUSE_MS = 400;

let idsGiven = 0;

/** Preact's own `useId` can start counting again after a redraw, and give an id twice. */
export function useId(): string {
  return useState(() => `id-${++idsGiven}`)[0];
}

interface ChoiceProps<Choice extends string> {
  label: string;
  choices: readonly Choice[];
  nameOf(choice: Choice): string;
  value: string | undefined;
  onChange(choice: NoInfer<Choice>): void;
}

/** Radio buttons side by side, for a few choices that should all be in sight. */
export function Segments<Choice extends string>(props: ChoiceProps<Choice>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{props.label}</legend>
      <div>
        {props.choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === props.value}
              onChange={() => props.onChange(choice)}
            />
            {props.nameOf(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A drop-down list. `orAny` names a first choice whose value is empty. */
export function Select<Choice extends string>(
  props: ChoiceProps<Choice> & { orAny?: string; required?: boolean },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        required={props.required}
        value={
          props.choices.find((choice) => choice === props.value) ??
          oneOf(props.choices, props.value) ??
          ""
        }
        onChange={(event) => props.onChange(event.currentTarget.value as Choice)}
      >
        {props.orAny !== undefined && <option value="">{props.orAny}</option>}
        {props.choices.map((choice) => (
          <option key={choice} value={choice}>
            {props.nameOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface DebouncedInputProps {
  label: string;
  type?: "search";
  placeholder?: string;
  suggestions?: string[];
  value: string | undefined;
  onChange(text: string): void;
  onFocus?(): void;
}

/** It reports its text when the typing pauses, and never while pinyin is unfinished. */
export function DebouncedInput(props: DebouncedInputProps): JSX.Element {
  const { label, suggestions, value = "", onChange, ...attributes } = props;
  const listId = useId();
  const [text, setText] = useState(value);
  const [composing, setComposing] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => setText(value), [value]);

  // Not `onCompositionEnd`: Preact finds no such property on an input, and misspells the event.
  useLayoutEffect(() => {
    input.current?.addEventListener("compositionstart", () => setComposing(true));
    input.current?.addEventListener("compositionend", () => setComposing(false));
  }, []);

  function report(): void {
    if (!composing && text !== value) onChange(text);
  }
  useLayoutEffect(() => {
    const timer = setTimeout(report, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  return (
    <label class="field">
      {label}
      <input
        {...attributes}
        list={suggestions && listId}
        ref={input}
        value={text}
        autocapitalize="off"
        onInput={(event) => setText(event.currentTarget.value)}
        onChange={report}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
    </label>
  );
}

/** `text` as it was when the typing last paused. */
export function useDebounced(text: string | undefined): string | undefined {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

interface InputProps extends Omit<InputHTMLAttributes, "onChange"> {
  label: string;
  onChange(text: string): void;
}

/** A labelled line of text, which reports every keystroke. */
export function Input({ label, onChange, ...attributes }: InputProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...attributes} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** Only typed text is split: a tag saved through the API may itself hold a comma. */
export function splitTags(text: string): string[] {
  return text
    .split(/[,，、]/)
    .map((tag) => tag.trim())
    .filter((tag) => tag !== "");
}

export function toggled(list: string[], item: string): string[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function isSame<Value>(one: Value, other: Value): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Picks the fields for an edit to send. Unchanged ones are left out, since they would overwrite what
 * someone else has saved. But a field that was sent once is always sent again, even if it has been
 * changed back: the first request may have arrived, with only its response lost.
 */
export function useChanges<Fields extends object>(
  before: Fields,
): (fields: Fields) => Partial<Fields> {
  const sent = useRef(new Set<keyof Fields>()).current;
  return (fields) => {
    const changes: Partial<Fields> = {};
    for (const name in fields) if (!isSame(fields[name], before[name])) sent.add(name);
    for (const name of sent) changes[name] = fields[name];
    return changes;
  };
}

/** `useChanges` for a list. Sending all of it would erase an item that someone else has added. */
export function useListChanges(
  before: string[],
): (list: string[]) => { added: string[]; removed: string[] } {
  const sent = useRef(new Set<string>()).current;
  return (list) => {
    for (const item of [...before, ...list]) {
      if (before.includes(item) !== list.includes(item)) sent.add(item);
    }
    return {
      added: list.filter((item) => sent.has(item)),
      removed: [...sent].filter((item) => !list.includes(item)),
    };
  };
}
