import { describe, expect, it } from "vitest";
import { findWaits } from "../../src/index.js";
import { noticesOf } from "../../src/mahjong/notices.js";
import { parseHand, parseTiles } from "../../src/mahjong/parse.js";
import { countRemaining, positionOf } from "../../src/mahjong/position.js";
import { RULES } from "../../src/mahjong/rules.js";
import { tilesIn } from "../../src/mahjong/tile.js";
import { fifthCopyWaits, waitsOf, waitsText } from "../../src/mahjong/waits.js";
import { readCases } from "../cases/read.js";
import { anyHand, anyRules, anyVoidSuit, check, refusal } from "./arbitraries.js";
import { listSuits, slowFifthCopies, slowWaits } from "./reference.js";

describe("waits", () => {
  it.each(RULES)("match the cases under %s", (rules) => {
    for (const row of readCases("waits")) {
      expect(findWaits(parseHand(row.hand), rules).join("") || "-", row.hand).toBe(row[rules]);
    }
  });

  it("match the slow solver, and so do the fifth copies", () => {
    check(2000, anyHand, anyRules, anyVoidSuit, (...question) => {
      expect(tilesIn(waitsOf(positionOf(...question)))).toEqual(slowWaits(...question));
      expect(tilesIn(fifthCopyWaits(positionOf(...question)))).toEqual(
        slowFifthCopies(...question),
      );
    });
  });

  it("find every fifth copy in hands of up to ten concealed tiles of one suit", () => {
    const suits = listSuits();
    for (const size of [4, 7, 10]) {
      const melds = [9, 10, 11]
        .slice(0, (13 - size) / 3)
        .map((tile) => ({ kind: "TRIPLET", tile }));
      const wrong = suits[size]
        .filter((counts) => counts.includes(4))
        .map((counts) => ({ counts: [...counts, ...Array(18).fill(0)], melds }))
        .filter(
          (h) =>
            `${tilesIn(fifthCopyWaits(positionOf(h, "BASIC")))}` !==
            `${slowFifthCopies(h, "BASIC")}`,
        );
      expect(wrong).toEqual([]);
    }
  });

  it.each([
    ["1T8T6W6W5D4W1T3W6W2W5D6T1T", "1\n7T"],
    ["999T11123444D55W", "3\n1D4D5W"],
    ["147T147D1478899W", "0"],
  ])("of %s print as the exercise wants", (hand, text) => {
    expect(waitsText(waitsOf(positionOf(parseHand(hand), "BASIC")))).toBe(text);
  });
});

describe("remaining copies", () => {
  const hand = parseHand("3455577T234D[222T]");

  it("leave out concealed, melded and seen tiles", () => {
    const waits = waitsOf(positionOf(hand, "BASIC"));
    expect(findWaits(hand, "BASIC")).toEqual(["2T", "5T", "7T"]);
    expect(countRemaining(waits, positionOf(hand, "BASIC"))).toBe(1 + 1 + 2);
    expect(countRemaining(waits, positionOf(hand, "BASIC", undefined, parseTiles("27T9W")))).toBe(
      0 + 1 + 1,
    );
  });

  it("refuse a fifth copy among the seen tiles", () => {
    const error = refusal(() => positionOf(hand, "BASIC", undefined, parseTiles("22T")));
    expect(error).toMatchObject({ code: "INVALID_HAND", reason: "FIFTH_COPY" });
    expect(error.message).toContain("5 of 2T");
  });
});

describe("notices", () => {
  it.each([
    ["11168T55D234666W", "BASIC", {}, { THREE_SUITS: /BASIC allows/ }],
    ["11168T55D234666W", "TWO_SUITS", {}, { THREE_SUITS: /no waits: TWO_SUITS/ }],
    ["1115568T[666W][999D]", "CHENGDU", {}, { THREE_SUITS: /CHENGDU/ }],
    ["1111335577889W", "TWO_SUITS", {}, { SEVEN_PAIRS_IGNORED: /^9W/ }],
    ["1111335577889W", "CHENGDU", {}, {}],
    ["1122334455667W", "BASIC", {}, {}],
    ["1122T3344D55667W", "BASIC", {}, { THREE_SUITS: /./ }],
    ["11168T55234666W", "CHENGDU", { voidSuit: "BAMBOO" }, { HOLDS_VOID_SUIT: /BAMBOO/ }],
    ["1116678899T[666W]", "BASIC", { voidSuit: "CHARACTERS" }, { HOLDS_VOID_SUIT: /./ }],
    ["11168T55234666W", "CHENGDU", { voidSuit: "DOTS" }, {}],
    ["222999T1111789D", "BASIC", {}, { FIFTH_COPY: /^1D/ }],
    ["222999T1111D789W", "CHENGDU", {}, { THREE_SUITS: /./ }],
    ["35T34566D(4444T)[999D]", "CHENGDU", {}, { DEAD_WAIT: /4T/ }],
    ["11168T55234666W", "BASIC", { seen: "7777T" }, { DEAD_WAIT: /7T/ }],
    ["11168T55234666W", "BASIC", { seen: "777T" }, {}],
  ])("for %s under %s with %o", (text, rules, { voidSuit, seen }, expected) => {
    const position = positionOf(parseHand(text), rules, voidSuit, parseTiles(seen ?? ""));
    expect(noticesOf(position)).toMatchObject(
      Object.entries(expected).map(([code, text]) => ({
        code,
        message: expect.stringMatching(text),
      })),
    );
  });
});
