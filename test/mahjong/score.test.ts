import { describe, expect, it } from "vitest";
import { explainWaits, score } from "../../src/index.js";
import { PATTERNS } from "../../src/mahjong/patterns.js";
import { readCases } from "../cases/read.js";
import { refusal } from "./arbitraries.js";

const PLAIN = ["12345678T11234D", "9T"];
const WITH_KONG = ["12345678T11D[4444D]", "9T"];
const ONLINE = { preset: "ONLINE" };
const patternsOf = (result) => result.items.map(({ pattern }) => pattern);

it.each(["MIL", "ONLINE"])("matches the cases under %s, and the items add up", (preset) => {
  for (const row of readCases("scores")) {
    const { fan, items } = score(row.hand, row.winningTile, { scoring: { preset } });
    expect(fan, row.hand).toBe(Number(row[`fan${preset}`]));
    expect(items.reduce((sum, item) => sum + item.fan, 0)).toBe(fan);
  }
});

describe("patterns", () => {
  const selfDraw = true;
  const hitsAndMisses = {
    KONG: [WITH_KONG, ["12345678T11D[444D]", "9T"]],
    ROOT: [["12345678T11D[888T]", "9T"], WITH_KONG],
    ALL_TRIPLETS: [
      ["111333555T7799D", "7D"],
      ["1133557799T113D", "3D"],
    ],
    GOLDEN_HOOK: [
      ["5T[111T][333T][555D][777D]", "5T"],
      ["1115T[333T][555D][777D]", "5T"],
    ],
    FLUSH: [
      ["1112345678999T", "5T"],
      ["1112345678T[999D]", "9T"],
    ],
    SEVEN_PAIRS: [
      ["1133557799T113D", "3D"],
      ["1122335T[999D][777D]", "5T"],
    ],
    KONG_DRAW: [
      [...WITH_KONG, { afterKong: true, selfDraw }],
      [...WITH_KONG, { afterKong: true }],
    ],
    KONG_DISCARD: [
      [...PLAIN, { afterKong: true }],
      [...WITH_KONG, { afterKong: true, selfDraw }],
    ],
    ROBBED_KONG: [[...PLAIN, { robbedKong: true }], PLAIN],
    LAST_TILE: [
      [...PLAIN, { lastTile: true, selfDraw }],
      [...PLAIN, { lastTile: true }],
    ],
    ALL_258: [
      ["222555888T2255D", "5D"],
      ["222555888T2266D", "2D"],
    ],
    TERMINAL_IN_EVERY_GROUP: [
      ["12378999T11178D", "9D"],
      ["12378999T11178D", "6D"],
    ],
    NO_TERMINALS: [
      ["23445688T22278D", "6D"],
      ["23445688T22278D", "9D"],
    ],
    CONCEALED: [["12345678T11D(4444D)", "9T"], WITH_KONG],
    FIRST_DRAW: [
      [...PLAIN, { firstDraw: true, selfDraw }],
      [...PLAIN, { selfDraw }],
    ],
    SELF_DRAW: [[...PLAIN, { selfDraw }], PLAIN],
  };

  it.each(PATTERNS)("%s has a hit and a near miss", (pattern) => {
    const scoring = { ...ONLINE, fan: [{ pattern: "CONCEALED", fan: 1 }] };
    const [hit, miss] = hitsAndMisses[pattern].map(([hand, tile, situation]) =>
      patternsOf(score(hand, tile, { scoring, situation })),
    );
    expect(hit).toContain(pattern);
    expect(miss).not.toContain(pattern);
  });

  it("gives a tile kind one KONG or ROOT, even with no copy left to win on", () => {
    expect(patternsOf(score("35T34566D(4444T)[999D]", "4T"))).toEqual(["KONG"]);
  });

  it("lets ALL_258 replace NO_TERMINALS, unless it is turned off", () => {
    const win = ["2222558T225588D", "8T"];
    const { items } = score(...win, { scoring: ONLINE });
    expect(items.at(-1)).toEqual({ pattern: "ALL_258", chineseName: "将七对", fan: 2 });
    const scoring = { ...ONLINE, fan: [{ pattern: "ALL_258", fan: 0 }] };
    expect(patternsOf(score(...win, { scoring }))).toEqual(["ROOT", "SEVEN_PAIRS", "NO_TERMINALS"]);
  });

  it("counts a kong that is robbed straight after another as both", () => {
    const situation = { robbedKong: true, afterKong: true };
    expect(patternsOf(score(...PLAIN, { situation }))).toEqual(["KONG_DISCARD", "ROBBED_KONG"]);
  });

  it("counts the last discard under MIL", () => {
    expect(patternsOf(score(...PLAIN, { situation: { lastTile: true } }))).toEqual(["LAST_TILE"]);
  });
});

