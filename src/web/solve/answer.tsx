import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import type { Tile } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import type { Query } from "../api.js";
import type { SolveDiscardsQuery, SolveWaitsQuery } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Loaded } from "../parts/states.js";
import { Faces, NamedTile } from "../parts/tiles.js";
import { Notices, WaitList } from "../parts/waits.js";

interface GlanceProps {
  size: number;
  waits: Query<SolveWaitsQuery>;
  discards: Query<SolveDiscardsQuery>;
}

/** The answer in one line, beside the hand: on a phone, the whole of it is a scroll away. */
export function Glance({ size, waits, discards }: GlanceProps): JSX.Element {
  const words = useWords();

  if (waits.data && !waits.outdated) {
    const tiles = waits.data.waits.details.map(({ tile }) => tile);
    return <Summary text={tiles.length > 0 ? words.waitsOn : words.notReady} tiles={tiles} />;
  }
  if (discards.data && !discards.outdated) {
    const { shanten, discards: ranked } = discards.data.analyze;
    if (shanten === COMPLETE) return <strong>{words.solve.complete}</strong>;
    const best = ranked.filter(
      (discard) =>
        discard.shanten === ranked[0]?.shanten && discard.remaining === ranked[0].remaining,
    );
    if (shanten !== null) {
      return <Summary text={words.solve.bestDiscard} tiles={best.map(({ tile }) => tile)} />;
    }
  }
  return <p class="quiet">{size === 0 ? words.solve.emptyRack : words.solve.progress(size)}</p>;
}

function Summary({ text, tiles }: { text: string; tiles: string[] }): JSX.Element {
  return (
    <>
      <strong>{text}</strong>
      <div class="tiles">
        {tiles.map(parseTile).map((tile) => (
          <NamedTile key={tile} tile={tile} />
        ))}
      </div>
    </>
  );
}

/** The answer for 13 tiles. */
export function Waits({ query }: { query: Query<SolveWaitsQuery> }): JSX.Element {
  const words = useWords();
  return (
    <Loaded query={query}>
      {({ waits, analyze }) => {
        const ready = waits.details.length > 0;
        return (
          <>
            <h2>
              {ready ? words.waits.heading(waits.details.length, waits.remaining) : words.notReady}
            </h2>
            <Notices waits={waits} />
            {ready ? <WaitList waits={waits.details} /> : <Distance analysis={analyze} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Distance({ analysis }: { analysis: SolveWaitsQuery["analyze"] }): JSX.Element {
  const { waits: words } = useWords();
  if (analysis.shanten === null) return <p>{words.hopeless}</p>;
  return (
    <>
      <p>
        <strong>{words.away(analysis.shanten)}</strong> · {words.improving}
      </p>
      <LiveTiles tiles={analysis.improvingTiles} />
    </>
  );
}

type Discard = SolveDiscardsQuery["analyze"]["discards"][number];

const COMPLETE = -1;

interface DiscardsProps {
  query: Query<SolveDiscardsQuery>;
  onDiscard(tile: Tile): void;
}

/** The answer for 14 tiles. Pressing a discard plays it. */
export function Discards({ query, onDiscard }: DiscardsProps): JSX.Element {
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
                  onDiscard={(tile) => query.outdated || onDiscard(tile)}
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

/** Tiles worth drawing, each above its number of copies left. */
function LiveTiles(props: { tiles: { tile: string; remaining: number }[] }): JSX.Element {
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
