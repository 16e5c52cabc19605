import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze, explainWaits, findWaits, score, shanten } from "../../src/index.js";
import { concealedTiles, meldTiles, withTile } from "../../src/mahjong/hand.js";
import { parseTile } from "../../src/mahjong/parse.js";
import { positionOf } from "../../src/mahjong/position.js";
import { nameOf, TILES, tilesIn } from "../../src/mahjong/tile.js";
import { fifthCopyWaits } from "../../src/mahjong/waits.js";
import { readCases } from "../cases/read.js";
import {
  anyDrawnHand,
  anyHand,
  anyRules,
  anyVoidSuit,
  check,
  refusal,
  withWildcards,
} from "./arbitraries.js";
import { slowFifthCopies, slowWaits, substitutions } from "./reference.js";

const union = (lists) => TILES.filter((tile) => lists.some((list) => list.includes(tile)));
const codesOf = ({ notices }) => notices.map(({ code }) => code);

it("matches the cases", () => {
  for (const row of readCases("wildcards")) {
    const { tiles, bestScore } = explainWaits(row.hand, "CHENGDU");
    const found = [
      tiles.join("") || "-",
      `${shanten(row.hand, "CHENGDU")}`,
      `${bestScore?.fan ?? "-"}`,
    ];
    expect(found, row.hand).toEqual([row.waits, row.shanten, row.bestFanMIL]);
  }
});

describe("beside every substitution", () => {
  it.each([
    [1, 200],
    [2, 40],
  ])("with %i, the slow solver finds the same waits and fifth copies", (count, runs) => {
    check(runs, withWildcards(anyHand, count), anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
      const waits = union(substitutions(hand).map((plain) => slowWaits(plain, rules, voidSuit)));
      expect(findWaits(hand, rules, { voidSuit })).toEqual(waits.map(nameOf));
      const withFive = substitutions(hand, Infinity).map((plain) => [
        ...slowWaits(plain, rules, voidSuit),
        ...slowFifthCopies(plain, rules, voidSuit),
      ]);
      expect(tilesIn(fifthCopyWaits(positionOf(hand, rules, voidSuit)))).toEqual(
        union(withFive).filter((tile) => !waits.includes(tile)),
      );
    });
  });

  it.each([
    [1, 200],
    [2, 60],
    [3, 15],
    [4, 5],
  ])("with %i, waits are all, shanten the least and fan the most of theirs", (count, runs) => {
    const scorings = fc.constantFrom({ preset: "MIL" }, { preset: "ONLINE" });
    check(runs, withWildcards(anyHand, count), anyRules, scorings, (hand, rules, scoring) => {
      const plains = substitutions(hand);
      const shantens = plains.map((plain) => shanten(plain, rules) ?? Infinity);
      expect(shanten(hand, rules) ?? Infinity).toBe(Math.min(...shantens));

      const fans = {};
      for (const plain of plains) {
        for (const tile of findWaits(plain, "CHENGDU")) {
          fans[tile] = Math.max(fans[tile] ?? 0, score(plain, tile, { scoring }).fan);
        }
      }
      const { details } = explainWaits(hand, "CHENGDU", { scoring });
      expect(Object.fromEntries(details.map((wait) => [wait.tile, wait.score.fan]))).toEqual(fans);
    });
  });
});

