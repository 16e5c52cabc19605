import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Address, amend, Link, oneOf } from "../address.js";
import { revise, useQuery } from "../api.js";
import {
  ArchiveCountDocument,
  ArchivePageDocument,
  type ArchivePageQuery,
  type WarningFragment,
} from "../generated/operations.js";
import { KINDS, ORDERS, useWords } from "../language/words.js";
import { EditDialog, type Labelled } from "../parts/edit-dialog.js";
import { ArchiveFilters, filterOf, narrows } from "../parts/filter.js";
import { Warnings } from "../parts/setup.js";
import { Empty, Loaded } from "../parts/states.js";
import { StarterSet } from "../practise/starter-set.js";
import { DeleteDialog, type Puzzle, PuzzleCard } from "./puzzle-card.js";
import { Selection, useSelection } from "./selection.js";
import { useArchiveWords } from "./words.js";

type Page = ArchivePageQuery["puzzles"];

const PAGE_SIZE = 12;
const FIRST_PAGE: Address = { after: undefined, before: undefined, from: undefined };

export function Archive({ address }: { address: Address }): JSX.Element {
  const words = useArchiveWords();
  const { pastTheEnd } = useWords().list;
  const kind = oneOf(KINDS, address.kind);
  const filter = { ...filterOf(address), kinds: kind ? [kind] : KINDS };
  const listing = { filter, orderBy: oneOf(ORDERS, address.order) ?? "NEWEST" };
  const { after, before } = address;
  const withAnswers = address.answers === "true";
  const firstPage = { ...address, ...FIRST_PAGE };

  const count = useQuery(ArchiveCountDocument, { filter });
  const page = useQuery(ArchivePageDocument, {
    ...listing,
    withAnswers,
    ...(before ? { last: PAGE_SIZE, before } : { first: PAGE_SIZE, after }),
  });
  const total = count.outdated ? undefined : count.data?.puzzles.totalCount;
  const shown = page.outdated ? undefined : page.data?.puzzles;
  const from = shown && firstNumberOn(shown, address, total);
  const badCursor = ["after", "before"].includes(page.failure?.details.field ?? "");

  // The dialogs are held here, so that they and what is typed in them outlive their card.
  const [editing, setEditing] = useState<Puzzle>();
  const [deleting, setDeleting] = useState<Puzzle>();

  const [selected, setSelected] = useSelection();
  const [outcome, setOutcome] = useState<JSX.Element>();
  const without = (id: string): string[] => selected.filter((other) => other !== id);

  // A card that leaves the list takes the focus with it. Reading then resumes at the count.
  const status = useRef<HTMLElement>(null);
  const changed = useRef(false);
  useLayoutEffect(() => {
    if (changed.current && document.activeElement === document.body) {
      status.current?.focus({ preventScroll: true });
    }
  }, [page.data, editing, deleting, outcome]);

  function changeCards(change: (cards: Puzzle[]) => Puzzle[]): void {
    changed.current = true;
    revise(ArchivePageDocument, ({ puzzles }) => ({
      puzzles: { ...puzzles, nodes: change(puzzles.nodes) },
    }));
    setEditing(undefined);
    setDeleting(undefined);
  }

  function showEdit(saved: Labelled, warnings: WarningFragment[]): void {
    // A card whose answer is hidden takes none of it.
    const { note, bestDiscards, ...labels } = saved;
    const edited = (card: Puzzle): Puzzle => ({
      ...card,
      ...labels,
      ...(card.waits && { note, bestDiscards }),
    });
    changeCards((cards) => cards.map((card) => (card.id === saved.id ? edited(card) : card)));
    if (warnings.length > 0) setOutcome(<Warnings warnings={warnings} />);
  }

  function showDeletion({ id }: Puzzle): void {
    changeCards((cards) => cards.filter((card) => card.id !== id));
    setSelected(without(id));
  }

  function toggle({ id }: Puzzle): void {
    setSelected(selected.includes(id) ? without(id) : [...selected, id]);
    setOutcome(undefined);
  }

  function finishSelection(done: JSX.Element): void {
    changed.current = true;
    setSelected([]);
    setOutcome(done);
  }

  function list({ nodes, pageInfo }: Page): JSX.Element | null {
    if (nodes.length === 0) return page.outdated ? null : nothingFound();
    return (
      <>
        <ul class="puzzles">
          {nodes.map((puzzle) => (
            <PuzzleCard
              key={puzzle.id}
              puzzle={puzzle}
              list={firstPage}
              selected={selected.includes(puzzle.id)}
              onToggle={() => toggle(puzzle)}
              onEdit={() => setEditing(puzzle)}
              onDelete={() => setDeleting(puzzle)}
            />
          ))}
        </ul>
        <Pager firstPage={firstPage} pageInfo={pageInfo} from={from} />
      </>
    );
  }

  function nothingFound(): JSX.Element {
    if (after || before) {
      return <DeadEnd title={pastTheEnd} exit={words.firstPage} to={firstPage} />;
    }
    if (kind || narrows(filterOf(address))) {
      return <DeadEnd title={words.noMatch} exit={words.reset} to={{ view: "archive" }} />;
    }
    return <StarterSet />;
  }

  function reload(): void {
    count.reload();
    page.reload();
  }

  return (
    <>
      <ArchiveFilters
        address={address}
        onChange={(changes) => amend({ ...changes, ...FIRST_PAGE })}
      />
      <div class="row spread">
        <strong ref={status} role="status" tabIndex={-1}>
          {total !== undefined &&
            (from && shown.nodes.length < total
              ? words.range(from, from + shown.nodes.length - 1, total)
              : words.count(total))}
        </strong>
        <label class="row toggle">
          <input
            type="checkbox"
            checked={withAnswers}
            onChange={() => amend({ answers: withAnswers ? undefined : "true" })}
          />
          {words.showAnswers}
        </label>
      </div>
      {badCursor ? (
        <DeadEnd title={words.badCursor} exit={words.firstPage} to={firstPage} />
      ) : (
        <Loaded query={{ ...page, failure: page.failure ?? count.failure, reload }}>
          {({ puzzles }) => list(puzzles)}
        </Loaded>
      )}
      {outcome ? (
        <div class="bar card row spread">
          <div class="stack" role="status">
            {outcome}
          </div>
          <button type="button" class="small" onClick={() => setOutcome(undefined)}>
            {words.dismiss}
          </button>
        </div>
      ) : (
        selected.length > 0 && (
          <Selection
            ids={selected}
            listing={listing}
            total={total}
            onChange={setSelected}
            onDone={finishSelection}
          />
        )
      )}
      {editing && (
        <EditDialog puzzle={editing} onSaved={showEdit} onCancel={() => setEditing(undefined)} />
      )}
      {deleting && (
        <DeleteDialog
          puzzle={deleting}
          onDeleted={() => showDeletion(deleting)}
          onCancel={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

/** The place of a page's first puzzle, from 1. A cursor does not tell it, so the address does. */
function firstNumberOn(
  { nodes, pageInfo }: Page,
  address: Address,
  total = Infinity,
): number | undefined {
  if (nodes.length === 0) return undefined;
  if (!pageInfo.hasPreviousPage) return 1;
  const last = total - nodes.length + 1;
  const from = pageInfo.hasNextPage ? Math.min(Number(address.from), last) : last;
  return Number.isInteger(from) && from > 0 ? from : undefined;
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
  firstPage: Address;
  pageInfo: Page["pageInfo"];
  from: number | undefined;
}

function Pager({ firstPage, pageInfo, from }: PagerProps): JSX.Element {
  const words = useArchiveWords();
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = pageInfo;
  const moved = (step: number): Address => ({
    ...firstPage,
    from: from ? String(Math.max(1, from + step)) : undefined,
  });
  return (
    <div class="row pager">
      {hasPreviousPage && startCursor && (
        <Link to={{ ...moved(-PAGE_SIZE), before: startCursor }} class="button">
          {words.previous}
        </Link>
      )}
      {hasNextPage && endCursor && (
        <Link to={{ ...moved(PAGE_SIZE), after: endCursor }} class="button">
          {words.next}
        </Link>
      )}
    </div>
  );
}
