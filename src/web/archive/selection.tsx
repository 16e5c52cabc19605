/** What can be done with many puzzles at once: retagging, collecting and deleting them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mayHaveArrived, useAdminRequest } from "../admin.js";
import { request, useAction } from "../api.js";
import { AddDialog, Added } from "../collections/dialogs.js";
import { useCollectionWords } from "../collections/words.js";
import {
  ArchiveIdsDocument,
  type ArchiveIdsQuery,
  type PuzzleFilter,
  type PuzzleOrder,
  TagPuzzlesDocument,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Dialog } from "../parts/dialog.js";
import { Input, splitTags } from "../parts/fields.js";
import { FailureMessage } from "../parts/states.js";
import { recall, remember, useStorage } from "../storage.js";
import { useArchiveWords } from "./words.js";

/** The most that `tagPuzzles` and `deletePuzzles` take. */
const MOST_SELECTED = 1000;

/** The ids of the ticked puzzles. The tab keeps them, so they outlast Play and a reload. */
export function useSelection(): [string[], (ids: string[]) => void] {
  useStorage();
  return [
    recall("selection", "sessionStorage")?.match(/\S+/g) ?? [],
    (ids) => remember("selection", ids.join(" "), "sessionStorage"),
  ];
}

interface Listing {
  filter: PuzzleFilter;
  orderBy: PuzzleOrder;
}

interface Props {
  /** In the order in which they were ticked, which is their order in a collection. */
  ids: string[];
  listing: Listing;
  total: number | undefined;
  onChange(ids: string[]): void;
  onDelete(): void;
  /** With a sentence that says what was done. */
  onDone(outcome: JSX.Element): void;
}

export function Selection({ ids, listing, total, onChange, onDelete, onDone }: Props): JSX.Element {
  const words = useArchiveWords();
  const [dialog, setDialog] = useState<"tags" | "collection">();
  const close = (): void => setDialog(undefined);
  const selectAll = useAction(
    () => idsIn(listing),
    (all) => onChange([...new Set([...ids, ...all])]),
  );

  return (
    <div class="bar card row spread">
      <p class="row">
        <strong>{words.selected(ids.length)}</strong>
        {total !== undefined && total > 1 && total <= MOST_SELECTED && (
          <button
            type="button"
            class="small plain"
            aria-busy={selectAll.busy}
            onClick={selectAll.run}
          >
            {words.selectAll(total)}
          </button>
        )}
        <button type="button" class="small plain" onClick={() => onChange([])}>
          {words.selectNone}
        </button>
      </p>
      <p class="row">
        <button type="button" class="small plain" onClick={onDelete}>
          {useWords().list.delete}
        </button>
        <button type="button" class="small" onClick={() => setDialog("tags")}>
          {words.retag}
        </button>
        <button type="button" class="small primary" onClick={() => setDialog("collection")}>
          {useCollectionWords().add}
        </button>
      </p>
      <FailureMessage failure={selectAll.failure} />
      {dialog === "tags" && <RetagDialog ids={ids} onDone={onDone} onCancel={close} />}
      {dialog === "collection" && (
        <AddDialog
          puzzleIds={ids}
          onAdded={(addition) => onDone(<Added {...addition} />)}
          onCancel={close}
        />
      )}
    </div>
  );
}

async function idsIn(listing: Listing): Promise<string[]> {
  const ids: string[] = [];
  let after: string | null = null;
  do {
    const { puzzles }: ArchiveIdsQuery = await request(ArchiveIdsDocument, { ...listing, after });
    ids.push(...puzzles.nodes.map(({ id }) => id));
    after = puzzles.pageInfo.hasNextPage ? puzzles.pageInfo.endCursor : null;
  } while (after && ids.length < MOST_SELECTED);
  return ids;
}

function RetagDialog(props: Pick<Props, "ids" | "onDone"> & { onCancel(): void }): JSX.Element {
  const { skipped } = useCollectionWords();
  const words = useArchiveWords();
  const { edit } = useWords();
  const adminRequest = useAdminRequest();
  const [added, setAdded] = useState("");
  const [removed, setRemoved] = useState("");
  const input = {
    ids: props.ids,
    add: splitTags(added),
    remove: splitTags(removed),
    skipMissing: true,
  };

  async function send(): Promise<JSX.Element> {
    // A retry's count would leave out what the first request changed.
    const isRetry = mayHaveArrived(retag.failure);
    const { changedCount, puzzles } = (await adminRequest(TagPuzzlesDocument, { input }))
      .tagPuzzles;
    const changes = changedCount > 0 ? words.retagged(changedCount) : words.tagsUnchanged;
    const missing = props.ids.length - puzzles.length;
    return (
      <span>
        {puzzles.length > 0 && (isRetry ? words.tagsSaved : changes)}{" "}
        {missing > 0 && skipped(missing)}
      </span>
    );
  }
  const retag = useAction(send, props.onDone);

  return (
    <Dialog title={words.retag} confirm={edit.confirm} action={retag} onCancel={props.onCancel}>
      <p class="quiet">{words.selected(props.ids.length)}</p>
      <Input autocapitalize="off" label={edit.addTags} value={added} onChange={setAdded} />
      <Input autocapitalize="off" label={words.removeTags} value={removed} onChange={setRemoved} />
    </Dialog>
  );
}
