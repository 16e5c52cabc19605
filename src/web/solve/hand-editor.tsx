import type { ComponentChildren, JSX } from "preact";
import { type Hand, handSize, WAITING_SIZE, withoutTile } from "../../mahjong/hand.js";
import type { Tile } from "../../mahjong/tile.js";
import type { Face } from "../../picture/artwork.js";
import { facesOf, standingTiles } from "../../picture/layout.js";
import { meldName, tileName } from "../../picture/names.js";
import { useWords } from "../language/words.js";
import { Faces, ignoreSecondTap } from "../parts/tiles.js";
import { withHand, withoutOffer } from "./changes.js";
import { type Position, tilesInView } from "./position.js";
import { useSolveWords } from "./words.js";

interface TilesProps {
  position: Position;
  /** The text has a fault, and a tap here would throw that text away. */
  outdated: boolean;
  onChange(position: Position): void;
}

interface HandEditorProps extends TilesProps {
  onUndo: (() => void) | undefined;
  onClear(): void;
  /** The percentage for a dangerous tile. */
  dangerOf(tile: Tile): number | undefined;
  /** The line above the tiles. */
  children: ComponentChildren;
}

/** The hand being put together. Its height never changes, so the keypad stays under the finger. */
export function HandEditor({
  position,
  outdated,
  onChange,
  ...props
}: HandEditorProps): JSX.Element {
  const words = useSolveWords();
  const { language } = useWords();
  const { hand, drawn, offered } = position;
  const seen = tilesInView(position);

  const removable = (key: number, faces: Face[], name: string, rest: Position): JSX.Element => (
    <Removable key={key} faces={faces} name={name} onRemove={() => onChange(rest)} />
  );
  const held = (tile: Tile, place: number): JSX.Element => (
    <Removable
      key={place}
      faces={[tile]}
      name={tileName(tile, language)}
      danger={props.dangerOf(tile)}
      onRemove={() => onChange(withHand(position, withoutTile(hand, tile)))}
    />
  );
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
      <div class="hand-foot">
        <div class="table" inert={outdated}>
          {offered !== undefined && (
            <div class="offered">
              <span class="quiet">{words.offered}</span>
              {removable(
                0,
                [offered],
                words.offeredTile(tileName(offered, language)),
                withoutOffer(position),
              )}
            </div>
          )}
          <span class="quiet">
            {words.seen} {seen.length || words.nothingSeen}
          </span>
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

/** They take more rows as they grow, so their place is below the keypad. */
export function SeenTiles({ position, outdated, onChange }: TilesProps): JSX.Element | null {
  const words = useSolveWords();
  const { language } = useWords();
  const { seen } = position;
  if (seen.length === 0) return null;
  return (
    <div class="seen" inert={outdated}>
      <span class="quiet">{words.seen}</span>
      {seen.map((tile, place) => (
        <Removable
          key={place}
          faces={[tile]}
          name={words.seenTile(tileName(tile, language))}
          onRemove={() => onChange({ ...position, seen: seen.toSpliced(place, 1) })}
        />
      ))}
    </div>
  );
}

interface RemovableProps {
  faces: Face[];
  name: string;
  danger?: number;
  onRemove(): void;
}

/** A tile or a meld that a press takes out. */
export function Removable(props: RemovableProps): JSX.Element {
  const { remove } = useWords();
  const { advice } = useSolveWords();
  function takeOut(event: MouseEvent): void {
    ignoreSecondTap(event);
    props.onRemove();
  }
  return (
    <button
      type="button"
      class="tile-button"
      aria-label={remove(props.name)}
      title={props.danger ? advice.danger(props.danger) : undefined}
      onClick={takeOut}
    >
      <Faces faces={props.faces} />
      {props.danger && <span class="danger">!</span>}
    </button>
  );
}
