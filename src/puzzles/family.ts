import { type Hand, heldCounts, MELD_KINDS, type Meld, WAITING_SIZE } from "../mahjong/hand.js";
import { type Position, positionOf } from "../mahjong/position.js";
import { type Random, scatter } from "../mahjong/random.js";
import type { Rules } from "../mahjong/rules.js";
import { shantenOf } from "../mahjong/shanten.js";
import { copiesIn, type Shape } from "../mahjong/shape.js";
import { COPIES_PER_TILE, RANKS_PER_SUIT } from "../mahjong/tile.js";
import { waitsOf } from "../mahjong/waits.js";
import { type Pausing, pacer } from "./pace.js";
import { type Readiness, type SuitKind, suitKinds } from "./suit-kinds.js";
import { isFirstVariant, SYMMETRIES } from "./symmetry.js";

/** All hands with a given kind of shape and number of melds in each suit. They classify alike. */
export interface Family {
  readonly suits: readonly { readonly kind: SuitKind; readonly meldCount: number }[];
  /** Either some meld is a kong or none is: kept apart so that kongs can be made rarer. */
  readonly hasKong: boolean;
  readonly isPartial: boolean;
}

/**
 * Visits families that between them hold every hand of this readiness and size, each in one arrangement of
 * its suits. The sample classifies like the family's members, but may itself be no legal hand.
 */
export function* forEachFamily(
  readiness: Readiness,
  { rules, size }: { readonly rules: Rules; readonly size: number },
  visit: (family: Family, sample: Position) => void,
): Pausing<void> {
  const kinds = yield* suitKinds(readiness);
  const isPauseDue = pacer();
  for (let meldCount = 0; 3 * meldCount < size; meldCount++) {
    const layouts = meldLayouts(meldCount);
    for (const trio of kindTriples(kinds, size - 3 * meldCount)) {
      for (const layout of layouts) {
        if (isPauseDue()) yield;
        if (repeatsAnotherLayout(trio, layout)) continue;
        const suits = trio.map((kind, suit) => ({ kind, meldCount: layout[suit] ?? 0 }));
        const family = { suits, hasKong: false, isPartial: size < WAITING_SIZE };
        const sample = positionOf(candidateAt(family, 0), rules);
        if (!hasReadiness(sample, readiness)) continue;
        visit(family, sample);
        if (meldCount > 0) visit({ ...family, hasKong: true }, sample);
      }
    }
  }
}

/** Each choice of three kinds with so many tiles in all, in one order only. */
function* kindTriples(kinds: readonly SuitKind[], size: number): Generator<SuitKind[]> {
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

function hasReadiness(position: Position, readiness: Readiness): boolean {
  return readiness === "READY" ? waitsOf(position) !== 0 : shantenOf(position) === 1;
}

/** The number of ways to choose shapes and melds, some of which make no legal hand. */
export function countCandidates({ suits, hasKong }: Family): number {
  return suits.reduce(
    (count, { kind, meldCount }) =>
      count * kind.shapes.length * meldChoices(meldCount, hasKong).length,
    1,
  );
}

/** Each member once, up to symmetry, with `undefined` for each candidate that is passed over. */
export function* membersOf(family: Family, random: Random): Generator<Hand | undefined> {
  const { suits, hasKong } = family;
  // Other symmetries give an arrangement of suits that is never listed, so they cause no
  // duplicates.
  const symmetries = SYMMETRIES.slice(1).filter((symmetry) =>
    symmetry.suits.every(
      (to, from) =>
        suits[to]?.kind === suits[from]?.kind && suits[to]?.meldCount === suits[from]?.meldCount,
    ),
  );
  for (const index of scatter(countCandidates(family), random)) {
    const hand = candidateAt(family, index);
    const isMember =
      hasKong === hand.melds.some(({ kind }) => kind !== "TRIPLET") &&
      heldCounts(hand).every((copies) => copies <= COPIES_PER_TILE) &&
      isFirstVariant(hand, symmetries);
    yield isMember ? hand : undefined;
  }
}

/** The index is read as digits, one for each choice of a shape or of melds. */
export function candidateAt({ suits, hasKong, isPartial }: Family, index: number): Hand {
  let rest = index;
  const choose = <T>(choices: readonly T[]): T => {
    const digit = rest % choices.length;
    rest = (rest - digit) / choices.length;
    return choices[digit] as T;
  };

  const counts: number[] = [];
  const melds: Meld[] = [];
  for (const { kind, meldCount } of suits) {
    const firstTile = counts.length;
    const shape: Shape = choose(kind.shapes);
    for (let rank = 0; rank < RANKS_PER_SUIT; rank++) counts.push(copiesIn(shape, rank));
    for (const meld of choose(meldChoices(meldCount, hasKong))) {
      melds.push({ kind: meld.kind, tile: firstTile + meld.tile });
    }
  }
  return isPartial ? { counts, melds, partial: true } : { counts, melds };
}

const knownChoices: (readonly Meld[])[][] = [];

/** Every way to have so many melds in the first suit. */
function meldChoices(count: number, withKongs: boolean): readonly (readonly Meld[])[] {
  const key = 2 * count + Number(withKongs);
  knownChoices[key] ??=
    count === 0 ? [[]] : meldChoices(count - 1, withKongs).flatMap((m) => extend(m, withKongs));
  return knownChoices[key];
}

function extend(melds: readonly Meld[], withKongs: boolean): Meld[][] {
  const kinds = withKongs ? MELD_KINDS : (["TRIPLET"] as const);
  const longer: Meld[][] = [];
  for (let tile = (melds.at(-1)?.tile ?? -1) + 1; tile < RANKS_PER_SUIT; tile++) {
    for (const kind of kinds) longer.push([...melds, { kind, tile }]);
  }
  return longer;
}
