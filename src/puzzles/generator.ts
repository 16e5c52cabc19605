/**
 * Generates puzzles. Hands fall into some thousands of families whose members classify alike
 * (see suit-kinds.ts). One sample tells whether a family meets the spec; those that do are drawn
 * from at random, each walking through its members once. So a rare spec costs no more than a
 * common one, the stream ends only when nothing is left, and no hand has to be remembered.
 *
 * Dealing hands until one fits was turned down: one distinct hand in 30 million has eight waits.
 */
import { formatHand } from "../mahjong/format.js";
import { concealedTiles, type Hand, handOf, WAITING_SIZE } from "../mahjong/hand.js";
import { positionOf } from "../mahjong/position.js";
import { pick, type Random, randomBelow, seededRandom, weightedPicker } from "../mahjong/random.js";
import { type Classification, classify } from "./classify.js";
import { countCandidates, type Family, forEachFamily, membersOf } from "./family.js";
import { type Pausing, pacer } from "./pace.js";
import {
  checkSpec,
  conflictIn,
  isInRange,
  meetsSpec,
  type Spec,
  tileCountOf,
  wildcardsOf,
} from "./spec.js";
import type { Readiness } from "./suit-kinds.js";
import { SYMMETRIES, transform, variantsOf } from "./symmetry.js";
import { THEMES_OF_READY_HANDS, type Theme } from "./themes.js";

export { variantsOf } from "./symmetry.js";

const MAX_MISSES = 10_000;
const THEMES_THAT_WILDCARDS_KEEP: readonly Theme[] = [
  "FLUSH",
  "SEVEN_PAIRS",
  "ALL_TRIPLETS",
  "FOUR_ALIKE",
  "MELDED",
];

/** A family that meets the spec, and the members that are still to be drawn from it. */
interface Source {
  readonly family: Family;
  readonly style: Style;
  weight: number;
  members?: Iterator<Hand | undefined>;
}

/**
 * Every hand that meets the spec and is ready or one tile from it, in an order fixed by the seed,
 * and no two alike under `variantsOf`. An `undefined` is a chance for the caller to do other work.
 */
export function proposeHands(spec: Spec): Generator<Hand | undefined> {
  checkSpec(spec);
  return fillSpec(spec, seededRandom(spec.seed));
}

function* fillSpec(spec: Spec, random: Random): Generator<Hand | undefined> {
  if (conflictIn(spec)) return;
  if (wildcardsOf(spec) > 0) yield* wildcardHands(spec, random);
  else yield* plainHands(spec, random);
}

function* plainHands(spec: Spec, random: Random): Generator<Hand | undefined> {
  for (const pass of planPasses(spec)) yield* drawFrom(yield* findSources(spec, pass), random);
}

/**
 * Hands with wildcards fall into no families. But each is a plain hand with some tiles replaced, so
 * that is tried until nothing new comes of it for a long time.
 */
function* wildcardHands(spec: Spec, random: Random): Generator<Hand | undefined> {
  const isReady = spec.waitCount?.max !== 0 && !spec.themes?.includes("NOT_READY");
  const plain: Spec = {
    rules: spec.rules,
    seed: spec.seed,
    tileCount: tileCountOf(spec),
    themes: spec.themes?.filter((theme) => THEMES_THAT_WILDCARDS_KEEP.includes(theme)),
    waitCount: isReady ? { min: 1 } : { max: 0 },
  };
  const sources = yield* findSources(plain, [isReady ? "READY" : "ONE_AWAY"]);
  const given = new Set<string>();
  for (let misses = 0; sources.length > 0; ) {
    // The sources are copied, since drawing from them uses them up.
    for (const hand of drawFrom(
      sources.map((source) => ({ ...source })),
      random,
    )) {
      const wild = hand && withWildcards(hand, wildcardsOf(spec), random);
      const meets = wild && meetsSpec(classify(positionOf(wild, spec.rules)), spec);
      const isNew = meets && variantsOf(wild).every((variant) => !given.has(formatHand(variant)));
      if (isNew) given.add(formatHand(wild));
      misses = isNew ? 0 : misses + 1;
      if (misses > MAX_MISSES) return;
      yield isNew ? wild : undefined;
    }
    if (++misses > MAX_MISSES) return;
  }
}

