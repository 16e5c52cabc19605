// The properties of advice, on tables that come up in the arena.
import { describe, expect, it } from "vitest";
import { adviseTable } from "../../src/advice/library.js";
import { bySpeed } from "../../src/advice/players.js";
import { describeTable } from "../../src/game/library.js";
import { play } from "../../src/game/round.js";
import { deal, tableOf, turnOf } from "../../src/game/state.js";

const tables = [];
for (let seed = 0; seed < 4; seed++) {
  let round = deal({ seed, exchange: seed === 0 });
  for (let seat = turnOf(round); seat !== undefined; seat = turnOf(round)) {
    tables.push(describeTable(tableOf(round, seat)));
    round = play(round, bySpeed(tableOf(round, seat), true));
  }
}

describe("advice on the arena's tables", () => {
  it("lists the legal moves and no other, best first, and each breakdown adds up", () => {
    const actions = new Set();
    for (const table of tables) {
      const { moves } = adviseTable(table);
      expect(moves.map(({ text }) => text).sort()).toEqual(table.legalMoves.toSorted());
      const points = moves.map(({ expectedPoints }) => expectedPoints);
      expect(points).toEqual(points.toSorted((a, b) => b - a));
      for (const { action, winChance, breakdown, expectedPoints } of moves) {
        actions.add(action);
        expect(winChance >= 0 && winChance <= 1).toBe(true);
        expect(Object.values(breakdown).reduce((a, b) => a + b)).toBeCloseTo(expectedPoints, 8);
      }
    }
    expect(actions.size).toBe(7);
  });

  const SUITS = { T: "BAMBOO", D: "DOTS", W: "CHARACTERS" };
  const SYMMETRIES = ["TDW", "TWD", "DTW", "DWT", "WTD", "WDT"].flatMap((letters) =>
    [false, true].map((isMirrored) => {
      const letterFor = (letter) => letters["TDW".indexOf(letter)];
      return (text) => {
        const suit = Object.values(SUITS).indexOf(text);
        if (suit >= 0) return SUITS[letters[suit]];
        if (!/\d[TDW]/.test(text)) return text;
        return text.replace(/[TDW]/g, letterFor).replace(/\d/g, (n) => (isMirrored ? 10 - n : n));
      };
    }),
  );
  const ownMirrors = ["1245689T1245689W", "1135799T1135799W", "2234566788T1289D"].map((hand) => ({
    hand,
    voidSuit: "DOTS",
  }));
  const mapText = (value, change) =>
    JSON.parse(JSON.stringify(value), (_, item) =>
      typeof item === "string" ? change(item) : item,
    );
  const figures = ({ moves }) =>
    moves
      .map(({ action, tile, suit, expectedPoints, winChance }) =>
        [action, tile, suit, expectedPoints, winChance].join(),
      )
      .sort();

  it("changes no figure when suits are swapped or ranks mirrored", () => {
    for (const table of [...ownMirrors, ...tables.filter((_, n) => n % 12 === 5)]) {
      const advice = adviseTable(table);
      for (const change of SYMMETRIES) {
        const image = adviseTable(mapText(table, change));
        expect(figures(image)).toEqual(figures(mapText(advice, change)));
      }
    }
  });
});
