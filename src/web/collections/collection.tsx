/** One collection: its puzzles, in an order that can be changed. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Link, visit } from "../address.js";
import { useAdminRequest, useCanEdit } from "../admin.js";
import { archiveChanged, Failure, request, revise, useAction, useQuery } from "../api.js";
import {
  CollectionOrderDocument,
  type CollectionContentsFragment as Contents,
  ManagedCollectionDocument,
  UpdateCollectionDocument,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Conditions, Difficulty, PuzzleHand } from "../parts/puzzle.js";
import { Empty, FailureMessage, Loaded } from "../parts/states.js";
import { ignoreSecondTap } from "../parts/tiles.js";
import { useStorage } from "../storage.js";
import { DeleteDialog, EditDialog, rememberCollection } from "./dialogs.js";
import { Header } from "./header.js";
import {
  applyDraft,
  conflicts,
  dropDraft,
  idsOf,
  isUnsaved,
  keepDraft,
  loadDraft,
} from "./order.js";
import { useCollectionWords } from "./words.js";

type Puzzle = Contents["puzzles"]["nodes"][number];

export function Collection({ id }: { id: string }): JSX.Element {
  const words = useCollectionWords();
  const query = useQuery(ManagedCollectionDocument, { id });
  const canEdit = useCanEdit();
  const [dialog, setDialog] = useState<"edit" | "delete">();
  const close = (): void => setDialog(undefined);
  const collection = query.data?.collection;
  useEffect(() => {
    if (collection) rememberCollection(collection);
  }, [collection]);

  function finishEdit(saved: Contents): void {
    show(saved);
    close();
  }

  function finishDeletion(): void {
    dropDraft(id);
    visit({ view: "collections" });
  }

  return (
    <>
      <Loaded query={query}>
        {() =>
          collection ? (
            <>
              <Link to={{ view: "collections" }} class="back">
                ← {words.all}
              </Link>
              <Header collection={collection} canEdit={canEdit} onOpen={setDialog} />
              <Order collection={collection} canEdit={canEdit} />
            </>
          ) : (
            <Gone />
          )
        }
      </Loaded>
      {dialog === "edit" && collection && (
        <EditDialog collection={collection} onSaved={finishEdit} onCancel={close} />
      )}
      {dialog === "delete" && <DeleteDialog id={id} onDeleted={finishDeletion} onCancel={close} />}
    </>
  );
}

function show(saved: Contents): void {
  revise(ManagedCollectionDocument, (kept) =>
    kept.collection?.id === saved.id ? { collection: saved } : kept,
  );
}

export function Gone(): JSX.Element {
  const words = useCollectionWords();
  return (
    <Empty title={words.gone}>
      <Link to={{ view: "collections" }} class="button">
        {words.all}
      </Link>
    </Empty>
  );
}

/** Changes are made here first and saved together, so that a slow link delays no move. */
function Order({ collection, canEdit }: { collection: Contents; canEdit: boolean }): JSX.Element {
  const words = useCollectionWords();
  const adminRequest = useAdminRequest();
  const { id } = collection;
  const stored = collection.puzzles.nodes;
  useStorage();
  const draft = canEdit ? loadDraft(id) : undefined;
  const puzzles = applyDraft(draft, stored);
  const unsaved = isUnsaved(draft, stored);

  function rearrange(from: number, to: number | undefined): void {
    const { removed = [], expected = [idsOf(stored)] } = draft ?? {};
    const ids = idsOf(puzzles);
    const moved = ids.splice(from, 1);
    if (to === undefined) keepDraft(id, { ids, removed: [...removed, ...moved], expected });
    else keepDraft(id, { ids: ids.toSpliced(Math.max(0, to), 0, ...moved), removed, expected });
  }

  const save = useAction(async () => {
    if (!draft) return;
    const { collection: latest } = await request(CollectionOrderDocument, { id });
    if (!latest || conflicts(draft, latest.puzzles.nodes)) {
      archiveChanged();
      throw new Failure("The collection has changed.", { code: latest ? "CONFLICT" : "NOT_FOUND" });
    }
    const puzzleIds = idsOf(applyDraft(draft, latest.puzzles.nodes));
    keepDraft(id, { ...draft, expected: [...draft.expected, puzzleIds] });
    const input = { id, version: latest.version, puzzleIds, skipMissing: true };
    show((await adminRequest(UpdateCollectionDocument, { input })).updateCollection.collection);
    dropDraft(id);
  });

  function revert(): void {
    dropDraft(id);
    save.dismiss();
  }

  // The moves have cancelled out, or were saved by a request whose response was lost.
  useLayoutEffect(() => {
    if (draft && !unsaved) revert();
  });

  // A browser drops the focus from a row that is moved or removed.
  const list = useRef<HTMLOListElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (document.activeElement === focused || !(focused instanceof HTMLElement)) return;
    (focused.isConnected ? focused : list.current)?.focus({ preventScroll: true });
  });

  if (stored.length === 0) {
    return <Empty title={words.empty}>{canEdit && <p class="quiet">{words.howToAdd}</p>}</Empty>;
  }
  return (
    <>
      <ol ref={list} class="card lesson" tabIndex={-1} inert={save.busy}>
        {puzzles.map((puzzle, place) => (
          <Row
            key={puzzle.id}
            puzzle={puzzle}
            place={place}
            count={puzzles.length}
            onMove={canEdit ? (to) => rearrange(place, to) : undefined}
          />
        ))}
      </ol>
      {unsaved && (
        <div class="bar card row spread">
          <strong role="status">{words.unsaved}</strong>
          <div class="row">
            <button type="button" disabled={save.busy} onClick={revert}>
              {words.revert}
            </button>
            <button type="button" class="primary" aria-busy={save.busy} onClick={save.run}>
              {words.saveOrder}
            </button>
          </div>
          <FailureMessage failure={save.failure} />
        </div>
      )}
    </>
  );
}

