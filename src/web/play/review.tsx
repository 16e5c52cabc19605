import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseHandInPlay } from "../../mahjong/parse.js";
import { type Address, amend, Link } from "../address.js";
import { useCanEdit } from "../admin.js";
import { request, useSolution } from "../api.js";
import { type DecisionFragment, ReviewDocument } from "../generated/operations.js";
import { SaveTable } from "../parts/save-table.js";
import { Loaded } from "../parts/states.js";
import { HandPicture } from "../parts/tiles.js";
import { Breakdown, formatPoints } from "../table/breakdown.js";
import { useMoveName } from "../table/move-name.js";
import { solveAddress } from "../table/solve-address.js";
import { Board } from "./board.js";
import { placesOf, Rack, rackOf, tilesOf } from "./rack.js";
import { viewOf } from "./view.js";
import { usePlayWords } from "./words.js";

const COSTLIEST = 3;

/** The address's `review` is a decision's number. Anything else opens the costliest. */
export function Review({ record, address }: { record: string; address: Address }): JSX.Element {
  const words = usePlayWords();
  const query = useSolution(
    ({ reviewOf }) => request(ReviewDocument, { record: reviewOf }),
    { reviewOf: record },
    () => true,
  );
  return (
    <div class="play stack">
      <Loaded query={query}>
        {({ round: { review, dealer } }) =>
          review && <Decisions decisions={review.decisions} dealer={dealer} address={address} />
        }
      </Loaded>
      <Link to={{ ...address, review: undefined }}>{words.result}</Link>
    </div>
  );
}

interface DecisionsProps {
  decisions: DecisionFragment[];
  dealer: number;
  address: Address;
}

function Decisions({ decisions, dealer, address }: DecisionsProps): JSX.Element {
  const words = usePlayWords();
  const moveName = useMoveName();
  const mistakes = decisions.filter(({ isMistake }) => isMistake).sort((a, b) => b.loss - a.loss);
  const lost = mistakes.reduce((sum, { loss }) => sum + loss, 0);
  const shown = decisions[Number(address.review) - 1] ?? mistakes[0] ?? decisions[0];
  const numberOf = (decision: DecisionFragment): number => decisions.indexOf(decision) + 1;
  const number = shown ? numberOf(shown) : 0;

  function stepButton(to: number, label: string, arrow: string): JSX.Element {
    const exists = to >= 1 && to <= decisions.length;
    return (
      <button
        type="button"
        class="small"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && amend({ review: String(to) })}
      >
        {arrow}
      </button>
    );
  }

  return (
    <>
      <header class="review-summary">
        <h2>{words.summary(mistakes.length, decisions.length, lost.toFixed(1))}</h2>
        <p class="quiet hint">{words.notLuck}</p>
        <fieldset aria-label={words.costliest}>
          {mistakes.slice(0, COSTLIEST).map((mistake) => (
            <button
              key={mistake.record}
              type="button"
              class="switch small"
              aria-pressed={mistake === shown}
              onClick={() => amend({ review: String(numberOf(mistake)) })}
            >
              <b>{formatPoints(-mistake.loss)}</b>
              {moveName(mistake.played.text, mistake.table.offered)}
            </button>
          ))}
        </fieldset>
      </header>
      <div class="stepper">
        {stepButton(number - 1, words.previous, "‹")}
        <h3 aria-live="polite">{words.decision(number, decisions.length)}</h3>
        {stepButton(number + 1, words.next, "›")}
      </div>
      {shown && <Decision decision={shown} dealer={dealer} />}
    </>
  );
}

function Decision({
  decision,
  dealer,
}: {
  decision: DecisionFragment;
  dealer: number;
}): JSX.Element {
  const words = usePlayWords();
  const moveName = useMoveName();
  const canEdit = useCanEdit();
  const [reveals, setReveals] = useState(false);
  const { table, played, best, loss, isMistake, hands, record } = decision;
  const isBest = played.text === best.text;
  const tiles = rackOf(table);
  const places = ({ text }: { text: string }): number[] => placesOf(tilesOf(text), tiles);

  return (
    <div class="decision">
      <section class={`card stack ${isMistake ? "bad" : "good"}`}>
        <h3>{isMistake ? words.lost(loss.toFixed(1)) : isBest ? words.wasBest : words.tooClose}</h3>
        <div class="pair">
          {(isBest ? [played] : [played, best]).map((move) => (
            <p key={move.text}>
              <span class="quiet">{move === played ? words.played : words.best}</span>
              <b>{moveName(move.text, table.offered)}</b>
              <span class="quiet">
                {words.worth(formatPoints(move.expectedPoints), move.winChance)}
              </span>
            </p>
          ))}
        </div>
        <Breakdown breakdown={played.breakdown} against={isBest ? undefined : best.breakdown} />
      </section>
      <div class="felt">
        <Board view={viewOf(table)} dealer={dealer} />
        <Rack
          tiles={tiles}
          hasDrawn={!!table.drawn}
          picked={places(played)}
          advised={places(best)}
        />
        {reveals &&
          hands.slice(1).map(({ text }, place) => (
            <section key={place} class="shown-hand">
              <h3>{words.seats[place + 1]}</h3>
              <HandPicture hand={parseHandInPlay(text)} />
            </section>
          ))}
      </div>
      <div class="row">
        <button
          type="button"
          class="switch small"
          aria-pressed={reveals}
          onClick={() => setReveals(!reveals)}
        >
          {words.reveal}
        </button>
        <Link to={solveAddress(table)} class="button small">
          {words.openInSolve}
        </Link>
        <Link to={{ view: "play", round: record }} class="button small">
          {words.playOn}
        </Link>
        {canEdit && <SaveTable table={table} />}
      </div>
    </div>
  );
}
