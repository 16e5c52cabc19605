import { expect, test } from "vitest";
import { readTable } from "../../src/game/library.js";

const WAITING = { hand: "46T99T123456789D", voidSuit: "W" };
const TURN = { ...WAITING, hand: "456T99T123456789D" };
const CLAIM = { ...WAITING, offered: "5T" };
const ROBBING = { ...CLAIM, phase: "ROB_KONG" };
const OPENING = { hand: WAITING.hand };

test.each([
  [OPENING, { phase: "VOID_SUIT", wall: 55, legalMoves: ["void T", "void D", "void W"] }],
  [WAITING, { phase: "WAITING", wall: 56, legalMoves: ["pass"] }],
  [TURN, { phase: "TURN", wall: 55, kongPoints: 0, drawn: null }],
  [CLAIM, { phase: "CLAIM", wall: 55, legalMoves: ["win", "pass"] }],
  [{ ...CLAIM, passedFan: 0 }, { legalMoves: ["pass"] }],
  [{ ...ROBBING, passedFan: 0, seen: "[555T]" }, { legalMoves: ["win", "pass"] }],
  [{ ...WAITING, hand: "4699T123D[8888D](9999D)" }, { kongPoints: 8 }],
  [{ ...TURN, others: [{ melds: "[111W]", discards: "12T" }, {}, {}] }, { wall: 53 }],
])("a table gets its defaults and its legal moves (%#)", (input, expected) => {
  expect(readTable(input)).toMatchObject(expected);
});

test("tiles take any notation, several to an item, and discards keep their order", () => {
  const other = { voidSuit: "缺筒", melds: ["碰5万", "(1111m)"], discards: ["9p 一条", "🀐"] };
  expect(readTable({ ...WAITING, others: [other] }).others).toEqual([
    {
      voidSuit: "DOTS",
      melds: ["(1W1W1W1W)", "[5W5W5W]"],
      discards: ["9D", "1T", "1T"],
      hasWon: false,
    },
  ]);
});

test.each([
  ["hand", { ...WAITING, hand: "2345T..." }],
  ["hand", { ...WAITING, hand: undefined }],
  ["voidSuit", { ...WAITING, voidSuit: "X" }],
  ["voidSuit", { ...WAITING, hand: "4699T123456D[111W]" }],
  ["voidSuit", { ...OPENING, discards: "1W" }],
  ["voidSuit", { ...OPENING, phase: "WAITING" }],
  ["voidSuit", { ...WAITING, phase: "EXCHANGE" }],
  ["discards", { ...WAITING, discards: "999T" }],
  ["discards", { ...WAITING, discards: "[111W]" }],
  ["seen", { ...WAITING, discards: "9T", seen: "99T" }],
  ["seen", { ...WAITING, seen: Array(109).fill("") }],
  ["others", { ...WAITING, others: [] }],
  ["others", { ...WAITING, others: [{}, {}, {}, {}] }],
  ["others", { ...WAITING, others: [{ hasWon: true }] }],
  ["others", { ...WAITING, others: [{ discard: "1W" }] }],
  ["others.0.melds", { ...WAITING, others: [{ melds: "111W" }] }],
  ["others.1.melds", { ...WAITING, others: [{ melds: "[111W]" }, { melds: "[111W]" }] }],
  ["others.0.melds", { ...WAITING, others: [{ melds: "碰1万碰2万碰3万碰4万碰5万" }] }],
  ["others.0.voidSuit", { ...WAITING, others: [{ voidSuit: "W", melds: "[111W]" }] }],
  ["others.1.discards", { ...WAITING, others: [{}, { discards: "999T" }] }],
  ["others.0.hasWon", { ...WAITING, others: [{ hasWon: "no" }] }],
  ["wall", { ...TURN, wall: 56 }],
  ["wall", { ...TURN, wall: -1 }],
  ["wall", { ...TURN, wall: 55, discards: "1W" }],
  ["wall", { ...ROBBING, wall: 0 }],
  ["phase", { ...TURN, phase: "LUNCH" }],
  ["phase", { ...WAITING, phase: "TURN" }],
  ["phase", { ...TURN, phase: "WAITING" }],
  ["phase", { ...TURN, phase: "AFTER_TRIPLET" }],
  ["phase", { ...TURN, phase: "AFTER_KONG" }],
  ["drawn", { ...TURN, drawn: "1W" }],
  ["drawn", { ...WAITING, drawn: "4T" }],
  ["firstDraw", { ...TURN, firstDraw: true, discards: "1W" }],
  ["offered", { ...TURN, offered: "1W" }],
  ["offered", { ...WAITING, phase: "CLAIM" }],
  ["offered", { ...CLAIM, phase: "WAITING" }],
  ["offered", { ...CLAIM, seen: "5555T" }],
  ["offered", { ...ROBBING, offered: "4T" }],
  ["offered", { ...ROBBING, discards: "5T" }],
  ["offered", { ...ROBBING, others: [{ discards: "5T" }] }],
  ["offeredBy", { ...WAITING, offeredBy: 0 }],
  ["offeredBy", { ...CLAIM, offeredBy: 3 }],
  ["offeredBy", { ...CLAIM, offeredBy: 0, others: [{ hasWon: true }, {}] }],
  ["offeredBy", { ...ROBBING, offeredBy: 0, others: [{ melds: "[111W]" }] }],
  ["offeredBy", { ...ROBBING, offeredBy: 0, others: [{ voidSuit: "T" }] }],
  ["offeredBy", { ...ROBBING, offeredBy: 0, others: [{}, { melds: "[555T]" }] }],
  ["afterKong", { ...TURN, afterKong: true }],
  ["passedFan", { ...CLAIM, passedFan: 0.5 }],
  ["kongPoints", { ...TURN, kongPoints: 2 }],
  ["scoring", { ...TURN, scoring: { cap: 99 } }],
])("a table that cannot be is refused, naming %s (%#)", (field, input) => {
  expect(() => readTable(input)).toThrow(
    expect.objectContaining({ code: "BAD_USER_INPUT", field }),
  );
});

test.each([
  ["hand", { ...WAITING, hand: "46T9T123456789D J" }],
  ["discards", { ...WAITING, discards: "红中" }],
  ["seen", { ...WAITING, seen: "J" }],
  ["others.0.discards", { ...WAITING, others: [{ discards: "J" }] }],
  ["offered", { ...WAITING, offered: "J" }],
  ["drawn", { ...TURN, drawn: "J" }],
])("a wildcard in %s is refused", (field, input) => {
  expect(() => readTable(input)).toThrow(
    expect.objectContaining({ code: "BAD_USER_INPUT", details: { field, tile: "J" } }),
  );
});

test("text that is no tile keeps its code and position, and gains the field", () => {
  expect(() => readTable({ ...WAITING, others: [{ discards: ["1W", "5B"] }] })).toThrow(
    expect.objectContaining({ code: "INVALID_HAND", field: "others.0.discards", position: 2 }),
  );
});
