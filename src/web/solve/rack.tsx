import type { ComponentChildren, JSX } from "preact";
import {
  concealedTiles,
  type Hand,
  handSize,
  WAITING_SIZE,
  withoutTile,
} from "../../mahjong/hand.js";
import { facesOf } from "../../picture/artwork.js";
import { meldName, tileName } from "../../picture/names.js";
import { useWords } from "../language/language.js";
import { Faces } from "../parts/tiles.js";
import { withoutMeld } from "./entry.js";

interface Props {
  hand: Hand;
  outdated: boolean;
  onChange(hand: Hand): void;
  onClear(): void;
  /** The line above the tiles. */
  children: ComponentChildren;
}

/** The hand being put together. Pressing a tile or a meld takes it out. */
export function Rack({ hand, outdated, onChange, onClear, children }: Props): JSX.Element {
  const { solve: words, remove, language } = useWords();
  const size = handSize(hand);
  return (
    <section class="felt stack" aria-label={words.hand}>
      <div class="rack-top">
        <div class="glance" role="status">
          {children}
        </div>
        <button type="button" class="small" onClick={onClear}>
          {words.clear}
        </button>
      </div>
      <div class={outdated ? "tiles hand outdated" : "tiles hand"}>
        <div class="tiles">
          {concealedTiles(hand).map((tile, place) => (
            <button
              key={place}
              type="button"
              class="tile-button"
              aria-label={remove(tileName(tile, language))}
              onClick={() => onChange(withoutTile(hand, tile))}
            >
              <Faces faces={[tile]} />
            </button>
          ))}
          {Array.from({ length: WAITING_SIZE - size }, (_, place) => (
            <span key={`slot ${place}`} class="tile slot" />
          ))}
        </div>
        {hand.melds.map((meld) => (
          <button
            key={meld.tile}
            type="button"
            class="tile-button"
            aria-label={remove(meldName(meld, language))}
            onClick={() => onChange(withoutMeld(hand, meld))}
          >
            <Faces faces={facesOf(meld)} />
          </button>
        ))}
      </div>
    </section>
  );
}
