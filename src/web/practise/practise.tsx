import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { parseHand } from "../../mahjong/parse.js";
import { nameOf, SUITS, suitOf, TILES, type Tile } from "../../mahjong/tile.js";
import { type Address, amend, Link, visit } from "../address.js";
import { type Action, request, useAction, useQuery } from "../api.js";
import {
  DailyQuestionDocument,
  LinkedQuestionDocument,
  type PuzzleFilter,
  type QuestionFragment,
  RandomPuzzleDocument,
  SubmitAnswerDocument,
} from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { filterOf, PuzzleFilters } from "../parts/filter.js";
import { Difficulty, StarterSet } from "../parts/puzzle.js";
import { Empty, FailureMessage, Loaded } from "../parts/states.js";
import { HandPicture, Keypad } from "../parts/tiles.js";
import { loadStreak, recordAnswer, type Streak } from "./streak.js";
import { type Marking, Verdict } from "./verdict.js";
import { usePractiseWords } from "./words.js";

export function Practise({ address }: { address: Address }): JSX.Element {
  const id = address.puzzle;
  return id ? <Linked key={id} id={id} address={address} /> : <Daily address={address} />;
}

function Daily({ address }: { address: Address }): JSX.Element {
  const query = useQuery(DailyQuestionDocument, {});
  return (
    <Loaded query={query}>
      {({ dailyPuzzle }) =>
        dailyPuzzle ? (
          <Round key={dailyPuzzle.id} puzzle={dailyPuzzle} address={address} />
        ) : (
          <StarterSet />
        )
      }
    </Loaded>
  );
}

function Linked({ id, address }: { id: string; address: Address }): JSX.Element {
  const words = usePractiseWords();
  const query = useQuery(LinkedQuestionDocument, { id });
  return (
    <Loaded query={query}>
      {({ puzzle }) =>
        puzzle ? (
          <Round puzzle={puzzle} address={address} />
        ) : (
          <Empty title={words.gone}>
            <p class="quiet">{words.goneWhy}</p>
            <Link to={{ view: "practise" }} class="button primary">
              {words.daily}
            </Link>
          </Empty>
        )
      }
    </Loaded>
  );
}

interface RoundProps {
  puzzle: QuestionFragment;
  address: Address;
}

/** One puzzle, from the question to the verdict. */
function Round({ puzzle, address }: RoundProps): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const hand = parseHand(puzzle.hand);
  const [streak, setStreak] = useState(loadStreak);
  const [picks, setPicks] = useState<Tile[]>();
  const [marking, setMarking] = useState<Marking>();
  const heading = useRef<HTMLHeadingElement>(null);
  const daily = !address.puzzle;

  // The button that led here is gone, so keyboards and screen readers start again from the top.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  const submit = useAction(async () => {
    const variables = { puzzleId: puzzle.id, tiles: (picks ?? []).map(nameOf) };
    const { submitAnswer } = await request(SubmitAnswerDocument, variables);
    setStreak(recordAnswer(puzzle.id, submitAnswer.correct));
    setMarking(submitAnswer);
  });

  return (
    <>
      <section class="felt stack">
        <header class="row spread">
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {daily && words.daily}
              {daily && puzzle.title && " · "}
              {puzzle.title ?? (!daily && words.puzzle)}
            </h2>
            <p class="quiet">
              <Difficulty level={puzzle.difficulty} /> {common.rulesInBrief[puzzle.rules]}
            </p>
          </div>
          <StreakCount streak={streak} />
        </header>
        <HandPicture hand={hand} />
        {hand.partial && <p class="quiet">{words.partial}</p>}
        {hand.wildcards && <p class="quiet">{words.wildcards}</p>}
      </section>
      <div class="columns with-aside">
        <section class="card stack">
          {marking ? (
            <Verdict hand={hand} marking={marking}>
              <NextPuzzle primary currentId={puzzle.id} address={address} />
            </Verdict>
          ) : (
            <AnswerSheet
              wide={Boolean(hand.wildcards)}
              picks={picks}
              onChange={setPicks}
              submit={submit}
            />
          )}
        </section>
        <aside class="card stack">
          <h3>{words.nextFrom}</h3>
          <PuzzleFilters address={address} onChange={amend} />
          {!marking && (
            <NextPuzzle currentId={puzzle.id} address={address} disabled={submit.busy} />
          )}
          <p class="row actions">
            <Link to={{ puzzle: puzzle.id }}>{words.link}</Link>
            {!daily && <Link to={{ view: "practise" }}>{words.daily}</Link>}
            {marking && (
              <Link to={{ hand: puzzle.hand, rules: puzzle.rules }}>{words.inSolver}</Link>
            )}
          </p>
        </aside>
      </div>
    </>
  );
}

