import { expect, test } from "vitest";
import { findPuzzleByHand } from "../../src/archive/find.js";
import { keyOf } from "../../src/archive/key.js";
import { savePuzzle } from "../../src/archive/save.js";
import { handOf, MELD_KINDS } from "../../src/mahjong/hand.js";
import { parseHand } from "../../src/mahjong/parse.js";
import { RULES } from "../../src/mahjong/rules.js";
import { openTestArchive } from "../support/database.js";
import { distinctHands } from "../support/hands.js";

/** Written from the layout's description: if every key can be read back, no two hands share one. */
function unpack(key) {
  let rest = key;
  const digit = (base) => {
    const value = Number(rest % BigInt(base));
    rest /= BigInt(base);
    return value;
  };
  const rules = RULES[digit(8)];
  const melds = Array.from({ length: digit(5) }, () => ({
    kind: MELD_KINDS[digit(3)],
    tile: digit(27),
  })).reverse();
  const runs = rest
    .toString(2)
    .padStart(40 - 3 * melds.length, "0")
    .split("0")
    .slice(0, -1);
  return [
    handOf(
      runs.flatMap((ones, tile) => Array(ones.length).fill(tile)),
      melds,
    ),
    rules,
  ];
}

const LARGEST = "1T(6666W)(7777W)(8888W)(9999W)";

test("a key holds its whole hand and its rules", () => {
  for (const [index, text] of [LARGEST, "1111222233334T", ...distinctHands(3000)].entries()) {
    const puzzle = [parseHand(text), RULES[index % 3]];
    expect(unpack(keyOf(...puzzle))).toEqual(puzzle);
  }
});

test("keys too large for a JavaScript number are stored exactly", async () => {
  const archive = await openTestArchive();
  expect(keyOf(parseHand(LARGEST), "BASIC")).toBeGreaterThan(2n ** 57n);
  for (const rules of RULES) {
    const { puzzle, created } = await savePuzzle(archive, { hand: LARGEST, rules });
    expect([created, await findPuzzleByHand(archive, LARGEST, rules)]).toEqual([true, puzzle]);
    expect(await savePuzzle(archive, { hand: LARGEST, rules })).toEqual({ puzzle, created: false });
  }
});
