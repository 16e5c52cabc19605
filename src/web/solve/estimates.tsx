/** What the advice expects of a move, and what it assumes. */
import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import { tileName } from "../../picture/names.js";
import { amend } from "../address.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "../parts/states.js";
import { formatPoints } from "../table/breakdown.js";
import { bestOf, fastestOf, type Move, type Solution } from "./solution.js";
import { useSolveWords } from "./words.js";

interface Props {
  solution: Solution;
  onRetry(): void;
}

/** For a hand with nothing to decide: what it can expect as it stands. */
export function Outlook({ solution, onRetry }: Props): JSX.Element | null {
  const pass = solution.table?.advice.moves[0];
  if (solution.adviceNeeds) return null;
  return (
    <div class="details">
      {pass && <MoveValue move={pass} />}
      <AdviceNote solution={solution} onRetry={onRetry} />
    </div>
  );
}

/** What the advice assumes, or why there is none. */
export function AdviceNote({ solution, onRetry }: Props): JSX.Element | null {
  const { advice: words, scoring } = useSolveWords();
  const { suits, language } = useWords();
  const { question, table, adviceFailure: failure, adviceNeeds: needs } = solution;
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
  if (!table) return null;
  const { voidSuit, phase, advice } = table;
  const { passedFan } = question;
  const sentences = [
    words.estimate(question.scoring ? scoring.chosen : scoring.plain),
    voidSuit && !question.voidSuit && words.assumedVoid(suits[voidSuit]),
    words.phases[phase],
    passedFan !== undefined && phase !== "AFTER_TRIPLET" && words.passed(passedFan),
    !advice.complete && words.rough,
  ];
  return <p class="quiet hint">{sentences.filter(Boolean).join(" ")}</p>;
}

/** Shown with the first of the fastest discards, if that is not the best move. */
export function CostOfSpeed({
  solution,
  move,
}: {
  solution: Solution;
  move: Move;
}): JSX.Element | null {
  const moves = solution.table?.advice.moves ?? [];
  const fastest = fastestOf(solution.analyze.discards);
  const { advice: words } = useSolveWords();
  const { language } = useWords();
  const quick = moves.find(
    ({ action, tile }) => action === "DISCARD" && fastest.some((discard) => discard.tile === tile),
  );
  if (quick !== move || !quick.tile || bestOf(moves).includes(quick)) return null;
  const cost = (moves[0]?.expectedPoints ?? 0) - quick.expectedPoints;
  return (
    <p class="message">
      {words.costOfSpeed(tileName(parseTile(quick.tile), language), cost.toFixed(1))}
    </p>
  );
}

export function MoveValue({ move, best }: { move: Move; best?: boolean }): JSX.Element {
  const { advice: words } = useSolveWords();
  const { patterns, language } = useWords();
  return (
    <p class="row worth">
      <strong>{words.points(formatPoints(move.expectedPoints))}</strong>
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

/** Letting a win go is the advice that people doubt most, and that rests most on guesses. */
export function PassedWinNote({
  solution: { table, question },
}: Pick<Props, "solution">): JSX.Element | null {
  const { advice: words } = useSolveWords();
  const moves = table?.advice.moves ?? [];
  const win = moves.find(({ action }) => action === "WIN");
  const isBest = moves[0] === win;
  if (!table || !win || (isBest && question.offered === undefined)) return null;
  return <p class={isBest ? "quiet hint" : "message warn"}>{words.passingAssumes(table.wall)}</p>;
}
