import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { parseHandInPlay } from "../../mahjong/parse.js";
import { hrefOf, Link } from "../address.js";
import { useAction, useQuery } from "../api.js";
import {
  PuzzleSolutionDocument,
  type QuestionFragment,
  type SolutionFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Difficulty } from "../parts/puzzle.js";
import { Loaded } from "../parts/states.js";
import { HandPicture, ignoreSecondTap } from "../parts/tiles.js";
import { answerTo, type LoggedAnswer, loadLog, logSending, reopen } from "./answer-log.js";
import { AnswerSheet } from "./answer-sheet.js";
import { CopyLink } from "./copy-link.js";
import { Notice } from "./notice.js";
import { useMe, usePlayer } from "./players/player.js";
import { RatingValue } from "./players/rating.js";
import { usePlayerWords } from "./players/words.js";
import { isOutdated, resendAnswers, sendAnswer } from "./send.js";
import { Verdict } from "./verdict.js";
import { usePractiseWords } from "./words.js";

/** How the button that leaves a puzzle should look: Skip before the verdict, and Next after. */
export interface NextButton {
  label: string;
  class?: string;
  disabled?: boolean;
}

interface Props {
  puzzle: QuestionFragment;
  title: string;
  /** Shown above the title. */
  lead?: ComponentChildren;
  onward(button: NextButton): JSX.Element;
  /** Cards for the side. */
  children: ComponentChildren;
}

/** One puzzle, from the question to the verdict. */
export function PuzzleScreen({ puzzle, title, lead, onward, children }: Props): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const answer = answerTo(puzzle, usePlayer()?.id);
  const [opened] = useState(puzzle.fingerprint);
  const isCorrected = opened !== puzzle.fingerprint && answer.solved === undefined && !answer.key;
  const hand = parseHandInPlay(puzzle.hand);

  return (
    <>
      {isCorrected && <Notice text={words.changed} />}
      <section class="felt stack puzzle-screen">
        {lead}
        <header class="row spread">
          <div>
            <Heading>{title}</Heading>
            <Difficulty level={puzzle.difficulty} />
          </div>
          <Streak />
        </header>
        <HandPicture hand={hand} />
        {puzzle.voidSuit && (
          <p class="void-suit">{words.voidSuit(common.suits[puzzle.voidSuit])}</p>
        )}
        <p class="quiet conditions">
          {hand.partial ? words.partial : common.rulesInBrief[puzzle.rules]}{" "}
          {hand.partial && puzzle.rules !== "BASIC" && words.twoSuits}{" "}
          {hand.wildcards && words.wildcards}
        </p>
      </section>
      <div class="columns with-aside">
        <AnswerArea key={puzzle.fingerprint} puzzle={puzzle} answer={answer} onward={onward} />
        <aside class="stack">{children}</aside>
      </div>
    </>
  );
}

/** The button that led here is gone, so keyboards and screen readers start again from the top. */
function Heading({ children }: { children: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

function Streak(): JSX.Element {
  const words = usePractiseWords();
  const { rating } = usePlayerWords();
  const player = usePlayer();
  const me = useMe();
  const visitor = loadLog(undefined);
  return (
    <dl class="streak">
      <div>
        <dt class="quiet">{words.streak}</dt>
        <dd>{player ? (me?.streak?.current ?? "…") : visitor.current}</dd>
      </div>
      <div>
        <dt class="quiet">{player ? rating : words.best}</dt>
        <dd>{me ? <RatingValue rating={me.rating} /> : player ? "…" : visitor.best}</dd>
      </div>
    </dl>
  );
}

interface AnswerAreaProps extends Pick<Props, "puzzle" | "onward"> {
  answer: LoggedAnswer;
}

/** The answer sheet, and then the verdict in its place. */
function AnswerArea({ puzzle, answer, onward }: AnswerAreaProps): JSX.Element {
  const words = usePractiseWords();
  const player = usePlayer();
  const { id, hand, rules, voidSuit } = puzzle;
  const discard = puzzle.kind === "DISCARD";
  const [picks, setPicks] = useState<string[]>();
  const [replied, setReplied] = useState<SolutionFragment>();
  const marked = answer.key ? undefined : answer.tiles;
  const tap = useRef<MouseEvent>();

  const submit = useAction(async () => {
    const pending = logSending(player?.id, puzzle, answer.tiles ?? picks ?? []);
    await resendAnswers(player, id);
    setReplied(await sendAnswer(player, pending, discard));
    // The verdict may put a link where Submit was.
    if (tap.current) ignoreSecondTap(tap.current);
  });
  const needsSolution = marked && !replied && !submit.busy;
  const fetched = useQuery(PuzzleSolutionDocument, needsSolution ? { id, discard } : undefined);

  function playAgain(): void {
    setPicks(undefined);
    submit.dismiss();
    reopen(player?.id, id);
  }

  const verdictOn = (solution: SolutionFragment | null, tiles: string[]): JSX.Element => {
    const next = onward({ label: words.next, class: "primary" });
    if (!solution) return next;
    return (
      <Verdict puzzle={puzzle} solution={solution} answer={{ ...answer, tiles }}>
        {next}
      </Verdict>
    );
  };

  return (
    <section
      class="card stack"
      onClickCapture={(event) => {
        tap.current = event;
      }}
    >
      {!marked && (
        <AnswerSheet
          puzzle={puzzle}
          picks={answer.tiles ?? picks}
          sent={Boolean(answer.key)}
          onChange={setPicks}
          submit={isOutdated(submit.failure) ? { ...submit, failure: undefined } : submit}
        >
          {isOutdated(submit.failure) && <Notice text={words.outdated} />}
          {answer.solved !== undefined && !answer.key && <p class="quiet">{words.seenBefore}</p>}
          {onward({ label: words.skip, class: "plain", disabled: submit.busy })}
        </AnswerSheet>
      )}
      {marked &&
        (replied ? (
          verdictOn(replied, marked)
        ) : (
          <Loaded query={fetched}>{(data) => verdictOn(data.puzzle, marked)}</Loaded>
        ))}
      <div class="row actions">
        {marked && (
          <>
            <button type="button" class="small" onClick={playAgain}>
              {words.again}
            </button>
            <Link to={{ hand, rules, void: voidSuit ?? undefined }} class="button small">
              {words.inSolver}
            </Link>
          </>
        )}
        <CopyLink label={words.copyLink} href={hrefOf({ puzzle: id })} />
      </div>
    </section>
  );
}
