import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, oneOf } from "../address.js";
import { useQuery } from "../api.js";
import { type IntRange, PopularTagsDocument, type PuzzleFilter } from "../generated/operations.js";
import {
  DIFFICULTIES,
  KINDS,
  ORDERS,
  RULES,
  THEMES,
  useWords,
  WAIT_COUNTS,
} from "../language/words.js";
import { DebouncedInput, Select } from "./fields.js";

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
        orAny={words.any}
        label={words.filter.difficulty}
        choices={DIFFICULTIES}
        nameOf={(level) => `${level} ★`}
        value={address.difficulty}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Select
        orAny={words.any}
        label={words.filter.theme}
        choices={THEMES}
        nameOf={(theme) => words.themes[theme]}
        value={address.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <TagFilter address={address} onChange={onChange} />
    </>
  );
}

export function ArchiveFilters({ address, onChange }: Props): JSX.Element {
  const words = useWords();
  return (
    <search class="card filters">
      <DebouncedInput
        type="search"
        label={words.filter.search}
        value={address.search}
        onChange={(search) => onChange({ search })}
      />
      <Select
        orAny={words.any}
        label={words.filter.kind}
        choices={KINDS}
        nameOf={(kind) => words.kinds[kind]}
        value={address.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <PuzzleFilters address={address} onChange={onChange} />
      <Select
        orAny={words.any}
        label={words.filter.rules}
        choices={RULES}
        nameOf={(rules) => words.rules[rules]}
        value={address.rules}
        onChange={(rules) => onChange({ rules })}
      />
      <Select
        orAny={words.any}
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

function TagFilter({ address, onChange }: Props): JSX.Element {
  const words = useWords();
  // Statistics scan the archive, so they wait until someone is about to type a tag.
  const [typing, setTyping] = useState(false);
  const popular = useQuery(PopularTagsDocument, typing ? {} : undefined);
  return (
    <DebouncedInput
      label={words.filter.tag}
      placeholder={words.any}
      suggestions={popular.data?.archiveStats.topTags.map(({ key }) => key) ?? []}
      value={address.tag}
      onFocus={() => setTyping(true)}
      onChange={(tag) => onChange({ tag })}
    />
  );
}
