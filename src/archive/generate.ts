import { randomInt } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Hand } from "../mahjong/hand.js";
import type { Rules } from "../mahjong/rules.js";
import { proposeHands, variantsOf } from "../puzzles/generator.js";
import type { Spec } from "../puzzles/spec.js";
import type { Archive } from "./archive.js";
import { keyOf } from "./codec.js";
import { ArchiveError } from "./errors.js";
import { findTaken } from "./find.js";
import { draftHand, type Puzzle } from "./puzzle.js";
import { saveDrafts } from "./save.js";
import { countMatches, toCriteria } from "./search/filter.js";
import { normaliseTags } from "./texts.js";

/** At least the API's largest request, which is thus saved whole or not at all. */
const SAVE_BATCH_SIZE = 1_000;
const LOOK_UP_BATCH_SIZE = 200;

export interface GenerateRequest extends Spec {
  readonly count: number;
  readonly tags?: readonly string[] | null;
}

export function randomSeed(): number {
  return randomInt(2 ** 31);
}

/** Saves new puzzles and yields them in batches: `count` in all, or fewer if no more exist. */
export async function* generatePuzzles(
  archive: Archive,
  request: GenerateRequest,
): AsyncGenerator<Puzzle[]> {
  const { rules } = request;
  const tags = normaliseTags(request.tags);
  const hands = unsavedHands(archive, request);
  for (let missing = request.count; missing > 0; ) {
    const drafts = [];
    while (drafts.length < Math.min(missing, SAVE_BATCH_SIZE)) {
      const { value: hand, done } = await hands.next();
      if (done) break;
      drafts.push(draftHand(hand, { rules, tags }));
    }
    if (drafts.length === 0) return;
    const created = (await saveDrafts(archive, drafts)).flatMap((outcome) =>
      outcome instanceof ArchiveError || !outcome.created ? [] : [outcome.puzzle],
    );
    missing -= created.length;
    yield created;
  }
}

async function* unsavedHands(
  archive: Archive,
  request: GenerateRequest,
): AsyncGenerator<Hand, void> {
  const { rules, seed, count } = request;
  // With the archive's size in the seed, a repeated request does not retrace what the last one saved.
  const size = await countMatches(archive, toCriteria({}));
  const proposals = proposeHands({ ...request, seed: seed ^ Math.imul(size, 0x9e3779b1) });
  let batch: Hand[] = [];
  let batchSize = Math.min(count, LOOK_UP_BATCH_SIZE);
  for (const hand of proposals) {
    if (!hand) await nextTurn();
    else if (batch.push(hand) === batchSize) {
      yield* await unsavedForms(archive, batch, rules);
      batch = [];
      batchSize = Math.min(2 * batchSize, LOOK_UP_BATCH_SIZE);
    }
  }
  yield* await unsavedForms(archive, batch, rules);
}

/** Each hand itself or, if that is stored, its first swapped or mirrored form that is not. */
async function unsavedForms(archive: Archive, hands: Hand[], rules: Rules): Promise<Hand[]> {
  const lookUp = async (candidates: Hand[]): Promise<(hand: Hand) => boolean> => {
    const keys = candidates.map((hand) => keyOf(hand, rules));
    const stored = new Set(
      await archive.read((client) => findTaken(client, archive.dialect, "key", keys)),
    );
    return (hand) => !stored.has(keyOf(hand, rules));
  };
  const isNew = await lookUp(hands);
  const variants = hands.map((hand) => (isNew(hand) ? [] : variantsOf(hand)));
  const isNewVariant = await lookUp(variants.flat());
  return hands.flatMap((hand, index) =>
    isNew(hand) ? hand : (variants[index]?.find(isNewVariant) ?? []),
  );
}
