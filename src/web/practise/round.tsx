import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { parseHand } from "../../mahjong/parse.js";
import { nameOf, type Tile } from "../../mahjong/tile.js";
import { type Address, amend } from "../address.js";
import { request } from "../api/client.js";
import { type QuestionFragment, SubmitAnswerDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Difficulty } from "../parts/difficulty.js";
import { Link } from "../parts/link.js";
import { PuzzleFilters } from "../parts/puzzle-filters.js";
import { HandPicture } from "../tiles/hand-picture.js";
import { AnswerSheet } from "./answer-sheet.js";
import { NextPuzzle } from "./next-puzzle.js";
import { loadStreak, recordAnswer, type Streak } from "./streak.js";
import { type Marking, Verdict } from "./verdict.js";

interface Props {
  puzzle: QuestionFragment;
  address: Address;
}

/** One puzzle, from the question to the verdict. */
export function Round({ puzzle, address }: Props): JSX.Element {
  const words = useWords();
  const hand = parseHand(puzzle.hand);
  const [streak, setStreak] = useState(loadStreak);
  const [marking, setMarking] = useState<Marking>();
  const heading = useRef<HTMLHeadingElement>(null);
  const daily = !address.puzzle;

  // The button that led here is gone, so keyboards and screen readers start again from the top.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  async function submit(picks: Tile[]): Promise<void> {
    const variables = { puzzleId: puzzle.id, tiles: picks.map(nameOf) };
    const { submitAnswer } = await request(SubmitAnswerDocument, variables);
    setStreak(recordAnswer(puzzle.id, submitAnswer.correct));
    setMarking(submitAnswer);
  }

  return (
    <>
      <section class="felt stack">
        <header class="row spread">
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {daily && words.practise.daily}
              {daily && puzzle.title && " · "}
              {puzzle.title ?? (!daily && words.practise.puzzle)}
            </h2>
            <p class="quiet">
              <Difficulty level={puzzle.difficulty} /> {words.rulesInBrief[puzzle.rules]}
            </p>
          </div>
          <StreakCount streak={streak} />
        </header>
        <HandPicture hand={hand} />
      </section>
      <div class="columns with-aside">
        <section class="card stack">
          {marking ? (
            <Verdict hand={hand} marking={marking}>
              <NextPuzzle primary currentId={puzzle.id} address={address} />
            </Verdict>
          ) : (
            <AnswerSheet onSubmit={submit} />
          )}
        </section>
        <aside class="card stack">
          <h3>{words.practise.nextFrom}</h3>
          <PuzzleFilters address={address} onChange={amend} />
          {!marking && <NextPuzzle currentId={puzzle.id} address={address} />}
          <p class="row actions">
            <Link to={{ puzzle: puzzle.id }}>{words.practise.link}</Link>
            {!daily && <Link to={{ view: "practise" }}>{words.practise.daily}</Link>}
            {marking && (
              <Link to={{ hand: puzzle.hand, rules: puzzle.rules }}>{words.practise.inSolver}</Link>
            )}
          </p>
        </aside>
      </div>
    </>
  );
}

function StreakCount({ streak }: { streak: Streak }): JSX.Element {
  const { practise: words } = useWords();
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
