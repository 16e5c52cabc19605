import fc from "fast-check";
import { concealedTiles, handOf, heldCounts, MELD_KINDS } from "../../src/mahjong/hand.js";
import { RULES } from "../../src/mahjong/rules.js";
import { SUITS, WILDCARD } from "../../src/mahjong/tile.js";

export const anyRules = fc.constantFrom(...RULES);
export const anyVoidSuit = fc.constantFrom(undefined, undefined, undefined, ...SUITS);

/** Checks a property on the same inputs every time. */
export function check(runs, ...arbitrariesAndPredicate) {
  fc.assert(fc.property(...arbitrariesAndPredicate), { seed: 20250101, numRuns: runs });
}

const several = (arbitrary, length) =>
  fc.array(arbitrary, { minLength: length, maxLength: length });

/** Complete hands with some tiles swapped for others, since dealt hands are almost never ready. */
function handsOf(size) {
  const suits = fc.shuffledSubarray([0, 1, 2], { minLength: 1 });
  const hands = suits.chain((chosen) => {
    const tile = fc
      .tuple(fc.constantFrom(...chosen), fc.nat(8))
      .map(([suit, rank]) => 9 * suit + rank);
    const run = tile.map((t) => t - Math.max(0, (t % 9) - 6)).map((t) => [t, t + 1, t + 2]);
    const pair = tile.map((t) => [t, t]);
    const set = fc.oneof(
      run,
      tile.map((t) => [t, t, t]),
    );
    const meld = fc.record({ kind: fc.constantFrom(...MELD_KINDS), tile });
    const fourSets = fc
      .constantFrom(0, 0, 0, 0, 1, 1, 2, 3, 4)
      .chain((melds) => fc.tuple(fc.tuple(pair, several(set, 4 - melds)), several(meld, melds)));
    const sevenPairs = fc.tuple(several(pair, 7), fc.constant([]));
    const swaps = fc
      .constantFrom(0, 0, 0, 1, 1, 2, 4, 12)
      .chain((count) => several(fc.tuple(fc.nat(13), tile), count));

    return fc
      .tuple(fc.oneof(fourSets, fourSets, fourSets, sevenPairs), swaps, fc.nat(13))
      .map(([[groups, melds], changes, dropped]) => {
        const tiles = groups.flat(2);
        for (const [place, other] of changes) tiles[place % tiles.length] = other;
        if (size === 13) tiles.splice(dropped % tiles.length, 1);
        return handOf(tiles, melds);
      });
  });
  return fc.noBias(hands).filter((hand) => heldCounts(hand).every((copies) => copies <= 4));
}

export const anyHand = handsOf(13);
export const anyDrawnHand = handsOf(14);

/** The same hands, with so many of their concealed tiles turned into wildcards. */
export function withWildcards(hands, count) {
  return fc
    .tuple(
      hands.filter((hand) => concealedTiles(hand).length >= count),
      several(fc.nat(13), count),
    )
    .map(([hand, places]) => {
      const tiles = concealedTiles(hand);
      for (const place of places) tiles.splice(place % tiles.length, 1);
      return handOf([...tiles, ...Array(count).fill(WILDCARD)], hand.melds);
    });
}

/** The error that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("The call was accepted.");
}