interface RowProps {
  puzzle: Puzzle;
  place: number;
  count: number;
  /** With no place, it is taken out. Absent for someone who may not edit. */
  onMove?(to: number | undefined): void;
}

function Row({ puzzle, place, count, onMove }: RowProps): JSX.Element {
  const words = useCollectionWords();
  const { untitled } = useWords();
  const number = place + 1;

  function moveToTyped({ currentTarget: field }: JSX.TargetedEvent<HTMLInputElement>): void {
    const typed = Math.round(field.valueAsNumber);
    field.value = String(number);
    if (!Number.isNaN(typed)) onMove?.(typed - 1);
  }

  function mover(sign: string, label: string, to?: number): JSX.Element {
    const possible = to === undefined || (to >= 0 && to < count);
    function press(event: MouseEvent): void {
      ignoreSecondTap(event);
      if (possible) onMove?.(to);
    }
    return (
      <button
        type="button"
        class="small"
        aria-label={label}
        aria-disabled={!possible}
        onClick={press}
      >
        {sign}
      </button>
    );
  }

  return (
    <li>
      {onMove ? (
        <input
          type="number"
          min={1}
          max={count}
          value={number}
          aria-label={words.place(number)}
          onChange={moveToTyped}
        />
      ) : (
        <strong>{number}</strong>
      )}
      <div>
        <Link to={{ puzzle: puzzle.id }}>{puzzle.title ?? untitled}</Link>
        <p class="quiet">
          <Conditions puzzle={puzzle} /> <Difficulty level={puzzle.difficulty} />
        </p>
      </div>
      <PuzzleHand puzzle={puzzle} />
      {onMove && (
        <div class="movers">
          {mover("↑", words.up(number), place - 1)}
          {mover("↓", words.down(number), place + 1)}
          {mover("×", words.takeOut(number))}
        </div>
      )}
    </li>
  );
}
