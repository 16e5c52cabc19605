import { expect, test } from "vitest";
import { parseTable } from "../../src/game/read-table.js";
import { classifyMove } from "../../src/puzzles/classify-move.js";
import { THEMES_OF_MOVES } from "../../src/puzzles/themes.js";

const classified = (table, ...best) => classifyMove(parseTable({ voidSuit: "W", ...table }), best);
const choiceThemes = (table, ...best) =>
  classified(table, ...best).themes.filter((theme) =>
    [...THEMES_OF_MOVES, "VALUE_OVER_SPEED"].includes(theme),
  );

const READY = { hand: "123456T22345D78D" };
const OPENING = { hand: "123456T111D1469W", voidSuit: null };
/** The next player collects dots, and has thrown 1T. */
const LATE = {
  hand: "12345678T234599D",
  wall: 12,
  others: [
    { voidSuit: "W", melds: "[111D][777D][888D]", discards: "19W 1T 3T 8T 6T" },
    { voidSuit: "T", discards: "29T 19W" },
    { voidSuit: "T", discards: "29T 28W" },
  ],
};

test.each([
  [{ ...READY, offered: "2D" }, "pass", ["CLAIM"]],
  [{ ...READY, offered: "9D" }, "win", ["WIN_OR_PASS"]],
  [{ hand: "123456789T2255D", offered: "2D" }, "pass", ["CLAIM", "WIN_OR_PASS"]],
  [{ hand: "123456T2223478D", offered: "2D" }, "kong", ["CLAIM", "KONG_CHOICE"]],
  [{ hand: "123456T22223589D" }, "kong 2D", ["KONG_CHOICE"]],
  [OPENING, "void W", ["VOID_CHOICE"]],
  [{ ...OPENING, phase: "EXCHANGE" }, "exchange 169W", ["VOID_CHOICE"]],
  [{ hand: "223445678999T56D" }, "discard 2T", []],
  [{ hand: "223445678999T56D" }, "discard 5D", ["VALUE_OVER_SPEED"]],
])("at %j, the answer %s has the themes %j", (table, best, themes) => {
  expect(choiceThemes(table, best)).toEqual(themes);
});

test("a slower discard defends only where the fastest is dangerous", () => {
  expect(choiceThemes(LATE, "discard 1T")).toEqual(["DEFENCE"]);
  expect(choiceThemes({ hand: LATE.hand }, "discard 1T")).toEqual(["VALUE_OVER_SPEED"]);
});

test("a choice is harder the more simple players it misleads, and hardest if it lets a win go", () => {
  const claim = { ...READY, offered: "2D" };
  expect(classified(claim, "pass").difficulty).toBeGreaterThan(
    classified(claim, "triplet").difficulty,
  );
  const win = { ...READY, offered: "9D" };
  expect([classified(win, "win").difficulty, classified(win, "pass").difficulty]).toEqual([1, 4]);
  expect(classified(win, "pass", "win").difficulty).toBe(1);
});

test.each([
  [1, { hand: "999T1247D157789W", voidSuit: null }, "void D"],
  [2, { hand: "33567D78W[999D][111W]", voidSuit: "T", offered: "3D" }, "pass"],
  [3, { hand: "1234467D378999W", voidSuit: "T", offered: "9W" }, "triplet"],
  [4, { hand: "777D6667W[444D][555D]", voidSuit: "T", offered: "8W" }, "pass"],
  [5, { hand: "23445667T44789D", offered: "5T" }, "pass"],
])("difficulty %i: %j, %s", (difficulty, table, best) => {
  expect(classified(table, best)).toMatchObject({ difficulty });
});
