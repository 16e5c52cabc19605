/** What the browser keeps of Play: the last options, and the recent rounds. */
import type { Address } from "../address.js";
import { recallObject, remember } from "../storage.js";

const MOST_KEPT = 20;

export interface RecentRound {
  /** Stays the same from move to move. A round that is played again gets another. */
  id: string;
  record: string;
  /** The four seats' points from the rounds before, as in the address. */
  total: string | undefined;
  /** The player's own, once the round is over. */
  points: number | undefined;
  wall: number;
  playedAt: number;
}

/** The latest first. */
export function recentRounds(): RecentRound[] {
  const { rounds } = recallObject<{ rounds: RecentRound[] }>("play.recent");
  return Array.isArray(rounds) ? rounds.filter((round) => typeof round?.record === "string") : [];
}

/** A record only grows, so a tab that has fallen behind cannot undo another's moves. */
export function keepRound(round: RecentRound): void {
  const rounds = recentRounds();
  if (rounds.some(({ id, record }) => id === round.id && record.length >= round.record.length))
    return;
  const others = rounds.filter(({ id }) => id !== round.id);
  remember("play.recent", JSON.stringify({ rounds: [round, ...others].slice(0, MOST_KEPT) }));
}

export function addressOf({ id, record, total }: RecentRound): Address {
  return { view: "play", round: record, id, total };
}
