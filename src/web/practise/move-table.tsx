/** A move puzzle's table, drawn and answered with Play's parts. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseTile } from "../../mahjong/parse.js";
import type { PlayableTableFragment } from "../generated/operations.js";
import { NamedTile } from "../parts/tiles.js";
import { Board } from "../play/board.js";
import { MoveControls, takesTiles } from "../play/move-controls.js";
import { placesOf, rackOf, tilesOf } from "../play/rack.js";
import { viewOf } from "../play/view.js";
import { usePlayWords } from "../play/words.js";
import { useMoveName } from "../table/move-name.js";
import { useSituation, useSpecialRules } from "../table/summary.js";
import { useTableWords } from "../table/words.js";
import type { Answer } from "./answer-log.js";
import { usePractiseWords } from "./words.js";

interface Props {
  table: PlayableTableFragment;
  /** The answer that has been sent. */
  given: Answer | undefined;
  /** Absent until the verdict. */
  bestMoves: string[] | null | undefined;
  onMove(move: string): void;
}

export function MoveTable({ table, given, bestMoves, onMove }: Props): JSX.Element {
  const { question, moves: words } = usePractiseWords();
  const { seats } = usePlayWords();
  const { seen } = useTableWords();
  const moveName = useMoveName();
  const situation = useSituation(table, seats.slice(1));
  const rules = useSpecialRules(table);
  const [picked, setPicked] = useState<number[]>([]);
  const move = given?.move;
  const isExchange = table.phase === "EXCHANGE";
  const thrown = move && takesTiles(move) ? tilesOf(move) : [];
  const accepted = bestMoves ?? [];
  // The tiles of several exchanges would run together, so only one is marked.
  const one = move && accepted.includes(move) ? [move] : accepted.slice(0, 1);
  const advised = isExchange ? one : accepted;

  function send(move: string): void {
    setPicked([]);
    onMove(move);
  }

  return (
    <div class="move-table">
      <Board view={viewOf(table)} />
      {table.seen.length > 0 && (
        <figure class="pond ownerless" aria-label={seen}>
          <figcaption class="quiet">{seen}</figcaption>
          {table.seen.map((tile, place) => (
            <NamedTile key={place} tile={parseTile(tile)} />
          ))}
        </figure>
      )}
      {rules.length > 0 && <p class="quiet conditions">{rules.join(" ")}</p>}
      <h3>
        {situation} {question.MOVE}
      </h3>
      <MoveControls
        table={table}
        picked={given ? placesOf(thrown, rackOf(table)) : picked}
        advised={advised}
        isSent={!!given}
        onPick={setPicked}
        onMove={send}
      >
        {given && <p>{move && words.yours(moveName(move, table.offered))}</p>}
      </MoveControls>
      {!given && table.legalMoves.some(takesTiles) && (
        <p class="quiet conditions">{isExchange ? words.howToExchange : words.howToDiscard}</p>
      )}
    </div>
  );
}
