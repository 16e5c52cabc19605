import type { JSX } from "preact";
import { parseHand, parseTile } from "../../mahjong/parse.js";
import { type Address, Link } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { Failure, useAction } from "../api.js";
import { type ArchivePageQuery, DeletePuzzleDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Dialog } from "../parts/dialog.js";
import { Difficulty } from "../parts/puzzle.js";
import { HandPicture, NamedTile } from "../parts/tiles.js";

export type Puzzle = ArchivePageQuery["puzzles"]["nodes"][number];

interface Props {
  puzzle: Puzzle;
  /** The first page of the list that the card is in. A tag's link narrows it. */
  list: Address;
  onEdit(): void;
  onDelete(): void;
}

export function PuzzleCard({ puzzle, list, onEdit, onDelete }: Props): JSX.Element {
  const words = useWords();
  return (
    <li class="card stack">
      <div class="row spread">
        <h2 class={puzzle.title ? undefined : "quiet"}>{puzzle.title ?? words.untitled}</h2>
        <p class="row quiet">
          {words.rules[puzzle.rules]} <Difficulty level={puzzle.difficulty} />
        </p>
      </div>
      <HandPicture hand={parseHand(puzzle.hand)} />
      <Answer puzzle={puzzle} />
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
            {words.archive.delete}
          </button>
          <button type="button" class="small plain" onClick={onEdit}>
            {words.archive.edit}
          </button>
          <Link to={{ puzzle: puzzle.id }} class="button small primary">
            {words.archive.play}
          </Link>
        </div>
      </div>
    </li>
  );
}

/** Everything that gives a puzzle away. The query brings it only when answers are to be shown. */
function Answer({ puzzle: { waits, themes, note } }: { puzzle: Puzzle }): JSX.Element | null {
  const words = useWords();
  if (!waits) return null;
  return (
    <>
      <div class="row solution">
        <span class="quiet">{waits.tiles.length > 0 ? words.waitsOn : words.notReady}</span>
        <div class="tiles">
          {waits.tiles.map(parseTile).map((tile) => (
            <NamedTile key={tile} tile={tile} />
          ))}
        </div>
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
  const { archive: words } = useWords();
  const adminRequest = useAdminRequest();
  const deletion = useAction(async () => {
    try {
      await adminRequest(DeletePuzzleDocument, { id: puzzle.id });
    } catch (error) {
      // Someone else deleted it first, which comes to the same.
      if (Failure.from(error).details.code !== "NOT_FOUND") throw error;
    }
  }, onDeleted);
  return (
    <Dialog
      destructive
      title={words.deleteTitle}
      confirm={words.delete}
      action={deletion}
      onCancel={onCancel}
    >
      <HandPicture hand={parseHand(puzzle.hand)} />
      <p class="quiet">{words.deleteWarning}</p>
    </Dialog>
  );
}
