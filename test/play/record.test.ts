import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countHandsSearched } from "../../src/advice/search.js";
import { legalMoves } from "../../src/game/moves.js";
import { play } from "../../src/game/round.js";
import { tableOf, turnOf } from "../../src/game/state.js";
import { attempt, isOk } from "../../src/mahjong/errors.js";
import { PATTERNS } from "../../src/mahjong/patterns.js";
import { pick, seededRandom } from "../../src/mahjong/random.js";
import { newGame, replay } from "../../src/play/game.js";
import { dealRound, playRound } from "../../src/play/library.js";
import { formatRecord, parseRecord } from "../../src/play/record.js";
import { ROUNDS, roundNamed, summaryOf } from "../support/rounds.js";

const KONG = roundNamed("kong").record;

describe.each(ROUNDS)(
  "the released record of $name",
  ({ name: _, options, plays: __, ...kept }) => {
    test("replays alike, and without advice", () => {
      const searched = countHandsSearched();
      const round = playRound(kept.record);
      expect(summaryOf(round)).toEqual(kept);
      expect(round).toMatchObject({ ...options, isOver: true });
      expect(countHandsSearched()).toBe(searched);
    });

    test("plays on from wherever it is cut", () => {
      const { setup, moves } = parseRecord(kept.record);
      const { events } = replay(kept.record).round;
      for (let count = 0; count <= moves.length; count++) {
        const cut = formatRecord({ setup, moves: moves.slice(0, count) });
        expect(kept.record.startsWith(cut)).toBe(true);
        const stood = replay(cut).round.events;
        expect(stood).toEqual(events.slice(0, stood.length));
        const { record, isOver, table } = playRound(cut);
        expect(record.startsWith(cut)).toBe(true);
        expect(isOver || table.legalMoves.length > 0).toBe(true);
      }
    });

    test("is never read as another deal if it is cut among its options", () => {
      for (let end = 0; end < kept.record.lastIndexOf("."); end++) {
        expect(() => replay(kept.record.slice(0, end))).toThrow(/damaged/);
      }
    });
  },
);

test("any options and any legal moves come back from their record, which is safe in a URL", () => {
  const fan = fc.integer({ min: 0, max: 16 });
  const patterns = fc.record({ pattern: fc.constantFrom(...PATTERNS), fan });
  const scoring = fc.record(
    {
      preset: fc.constantFrom("MIL", "ONLINE"),
      cap: fan,
      selfDraw: fc.constantFrom("ADD_POINT", "ADD_FAN", "NONE"),
      fan: fc.uniqueArray(
        patterns.filter(({ pattern }) => pattern !== "SELF_DRAW"),
        { minLength: 1, selector: ({ pattern }) => pattern },
      ),
    },
    { requiredKeys: ["preset"] },
  );
  const options = fc.record({
    seed: fc.integer(),
    dealer: fc.nat(3),
    exchange: fc.boolean(),
    opponents: fc.constantFrom("BEGINNER", "STRONG"),
    scoring: fc.option(scoring, { nil: undefined }),
  });
  const comesBack = fc.property(options, (setup) => {
    const random = seededRandom(setup.seed);
    const moves = [];
    let { round } = newGame(setup);
    while (turnOf(round) !== undefined) {
      moves.push(pick(legalMoves(tableOf(round, turnOf(round))), random));
      round = play(round, moves.at(-1));
    }
    const record = formatRecord({ setup, moves });
    expect(encodeURIComponent(record)).toBe(record);
    expect(replay(record)).toEqual({ setup, moves, round });
  });
  fc.assert(comesBack, { seed: 1, numRuns: 100 });
});

test("a record with a few characters changed is refused, or is read as exactly what it says", () => {
  const character = fc.oneof(
    fc.constantFrom(..."0123456789abijrzKXPHNTDWBSMOF.-"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(130), fc.nat(2), character), {
    minLength: 1,
    maxLength: 3,
  });
  const counts = { read: 0, refused: 0 };
  const isSafe = fc.property(fc.constantFrom(...ROUNDS), fc.nat(130), edits, (round, end, list) => {
    const text = list.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      round.record.slice(0, end),
    );
    const game = attempt(replay, text);
    counts[isOk(game) ? "read" : "refused"]++;
    if (!isOk(game))
      return void expect(game).toMatchObject({ code: "BAD_USER_INPUT", field: "record" });
    // Only zeros before a number, a last full stop and spaces around it may differ.
    const plain = (record) => record.trim().replace(/(?<!\d)0+(?=\d)|\.$/g, "");
    expect(plain(formatRecord(game))).toBe(plain(text));
  });
  fc.assert(isSafe, { seed: 2, numRuns: 3000 });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(50);
});

test.each([
  ["", "It must begin with its version"],
  ["2.570.0B", "is of version 2, which needs a later release"],
  ["1.570.4B", "It must begin with its version"],
  ["1.4294967296.0B", "seed must be a whole number of 32 bits"],
  ["1.570.Q-0B", "Its scoring cannot be read"],
  ["1.570.M17-0B", "The cap must be a whole number from 0 to 16"],
  ["1.570.Ma1a2-0B", "KONG is listed twice"],
  ["1.570.0B.WD?", 'Move 3, "?", cannot be read'],
  ["1.570.0B.WDTDK", 'Move 5, "K", cannot be read'],
  ["1.570.0XB.X12", 'Move 1, "X", cannot be read'],
  ["1.570.0B.W5", "Move 2, discard 5T, is not legal for seat 1"],
  ["1.570.0B.WDTDH", "Move 5, win, is not legal for seat 0"],
  [`${KONG}N`, `Move ${parseRecord(KONG).moves.length + 1}, pass, comes after the end`],
  [KONG.padEnd(601, "N"), "may have at most 600 characters"],
  [undefined, "must be text"],
])("%j is refused: %s", (record, message) => {
  expect(attempt(playRound, record)).toMatchObject({
    code: "BAD_USER_INPUT",
    field: "record",
    message: expect.stringContaining(message),
  });
});

test("a pasted record may have spaces around it, and a full stop before it has any move", () => {
  expect(playRound(` ${KONG}\n`).record).toBe(KONG);
  expect(playRound("1.570.0B.")).toEqual(dealRound({ seed: 570, opponents: "BEGINNER" }));
});
