import { expect, test } from "vitest";
import { adviseTable } from "../../src/advice/library.js";
import { byAdvice, bySpeed } from "../../src/advice/players.js";
import { isSameMove } from "../../src/game/moves.js";
import { tableOf, turnOf } from "../../src/game/state.js";
import { replay } from "../../src/play/game.js";
import { dealRound, playRound, reviewRound } from "../../src/play/library.js";
import { beginnersMove, roundNamed } from "../support/rounds.js";

function finish(options, choose) {
  let round = dealRound(options);
  while (!round.isOver) round = playRound(round.record, choose(round));
  return round;
}

test.each([
  ["BEGINNER", bySpeed],
  ["STRONG", byAdvice],
])("each move of a %s opponent is made from its own table alone", (opponents, strategy) => {
  const options = { seed: 8, dealer: 1, exchange: true, opponents };
  const { record } = finish(options, (round) => beginnersMove(round.record));
  const agreed = [];
  replay(record, ({ round }, move) => {
    const seat = turnOf(round);
    if (seat !== 0) agreed.push(isSameMove(move, strategy(tableOf(round, seat))));
  });
  expect(agreed.length).toBeGreaterThan(15);
  expect(agreed).not.toContain(false);
});

test("by default the seed is random, seat 0 deals, and the opponents are strong", () => {
  const rounds = [dealRound(), dealRound(), dealRound()];
  expect(rounds[0]).toMatchObject({ dealer: 0, exchange: false, opponents: "STRONG" });
  expect(new Set(rounds.map(({ seed }) => seed)).size).toBeGreaterThan(1);
});

test.each([
  [{ seed: 0.5 }, /seed/],
  [{ seed: "7" }, /seed/],
  [{ dealer: 4 }, /dealer/],
  [{ exchange: "no" }, /exchange/],
  [{ opponents: "EASY" }, /opponents/],
  [{ strength: "STRONG" }, /strength/],
  [{ scoring: { cap: 17 } }, /^The cap/],
  [{ scoring: { caps: 4 } }, /caps/],
])("the options %j are refused", (options, message) => {
  expect(() => dealRound(options)).toThrow(message);
});

test("a review gives the advice's own figures, and each decision's record leads to its table", () => {
  const { record, plays } = roundNamed("passed win");
  const { decisions, totalLoss } = reviewRound(record);
  let round = dealRound(roundNamed("passed win").options);
  const choices = plays.filter((play) => {
    const { legalMoves } = round.table;
    round = playRound(round.record, play);
    return legalMoves.length > 1;
  });
  expect(choices.length).toBeLessThan(plays.length);
  expect(decisions.map(({ played }) => played.text)).toEqual(choices);

  for (const { table, hands, played, best, loss, isMistake, record } of decisions) {
    const { moves } = adviseTable(table);
    expect(moves).toContainEqual(played);
    expect(moves).toContainEqual(best);
    expect(best.expectedPoints).toBe(moves[0].expectedPoints);
    expect(loss).toBeCloseTo(best.expectedPoints - played.expectedPoints, 6);
    expect(isMistake).toBe(loss >= 0.3);
    expect(hands).toEqual([table.hand, expect.any(String), expect.any(String), expect.any(String)]);
    expect(playRound(record)).toMatchObject({ record, table });
  }
  expect(totalLoss).toBeCloseTo(
    decisions.reduce((sum, { loss }) => sum + loss, 0),
    6,
  );
});

test("whoever follows the advice loses nothing, and whoever takes its last move makes mistakes", () => {
  const reviewOf = (index) => {
    const choose = ({ table }) => adviseTable(table).moves.at(index).text;
    return reviewRound(finish({ seed: 3, exchange: true, opponents: "BEGINNER" }, choose).record);
  };
  const perfect = reviewOf(0);
  expect(perfect.totalLoss).toBe(0);
  for (const { played, best } of perfect.decisions) expect(best).toEqual(played);
  expect(reviewOf(-1).decisions.filter(({ isMistake }) => isMistake).length).toBeGreaterThan(1);
});

test("a round has no review until it is over, since that would show the hands", () => {
  expect(() => reviewRound("1.570.0B.WDTDs")).toThrow(/until its round is over/);
});
