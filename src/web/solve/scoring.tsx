/** How the table scores: in the address, and as fields. */
import type { JSX } from "preact";
import { type Address, amend, oneOf } from "../address.js";
import type { Pattern, ScoringInput } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Segments, Select } from "../parts/fields.js";
import { readNumber } from "./position.js";
import { useSolveWords } from "./words.js";

const PRESETS = ["MIL", "ONLINE"] as const;
const BONUSES = ["ADD_POINT", "ADD_FAN", "NONE"] as const;
const CAPS = Array.from({ length: 17 }, (_, cap) => String(cap));

/** Undefined for plain MIL. Patterns with another value are written as `fan=FLUSH:3,ROOT:0`. */
export function useScoring(address: Address): ScoringInput | undefined {
  const patterns = Object.keys(useWords().patterns) as Pattern[];
  const preset = oneOf(PRESETS, address.scoring) ?? "MIL";
  const cap = readNumber(address.cap);
  const selfDraw = oneOf(BONUSES, address.selfDraw);
  const fan = (address.fan ?? "").split(",").flatMap((item) => {
    const [name, value] = item.split(":");
    const [pattern, fan] = [oneOf(patterns, name), readNumber(value)];
    return pattern && fan !== undefined ? [{ pattern, fan }] : [];
  });
  const isPlain = preset === "MIL" && cap === undefined && !selfDraw && fan.length === 0;
  return isPlain ? undefined : { preset, cap, selfDraw, fan };
}

export function ScoringFields({ scoring }: { scoring: ScoringInput | undefined }): JSX.Element {
  const common = useWords();
  const { scoring: words, clear } = useSolveWords();
  const changed = scoring?.fan?.map(({ pattern, fan }) => `${common.patterns[pattern]} +${fan}`);
  return (
    <>
      <Segments
        label={words.preset}
        choices={PRESETS}
        nameOf={(preset) => words.presets[preset]}
        value={scoring?.preset ?? "MIL"}
        onChange={(scoring) => amend({ scoring })}
      />
      <div class="pair">
        <Select
          orAny={words.usual}
          label={words.cap}
          choices={CAPS}
          nameOf={(cap) => common.waits.fan(Number(cap))}
          value={scoring?.cap?.toString()}
          onChange={(cap) => amend({ cap })}
        />
        <Select
          orAny={words.usual}
          label={common.patterns.SELF_DRAW}
          choices={BONUSES}
          nameOf={(bonus) => words.bonuses[bonus]}
          value={scoring?.selfDraw ?? undefined}
          onChange={(selfDraw) => amend({ selfDraw })}
        />
      </div>
      {!!changed?.length && (
        <p class="row quiet">
          {changed.join(" · ")}
          <button type="button" class="small" onClick={() => amend({ fan: "" })}>
            {clear}
          </button>
        </p>
      )}
    </>
  );
}
