import type { JSX } from "preact";
import { type Address, oneOf } from "../address.js";
import type { IntRange, PuzzleFilter } from "../generated/operations.js";
import {
  DIFFICULTIES,
  ORDERS,
  RULES,
  THEMES,
  useWords,
  WAIT_COUNTS,
} from "../language/language.js";
import { Select, TagField } from "./fields.js";

/** The puzzles an address asks for. Practise and Archive use the same parameters. */
export function filterOf(address: Address): PuzzleFilter {
  const theme = oneOf(THEMES, address.theme);
  const tag = address.tag?.trim();
  return {
    rules: oneOf(RULES, address.rules),
    difficulty: exactly(oneOf(DIFFICULTIES, address.difficulty)),
    waitCount: exactly(oneOf(WAIT_COUNTS, address.waits)),
    themes: theme && [theme],
    tags: tag ? [tag] : undefined,
    search: address.search?.trim() || undefined,
  };
}

export function narrows(filter: PuzzleFilter): boolean {
  return Object.values(filter).some((condition) => condition !== undefined);
}

function exactly(digit: string | undefined): IntRange | undefined {
  return digit === undefined ? undefined : { min: Number(digit), max: Number(digit) };
}

interface PuzzleFiltersProps {
  address: Address;
  onChange(changes: Address): void;
}

/** The three filters that Practise and Archive share. */
export function PuzzleFilters({ address, onChange }: PuzzleFiltersProps): JSX.Element {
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

interface ArchiveFiltersProps {
  address: Address;
  onChange(changes: Address): void;
}

export function ArchiveFilters({ address, onChange }: ArchiveFiltersProps): JSX.Element {
  const words = useWords();
  return (
    <search class="card filters">
      <label class="field">
        {words.filter.search}
        <input
          type="search"
          value={address.search ?? ""}
          onInput={(event) => onChange({ search: event.currentTarget.value })}
        />
      </label>
      <PuzzleFilters address={address} onChange={onChange} />
      <Select
        orAny
        label={words.filter.rules}
        choices={RULES}
        nameOf={(rules) => words.rules[rules]}
        value={address.rules}
        onChange={(rules) => onChange({ rules })}
      />
      <Select
        orAny
        label={words.filter.waits}
        choices={WAIT_COUNTS}
        nameOf={String}
        value={address.waits}
        onChange={(waits) => onChange({ waits })}
      />
      <Select
        label={words.filter.order}
        choices={ORDERS}
        nameOf={(order) => words.orders[order]}
        value={oneOf(ORDERS, address.order) ?? "NEWEST"}
        onChange={(order) => onChange({ order })}
      />
    </search>
  );
}
