import fc from "fast-check";
import { expect, it } from "vitest";
import { shanten } from "../../src/index.js";
import { anyDrawnHand, anyHand, anyRules, anyVoidSuit, check } from "./arbitraries.js";
import { slowShanten } from "./reference.js";

it("gives the shanten of the slow definition for 600 hands", () => {
  check(600, fc.oneof(anyHand, anyDrawnHand), anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
    expect(shanten(hand, rules, { voidSuit })).toBe(slowShanten(hand, rules, voidSuit));
  });
});
