/** What lies on the table, now or some events ago. */
import { useEffect, useState } from "preact/hooks";
import type { Meld } from "../../mahjong/hand.js";
import { parseInOrder, parseTile } from "../../mahjong/parse.js";
import type { Suit, Tile } from "../../mahjong/tile.js";
import type { RoundEventFragment, WholeTableFragment } from "../generated/operations.js";

export interface SeatView {
  voidSuit: Suit | null;
  /** Chosen, but not given, as at a table from a book. */
  isVoidUnknown: boolean;
  melds: Meld[];
  discards: Tile[];
  hasWon: boolean;
}

export interface View {
  seats: SeatView[];
  wall: number;
  /** Whose turn it is, or -1 if that is not known. */
  turn: number;
  /** The tile that this seat has just thrown, or is adding to a triplet. */
  offered: Tile | undefined;
}

export function viewOf(table: WholeTableFragment): View {
  const own = { ...table, melds: [table.hand], hasWon: false };
  const seats = [own, ...table.others].map(({ voidSuit, melds, discards, hasWon }) => ({
    voidSuit,
    isVoidUnknown: !voidSuit && !!table.voidSuit,
    melds: melds.flatMap(({ text }) => parseInOrder(text).melds),
    discards: discards.map(parseTile),
    hasWon,
  }));
  const turn = table.offeredBy !== null ? table.offeredBy + 1 : table.offered ? -1 : 0;
  const offered = table.offered ? parseTile(table.offered) : undefined;
  if (offered !== undefined && table.phase === "CLAIM") seats[turn]?.discards.push(offered);
  return { seats, wall: table.wall, turn, offered };
}

/** The table after the first `count` events. The server sends it as it is after them all. */
export function viewAfter(
  table: WholeTableFragment,
  events: RoundEventFragment[],
  count: number,
): View {
  const view = viewOf(table);
  for (const event of events.slice(count).reverse()) undo(view, event);
  const shown = events.slice(0, count);
  for (const [at, seat] of view.seats.entries()) {
    seat.hasWon = shown.some((event) => event.kind === "WIN" && event.seat === at);
  }
  const last = shown.at(-1);
  if (!last || (count === events.length && table.phase !== "WAITING")) return view;
  const [tile] = last.kind === "DRAW" || last.kind === "EXCHANGE" ? [] : last.tiles;
  return { ...view, turn: last.seat, offered: tile ? parseTile(tile) : undefined };
}

function undo(view: View, { kind, seat: at, tiles, other, meld }: RoundEventFragment): void {
  const seat = view.seats[at] as SeatView;
  if (kind === "VOID_SUIT") seat.voidSuit = null;
  if (kind === "DRAW") view.wall++;
  if (kind === "DISCARD") seat.discards.pop();
  if (kind !== "TRIPLET" && kind !== "KONG") return;
  const tile = parseTile(tiles[0] as string);
  const wasTriplet = other === null && meld === "EXPOSED_KONG";
  seat.melds = seat.melds.flatMap((made) =>
    made.tile !== tile ? made : wasTriplet ? { kind: "TRIPLET", tile } : [],
  );
  if (other !== null) view.seats[other]?.discards.push(tile);
}

/** How long each event stays the latest. */
const PAUSE_MS: Record<RoundEventFragment["kind"], number> = {
  EXCHANGE: 0,
  VOID_SUIT: 150,
  DRAW: 120,
  DISCARD: 420,
  TRIPLET: 750,
  KONG: 750,
  WIN: 1200,
};

/**
 * Counts up to the events that have come since the screen opened. One step beyond the last, the
 * table is at rest. Also gives a function that skips to there.
 */
export function useReplay(events: RoundEventFragment[], isOver: boolean): [number, () => void] {
  // The last event of a round needs its pause too, before the result covers it.
  const end = events.length + Number(isOver);
  const [step, setStep] = useState(end);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [restedAt, setRestedAt] = useState(end);
  useEffect(() => {
    if (step >= end || isStill) {
      setStep(end);
      return setRestedAt(end);
    }
    const latest = events[step - 1];
    const pause = latest && step > restedAt ? PAUSE_MS[latest.kind] : 0;
    const timer = setTimeout(() => setStep(step + 1), pause);
    return () => clearTimeout(timer);
  }, [step, end, isStill, restedAt, events]);
  return [isStill ? end : Math.min(step, end), () => setStep(end)];
}
