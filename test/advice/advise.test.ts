import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { advise } from "../../src/advice/library.js";
import { analyze, parseHandInPlay } from "../../src/index.js";
import { randomBelow, seededRandom } from "../../src/mahjong/random.js";
import { nameOf, SUITS, TILES } from "../../src/mahjong/tile.js";

const dotsVoid = (hand, options = {}) => advise(hand, { voidSuit: "DOTS", ...options });
const spell = ({ action, tile }) => (tile ? `${action} ${tile}` : action);
const movesOf = (hand, options) => dotsVoid(hand, options).moves.map(spell);

describe("the model-labelled positions of advice.tsv", () => {
  const [, ...rows] = readFileSync(new URL("advice.tsv", import.meta.url), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  it.each(rows)("%s, %s void, %s seen, wall %s: %s", (hand, voidSuit, seen, wall, best) => {
    const { moves } = advise(hand, { voidSuit, seen: seen === "-" ? null : seen, wall: +wall });
    expect(best.split(" ")).toContain(moves.find(({ action }) => action === "DISCARD").tile);
  });
});

describe("on the player's own turn", () => {
  it("declares a kong that costs nothing", () => {
    const [best] = dotsVoid("5555T123T456W78W99W").moves;
    expect(best).toMatchObject({ action: "KONG", tile: "5T", shanten: 0, aims: ["KONG"] });
    expect(best.expectedPoints).toBeGreaterThan(6);
  });

  it("lists no kong once the wall is empty, and none in the void suit", () => {
    expect(movesOf("5555T123T456W78W99W", { wall: 0 })).not.toContain("KONG 5T");
    expect(movesOf("5555D123T456W78W99W")).toEqual(["DISCARD 5D"]);
  });

  it("takes a self-draw from each opponent, under the caller's scoring", () => {
    const win = (options) => dotsVoid("11223355778899T", options).moves[0];
    expect(win()).toMatchObject({
      action: "WIN",
      tile: null,
      discard: null,
      shanten: -1,
      winChance: 1,
      expectedPoints: 27,
      aims: ["FLUSH", "SEVEN_PAIRS"],
    });
    expect(win({ opponents: ["DOTS"], scoring: { preset: "ONLINE" } }).expectedPoints).toBe(32);
  });

  it("names the aim, unless the scoring has no such pattern", () => {
    const best = (scoring) => dotsVoid("234455667899W89T", { wall: 40, scoring }).moves[0];
    expect(best()).toMatchObject({ shanten: 1, aims: ["FLUSH"] });
    const plain = best({ fan: [{ pattern: "FLUSH", fan: 0 }] });
    expect(plain.aims).toEqual([]);
    expect(plain.expectedPoints).toBeLessThan(best().expectedPoints - 1);
  });

  it("throws what the opponents cannot use, when the hand is lost", () => {
    const best = (suit) => dotsVoid("1245789T1245789W", { wall: 2, opponents: [suit, suit] });
    expect(best("BAMBOO").moves[0].tile).toMatch(/T/);
    expect(best("CHARACTERS").moves[0].tile).toMatch(/W/);
  });

  it("leaves the shanten that analyze gives", () => {
    for (const hand of ["12555567T234555W", "1247899T1235689W", "13579T2468W1259D9W"]) {
      const byTile = (moves) => Object.fromEntries(moves.map((m) => [m.tile, m.shanten]));
      expect(byTile(dotsVoid(hand).moves.filter(({ action }) => action === "DISCARD"))).toEqual(
        byTile(analyze(hand, "CHENGDU", { voidSuit: "DOTS" }).discards),
      );
    }
  });

  it("says when the budget cut it short, and still keeps the hand's shanten", () => {
    expect(dotsVoid("33457799T556677W").complete).toBe(true);
    const { complete, moves } = dotsVoid("1245689T1235689W", { wall: 50 });
    expect(complete).toBe(false);
    expect(moves[0].shanten).toBe(Math.min(...moves.map(({ shanten }) => shanten)));
  });
});

describe("on another's turn", () => {
  it("can only pass without an offered tile, or on one of no use", () => {
    expect(movesOf("123456789T1145W")).toEqual(["PASS"]);
    expect(movesOf("123456789T1145W", { offered: "9W" })).toEqual(["PASS"]);
    expect(movesOf("123456789T11D45W", { offered: "1D" })).toEqual(["PASS"]);
  });

  it("weighs a win, a kong and a triplet on one tile", () => {
    expect(movesOf("33345T123456W99W", { offered: "3T" }).sort()).toEqual([
      "KONG 3T",
      "PASS",
      "TRIPLET 3T",
      "WIN 3T",
    ]);
  });

  it("claims a triplet that makes the hand ready, and names the discard", () => {
    expect(dotsVoid("123456T1199W45W9T", { offered: "1W", wall: 20 }).moves[0]).toMatchObject({
      action: "TRIPLET",
      tile: "1W",
      discard: "9T",
      shanten: 0,
    });
  });

  it("does not break seven pairs for a triplet", () => {
    expect(movesOf("1133T557799W22W9T", { offered: "1T", wall: 30 })[0]).toBe("PASS");
  });
});

it("gives sound figures on tables that no arena would deal", () => {
  const random = seededRandom(1);
  const below = (limit) => randomBelow(limit, random);
  for (let trial = 0; trial < 200; trial++) {
    // The hand comes from the front of the set, and the seen tiles from the back, void suit first.
    const tiles = TILES.flatMap((tile) => [tile, tile, tile, tile]);
    const span = 16 + below(70);
    const hand = Array.from({ length: 14 }, (_, n) => tiles.splice(below(span - n), 1)[0]);
    const seen = tiles.splice(3 + below(tiles.length - 3));
    const opponents = Array.from({ length: 1 + below(3) }, () => SUITS[below(4)] ?? null);
    const { moves } = advise(hand.map(nameOf).join(""), {
      voidSuit: "CHARACTERS",
      seen: seen.map(nameOf).join(""),
      wall: Math.min(tiles.length - opponents.length, below(56)),
      opponents,
      scoring: { preset: "ONLINE", cap: below(17) },
    });
    for (const { winChance, expectedPoints } of moves) {
      expect(winChance).toBeGreaterThanOrEqual(0);
      expect(winChance).toBeLessThanOrEqual(1);
      expect(expectedPoints).toBeGreaterThan(-20);
      expect(expectedPoints).toBeLessThan(1_000);
    }
  }
});

describe("the question", () => {
  it("has a wall of the unseen tiles less the opponents', and never more than was dealt", () => {
    const hand = "33457799T556677W";
    expect(dotsVoid(hand, { seen: "123456789D" })).toEqual(
      dotsVoid(parseHandInPlay(hand), { seen: "123456789D", wall: 46 }),
    );
    expect(dotsVoid(hand, { opponents: [null] })).toEqual(
      dotsVoid(hand, { opponents: [null], wall: 55 }),
    );
  });

  const ALL_DOTS = "111122223333444455556666777788889999D";
  const READY = "123456789T1145W";
  it.each([
    ["123456789T11W4WJ", {}, /wildcards/],
    ["2345W...", {}, /part of a hand/],
    [READY, { voidSuit: undefined }, /needs a voidSuit/],
    [READY, { walls: 3 }, /Unknown field of options "walls"/],
    ["123456789T1W[555D]", {}, /meld of 5D/],
    [`${READY}9W`, { offered: "1W" }, /hand of 13/],
    [READY, { offered: "1W", seen: "11W" }, /cannot be offered/],
    [READY, { offered: "J" }, /wildcards/],
    [READY, { seen: "J" }, /wildcards/],
    [READY, { offered: 5 }, /offered as text/],
    [READY, { wall: 57 }, /from 0 to 56/],
    [READY, { wall: -1 }, /from 0 to 56/],
    [READY, { wall: 1.5 }, /whole number/],
    [READY, { wall: 50, seen: `${ALL_DOTS}666677778888W` }, /from 0 to 44/],
    [READY, { opponents: [] }, /1 to 3/],
    [READY, { opponents: [null, null, null, null] }, /1 to 3/],
    [READY, { opponents: ["HONOURS"] }, /Unknown/],
    [READY, { scoring: { cap: -1 } }, /cap/],
  ])("refuses %s with %j", (hand, options, message) => {
    expect(() => dotsVoid(hand, options)).toThrow(
      expect.objectContaining({ code: "BAD_USER_INPUT", message: expect.stringMatching(message) }),
    );
  });
});
