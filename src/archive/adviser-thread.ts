// What each thread of `advisers.ts` runs.
import { type Advice, type AdviceOptions, advise } from "../mahjong/advice/advise.js";
import type { Hand } from "../mahjong/hand.js";

export interface Question {
  readonly hand: Hand | string;
  readonly options: AdviceOptions;
}

export default function answer({ hand, options }: Question): Advice {
  return advise(hand, options);
}
