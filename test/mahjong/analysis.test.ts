import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviseVoidSuit, analyze, findWaits, shanten } from "../../src/index.js";
import { withoutTile, withTile } from "../../src/mahjong/hand.js";
import { parseTile } from "../../src/mahjong/parse.js";
import { nameOf, TILES } from "../../src/mahjong/tile.js";
import { SYMMETRIES, transform } from "../../src/puzzles/symmetry.js";
import { readCases } from "../cases/read.js";
import { anyDrawnHand, anyHand, anyRules, anyVoidSuit, check } from "./arbitraries.js";
import { slowShanten } from "./reference.js";

const tilesOf = (list) => list.map(({ tile }) => tile);

describe("shanten", () => {
  it("matches the cases", () => {
    for (const row of readCases("shanten")) {
      const voidSuit = row.voidSuit === "-" ? null : row.voidSuit;
      const result = analyze(row.hand, row.rules, { voidSuit });
      const found = [`${result.shanten ?? "-"}`, tilesOf(result.improvingTiles).join("") || "-"];
      expect(found, row.hand).toEqual([row.shanten, row.improvingTiles]);
    }
  });

  it("matches the slow definition", () => {
    check(60, fc.oneof(anyHand, anyDrawnHand), anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
      expect(shanten(hand, rules, { voidSuit })).toBe(slowShanten(hand, rules, voidSuit));
    });
  });

  it("is 0 exactly when there is a wait, and then the improving tiles are the waits", () => {
    check(1000, anyHand, anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
      const result = analyze(hand, rules, { voidSuit });
      const waits = findWaits(hand, rules, { voidSuit });
      expect(result.shanten === 0).toBe(waits.length > 0);
      if (waits.length > 0) expect(tilesOf(result.improvingTiles)).toEqual(waits);
    });
  });

  it("is lowered by the improving tiles and no others", () => {
    check(1000, anyHand, anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
      const result = analyze(hand, rules, { voidSuit });
      const lowers = (tile) => shanten(withTile(hand, tile), rules, { voidSuit }) < result.shanten;
      const expected = TILES.filter((tile) => hand.counts[tile] < 4 && lowers(tile));
      expect(tilesOf(result.improvingTiles)).toEqual(expected.map(nameOf));
    });
  });

  it("and every count stay the same when suits are swapped or ranks mirrored", () => {
    const countsOf = (hand, rules) => {
      const { shanten, improvingTiles, discards } = analyze(hand, rules);
      const ratings = [...discards, ...adviseVoidSuit(hand, rules)];
      return [shanten, improvingTiles.length, ratings.map((r) => [r.shanten, r.remaining])];
    };
    const symmetry = fc.constantFrom(...SYMMETRIES);
    check(500, fc.oneof(anyHand, anyDrawnHand), anyRules, symmetry, (hand, rules, symmetry) => {
      expect(countsOf(transform(hand, symmetry), rules)).toEqual(countsOf(hand, rules));
    });
  });
});

describe("discards", () => {
  it("are ranked, and each is the analysis of the hand it leaves, with the discard seen", () => {
    check(400, anyDrawnHand, anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
      const { discards, improvingTiles } = analyze(hand, rules, { voidSuit });
      expect(improvingTiles).toEqual([]);
      for (const { tile, remaining, ...outlook } of discards) {
        const left = analyze(withoutTile(hand, parseTile(tile)), rules, { voidSuit, seen: tile });
        expect(left).toMatchObject({ ...outlook, discards: [] });
        expect(remaining).toBe(left.improvingTiles.reduce((sum, t) => sum + t.remaining, 0));
      }
      const ranked = discards.toSorted(
        (a, b) =>
          a.shanten - b.shanten ||
          b.remaining - a.remaining ||
          parseTile(a.tile) - parseTile(b.tile),
      );
      expect(tilesOf(discards)).toEqual(tilesOf(ranked));
    });
  });

  it("are all listed for a complete hand", () => {
    const { shanten, discards } = analyze("111555T11155999D", "CHENGDU");
    expect(shanten).toBe(-1);
    expect(tilesOf(discards).sort()).toEqual(["1D", "1T", "5D", "5T", "9D"]);
  });

  it("are of the void suit while the hand conceals any", () => {
    const discardsOf = (hand) => tilesOf(analyze(hand, "CHENGDU", { voidSuit: "DOTS" }).discards);
    expect(discardsOf("11168T59D2346669W")).toEqual(["5D", "9D"]);
    expect(discardsOf("15T[111D][222D][333D][444D]")).toEqual(["1T", "5T"]);
  });

  it("follow the copies that are left", () => {
    const best = (seen) => analyze("123456789T13599D", "BASIC", { seen });
    expect(best("2D").discards[0].tile).toBe("1D");
    expect(best("4D").discards[0].tile).toBe("5D");
  });
});

describe("void suit advice", () => {
  it("ranks the suits by shanten", () => {
    expect(adviseVoidSuit("11168T55D2346669W", "CHENGDU")).toEqual([
      { suit: "DOTS", tilesHeld: 2, shanten: 1, remaining: 7 },
      { suit: "BAMBOO", tilesHeld: 5, shanten: 4, remaining: 63 },
      { suit: "CHARACTERS", tilesHeld: 7, shanten: 6, remaining: 65 },
    ]);
  });

  it("agrees with the shanten under each void suit, and leaves out suits with a meld", () => {
    check(300, fc.oneof(anyHand, anyDrawnHand), anyRules, (hand, rules) => {
      const advice = adviseVoidSuit(hand, rules);
      const meldedSuits = new Set(hand.melds.map(({ tile }) => Math.floor(tile / 9)));
      expect(advice).toHaveLength(3 - meldedSuits.size);
      for (const option of advice) {
        expect(option.shanten).toBe(shanten(hand, rules, { voidSuit: option.suit }));
      }
    });
  });
});

it.each([
  ["111678T55D234666W", "BASIC", null, { THREE_SUITS: /BASIC allows/ }],
  ["111678T55D234666W", "CHENGDU", null, { THREE_SUITS: /cannot win as it is/ }],
  ["1122446688T7799D", "BASIC", null, { SEVEN_PAIRS_IGNORED: /^The hand is seven pairs/ }],
  ["1122446688T7719D", "BASIC", null, { SEVEN_PAIRS_IGNORED: /^After a discard, 1D or 9D/ }],
  ["1122446688T7799D", "CHENGDU", null, {}],
  ["46T55D7D[5555T][111D][999D]", "CHENGDU", null, { DEAD_WAIT: /fastest discard.* 5T/ }],
  ["222999T1111789D5D", "CHENGDU", null, { FIFTH_COPY: /^After a discard, 1D/ }],
  ["11168T55D2346669W", "BASIC", "DOTS", { THREE_SUITS: /./, HOLDS_VOID_SUIT: /discard it first/ }],
  ["11123456789T[555D]", "CHENGDU", "DOTS", { HOLDS_VOID_SUIT: /meld .* never win/ }],
])("14 tiles, %s under %s with %s void, get notices", (hand, rules, voidSuit, expected) => {
  expect(analyze(hand, rules, { voidSuit }).notices).toMatchObject(
    Object.entries(expected).map(([code, text]) => ({
      code,
      message: expect.stringMatching(text),
    })),
  );
});
