import fc from "fast-check";
import { expect, it } from "vitest";
import { analyze, explainWaits, findWaits, score, shanten } from "../../src/index.js";
import { anyDrawnHand, anyHand, anyRules, check, refusal, withWildcards } from "./arbitraries.js";

const melded = (hands) => hands.filter(({ melds }) => melds.length > 0);
const partOf = (hand) => ({ ...hand, melds: [], partial: true });
const tilesOf = (list) => list.map(({ tile }) => tile);

it("waits as the same tiles do with melds added", () => {
  check(500, melded(fc.oneof(anyHand, withWildcards(anyHand, 1))), (hand) => {
    expect(findWaits(partOf(hand), "BASIC")).toEqual(findWaits(hand, "BASIC"));
  });
});

it("has their readings, shanten, improving tiles and discards", () => {
  check(200, melded(anyHand), (hand) => {
    const readingsOf = (asked) =>
      explainWaits(asked, "BASIC").details.map(({ readings }) =>
        readings.map(({ shape, groups }) => [shape, groups.filter(({ melded }) => !melded)]),
      );
    expect(readingsOf(partOf(hand))).toEqual(readingsOf(hand));
  });
  check(300, melded(fc.oneof(anyHand, anyDrawnHand)), (hand) => {
    const outlookOf = (asked) => {
      const { shanten, improvingTiles, discards } = analyze(asked, "BASIC");
      const left = discards.map((discard) => [
        discard.tile,
        discard.shanten,
        ...tilesOf(discard.improvingTiles),
      ]);
      return [shanten, tilesOf(improvingTiles), left.sort()];
    };
    expect(outlookOf(partOf(hand))).toEqual(outlookOf(hand));
  });
});

it("is ready exactly when it has a wait", () => {
  check(300, melded(anyHand), anyRules, (hand, rules) => {
    expect(shanten(partOf(hand), rules) === 0).toBe(findWaits(partOf(hand), rules).length > 0);
  });
});

it.each([
  ["2345万…", "CHENGDU", {}, "2W5W"],
  ["5D...", "BASIC", {}, "5D"],
  ["2345W[777D]...", "CHENGDU", {}, "2W5W"],
  ["1133557W...", "CHENGDU", {}, ""],
  ["2345W123T789D...", "BASIC", {}, "2W5W"],
  ["2345W123T789D...", "TWO_SUITS", {}, ""],
  ["2345W...", "CHENGDU", { voidSuit: "万" }, ""],
  ["2345W...", "CHENGDU", { voidSuit: "d" }, "2W5W"],
])("%s under %s with %j waits on %j", (hand, rules, options, waits) => {
  expect(findWaits(hand, rules, options).join("")).toBe(waits);
});

it("has no score, and says why", () => {
  expect(explainWaits("2345W...", "CHENGDU")).toMatchObject({
    details: [
      { tile: "2W", remaining: 3, score: null },
      { tile: "5W", remaining: 3, score: null },
    ],
    notices: [],
    bestScore: null,
  });
  expect(refusal(() => score("2345W...", "2W"))).toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringContaining("sets that are not shown"),
  });
});
