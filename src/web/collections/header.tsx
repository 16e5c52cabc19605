/** A collection's title, and the ways to play, share, print and change it. */
import type { JSX } from "preact";
import { Link } from "../address.js";
import { useAdminRequest } from "../admin.js";
import {
  CollectionCsvDocument,
  type CollectionContentsFragment as Contents,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { CsvButton } from "../parts/csv-button.js";
import { usePlayerWords } from "../practise/players/words.js";
import { Invitation } from "./invitation.js";
import { useCollectionWords } from "./words.js";

interface HeaderProps {
  collection: Contents;
  canEdit: boolean;
  onOpen(dialog: "edit" | "delete"): void;
}

export function Header({ collection, canEdit, onOpen }: HeaderProps): JSX.Element {
  const { id, title, note, puzzles } = collection;
  const words = useCollectionWords();
  const { list } = useWords();
  const { downloads } = usePlayerWords();
  const adminRequest = useAdminRequest();
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{title}</h2>
        <div class="row">
          <span class="quiet">{words.size(puzzles.nodes.length)}</span>
          {canEdit && (
            <>
              <button type="button" class="small plain" onClick={() => onOpen("delete")}>
                {list.delete}
              </button>
              <button type="button" class="small plain" onClick={() => onOpen("edit")}>
                {list.edit}
              </button>
            </>
          )}
        </div>
      </div>
      {note && <p class="note">{note}</p>}
      <div class="row">
        <Link to={{ collection: id }} class="button primary">
          {list.play}
        </Link>
        {canEdit && (
          <Link to={{ view: "archive" }} class="button">
            {words.addPuzzles}
          </Link>
        )}
        <Link to={{ view: "collections", id, sheet: "true" }} class="button">
          {words.worksheet}
        </Link>
        {canEdit && (
          <>
            <Link to={{ collection: id, progress: "true" }} class="button">
              {words.progress}
            </Link>
            <CsvButton
              {...downloads.puzzles}
              title={title}
              load={async () =>
                (await adminRequest(CollectionCsvDocument, { id })).collection?.puzzlesCsv
              }
            />
          </>
        )}
      </div>
      <Invitation id={id} title={title} />
    </section>
  );
}
