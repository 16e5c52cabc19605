/** What the verdicts on a discard and on a move have in common. */
import type { ComponentChildren, JSX } from "preact";
import type { QuestionFragment, SolutionFragment } from "../generated/operations.js";
import type { Answer, LoggedAnswer } from "./answer-log.js";
import { usePractiseWords } from "./words.js";

export interface Marking {
  puzzle: QuestionFragment;
  solution: SolutionFragment;
  answer: LoggedAnswer & Answer;
}

interface Props {
  figures: { expectedPoints: number | null; winChance: number | null } | undefined;
  /** The points of every choice, which set the bar's scale. */
  among: number[];
  isBest: boolean;
  isOurs: boolean;
  isYours: boolean;
  children: ComponentChildren;
}

/** One choice's points, and whose choice it is. */
export function Worth({ figures, among, isBest, isOurs, isYours, children }: Props): JSX.Element {
  const { discards: words } = usePractiseWords();
  const { expectedPoints = null, winChance = null } = figures ?? {};
  return (
    <div class="details">
      <p class="row">
        {expectedPoints !== null && <strong>{words.points(expectedPoints)}</strong>}
        {winChance !== null && <span>{words.wins(winChance)}</span>}
        {isBest && <strong class="chip good">{words.best}</strong>}
        {isOurs && <strong class="chip outlined">{words.ours}</strong>}
        {isYours && <strong class={isBest ? "chip good" : "chip bad"}>{words.yours}</strong>}
      </p>
      {expectedPoints !== null && (
        <meter
          aria-hidden="true"
          min={Math.min(0, ...among)}
          max={Math.max(...among)}
          value={expectedPoints}
        />
      )}
      {children}
    </div>
  );
}
