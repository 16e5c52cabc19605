import { createHash } from "node:crypto";
import { maskOf } from "../../mahjong/tile.js";
import type { Puzzle } from "../../puzzles/draft.js";

/**
 * Changes with exactly those corrections that drop a puzzle's attempts. Browsers store it, so the
 * way it is made must never change.
 */
export function fingerprintOf({ hand, rules, voidSuit, bestDiscards }: Puzzle): string {
  const parts = [hand, rules, voidSuit, maskOf(bestDiscards ?? [])];
  return createHash("sha256").update(parts.join()).digest("base64url").slice(0, 12);
}
