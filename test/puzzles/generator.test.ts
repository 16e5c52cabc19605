import { describe, expect, it } from "vitest";
import { shanten } from "../../src/index.js";
import { formatHand } from "../../src/mahjong/format.js";
import { countSuits, handOf, handSize, heldCounts, MELD_KINDS } from "../../src/mahjong/hand.js";
import { parseHand } from "../../src/mahjong/parse.js";
import { positionOf } from "../../src/mahjong/position.js";
import { randomBelow, seededRandom } from "../../src/mahjong/random.js";
import { RULES } from "../../src/mahjong/rules.js";
import { classify } from "../../src/puzzles/classify.js";
import { candidateAt, countCandidates, forEachFamily } from "../../src/puzzles/family.js";
import { proposeHands, variantsOf } from "../../src/puzzles/generator.js";
import { conflictIn } from "../../src/puzzles/spec.js";
import { THEMES, THEMES_OF_MOVES } from "../../src/puzzles/themes.js";
import { readCases } from "../cases/read.js";
import { refusal } from "../mahjong/arbitraries.js";
import { listSuits, slowWaits } from "../mahjong/reference.js";

const classifyHand = (hand, rules) => classify(positionOf(hand, rules));
function generate(order, limit = Infinity) {
  const hands = [];
  for (const hand of proposeHands({ rules: "CHENGDU", seed: 1, ...order })) {
    if (hand && hands.push(hand) === limit) break;
  }
  return hands;
}

const spell = (hands) => hands.map((hand) => formatHand(hand));
const share = (hands, test) => hands.filter(test).length / hands.length;
const visitFamilies = (readiness, rules, visit, size = 13) =>
  Array.from(forEachFamily(readiness, { rules, size }, visit));
const censusOf = (rules) =>
  readCases("census").find((row) => row.suits === "TDW" && row.rules === rules);

describe("families", () => {
  it.each(RULES)("hold every ready hand of the three-suit census under %s", (rules) => {
    const found = {};
    visitFamilies("READY", rules, (family, sample) => {
      if (sample.hand.melds.length > 0) return;
      const arrangements = [1, 3, 6][new Set(family.suits.map(({ kind }) => kind)).size - 1];
      const column = `waits${classify(sample).waitCount}`;
      found[column] = (found[column] ?? 0) + arrangements * countCandidates(family);
    });
    const expected = Object.entries(censusOf(rules)).filter(([key]) => key.startsWith("waits"));
    expect(found).toEqual(Object.fromEntries(expected.map(([key, n]) => [key, Number(n)])));
  });

  it.each([
    ["READY", "BASIC"],
    ["READY", "CHENGDU"],
    ["ONE_AWAY", "BASIC"],
    ["ONE_AWAY", "CHENGDU"],
    ["READY", "CHENGDU", 10],
    ["ONE_AWAY", "CHENGDU", 7],
  ])("of %s hands classify like their samples under %s", (readiness, rules, size) => {
    const random = seededRandom(1);
    const describeHand = (hand) => {
      const { waitCount, difficulty, themes } = classifyHand(hand, rules);
      return `${waitCount} ${difficulty} ${themes} ${shanten(hand, rules)}`;
    };
    const strays = [];
    visitFamilies(
      readiness,
      rules,
      (family, sample) => {
        const others = [1, 2, 3].map(() =>
          candidateAt(family, randomBelow(countCandidates(family), random)),
        );
        strays.push(...others.filter((hand) => describeHand(hand) !== describeHand(sample.hand)));
      },
      size,
    );
    expect(spell(strays)).toEqual([]);
  });
});

