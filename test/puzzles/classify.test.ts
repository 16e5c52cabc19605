import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseHand, parseTiles } from "../../src/mahjong/parse.js";
import { positionOf } from "../../src/mahjong/position.js";
import { readingsOf } from "../../src/mahjong/readings.js";
import { maskOf, tilesIn } from "../../src/mahjong/tile.js";
import { markAnswer } from "../../src/puzzles/answer.js";
import { classify } from "../../src/puzzles/classify.js";
import { variantsOf } from "../../src/puzzles/generator.js";
import { THEMES, THEMES_OF_MOVES } from "../../src/puzzles/themes.js";
import { anyHand, anyRules, check } from "../mahjong/arbitraries.js";
import { listSuits } from "../mahjong/reference.js";

const classifyHand = (hand, rules) => classify(positionOf(hand, rules));
const classified = (hand, rules = "CHENGDU") => classifyHand(parseHand(hand), rules);

describe("themes", () => {
  const hitsAndMisses = {
    FLUSH: ["1112345678T[999T]", "1112345678T[999D]"],
    SEVEN_PAIRS: ["1133557799T113D", "1133557799T11D3W"],
    ALL_TRIPLETS: ["111333555T7799D", "111333555T7899D"],
    MANY_SIDED: ["1113456666788T", "3455577T234678D"],
    FOUR_ALIKE: ["111123T5556799D", "123T5556799D[111T]"],
    FIFTH_COPY_TRAP: ["222999T1111789D", "111123T5556799D"],
    MELDED: ["1112345678T(9999D)", "1112345678T999D"],
    NOT_READY: ["11168T55D234666W", "11168T55234666W"],
    NINE_GATES: ["1112345678999D", "2223456777T999D"],
    WILDCARDS: ["111234567899DJ", "1112345678999D"],
    PARTIAL: ["2345W...", "2345W[111D][222D][333D]"],
  };

  it.each(THEMES.filter((theme) => ![...THEMES_OF_MOVES, "VALUE_OVER_SPEED"].includes(theme)))(
    "%s has a hit and a near miss",
    (theme) => {
      const [hit, miss] = hitsAndMisses[theme];
      expect(classified(hit).themes).toContain(theme);
      expect(classified(miss).themes).not.toContain(theme);
    },
  );

  it("agree with the readings", () => {
    check(1500, anyHand, anyRules, (hand, rules) => {
      const { themes, waitMask } = classifyHand(hand, rules);
      const readings = tilesIn(waitMask).flatMap((wait) =>
        readingsOf(positionOf(hand, rules), wait),
      );
      const hasNoRun = ({ groups }) => groups.length === 5 && groups.every((g) => g.kind !== "RUN");
      expect(themes.includes("ALL_TRIPLETS")).toBe(readings.some(hasNoRun));
      expect(themes.includes("SEVEN_PAIRS")).toBe(readings.some((r) => r.shape === "SEVEN_PAIRS"));
    });
  });
});

it.each([
  ["112223344556TJ", ["FLUSH", "SEVEN_PAIRS", "MANY_SIDED", "WILDCARDS"]],
  ["111333T5577D9DJJ", ["SEVEN_PAIRS", "ALL_TRIPLETS", "MANY_SIDED", "WILDCARDS"]],
  ["123456T55DJJ[111D]", ["MANY_SIDED", "MELDED", "WILDCARDS"]],
  ["7777D34WJ(2222D)[555D]", ["FOUR_ALIKE", "FIFTH_COPY_TRAP", "MELDED", "NOT_READY", "WILDCARDS"]],
  ["1112T...", ["PARTIAL"]],
  ["2345666T...", ["MANY_SIDED", "PARTIAL"]],
])("%s has the themes %j", (hand, themes) => {
  expect(classified(hand).themes).toEqual(themes);
});

it("takes no hand with wildcards and nine waits for the nine gates", () => {
  expect(classified("1T2T3T4T5T5T6T6T7T7T9T9TJ")).toMatchObject({
    waitCount: 9,
    themes: expect.not.arrayContaining(["NINE_GATES"]),
  });
});

describe("difficulty", () => {
  it.each([
    ["2345W...", 1],
    ["2345666T...", 3],
    ["123T456789D[111W]J", 2],
    ["1T1T3T4T4T4T5T5T7T9T9T9TJ", 3],
    ["11168T55D234666W", 1],
    ["3455577T234678D", 2],
    ["2345666T[111T][999T]", 3],
    ["1113456666788T", 4],
    ["1112345678999W", 5],
  ])("of %s is %i", (hand, difficulty) => {
    expect(classified(hand, "BASIC").difficulty).toBe(difficulty);
  });

  it("is the same for every variant of a hand, as are the themes", () => {
    check(300, anyHand, anyRules, (hand, rules) => {
      const { waitMask, ...expected } = classifyHand(hand, rules);
      for (const variant of variantsOf(hand))
        expect(classifyHand(variant, rules)).toMatchObject(expected);
    });
  });

  it.each(["BASIC", "CHENGDU"])("spreads as docs/puzzles.md says under %s", (rules) => {
    const page = readFileSync(new URL("../../docs/puzzles.md", import.meta.url), "utf8");
    const spread = { ready: [0, 0, 0, 0, 0], "not ready": [0, 0, 0, 0, 0] };
    for (const suit of listSuits()[13]) {
      const puzzle = classifyHand({ counts: [...suit, ...Array(18).fill(0)], melds: [] }, rules);
      spread[puzzle.waitCount > 0 ? "ready" : "not ready"][puzzle.difficulty - 1]++;
    }
    for (const [name, counts] of Object.entries(spread)) {
      const cells = counts.map((count) => count.toLocaleString("en"));
      expect(page.replace(/ +/g, " ")).toContain(
        `| \`${rules}\`, ${name} | ${cells.join(" | ")} |`,
      );
    }
  });
});

describe("markAnswer", () => {
  it.each([
    ["258T", ["8T", "二条", "5s"], true, "", ""],
    ["258T", ["258T", "🀑"], true, "", ""],
    ["258T", ["25T 9W"], false, "8T", "9W"],
    ["258T", [], false, "258T", ""],
    ["", [], true, "", ""],
    ["", ["1D"], false, "", "1D"],
  ])("marks %j answered with %j", (waits, answer, correct, missed, wrong) => {
    expect(
      markAnswer(
        { waitMask: maskOf(parseTiles(waits)), bestDiscards: null },
        { tileMask: maskOf(answer.flatMap((text) => parseTiles(text))), move: null },
      ),
    ).toEqual({
      correct,
      missed: parseTiles(missed),
      wrong: parseTiles(wrong),
    });
  });
});