it("gives each wait one reading, of the hand's own tiles, that scores what the wait does", () => {
  const sorted = (tiles) => tiles.toSorted((a, b) => a - b);
  const hands = fc.oneof(...[1, 2, 3, 4].map((count) => withWildcards(anyHand, count)));
  check(100, hands, (hand) => {
    for (const { tile, readings, score: worth } of explainWaits(hand, "CHENGDU").details) {
      expect(readings).toHaveLength(1);
      const [{ groups }] = readings;
      const standIns = groups.flatMap((group) => group.wildcards).map(parseTile);
      expect(standIns).toHaveLength(hand.wildcards);
      const plain = standIns.reduce(withTile, { counts: hand.counts, melds: hand.melds });
      expect(sorted(groups.flatMap((group) => group.tiles).map(parseTile))).toEqual(
        sorted([...concealedTiles(plain), parseTile(tile), ...hand.melds.flatMap(meldTiles)]),
      );
      expect(score(plain, tile).fan).toBe(worth.fan);
      const [taker, ...others] = groups.filter((group) => group.takesWinningTile);
      const copiesIn = (tiles) => tiles.filter((other) => other === tile).length;
      expect(others).toEqual([]);
      expect(copiesIn(taker.tiles)).toBeGreaterThan(copiesIn(taker.wildcards));
    }
  });
});

it("lists as improving exactly the draws that lower the shanten, and discards no wildcard", () => {
  check(300, withWildcards(anyHand, 2), anyRules, anyVoidSuit, (hand, rules, voidSuit) => {
    const result = analyze(hand, rules, { voidSuit });
    const lowers = (tile) => shanten(withTile(hand, tile), rules, { voidSuit }) < result.shanten;
    const expected = TILES.filter((tile) => hand.counts[tile] < 4 && lowers(tile));
    expect(result.improvingTiles.map(({ tile }) => tile)).toEqual(expected.map(nameOf));
  });
  check(100, withWildcards(anyDrawnHand, 1), (hand) => {
    const held = new Set(concealedTiles({ counts: hand.counts }));
    expect(
      analyze(hand, "BASIC")
        .discards.map(({ tile }) => parseTile(tile))
        .sort(),
    ).toEqual([...held].sort());
  });
});

it("keeps a wildcard to two suits where the reading is to score", () => {
  const { details } = explainWaits("123456789W1DJJJ", "BASIC");
  const suitsOf = ({ readings: [{ groups }] }) =>
    new Set(groups.flatMap((g) => g.tiles).map((tile) => tile[1])).size;
  expect(details.map(suitsOf)).toEqual(TILES.map((tile) => (tile < 9 ? 3 : 2)));
  expect(details.map((wait) => wait.score !== null)).toEqual(TILES.map((tile) => tile >= 9));
});

describe("a wildcard as the winning tile", () => {
  it("is the best wait of any ready hand", () => {
    expect(score("3444W[888D][999D][111W]", "红中").fan).toBe(1);
    expect(score("1113456666788T", "J").items.map(({ pattern }) => pattern)).toEqual([
      "ROOT",
      "FLUSH",
    ]);
  });

  it.each([
    ["1144779T125689D", {}, "NOT_A_WIN"],
    ["123456789TJJJJ", {}, "INVALID_HAND"],
    ["1113456666788T", { robbedKong: true }, "BAD_USER_INPUT"],
  ])("is refused for %s in %j", (hand, situation, code) => {
    expect(refusal(() => score(hand, "J", { situation })).code).toBe(code);
  });
});

it("says when only a fifth copy stands in the way, and that there are wildcards", () => {
  const { tiles, notices } = explainWaits("7777D34WJ(2222D)[555D]", "CHENGDU");
  expect(tiles).toEqual([]);
  expect(notices).toMatchObject([
    { code: "FIFTH_COPY", tiles: ["7D", "2W", "5W"], message: expect.stringContaining("online") },
    { code: "WILDCARDS" },
  ]);
  expect(codesOf(analyze("123456789W1155DJ", "BASIC"))).toEqual(["WILDCARDS"]);
});

it("counts wildcards among the seen tiles towards the four", () => {
  expect(explainWaits("123456789W115DJ", "BASIC", { seen: "中中中 5D" }).tiles).toContain("5D");
  expect(refusal(() => explainWaits("123456789W115DJ", "BASIC", { seen: "JJJJ" }))).toMatchObject({
    reason: "FIFTH_COPY",
    details: { tile: "J", read: 5, limit: 4 },
  });
});
