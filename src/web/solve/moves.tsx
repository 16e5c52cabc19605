/** What the player can do next. Pressing a move plays it. */

import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import type { Tile } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import { amend } from "../address.js";
import type { Action } from "../generated/operations.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "../parts/states.js";
import { Faces, ignoreSecondTap } from "../parts/tiles.js";
import { LiveTiles } from "../parts/waits.js";
import { afterMove, type Position } from "./position.js";
import { bestOf, bySpeed, type Discard, fastestOf, type Move, type Solution } from "./solution.js";
import { useSolveWords } from "./words.js";

export interface MovesProps {
  solution: Solution;
  onPlay(after: Position): void;
  onRetry(): void;
}

/** By expected points where there is advice, and else the discards by speed. */
export function Moves({ solution, onPlay, onRetry }: MovesProps): JSX.Element {
  const words = useSolveWords();
  const { question, analyze, advice } = solution;
  const fastest = fastestOf(analyze.discards);

  function entry(action: Action, name: string | null, move?: Move): JSX.Element {
    const tile = name ? parseTile(name) : (question.offered ?? question.drawn);
    const discard = analyze.discards.find(({ tile }) => action === "DISCARD" && tile === name);
    return (
      <li key={`${action} ${name}`} class="entry">
        {action === "WIN" || tile === undefined ? (
          <strong class="move">{words.actions[action]}</strong>
        ) : (
          <MoveButton
            action={action}
            tile={tile}
            onPress={() => onPlay(afterMove(question, action, tile))}
          />
        )}
        <div class="details">
          {move && <MoveValue move={move} best={bestOf(advice?.moves ?? []).includes(move)} />}
          {discard && <Speed discard={discard} fastest={fastest.includes(discard)} />}
        </div>
      </li>
    );
  }

  const entries = advice
    ? advice.moves.map((move) => entry(move.action, move.tile, move))
    : bySpeed(analyze.discards).map(({ tile }) => entry("DISCARD", tile));
  return (
    <>
      {entries.length > 0 && <h2>{advice ? words.moves : words.discards}</h2>}
      {advice && <CostOfSpeed moves={advice.moves} fastest={fastest} />}
      <AdviceNote solution={solution} onRetry={onRetry} />
      {entries.length > 0 && <ol class="moves">{entries}</ol>}
    </>
  );
}

/** For a hand with nothing to decide: what it can expect as it stands. */
export function Outlook({ solution, onRetry }: Omit<MovesProps, "onPlay">): JSX.Element | null {
  const pass = solution.advice?.moves[0];
  if (solution.adviceNeeds) return null;
  return (
    <div class="details">
      {pass && <MoveValue move={pass} />}
      <AdviceNote solution={solution} onRetry={onRetry} />
    </div>
  );
}

/** What the advice assumes, or why there is none. */
function AdviceNote({ solution, onRetry }: Omit<MovesProps, "onPlay">): JSX.Element | null {
  const { advice: words } = useSolveWords();
  const { suits, language } = useWords();
  const { question, advice, adviceFailure: failure, adviceNeeds: needs } = solution;
  if (failure?.details.code === "BAD_USER_INPUT") {
    return (
      <p class="message bad" role="alert">
        {explain(failure.details, language)}
      </p>
    );
  }
  if (failure) return <FailureMessage failure={failure} onRetry={onRetry} />;
  if (needs) {
    return (
      <p class="row quiet">
        {words.needs[needs]}
        {needs === "chengdu" && (
          <button type="button" class="small" onClick={() => amend({ rules: "CHENGDU" })}>
            {words.useChengdu}
          </button>
        )}
      </p>
    );
  }
  if (!advice) return null;
  const assumed = !question.voidSuit && words.assumedVoid(suits[advice.voidSuit]);
  return (
    <p class="quiet hint">
      {words.estimate} {assumed} {!advice.complete && words.rough}
    </p>
  );
}

function CostOfSpeed({
  moves,
  fastest,
}: {
  moves: Move[];
  fastest: Discard[];
}): JSX.Element | null {
  const { advice: words } = useSolveWords();
  const { language } = useWords();
  const quick = moves.find(
    ({ action, tile }) => action === "DISCARD" && fastest.some((discard) => discard.tile === tile),
  );
  if (!quick?.tile || bestOf(moves).includes(quick)) return null;
  const cost = (moves[0]?.expectedPoints ?? 0) - quick.expectedPoints;
  return (
    <p class="message">
      {words.costOfSpeed(tileName(parseTile(quick.tile), language), cost.toFixed(1))}
    </p>
  );
}

function MoveButton({
  action,
  tile,
  onPress,
}: {
  action: Action;
  tile: Tile;
  onPress(): void;
}): JSX.Element {
  const words = useSolveWords();
  const { language } = useWords();
  const verb = words.actions[action];
  function press(event: MouseEvent): void {
    ignoreSecondTap(event);
    onPress();
  }
  return (
    <button
      type="button"
      class="move"
      aria-label={words.move(verb, tileName(tile, language))}
      onClick={press}
    >
      <Faces faces={[tile]} />
      {verb}
    </button>
  );
}

const POINTS = new Intl.NumberFormat("en", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

function MoveValue({ move, best }: { move: Move; best?: boolean }): JSX.Element {
  const { advice: words } = useSolveWords();
  const { patterns, language } = useWords();
  return (
    <p class="row worth">
      <strong>{words.points(POINTS.format(move.expectedPoints))}</strong>
      <span>{words.chance(Math.round(move.winChance * 100))}</span>
      {best && <strong class="chip best">{words.best}</strong>}
      {move.discard && (
        <span>{words.thenDiscard(tileName(parseTile(move.discard), language))}</span>
      )}
      {move.aims.length > 0 && (
        <span class="quiet">{words.aims(move.aims.map((aim) => patterns[aim]))}</span>
      )}
    </p>
  );
}

/** How near a discard leaves the hand to winning, and which draws then help. */
function Speed({ discard, fastest }: { discard: Discard; fastest: boolean }): JSX.Element {
  const common = useWords();
  const words = useSolveWords();
  const { shanten, remaining, improvingTiles, waits } = discard;
  const bestFan = waits?.bestScore?.fan ?? 0;
  return (
    <>
      <p class="row">
        {shanten === 0 && remaining > 0 && <strong class="chip good">{words.ready}</strong>}
        {shanten === 0 && remaining === 0 && <strong class="chip warn">{words.deadWait}</strong>}
        {shanten !== null && shanten > 0 && <span class="chip">{common.waits.away(shanten)}</span>}
        <span>{common.waits.left(remaining)}</span>
        {bestFan > 0 && <span class="quiet">{words.upTo(bestFan)}</span>}
        {fastest && <strong class="chip outlined">{words.fastest}</strong>}
      </p>
      <LiveTiles tiles={improvingTiles} />
    </>
  );
}
