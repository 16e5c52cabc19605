import type { JSX } from "preact";
import { type Address, oneOf } from "../address.js";
import { ORDERS, RULES, WAIT_COUNTS } from "../choices.js";
import { useWords } from "../language/language.js";
import { Select } from "../parts/fields.js";
import { PuzzleFilters } from "../parts/puzzle-filters.js";

interface Props {
  address: Address;
  onChange(changes: Address): void;
}

export function ArchiveFilters({ address, onChange }: Props): JSX.Element {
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
