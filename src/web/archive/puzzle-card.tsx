import type { JSX } from "preact";
import { type Address, Link } from "../address.js";
import { ignoreNotFound, useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import { type ArchivePageQuery, DeletePuzzleDocument } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Dialog } from "../parts/dialog.js";
import { Conditions, Difficulty, PuzzleAnswer, PuzzleHand } from "../parts/puzzle.js";
import { useArchiveWords } from "./words.js";

export type Puzzle = ArchivePageQuery["puzzles"]["nodes"][number];

interface Props {
  puzzle: Puzzle;
  /** The first page of the list that the card is in. A tag's link narrows it. */
  list: Address;
  selected: boolean;
  onToggle(): void;
  onEdit(): void;
  onDelete(): void;
}

export function PuzzleCard({
  puzzle,
  list,
  selected,
  onToggle,
  onEdit,
  onDelete,
}: Props): JSX.Element {
  const common = useWords();
  return (
    <li class="card stack">
      <div class="row spread">
        <h2 class={puzzle.title ? undefined : "quiet"}>
          <label class="toggle">
            <input type="checkbox" checked={selected} onChange={onToggle} />
            {puzzle.title ?? common.untitled}
          </label>
        </h2>
        <p class="row quiet">
          <Conditions puzzle={puzzle} /> <Difficulty level={puzzle.difficulty} />
        </p>
      </div>
      <PuzzleHand puzzle={puzzle} />
      <CardAnswer puzzle={puzzle} />
      <div class="row spread">
        <p class="row">
          {puzzle.tags.map((tag) => (
            <Link key={tag} to={{ ...list, tag }} class="chip">
              {tag}
            </Link>
          ))}
        </p>
        <div class="row">
          <button type="button" class="small plain" onClick={onDelete}>
            {common.list.delete}
          </button>
          <button type="button" class="small plain" onClick={onEdit}>
            {common.list.edit}
          </button>
          <Link to={{ puzzle: puzzle.id }} class="button small primary">
            {common.list.play}
          </Link>
        </div>
      </div>
    </li>
  );
}

/** Everything that gives a puzzle away. The query brings it only when answers are to be shown. */
function CardAnswer({ puzzle }: { puzzle: Puzzle }): JSX.Element | null {
  const { waits, bestDiscards, themes, note } = puzzle;
  const words = useWords();
  if (!waits) return null;
  return (
    <>
      <div class="row solution">
        <PuzzleAnswer waits={waits.tiles} bestDiscards={bestDiscards} />
        {themes
          ?.filter((theme) => theme !== "NOT_READY")
          .map((theme) => (
            <span key={theme} class="chip good">
              {words.themes[theme]}
            </span>
          ))}
      </div>
      {note && <p class="note">{note}</p>}
    </>
  );
}

interface DeleteProps {
  puzzle: Puzzle;
  onDeleted(): void;
  onCancel(): void;
}

export function DeleteDialog({ puzzle, onDeleted, onCancel }: DeleteProps): JSX.Element {
  const words = useArchiveWords();
  const { list } = useWords();
  const adminRequest = useAdminRequest();
  const deletion = useAction(
    () => ignoreNotFound(adminRequest(DeletePuzzleDocument, { id: puzzle.id })),
    onDeleted,
  );
  return (
    <Dialog
      destructive
      title={words.deleteTitle}
      confirm={list.delete}
      action={deletion}
      onCancel={onCancel}
    >
      <PuzzleHand puzzle={puzzle} />
      <p class="quiet">{words.deleteWarning}</p>
    </Dialog>
  );
}
