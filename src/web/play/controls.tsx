/** Everything below the board: what is asked of the player, the buttons and the hand. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseSuit, parseTile } from "../../mahjong/parse.js";
import { nameOf, suitOf, type Tile, tileOf } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import { request, useSolution } from "../api.js";
import { HintDocument, type RoundFragment } from "../generated/operations.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { Faces, ignoreSecondTap, NamedTile } from "../parts/tiles.js";
import { recall, remember } from "../storage.js";
import { formatPoints } from "../table/breakdown.js";
import { useMoveName } from "../table/move-name.js";
import { useTableWords } from "../table/words.js";
import { placesOf, Rack, rackOf, tilesOf } from "./rack.js";
import { Waits } from "./waits.js";
import { usePlayWords } from "./words.js";

type Table = NonNullable<RoundFragment["table"]>;

const EXCHANGED = 3;

interface Props {
  round: RoundFragment;
  table: Table;
  /** The move that is on its way to the server. */
  sent: string | undefined;
  /** The others' moves are still being shown. */
  isReplaying: boolean;
  /** Takes the buttons' place. */
  children: ComponentChildren;
  onMove(move: string): void;
}

export function Controls({
  round,
  table,
  sent,
  isReplaying,
  children,
  onMove,
}: Props): JSX.Element {
  const words = usePlayWords();
  const { actions } = useTableWords();
  const [chosen, setChosen] = useState({ record: "", places: [] as number[] });
  const [showsWaits, setShowsWaits] = useState(() => recall("play.waits") === "true");
  const usesKeys = useRef(false);
  const hint = useHint(round.record, table);

  const isAsked = !isReplaying && !sent;
  const isExchange = table.phase === "EXCHANGE";
  const tiles = rackOf(table).slice(0, isReplaying && table.drawn ? -1 : undefined);
  const picked = chosen.record === round.record ? chosen.places : [];
  const pickedTiles = tiles.filter((_, place) => picked.includes(place));
  const verb = isExchange ? "exchange" : "discard";
  const tileMoves = table.legalMoves.filter((move) => move.startsWith(verb));
  const pickedMove = `${verb} ${pickedTiles.map(nameOf).join("")}`;
  const usable = new Set(tileMoves.flatMap(tilesOf));
  const picksTiles = !isReplaying && usable.size > 0;

  function send(move: string, event: MouseEvent): void {
    usesKeys.current = event.detail === 0;
    ignoreSecondTap(event);
    onMove(move);
  }

  function press(place: number, event: MouseEvent): void {
    if (!isExchange && picked.includes(place)) return void send(pickedMove, event);
    const suit = suitOf(tiles[place] as Tile);
    const kept = picked.filter((at) => isExchange && suitOf(tiles[at] as Tile) === suit);
    const places = kept.includes(place) ? kept.filter((at) => at !== place) : [...kept, place];
    setChosen({ record: round.record, places: places.slice(-EXCHANGED) });
  }

  function toggleWaits(): void {
    remember("play.waits", String(!showsWaits));
    setShowsWaits(!showsWaits);
  }

  // The button that had the focus has often gone, so each decision takes it anew.
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isAsked || !usesKeys.current || document.activeElement?.closest(".masthead")) return;
    const choices = picksTiles ? ".rack [aria-disabled=false]" : ".calls button";
    const buttons = element.current?.querySelectorAll<HTMLElement>(choices) ?? [];
    [...buttons].at(picksTiles ? -1 : 0)?.focus({ preventScroll: true });
  }, [isAsked, picksTiles, round.record]);

  return (
    <div ref={element} class="below" onKeyDownCapture={ignoreHeldKey}>
      <p class="prompt" role="status">
        {isAsked && (hint.text ?? <Prompt round={round} table={table} />)}
        {isReplaying && hasWon(round) && words.prompts.playingOn}
      </p>
      <div class="calls" aria-busy={!!sent}>
        {children ||
          table.legalMoves
            .filter((move) => !tileMoves.includes(move))
            .map((move) => (
              <MoveButton
                key={move}
                move={move}
                isAdvised={move === hint.move}
                onPress={(event) => isAsked && send(move, event)}
              />
            ))}
        {!children && picksTiles && (
          <button
            type="button"
            disabled={!tileMoves.includes(pickedMove)}
            onClick={(event) => isAsked && send(pickedMove, event)}
          >
            {isExchange ? actions.EXCHANGE : actions.DISCARD}
          </button>
        )}
      </div>
      <Rack
        tiles={tiles}
        hasDrawn={!isReplaying && !!table.drawn}
        picked={picked}
        advised={hint.move?.startsWith(verb) ? placesOf(tilesOf(hint.move), tiles) : []}
        isDimmed={(tile) => picksTiles && !usable.has(tile)}
        onPress={isAsked && picksTiles ? press : undefined}
      />
      <div class="aids">
        <button type="button" aria-disabled={!isAsked} onClick={() => isAsked && hint.ask()}>
          {words.hint}
        </button>
        <button type="button" aria-pressed={showsWaits} onClick={toggleWaits}>
          {words.waits}
        </button>
        <output>
          {showsWaits && table.voidSuit && !isReplaying && (
            <Waits table={table} without={pickedTiles[0]} />
          )}
        </output>
      </div>
    </div>
  );
}

