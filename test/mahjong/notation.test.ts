import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attempt, MahjongError } from "../../src/mahjong/errors.js";
import { formatHand, formatTile, NOTATIONS } from "../../src/mahjong/format.js";
import { handSize, heldCounts } from "../../src/mahjong/hand.js";
import {
  parseHand,
  parseHandInPlay,
  parseSeenTiles,
  parseShortHand,
  parseSuit,
  parseTile,
  parseTiles,
  parseUnfinishedHand,
} from "../../src/mahjong/parse.js";
import { nameOf, TILES } from "../../src/mahjong/tile.js";
import { readCases } from "../cases/read.js";
import { anyDrawnHand, anyHand, check, refusal, withWildcards } from "./arbitraries.js";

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

  it.each(readCases("written"))("$typed in play is $expected", ({ typed, expected }) => {
    if (/^\d/.test(expected)) expect(formatHand(parseHandInPlay(typed))).toBe(expected);
    else expect(refusal(() => parseHandInPlay(typed)).reason).toBe(expected);
  });

  it.each([
    ["1万 碰五万五万五万……", "1W[5W5W5W]..."],
    ["碰5万 5万 ．．．", "5W[5W5W5W]..."],
    ["暗槓：W9 碰幺鸡 碰🀝 癞子…", "J[1T1T1T][5D5D5D](9W9W9W9W)..."],
    ["m406 ｊ⋯ ”", "4W5W6WJ..."],
    ["D234 摸5筒…", "2D3D4D5D..."],
    ["碰055p 兩萬...", "2W[5D5D5D]..."],
  ])("reads %j as %j", (typed, canonical) => {
    expect(formatHand(parseHand(typed))).toBe(canonical);
  });

  it.each([
    ["11168T55D23466W", { problem: "TILE_COUNT", read: 12, needed: 13 }],
    ["2345万", { problem: "TILE_COUNT", read: 4, needed: 13, suggestion: "2W3W4W5W..." }],
    ["234万…", { problem: "PART_COUNT", read: 3, needed: 4 }],
    ["55D234666W11111T", { problem: "FIFTH_COPY", character: "1", tile: "1T" }],
    [" ".repeat(501), { problem: "TOO_LONG", limit: 500 }],
  ])("gives the numbers of its refusal of %j", (typed, details) => {
    expect(refusal(() => parseHand(typed)).details).toEqual(details);
  });

  it("gives a plain hand no field but counts and melds", () => {
    expect(Object.keys(parseHand(EXAMPLE))).toEqual(["counts", "melds"]);
  });

  it("sorts melds and keeps their kinds, in any brackets and spelling", () => {
    const hand = parseHand("【W999】（5555筒）5T［1111条］[🀈🀈🀈]");
    expect(formatHand(hand)).toBe("5T[1T1T1T1T](5D5D5D5D)[2W2W2W][9W9W9W]");
  });

  it.each([
    ["🀐🀐🀅", "UNKNOWN_TILE", 3, /honour/],
    ["123T东", "UNKNOWN_TILE", 5, /honour/],
    ["406W", "UNKNOWN_TILE", 2, /red five/],
    ["D40", "UNKNOWN_TILE", 3, /red five/],
    ["r6m", "UNKNOWN_TILE", 1, /not part of a tile/],
    ["123m#555p", "UNKNOWN_TILE", 5, /\[555W\]/],
    ["555=p", "UNKNOWN_TILE", 4, /\[555W\]/],
    ["123万 缺筒", "UNKNOWN_TILE", 6, /voidSuit/],
    ["2345W..", "UNKNOWN_TILE", 6, /dots/],
    ["2345W...[777D]", "UNKNOWN_TILE", 6, /very end/],
    ["2红中345万", "MISSING_SUIT", 1, /no suit/],
    ["555万碰 777筒", "BAD_MELD", 5, /right before/],
    ["碰55万", "BAD_MELD", 1, /right before/],
    ["杠555万", "BAD_MELD", 1, /right before/],
    ["碰[555万]", "BAD_MELD", 1, /right before/],
    ["123万碰", "BAD_MELD", 5, /right before/],
    ["[碰5万]", "BAD_MELD", 2, /inside/],
    ["碰5]", "BAD_MELD", 3, /no opening/],
    ["123456789W1D[55DJ]", "BAD_MELD", 17, /wildcard/],
    ["12345678WJJJJ中", "FIFTH_COPY", 14, /fifth J/],
    ["2345万", "TILE_COUNT", undefined, /\[555W\].* 2W3W4W5W\.\.\.$/],
    ["23456万…", "TILE_COUNT", undefined, /1, 4, 7 or 10/],
    ["1112345678999W...", "TILE_COUNT", undefined, /no dots/],
    ["5555T123T456W78W99W", "TILE_COUNT", undefined, /kong counts as 3/],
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

  it("reads loose tiles, and melded ones only among those seen", () => {
    expect(parseSeenTiles("九万 [111p] 7s").map(nameOf)).toEqual(["7T", "1D", "1D", "1D", "9W"]);
    expect(refusal(() => parseTiles("九万 [111p]")).code).toBe("BAD_USER_INPUT");
    for (const nothing of [" ", "无", " None "]) expect(parseTiles(nothing)).toEqual([]);
    expect(refusal(() => parseTiles("1T J")).details.problem).toBe("STRAY_WILDCARD");
  });

  it("reads a short hand without its dots", () => {
    const read = (text) => formatHand(parseShortHand(text));
    expect(["2345W", "2345W...", EXAMPLE].map(read)).toEqual([
      "2W3W4W5W...",
      "2W3W4W5W...",
      EXAMPLE,
    ]);
    expect(refusal(() => parseShortHand("23456W")).reason).toBe("TILE_COUNT");
  });

  it("reads a suit by name, letter or Chinese name", () => {
    for (const name of ["DOTS", " dots", "D", "p", "筒", "饼", "筒子", "缺筒", "Ｄ"])
      expect(parseSuit(name), name).toBe("DOTS");
    expect(["t", "万", "B", "", "1", "筒条"].map(parseSuit)).toEqual([
      "BAMBOO",
      "CHARACTERS",
      ...Array(4),
    ]);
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
    const plain = fc.oneof(anyHand, anyDrawnHand);
    const whole = fc.oneof(plain, withWildcards(plain, 1), withWildcards(plain, 4));
    const parts = whole
      .filter(({ melds }) => melds.length > 0)
      .map((hand) => ({ ...hand, melds: hand.melds.slice(1), partial: true }));
    check(400, fc.oneof(whole, parts), (hand) => {
      expect(parseHandInPlay(formatHand(hand, notation))).toEqual(hand);
    });
  });
});

