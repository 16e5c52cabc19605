import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { concealedTiles, type Hand } from "../../mahjong/hand.js";
import { RANKS_PER_SUIT, rankOf, TILE_KINDS, TILES, type Tile } from "../../mahjong/tile.js";
import { artworkOf, type Face, facesOf, TILE_HEIGHT, TILE_WIDTH } from "../../picture/artwork.js";
import { describeHand, tileName } from "../../picture/names.js";
import { useWords } from "../language/language.js";

const FACES: Face[] = [...TILES, "back"];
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

/** A tile with its name, for screen readers. */
export function NamedTile({ tile, winning }: { tile: Tile; winning?: boolean }): JSX.Element {
  const name = tileName(tile, useWords().language);
  return (
    <svg class={winning ? "tile winning" : "tile"} viewBox={VIEW_BOX} role="img" aria-label={name}>
      <use href={`#tile-${tile}`} />
    </svg>
  );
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

export function HandPicture({ hand }: { hand: Hand }): JSX.Element {
  return (
    <div class="tiles hand" role="img" aria-label={describeHand(hand, useWords().language)}>
      <div class="tiles">
        <Faces faces={concealedTiles(hand)} />
      </div>
      {hand.melds.map((meld) => (
        <div key={meld.tile} class="tiles">
          <Faces faces={facesOf(meld)} />
        </div>
      ))}
    </div>
  );
}

interface KeypadProps {
  label: string;
  onPress(tile: Tile): void;
  isAvailable?(tile: Tile): boolean;
  /** Given this, the tiles are toggles. */
  isPicked?(tile: Tile): boolean;
  /** Shown below the suits. */
  children?: ComponentChildren;
}

/** All 27 tiles, a suit to a row. It is one tab stop; arrows and digits move within it. */
export function Keypad({
  label,
  onPress,
  isAvailable,
  isPicked,
  children,
}: KeypadProps): JSX.Element {
  const [tabStop, setTabStop] = useState<Tile>(0);

  function move(event: JSX.TargetedKeyboardEvent<HTMLButtonElement>, from: Tile): void {
    const to = destination(event.key, from);
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[to]?.focus();
  }

  return (
    <fieldset class="keypad" aria-label={label}>
      {TILES.map((tile) => {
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
            onClick={() => available && onPress(tile)}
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

function destination(key: string, from: Tile): Tile | undefined {
  if (/^[1-9]$/.test(key)) return from - rankOf(from) + Number(key);
  const step = STEPS[key];
  return step && (from + step + TILE_KINDS) % TILE_KINDS;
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
