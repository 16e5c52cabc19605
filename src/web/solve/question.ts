import type { Rules, Suit } from "../generated/operations.js";

/** What Solve asks the server about. */
export interface Question {
  hand: string;
  rules: Rules;
  voidSuit: Suit | undefined;
}
