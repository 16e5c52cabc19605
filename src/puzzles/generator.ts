/**
 * Makes puzzles to order. Hands fall into some thousands of families whose members classify alike
 * (see suit-kinds.ts). One sample tells whether a family meets the order; those that do are drawn
 * from at random, each walking through its members once. So a rare order costs no more than a
 * common one, the stream ends only when nothing is left, and no hand has to be remembered.
 *
 * Dealing hands until one fits was turned down: one distinct hand in 30 million has eight waits.
 */
import type { Hand } from "../mahjong/hand.js";
import { type Classification, classify } from "./classify.js";
import { countCandidates, type Family, forEachFamily, membersOf } from "./family.js";
import { checkOrder, isInRange, meetsOrder, type Order } from "./order.js";
import { type Pausing, pacer } from "./pace.js";
import { pick, type Random, seededRandom, weightedPicker } from "./random.js";
import type { Readiness } from "./suit-kinds.js";
import { SYMMETRIES, transform } from "./symmetry.js";
import { THEMES_OF_READY_HANDS } from "./themes.js";

export type { IntRange, Order } from "./order.js";
export { variantsOf } from "./symmetry.js";

/** A family that meets the order, and how far its walk has got. */
interface Source {
  readonly family: Family;
  readonly style: Style;
  weight: number;
  members?: Iterator<Hand | undefined>;
}

/**
 * Every hand that meets the order and is ready or one tile from it, in an order fixed by the seed,
 * and no two alike under `variantsOf`. An `undefined` is a chance for the caller to do other work.
 */
export function proposeHands(order: Order): Generator<Hand | undefined> {
  checkOrder(order);
  return fillOrder(order, seededRandom(order.seed));
}

function* fillOrder(order: Order, random: Random): Generator<Hand | undefined> {
  for (const round of planRounds(order)) yield* drawFrom(yield* findSources(order, round), random);
}

/** Hands that are not ready come last, unless the order asks for them. */
function planRounds({ waitCount, themes }: Order): Readiness[][] {
  const needsWaits = themes?.some((theme) => THEMES_OF_READY_HANDS.includes(theme));
  if (needsWaits || !isInRange(0, waitCount)) return [["READY"]];
  if (waitCount?.max === 0 || themes?.includes("NOT_READY")) return [["ONE_AWAY"]];
  return waitCount?.min === 0 ? [["READY", "ONE_AWAY"]] : [["READY"], ["ONE_AWAY"]];
}

function* findSources(order: Order, round: readonly Readiness[]): Pausing<Source[]> {
  const sources: Source[] = [];
  const totals = new Map<string, number>();
  for (const readiness of round) {
    yield* forEachFamily(readiness, order.rules, (family, sample) => {
      const puzzle = classify(sample);
      if (!meetsOrder(puzzle, order)) return;
      const style = styleOf(family, puzzle);
      // The root lets small families show up without crowding out large ones.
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
    // Spent sources stay in the picker until they make up half of its weight.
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

/** The generator's taste: how often each style of hand comes up when an order allows several. */
interface Style {
  readonly name: string;
  /** Relative to the other styles, however many hands each has. */
  readonly share: number;
}

const BY_SUIT_COUNT: Record<number, number> = { 1: 3, 2: 7, 3: 0.5 };
const BY_DIFFICULTY: Record<number, number> = { 1: 4, 2: 5, 3: 4, 4: 2, 5: 1 };
const BY_MELDS = { none: 20, triplets: 3, kongs: 1 };
const FOUR_ALIKE_FACTOR = 0.15;

function styleOf({ suits, hasKong }: Family, puzzle: Classification): Style {
  const suitCount = suits.filter(({ kind, meldCount }) => kind.size + meldCount > 0).length;
  const melds = hasKong ? "kongs" : puzzle.themes.includes("MELDED") ? "triplets" : "none";
  const hasFourAlike = puzzle.themes.includes("FOUR_ALIKE");
  return {
    name: [suitCount, puzzle.difficulty, melds, hasFourAlike, puzzle.waitCount > 0].join(),
    share:
      (BY_SUIT_COUNT[suitCount] ?? 0) *
      (BY_DIFFICULTY[puzzle.difficulty] ?? 0) *
      BY_MELDS[melds] *
      (hasFourAlike ? FOUR_ALIKE_FACTOR : 1),
  };
}
