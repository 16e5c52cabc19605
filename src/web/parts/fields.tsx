import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { request } from "../api.js";
import { PopularTagsDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";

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

/** A drop-down list. With `orAny` it opens with "Any", whose value is empty. */
export function Select<Choice extends string>(
  props: ChoiceProps<Choice> & { orAny?: boolean },
): JSX.Element {
  const words = useWords();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.choices.find((choice) => choice === props.value) ?? ""}
        onChange={(event) => props.onChange(event.currentTarget.value as Choice)}
      >
        {props.orAny && <option value="">{words.any}</option>}
        {props.choices.map((choice) => (
          <option key={choice} value={choice}>
            {props.nameOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TagProps {
  value: string | undefined;
  onChange(tag: string): void;
}

export function TagField({ value, onChange }: TagProps): JSX.Element {
  const words = useWords();
  const listId = useId();
  const [popular, setPopular] = useState<string[]>();

  // Statistics scan the archive, so they wait until someone is about to type a tag.
  function suggest(): void {
    if (popular) return;
    request(PopularTagsDocument, {}).then(
      ({ archiveStats }) => setPopular(archiveStats.topTags.map(({ key }) => key)),
      () => setPopular([]),
    );
  }

  return (
    <label class="field">
      {words.filter.tag}
      <input
        list={listId}
        placeholder={words.any}
        autocapitalize="off"
        value={value ?? ""}
        onFocus={suggest}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={listId}>
        {popular?.map((tag) => (
          <option key={tag} value={tag} />
        ))}
      </datalist>
    </label>
  );
}

const PAUSE_MS = 400;

/** `text` as it was when the typing last paused. */
export function useSettled(text: string | undefined): string | undefined {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
