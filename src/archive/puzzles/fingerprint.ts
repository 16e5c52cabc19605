import { createHash } from "node:crypto";
import { maskOf } from "../../mahjong/tile.js";
import type { Puzzle } from "../../puzzles/draft.js";

/**
 * Changes with exactly those corrections that change the question or its answer. Browsers store it, so the
 * way it is made must never change.
 */
export function fingerprintOf(puzzle: Puzzle): string {
  const { hand, rules, voidSuit, bestDiscards, table, bestMoves } = puzzle;
  const parts = bestMoves
    ? [table, ...bestMoves.toSorted()]
    : [hand, rules, voidSuit, maskOf(bestDiscards ?? [])];
  return createHash("sha256").update(parts.join()).digest("base64url").slice(0, 12);
}
