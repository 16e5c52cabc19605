import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import type { Query } from "../api/query.js";
import type { SolveDiscardsQuery, SolveWaitsQuery } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { NamedTile } from "../tiles/tile.js";
import { COMPLETE } from "./discards.js";

interface Props {
  size: number;
  waits: Query<SolveWaitsQuery>;
  discards: Query<SolveDiscardsQuery>;
}

/** The answer in one line, beside the hand: on a phone, the whole of it is a scroll away. */
export function Glance({ size, waits, discards }: Props): JSX.Element {
  const words = useWords();

  if (waits.data && !waits.loading) {
    const tiles = waits.data.waits.details.map(({ tile }) => tile);
    return <Summary text={tiles.length > 0 ? words.waitsOn : words.notReady} tiles={tiles} />;
  }
  if (discards.data && !discards.loading) {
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
