import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import type { Tile } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import type { Query } from "../api/query.js";
import type { SolveDiscardsQuery } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Loaded } from "../parts/states.js";
import { Faces } from "../tiles/tile.js";
import { LiveTiles } from "./live-tiles.js";

type Discard = SolveDiscardsQuery["analyze"]["discards"][number];

export const COMPLETE = -1;

interface Props {
  query: Query<SolveDiscardsQuery>;
  onDiscard(tile: Tile): void;
}

/** The answer for 14 tiles. Pressing a discard plays it. */
export function Discards({ query, onDiscard }: Props): JSX.Element {
  const words = useWords();
  return (
    <Loaded query={query}>
      {({ analyze: { shanten, discards } }) => (
        <>
          {shanten === COMPLETE && <p class="message good">{words.solve.complete}</p>}
          <h2>{words.solve.discards}</h2>
          {shanten === null ? (
            <p>{words.waits.hopeless}</p>
          ) : (
            <ol class="discards">
              {discards.map((discard) => (
                <Entry
                  key={discard.tile}
                  discard={discard}
                  // While loading, the list is the previous hand's, and may name a tile now gone.
                  onDiscard={(tile) => query.loading || onDiscard(tile)}
                />
              ))}
            </ol>
          )}
        </>
      )}
    </Loaded>
  );
}

function Entry(props: { discard: Discard; onDiscard(tile: Tile): void }): JSX.Element {
  const words = useWords();
  const { shanten, remaining, improvingTiles, waits } = props.discard;
  const tile = parseTile(props.discard.tile);
  const bestFan = waits?.bestScore?.fan ?? 0;
  return (
    <li class="entry">
      <button
        type="button"
        class="tile-button"
        aria-label={words.solve.discard(tileName(tile, words.language))}
        onClick={() => props.onDiscard(tile)}
      >
        <Faces faces={[tile]} />
      </button>
      <p class="row">
        {shanten === 0 && <strong class="chip good">{words.solve.ready}</strong>}
        {shanten !== null && shanten > 0 && <span class="chip">{words.waits.away(shanten)}</span>}
        <strong>{words.waits.left(remaining)}</strong>
        {bestFan > 0 && <span class="quiet">{words.solve.upTo(bestFan)}</span>}
      </p>
      <LiveTiles tiles={improvingTiles} />
    </li>
  );
}
