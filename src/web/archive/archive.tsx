import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Address, amend, Link, oneOf } from "../address.js";
import { useAdminRequest, useCanEdit } from "../admin.js";
import { revise, useQuery } from "../api.js";
import {
  ArchiveCountDocument,
  ArchiveCsvDocument,
  ArchivePageDocument,
  type PuzzleFilter,
  type WarningFragment,
} from "../generated/operations.js";
import { KINDS, ORDERS, useWords } from "../language/words.js";
import { CsvButton } from "../parts/csv-button.js";
import { EditDialog, type Labelled } from "../parts/edit-dialog.js";
import { ArchiveFilters, filterOf, narrows } from "../parts/filter.js";
import { Warnings } from "../parts/setup.js";
import { Empty, Loaded } from "../parts/states.js";
import { StarterSet } from "../practise/starter-set.js";
import { RecentlyDeleted } from "./deleted.js";
import { DeleteDialog } from "./deletion.js";
import { Outcome } from "./outcome.js";
import { firstNumberOn, PAGE_SIZE, type Page, Pager } from "./pager.js";
import { type Puzzle, PuzzleCard } from "./puzzle-card.js";
import { Selection, useSelection } from "./selection.js";
import { useArchiveWords } from "./words.js";

const FIRST_PAGE: Address = { after: undefined, before: undefined, from: undefined };

export function Archive({ address }: { address: Address }): JSX.Element {
  return address.deleted ? (
    <RecentlyDeleted after={address.after} />
  ) : (
    <Puzzles address={address} />
  );
}

function Puzzles({ address }: { address: Address }): JSX.Element {
  const words = useArchiveWords();
  const canEdit = useCanEdit();
  const { pastTheEnd } = useWords().list;
  const kind = oneOf(KINDS, address.kind);
  const filter = { ...filterOf(address), kinds: kind ? [kind] : KINDS };
  const listing = { filter, orderBy: oneOf(ORDERS, address.order) ?? "NEWEST" };
  const { after, before } = address;
  const withAnswers = canEdit && address.answers === "true";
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
  const [deleting, setDeleting] = useState<{ ids: string[]; puzzle?: Puzzle }>();

  const [selected, setSelected] = useSelection();
  const [outcome, setOutcome] = useState<JSX.Element>();
  const without = (ids: string[]): string[] => selected.filter((id) => !ids.includes(id));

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
    const { note, bestDiscards, bestMoves, ...labels } = saved;
    const edited = (card: Puzzle): Puzzle => ({
      ...card,
      ...labels,
      ...(card.waits && { note, bestDiscards, bestMoves }),
    });
    changeCards((cards) => cards.map((card) => (card.id === saved.id ? edited(card) : card)));
    if (warnings.length > 0) setOutcome(<Warnings warnings={warnings} />);
  }

  function showDeletion(goneIds: string[], undo: JSX.Element | undefined): void {
    changeCards((cards) => cards.filter(({ id }) => !goneIds.includes(id)));
    setSelected(without(goneIds));
    setOutcome(undo);
  }

  function toggle({ id }: Puzzle): void {
    setSelected(selected.includes(id) ? without([id]) : [...selected, id]);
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
              canEdit={canEdit}
              selected={selected.includes(puzzle.id)}
              onToggle={() => toggle(puzzle)}
              onEdit={() => setEditing(puzzle)}
              onDelete={() => setDeleting({ ids: [puzzle.id], puzzle })}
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
      {canEdit && <Tools filter={filter} />}
      <div class="row spread">
        <strong ref={status} role="status" tabIndex={-1}>
          {total !== undefined &&
            (from && shown.nodes.length < total
              ? words.range(from, from + shown.nodes.length - 1, total)
              : words.count(total))}
        </strong>
        {canEdit && (
          <label class="row toggle">
            <input
              type="checkbox"
              checked={withAnswers}
              onChange={() => amend({ answers: withAnswers ? undefined : "true" })}
            />
            {words.showAnswers}
          </label>
        )}
      </div>
      {badCursor ? (
        <DeadEnd title={words.badCursor} exit={words.firstPage} to={firstPage} />
      ) : (
        <Loaded query={{ ...page, failure: page.failure ?? count.failure, reload }}>
          {({ puzzles }) => list(puzzles)}
        </Loaded>
      )}
      {outcome ? (
        <Outcome onClose={() => setOutcome(undefined)}>{outcome}</Outcome>
      ) : (
        canEdit &&
        selected.length > 0 && (
          <Selection
            ids={selected}
            listing={listing}
            total={total}
            onChange={setSelected}
            onDelete={() => setDeleting({ ids: selected })}
            onDone={finishSelection}
          />
        )
      )}
      {editing && (
        <EditDialog puzzle={editing} onSaved={showEdit} onCancel={() => setEditing(undefined)} />
      )}
      {deleting && (
        <DeleteDialog {...deleting} onDone={showDeletion} onCancel={() => setDeleting(undefined)} />
      )}
    </>
  );
}

function Tools({ filter }: { filter: PuzzleFilter }): JSX.Element {
  const words = useArchiveWords();
  const { product } = useWords();
  const adminRequest = useAdminRequest();
  return (
    <div class="row">
      <Link to={{ view: "import" }} class="button small">
        {words.import}
      </Link>
      <Link to={{ view: "archive", deleted: "true" }} class="button small">
        {words.deleted.title}
      </Link>
      <CsvButton
        key={JSON.stringify(filter)}
        label={words.download}
        title={product}
        contents={words.file}
        load={async () => (await adminRequest(ArchiveCsvDocument, { filter })).puzzlesCsv}
      />
    </div>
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
