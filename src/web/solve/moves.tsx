/** What the player can do next. Pressing a move plays it. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { parseTile } from "../../mahjong/parse.js";
import { type Tile, tileOf } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import type { Address } from "../address.js";
import { useWords } from "../language/words.js";
import { Faces, ignoreSecondTap } from "../parts/tiles.js";
import { LiveTiles } from "../parts/waits.js";
import { Breakdown } from "../table/breakdown.js";
import { useMoveName } from "../table/move-name.js";
import { useTableWords } from "../table/words.js";
import { afterDiscard, afterExchange, afterKong, afterPass, afterTriplet } from "./changes.js";
import { AdviceNote, CostOfSpeed, MoveValue, PassedWinNote } from "./estimates.js";
import type { Position } from "./position.js";
import {
  bestOf,
  bySpeed,
  type Discard,
  dangerOf,
  fanAtStake,
  fastestOf,
  type Move,
  nameOrNull,
  type Solution,
} from "./solution.js";
import { useSolveWords } from "./words.js";

/** An exchange can have 165 moves. No other phase has more than this. */
const MOST_SHOWN = 15;

export interface MovesProps {
  solution: Solution;
  onPlay(after: Position, more?: Address): void;
  onRetry(): void;
}

/** The table's legal moves by expected points. Without advice, the discards by speed. */
export function Moves(props: MovesProps): JSX.Element {
  const { solution, onPlay } = props;
  const words = useSolveWords();
  const [showsAll, setShowsAll] = useState(false);
  const { question, table } = solution;
  if (!table) {
    return (
      <Discards {...props}>
        <AdviceNote {...props} />
      </Discards>
    );
  }
  const { moves } = table.advice;
  const shown = showsAll ? moves : moves.slice(0, MOST_SHOWN);
  return (
    <>
      <h2>{words.openings[table.phase] ?? words.moves}</h2>
      <PassedWinNote solution={solution} />
      <AdviceNote {...props} />
      <ol class="moves">
        {shown.map((move) => (
          <AdvisedMove key={move.text} {...props} move={move} best={bestOf(moves).includes(move)} />
        ))}
      </ol>
      {shown.length < moves.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {words.showAll(moves.length)}
        </button>
      )}
      {table.phase === "VOID_SUIT" && (
        <button type="button" onClick={() => onPlay({ ...question, phase: "EXCHANGE" })}>
          {words.askExchange}
        </button>
      )}
    </>
  );
}

export function Discards({
  solution,
  onPlay,
  children,
}: MovesProps & { children?: ComponentChildren }): JSX.Element {
  const words = useSolveWords();
  const { actions, move } = useTableWords();
  const { language } = useWords();
  const { question, analyze } = solution;
  const entries = bySpeed(analyze.discards).map((discard) => {
    const tile = parseTile(discard.tile);
    return (
      <li key={tile} class="entry">
        <MoveButton
          name={move(actions.DISCARD, [tileName(tile, language)])}
          caption={actions.DISCARD}
          faces={[tile]}
          onPress={() => onPlay(afterDiscard(question, tile, fanAtStake(solution)))}
        />
        <div class="details">
          <Speed discard={discard} fastest={fastestOf(analyze.discards).includes(discard)} />
        </div>
      </li>
    );
  });
  return (
    <>
      {entries.length > 0 && <h2>{words.discards}</h2>}
      {children}
      {entries.length > 0 && <ol class="moves">{entries}</ol>}
    </>
  );
}

function AdvisedMove({
  solution,
  onPlay,
  move,
  best,
}: MovesProps & { move: Move; best: boolean }): JSX.Element {
  const { advice: words } = useSolveWords();
  const { actions } = useTableWords();
  const { question, analyze } = solution;
  const { action, suit } = move;
  const offered = nameOrNull(question.offered);
  const name = useMoveName()(move.text, offered);
  const named = move.tile ?? offered;
  const tiles = suit
    ? [1, 5, 9].map((rank) => tileOf(suit, rank))
    : (named ? [named] : move.tiles).map(parseTile);
  const [tile = 0] = tiles;
  const discard = analyze.discards.find(({ tile }) => action === "DISCARD" && tile === move.tile);
  const danger = discard && dangerOf(solution, tile);

  function play(): void {
    const winFan = fanAtStake(solution);
    if (suit) onPlay({ ...question, phase: undefined }, { void: suit });
    else if (action === "EXCHANGE") onPlay(afterExchange(question, tiles));
    else if (action === "DISCARD") onPlay(afterDiscard(question, tile, winFan));
    else if (action === "TRIPLET") onPlay(afterTriplet(question, tile, winFan));
    else if (action === "KONG") onPlay(afterKong(question, tile));
    else onPlay(afterPass(question, winFan));
  }

  return (
    <li class="entry">
      {action === "WIN" ? (
        <strong class="move">{actions.WIN}</strong>
      ) : (
        <MoveButton
          name={name}
          caption={suit ? name : actions[action]}
          faces={tiles}
          onPress={play}
        />
      )}
      <div class="details">
        <MoveValue move={move} best={best} />
        {danger && (
          <p class="row">
            <strong class="chip bad">{words.danger(danger)}</strong>
          </p>
        )}
        {discard && (
          <Speed discard={discard} fastest={fastestOf(analyze.discards).includes(discard)} />
        )}
        <CostOfSpeed solution={solution} move={move} />
        {action !== "WIN" && <Breakdown breakdown={move.breakdown} />}
      </div>
    </li>
  );
}

interface MoveButtonProps {
  name: string;
  caption: string;
  faces: Tile[];
  onPress(): void;
}

function MoveButton({ name, caption, faces, onPress }: MoveButtonProps): JSX.Element {
  function press(event: MouseEvent): void {
    ignoreSecondTap(event);
    onPress();
  }
  return (
    <button type="button" class="move" aria-label={name} onClick={press}>
      <span class="tiles">
        <Faces faces={faces} />
      </span>
      {caption}
    </button>
  );
}

/** How near a discard leaves the hand to winning, and which draws then help. */
function Speed({ discard, fastest }: { discard: Discard; fastest: boolean }): JSX.Element {
  const common = useWords();
  const words = useSolveWords();
  const { shanten, remaining, improvingTiles, waits } = discard;
  const bestFan = waits?.bestScore?.fan ?? 0;
  return (
    <>
      <p class="row">
        {shanten === 0 && remaining > 0 && <strong class="chip good">{words.ready}</strong>}
        {shanten === 0 && remaining === 0 && <strong class="chip warn">{words.deadWait}</strong>}
        {shanten !== null && shanten > 0 && <span class="chip">{common.waits.away(shanten)}</span>}
        <span>{common.waits.left(remaining)}</span>
        {bestFan > 0 && <span class="quiet">{words.upTo(bestFan)}</span>}
        {fastest && <strong class="chip outlined">{words.fastest}</strong>}
      </p>
      <LiveTiles tiles={improvingTiles} />
    </>
  );
}
