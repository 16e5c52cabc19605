import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import type { Tile } from "../../mahjong/tile.js";
import { standingTiles } from "../../picture/layout.js";
import type { WholeTableFragment } from "../generated/operations.js";
import { NamedTile } from "../parts/tiles.js";
import { usePlayWords } from "./words.js";

/** The concealed tiles in order, and then the drawn one. */
export function rackOf({ hand, drawn }: WholeTableFragment): Tile[] {
  const last = drawn ? [parseTile(drawn)] : [];
  return [...standingTiles(parseHandInPlay(hand.text), last[0]), ...last];
}

/** The places of these tiles in the rack. Of several alike, the last are taken. */
export function placesOf(tiles: Tile[], rack: Tile[]): number[] {
  const free: (Tile | undefined)[] = [...rack];
  return tiles.map((tile) => {
    const place = free.lastIndexOf(tile);
    free[place] = undefined;
    return place;
  });
}

interface Props {
  tiles: Tile[];
  hasDrawn: boolean;
  /** The places of the tiles that are raised, and of those that the advice would choose. */
  picked: number[];
  advised: number[];
  isDimmed?(tile: Tile): boolean;
  /** Without it, the tiles cannot be pressed. */
  onPress?(place: number, event: MouseEvent): void;
}

/** The player's own tiles. It is one tab stop, and the arrows move within it. */
export function Rack({ tiles, hasDrawn, picked, advised, isDimmed, onPress }: Props): JSX.Element {
  const words = usePlayWords();
  const [focused, setFocused] = useState(Infinity);
  const last = tiles.length - 1;

  function move(event: JSX.TargetedKeyboardEvent<HTMLElement>, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = event.currentTarget.parentElement?.querySelectorAll("button");
    buttons?.[(to + tiles.length) % tiles.length]?.focus();
  }

  return (
    <fieldset class="rack" aria-label={words.hand}>
      {tiles.map((tile, place) => {
        const isDrawn = hasDrawn && place === last;
        const press = isDimmed?.(tile) ? undefined : onPress;
        return (
          <button
            key={place}
            type="button"
            data-drawn={isDrawn}
            data-dimmed={isDimmed?.(tile)}
            data-advised={advised.includes(place)}
            tabIndex={place === Math.min(focused, last) ? 0 : -1}
            aria-disabled={!press}
            aria-pressed={picked.includes(place)}
            onFocus={() => setFocused(place)}
            onKeyDown={(event) => move(event, place)}
            onClick={(event) => press?.(place, event)}
          >
            {isDrawn && <span class="spoken">{words.drawn}</span>}
            <NamedTile tile={tile} />
          </button>
        );
      })}
    </fieldset>
  );
}

/** The tiles that a move's text names. */
export function tilesOf(move: string | undefined): Tile[] {
  return move?.match(/\d[TDW]/g)?.map(parseTile) ?? [];
}
