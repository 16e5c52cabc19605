// What advice makes of the rest of the table. The right values are model-labelled.
import { describe, expect, it } from "vitest";
import { adviseTable } from "../../src/advice/library.js";

const movesAt = (table) => adviseTable(table).moves;
const moveAt = (table, wanted) => movesAt(table).find(({ text }) => text === wanted);
const pointsOf = (table, move) => moveAt(table, move).expectedPoints;
const dangerOf = (table, wanted) => adviseTable(table).dangers.find(({ tile }) => tile === wanted);

describe("the legal moves", () => {
  it("are only discards straight after a triplet", () => {
    const table = { hand: "123456W789T99W[555T]", voidSuit: "DOTS", phase: "AFTER_TRIPLET" };
    expect([...new Set(movesAt(table).map(({ action }) => action))]).toEqual(["DISCARD"]);
  });

  it("have no win that 顺和 forbids", () => {
    const table = { hand: "234567D2344599W", voidSuit: "BAMBOO", offered: "3W" };
    expect(moveAt(table, "win").expectedPoints).toBe(1);
    expect(movesAt({ ...table, passedFan: 0 }).map(({ text }) => text)).toEqual(["pass"]);
  });
});

it.each([
  [{ wall: 0 }, 2],
  [{ afterKong: true }, 2],
  [{ phase: "ROB_KONG" }, 2],
  [{ phase: "ROB_KONG", afterKong: true }, 4],
])("scores a win with the fan of its situation: %j", (situation, points) => {
  const table = { hand: "234567D2344599W", voidSuit: "BAMBOO", offered: "6W", ...situation };
  expect(pointsOf(table, "win")).toBe(points);
});

describe("a kong", () => {
  it("gains little if the hand cannot get ready, since its points go back", () => {
    const table = { hand: "5555D139D1245789W", voidSuit: "BAMBOO", wall: 1 };
    const discard = movesAt(table).find(({ action }) => action === "DISCARD");
    expect(Math.abs(pointsOf(table, "kong 5D") - discard.expectedPoints)).toBeLessThan(1);
    expect(moveAt(table, "kong 5D").breakdown.kongs).toBeCloseTo(0, 0);
  });

  it("that has been made returns what it really took", () => {
    const table = { hand: "139D1245789W(5555D)", voidSuit: "BAMBOO", wall: 0 };
    const worth = (kongPoints) => pointsOf({ ...table, kongPoints }, "pass");
    expect(worth(2) - worth(6)).toBeCloseTo(4);
  });

  it("risks being robbed only if it is added to a triplet", () => {
    const risk = (hand) =>
      moveAt({ hand, voidSuit: "BAMBOO", wall: 10 }, "kong 5D").breakdown.thisDiscard;
    expect(risk("5D123456789W9D[555D]")).toBeLessThan(0);
    expect(risk("5555D123456789W9D")).toBe(0);
  });
});

it("counts what 顺和 costs a hand that has let a win go", () => {
  const table = { hand: "234567D2344599W", voidSuit: "BAMBOO", wall: 3 };
  expect(pointsOf({ ...table, passedFan: 0 }, "pass")).toBeLessThan(pointsOf(table, "pass"));
});

it("expects to pay by the caller's scoring", () => {
  const table = { hand: "1479D258D3D1479W25W", voidSuit: "BAMBOO", wall: 4 };
  const best = (scoring) => movesAt({ ...table, scoring })[0].expectedPoints;
  expect(best({ preset: "ONLINE" })).toBeLessThan(best({ cap: 1 }) - 0.5);
});

describe("danger", () => {
  const flush = { voidSuit: "CHARACTERS", melds: ["碰4筒", "碰9筒", "杠7筒"] };

  it("costs at least twice as much in the suit of an obvious flush", () => {
    const table = { hand: "123456T99T46T1235D", voidSuit: "CHARACTERS", wall: 12, others: [flush] };
    const cost = ({ breakdown }) => -breakdown.thisDiscard;
    const bamboo = movesAt(table).filter(({ tile }) => tile.endsWith("T"));
    expect(cost(moveAt(table, "discard 5D"))).toBeGreaterThan(2 * Math.max(...bamboo.map(cost)));
  });

  it("tells apart tiles that mirror each other in the hand", () => {
    const table = { hand: "1235689T1235689D", voidSuit: "CHARACTERS", wall: 8 };
    expect(pointsOf(table, "discard 5T")).toBe(pointsOf(table, "discard 5D"));
    // Each suit has the same tiles in view, so only their owners differ.
    const others = [
      { voidSuit: "CHARACTERS", melds: ["[444D]", "[777D]"] },
      { voidSuit: "CHARACTERS", discards: ["444777T"] },
    ];
    expect(pointsOf({ ...table, others }, "discard 5D")).toBeLessThan(
      pointsOf({ ...table, others }, "discard 5T"),
    );
  });

  it("is nothing for a player who is void in the suit, or has won", () => {
    const others = [{ voidSuit: "DOTS" }, { hasWon: true }, flush];
    const table = { hand: "123456T99T46T1235D", voidSuit: "CHARACTERS", wall: 12, others };
    const { chance, bySeat } = dangerOf(table, "5D");
    expect(bySeat).toEqual([0, 0, chance]);
    expect(chance).toBeGreaterThan(0.05);
  });

  it("grows as the wall runs down, also when discards are left out", () => {
    const chance = (wall) =>
      dangerOf({ hand: "123456T99T46T1235D", voidSuit: "W", wall }, "5D").chance;
    expect(chance(52)).toBeLessThan(0.03);
    expect(chance(30)).toBeGreaterThan(chance(52));
    expect(chance(8)).toBeGreaterThan(chance(30));
    expect(chance(8)).toBeLessThan(0.5);
  });
});

describe("the opening", () => {
  const hand = "1234557T22389W19D";

  it("gives up the weakest suit", () => {
    expect(movesAt({ hand })[0].text).toBe("void D");
  });

  it("passes on the tiles of the weakest suit", () => {
    expect(movesAt({ hand: "1234557T2238W159D", phase: "EXCHANGE" })[0].text).toBe(
      "exchange 1D5D9D",
    );
  });
});

it("gives the waits of the hand that a move leaves", () => {
  const move = moveAt(
    { hand: "234567D2344599W9D", voidSuit: "BAMBOO", seen: ["6W"] },
    "discard 9D",
  );
  expect(move).toMatchObject({
    shanten: 0,
    improvingTiles: [
      { tile: "3W", remaining: 3 },
      { tile: "6W", remaining: 3 },
    ],
  });
});
