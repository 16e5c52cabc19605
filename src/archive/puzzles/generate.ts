import { randomInt } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "../../db/database.js";
import { formatMove } from "../../game/move-text.js";
import { CodedError } from "../../mahjong/errors.js";
import type { Hand } from "../../mahjong/hand.js";
import type { Position } from "../../mahjong/position.js";
import type { Rules } from "../../mahjong/rules.js";
import { nameOf } from "../../mahjong/tile.js";
import { keyOf } from "../../puzzles/codec.js";
import { clearDiscard, proposeDiscards } from "../../puzzles/discard-generator.js";
import { type Advise, isAdvisable } from "../../puzzles/discards.js";
import { type Draft, draftHand, draftTable, type Puzzle } from "../../puzzles/draft.js";
import { proposeHands, variantsOf } from "../../puzzles/generator.js";
import { minePuzzles } from "../../puzzles/miner.js";
import type { Spec } from "../../puzzles/spec.js";
import { normaliseTags } from "../../puzzles/texts.js";
import { toCriteria } from "../search/filter.js";
import { countMatches } from "../search/matches.js";
import { findTaken } from "./find.js";
import { saveDrafts } from "./save.js";

/** At least the API's largest request, which is thus saved whole or not at all. */
const SAVE_BATCH_SIZES = { WAITS: 1_000, DISCARD: 1_000, MOVE: 50 };
const LOOK_UP_BATCH_SIZE = 200;
/** Hands that are weighed for a clear discard before giving up: at first, and for each one found. */
const SEARCH_BUDGET = { first: 500, each: 50 };
/** Weighing by speed alone is that much cheaper than a search. */
const SPEED_ONLY_SHARE = 0.05;
/** About as many hands can be proposed in the time of one search. */
const PROPOSALS_PER_SEARCH = 50;

export interface GenerateRequest extends Spec {
  readonly count: number;
  readonly tags?: readonly string[] | null;
  /** The most hands or tables to weigh for a clear answer. By default, as many as keep bringing puzzles. */
  readonly maxSearches?: number;
}

export function randomSeed(): number {
  return randomInt(2 ** 31);
}

/** Saves new puzzles and yields them in batches: `count` in all, or fewer if no more exist. */
export async function* generatePuzzles(
  db: Database,
  request: GenerateRequest,
  advise?: Advise,
): AsyncGenerator<Puzzle[]> {
  const tags = normaliseTags(request.tags);
  const kind = request.kind ?? "WAITS";
  // With the archive's size in the seed, a repeated request does not retrace what the last one saved.
  const size = await countMatches(db, toCriteria({ kinds: [kind] }));
  const order = { ...request, tags, seed: request.seed ^ Math.imul(size, 0x9e3779b1) };
  const unsaved = { WAITS: unsavedWaits, DISCARD: unsavedDiscards, MOVE: minedMoves }[kind](
    db,
    order,
    advise,
  );
  for (let missing = request.count; missing > 0; ) {
    const drafts = [];
    while (drafts.length < Math.min(missing, SAVE_BATCH_SIZES[kind])) {
      const { value: draft, done } = await unsaved.next();
      if (done) break;
      drafts.push(draft);
    }
    if (drafts.length === 0) return;
    const created = (await saveDrafts(db, drafts)).flatMap((outcome) =>
      outcome instanceof CodedError || !outcome.created ? [] : [outcome.puzzle],
    );
    missing -= created.length;
    yield created;
  }
}

async function* unsavedWaits(db: Database, order: GenerateRequest): AsyncGenerator<Draft, void> {
  const { rules, tags } = order;
  for await (const batch of inBatches(proposeHands(order), order.count)) {
    for (const hand of await unsavedForms(db, batch, rules)) yield draftHand(hand, { rules, tags });
  }
}

async function* unsavedDiscards(
  db: Database,
  order: GenerateRequest,
  advise?: Advise,
): AsyncGenerator<Draft, void> {
  const { rules, tags, maxSearches = Infinity } = order;
  const keyFor = ({ hand, voidSuit }: Position): bigint => keyOf(hand, rules, voidSuit);
  let budget = SEARCH_BUDGET.first;
  let searches = 0;
  const proposals = take(proposeDiscards(order), maxSearches * PROPOSALS_PER_SEARCH);
  for await (const batch of inBatches(proposals, order.count)) {
    const stored = await storedKeys(db, batch.map(keyFor));
    for (const position of batch) {
      const isNew = !stored.has(keyFor(position));
      searches += isNew && isAdvisable(position) ? 1 : SPEED_ONLY_SHARE;
      if (searches > Math.min(budget, maxSearches)) return;
      const best = isNew ? await clearDiscard(position, order, advise) : undefined;
      if (best === undefined) continue;
      budget += SEARCH_BUDGET.each;
      const { hand, voidSuit } = position;
      yield draftHand(hand, { rules, tags, voidSuit, bestDiscards: [nameOf(best)] });
    }
  }
}

/** A table hardly ever comes up twice, so duplicates are left to the save. */
async function* minedMoves(
  _: Database,
  order: GenerateRequest,
  advise?: Advise,
): AsyncGenerator<Draft, void> {
  for await (const mined of minePuzzles(order, advise)) {
    if (mined)
      yield draftTable(mined.table, { bestMoves: [formatMove(mined.best)], tags: order.tags });
    else await nextTurn();
  }
}

function* take<Item>(items: Iterable<Item>, count: number): Generator<Item> {
  let taken = 0;
  for (const item of items) {
    if (++taken > count) return;
    yield item;
  }
}

/** The batches start at `count` and grow. A pause among the proposals lets other work run. */
async function* inBatches<Item>(
  proposals: Iterable<Item | undefined>,
  count: number,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let batchSize = Math.min(count, LOOK_UP_BATCH_SIZE);
  for (const item of proposals) {
    if (!item) await nextTurn();
    else if (batch.push(item) === batchSize) {
      yield batch;
      batch = [];
      batchSize = Math.min(2 * batchSize, LOOK_UP_BATCH_SIZE);
    }
  }
  yield batch;
}

async function storedKeys(db: Database, keys: bigint[]): Promise<Set<bigint | string>> {
  return new Set(await db.read((tx) => findTaken(tx, "key", keys)));
}

/** Each hand itself or, if that is stored, its first swapped or mirrored form that is not. */
async function unsavedForms(db: Database, hands: Hand[], rules: Rules): Promise<Hand[]> {
  const lookUp = async (candidates: Hand[]): Promise<(hand: Hand) => boolean> => {
    const keys = candidates.map((hand) => keyOf(hand, rules));
    const stored = await storedKeys(db, keys);
    return (hand) => !stored.has(keyOf(hand, rules));
  };
  const isNew = await lookUp(hands);
  const variants = hands.map((hand) => (isNew(hand) ? [] : variantsOf(hand)));
  const isNewVariant = await lookUp(variants.flat());
  return hands.flatMap((hand, index) =>
    isNew(hand) ? hand : (variants[index]?.find(isNewVariant) ?? []),
  );
}
