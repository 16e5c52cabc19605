/** The teacher's table: how each player has done at a collection. */
import type { JSX } from "preact";
import { type Address, Link } from "../../address.js";
import { useAdminQuery, useAdminRequest } from "../../admin.js";
import { archiveChanged, useAction } from "../../api.js";
import {
  ClassProgressDocument,
  type ClassProgressQuery,
  CollectionCsvDocument,
  ResultsCsvDocument,
} from "../../generated/operations.js";
import { useWords } from "../../language/words.js";
import { CsvButton } from "../../parts/csv-button.js";
import { Empty, FailureMessage, Loaded } from "../../parts/states.js";
import { NoSuchCollection } from "../lesson.js";
import { GivenAnswers } from "./given-answers.js";
import { ManagePlayers } from "./manage.js";
import { RatingValue } from "./rating.js";
import { usePlayerWords } from "./words.js";

type Collection = NonNullable<ClassProgressQuery["collection"]>;
type Pupils = NonNullable<Collection["progress"]>;

const PUPILS_A_PAGE = 50;

export function ClassTable({ id, address }: { id: string; address: Address }): JSX.Element {
  const { table: words } = usePlayerWords();
  const adminRequest = useAdminRequest();
  // One more than a page, to learn whether there is another.
  const variables = { id, first: PUPILS_A_PAGE + 1, after: address.after };
  const query = useAdminQuery(ClassProgressDocument, variables);
  const unlock = useAction(() => adminRequest(ClassProgressDocument, variables));

  const reason = query.failure?.details.reason;
  if (reason === "TOKEN_REQUIRED" || reason === "TOKEN_NOT_SET") {
    return (
      <Empty title={words.locked}>
        <p class="quiet">{reason === "TOKEN_REQUIRED" ? words.needsToken : words.localOnly}</p>
        {reason === "TOKEN_REQUIRED" && (
          <button type="button" class="primary" aria-busy={unlock.busy} onClick={unlock.run}>
            {words.unlock}
          </button>
        )}
        {unlock.failure?.details.reason !== reason && <FailureMessage failure={unlock.failure} />}
      </Empty>
    );
  }

  return (
    <Loaded query={query}>
      {({ collection }) => {
        if (!collection) return <NoSuchCollection />;
        const pupils = collection.progress?.slice(0, PUPILS_A_PAGE) ?? [];
        const more = pupils.length < (collection.progress?.length ?? 0);
        return (
          <>
            <section class="felt stack">
              <div>
                <h2>{collection.title}</h2>
                <p class="quiet">{words.about(collection.puzzles.nodes.length)}</p>
              </div>
              <div class="row">
                <button type="button" class="small" onClick={archiveChanged}>
                  {words.refresh}
                </button>
                <Link to={{ collection: id }} class="button small">
                  {words.asPupil}
                </Link>
                <Downloads id={id} title={collection.title} />
              </div>
            </section>
            <Results id={id} collection={collection} pupils={pupils} />
            <p class="row pager class-pager">
              {address.after && <Link to={{ ...address, after: undefined }}>{words.first}</Link>}
              {more && (
                <Link to={{ ...address, after: pupils.at(-1)?.player.id }}>{words.more}</Link>
              )}
            </p>
            {pupils.length > 0 && (
              <GivenAnswers key={id} id={id} order={collection.puzzles.nodes} />
            )}
            <ManagePlayers inTable={pupils.map(({ player }) => player)} />
          </>
        );
      }}
    </Loaded>
  );
}

function Downloads({ id, title }: { id: string; title: string }): JSX.Element {
  const { downloads: words } = usePlayerWords();
  const language = useWords().language === "en" ? "ENGLISH" : "CHINESE";
  const adminRequest = useAdminRequest();
  return (
    <>
      <CsvButton
        {...words.puzzles}
        title={title}
        load={async () =>
          (await adminRequest(CollectionCsvDocument, { id })).collection?.puzzlesCsv
        }
      />
      <CsvButton
        {...words.results}
        title={title}
        load={async () =>
          (await adminRequest(ResultsCsvDocument, { id, language })).collection?.resultsCsv
        }
      />
    </>
  );
}

function Results(props: { id: string; collection: Collection; pupils: Pupils }): JSX.Element {
  const { id, collection, pupils } = props;
  const { table: words, tried, solved } = usePlayerWords();
  const numbers = new Map(collection.puzzles.nodes.map((puzzle, place) => [puzzle.id, place + 1]));
  const hardest = collection.mostMissed ?? [];

  if (pupils.length === 0) return <p class="card quiet">{words.nobody}</p>;
  return (
    <section class="card stack">
      {hardest.length > 0 && (
        <p class="row hardest">
          <strong>{words.hardest}</strong>
          {hardest.map(({ puzzle: { id: puzzle }, missedCount }) => (
            <Link key={puzzle} to={{ collection: id, puzzle }} class="chip bad">
              {words.missedBy(numbers.get(puzzle) ?? 0, missedCount)}
            </Link>
          ))}
        </p>
      )}
      <table class="class-table">
        <thead>
          <tr>
            {[words.name, tried, solved, words.missed].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ player, attemptCount, solvedCount, missed }) => (
            <tr key={player.id}>
              <th scope="row">
                <bdi>{player.name}</bdi> <RatingValue rating={player.rating} />
              </th>
              <td>
                {attemptCount}/{numbers.size}
              </td>
              <td>{solvedCount}</td>
              <td>
                <div class="missed">
                  {missed.map(({ id: puzzle }) => (
                    <Link key={puzzle} to={{ collection: id, puzzle }} class="chip bad">
                      {numbers.get(puzzle)}
                    </Link>
                  ))}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
