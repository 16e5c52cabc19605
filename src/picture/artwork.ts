import type { Tile } from "../mahjong/tile.js";
import { BAMBOO_FACES } from "./bamboo.js";
import { CHARACTER_FACES, WILDCARD_FACE } from "./characters.js";
import { DOT_FACES } from "./dots.js";
import { IVORY, line, type Mark, path, solid } from "./mark.js";

/** What a tile on the table shows. */
export type Face = Tile | "back";

export const TILE_WIDTH = 60;
export const TILE_HEIGHT = 87;

const JADE = "#2f9166";
const EDGE = { stroke: "#8b8672", "stroke-width": 1.4 };
const CARVINGS = [...BAMBOO_FACES, ...DOT_FACES, ...CHARACTER_FACES, WILDCARD_FACE];

/** One whole tile, in painting order. Its lines are meant to have round caps. */
export function artworkOf(face: Face): Mark[] {
  if (face === "back") return [...block(IVORY, JADE), line("#5cb08a", 1.5, "M9 9h42v62H9z")];
  return [...block(JADE, IVORY), ...(CARVINGS[face] ?? [])];
}

/** Three slabs as large as the 60 × 80 face, offset to give a tile its thickness. */
function block(bottom: string, top: string): Mark[] {
  return [
    { ...solid(bottom, slab(7)), ...EDGE },
    solid("#ddd6bf", slab(3.5)),
    { ...solid(top, slab(0)), ...EDGE },
  ];
}

function slab(top: number): string {
  return path`M7 ${top + 0.5}h46q6.5 0 6.5 6.5v66q0 6.5-6.5 6.5h-46q-6.5 0-6.5-6.5v-66q0-6.5 6.5-6.5z`;
}
