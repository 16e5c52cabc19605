import { expect, test } from "vitest";
import { formatMove, readMove } from "../../src/game/move-text.js";
import { parseTable } from "../../src/game/read-table.js";

const TURN = parseTable({ hand: "5555T67T123456D99D", voidSuit: "W", drawn: "9D" });
const TWO_KONGS = parseTable({ hand: "5555T1111D234789D", voidSuit: "W" });
const CLAIM = parseTable({ hand: "55567T123456D99D", voidSuit: "W", offered: "5T" });
const OPENING = parseTable({ hand: "1259T123456D789W" });
const EXCHANGE = { ...OPENING, phase: "EXCHANGE" };

test.each([
  ["discard 5T", TURN, "5T|打5条|切5条|DISCARD 5t|打五条|5s|🀔| ５Ｔ |discard: T5"],
  ["kong 5T", TURN, "杠5条|暗杠5条|kong|杠|Kong 5s|kong (5555T)"],
  ["kong 5T", CLAIM, "明杠5条|补杠5条|kong|槓"],
  ["kong 1D", TWO_KONGS, "杠1筒"],
  ["triplet", CLAIM, "pung|pon|碰|triplet 5T|PUNG 5s|碰5条|碰555条"],
  ["win", CLAIM, "胡|和|WIN|胡5条"],
  ["win", TURN, "自摸|自摸9筒"],
  ["pass", CLAIM, "过|不碰|Pass"],
  ["void D", OPENING, "缺筒|定缺筒|VOID dots|void p"],
  ["exchange 1T2T5T", EXCHANGE, "换125条|exchange 521s|Exchange 🀐🀑🀔"],
])("%s is read from each of its spellings", (printed, table, spellings) => {
  for (const text of [printed, ...spellings.split("|")]) {
    expect(formatMove(readMove(text, table)), text).toBe(printed);
  }
});

test.each([
  [TURN, "9W|pass|triplet|kong 6T|5T6T|55T|discard|J|win 5T||hello"],
  [CLAIM, "5T|碰6条|碰5条打1筒|win 9D|void D"],
  [OPENING, "void|void TD|D|1T"],
  [EXCHANGE, "换12条|换12条1筒|换112条|125T"],
])("any other move is refused, and the message lists the legal ones (%#)", (table, texts) => {
  for (const text of [...texts.split("|"), `pass${" ".repeat(200)}1T`, undefined]) {
    expect(() => readMove(text, table, "play"), text).toThrow(
      expect.objectContaining({
        code: "BAD_USER_INPUT",
        details: { field: "play", problem: "ILLEGAL_MOVE" },
        message: expect.stringContaining("is not a legal move here. The legal moves are: "),
      }),
    );
  }
});

test("kong alone is refused where two are legal", () => {
  expect(() => readMove("杠", TWO_KONGS)).toThrow(
    /^"杠" could be several moves. The legal moves are: kong 5T, kong 1D, discard 5T, /,
  );
});
