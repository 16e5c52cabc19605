// The arena also supplies real positions for the properties of advice.
import { describe, expect, it } from "vitest";
import { playRound } from "../../bench/arena.js";
import { advised, BASELINES, questionOf } from "../../bench/arena-players.js";
import { advise } from "../../src/advice/library.js";
import { fanTableOf } from "../../src/mahjong/fan-table.js";

const { patient, eager } = BASELINES;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe("the arena", () => {
  it.each(["MIL", "ONLINE"])("pays out what it takes in, under %s", (preset) => {
    const causes = new Set();
    const watcher = { pay: (_, { cause, points }) => points > 0 && causes.add(cause) };
    for (let seed = 0; seed < 100; seed++) {
      const players = [seed < 10 ? advised() : patient, eager, patient, eager];
      const seats = playRound(seed, players, fanTableOf({ preset }), watcher);
      expect(sum(seats.map(({ points }) => points))).toBe(0);
      expect(seats.filter(({ hasWon }) => hasWon).length).toBeLessThan(4);
    }
    expect([...causes].sort()).toEqual(["DISCARD", "END", "KONG", "SELF_DRAW"]);
  });

  it("loses no tile: the unseen ones are in the wall and the other hands", () => {
    const draw = (round, seat) => {
      const hidden = round.seats.filter((other) => other !== seat).map(({ hand }) => hand.counts);
      expect(round.tableFor(seat).unseen).toEqual(
        seat.hand.counts.map(
          (_, tile) =>
            round.wall.filter((other) => other === tile).length +
            sum(hidden.map((counts) => counts[tile])),
        ),
      );
    };
    for (let seed = 0; seed < 20; seed++) {
      playRound(seed, [eager, eager, eager, eager], fanTableOf(), { draw });
    }
  });

  it("plays a seed the same way twice, and refuses an illegal move", () => {
    const play = (player) =>
      playRound(7, [player, eager, eager, eager], fanTableOf()).map(({ hand }) => hand);
    expect(play(advised())).toEqual(play(advised()));
    expect(() => play(() => ({ action: "WIN" }))).toThrow(/not legal/);
  });
});

describe("advice on the arena's positions", () => {
  const positions = [];
  const recorder = (table, legal) => {
    positions.push({ ...questionOf(table), legal, melds: table.hand.melds.length });
    return eager(table, legal);
  };
  for (let seed = 0; seed < 5; seed++) {
    playRound(seed, [recorder, recorder, recorder, recorder], fanTableOf());
  }

  it("lists the legal moves and no other, best first", () => {
    const actions = new Set();
    positions.forEach(({ hand, options, legal }, index) => {
      // Straight after a triplet no kong or win is legal, but the arguments cannot say so.
      const before = positions[index - 1]?.options;
      if (before?.offered && before.wall === options.wall && !options.offered) return;
      const { moves } = advise(hand, options);
      const nameOf = (tile) =>
        tile === undefined ? null : `${(tile % 9) + 1}${"TDW"[(tile / 9) | 0]}`;
      expect(moves.map(({ action, tile }) => `${action} ${tile}`).sort()).toEqual(
        legal.map(({ action, tile }) => `${action} ${nameOf(tile)}`).sort(),
      );
      const points = moves.map(({ expectedPoints }) => expectedPoints);
      expect(points).toEqual(points.toSorted((a, b) => b - a));
      for (const { action, winChance } of moves) {
        actions.add(action);
        expect(winChance >= 0 && winChance <= 1).toBe(true);
      }
    });
    expect(actions.size).toBe(5);
  });

  const SUITS = { T: "BAMBOO", D: "DOTS", W: "CHARACTERS" };
  const SYMMETRIES = ["TDW", "TWD", "DTW", "DWT", "WTD", "WDT"].flatMap((letters) =>
    [false, true].map((isMirrored) => {
      const letterFor = (letter) => letters["TDW".indexOf(letter)];
      return {
        tiles: (text) =>
          text?.replace(/[TDW]/g, letterFor).replace(/\d/g, (n) => (isMirrored ? 10 - n : n)),
        suit: (suit) => suit && SUITS[letters[Object.values(SUITS).indexOf(suit)]],
      };
    }),
  );
  const ownMirrors = ["1245689T1245689W", "1135799T1135799W", "2234566788T1289D"].map((hand) => ({
    hand,
    options: { voidSuit: "DOTS", opponents: [null, null, null] },
  }));

  it("changes no figure when suits are swapped or ranks mirrored", () => {
    for (const { hand, options } of [...ownMirrors, ...positions.filter((_, n) => n % 8 === 0)]) {
      const figures = ({ moves, complete }, tiles) =>
        moves
          .map((move) =>
            JSON.stringify({
              ...move,
              complete,
              tile: tiles(move.tile),
              discard: tiles(move.discard),
            }),
          )
          .sort();
      const advice = advise(hand, options);
      for (const { tiles, suit } of SYMMETRIES) {
        const image = advise(tiles(hand), {
          ...options,
          voidSuit: suit(options.voidSuit),
          offered: tiles(options.offered),
          seen: tiles(options.seen),
          opponents: options.opponents.map(suit).reverse(),
        });
        expect(figures(image, (tile) => tile ?? undefined)).toEqual(figures(advice, tiles));
      }
    }
  });
});
