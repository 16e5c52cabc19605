import type { JSX } from "preact";
import type { Address } from "../address.js";
import { DIFFICULTIES, THEMES } from "../choices.js";
import { useWords } from "../language/language.js";
import { Select, TagField } from "./fields.js";

interface Props {
  address: Address;
  onChange(changes: Address): void;
}

/** The three filters that Practise and Archive share. */
export function PuzzleFilters({ address, onChange }: Props): JSX.Element {
  const words = useWords();
  return (
    <>
      <Select
        orAny
        label={words.filter.difficulty}
        choices={DIFFICULTIES}
        nameOf={(level) => `${level} ★`}
        value={address.difficulty}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Select
        orAny
        label={words.filter.theme}
        choices={THEMES}
        nameOf={(theme) => words.themes[theme]}
        value={address.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <TagField value={address.tag} onChange={(tag) => onChange({ tag })} />
    </>
  );
}
