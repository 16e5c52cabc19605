import type { JSX } from "preact";
import type { Query } from "../api/query.js";
import type { SolveWaitsQuery } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Loaded } from "../parts/states.js";
import { Notices, WaitList } from "../parts/wait-list.js";
import { LiveTiles } from "./live-tiles.js";

/** The answer for 13 tiles. */
export function Waits({ query }: { query: Query<SolveWaitsQuery> }): JSX.Element {
  const words = useWords();
  return (
    <Loaded query={query}>
      {({ waits, analyze }) => {
        const ready = waits.details.length > 0;
        return (
          <>
            <h2>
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
