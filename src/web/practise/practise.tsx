import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Address, amend, Link } from "../address.js";
import { useQuery } from "../api.js";
import {
  DailyQuestionsDocument,
  type DailyQuestionsQuery,
  LinkedQuestionDocument,
  NewestCollectionsDocument,
  type PuzzleKind,
  type QuestionFragment,
} from "../generated/operations.js";
import { KINDS, useWords } from "../language/words.js";
import { Select } from "../parts/fields.js";
import { PuzzleFilters } from "../parts/filter.js";
import { Empty, Loaded } from "../parts/states.js";
import { Lesson } from "./lesson.js";
import { NextPuzzle } from "./next.js";
import { Notice } from "./notice.js";
import { ClassTable } from "./players/class-table.js";
import { usePlayer, usePlayerQuery } from "./players/player.js";
import { Progress, ReviewsDue } from "./players/progress.js";
import { NameOffer, SignInNotices } from "./players/sign-in.js";
import { PuzzleScreen } from "./puzzle-screen.js";
import { resendAnswers } from "./send.js";
import { StarterSet } from "./starter-set.js";
import { usePractiseWords } from "./words.js";

interface Props {
  address: Address;
}

export function Practise({ address }: Props): JSX.Element {
  const { collection, progress, puzzle } = address;
  const player = usePlayer();
  useEffect(() => {
    // If this fails too, the answers wait for the next screen or the next Submit.
    resendAnswers(player).catch(() => {});
  }, [collection, progress, puzzle, player?.id]);

  // Nothing that one learner has picked or fetched is shown to the next.
  const key = [player?.id, collection ?? puzzle].join();
  function screen(): JSX.Element {
    if (collection && progress) return <ClassTable key={key} id={collection} address={address} />;
    if (collection) return <Lesson key={key} id={collection} address={address} />;
    if (progress) return <Progress key={key} />;
    if (puzzle) return <Linked key={key} id={puzzle} address={address} />;
    return <Daily key={key} address={address} />;
  }
  return (
    <>
      <SignInNotices address={address} />
      {screen()}
    </>
  );
}

/** Only the server knows when its day ends, so a page that stays in view asks now and then. */
const DAILY_CHECK_MS = 5 * 60_000;

function Daily({ address }: Props): JSX.Element {
  const query = usePlayerQuery(DailyQuestionsDocument, {});
  useEffect(() => {
    const timer = setInterval(() => document.hidden || query.reload(), DAILY_CHECK_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <Loaded query={query}>
      {(puzzles) => <DailyPuzzle key={address.daily} {...puzzles} address={address} />}
    </Loaded>
  );
}

function DailyPuzzle({ waits, discard, move, address }: Props & DailyQuestionsQuery): JSX.Element {
  const words = usePractiseWords();
  const puzzles = [waits, discard, move].filter((puzzle) => puzzle !== null);
  const puzzle = puzzles.find(({ kind }) => kind.toLowerCase() === address.daily) ?? puzzles[0];
  const [opened] = useState(puzzle?.id);
  return (
    <>
      {opened && opened !== puzzle?.id && <Notice text={words.dailyReplaced} />}
      {puzzle ? (
        <FreePlay
          puzzle={puzzle}
          title={[words.daily[puzzle.kind], puzzle.title].filter(Boolean).join(" · ")}
          dailies={puzzles.filter((other) => other !== puzzle).map(({ kind }) => kind)}
          address={address}
        />
      ) : (
        <StarterSet />
      )}
    </>
  );
}

function Linked({ id, address }: Props & { id: string }): JSX.Element {
  const words = usePractiseWords();
  const query = usePlayerQuery(LinkedQuestionDocument, { id });
  return (
    <Loaded query={query}>
      {({ puzzle }) =>
        puzzle ? (
          <FreePlay
            puzzle={puzzle}
            title={puzzle.title ?? words.puzzle}
            dailies={["WAITS"]}
            address={address}
          />
        ) : (
          <Empty title={words.gone}>
            <p class="quiet">{words.goneWhy}</p>
            <Link to={{ view: "practise" }} class="button primary">
              {words.daily.WAITS}
            </Link>
          </Empty>
        )
      }
    </Loaded>
  );
}

interface FreePlayProps extends Props {
  puzzle: QuestionFragment;
  title: string;
  /** The daily puzzles to offer links to. */
  dailies: PuzzleKind[];
}

/** A puzzle outside any collection. The address says what the next is chosen from. */
function FreePlay({ puzzle, title, dailies, address }: FreePlayProps): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const player = usePlayer();
  return (
    <PuzzleScreen
      key={puzzle.id}
      puzzle={puzzle}
      title={address.review ? `${words.review} · ${title}` : title}
      onward={(button) => <NextPuzzle {...button} choice={address} from={puzzle} />}
    >
      <section class="card stack">
        <h3>{words.nextFrom}</h3>
        <div class="choice">
          <Select
            orAny={common.any}
            label={common.filter.kind}
            choices={KINDS}
            nameOf={(kind) => common.kinds[kind]}
            value={address.kind}
            onChange={(kind) => amend({ kind })}
          />
          <PuzzleFilters address={address} onChange={amend} />
        </div>
        <NextPuzzle label={words.find} choice={{ ...address, review: undefined }} from={puzzle} />
        {player && !address.review && <ReviewsDue />}
      </section>
      {!player && <NameOffer />}
      <MoreToPlay dailies={dailies} />
    </PuzzleScreen>
  );
}

const COLLECTIONS_LISTED = 5;

function MoreToPlay({ dailies }: Pick<FreePlayProps, "dailies">): JSX.Element | null {
  const words = usePractiseWords();
  const { data } = useQuery(NewestCollectionsDocument, { first: COLLECTIONS_LISTED });
  const { nodes = [], totalCount = 0 } = data?.collections ?? {};
  if (dailies.length === 0 && totalCount === 0) return null;
  return (
    <section class="card stack">
      <h3>{words.more}</h3>
      <p class="links">
        {dailies.map((kind) => (
          <Link
            key={kind}
            to={{ view: "practise", daily: kind === "WAITS" ? undefined : kind.toLowerCase() }}
          >
            {words.daily[kind]}
          </Link>
        ))}
        {nodes.map(({ id, title }) => (
          <Link key={id} to={{ collection: id }}>
            {title}
          </Link>
        ))}
        {totalCount > nodes.length && (
          <Link to={{ view: "collections" }}>{words.allCollections}</Link>
        )}
      </p>
    </section>
  );
}
