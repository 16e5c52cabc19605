import { expect, test } from "vitest";
import { findPuzzleByHand } from "../../src/archive/puzzles/find.js";
import { savePuzzle } from "../../src/archive/puzzles/save.js";
import { parseHand, parseHandInPlay, parseTiles } from "../../src/mahjong/parse.js";
import {
  keyOf,
  keyOfTable,
  shelfIdOf,
  themeMaskOf,
  themesIn,
  waitMaskOf,
} from "../../src/puzzles/codec.js";
import { openTestArchive } from "../support/database.js";
import { distinctHands } from "../support/hands.js";

// As version 1 stored them: hand, rules, key, shelf id, wait mask and theme mask.
const STORED = [
  ["1112345666T888D", "BASIC", 40317663887360n, 16445, 127, 8],
  ["2223456777T999D", "BASIC", 20158831943680n, 16453, 255, 8],
  ["1112345678999W", "TWO_SUITS", 153791281n, 543053, 133955584, 265],
  ["1122334455667T", "CHENGDU", 37697481605122n, 6684, 73, 3],
  ["1111222233334T", "BASIC", 42561112637440n, 100372, 24, 49],
  ["147T258D369W1199W", "CHENGDU", 23453386102322n, 262658, 0, 128],
  ["1T(6666W)(7777W)(8888W)(9999W)", "CHENGDU", 231105325147761234n, 139785, 1, 68],
  ["2355T[111D][2222D](9999T)", "TWO_SUITS", 14800726751017145n, 131345, 9, 64],
  ["1234567D[999W][333D]", "BASIC", 5870325214696n, 131098, 37376, 64],
];

test("puzzles are stored under the numbers that version 1 gave them", async () => {
  const archive = await openTestArchive();
  for (const [hand, rules, key, shelfId, waitMask, themeMask] of STORED) {
    const { puzzle } = await savePuzzle(archive, { hand, rules });
    const row = await archive.read((client) =>
      client.puzzle.findUnique({ where: { id: puzzle.id } }),
    );
    expect(row, hand).toMatchObject({ key, shelfId, waitMask, themeMask });
    expect(await findPuzzleByHand(archive, hand, rules)).toEqual(puzzle);
  }
});

test("wildcards and parts of hands have keys of their own", () => {
  const hands = [
    "5D...",
    "J...",
    "2345W...",
    "234WJ...",
    "111234567899WJ",
    "J(6666W)(7777W)(8888W)(9999W)",
  ];
  expect(hands.map((hand) => keyOf(parseHand(hand), "CHENGDU"))).toEqual([
    655362n,
    10737418242n,
    108802n,
    85899399682n,
    43980542006642n,
    462210648766556754n,
  ]);
});

test.each([
  ["WILDCARDS", 512],
  ["PARTIAL", 1024],
  ["FLUSH", 1],
  ["SEVEN_PAIRS", 2],
  ["ALL_TRIPLETS", 4],
  ["MANY_SIDED", 8],
  ["FOUR_ALIKE", 16],
  ["FIFTH_COPY_TRAP", 32],
  ["MELDED", 64],
  ["NOT_READY", 128],
  ["NINE_GATES", 256],
  ["CLAIM", 4096],
  ["KONG_CHOICE", 8192],
  ["WIN_OR_PASS", 16384],
  ["DEFENCE", 32768],
  ["VOID_CHOICE", 65536],
])("%s is stored as %i", (theme, mask) => {
  expect([themeMaskOf([theme]), themesIn(mask)]).toEqual([mask, [theme]]);
});

test("each suit has its nine bits of a wait mask", () => {
  expect(waitMaskOf(parseTiles("1T1D19W"))).toBe(0b100000001_000000001_000000001);
});

test("a longer list of counts moves no key", () => {
  const hand = parseHand("1112345666T888D");
  expect(keyOf({ ...hand, counts: [...hand.counts, 0] }, "BASIC")).toBe(keyOf(hand, "BASIC"));
});

test("different hands have different keys, which leave the top five bits unused", () => {
  const hands = [...STORED.map(([hand]) => hand), ...distinctHands(500)].map((hand) =>
    parseHand(hand),
  );
  const keys = new Set(hands.map((hand) => keyOf(hand, "CHENGDU")));
  expect(keys.size).toBe(new Set(hands.map((hand) => JSON.stringify(hand))).size);
  expect([...keys].filter((key) => key >= 2n ** 58n)).toEqual([]);
});

test("a shelf's id has room for 31 waits and 20 themes", () => {
  expect(shelfIdOf({ rules: "BASIC", waitCount: 31, difficulty: 7, themeMask: 2 ** 20 - 1 })).toBe(
    0x7fff_f8ff,
  );
});

test("a void suit takes the key's top bits, and discard puzzles the negative shelves", () => {
  const hand = parseHandInPlay("[111T][222T][333T][999W]JJ");
  const plain = keyOf(hand, "CHENGDU");
  expect(plain).toBeLessThan(2n ** 61n);
  expect(
    ["BAMBOO", "DOTS", "CHARACTERS"].map((suit) => keyOf(hand, "CHENGDU", suit) - plain),
  ).toEqual([1n << 61n, 2n << 61n, 3n << 61n]);
  const themeMask = themeMaskOf(["VALUE_OVER_SPEED"]);
  expect(
    shelfIdOf({ kind: "DISCARD", rules: "BASIC", waitCount: 0, difficulty: 1, themeMask }),
  ).toBe(-(2 ** 22) - 1);
});

test("a table has a negative key, and move puzzles the lowest shelves", () => {
  // FNV-1a's published hash of this text is 0x85944171f73967e8.
  expect(keyOfTable("foobar")).toBe(BigInt.asIntN(64, 0x85944171f73967e8n));
  const shelf = { kind: "MOVE", rules: "CHENGDU", waitCount: 31, difficulty: 7 };
  expect(shelfIdOf({ ...shelf, themeMask: 2 ** 19 - 1 })).toBe(-0x7fff_faff);
});
