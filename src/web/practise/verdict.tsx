import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { countSuits, type Hand, withTile } from "../../mahjong/hand.js";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import { COPIES_PER_TILE, SUITS, suitOf, type Tile } from "../../mahjong/tile.js";
import type { QuestionFragment, SolutionFragment } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { lazy } from "../lazy.js";
import { NamedTile } from "../parts/tiles.js";
import { LiveTiles, Notices, WaitList } from "../parts/waits.js";
import { RatingChange } from "./players/rating.js";
import { type PractiseWords, usePractiseWords } from "./words.js";
import { type Marking, Worth } from "./worth.js";

const REASONS = {
  WAITS: WaitReasons,
  DISCARD: DiscardReasons,
  MOVE: lazy(async () => (await import("./move-reasons.js")).MoveReasons),
};

function isCorrect({
  solution: { bestDiscards, bestMoves, waits },
  answer: { tiles, move, solved, repeat },
}: Marking): boolean {
  if (bestMoves) return bestMoves.includes(move ?? "");
  // A miss that was claimed without its tiles has none, which must not pass for "not ready".
  if (solved === false && !repeat && tiles.length === 0) return false;
  if (bestDiscards) return tiles.some((tile) => bestDiscards.includes(tile));
  const { details } = waits;
  return details.length === tiles.length && details.every(({ tile }) => tiles.includes(tile));
}

/** An answer laid beside the solution. The children say what to do next. */
export function Verdict(props: Marking & { children: ComponentChildren }): JSX.Element {
  const { themes } = useWords();
  const words = usePractiseWords();
  const { puzzle, solution, answer } = props;
  const correct = isCorrect(props);
  const Reasons = REASONS[puzzle.kind];

  // A verdict that comes from another tab, or after a reload, does not take the focus from a field.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches("input, select")) heading.current?.focus();
  }, []);

  return (
    <div class="stack">
      <div class="row verdict-bar">
        <h2 ref={heading} tabIndex={-1} class={correct ? "verdict good" : "verdict bad"}>
          {correct ? words.correct : words.incorrect}
        </h2>
        {answer.ratingChange !== undefined && <RatingChange change={answer.ratingChange} />}
        {props.children}
      </div>
      {answer.repeat && <p class="quiet">{words.seenBefore}</p>}
      {solution.note && <p class="note">{solution.note}</p>}
      <Reasons {...props} />
      <p class="row">
        {solution.themes.map((theme) => (
          <span key={theme} class="chip">
            {themes[theme]}
          </span>
        ))}
        <span class="quiet">{words.solvedIn(solution.solvedCount, solution.attemptCount)}</span>
      </p>
    </div>
  );
}

/** What was wrong, missed and right. */
function WaitReasons({ puzzle, solution: { waits }, answer: { tiles } }: Marking): JSX.Element {
  const words = usePractiseWords();
  const hand = parseHandInPlay(puzzle.hand);
  const found = waits.details.filter(({ tile }) => tiles.includes(tile));
  const missed = waits.details.filter(({ tile }) => !tiles.includes(tile));
  const wrong = tiles.filter((pick) => !found.some(({ tile }) => tile === pick));
  const voidSuit = puzzle.voidSuit ?? undefined;
  return (
    <>
      {waits.details.length === 0 && <p>{words.noWaits}</p>}
      <Notices notices={waits.notices} hand={hand} rules={puzzle.rules} voidSuit={voidSuit} />
      <Marked tone="bad" label={words.marks.wrong} count={wrong.length}>
        <ul>
          {wrong.map(parseTile).map((tile) => (
            <li key={tile} class="entry">
              <NamedTile tile={tile} />
              <p>{words.whyWrong[obstacle(puzzle, waits, hand, tile)]}</p>
            </li>
          ))}
        </ul>
      </Marked>
      <Marked tone="warn" label={words.marks.missed} count={missed.length}>
        <WaitList hand={hand} waits={missed} />
      </Marked>
      <Marked tone="good" label={words.marks.right} count={found.length}>
        <WaitList hand={hand} waits={found} />
      </Marked>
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
function obstacle(
  { rules, voidSuit }: QuestionFragment,
  { notices }: SolutionFragment["waits"],
  hand: Hand,
  tile: Tile,
): keyof PractiseWords["whyWrong"] {
  if (hand.counts[tile] === COPIES_PER_TILE) return "fifthCopy";
  if (suitOf(tile) === voidSuit) return "voidSuit";
  if (notices.some(({ code }) => code === "HOLDS_VOID_SUIT")) return "voidFirst";
  if (rules !== "BASIC" && countSuits(withTile(hand, tile)) === SUITS.length) return "threeSuits";
  return "noSplit";
}

/** Every legal discard with what it is worth, and the learner's among them. */
function DiscardReasons({ solution, answer: { tiles } }: Marking): JSX.Element {
  const common = useWords();
  const { discards: words, whyWrong } = usePractiseWords();
  const discards = solution.discards ?? [];
  const best = solution.bestDiscards ?? [];
  const illegal = tiles.filter((pick) => !discards.some(({ tile }) => tile === pick));
  const disputed = discards.some(({ tile, isOurs }) => isOurs !== best.includes(tile));
  const points = discards.map(({ expectedPoints }) => expectedPoints ?? 0);
  const priced = discards.some(({ expectedPoints }) => expectedPoints !== null);

  return (
    <>
      <ol class="worths">
        {illegal.map((tile) => (
          <li key={tile} class="entry">
            <NamedTile tile={parseTile(tile)} />
            <p class="row">
              <strong class="chip bad">{words.yours}</strong> {whyWrong.voidFirst}
            </p>
          </li>
        ))}
        {discards.map(({ tile, isOurs, shanten, remaining, ...figures }) => (
          <li key={tile} class="entry">
            <NamedTile tile={parseTile(tile)} />
            <Worth
              figures={figures}
              among={points}
              isBest={best.includes(tile)}
              isOurs={disputed && isOurs}
              isYours={tiles.includes(tile)}
            >
              <p class="quiet">
                {shanten === null && common.waits.hopeless}
                {shanten === 0 && words.ready(remaining)}
                {!!shanten && `${common.waits.away(shanten)} · ${words.helpful(remaining)}`}
              </p>
              {tile === best[0] && shanten === 0 && <LiveTiles tiles={solution.waits.details} />}
            </Worth>
          </li>
        ))}
      </ol>
      {disputed && <p class="message">{words.disputed}</p>}
      <p class="quiet">{priced ? words.byPoints : words.bySpeed}</p>
    </>
  );
}
