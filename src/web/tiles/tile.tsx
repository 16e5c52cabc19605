import type { JSX } from "preact";
import { TILES, type Tile } from "../../mahjong/tile.js";
import { artworkOf, type Face, TILE_HEIGHT, TILE_WIDTH } from "../../picture/artwork.js";
import { tileName } from "../../picture/names.js";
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
