import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { countSuits, type Hand, withTile } from "../../mahjong/hand.js";
import { parseTile } from "../../mahjong/parse.js";
import { COPIES_PER_TILE, SUITS, type Tile } from "../../mahjong/tile.js";
import type { Rules, SubmitAnswerMutation } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { NamedTile } from "../parts/tiles.js";
import { Notices, WaitList } from "../parts/waits.js";
import { type PractiseWords, usePractiseWords } from "./words.js";

export type Marking = SubmitAnswerMutation["submitAnswer"];

interface Props {
  hand: Hand;
  marking: Marking;
  /** What to do next. */
  children: ComponentChildren;
}

/** What was wrong, missed and right, each with its reason. */
export function Verdict({ hand, marking, children }: Props): JSX.Element {
  const { themes } = useWords();
  const words = usePractiseWords();
  const { correct, missed, wrong, puzzle } = marking;
  const { waits } = puzzle;
  const missedWaits = waits.details.filter(({ tile }) => missed.includes(tile));
  const foundWaits = waits.details.filter(({ tile }) => !missed.includes(tile));

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <>
      <div class="row spread">
        <h2 ref={heading} tabIndex={-1} class={correct ? "verdict good" : "verdict bad"}>
          {correct ? words.correct : words.incorrect}
        </h2>
        {children}
      </div>
      {waits.details.length === 0 && <p>{words.noWaits}</p>}
      <Notices notices={waits.notices} hand={hand} rules={waits.rules} />
      {puzzle.note && <p class="note">{puzzle.note}</p>}
      <Marked tone="bad" label={words.marks.wrong} count={wrong.length}>
        <ul>
          {wrong.map(parseTile).map((tile) => (
            <li key={tile} class="entry">
              <NamedTile tile={tile} />
              <p>{words.whyWrong[obstacle(hand, tile, waits.rules)]}</p>
            </li>
          ))}
        </ul>
      </Marked>
      <Marked tone="warn" label={words.marks.missed} count={missedWaits.length}>
        <WaitList hand={hand} waits={missedWaits} />
      </Marked>
      <Marked tone="good" label={words.marks.right} count={foundWaits.length}>
        <WaitList hand={hand} waits={foundWaits} />
      </Marked>
      <p class="row actions">
        {puzzle.themes.map((theme) => (
          <span key={theme} class="chip">
            {themes[theme]}
          </span>
        ))}
        <span class="quiet">{words.record(puzzle.solvedCount, puzzle.attemptCount)}</span>
      </p>
    </>
  );
}

interface MarkedProps {
  tone: "good" | "warn" | "bad";
  label: string;
  count: number;
  children: ComponentChildren;
}

function Marked({ tone, label, count, children }: MarkedProps): JSX.Element | null {
  if (count === 0) return null;
  return (
    <section class="marked" aria-label={label}>
      <h3 class={`message ${tone}`}>
        {label} · {count}
      </h3>
      {children}
    </section>
  );
}

/** The server has said that the tile is no wait; this only chooses the plainest way to say why. */
function obstacle(hand: Hand, tile: Tile, rules: Rules): keyof PractiseWords["whyWrong"] {
  if (hand.counts[tile] === COPIES_PER_TILE) return "fifthCopy";
  if (rules !== "BASIC" && countSuits(withTile(hand, tile)) === SUITS.length) return "threeSuits";
  return "noSplit";
}
