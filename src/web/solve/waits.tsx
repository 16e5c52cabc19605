import type { JSX } from "preact";
import { useQuery } from "../api/query.js";
import { SolveWaitsDocument, type SolveWaitsQuery } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Loaded } from "../parts/states.js";
import { Notices, WaitList } from "../parts/wait-list.js";
import { LiveTiles } from "./live-tiles.js";
import type { Question } from "./question.js";

/** The answer for 13 tiles. */
export function Waits({ question }: { question: Question }): JSX.Element {
  const words = useWords();
  const query = useQuery(SolveWaitsDocument, question);
  return (
    <Loaded query={query}>
      {({ waits, analyze }) => {
        const ready = waits.details.length > 0;
        return (
          <>
            <h2 aria-live="polite">
              {ready ? words.waits.heading(waits.details.length, waits.remaining) : words.notReady}
            </h2>
            <Notices waits={waits} />
            {ready ? <WaitList waits={waits.details} /> : <Distance analysis={analyze} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Distance({ analysis }: { analysis: SolveWaitsQuery["analyze"] }): JSX.Element {
  const { waits: words } = useWords();
  if (analysis.shanten === null) return <p>{words.hopeless}</p>;
  return (
    <>
      <p>
        <strong>{words.away(analysis.shanten)}</strong> · {words.improving}
      </p>
      <LiveTiles tiles={analysis.improvingTiles} />
    </>
  );
}
