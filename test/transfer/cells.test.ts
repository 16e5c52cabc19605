import { describe, expect, test } from "vitest";
import { EXAMPLE, NINE_GATES, NOT_READY, read } from "./support.js";

const TWO_WAITS = "2345T[555W][111W](9999W)";

async function readRow(fields, options?) {
  const { drafts, problems } = await read(JSON.stringify({ hand: EXAMPLE, ...fields }), options);
  return drafts[0] ?? problems[0];
}

describe("waits", () => {
  test.each(
    [
      "2T5T",
      "52s",
      "二条、五条",
      "🀑🀔",
      "2T / 5T",
      "2T or 5T",
      "听25条",
      "",
      null,
      ["5T", "2T"],
      "['2T', '5T']",
    ].map((waits) => [waits]),
  )("may be written %j", async (waits) => {
    expect(await readRow({ hand: TWO_WAITS, waits })).toMatchObject({ waitCount: 2 });
  });

  test.each(
    ["none", "None", "0", 0, "-", "—", "无", "未听牌", "没叫", "not ready", "[]", []].map(
      (waits) => [waits],
    ),
  )("%j claims that there are none", async (waits) => {
    expect(await readRow({ hand: NOT_READY, waits })).toMatchObject({ waitCount: 0 });
    expect(await readRow({ waits })).toMatch("says none, but under BASIC the hand waits on 7T.");
  });

  test("are checked under the row's rules, and both are shown", async () => {
    expect(await readRow({ waits: "7s", rules: "CHENGDU" })).toBe(
      "1 rejection: waits says 7T, but under CHENGDU the hand is not ready.",
    );
  });
});

test.each([
  ["Club, week 1；三、四|x", ["club", "week 1", "三", "四", "x"]],
  ['["a, b", "c"]', ["a, b", "c"]],
  ["['a', 'b']", ["a", "b"]],
  ["[draft], b", ["[draft]", "b"]],
  [
    ["a, b", 2025],
    ["a, b", "2025"],
  ],
])("the tags %j are %j", async (tags, expected) => {
  expect((await readRow({ tags })).tags).toEqual(expected);
});

test("the options add tags, and give rules to the rows that have none", async () => {
  const options = { rules: "CHENGDU", tags: ["New", "a"] };
  expect(await readRow({ tags: "a" }, options)).toMatchObject({
    rules: "CHENGDU",
    tags: ["a", "new"],
  });
  for (const rules of ["two suits", "Two-Suits", "缺一门"]) {
    expect(await readRow({ rules }, options)).toMatchObject({ rules: "TWO_SUITS" });
  }
});

test.each([
  ["2025-03-01T06:30:00.123456Z", "2025-03-01T06:30:00.123Z"],
  ["2025-03-01 14:30+08:00", "2025-03-01T06:30:00.000Z"],
  ["2025-03-01 01:30:00-05", "2025-03-01T06:30:00.000Z"],
  ["2025/3/1", "2025-03-01T00:00:00.000Z"],
  ["2024年2月29日", "2024-02-29T00:00:00.000Z"],
])("the date %s is %s", async (createdAt, expected) => {
  expect((await readRow({ createdAt })).createdAt.toISOString()).toBe(expected);
});

test.each([
  ...[
    "01/02/2025",
    "2025-03-01 14:30",
    "2025-02-30",
    "2025-13-01",
    "1969-12-31",
    "9999-12-31T23:00-05:00",
    45717,
  ].map((createdAt) => [{ createdAt }, "createdAt must be a date from 1970 to 9999"]),
  ...[-1, 1.5, "1.000", "1e3", 2 ** 31].map((attemptCount) => [
    { attemptCount },
    "attemptCount must be plain digits",
  ]),
  [{ attemptCount: "2.0", solvedCount: 3 }, "solvedCount is 3, but attemptCount is only 2"],
  [{ id: "a b" }, "id must be at most 40"],
  [{ id: 2 ** 60 }, "id is a number too long to be read exactly"],
  [{ hand: " " }, "hand is missing"],
  [{ rules: "riichi" }, 'rules must be one of BASIC, TWO_SUITS, CHENGDU, not "riichi"'],
  [{ title: "x".repeat(201) }, "title may hold at most 200"],
  [{ note: {} }, "note must be one value, not an object"],
  [{ tags: '["a"' }, "is not a JSON list"],
  [{ tags: [["a"]] }, "tags must be texts"],
  [{ waits: "1" }, 'waits "1" must be tiles or none'],
  [{ submittedHand: NINE_GATES }, "is not the row's hand"],
])("rejects %j", async (fields, message) => {
  expect(await readRow(fields)).toMatch(message);
});

test("a message carries no control sequence from the file", async () => {
  const text = "\x1b[2J\x9b\u202e";
  for (const fields of [{ rules: text }, { tags: [text.repeat(20)] }]) {
    expect(await readRow(fields)).toMatch(/^[ -~…]*\\u001b\[2j\\u009b\\u202e[ -~…]*$/i);
  }
});

test("a counter may be as large as its column", async () => {
  const counters = { attemptCount: 2 ** 31 - 1, solvedCount: 2 ** 31 - 1 };
  expect(await readRow(counters)).toMatchObject(counters);
});

test("a submittedHand that version 1 read with T beside S is kept", async () => {
  const submittedHand = "1S 2S 3S 4S 5S 6S 7S 8S 9S 2T 4t 6Ｔ 8T";
  expect(await readRow({ hand: "1223445667889T", submittedHand })).toMatchObject({ submittedHand });
  expect(await readRow({ hand: "123456789T2468D", submittedHand })).toMatch("not the row's hand");
});
