/** The puzzles deleted in the last 30 days, and the way to bring them back. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../address.js";
import { useAdminQuery, useAdminRequest } from "../admin.js";
import {
  DeletedIdsDocument,
  type DeletedIdsQuery,
  DeletedPageDocument,
  type PuzzleLabelsFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Conditions, PuzzleHand } from "../parts/puzzle.js";
import { Empty, Loaded } from "../parts/states.js";
import { Outcome } from "./outcome.js";
import { PAGE_SIZE } from "./pager.js";
import { Restoring } from "./restore.js";
import { useArchiveWords } from "./words.js";

const FIRST_PAGE = { view: "archive", deleted: "true" };

export function RecentlyDeleted({ after }: { after: string | undefined }): JSX.Element {
  const { deleted: words, firstPage, next } = useArchiveWords();
  const { views, language } = useWords();
  const query = useAdminQuery(DeletedPageDocument, { first: PAGE_SIZE, after });
  const { nodes = [], pageInfo } = query.data?.deletedPuzzles ?? {};
  const [outcome, setOutcome] = useState<JSX.Element>();
  const adminRequest = useAdminRequest();

  /** The puzzles of one deletion share their time, and may fill many pages. */
  async function idsDeletedAt(time: string): Promise<string[]> {
    const ids: string[] = [];
    let after: string | null | undefined;
    do {
      const { deletedPuzzles: page }: DeletedIdsQuery = await adminRequest(DeletedIdsDocument, {
        after,
      });
      const nodes = page?.nodes ?? [];
      ids.push(
        ...nodes.filter(({ deletedAt }) => deletedAt === time).map(({ puzzle }) => puzzle.id),
      );
      const isPast = ids.length > 0 && nodes.at(-1)?.deletedAt !== time;
      after = page?.pageInfo.hasNextPage && !isPast ? page.pageInfo.endCursor : undefined;
    } while (after);
    return ids;
  }

  function restore(findIds: () => Promise<string[]> | string[]): void {
    setOutcome(<Restoring key={Date.now()} findIds={findIds} />);
  }

  function deletion(time: string): JSX.Element {
    const together = nodes.filter(({ deletedAt }) => deletedAt === time);
    const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    const until = new Date(together[0]?.restorableUntil ?? time);
    return (
      <section key={time} class="stack">
        <div class="row spread">
          <p class="quiet">{words.when(dates.format(new Date(time)), dates.format(until))}</p>
          {together.length > 1 && (
            <button type="button" class="small" onClick={() => restore(() => idsDeletedAt(time))}>
              {words.restoreAll}
            </button>
          )}
        </div>
        <ul class="puzzles">
          {together.map(({ puzzle }) => (
            <Card key={puzzle.id} puzzle={puzzle} onRestore={() => restore(() => [puzzle.id])} />
          ))}
        </ul>
      </section>
    );
  }

  return (
    <>
      <Link to={{ view: "archive" }} class="back">
        ← {views.archive}
      </Link>
      <div>
        <h2>{words.title}</h2>
        <p class="quiet">{words.about}</p>
      </div>
      {query.failure?.details.code === "UNAUTHENTICATED" ? (
        <Empty title={words.locked}>{null}</Empty>
      ) : (
        <Loaded query={query}>
          {() =>
            nodes.length === 0 ? (
              <Empty title={words.none}>{null}</Empty>
            ) : (
              [...new Set(nodes.map(({ deletedAt }) => deletedAt))].map(deletion)
            )
          }
        </Loaded>
      )}
      <div class="row pager">
        {after && (
          <Link to={FIRST_PAGE} class="button">
            {firstPage}
          </Link>
        )}
        {pageInfo?.hasNextPage && pageInfo.endCursor && (
          <Link to={{ ...FIRST_PAGE, after: pageInfo.endCursor }} class="button">
            {next}
          </Link>
        )}
      </div>
      {outcome && <Outcome onClose={() => setOutcome(undefined)}>{outcome}</Outcome>}
    </>
  );
}

function Card({
  puzzle,
  onRestore,
}: {
  puzzle: PuzzleLabelsFragment;
  onRestore(): void;
}): JSX.Element {
  const { untitled } = useWords();
  return (
    <li class="card stack">
      <h2 class={puzzle.title ? undefined : "quiet"}>{puzzle.title ?? untitled}</h2>
      <PuzzleHand puzzle={puzzle} />
      <div class="row spread">
        <p class="quiet">
          <Conditions puzzle={puzzle} />
        </p>
        <button type="button" class="small primary" onClick={onRestore}>
          {useArchiveWords().deleted.restore}
        </button>
      </div>
    </li>
  );
}
