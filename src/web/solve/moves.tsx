/** What the player can do next. Pressing a move plays it. */
import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import type { Tile } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import { useWords } from "../language/language.js";
import { Faces, ignoreSecondTap } from "../parts/tiles.js";
import { LiveTiles } from "../parts/waits.js";
import { afterDiscard, type Position } from "./position.js";
import { bySpeed, type Discard, fastestOf, type Solution } from "./solution.js";

interface Props {
  solution: Solution;
  onPlay(after: Position): void;
}

export function Discards({ solution: { question, analyze }, onPlay }: Props): JSX.Element {
  const { solve: words } = useWords();
  const fastest = fastestOf(analyze.discards);
  return (
    <>
      <h2>{words.discards}</h2>
      <ol class="moves">
        {bySpeed(analyze.discards).map((discard) => {
          const tile = parseTile(discard.tile);
          return (
            <li key={tile} class="entry">
              <MoveButton
                verb={words.actions.DISCARD}
                tile={tile}
                onPress={() => onPlay(afterDiscard(question, tile))}
              />
              <Speed discard={discard} fastest={fastest.includes(discard)} />
            </li>
          );
        })}
      </ol>
    </>
  );
}

function MoveButton(props: { verb: string; tile: Tile; onPress(): void }): JSX.Element {
  const { language, solve: words } = useWords();
  function press(event: MouseEvent): void {
    ignoreSecondTap(event);
    props.onPress();
  }
  return (
    <button
      type="button"
      class="move"
      aria-label={words.move(props.verb, tileName(props.tile, language))}
      onClick={press}
    >
      <Faces faces={[props.tile]} />
      {props.verb}
    </button>
  );
}

/** How near a discard leaves the hand to winning, and which draws then help. */
function Speed({ discard, fastest }: { discard: Discard; fastest: boolean }): JSX.Element {
  const words = useWords();
  const { shanten, remaining, improvingTiles, waits } = discard;
  const bestFan = waits?.bestScore?.fan ?? 0;
  return (
    <div class="details">
      <p class="row">
        {shanten === 0 && remaining > 0 && <strong class="chip good">{words.solve.ready}</strong>}
        {shanten === 0 && remaining === 0 && (
          <strong class="chip warn">{words.solve.deadWait}</strong>
        )}
        {shanten !== null && shanten > 0 && <span class="chip">{words.waits.away(shanten)}</span>}
        <span>{words.waits.left(remaining)}</span>
        {bestFan > 0 && <span class="quiet">{words.solve.upTo(bestFan)}</span>}
        {fastest && <strong class="chip outlined">{words.solve.fastest}</strong>}
      </p>
      <LiveTiles tiles={improvingTiles} />
    </div>
  );
}
