import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, oneOf, visit } from "../address.js";
import { type Action, keepSolution, request, useAction } from "../api.js";
import { DealDocument, type DealInput } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Segments } from "../parts/fields.js";
import { FailureMessage } from "../parts/states.js";
import { Faces } from "../parts/tiles.js";
import { recallObject, remember } from "../storage.js";
import { addressOf, recentRounds } from "./recent.js";
import { signed, usePlayWords } from "./words.js";

const STRENGTHS = ["BEGINNER", "STRONG"] as const;
const PRESETS = ["MIL", "ONLINE"] as const;

interface Options {
  exchange: boolean;
  opponents: (typeof STRENGTHS)[number];
  preset: (typeof PRESETS)[number];
}

function lastOptions(): Options {
  const { exchange, opponents, preset } = recallObject<Options>("play.options");
  return {
    exchange: exchange === true,
    opponents: oneOf(STRENGTHS, String(opponents)) ?? "STRONG",
    preset: oneOf(PRESETS, String(preset)) ?? "MIL",
  };
}

/** Deals a round and opens it. `total` is what the seats bring from the rounds before. */
export function useDeal(input: DealInput, total?: number[]): Action {
  return useAction(
    () => request(DealDocument, { input }),
    ({ deal: round }) => {
      keepSolution({ record: round.record }, { round });
      visit({ view: "play", round: round.record, total: total?.join() });
      scrollTo(0, 0);
    },
  );
}

export function Lobby(): JSX.Element {
  const words = usePlayWords();
  const [options, setOptions] = useState(lastOptions);
  const { exchange, opponents, preset } = options;
  const deal = useDeal({ exchange, opponents, scoring: { preset } });

  function change(changes: Partial<Options>): void {
    remember("play.options", JSON.stringify({ ...options, ...changes }));
    setOptions({ ...options, ...changes });
  }

  return (
    <div class="play stack">
      <section class="felt stack lobby">
        <div class="tiles">
          <Faces faces={[0, 9, 18]} />
        </div>
        <h2>{words.invitation}</h2>
        <p class="quiet">{words.about}</p>
        <button type="button" class="primary" aria-busy={deal.busy} onClick={deal.run}>
          {words.deal}
        </button>
      </section>
      <FailureMessage failure={deal.failure} />
      <section class="card stack">
        <Segments
          label={words.opponents}
          choices={STRENGTHS}
          nameOf={(strength) => words.strengths[strength]}
          value={opponents}
          onChange={(opponents) => change({ opponents })}
        />
        <Segments
          label={words.scoring}
          choices={PRESETS}
          nameOf={(preset) => words.presets[preset]}
          value={preset}
          onChange={(preset) => change({ preset })}
        />
        <label class="toggle row">
          <input
            type="checkbox"
            checked={exchange}
            onChange={() => change({ exchange: !exchange })}
          />
          {words.exchange}
        </label>
      </section>
      <Recent />
    </div>
  );
}

function Recent(): JSX.Element | null {
  const words = usePlayWords();
  const { language } = useWords();
  const rounds = recentRounds();
  if (rounds.length === 0) return null;
  return (
    <section class="card recent">
      <h2>{words.recent}</h2>
      <ul>
        {rounds.map((round) => (
          <li key={round.id}>
            <Link to={addressOf(round)} class="row spread">
              {round.points === undefined
                ? words.unfinished(round.wall)
                : words.finished(signed(round.points))}
              <span class="quiet">
                {new Date(round.playedAt).toLocaleString(language, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
