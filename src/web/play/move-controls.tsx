/** The buttons and the hand with which a move is made, in a round and in a puzzle. */
import type { ComponentChildren, JSX } from "preact";
import { parseSuit } from "../../mahjong/parse.js";
import { nameOf, suitOf, type Tile, tileOf } from "../../mahjong/tile.js";
import type { PlayableTableFragment } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Faces, ignoreSecondTap } from "../parts/tiles.js";
import { useMoveName } from "../table/move-name.js";
import { useTableWords } from "../table/words.js";
import { placesOf, Rack, rackOf, tilesOf } from "./rack.js";

const EXCHANGED = 3;

/** Whether the move is made with tiles of the hand. Any other has a button of its own. */
export function takesTiles(move: string): boolean {
  return /^(discard|exchange)/.test(move);
}

interface Props {
  table: PlayableTableFragment;
  /** The places of the raised tiles. */
  picked: number[];
  /** The moves to mark in gold. */
  advised: string[];
  /** A move has been made, so nothing can be pressed. */
  isSent: boolean;
  /** The others' moves are still being shown, so the drawn tile has not come yet. */
  isReplaying?: boolean;
  /** Takes the buttons' place. */
  children?: ComponentChildren;
  onPick(places: number[]): void;
  onMove(move: string, event: MouseEvent): void;
}

export function MoveControls({
  table,
  picked,
  advised,
  isSent,
  isReplaying,
  children,
  onPick,
  onMove,
}: Props): JSX.Element {
  const { actions } = useTableWords();
  const isAsked = !isReplaying && !isSent;
  const isExchange = table.phase === "EXCHANGE";
  const tiles = rackOf(table).slice(0, isReplaying && table.drawn ? -1 : undefined);
  const pickedTiles = tiles.filter((_, place) => picked.includes(place));
  const pickedMove = `${isExchange ? "exchange" : "discard"} ${pickedTiles.map(nameOf).join("")}`;
  const usable = new Set(table.legalMoves.filter(takesTiles).flatMap(tilesOf));
  const picksTiles = !isReplaying && usable.size > 0;

  function send(move: string, event: MouseEvent): void {
    if (!isAsked) return;
    ignoreSecondTap(event);
    onMove(move, event);
  }

  function press(place: number, event: MouseEvent): void {
    if (!isExchange && picked.includes(place)) return void send(pickedMove, event);
    const suit = suitOf(tiles[place] as Tile);
    const kept = picked.filter((at) => isExchange && suitOf(tiles[at] as Tile) === suit);
    const places = kept.includes(place) ? kept.filter((at) => at !== place) : [...kept, place];
    onPick(places.slice(-EXCHANGED));
  }

  return (
    <div onKeyDownCapture={ignoreHeldKey}>
      <div class="calls" aria-busy={isSent}>
        {children ||
          table.legalMoves
            .filter((move) => !takesTiles(move))
            .map((move) => (
              <MoveButton
                key={move}
                move={move}
                isAdvised={advised.includes(move)}
                onPress={(event) => send(move, event)}
              />
            ))}
        {!children && picksTiles && (
          <button
            type="button"
            disabled={!table.legalMoves.includes(pickedMove)}
            onClick={(event) => send(pickedMove, event)}
          >
            {isExchange ? actions.EXCHANGE : actions.DISCARD}
          </button>
        )}
      </div>
      <Rack
        tiles={tiles}
        hasDrawn={!isReplaying && !!table.drawn}
        picked={picked}
        advised={advised.filter(takesTiles).flatMap((move) => placesOf(tilesOf(move), tiles))}
        isDimmed={(tile) => picksTiles && !usable.has(tile)}
        onPress={isAsked && picksTiles ? press : undefined}
      />
    </div>
  );
}

/** A key that is held down would pick a tile, throw it, and go on to the next turn's. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

interface MoveButtonProps {
  move: string;
  isAdvised: boolean;
  onPress(event: MouseEvent): void;
}

function MoveButton({ move, isAdvised, onPress }: MoveButtonProps): JSX.Element {
  const moveName = useMoveName();
  return (
    <button
      type="button"
      class={`call-${move.split(" ")[0]}`}
      aria-label={moveName(move)}
      data-advised={isAdvised}
      onClick={onPress}
    >
      <MoveFace move={move} />
    </button>
  );
}

/** A move's verb and tiles, or its suit. */
export function MoveFace({ move }: { move: string }): JSX.Element {
  const { suits } = useWords();
  const moveName = useMoveName();
  const [verb = "", object = ""] = move.split(" ");
  const suit = verb === "void" && parseSuit(object);
  return (
    <>
      {suit ? suits[suit] : moveName(verb)}
      {object && (
        <span class="tiles">
          <Faces faces={suit ? [tileOf(suit, 3)] : tilesOf(move)} />
        </span>
      )}
    </>
  );
}