describe("fuzzing", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."1590TDWmszB[]()（ ,-一幺鸡万🀐🀄J碰杠暗+…r.\ufe0f\ud83c"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const damagedHand = fc
    .tuple(anyHand, fc.constantFrom(...NOTATIONS), fc.nat(30), fc.nat(2), piece)
    .map(([hand, notation, at, cut, added]) => {
      const text = formatHand(hand, notation);
      return text.slice(0, at) + added + text.slice(at + cut);
    });

  it("reads tile-by-tile text the same with a space after it, which only the scanner takes", () => {
    const tile = fc.constantFrom(...TILES.map(nameOf), ..."1T 1T 1T 0T :T 1S 1t T1 1万".split(" "));
    const outcome = (parse, text) => {
      const result = attempt(parse, text);
      return result instanceof MahjongError ? [result.message, result.position] : result;
    };
    check(3000, fc.array(tile, { minLength: 12, maxLength: 15 }), (tiles) => {
      const text = tiles.join("");
      for (const parse of [parseHand, parseHandInPlay])
        expect(outcome(parse, text)).toEqual(outcome(parse, `${text} `));
    });
  });

  it("gives a legal hand or a coded error that points into the text", () => {
    check(5000, fc.oneof(damagedHand, fc.string({ unit: piece, maxLength: 40 })), (text) => {
      try {
        const hand = parseHand(text);
        return (
          (hand.partial ? handSize(hand) % 3 === 1 : handSize(hand) === 13) &&
          heldCounts(hand).every((n) => n >= 0 && n <= 4)
        );
      } catch (error) {
        const { code, reason, position = 0 } = error;
        const isCoded = error instanceof MahjongError && code === "INVALID_HAND" && !!reason;
        return isCoded && position <= [...text].length;
      }
    });
  });
});
