import type { JSX } from "preact";
import { meldTiles } from "../../mahjong/hand.js";
import { parseTile } from "../../mahjong/parse.js";
import { nameOf, type Tile } from "../../mahjong/tile.js";
import { request, useSolution } from "../api.js";
import { HandWaitsDocument, type WholeTableFragment } from "../generated/operations.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { NamedTile } from "../parts/tiles.js";
import { viewOf } from "./view.js";
import { usePlayWords } from "./words.js";

interface Props {
  table: WholeTableFragment;
  /** The tile that the player is about to throw. */
  without: Tile | undefined;
}

/** What the hand waits on, with the copies that the player cannot see. */
export function Waits({ table, without }: Props): JSX.Element | null {
  const words = useWords();
  const { readyAfter } = usePlayWords();
  const { seats, offered } = viewOf(table);
  const seen = [
    ...seats.flatMap(({ discards }) => discards),
    ...seats.slice(1).flatMap(({ melds }) => melds.flatMap(meldTiles)),
    ...(table.phase === "ROB_KONG" && offered !== undefined ? [offered] : []),
  ].map(nameOf);
  const { data, outdated, failure } = useSolution(
    (question) => request(HandWaitsDocument, question),
    { hand: table.hand.text, voidSuit: table.voidSuit, seen: [...seen, ...table.seen].join("") },
    () => true,
  );
  if (failure) return <>{explain(failure.details, words.language)}</>;
  if (!data || outdated) return null;

  const ready = data.analyze.discards.filter(({ shanten }) => shanten === 0);
  const after = without ?? (table.drawn ? parseTile(table.drawn) : undefined);
  const hand = table.offered ? data.analyze : ready.find(({ tile }) => parseTile(tile) === after);
  if (hand?.shanten === 0) {
    return (
      <>
        {hand.improvingTiles.map(({ tile, remaining }) => (
          <span key={tile} class="copies">
            <NamedTile tile={parseTile(tile)} />
            <span aria-hidden="true">×{remaining}</span>
            <span class="spoken">{words.waits.left(remaining)}</span>
          </span>
        ))}
      </>
    );
  }
  if (without !== undefined || ready.length === 0) return <>{words.notReady}</>;
  return (
    <>
      {readyAfter}
      {ready.map(({ tile }) => (
        <NamedTile key={tile} tile={parseTile(tile)} />
      ))}
    </>
  );
}
