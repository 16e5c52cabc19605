import { expect, it } from "vitest";
import { concealedTiles, meldTiles, withTile } from "../../src/mahjong/hand.js";
import { parseHand, parseTile } from "../../src/mahjong/parse.js";
import { positionOf } from "../../src/mahjong/position.js";
import { readingsOf } from "../../src/mahjong/readings.js";
import { rankOf, tilesIn } from "../../src/mahjong/tile.js";
import { waitsOf } from "../../src/mahjong/waits.js";
import { featuresOf } from "../../src/puzzles/features.js";
import { anyHand, anyRules, check } from "./arbitraries.js";

const read = (hand, wait, rules = "CHENGDU") =>
  readingsOf(positionOf(parseHand(hand), rules), parseTile(wait));
const spell = ({ shape, groups }) =>
  [
    shape,
    ...groups.map((g) => g.tiles.map(rankOf).join("") + (g.takesWinningTile ? "*" : "")),
  ].join(" ");

it("shows how 1113456666788T wins on the easily missed 7T", () => {
  expect(read("1113456666788T", "7T").map(spell)).toEqual(["CLOSED 111 345 66 678* 678"]);
});

it.each([
  ["45T", "3T", "TWO_SIDED"],
  ["45T", "6T", "TWO_SIDED"],
  ["23T", "1T", "TWO_SIDED"],
  ["78T", "9T", "TWO_SIDED"],
  ["56T", "7T", "TWO_SIDED"],
  ["12T", "3T", "EDGE"],
  ["89T", "7T", "EDGE"],
  ["24T", "3T", "CLOSED"],
  ["68T", "7T", "CLOSED"],
  ["44T", "4T", "DOUBLE_PAIR"],
])("%s waits on %s as %s", (part, wait, shape) => {
  expect(read(`${part}11155D[999D][777D]`, wait).map((reading) => reading.shape)).toEqual([shape]);
});

it("lists each group that could take the tile, and equal groups once", () => {
  expect(read("1233T111555999D", "3T").map(spell)).toEqual([
    "EDGE 123* 33 111 555 999",
    "SINGLE 123 33* 111 555 999",
  ]);
  expect(read("11223T11155999D", "3T").map(spell)).toEqual(["EDGE 123* 123 111 55 999"]);
});

it("adds seven pairs under CHENGDU only, with four alike as two pairs", () => {
  const hand = "1112233T556677D";
  expect(read(hand, "1T").map(spell)).toContain("SEVEN_PAIRS 11* 11 22 33 55 66 77");
  expect(read(hand, "1T", "BASIC").map(({ shape }) => shape)).toEqual(["SINGLE", "TWO_SIDED"]);
});

it("puts melds last, with a kong's four tiles", () => {
  const [{ groups }] = read("5W[111T](2222T)[3333T][444T]", "5W");
  expect(groups.map(({ kind, tiles, melded }) => [kind, tiles.length, melded])).toEqual([
    ["PAIR", 2, false],
    ["TRIPLET", 3, true],
    ["KONG", 4, true],
    ["KONG", 4, true],
    ["TRIPLET", 3, true],
  ]);
});

it("gives distinct readings that are exactly the hand and the tile, of every split", () => {
  const sorted = (tiles) => tiles.toSorted((a, b) => a - b);
  check(1000, anyHand, anyRules, (hand, rules) => {
    const position = positionOf(hand, rules);
    const splits = new Set();
    for (const wait of tilesIn(waitsOf(position))) {
      const readings = readingsOf(position, wait);
      const tiles = [...concealedTiles(withTile(hand, wait)), ...hand.melds.flatMap(meldTiles)];
      expect(readings.length).toBeGreaterThan(0);
      expect(new Set(readings.map((r) => JSON.stringify(r))).size).toBe(readings.length);
      for (const { groups } of readings) {
        expect(sorted(groups.flatMap((group) => group.tiles))).toEqual(sorted(tiles));
        const takers = groups.filter((group) => group.takesWinningTile);
        expect(takers).toMatchObject([{ melded: false, tiles: expect.arrayContaining([wait]) }]);
        splits.add(groups.map((group) => group.tiles).join(" "));
      }
    }
    // The wait table counts splits by another method.
    expect(splits.size).toBe(featuresOf(position).splitCount);
  });
});
