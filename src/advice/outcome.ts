/** What a hand or a move is expected to bring, and the ways to combine such expectations. */
import type { Pattern } from "../mahjong/patterns.js";

/** Where the expected points come from. The five add up to them. */
export interface Breakdown {
  /** What the player's own wins take. */
  readonly wins: number;
  /** What their kongs take from now on, less what any of their kongs must return at the wall's end. */
  readonly kongs: number;
  /** The cost of the tile that is given up now. */
  readonly thisDiscard: number;
  /** For later discards, and for the others' self-draws and kongs. */
  readonly paidLater: number;
  /** Gained by being ready when the wall runs out, or paid for not being so. */
  readonly wallEnd: number;
}

export interface Prospects {
  readonly winChance: number;
  /** The patterns that at least a third of the wins have, the most frequent first. */
  readonly aims: readonly Pattern[];
  readonly breakdown: Breakdown;
}

export interface Outcome {
  /** Gained, less paid, from here to the end of the round. */
  readonly points: number;
  /** It takes about as long as the search, for all the moves, so it is worked out when asked for. */
  prospects(): Prospects;
}

const NOTHING: Breakdown = { wins: 0, kongs: 0, thisDiscard: 0, paidLater: 0, wallEnd: 0 };

export function mapBreakdown(worthOf: (part: keyof Breakdown) => number): Breakdown {
  const parts = Object.keys(NOTHING) as (keyof Breakdown)[];
  return { ...NOTHING, ...Object.fromEntries(parts.map((part) => [part, worthOf(part)])) };
}

export function winning(points: number, aims: readonly Pattern[]): Outcome {
  return {
    points,
    prospects: () => ({ winChance: 1, aims, breakdown: { ...NOTHING, wins: points } }),
  };
}

export function plus<Given extends Outcome>(
  outcome: Given,
  part: keyof Breakdown,
  points: number,
): Given {
  const prospects = (): Prospects => {
    const { breakdown, ...rest } = outcome.prospects();
    return { ...rest, breakdown: { ...breakdown, [part]: breakdown[part] + points } };
  };
  return { ...outcome, points: outcome.points + points, prospects };
}

/** `usual`, unless `other` happens instead, with this chance. */
export function blend<Given extends Outcome>(usual: Given, other: Outcome, chance: number): Given {
  const mean = (a: number, b: number): number => a + chance * (b - a);
  const prospects = (): Prospects => {
    const [a, b] = [usual.prospects(), other.prospects()];
    const breakdown = mapBreakdown((part) => mean(a.breakdown[part], b.breakdown[part]));
    return { winChance: mean(a.winChance, b.winChance), aims: a.aims, breakdown };
  };
  return { ...usual, points: mean(usual.points, other.points), prospects };
}

/** An estimate has no use for more digits. Adding 0 turns −0 into 0. */
export function rounded(figure: number): number {
  return Math.round(figure * 1e4) / 1e4 + 0;
}
