/** Everything below the board: what is asked of the player, the buttons and the hand. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseTile } from "../../mahjong/parse.js";
import { suitOf } from "../../mahjong/tile.js";
import { tileName } from "../../picture/names.js";
import { request, useSolution } from "../api.js";
import {
  HintDocument,
  type RoundFragment,
  type PlayableTableFragment as Table,
} from "../generated/operations.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { NamedTile } from "../parts/tiles.js";
import { recall, remember } from "../storage.js";
import { formatPoints } from "../table/breakdown.js";
import { useMoveName } from "../table/move-name.js";
import { useSituation } from "../table/summary.js";
import { MoveControls, takesTiles } from "./move-controls.js";
import { rackOf } from "./rack.js";
import { Waits } from "./waits.js";
import { usePlayWords } from "./words.js";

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
  const [chosen, setChosen] = useState({ record: "", places: [] as number[] });
  const [showsWaits, setShowsWaits] = useState(() => recall("play.waits") === "true");
  const usesKeys = useRef(false);
  const hint = useHint(round.record, table);

  const isAsked = !isReplaying && !sent;
  const picked = chosen.record === round.record ? chosen.places : [];
  const picksTiles = !isReplaying && table.legalMoves.some(takesTiles);

  function send(move: string, event: MouseEvent): void {
    usesKeys.current = event.detail === 0;
    onMove(move);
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
    <div ref={element} class="below">
      <p class="prompt" role="status">
        {isAsked && (hint.text ?? <Prompt round={round} table={table} />)}
        {isReplaying && hasWon(round) && words.prompts.playingOn}
      </p>
      <MoveControls
        table={table}
        picked={picked}
        advised={hint.move ? [hint.move] : []}
        isSent={!!sent}
        isReplaying={isReplaying}
        onPick={(places) => setChosen({ record: round.record, places })}
        onMove={send}
      >
        {children}
      </MoveControls>
      <div class="aids">
        <button type="button" aria-disabled={!isAsked} onClick={() => isAsked && hint.ask()}>
          {words.hint}
        </button>
        <button type="button" aria-pressed={showsWaits} onClick={toggleWaits}>
          {words.waits}
        </button>
        <output>
          {showsWaits && table.voidSuit && !isReplaying && (
            <Waits table={table} without={rackOf(table)[picked[0] ?? -1]} />
          )}
        </output>
      </div>
    </div>
  );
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
  const situation = useSituation(table, seats.slice(1));
  const { phase, offered, passedFan, voidSuit, legalMoves } = table;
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
  return <>{phase === "ROB_KONG" ? prompts.rob(situation) : situation}</>;
}
