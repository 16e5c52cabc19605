import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hand, Meld } from "../../mahjong/hand.js";
import { parseTile } from "../../mahjong/parse.js";
import {
  RANKS_PER_SUIT,
  rankOf,
  TILE_KINDS,
  TILES,
  type Tile,
  WILDCARD,
} from "../../mahjong/tile.js";
import { artworkOf, type Face, TILE_HEIGHT, TILE_WIDTH } from "../../picture/artwork.js";
import { facesOf, standingTiles } from "../../picture/layout.js";
import { IVORY, RED } from "../../picture/mark.js";
import { describe, type Language, meldName, tileName } from "../../picture/names.js";
import { useWords } from "../language/words.js";

const FACES: Face[] = [...TILES, WILDCARD, "back"];
const VIEW_BOX = `0 0 ${TILE_WIDTH} ${TILE_HEIGHT}`;

/** Every face, drawn once; each tile on the page refers to one. */
export const TILE_SPRITES: JSX.Element = (
  <svg class="sprites" aria-hidden="true">
    <defs>
      {FACES.map((face) => (
        <g key={face} id={`tile-${face}`}>
          {artworkOf(face).map((mark) => (
            <path key={mark.d} {...mark} />
          ))}
        </g>
      ))}
    </defs>
  </svg>
);

/** A red frame under a tab with 中, which leaves the whole face to be read. */
const WILDCARD_FRAME = (
  <g class="wild">
    <path d="M2 2h56v83H2z" fill="none" stroke={RED} stroke-width="4" />
    <path d="M2 2v-24h56v24z" fill={RED} stroke={RED} stroke-width="4" />
    <path d="M19-15h22v10H19zM30-20v21" fill="none" stroke={IVORY} stroke-width="3.2" />
  </g>
);

interface NamedTileProps {
  tile: Tile;
  winning?: boolean;
  /** A wildcard stands for it. */
  wild?: boolean;
}

/** A tile with its name, for screen readers. */
export function NamedTile({ tile, winning, wild }: NamedTileProps): JSX.Element {
  const words = useWords();
  const name = tileName(tile, words.language);
  return (
    <svg
      class={winning ? "tile winning" : "tile"}
      viewBox={VIEW_BOX}
      role="img"
      aria-label={wild ? words.waits.wildcardAs(name) : name}
    >
      <use href={`#tile-${tile}`} />
      {wild && WILDCARD_FRAME}
    </svg>
  );
}

/** "1 dots or 4 dots". */
export function listTiles(tiles: string[], language: Language): string {
  const names = tiles.map((tile) => tileName(parseTile(tile), language));
  return new Intl.ListFormat(language, { type: "disjunction" }).format(names);
}

/** Tiles side by side, unnamed: whatever holds them does the naming. */
export function Faces({ faces }: { faces: readonly Face[] }): JSX.Element {
  return (
    <>
      {faces.map((face, place) => (
        <svg key={place} class="tile" viewBox={VIEW_BOX} aria-hidden="true">
          <use href={`#tile-${face}`} />
        </svg>
      ))}
    </>
  );
}

export function MeldPicture({ meld }: { meld: Meld }): JSX.Element {
  return (
    <div class="tiles" role="img" aria-label={meldName(meld, useWords().language)}>
      <Faces faces={facesOf(meld)} />
    </div>
  );
}

export function HandPicture({ hand, drawn }: { hand: Hand; drawn?: Tile }): JSX.Element {
  return (
    <div class="tiles hand" role="img" aria-label={describe({ hand, drawn }, useWords().language)}>
      <div class="tiles">
        <Faces faces={standingTiles(hand, drawn)} />
      </div>
      {drawn !== undefined && (
        <div class="tiles">
          <Faces faces={[drawn]} />
        </div>
      )}
      {hand.melds.map((meld) => (
        <div key={meld.tile} class="tiles">
          <Faces faces={facesOf(meld)} />
        </div>
      ))}
      {hand.partial && <span class="ellipsis">…</span>}
    </div>
  );
}

interface KeypadProps {
  label: string;
  withWildcard?: boolean;
  onPress(tile: Tile, event: MouseEvent): void;
  isAvailable?(tile: Tile): boolean;
  /** Given this, the tiles are toggles. */
  isPicked?(tile: Tile): boolean;
  /** Shown in the last row, beside the wildcard. */
  children?: ComponentChildren;
}

/** All 27 tiles, a suit to a row. It is one tab stop; arrows and digits move within it. */
export function Keypad({
  label,
  withWildcard,
  onPress,
  isAvailable,
  isPicked,
  children,
}: KeypadProps): JSX.Element {
  const [tabStop, setTabStop] = useState<Tile>(0);
  const tiles = withWildcard ? [...TILES, WILDCARD] : TILES;

  function move(event: JSX.TargetedKeyboardEvent<HTMLButtonElement>, from: Tile): void {
    const to = destination(event.key, from, tiles.length);
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[to]?.focus();
  }

  return (
    <fieldset class="keypad" aria-label={label}>
      {tiles.map((tile) => {
        const available = isAvailable?.(tile) ?? true;
        return (
          <button
            key={tile}
            type="button"
            class="tile-button"
            tabIndex={tile === tabStop ? 0 : -1}
            // Not `disabled`, which would drop the focus on taking a tile's last copy.
            aria-disabled={!available}
            aria-pressed={isPicked?.(tile)}
            onFocus={() => setTabStop(tile)}
            onKeyDown={(event) => move(event, tile)}
            onClick={(event) => available && onPress(tile, event)}
          >
            <NamedTile tile={tile} />
          </button>
        );
      })}
      {children}
    </fieldset>
  );
}

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS_PER_SUIT,
  ArrowDown: RANKS_PER_SUIT,
};

function destination(key: string, from: Tile, keys: number): Tile | undefined {
  if (/^[1-9]$/.test(key)) return from === WILDCARD ? undefined : from - rankOf(from) + Number(key);
  const step = STEPS[key];
  if (!step) return undefined;
  // Up and down keep their column, and the wildcard's row has only the first.
  const wraps = Math.abs(step) === 1 ? keys : TILE_KINDS;
  const to = from + step;
  return to >= 0 && to < keys ? to : (to + wraps) % wraps;
}

const DOUBLE_TAP_MS = 400;
const FINGER_WIDTH = 20;

/** After a press that moves things, the second tap of a double tap would hit something else. */
export function ignoreSecondTap(first: MouseEvent): void {
  const byKeyboard = first.detail === 0;
  if (byKeyboard) return;
  function swallow(next: MouseEvent): void {
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    if (next.timeStamp - first.timeStamp > DOUBLE_TAP_MS || distance > FINGER_WIDTH) return;
    next.preventDefault();
    next.stopPropagation();
  }
  addEventListener("click", swallow, { capture: true, once: true });
}
