import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { parseHandInPlay } from "../../mahjong/parse.js";
import { hrefOf, Link } from "../address.js";
import { request, useAction, useQuery, useSolution } from "../api.js";
import {
  PuzzleSolutionDocument,
  PuzzleTableDocument,
  type QuestionFragment,
  type SolutionFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { lazy } from "../lazy.js";
import { Difficulty } from "../parts/puzzle.js";
import { Loaded } from "../parts/states.js";
import { HandPicture, ignoreSecondTap } from "../parts/tiles.js";
import { solveAddress } from "../table/solve-address.js";
import {
  type Answer,
  answerTo,
  type LoggedAnswer,
  loadLog,
  logSending,
  reopen,
} from "./answer-log.js";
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

const MoveTable = lazy(async () => (await import("./move-table.js")).MoveTable, "move-table.css");

/** One puzzle, from the question to the verdict. */
export function PuzzleScreen(props: Props): JSX.Element {
  const words = usePractiseWords();
  const { puzzle } = props;
  const answer = answerTo(puzzle, usePlayer()?.id);
  const [opened] = useState(puzzle.fingerprint);
  const isCorrected = opened !== puzzle.fingerprint && answer.solved === undefined && !answer.key;
  return (
    <>
      {isCorrected && <Notice text={words.changed} />}
      <Attempt key={puzzle.fingerprint} {...props} answer={answer} />
    </>
  );
}

/** The question, and below it the answer sheet and then the verdict in its place. */
function Attempt({
  puzzle,
  answer,
  title,
  lead,
  onward,
  children,
}: Props & { answer: LoggedAnswer }): JSX.Element {
  const words = usePractiseWords();
  const player = usePlayer();
  const { id, kind, hand, rules, voidSuit, fingerprint } = puzzle;
  const discard = kind === "DISCARD";
  const [picks, setPicks] = useState<string[]>();
  const move = useRef<string>();
  const [replied, setReplied] = useState<SolutionFragment>();
  const given = answer.tiles && { ...answer, tiles: answer.tiles };
  const marked = answer.key ? undefined : given;
  const tap = useRef<MouseEvent>();

  const submit = useAction(async () => {
    const pending = logSending(
      player?.id,
      puzzle,
      given ?? { tiles: picks ?? [], move: move.current },
    );
    await resendAnswers(player, id);
    setReplied(await sendAnswer(player, pending, discard));
    // The verdict may put a link where Submit was.
    if (tap.current) ignoreSecondTap(tap.current);
  });
  const needsSolution = marked && !replied && !submit.busy;
  const fetched = useQuery(PuzzleSolutionDocument, needsSolution ? { id, discard } : undefined);

  // The fingerprint is a part of the question, so a corrected puzzle never shows its old table.
  const tableQuery = useSolution(
    ({ tableOf }) => request(PuzzleTableDocument, { id: tableOf }),
    kind === "MOVE" ? { tableOf: id, fingerprint } : undefined,
    (result) => result.puzzle?.fingerprint === fingerprint,
  );
  const table = tableQuery.data?.puzzle?.table;
  const inSolve =
    kind === "MOVE" ? table && solveAddress(table) : { hand, rules, void: voidSuit ?? undefined };

  function play(chosen: string): void {
    move.current = chosen;
    submit.run();
  }

  function playAgain(): void {
    setPicks(undefined);
    submit.dismiss();
    reopen(player?.id, id);
  }

  const verdictOn = (solution: SolutionFragment | null, answer: Answer): JSX.Element => {
    const next = onward({ label: words.next, class: "primary" });
    if (!solution) return next;
    return (
      <Verdict puzzle={puzzle} solution={solution} answer={answer}>
        {next}
      </Verdict>
    );
  };

  return (
    <>
      <section class="felt stack puzzle-screen">
        {lead}
        <header class="row spread">
          <div>
            <Heading>{title}</Heading>
            <Difficulty level={puzzle.difficulty} />
          </div>
          <Streak />
        </header>
        {kind === "MOVE" ? (
          <Loaded query={tableQuery}>
            {() =>
              table ? (
                <MoveTable
                  table={table}
                  given={given}
                  bestMoves={marked && (replied ?? fetched.data?.puzzle)?.bestMoves}
                  onMove={play}
                />
              ) : (
                <p>{words.gone}</p>
              )
            }
          </Loaded>
        ) : (
          <HandToRead puzzle={puzzle} />
        )}
      </section>
      <div class="columns with-aside">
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
              {answer.solved !== undefined && !answer.key && (
                <p class="quiet">{words.seenBefore}</p>
              )}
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
              <button type="button" class="small" onClick={playAgain}>
                {words.again}
              </button>
            )}
            {marked && inSolve && (
              <Link to={inSolve} class="button small">
                {words.inSolver}
              </Link>
            )}
            <CopyLink label={words.copyLink} href={hrefOf({ puzzle: id })} />
          </div>
        </section>
        <aside class="stack">{children}</aside>
      </div>
    </>
  );
}

function HandToRead({ puzzle }: Pick<Props, "puzzle">): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const hand = parseHandInPlay(puzzle.hand);
  return (
    <>
      <HandPicture hand={hand} />
      {puzzle.voidSuit && <p class="void-suit">{words.voidSuit(common.suits[puzzle.voidSuit])}</p>}
      <p class="quiet conditions">
        {hand.partial ? words.partial : common.rulesInBrief[puzzle.rules]}{" "}
        {hand.partial && puzzle.rules !== "BASIC" && words.twoSuits}{" "}
        {hand.wildcards && words.wildcards}
      </p>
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
