import { afterAll, expect, test } from "vitest";
import { errorOf, startOwnServer } from "../support/server.js";

const { graphql, data, stop } = await startOwnServer();
afterAll(stop);

const TABLE = `query ($input: TableInput!, $notation: Notation! = TDW) { table(input: $input) {
  hand { text(notation: $notation) } voidSuit discards(notation: $notation) seen(notation: $notation)
  others { voidSuit melds { text(notation: $notation) } discards(notation: $notation) hasWon }
  wall phase drawn firstDraw offered(notation: $notation) offeredBy afterKong passedFan kongPoints
  scoring { preset cap selfDraw fan { pattern fan } }
} }`;
const CLAIM = {
  hand: "4556T123456D(9999D)",
  voidSuit: "CHARACTERS",
  discards: ["9万 1万"],
  others: [{ voidSuit: "DOTS", melds: ["杠2万"], discards: ["8p7p"] }, { hasWon: true }, {}],
  seen: ["3W"],
  offered: "五条",
  offeredBy: 0,
  afterKong: true,
  passedFan: 9,
  scoring: { preset: "ONLINE", cap: 4, fan: [{ pattern: "FLUSH", fan: 3 }] },
};

test("a hand is taken apart, alone, with its waits and in a puzzle", async () => {
  const text = "红中 5D 23T 暗杠6万…";
  const fields = "{ text tiles(notation: MPSZ) melds { kind tile(notation: CHINESE) } partial }";
  const expected = {
    text: "2T3T5DJ(6W6W6W6W)...",
    tiles: ["2s", "3s", "5p", "J"],
    melds: [{ kind: "CONCEALED_KONG", tile: "六万" }],
    partial: true,
  };
  expect(
    await data(
      `{ hand(text: "${text}") ${fields} waits(hand: "${text}") { parsedHand ${fields} } }`,
    ),
  ).toEqual({ hand: expected, waits: { parsedHand: expected } });
  const { savePuzzle } = await data(
    `mutation { savePuzzle(input: { hand: "${text}" }) { puzzle { parsedHand ${fields} } } }`,
  );
  expect(savePuzzle.puzzle.parsedHand).toEqual(expected);
});

test("a bad hand names its problem, in an error and in a batch", async () => {
  expect(errorOf(await graphql('{ hand(text: "5B") { text } }')).problem).toBe("LETTER_B");
  const { waitsBatch } = await data('{ waitsBatch(hands: ["5B"]) { error { problem } } }');
  expect(waitsBatch).toEqual([{ error: { problem: "LETTER_B" } }]);
});

test.each(["TDW", "MPSZ", "CHINESE", "UNICODE"])(
  "a table can be sent back in %s",
  async (notation) => {
    const { table } = await data(TABLE, { input: CLAIM, notation });
    const others = table.others.map((seat) => ({
      ...seat,
      melds: seat.melds.map(({ text }) => text),
    }));
    const again = await data(TABLE, { input: { ...table, hand: table.hand.text, others } });
    expect(again).toEqual(await data(TABLE, { input: CLAIM }));
    expect(again.table).toMatchObject({ phase: "CLAIM", discards: ["9W", "1W"], offered: "5T" });
  },
);

test("a table has its legal moves, advice on exactly those, and a danger for each tile", async () => {
  const { table } = await data(
    `query ($input: TableInput!) { table(input: $input) {
      legalMoves advice { moves { text } } dangers { tile bySeat } } }`,
    { input: CLAIM },
  );
  expect(table.legalMoves).toEqual(["triplet", "pass"]);
  expect(table.advice.moves.map(({ text }) => text).sort()).toEqual(["pass", "triplet"]);
  expect(table.dangers).toHaveLength(9);
  expect(table.dangers.at(-1)).toEqual({ tile: "6D", bySeat: [0, 0, expect.any(Number)] });
});

test.each([
  [{ offeredBy: 1 }, "BAD_USER_INPUT", "offeredBy"],
  [{ others: [{ discards: ["9D"] }] }, "BAD_USER_INPUT", "others.0.discards"],
  [{ seen: ["J"] }, "BAD_USER_INPUT", "seen"],
  [{ offered: "5" }, "INVALID_HAND", "offered"],
])("a table with %j is refused", async (change, code, field) => {
  const response = await graphql(TABLE, { input: { ...CLAIM, ...change } });
  expect(errorOf(response)).toMatchObject({ code, field });
});
