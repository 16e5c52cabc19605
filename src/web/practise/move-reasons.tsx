/** Every legal move of a move puzzle, with what it is worth and why. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request, useSolution } from "../api.js";
import { PuzzleAdviceDocument } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "../parts/states.js";
import { listTiles } from "../parts/tiles.js";
import { MoveFace } from "../play/move-controls.js";
import { Breakdown } from "../table/breakdown.js";
import { useMoveName } from "../table/move-name.js";
import { usePractiseWords } from "./words.js";
import { type Marking, Worth } from "./worth.js";

/** Only an exchange has more moves than this, and it can have over a hundred. */
const ALWAYS_SHOWN = 15;
const SHOWN_OF_MANY = 5;

export function MoveReasons({ puzzle, solution, answer }: Marking): JSX.Element {
  const common = useWords();
  const { moves: words, discards } = usePractiseWords();
  const moveName = useMoveName();
  const [showsAll, setShowsAll] = useState(false);
  // A request of its own, so that a busy engine neither delays nor loses the verdict.
  const { data, outdated, failure, reload } = useSolution(
    ({ adviceOn }) => request(PuzzleAdviceDocument, { id: adviceOn }),
    { adviceOn: puzzle.id, fingerprint: puzzle.fingerprint },
    (result) => result.puzzle?.fingerprint === puzzle.fingerprint,
  );
  const advice = outdated ? undefined : data?.puzzle?.table?.advice;

  const best = solution.bestMoves ?? [];
  const yours = answer.move ? [answer.move] : [];
  const all = advice?.moves.map(({ text }) => text) ?? [...new Set([...best, ...yours])];
  const few = [...all.slice(0, SHOWN_OF_MANY), ...best.slice(0, SHOWN_OF_MANY), ...yours];
  const shown =
    showsAll || all.length <= ALWAYS_SHOWN ? all : all.filter((move) => few.includes(move));
  const ours = advice?.moves[0]?.text;
  const disputed = ours !== undefined && !best.includes(ours);
  const points = advice?.moves.map(({ expectedPoints }) => expectedPoints) ?? [];

  return (
    <>
      {disputed && <p class="message">{discards.disputed}</p>}
      <ol class="worths">
        {shown.map((move) => {
          const weighed = advice?.moves.find(({ text }) => text === move);
          return (
            <li key={move} class="entry">
              <div class="move" role="img" aria-label={moveName(move)}>
                <MoveFace move={move} />
              </div>
              <Worth
                figures={weighed}
                among={points}
                isBest={best.includes(move)}
                isOurs={disputed && move === ours}
                isYours={move === answer.move}
              >
                {weighed?.discard && (
                  <p class="quiet">{words.next(listTiles([weighed.discard], common.language))}</p>
                )}
                {weighed && <Breakdown breakdown={weighed.breakdown} />}
              </Worth>
            </li>
          );
        })}
      </ol>
      {shown.length < all.length && (
        <button type="button" class="small" onClick={() => setShowsAll(true)}>
          {words.showAll(all.length)}
        </button>
      )}
      {failure && <p class="quiet">{words.noPoints}</p>}
      <FailureMessage failure={failure} onRetry={reload} />
      {!data && !failure && <p class="quiet">{common.loading}</p>}
      {advice && (
        <p class="quiet">
          {words.byPoints} {!advice.complete && words.rough}
        </p>
      )}
    </>
  );
}