describe("proposeHands", () => {
  it("gives the same hands for the same seed, and others for another", () => {
    const hands = spell(generate({ seed: 7 }, 100));
    expect(spell(generate({ seed: 7 }, 100))).toEqual(hands);
    expect(spell(generate({ seed: -8 }, 100)).filter((hand) => hands.includes(hand))).toEqual([]);
  });

  it("gives a mix of legal, ready hands, no two alike", () => {
    const hands = generate({ rules: "BASIC", waitCount: null, themes: null }, 2000);
    const puzzles = hands.map((hand) => classifyHand(hand, "BASIC"));
    expect(spell(hands).map(parseHand)).toEqual(hands);
    const variants = spell(hands.flatMap(variantsOf));
    expect(new Set(variants).size).toBe(variants.length);
    expect(puzzles.every(({ waitCount }) => waitCount > 0)).toBe(true);
    expect(share(hands, (hand) => countSuits(hand) === 2)).toBeGreaterThan(0.6);
    expect(share(hands, (hand) => hand.melds.length > 0)).toBeLessThan(0.25);
    for (const level of [1, 2, 3, 4, 5]) {
      expect(share(puzzles, ({ difficulty }) => difficulty === level)).toBeGreaterThan(0.04);
    }
  });

  it.each([
    ...THEMES.filter(
      (theme) => ![...THEMES_OF_MOVES, "NINE_GATES", "VALUE_OVER_SPEED"].includes(theme),
    ).map((theme) => ({ themes: [theme] })),
    { themes: ["SEVEN_PAIRS", "MANY_SIDED", "FIFTH_COPY_TRAP"] },
    { themes: ["NOT_READY", "FIFTH_COPY_TRAP", "MELDED"] },
    { themes: ["SEVEN_PAIRS"], wildcards: 2 },
    { themes: ["NOT_READY"], wildcards: 1 },
    { wildcards: 4, tileCount: 7, waitCount: { min: 19 } },
    { tileCount: 4, difficulty: { max: 1 } },
    { tileCount: 10, themes: ["MELDED", "MANY_SIDED"] },
    { themes: ["MELDED"], difficulty: { min: 5 } },
    { waitCount: { min: 2, max: 3 }, difficulty: { min: null, max: 1 } },
  ])("fills %j", (order) => {
    const puzzles = generate(order, 10).map((hand) => classifyHand(hand, "CHENGDU"));
    expect(puzzles).toHaveLength(10);
    for (const puzzle of puzzles) {
      expect(puzzle.themes).toEqual(expect.arrayContaining(order.themes ?? []));
      for (const field of ["waitCount", "difficulty"]) {
        expect(puzzle[field]).toBeGreaterThanOrEqual(order[field]?.min ?? 0);
        expect(puzzle[field]).toBeLessThanOrEqual(order[field]?.max ?? 27);
      }
    }
  });

  it("makes hands with no wait one tile from ready, and mixes them in from a min of 0", () => {
    const shantens = (waitCount) =>
      new Set(generate({ waitCount }, 200).map((hand) => shanten(hand, "CHENGDU")));
    expect(shantens({ max: 0 })).toEqual(new Set([1]));
    expect(shantens({ min: 0, max: 2 })).toEqual(new Set([0, 1]));
    expect(shantens({ max: 2 })).toEqual(new Set([0]));
  });

  it.each([6, 7, 8, 9])("ends after exactly the census's hands with %i waits", (count) => {
    const hands = generate({ waitCount: { min: count, max: count } });
    const variants = spell(hands.filter(({ melds }) => melds.length === 0).flatMap(variantsOf));
    expect(variants).toHaveLength(Number(censusOf("CHENGDU")[`waits${count}`]));
    expect(new Set(variants).size).toBe(variants.length);
  });

  it("ends after exactly the melded hands that a search finds", () => {
    // Eight waits take ten concealed tiles of one suit, which leaves room for one meld.
    const expected = [];
    for (const suit of listSuits()[10]) {
      const tiles = suit.flatMap((copies, tile) => Array(copies).fill(tile));
      if (classifyHand(handOf(tiles, [{ kind: "TRIPLET", tile: 9 }]), "CHENGDU").waitCount < 8)
        continue;
      for (let tile = 0; tile < 27; tile++) {
        expected.push(...MELD_KINDS.map((kind) => handOf(tiles, [{ kind, tile }])));
      }
    }
    const legal = expected.filter((hand) => heldCounts(hand).every((copies) => copies <= 4));
    const found = generate({ themes: ["MELDED"], waitCount: { min: 8 } }).flatMap(variantsOf);
    expect(spell(found).sort()).toEqual([...new Set(spell(legal.flatMap(variantsOf)))].sort());
  });

  it.each([
    [4, 0],
    [7, 0],
    [10, 1],
    [13, 3],
  ])("makes legal hands of %i tiles with %i wildcards, no two alike", (tileCount, wildcards) => {
    const hands = generate({ tileCount, wildcards }, 50);
    expect(spell(hands).map(parseHand)).toEqual(hands);
    expect(new Set(hands.map((hand) => `${handSize(hand)} ${hand.wildcards ?? 0}`))).toEqual(
      new Set([`${tileCount} ${wildcards}`]),
    );
    const variants = spell(hands.flatMap(variantsOf));
    expect(new Set(variants).size).toBe(variants.length);
    expect(hands).toHaveLength(50);
  });

  it("ends after every ready shape of four tiles, and after the one of four wildcards", () => {
    const shapes = spell(generate({ tileCount: 4, waitCount: { min: 1 } }).flatMap(variantsOf));
    const oneSuit = listSuits()[4].filter((suit) => {
      const counts = [...suit, ...Array(18).fill(0)];
      return slowWaits({ counts, melds: [] }, "BASIC").length > 0;
    });
    expect(shapes.filter((text) => !/[DW]/.test(text))).toHaveLength(oneSuit.length);
    expect(spell(generate({ tileCount: 4, wildcards: 4 }))).toEqual(["JJJJ..."]);
  });

  it.each([
    [{ themes: ["SEVEN_PAIRS", "MELDED"] }, /no meld/],
    [{ themes: ["SEVEN_PAIRS"], rules: "BASIC" }, /does not win under BASIC/],
    [{ themes: ["NOT_READY"], waitCount: { min: 1 } }, /no waits/],
    [{ themes: ["FLUSH"], tileCount: 7 }, /FLUSH speaks of a whole hand/],
    [{ waitCount: { min: 10 } }, /more than 9 waits/],
    [{ difficulty: { min: 6 } }, /1 to 5/],
  ])("says why nothing meets %j", (order, reason) => {
    expect(conflictIn({ rules: "CHENGDU", ...order })).toMatch(reason);
    expect(generate(order)).toEqual([]);
  });

  it.each([{ themes: ["NINE_GATES", "MELDED"] }, { wildcards: 4, waitCount: { min: 1, max: 1 } }])(
    "pauses while it finds that nothing meets %j",
    (order) => {
      const stream = [...proposeHands({ rules: "CHENGDU", seed: 1, ...order })];
      expect(new Set(stream)).toEqual(new Set([undefined]));
    },
  );

  it.each([
    { waitCount: { min: 3, max: 2 } },
    { difficulty: { min: 5, max: 1 } },
    { themes: ["X"] },
    { tileCount: 5 },
    { wildcards: 5 },
  ])("refuses %j at once", (order) => {
    const error = refusal(() => proposeHands({ rules: "BASIC", seed: 1, ...order }));
    expect(error.code).toBe("BAD_USER_INPUT");
  });
});

it.each([
  ["1112345678999W", 3],
  ["1113456666788T", 6],
  ["11168T55D234666W", 12],
  ["5T[111T][999T][111D][999D]", 6],
  ["5T[111T](9999T)[111D][999D]", 12],
])("variantsOf gives %s first of %i forms", (text, count) => {
  const variants = variantsOf(parseHand(text));
  expect(variants[0]).toEqual(parseHand(text));
  expect(variants).toHaveLength(count);
  expect(new Set(spell(variants)).size).toBe(count);
});