function StreakCount({ streak }: { streak: Streak }): JSX.Element {
  const words = usePractiseWords();
  return (
    <dl class="streak">
      <div>
        <dt class="quiet">{words.streak}</dt>
        <dd>{streak.current}</dd>
      </div>
      <div>
        <dt class="quiet">{words.best}</dt>
        <dd>{streak.best}</dd>
      </div>
    </dl>
  );
}

interface AnswerSheetProps {
  /** No tiles means "not ready". Undefined until something is picked. */
  picks: Tile[] | undefined;
  onChange(picks: Tile[] | undefined): void;
  submit: Action;
  /** Whole suits may be waits, and nine taps for each would be tedious. */
  wide: boolean;
}

function AnswerSheet({ picks, onChange, submit, wide }: AnswerSheetProps): JSX.Element {
  const common = useWords();
  const words = usePractiseWords();
  const notReady = picks?.length === 0;
  const isPicked = (tile: Tile): boolean => picks?.includes(tile) ?? false;

  function toggle(tiles: Tile[]): void {
    const others = picks?.filter((pick) => !tiles.includes(pick)) ?? [];
    if (!tiles.every(isPicked)) onChange([...others, ...tiles]);
    else onChange(others.length > 0 ? others : undefined);
  }

  return (
    <div class="stack answer-sheet">
      <h3>{words.question}</h3>
      <Keypad
        label={words.question}
        isPicked={isPicked}
        isAvailable={() => !submit.busy}
        onPress={(tile) => toggle([tile])}
      />
      {wide && (
        <div class="row">
          {SUITS.map((suit) => {
            const tiles = TILES.filter((tile) => suitOf(tile) === suit);
            return (
              <button
                key={suit}
                type="button"
                class="small switch"
                aria-pressed={tiles.every(isPicked)}
                disabled={submit.busy}
                onClick={() => toggle(tiles)}
              >
                {words.wholeSuit(common.suits[suit])}
              </button>
            );
          })}
        </div>
      )}
      <div class="row spread">
        <button
          type="button"
          class="switch"
          aria-pressed={notReady}
          disabled={submit.busy}
          onClick={() => onChange(notReady ? undefined : [])}
        >
          {common.notReady}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!picks}
          aria-busy={submit.busy}
          onClick={submit.run}
        >
          {words.submit}
        </button>
      </div>
      <FailureMessage failure={submit.failure} />
    </div>
  );
}

interface NextPuzzleProps {
  currentId: string;
  address: Address;
  primary?: boolean;
  disabled?: boolean;
}

/** The button that goes to a random puzzle among those the address asks for. */
function NextPuzzle({ currentId, address, primary, disabled }: NextPuzzleProps): JSX.Element {
  const words = usePractiseWords();
  const [exhausted, setExhausted] = useState<Address>();
  const next = useAction(
    () => pick(filterOf(address), currentId),
    (puzzle) => (puzzle ? visit({ ...address, view: undefined, puzzle }) : setExhausted(address)),
  );

  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        disabled={disabled}
        aria-busy={next.busy}
        onClick={next.run}
      >
        {primary ? words.next : words.skip}
      </button>
      {exhausted === address && (
        <p class="message warn" role="alert">
          {words.noMatch}
        </p>
      )}
      <FailureMessage failure={next.failure} />
    </>
  );
}

/** A puzzle not answered lately if there is one, or else any but the current one. */
async function pick(filter: PuzzleFilter, currentId: string): Promise<string | undefined> {
  for (const exclude of [[...loadStreak().answered, currentId], [currentId]]) {
    const { randomPuzzle } = await request(RandomPuzzleDocument, { filter, exclude });
    if (randomPuzzle) return randomPuzzle.id;
  }
  return undefined;
}