describe("points", () => {
  it.each([
    [null, false, [4, 3, 8]],
    [{ preset: null, cap: null, selfDraw: null, fan: null }, true, [4, 3, 9]],
    [ONLINE, true, [5, 5, 32]],
    [{ cap: 0 }, false, [4, 0, 1]],
    [{ cap: 16, selfDraw: "ADD_FAN" }, true, [5, 5, 32]],
    [{ ...ONLINE, selfDraw: "NONE" }, true, [4, 4, 16]],
    [{ fan: [{ pattern: "FLUSH", fan: 0 }] }, false, [2, 2, 4]],
    [{ cap: 9, fan: [{ pattern: "SELF_DRAW", fan: 2 }] }, true, [6, 6, 64]],
  ])("under %j, with selfDraw %s", (scoring, selfDraw, expected) => {
    const result = score("1122445578899T", "7T", { scoring, situation: { selfDraw } });
    expect([result.fan, result.cappedFan, result.points]).toEqual(expected);
  });

  it("owes a ready hand its best wait, and nothing if it cannot win at the table", () => {
    const { details, bestScore } = explainWaits("3444W[888D][999D][111W]", "CHENGDU");
    expect(details.map((wait) => [wait.tile, wait.score.fan])).toEqual([
      ["2W", 0],
      ["3W", 1],
      ["5W", 0],
    ]);
    expect(bestScore.points).toBe(2);
    const threeSuits = explainWaits("11168T55D234666W", "BASIC");
    expect(threeSuits).toMatchObject({ details: [{ score: null }], bestScore: null });
  });
});

describe("refusals", () => {
  it.each([
    [PLAIN[0], /5W does not win.*waits on 3T, 6T, 9T/],
    ["11168T55D234666W", /three suits/],
    ["1144779T125689D", /not ready/],
  ])("say what %s really waits on", (hand, message) => {
    const error = refusal(() => score(hand, "5W"));
    expect(error).toMatchObject({ code: "NOT_A_WIN", message: expect.stringMatching(message) });
  });

  it.each([
    [PLAIN, { afterKong: true, selfDraw: true }, /needs a declared kong/],
    [PLAIN, { robbedKong: true, selfDraw: true }, /another player/],
    [PLAIN, { robbedKong: true, lastTile: true }, /lastTile/],
    [[PLAIN[0], "6T"], { robbedKong: true }, /all four 6T/],
    [["12345678T11D[999T]", "9T"], { robbedKong: true }, /all four 9T/],
    [PLAIN, { firstDraw: true }, /needs selfDraw/],
    [WITH_KONG, { firstDraw: true, selfDraw: true }, /no melds/],
    [PLAIN, { firstDraw: true, selfDraw: true, lastTile: true }, /not the lastTile/],
  ])("of %j in %j", (win, situation, message) => {
    const error = refusal(() => score(...win, { situation }));
    expect(error.code).toBe("BAD_USER_INPUT");
    expect(error.message).toMatch(message);
  });

  const flush = (fan) => ({ pattern: "FLUSH", fan });
  it.each([
    [{ cap: 17 }, /cap must be a whole number from 0 to 16/],
    [{ cap: 1.5 }, /cap must/],
    [{ fan: [flush(-1)] }, /fan of FLUSH must/],
    [{ fan: [flush(0), flush(3)] }, /FLUSH is listed twice/],
    [{ fan: { FLUSH: 3 } }, /must be a list/],
    [{ fan: [{ pattern: "toString", fan: 1 }] }, /Unknown pattern/],
    [{ preset: "mil" }, /Unknown preset/],
    [{ selfDraw: true }, /Unknown selfDraw/],
    [{ selfDraw: "NONE", fan: [{ pattern: "SELF_DRAW", fan: 2 }] }, /needs selfDraw ADD_FAN/],
  ])("of the scoring %j", (scoring, message) => {
    const error = refusal(() => score(...PLAIN, { scoring }));
    expect(error.code).toBe("BAD_USER_INPUT");
    expect(error.message).toMatch(message);
  });
});
