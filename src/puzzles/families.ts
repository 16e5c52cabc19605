import { type Hand, WAITING_SIZE } from "../mahjong/hand.js";
import type { Rules } from "../mahjong/rules.js";
import { shanten } from "../mahjong/shanten.js";
import { MAX_SETS } from "../mahjong/shape.js";
import { waitMask } from "../mahjong/waits.js";
import { candidateAt, type Family } from "./family.js";
import { type Pausing, pacer } from "./pace.js";
import { type Readiness, type SuitKind, suitKinds } from "./suit-kinds.js";

/**
 * Visits families that between them hold every hand of this readiness, each in one arrangement of
 * its suits. The sample classifies like the family's members, but may itself be no legal hand.
 */
export function* forEachFamily(
  readiness: Readiness,
  rules: Rules,
  visit: (family: Family, sample: Hand) => void,
): Pausing<void> {
  const kinds = yield* suitKinds(readiness);
  const isPauseDue = pacer();
  for (let meldCount = 0; meldCount <= MAX_SETS; meldCount++) {
    const layouts = meldLayouts(meldCount);
    for (const trio of triosOf(kinds, WAITING_SIZE - 3 * meldCount)) {
      for (const layout of layouts) {
        if (isPauseDue()) yield;
        if (repeatsAnotherLayout(trio, layout)) continue;
        const suits = trio.map((kind, suit) => ({ kind, meldCount: layout[suit] ?? 0 }));
        const family = { suits, hasKong: false };
        const sample = candidateAt(family, 0);
        if (!hasReadiness(sample, rules, readiness)) continue;
        visit(family, sample);
        if (meldCount > 0) visit({ suits, hasKong: true }, sample);
      }
    }
  }
}

/** Each choice of three kinds with so many tiles in all, in one order only. */
function* triosOf(kinds: readonly SuitKind[], size: number): Generator<SuitKind[]> {
  const ofSize = Array.from({ length: size + 1 }, (_, wanted) =>
    [...kinds.entries()].filter(([, kind]) => kind.size === wanted),
  );
  for (const [firstIndex, first] of kinds.entries()) {
    if (3 * first.size > size) break;
    for (const [offset, second] of kinds.slice(firstIndex).entries()) {
      const sizeLeft = size - first.size - second.size;
      if (sizeLeft < second.size) break;
      for (const [thirdIndex, third] of ofSize[sizeLeft] ?? []) {
        if (thirdIndex >= firstIndex + offset) yield [first, second, third];
      }
    }
  }
}

/** Each way to share so many melds among the three suits. */
function meldLayouts(count: number): number[][] {
  const layouts: number[][] = [];
  for (let first = 0; first <= count; first++) {
    for (let second = 0; first + second <= count; second++) {
      layouts.push([first, second, count - first - second]);
    }
  }
  return layouts;
}

/** Two suits of one kind can swap their melds, so only the order with more melds first counts. */
function repeatsAnotherLayout(trio: readonly SuitKind[], layout: readonly number[]): boolean {
  return trio.some(
    (kind, suit) => kind === trio[suit + 1] && (layout[suit] ?? 0) < (layout[suit + 1] ?? 0),
  );
}

function hasReadiness(hand: Hand, rules: Rules, readiness: Readiness): boolean {
  return readiness === "READY" ? waitMask(hand, rules) !== 0 : shanten(hand, rules) === 1;
}
