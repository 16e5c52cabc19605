import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import { NamedTile } from "../tiles/tile.js";

/** Tiles worth drawing, each above its number of copies left. */
export function LiveTiles(props: { tiles: { tile: string; remaining: number }[] }): JSX.Element {
  return (
    <ul class="live-tiles">
      {props.tiles.map(({ tile, remaining }) => (
        <li key={tile}>
          <NamedTile tile={parseTile(tile)} />×{remaining}
        </li>
      ))}
    </ul>
  );
}
