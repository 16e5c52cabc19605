import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseHand, parseTile } from "../../mahjong/parse.js";
import { Link } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { useAction } from "../api.js";
import { type ArchivePageQuery, DeletePuzzleDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Dialog } from "../parts/dialog.js";
import { Difficulty, EditDialog } from "../parts/puzzle.js";
import { FailureMessage } from "../parts/states.js";
import { HandPicture, NamedTile } from "../parts/tiles.js";

type Puzzle = ArchivePageQuery["puzzles"]["nodes"][number];

interface Props {
  puzzle: Puzzle;
  onEdited(): void;
  onDeleted(): void;
}

export function PuzzleCard({ puzzle, onEdited, onDeleted }: Props): JSX.Element {
  const words = useWords();
  const [dialog, setDialog] = useState<"edit" | "delete">();
  const close = (): void => setDialog(undefined);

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
            <Link key={tag} to={{ view: "archive", tag }} class="chip">
              {tag}
            </Link>
          ))}
        </p>
        <div class="row">
          <button type="button" class="small plain" onClick={() => setDialog("delete")}>
            {words.archive.delete}
          </button>
          <button type="button" class="small plain" onClick={() => setDialog("edit")}>
            {words.archive.edit}
          </button>
          <Link to={{ puzzle: puzzle.id }} class="button small primary">
            {words.archive.play}
          </Link>
        </div>
      </div>
      {dialog === "edit" && (
        <EditDialog
          puzzle={puzzle}
          onCancel={close}
          onSaved={() => {
            close();
            onEdited();
          }}
        />
      )}
      {dialog === "delete" && (
        <DeleteDialog puzzle={puzzle} onCancel={close} onDeleted={onDeleted} />
      )}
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

function DeleteDialog(props: { puzzle: Puzzle; onDeleted(): void; onCancel(): void }): JSX.Element {
  const { archive: words } = useWords();
  const adminRequest = useAdminRequest();
  const deletion = useAction(async () => {
    await adminRequest(DeletePuzzleDocument, { id: props.puzzle.id });
    props.onDeleted();
  });
  return (
    <Dialog
      destructive
      title={words.deleteTitle}
      confirm={words.delete}
      busy={deletion.busy}
      onConfirm={deletion.run}
      onCancel={props.onCancel}
    >
      <HandPicture hand={parseHand(props.puzzle.hand)} />
      <p class="quiet">{words.deleteWarning}</p>
      <FailureMessage failure={deletion.failure} />
    </Dialog>
  );
}
