import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MahjongError } from "../../src/mahjong/errors.js";
import { formatHand, formatTile, NOTATIONS } from "../../src/mahjong/format.js";
import { handSize, heldCounts } from "../../src/mahjong/hand.js";
import {
  parseHand,
  parseHandInPlay,
  parseTile,
  parseTiles,
  parseUnfinishedHand,
} from "../../src/mahjong/parse.js";
import { nameOf, TILES } from "../../src/mahjong/tile.js";
import { readCases } from "../cases/read.js";
import { anyDrawnHand, anyHand, check, refusal } from "./arbitraries.js";

const EXAMPLE = "1T1T1T6T8T5D5D2W3W4W6W6W6W";

describe("parseHand", () => {
  it.each(readCases("notation"))("$typed is $expected", ({ typed, expected }) => {
    if (/^\d/.test(expected)) expect(formatHand(parseHand(typed))).toBe(expected);
    else {
      const error = refusal(() => parseHand(typed));
      expect(error).toMatchObject({ code: "INVALID_HAND", reason: expected });
    }
  });

  it.each([
    "\ufeff\u200b11168T\t55D|234666W\r\n",
    "'1,1,1,6,8T 5 5 D 234666W'",
    "🀐\ufe0f🀐\ufe0e🀐 68s 🀝🀝 W234666",
    "幺鸡幺雞一鸡 陆捌索 伍伍饼 贰叁肆六六六万",
    "\u3000１１１６８ｓ－５５ｐ｜２３４６６６ｍ\u00a0",
  ])("reads %j", (typed) => {
    expect(formatHand(parseHand(typed))).toBe(EXAMPLE);
  });

  it("sorts melds and keeps their kinds, in any brackets and spelling", () => {
    const hand = parseHand("【W999】（5555筒）5T［1111条］[🀈🀈🀈]");
    expect(formatHand(hand)).toBe("5T[1T1T1T1T](5D5D5D5D)[2W2W2W][9W9W9W]");
  });

  it.each([
    ["🀐🀐🀄", "UNKNOWN_TILE", 3, /honour/],
    ["123T东", "UNKNOWN_TILE", 5, /honour/],
    ["406m", "UNKNOWN_TILE", 2, /red five/],
    ["①②③", "UNKNOWN_TILE", 1, /circled/],
    ["1T\u001b[0m", "UNKNOWN_TILE", 3, /^U\+001B at/],
    ["1T\ud83c", "UNKNOWN_TILE", 3, /^U\+D83C at/],
    ["鸡", "UNKNOWN_TILE", 1, /"鸡"/],
    ["二鸡", "UNKNOWN_TILE", 2, /"鸡"/],
    ["123ｂ", "AMBIGUOUS_SUIT", 4, /T for 条/],
    ["1S 2S 2T", "AMBIGUOUS_SUIT", 8, /mixes T with S/],
    ["ｔ12 [ｓ333]", "AMBIGUOUS_SUIT", 6, /mixes T with S/],
    ["123T45", "MISSING_SUIT", 5, /no suit/],
    ["12🀐3T", "MISSING_SUIT", 1, /no suit/],
    ["2幺鸡", "MISSING_SUIT", 1, /no suit/],
    ["123TD456", "MISSING_SUIT", 5, /no rank/],
    ["T123 456D", "MISSING_SUIT", 9, /no rank/],
    ["[555]W", "MISSING_SUIT", 2, /no suit/],
    ["1T[55W]", "BAD_MELD", 3, /three or four alike/],
    ["1T[]", "BAD_MELD", 3, /three or four alike/],
    ["(555W)", "BAD_MELD", 1, /four alike/],
    ["[5555W)", "BAD_MELD", 7, /no opening/],
    ["555W]", "BAD_MELD", 5, /no opening/],
    ["[[555W]]", "BAD_MELD", 2, /inside/],
    ["1T[555W", "BAD_MELD", 3, /never closed/],
    ["55D234666W11111T", "FIFTH_COPY", 15, /fifth 1T/],
    ["[111T][111T]55D23466W", "FIFTH_COPY", 9, /fifth 1T/],
    ["", "TILE_COUNT", undefined, /Read 0 tiles/],
    ["11168T55D23466W", "TILE_COUNT", undefined, /Read 12 tiles.*Add 1/],
    ["111678T55D234666W", "TILE_COUNT", undefined, /Read 14 tiles.*analyze/],
  ])("refuses %j with %s at %s", (typed, reason, position, message) => {
    const error = refusal(() => parseHand(typed));
    expect(error).toMatchObject({ code: "INVALID_HAND", reason, position });
    expect(error.message).toMatch(message);
  });

  it("takes 500 characters, counting a Unicode tile as one, and no more", () => {
    const padded = "🀐🀐🀐🀕🀗🀝🀝🀈🀉🀊🀌🀌🀌".concat(" ".repeat(487));
    expect(formatHand(parseHand(padded))).toBe(EXAMPLE);
    expect(refusal(() => parseHand(`${padded}x`)).reason).toBe("TOO_LONG");
  });

  it("leaves other errors their stack", () => {
    refusal(() => parseHand("x"));
    expect(new Error("other").stack).toContain("notation.test.ts");
  });
});

