import type { JSX } from "preact";
import { type Address, Link } from "../address.js";
import type { ArchivePageQuery } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Conditions, Difficulty, PuzzleAnswer, PuzzleHand } from "../parts/puzzle.js";
import { solveAddress } from "../table/solve-address.js";
import { useArchiveWords } from "./words.js";

export type Puzzle = ArchivePageQuery["puzzles"]["nodes"][number];

interface Props {
  puzzle: Puzzle;
  /** The first page of the list that the card is in. A tag's link narrows it. */
  list: Address;
  canEdit: boolean;
  selected: boolean;
  onToggle(): void;
  onEdit(): void;
  onDelete(): void;
}

/** Someone who may not edit sees what Practise poses. Even a tag, such as "kong", can be the answer. */
export function PuzzleCard({
  puzzle,
  list,
  canEdit,
  selected,
  onToggle,
  onEdit,
  onDelete,
}: Props): JSX.Element {
  const common = useWords();
  const title = puzzle.title ?? common.untitled;
  return (
    <li class="card stack">
      <div class="row spread">
        <h2 class={puzzle.title ? undefined : "quiet"}>
          {canEdit ? (
            <label class="toggle">
              <input type="checkbox" checked={selected} onChange={onToggle} />
              {title}
            </label>
          ) : (
            title
          )}
        </h2>
        <p class="row quiet">
          <Conditions puzzle={puzzle} /> <Difficulty level={puzzle.difficulty} />
        </p>
      </div>
      <PuzzleHand puzzle={puzzle} />
      {canEdit && <CardAnswer puzzle={puzzle} />}
      <div class="row spread">
        <p class="row">
          {canEdit &&
            puzzle.tags.map((tag) => (
              <Link key={tag} to={{ ...list, tag }} class="chip">
                {tag}
              </Link>
            ))}
        </p>
        <div class="row">
          {canEdit && (
            <>
              <button type="button" class="small plain" onClick={onDelete}>
                {common.list.delete}
              </button>
              <button type="button" class="small plain" onClick={onEdit}>
                {common.list.edit}
              </button>
            </>
          )}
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
  const { waits, bestDiscards, bestMoves, table, themes, note } = puzzle;
  const { inSolve } = useArchiveWords();
  const words = useWords();
  if (!waits) return null;
  return (
    <>
      <div class="row solution">
        <PuzzleAnswer waits={waits.tiles} bestDiscards={bestDiscards} bestMoves={bestMoves} />
        {themes
          ?.filter((theme) => theme !== "NOT_READY")
          .map((theme) => (
            <span key={theme} class="chip good">
              {words.themes[theme]}
            </span>
          ))}
        {table && <Link to={solveAddress(table)}>{inSolve}</Link>}
      </div>
      {note && <p class="note">{note}</p>}
    </>
  );
}
