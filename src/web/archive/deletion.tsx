/** Deleting puzzles: a confirmation that says what goes with them, and then an Undo. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { mayHaveArrived, useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import {
  DeletePuzzlesDocument,
  PreviewDeletionDocument,
  type PreviewDeletionMutation,
  type PuzzleLabelsFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Dialog } from "../parts/dialog.js";
import { PuzzleHand } from "../parts/puzzle.js";
import { Restoring } from "./restore.js";
import { useArchiveWords } from "./words.js";

type Losses = PreviewDeletionMutation["deletePuzzles"];

interface Props {
  ids: string[];
  /** It is drawn, if there is only one. */
  puzzle?: PuzzleLabelsFragment;
  onDone(goneIds: string[], undo: JSX.Element | undefined): void;
  onCancel(): void;
}

export function DeleteDialog({ ids, puzzle, onDone, onCancel }: Props): JSX.Element {
  const { deletion: words } = useArchiveWords();
  const { list, retry } = useWords();
  const adminRequest = useAdminRequest();
  const [losses, setLosses] = useState<Losses>();
  const preview = useAction(
    async () => (await adminRequest(PreviewDeletionDocument, { ids })).deletePuzzles,
    setLosses,
  );
  useEffect(() => void preview.run(), []);

  // The Undo takes its ids from the preview, since a retry finds nothing left to delete.
  const going = losses?.deletedIds ?? ids;
  const undo = (text: string): JSX.Element => <Undo key={Date.now()} ids={going} text={text} />;
  const deletion = useAction(
    () => adminRequest(DeletePuzzlesDocument, { ids: going }),
    () => onDone(ids, going.length > 0 ? undo(words.done(going.length)) : undefined),
  );
  const mayBeDone = useRef(false);
  mayBeDone.current ||= mayHaveArrived(deletion.failure);

  return (
    <Dialog
      destructive
      title={words.title(going.length || ids.length)}
      confirm={losses ? list.delete : preview.failure ? retry : words.checking}
      // A preview changes nothing, so the dialog can be closed while it runs.
      action={losses ? deletion : { ...preview, busy: false }}
      onCancel={mayBeDone.current ? () => onDone([], undo(words.unconfirmed)) : onCancel}
    >
      {puzzle && <PuzzleHand puzzle={puzzle} />}
      <div class="stack" role="status">
        {losses && <WhatGoes losses={losses} />}
      </div>
      <p class="quiet">{words.undoable}</p>
    </Dialog>
  );
}

function WhatGoes({ losses }: { losses: Losses }): JSX.Element {
  const { deletedIds, collections, attemptCount, playerCount } = losses;
  const { deletion: words } = useArchiveWords();
  if (deletedIds.length === 0) return <p>{words.already}</p>;
  if (collections.length === 0 && attemptCount === 0) return <p>{words.takesNothing}</p>;
  return (
    <ul class="message warn">
      {collections.map(({ collection, puzzleCount }) => (
        <li key={collection.id}>{words.fromCollection(collection.title, puzzleCount)}</li>
      ))}
      {attemptCount > 0 && <li>{words.fromResults(attemptCount, playerCount)}</li>}
    </ul>
  );
}

function Undo({ ids, text }: { ids: string[]; text: string }): JSX.Element {
  const { undo } = useArchiveWords().deletion;
  const [isPressed, setPressed] = useState(false);
  if (isPressed) return <Restoring findIds={() => ids} />;
  return (
    <p class="row">
      {text}
      <button type="button" class="small primary" onClick={() => setPressed(true)}>
        {undo}
      </button>
    </p>
  );
}