describe("the other parsers", () => {
  it("reads 13 or 14 tiles in play", () => {
    expect(handSize(parseHandInPlay(EXAMPLE))).toBe(13);
    expect(handSize(parseHandInPlay(`${EXAMPLE}7T`))).toBe(14);
    expect(refusal(() => parseHandInPlay(`${EXAMPLE}77T`)).message).toMatch(/15 tiles.*13 or 14/);
  });

  it("reads an unfinished hand with its melds", () => {
    expect(formatHand(parseUnfinishedHand("[555W]21T"))).toBe("1T2T[5W5W5W]");
    expect(formatHand(parseUnfinishedHand(""))).toBe("");
  });

  it("reads loose tiles, melded ones too", () => {
    expect(parseTiles("九万 [111p] 7s").map(nameOf)).toEqual(["7T", "1D", "1D", "1D", "9W"]);
    expect(parseTiles(" ")).toEqual([]);
  });

  it.each(["", "77T"])("refuses %j as a single tile", (typed) => {
    expect(refusal(() => parseTile(typed)).reason).toBe("TILE_COUNT");
  });
});

describe("formatting", () => {
  it.each([
    ["TDW", "1T2T3T5D5D7W8W[9T9T9T](1W1W1W1W)"],
    ["MPSZ", "123s55p78m[999s](1111m)"],
    ["CHINESE", "一条二条三条五筒五筒七万八万[九条九条九条](一万一万一万一万)"],
    ["UNICODE", "🀐🀑🀒🀝🀝🀍🀎[🀘🀘🀘](🀇🀇🀇🀇)"],
  ])("writes %s", (notation, expected) => {
    expect(formatHand(parseHand("(1111W)87W55D321T[999T]"), notation)).toBe(expected);
  });

  it.each(NOTATIONS)("is undone by parsing, in %s", (notation) => {
    expect(TILES.map((tile) => parseTile(formatTile(tile, notation)))).toEqual(TILES);
    check(300, fc.oneof(anyHand, anyDrawnHand), (hand) => {
      expect(parseHandInPlay(formatHand(hand, notation))).toEqual(hand);
    });
  });
});

describe("fuzzing", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."1590TDWmszB[]()（ ,-一幺鸡万🀐🀄\ufe0f\ud83c"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const damagedHand = fc
    .tuple(anyHand, fc.constantFrom(...NOTATIONS), fc.nat(30), fc.nat(2), piece)
    .map(([hand, notation, at, cut, added]) => {
      const text = formatHand(hand, notation);
      return text.slice(0, at) + added + text.slice(at + cut);
    });

  it("gives a legal hand or a coded error that points into the text", () => {
    check(5000, fc.oneof(damagedHand, fc.string({ unit: piece, maxLength: 40 })), (text) => {
      try {
        const hand = parseHand(text);
        return handSize(hand) === 13 && heldCounts(hand).every((n) => n >= 0 && n <= 4);
      } catch (error) {
        const { code, reason, position = 0 } = error;
        const isCoded = error instanceof MahjongError && code === "INVALID_HAND" && !!reason;
        return isCoded && position <= [...text].length;
      }
    });
  });
});
