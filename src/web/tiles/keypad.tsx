import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RANKS_PER_SUIT, rankOf, TILE_KINDS, TILES, type Tile } from "../../mahjong/tile.js";
import { NamedTile } from "./tile.js";

interface Props {
  label: string;
  onPress(tile: Tile): void;
  isAvailable?(tile: Tile): boolean;
  /** Given this, the tiles are toggles. */
  isPicked?(tile: Tile): boolean;
}

/** All 27 tiles, a suit to a row. It is one tab stop; arrows and digits move within it. */
export function Keypad({ label, onPress, isAvailable, isPicked }: Props): JSX.Element {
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
