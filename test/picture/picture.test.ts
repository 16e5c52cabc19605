import { describe, expect, test } from "vitest";
import { nameOf, rankOf, suitOf, TILES, WILDCARD } from "../../src/mahjong/tile.js";
import { artworkOf } from "../../src/picture/artwork.js";
import { IVORY } from "../../src/picture/mark.js";
import { pictureOf } from "../../src/picture/picture.js";

const EXAMPLE = "1T8T6W6W5D4W1T3W6W2W5D6T1T";

const titleOf = (svg) => /<title>(.*)<\/title>/.exec(svg)[1];

/** The tiles as laid out: a string for each row, with a space at each gap. */
function rowsOf(svg) {
  const rows = new Map();
  let previousX = 0;
  for (const [, face, x, y] of svg.matchAll(/<use href="#tile-(\w+)" x="(\d+)" y="(\d+)"/g)) {
    const gap = rows.has(y) && x - previousX > 60 ? " " : "";
    rows.set(y, (rows.get(y) ?? "") + gap + (face === "back" ? "##" : nameOf(Number(face))));
    previousX = Number(x);
  }
  return [...rows.values()];
}

describe("the artwork", () => {
  const carvingOf = (tile) => artworkOf(tile).slice(3);
  const shapesIn = (marks) => marks.flatMap(({ d }) => d.match(/M/g)).length;

  test("has 28 different faces, even without colour", () => {
    const outlines = [...TILES, WILDCARD].map((tile) =>
      carvingOf(tile)
        .map(({ d }) => d)
        .join(""),
    );
    expect(new Set(outlines).size).toBe(28);
    for (const outline of outlines) expect(outline).toMatch(/^M[-\d. MLQCAaqlmhvz]+$/);
  });

  test("shows as many rings or sticks as the rank", () => {
    for (const tile of TILES.filter((tile) => rankOf(tile) > 1 && suitOf(tile) !== "CHARACTERS")) {
      const isRingCentre = (mark) => mark.fill === IVORY;
      const isStem = (mark) => mark["stroke-linecap"] === "butt";
      const counted = carvingOf(tile).filter(suitOf(tile) === "DOTS" ? isRingCentre : isStem);
      expect(shapesIn(counted), nameOf(tile)).toBe(rankOf(tile));
    }
  });
});

describe("a picture", () => {
  test("shows the hand sorted, and the same in every notation", () => {
    const { svg } = pictureOf({ hand: EXAMPLE });
    expect(rowsOf(svg)).toEqual(["1T1T1T6T8T5D5D2W3W4W6W6W6W"]);
    expect(pictureOf({ hand: "11168s 55p 二三四六六六万" })).toEqual({ svg });
  });

  test("sets melds apart, and a concealed kong's ends face down", () => {
    const { svg } = pictureOf({ hand: "(9999W)[1111D][222T]34555T" });
    expect(rowsOf(svg)).toEqual(["3T4T5T5T5T 2T2T2T 1D1D1D1D ##9W9W##"]);
    expect(titleOf(svg)).toContain(
      "5 bamboo, triplet of 2 bamboo, kong of 1 dots, concealed kong of 9 characters",
    );
  });

  test.each([
    [{ hand: "1112345678999W+5W" }],
    [{ hand: "摸五万 1112345678999万" }],
    [{ hand: "1112345678999W", drawn: "5m" }],
    [{ hand: "11123455678999W", drawn: "5W" }],
  ])("sets the drawn tile apart in %o, and gives the waits that it met", (parameters) => {
    const { svg } = pictureOf({ ...parameters, waits: "true" });
    expect(rowsOf(svg)).toEqual(["1W1W1W2W3W4W5W6W7W8W9W9W9W 5W", "1W2W3W4W5W6W7W8W9W"]);
    expect(titleOf(svg)).toContain("9 characters, drawn 5 characters. Waits");
  });

  test("shows a part of a hand with a wildcard, and its 27 waits a suit to a row", () => {
    const { svg } = pictureOf({ hand: "红中234万…", waits: "true" });
    const suits = [..."TDW"].map((suit) => [..."123456789"].join(suit) + suit);
    expect(rowsOf(svg)).toEqual(["2W3W4WJ", ...suits]);
    expect(svg).toContain('viewBox="0 0 600 402"');
    expect(titleOf(svg)).toContain("wildcard, other sets not shown. Waits");
  });

  test("defines each face it uses once, inside a frame that fits, and needs no font", () => {
    const { svg } = pictureOf({ hand: "1112345678999W", waits: "true" });
    expect(svg.match(/<g id="tile-\d+"/g)).toHaveLength(9);
    expect(svg).toContain('viewBox="0 0 780 192"');
    expect(svg).not.toMatch(/<text|font|<style|<script/);
  });

  test.each([
    [{ hand: EXAMPLE }, "7T", "Waits on 7 bamboo."],
    [{ hand: EXAMPLE, rules: "two_suits" }, undefined, "Not ready."],
    [{ hand: EXAMPLE, void: "筒" }, undefined, "Not ready."],
    [{ hand: "1133557799T224D", rules: "CHENGDU", lang: "zh" }, "4D", "四筒。听四筒。"],
    [{ hand: "1133557799T224D", lang: "zh-CN" }, undefined, "没听牌。"],
  ])("adds the waits of %o", (order, waits, ending) => {
    const { svg } = pictureOf({ ...order, waits: "true" });
    expect(rowsOf(svg)[1]).toBe(waits);
    expect(titleOf(svg).slice(-ending.length)).toBe(ending);
  });

  test.each([
    [{}, "Give a hand"],
    [{ hand: "123T" }, "Read 3 tiles"],
    [{ hand: "11123456789999W", waits: "true" }, "Read 14 tiles"],
    [{ hand: "1112345678999Z" }, "position 14"],
    [{ hand: "1111234567899W", drawn: "1W" }, "a fifth 1 characters"],
    [{ hand: "123456789WJJJJ", drawn: "J" }, "a fifth wildcard"],
    [{ hand: "11123455678999W", drawn: "5T" }, "holds no 5 bamboo"],
    [{ lang: "zh" }, "请给出一手牌"],
    [{ hand: "123T", lang: "zh" }, "读到 3 张牌（每组碰或杠算 3 张），需要 13 张，还差 10 张。"],
    [{ hand: "2345W", lang: "zh" }, "2W3W4W5W..."],
    [{ hand: "1111123456789W", lang: "zh" }, "第 5 个字符“1”是第五张一万"],
    [{ hand: "1".repeat(501), lang: "zh" }, "500 个字符"],
    [{ hand: EXAMPLE, void: "风", lang: "zh" }, "void 只能是"],
    [{ hand: EXAMPLE, rules: "RIICHI" }, "rules must be one of"],
    [{ hand: EXAMPLE, void: "WINDS" }, "void must be one of"],
    [{ hand: EXAMPLE, waits: "7T" }, "waits must be one of"],
    [{ hand: EXAMPLE, lang: '"><script>' }, "lang must be"],
  ])("is refused for %o", (order, fault) => {
    expect(pictureOf(order)).toEqual({ fault: expect.stringContaining(fault) });
  });
});
