import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as library from "../../src/index.js";
import { refusal } from "./arbitraries.js";

const { analyze, explainWaits, findWaits, formatHand, parseHand, parseHandInPlay, score, shanten } =
  library;
const HAND = "11168T55D234666W";

it("exports what it promises and no more", () => {
  const names = `MahjongError advise adviseTable adviseVoidSuit analyze deal dealRound describeHand
    describeRound explainWaits findWaits formatHand formatTile legalMoves nextDealer parseHand
    parseHandInPlay play playRound readTable reviewRound score shanten tableOf turnOf`;
  expect(Object.keys(library).sort()).toEqual(names.split(/\s+/));
});

it("takes a hand as text, parsed, or back from JSON", () => {
  for (const hand of [HAND, parseHand(HAND), JSON.parse(JSON.stringify(parseHand(HAND)))]) {
    expect(findWaits(hand, "BASIC")).toEqual(["7T"]);
  }
});

it("explains with tile names", () => {
  const { details, remaining, notices } = explainWaits(HAND, "BASIC", { seen: "七条" });
  expect(remaining).toBe(3);
  expect(notices.map(({ code }) => code)).toEqual(["THREE_SUITS"]);
  expect(details[0].readings[0].groups[1]).toEqual({
    kind: "RUN",
    tiles: ["6T", "7T", "8T"],
    melded: false,
    takesWinningTile: true,
  });
});

it.each([
  [() => findWaits(HAND, "chengdu"), /Unknown rules "chengdu". Use one of BASIC, /],
  [() => shanten(HAND), /Pass the rules after the hand.*"CHENGDU"/],
  [() => analyze(HAND, { voidSuit: "D" }), /Pass the rules after the hand and before any options/],
  [() => library.formatTile("5T", "EMOJI"), /Unknown notation/],
  [() => library.describeHand(HAND, "EMOJI"), /Unknown notation/],
  [() => library.deal({ seed: 1, exchange: "false" }), /exchange must be true or false/],
  [() => analyze(HAND, "BASIC", { voidSuit: "B" }), /Unknown voidSuit "B"/],
  [() => findWaits(HAND, "BASIC", "DOTS"), /options must be an object/],
  [() => formatHand(HAND, "EMOJI"), /Unknown notation/],
  [() => findWaits(["1T", "2T"]), /A hand is text/],
  [() => findWaits(null), /A hand is text/],
  [() => parseHand(undefined), /as text/],
  [() => score(HAND, 7), /as text/],
  [() => explainWaits(HAND, "BASIC", { seen: ["7T"] }), /as text/],
])("gives a plain JavaScript caller a coded error (%#)", (call, message) => {
  const error = refusal(call);
  expect(error).toBeInstanceOf(library.MahjongError);
  expect(error).toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringMatching(message) });
});

it.each([
  { scoring: "ONLINE" },
  { scoring: [] },
  { selfDraw: true },
  { seen: 0 },
  { situation: "selfDraw" },
  { situation: { selfdraw: true } },
  { situation: { lastTile: 3 } },
  { situation: { selfDraw: "false" } },
  { situation: { firstDraw: true } },
  { scoring: { fan: [null] } },
])("refuses the options %j", (options) => {
  expect(refusal(() => score("1122445578899T", "7T", options)).code).toBe("BAD_USER_INPUT");
  expect(refusal(() => explainWaits("1122445578899T", "CHENGDU", options)).code).toBe(
    "BAD_USER_INPUT",
  );
});

it("scores each wait in the situation, or not at all if it cannot come that way", () => {
  const situation = { robbedKong: true };
  const { details, bestScore } = explainWaits("12345678T11234D", "CHENGDU", { situation });
  expect(details.map(({ tile, score }) => [tile, score?.fan])).toEqual([
    ["3T", undefined],
    ["6T", undefined],
    ["9T", 1],
  ]);
  expect(bestScore.fan).toBe(0);
});

it("scores no hand that holds its void suit", () => {
  expect(score("12345678T11234D", "9T", { voidSuit: "CHARACTERS" }).points).toBe(1);
  expect(refusal(() => score("12345678T11234D", "9T", { voidSuit: "DOTS" }))).toMatchObject({
    code: "NOT_A_WIN",
    message: expect.stringContaining("holds its void suit"),
  });
});

it("refuses to find the waits of a parsed hand of 14", () => {
  expect(refusal(() => findWaits(parseHandInPlay(`${HAND}7T`))).reason).toBe("TILE_COUNT");
});

it("gives the results that docs/library.md shows", () => {
  const page = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/^(\w+\(.*);\n\/\/ (.*)$/gm)];
  const evaluate = (code) =>
    new Function(...Object.keys(library), `return ${code}`)(...Object.values(library));
  expect(examples.length).toBeGreaterThan(5);
  for (const [, call, result] of examples) expect(evaluate(call), call).toEqual(evaluate(result));
});

it("tells a round's points, hands and events as text", () => {
  let round = library.deal({ seed: 1 });
  while (library.turnOf(round) !== undefined)
    round = library.play(round, library.legalMoves(round)[0]);
  const { points, hands, events, payments } = library.describeRound(round);
  const sumFor = (side) =>
    payments.reduce((sum, paid) => sum + (paid[side] === 0 ? paid.points : 0), 0);
  expect(points[0]).toBe(sumFor("to") - sumFor("from"));
  expect(hands).toEqual(
    [0, 1, 2, 3].map((seat) =>
      expect.stringContaining(library.tableOf(round, seat).hand.slice(0, 2)),
    ),
  );
  expect(events[0]).toEqual({ kind: "VOID_SUIT", seat: 0, suit: "BAMBOO", tiles: [] });
  expect(events.find(({ kind }) => kind === "DISCARD").tiles).toEqual([
    expect.stringMatching(/^\dT$/),
  ]);
});
