import { formatHand } from "../../src/mahjong/format.js";
import { proposeHands } from "../../src/puzzles/generator.js";

export const EXERCISE = "1T8T6W6W5D4W1T3W6W2W5D6T1T";
export const NINE_GATES = "1112345678999W";
export const NOT_READY = "147T258D369W1199W";

/** Different ready hands in canonical form, always the same ones. */
export function distinctHands(count, seed = 1) {
  const hands = [];
  for (const hand of proposeHands({ rules: "BASIC", seed })) {
    if (hand && hands.push(formatHand(hand)) === count) break;
  }
  return hands;
}

export const SAVE = `mutation ($input: SavePuzzleInput!) {
  savePuzzle(input: $input) { created puzzle { id hand title note tags } }
}`;

export const SAVE_ALL = `mutation ($inputs: [SavePuzzleInput!]!) {
  savePuzzles(inputs: $inputs) { created puzzle { id } error { code reason field } }
}`;
