import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, amend, Link, oneOf } from "../address.js";
import { useQuery } from "../api.js";
import {
  ArchiveCountDocument,
  ArchivePageDocument,
  type ArchivePageQuery,
} from "../generated/operations.js";
import { ORDERS, useWords } from "../language/language.js";
import { useSettled } from "../parts/fields.js";
import { ArchiveFilters, filterOf, narrows } from "../parts/filter.js";
import { StarterSet } from "../parts/puzzle.js";
import { Empty, Loaded } from "../parts/states.js";
import { PuzzleCard } from "./puzzle-card.js";

const PAGE_SIZE = 12;
const FIRST_PAGE: Address = { after: undefined, before: undefined };

export function Archive({ address }: { address: Address }): JSX.Element {
  const { archive: words } = useWords();
  const [withAnswers, setWithAnswers] = useState(false);
  const search = useSettled(address.search);
  const tag = useSettled(address.tag);
  const filter = filterOf({ ...address, search, tag });
  const { after, before } = address;

  const count = useQuery(ArchiveCountDocument, { filter });
  const page = useQuery(ArchivePageDocument, {
    filter,
    orderBy: oneOf(ORDERS, address.order) ?? "NEWEST",
    withAnswers,
    ...(before ? { last: PAGE_SIZE, before } : { first: PAGE_SIZE, after }),
  });

  function reload(): void {
    count.reload();
    page.reload();
  }

  function nothingFound(): JSX.Element {
    if (after || before) {
      return (
        <DeadEnd
          title={words.pastTheEnd}
          exit={words.firstPage}
          to={{ ...address, ...FIRST_PAGE }}
        />
      );
    }
    if (narrows(filter)) {
      return <DeadEnd title={words.noMatch} exit={words.reset} to={{ view: "archive" }} />;
    }
    return <StarterSet onGenerated={reload} />;
  }

  return (
    <>
      <ArchiveFilters
        address={address}
        onChange={(changes) => amend({ ...changes, ...FIRST_PAGE })}
      />
      <div class="row spread">
        <strong role="status">{count.data && words.count(count.data.puzzles.totalCount)}</strong>
        <label class="row toggle">
          <input
            type="checkbox"
            checked={withAnswers}
            onChange={() => setWithAnswers(!withAnswers)}
          />
          {words.showAnswers}
        </label>
      </div>
      <Loaded query={{ ...page, reload }}>
        {({ puzzles: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            // What an empty page means depends on its filter, which changes before the reply comes.
            !page.loading && nothingFound()
          ) : (
            <>
              <ul class="puzzles">
                {nodes.map((puzzle) => (
                  <PuzzleCard
                    key={puzzle.id}
                    puzzle={puzzle}
                    onEdited={page.reload}
                    onDeleted={reload}
                  />
                ))}
              </ul>
              <Pager address={address} pageInfo={pageInfo} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function DeadEnd({ title, exit, to }: { title: string; exit: string; to: Address }): JSX.Element {
  return (
    <Empty title={title}>
      <Link to={to} class="button">
        {exit}
      </Link>
    </Empty>
  );
}

interface PagerProps {
  address: Address;
  pageInfo: ArchivePageQuery["puzzles"]["pageInfo"];
}

function Pager({ address, pageInfo }: PagerProps): JSX.Element {
  const { archive: words } = useWords();
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = pageInfo;
  return (
    <div class="row pager">
      {hasPreviousPage && startCursor && (
        <Link to={{ ...address, after: undefined, before: startCursor }} class="button">
          {words.previous}
        </Link>
      )}
      {hasNextPage && endCursor && (
        <Link to={{ ...address, after: endCursor, before: undefined }} class="button">
          {words.next}
        </Link>
      )}
    </div>
  );
}
