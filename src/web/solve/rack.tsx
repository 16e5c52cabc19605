import type { ComponentChildren, JSX } from "preact";
import { type Hand, handSize, WAITING_SIZE, withoutTile } from "../../mahjong/hand.js";
import type { Tile } from "../../mahjong/tile.js";
import type { Face } from "../../picture/artwork.js";
import { facesOf, standingTiles } from "../../picture/layout.js";
import { meldName, tileName } from "../../picture/names.js";
import { useWords } from "../language/language.js";
import { Faces, ignoreSecondTap } from "../parts/tiles.js";
import { type Position, withHand } from "./position.js";

interface Props {
  position: Position;
  /** The text has a fault, and a tap here would throw that text away. */
  outdated: boolean;
  onChange(position: Position): void;
  onUndo: (() => void) | undefined;
  onClear(): void;
  /** The line above the tiles. */
  children: ComponentChildren;
}

/** The hand being put together, and the tiles seen. Pressing a tile or a meld takes it out. */
export function Rack({ position, outdated, onChange, ...props }: Props): JSX.Element {
  const { solve: words, remove, language } = useWords();
  const { hand, drawn, seen, offered } = position;

  function removable(key: number, faces: Face[], name: string, rest: Position): JSX.Element {
    const takeOut = (event: MouseEvent): void => {
      ignoreSecondTap(event);
      onChange(rest);
    };
    return (
      <button
        key={key}
        type="button"
        class="tile-button"
        aria-label={remove(name)}
        onClick={takeOut}
      >
        <Faces faces={faces} />
      </button>
    );
  }

  const held = (tile: Tile, place: number): JSX.Element =>
    removable(place, [tile], tileName(tile, language), withHand(position, withoutTile(hand, tile)));
  const withoutMeld = (place: number): Hand => ({ ...hand, melds: hand.melds.toSpliced(place, 1) });

  return (
    <section class="felt stack" aria-label={words.hand}>
      <div class="glance" role="status">
        {props.children}
      </div>
      <div class="tiles hand" inert={outdated}>
        <div class="tiles">
          {standingTiles(hand, drawn).map(held)}
          {Array.from({ length: hand.partial ? 0 : WAITING_SIZE - handSize(hand) }, (_, place) => (
            <span key={`slot ${place}`} class="tile slot" />
          ))}
        </div>
        {drawn !== undefined && held(drawn, -1)}
        {hand.melds.map((meld, place) =>
          removable(
            place,
            facesOf(meld),
            meldName(meld, language),
            withHand(position, withoutMeld(place)),
          ),
        )}
        {hand.partial && <span class="ellipsis">…</span>}
      </div>
      <div class="rack-foot">
        <div class="table" inert={outdated}>
          {offered !== undefined && (
            <div class="offered">
              <span class="quiet">{words.offered}</span>
              {removable(0, [offered], words.offeredTile(tileName(offered, language)), {
                ...position,
                offered: undefined,
              })}
            </div>
          )}
          <span class="quiet">{words.seen}</span>
          {seen.length === 0 && <span class="quiet">{words.nothingSeen}</span>}
          {seen.map((tile, place) =>
            removable(place, [tile], words.seenTile(tileName(tile, language)), {
              ...position,
              seen: seen.toSpliced(place, 1),
            }),
          )}
        </div>
        <button type="button" class="small" aria-disabled={!props.onUndo} onClick={props.onUndo}>
          {words.undo}
        </button>
        <button type="button" class="small" onClick={props.onClear}>
          {words.clear}
        </button>
      </div>
    </section>
  );
}
