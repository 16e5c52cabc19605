/** A collection as a pupil meets it: in order, with how far they are. */
import type { JSX } from "preact";
import { type Address, Link, visit } from "../address.js";
import {
  LessonDocument,
  type LessonQuery,
  type QuestionFragment,
} from "../generated/operations.js";
import { Empty, Loaded } from "../parts/states.js";
import { answerTo, loadLog } from "./answer-log.js";
import { Notice } from "./notice.js";
import { usePlayer, usePlayerQuery } from "./players/player.js";
import { NameOffer } from "./players/sign-in.js";
import { PuzzleScreen } from "./puzzle-screen.js";
import { MoveLessonOffer } from "./starter-set.js";
import { usePractiseWords } from "./words.js";

type Collection = NonNullable<LessonQuery["collection"]>;

interface Step {
  puzzle: QuestionFragment;
  number: number;
  to: Address;
  /** By the first try, as in the teacher's table. */
  result: "solved" | "missed" | "untried";
}

export function Lesson({ id, address }: { id: string; address: Address }): JSX.Element {
  const words = usePractiseWords();
  const learner = usePlayer()?.id;
  const log = loadLog(learner);
  const query = usePlayerQuery(LessonDocument, { id });

  function stepOf(puzzle: QuestionFragment, place: number): Step {
    const { solved } = answerTo(puzzle, learner, log);
    const result = solved === undefined ? "untried" : solved ? "solved" : "missed";
    return { puzzle, number: place + 1, to: { collection: id, puzzle: puzzle.id }, result };
  }

  return (
    <Loaded query={query}>
      {({ collection }) => {
        if (!collection) return <NoSuchCollection />;
        const steps = collection.puzzles.nodes.map(stepOf);
        const step = steps.find(({ puzzle }) => puzzle.id === address.puzzle);
        if (step) return <LessonPuzzle key={step.puzzle.id} {...{ collection, steps, step }} />;
        return (
          <>
            {address.puzzle && <Notice text={words.lesson.removed} />}
            <Overview collection={collection} steps={steps} />
          </>
        );
      }}
    </Loaded>
  );
}

export function NoSuchCollection(): JSX.Element {
  const words = usePractiseWords();
  return (
    <Empty title={words.lesson.gone}>
      <p class="quiet">{words.goneWhy}</p>
      <Link to={{ view: "practise" }} class="button primary">
        {words.daily.WAITS}
      </Link>
    </Empty>
  );
}

interface Props {
  collection: Collection;
  steps: Step[];
}

const isUntried = ({ result }: Step): boolean => result === "untried";

function Overview({ collection, steps }: Props): JSX.Element {
  const { lesson: words } = usePractiseWords();
  const player = usePlayer();
  const next = steps.find(isUntried);
  return (
    <>
      <section class="felt stack">
        <h2>{collection.title}</h2>
        {collection.note && <p class="lesson-note">{collection.note}</p>}
        {steps.length > 0 ? <HowFar steps={steps} /> : <p>{words.empty}</p>}
        <p class="row">
          {!next && steps.length > 0 && <strong>{words.finished}</strong>}
          <Link to={next?.to ?? { view: "practise" }} class="button primary">
            {!next && words.practiseOn}
            {next && (steps.every(isUntried) ? words.start : words.resume(next.number))}
          </Link>
        </p>
      </section>
      <MoveLessonOffer collection={collection} />
      <div class={player ? undefined : "columns with-aside"}>
        {!player && <NameOffer inLesson />}
        {steps.length > 0 && <Steps steps={steps} />}
      </div>
    </>
  );
}

function LessonPuzzle({ collection, steps, step }: Props & { step: Step }): JSX.Element {
  const words = usePractiseWords();
  const player = usePlayer();
  const overview = { collection: collection.id };

  function goOn(): void {
    visit(steps.slice(step.number).find(isUntried)?.to ?? overview);
    scrollTo(0, 0);
  }

  const lead = (
    <div class="lesson-lead">
      <Link to={overview}>{collection.title}</Link>
      <span>{words.lesson.place(step.number, steps.length)}</span>
      <Bar steps={steps} />
    </div>
  );
  const last = !steps.slice(step.number).some(isUntried);
  return (
    <PuzzleScreen
      puzzle={step.puzzle}
      title={step.puzzle.title ?? words.lesson.numbered(step.number)}
      lead={lead}
      onward={({ label, ...button }) => (
        <button type="button" {...button} onClick={goOn}>
          {last ? words.lesson.results : label}
        </button>
      )}
    >
      <Steps steps={steps} current={step} />
      {!player && <NameOffer inLesson />}
    </PuzzleScreen>
  );
}

function Bar({ steps }: { steps: Step[] }): JSX.Element {
  const { lesson: words } = usePractiseWords();
  const tried = steps.length - steps.filter(isUntried).length;
  return <progress aria-label={words.answered} max={steps.length} value={tried} />;
}

function HowFar({ steps }: { steps: Step[] }): JSX.Element {
  const { lesson: words } = usePractiseWords();
  const tried = steps.length - steps.filter(isUntried).length;
  const solved = steps.filter(({ result }) => result === "solved").length;
  return (
    <div class="details how-far">
      <Bar steps={steps} />
      <p class="quiet">{words.howFar(tried, steps.length, solved)}</p>
    </div>
  );
}

/** Colour alone does not tell the results apart. */
const LOOKS = {
  solved: { tone: "good", sign: "✓" },
  missed: { tone: "bad", sign: "✕" },
  untried: { tone: "", sign: "" },
};

function Steps({ steps, current }: { steps: Step[]; current?: Step }): JSX.Element {
  const { lesson: words } = usePractiseWords();
  return (
    <section class="card stack steps">
      <h3>{words.puzzles}</h3>
      <ol>
        {steps.map((step) => (
          <li key={step.puzzle.id}>
            <Link to={step.to} class={LOOKS[step.result].tone} current={step === current}>
              {step.number}
              <span class="spoken">{words.outcomes[step.result]}</span>
              <small aria-hidden="true">{LOOKS[step.result].sign}</small>
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
