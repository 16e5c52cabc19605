/** Under the teacher's table: for each puzzle, the answers that pupils gave, and who gave them. */
import { Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { parseTile } from "../../../mahjong/parse.js";
import { Link } from "../../address.js";
import { useAdminQuery } from "../../admin.js";
import { GivenAnswersDocument, type GivenAnswersQuery } from "../../generated/operations.js";
import { useWords } from "../../language/words.js";
import { PuzzleHand } from "../../parts/puzzle.js";
import { Loaded } from "../../parts/states.js";
import { NamedTile } from "../../parts/tiles.js";
import { useMoveName } from "../../table/move-name.js";
import { usePlayerWords } from "./words.js";

type Puzzle = NonNullable<GivenAnswersQuery["collection"]>["puzzles"]["nodes"][number];
type Answer = NonNullable<Puzzle["givenAnswers"]>[number];

interface Props {
  id: string;
  /** All of the collection's puzzles, to number those of one page. */
  order: { id: string }[];
}

export function GivenAnswers({ id, order }: Props): JSX.Element {
  const { given: words } = usePlayerWords();
  const [after, setAfter] = useState<string | null>();
  const query = useAdminQuery(GivenAnswersDocument, { id, after });
  const { nodes = [], pageInfo } = query.data?.collection?.puzzles ?? {};
  const section = useRef<HTMLElement>(null);

  function turnTo(cursor: string | null | undefined): void {
    setAfter(cursor);
    section.current?.scrollIntoView();
  }

  return (
    <section ref={section} class="card stack">
      <h3>{words.title}</h3>
      <Loaded query={query}>
        {() => (
          <ol class="stack given-answers">
            {nodes.map((puzzle) => (
              <li key={puzzle.id} class="stack">
                <Link to={{ collection: id, puzzle: puzzle.id }}>
                  {words.puzzle(order.findIndex(({ id }) => id === puzzle.id) + 1)} {puzzle.title}
                </Link>
                <PuzzleHand puzzle={puzzle} />
                {puzzle.givenAnswers?.length === 0 && <p class="quiet">{words.nobody}</p>}
                {puzzle.givenAnswers?.map((answer) => (
                  <Given
                    key={`${answer.move} ${answer.tiles}`}
                    answer={answer}
                    offered={puzzle.table?.offered}
                  />
                ))}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <p class="row pager class-pager">
        {after && (
          <button type="button" class="small" onClick={() => turnTo(undefined)}>
            {words.first}
          </button>
        )}
        {pageInfo?.hasNextPage && (
          <button type="button" class="small" onClick={() => turnTo(pageInfo.endCursor)}>
            {words.more}
          </button>
        )}
      </p>
    </section>
  );
}

function Given({ answer, offered }: { answer: Answer; offered?: string | null }): JSX.Element {
  const { tiles, move, correct, playerCount, playerNames } = answer;
  const { given: words } = usePlayerWords();
  const { notReady } = useWords();
  const moveName = useMoveName();
  return (
    <div class="row given">
      <span class={correct ? "chip good" : "chip bad"}>
        {(correct ? words.right : words.wrong)(playerCount)}
      </span>
      {tiles.length === 0 ? (
        <strong>{move ? moveName(move, offered) : notReady}</strong>
      ) : (
        <div class="tiles">
          {tiles.map(parseTile).map((tile) => (
            <NamedTile key={tile} tile={tile} />
          ))}
        </div>
      )}
      <p class="quiet names">
        {playerNames.map((name, place) => (
          <Fragment key={name}>
            {place > 0 && words.comma}
            <bdi>{name}</bdi>
          </Fragment>
        ))}
        {playerNames.length < playerCount && "…"}
      </p>
    </div>
  );
}