/** Undefined if the hand conceals too few tiles. */
function withWildcards(hand: Hand, count: number, random: Random): Hand | undefined {
  const tiles = concealedTiles(hand);
  if (tiles.length < count) return undefined;
  for (let left = count; left > 0; left--) tiles.splice(randomBelow(tiles.length, random), 1);
  return { ...hand, counts: handOf(tiles).counts, wildcards: count };
}

/** Hands that are not ready come last, unless the spec asks for them. */
function planPasses({ waitCount, themes }: Spec): Readiness[][] {
  const needsWaits = themes?.some((theme) => THEMES_OF_READY_HANDS.includes(theme));
  if (needsWaits || !isInRange(0, waitCount)) return [["READY"]];
  if (waitCount?.max === 0 || themes?.includes("NOT_READY")) return [["ONE_AWAY"]];
  return waitCount?.min === 0 ? [["READY", "ONE_AWAY"]] : [["READY"], ["ONE_AWAY"]];
}

function* findSources(spec: Spec, pass: readonly Readiness[]): Pausing<Source[]> {
  const sources: Source[] = [];
  const size = tileCountOf(spec);
  // A partial hand is meant to show one shape, so it gets no melds.
  const allowsMelds = size === WAITING_SIZE || spec.themes?.includes("MELDED");
  const totals = new Map<string, number>();
  for (const readiness of pass) {
    yield* forEachFamily(readiness, { rules: spec.rules, size }, (family, sample) => {
      if (sample.hand.melds.length > 0 && !allowsMelds) return;
      const puzzle = classify(sample);
      if (!meetsSpec(puzzle, spec)) return;
      const style = styleOf(family, puzzle);
      // The square root lets small families appear without crowding out large ones.
      const weight = Math.sqrt(countCandidates(family));
      totals.set(style.name, (totals.get(style.name) ?? 0) + weight);
      sources.push({ family, style, weight });
    });
  }
  for (const source of sources) {
    source.weight *= source.style.share / (totals.get(source.style.name) ?? 1);
  }
  return sources;
}

function* drawFrom(sources: Source[], random: Random): Generator<Hand | undefined> {
  const isPauseDue = pacer();
  for (let live = sources; live.length > 0; live = live.filter(({ weight }) => weight > 0)) {
    const pickSource = weightedPicker(live, random);
    // Exhausted sources stay in the picker until they make up half of its weight.
    let spareWeight = live.reduce((sum, { weight }) => sum + weight, 0) / 2;
    while (spareWeight > 0) {
      const source = pickSource();
      source.members ??= membersOf(source.family, random);
      let member = source.members.next();
      for (; !member.done && !member.value; member = source.members.next()) {
        if (isPauseDue()) yield;
      }
      if (member.value) yield transform(member.value, pick(SYMMETRIES, random));
      else {
        spareWeight -= source.weight;
        source.weight = 0;
      }
    }
  }
}

/** How often each style of hand comes up when a spec allows several. */
interface Style {
  readonly name: string;
  /** Relative to the other styles, however many hands each has. */
  readonly share: number;
}

const BY_SUIT_COUNT: Record<number, number> = { 1: 3, 2: 7, 3: 0.5 };
const BY_SUIT_COUNT_OF_PART: Record<number, number> = { 1: 8, 2: 2, 3: 0.2 };
const BY_DIFFICULTY: Record<number, number> = { 1: 4, 2: 5, 3: 4, 4: 2, 5: 1 };
const BY_MELDS = { none: 20, triplets: 3, kongs: 1 };
const FOUR_ALIKE_FACTOR = 0.15;

function styleOf({ suits, hasKong, isPartial }: Family, puzzle: Classification): Style {
  const suitCount = suits.filter(({ kind, meldCount }) => kind.size + meldCount > 0).length;
  const melds = hasKong ? "kongs" : puzzle.themes.includes("MELDED") ? "triplets" : "none";
  const hasFourAlike = puzzle.themes.includes("FOUR_ALIKE");
  return {
    name: [suitCount, puzzle.difficulty, melds, hasFourAlike, puzzle.waitCount > 0].join(),
    share:
      ((isPartial ? BY_SUIT_COUNT_OF_PART : BY_SUIT_COUNT)[suitCount] ?? 0) *
      (BY_DIFFICULTY[puzzle.difficulty] ?? 0) *
      BY_MELDS[melds] *
      (hasFourAlike ? FOUR_ALIKE_FACTOR : 1),
  };
}