/** A key that is held down would pick a tile, throw it, and go on to the next turn's. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function hasWon({ events }: RoundFragment): boolean {
  return events.some(({ kind, seat }) => kind === "WIN" && seat === 0);
}

/** The best move at this one decision, once it has been asked for. */
function useHint(record: string, table: Table): { ask(): void; move?: string; text?: string } {
  const words = usePlayWords();
  const common = useWords();
  const moveName = useMoveName();
  const [askedAt, setAskedAt] = useState<string>();
  const { data, outdated, failure, reload } = useSolution(
    ({ hintAt }) => request(HintDocument, { record: hintAt }),
    askedAt === record ? { hintAt: record } : undefined,
    () => true,
  );
  const ask = (): void => (failure ? reload() : setAskedAt(record));
  if (askedAt !== record) return { ask };
  const best = outdated ? undefined : data?.round.table?.advice.moves[0];
  if (!best)
    return { ask, text: failure ? explain(failure.details, common.language) : common.loading };
  const worth = words.worth(formatPoints(best.expectedPoints), best.winChance);
  return { ask, move: best.text, text: `${moveName(best.text, table.offered)} · ${worth}` };
}

function Prompt({ round, table }: { round: RoundFragment; table: Table }): JSX.Element {
  const { prompts, seats } = usePlayWords();
  const { language } = useWords();
  const { phase, offered, offeredBy, passedFan, voidSuit, legalMoves } = table;
  if (phase === "EXCHANGE") return <>{prompts.exchange}</>;
  if (phase === "VOID_SUIT") {
    const gift = round.events.find(({ kind, other }) => kind === "EXCHANGE" && other === 0);
    return (
      <>
        {gift && prompts.received(seats[gift.seat] as string)}
        {gift?.tiles.map((tile, place) => (
          <NamedTile key={place} tile={parseTile(tile)} />
        ))}
        <span>{prompts.voidSuit}</span>
      </>
    );
  }
  if (!offered) {
    if (legalMoves.includes("win")) return <>{prompts.complete}</>;
    const holdsVoid = rackOf(table).some((tile) => suitOf(tile) === voidSuit);
    return <>{holdsVoid ? prompts.voidFirst : prompts.turn}</>;
  }
  const tile = tileName(parseTile(offered), language);
  if (passedFan !== null && !legalMoves.includes("win"))
    return <>{prompts.passedWin(tile, passedFan)}</>;
  const seat = seats[(offeredBy ?? 0) + 1] as string;
  return <>{(phase === "ROB_KONG" ? prompts.rob : prompts.claim)(seat, tile)}</>;
}

interface MoveButtonProps {
  move: string;
  isAdvised: boolean;
  onPress(event: MouseEvent): void;
}

function MoveButton({ move, isAdvised, onPress }: MoveButtonProps): JSX.Element {
  const { suits } = useWords();
  const moveName = useMoveName();
  const [verb = "", object = ""] = move.split(" ");
  const suit = verb === "void" && parseSuit(object);
  return (
    <button
      type="button"
      class={`call-${verb}`}
      aria-label={moveName(move)}
      data-advised={isAdvised}
      onClick={onPress}
    >
      {suit ? suits[suit] : moveName(verb)}
      <Faces faces={suit ? [tileOf(suit, 3)] : tilesOf(move)} />
    </button>
  );
}
