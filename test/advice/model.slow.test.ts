import { describe, expect, it } from "vitest";
import { forecast } from "../../src/advice/forecast.js";
import { parseShortTable } from "../../src/advice/library.js";
import { weighMoves } from "../../src/advice/moves.js";
import { standardise } from "../../src/advice/standard-form.js";
import { isSameMove, scoreAt } from "../../src/game/moves.js";
import { unseenAt } from "../../src/game/table.js";
import { fanTableOf } from "../../src/mahjong/fan-table.js";
import { hasDrawn, withoutTile } from "../../src/mahjong/hand.js";
import { suitOf } from "../../src/mahjong/tile.js";
import { exhaustive, melded } from "./exhaustive.js";

const ONLINE = { preset: "ONLINE" };
const CLOSED = { cap: 6, fan: [{ pattern: "CONCEALED", fan: 1 }] };

const TABLES = [
  ["33457799T556677W", { wall: 4 }],
  ["222288W12233488T", { wall: 4, scoring: ONLINE }],
  ["5555T123T456W7899W", { wall: 3, scoring: CLOSED }],
  ["3455T1189W[777W][222T]", { wall: 8, seen: "7W", opponents: ["BAMBOO", "BAMBOO", "DOTS"] }],
  ["11235T889W[999T][111W]", { wall: 8, scoring: ONLINE }],
  ["22558T[888W][222W][555W]", { wall: 6, scoring: ONLINE, opponents: ["CHARACTERS"] }],
  [
    "3444T566W(1111T)(9999T)",
    { wall: 6, offered: "4T", scoring: CLOSED, opponents: [null, "DOTS"] },
  ],
  ["2233T5W19D[777W][888T]", { wall: 7, offered: "3T" }],
];

/** What `hand`, less the `thrown` tiles, is worth by the slow evaluation. */
function worth(table, hand, thrown, start) {
  const { input, toStandard } = standardise({
    hand,
    voidSuit: table.voidSuit,
    unseen: unseenAt(table),
    wall: table.wall,
    opponents: table.others.map(({ voidSuit }) => voidSuit),
    fans: fanTableOf(table.scoring),
  });
  const future = forecast(input, { kongPoints: table.kongPoints, ...start });
  return exhaustive(input.hand, input, future)(toStandard(thrown).reduce(withoutTile, input.hand));
}

/** What a move is worth, apart from the danger of the tile that it gives up. */
function expected({ move: { action, tile }, discard }, table) {
  const { hand, offered, others } = table;
  if (action === "PASS") {
    const start = { turnsFirst: (others.length - 1) / 2, passedFan: scoreAt(table)?.fan };
    return worth(table, hand, [], start);
  }
  if (action === "KONG") {
    const isConcealed = hand.counts[tile] === 4;
    const kind = isConcealed ? "CONCEALED_KONG" : "EXPOSED_KONG";
    const paid = offered === undefined ? (isConcealed ? 2 : 1) * others.length : 2;
    const start = { turnsFirst: 0, afterKong: true, kongPoints: table.kongPoints + paid };
    const { points, wins } = worth(table, melded(hand, tile, kind, hand.counts[tile]), [], start);
    return { points: points + paid, wins };
  }
  const held = action === "TRIPLET" ? melded(hand, tile, "TRIPLET", 2) : hand;
  const thrown = discard ?? tile;
  const letGo = scoreAt({ ...table, hand: withoutTile(held, thrown), offered: thrown });
  return worth(table, held, [thrown], { turnsFirst: others.length, passedFan: letGo?.fan });
}

describe.each(TABLES)("%s with %j", (hand, options) => {
  const table = parseShortTable(hand, { voidSuit: "DOTS", ...options });
  const { moves } = weighMoves(table, { detours: 14, budget: 1e6 });

  it("has the figures of an exhaustive evaluation, when the search has no limits", () => {
    // The order of two void tiles and the risk of a robbed kong have rules of their own.
    const canBeRobbed = ({ action, tile }) =>
      action === "KONG" && hasDrawn(table.hand) && table.hand.counts[tile] === 1;
    const weighed = moves.filter(
      ({ move, discard = 0 }) =>
        move.action !== "WIN" && suitOf(discard) !== "DOTS" && !canBeRobbed(move),
    );
    expect(weighed.length).toBeGreaterThan(0);
    for (const move of weighed) {
      const { points, wins } = expected(move, table);
      const { winChance, breakdown } = move.prospects();
      expect(move.points - breakdown.thisDiscard).toBeCloseTo(points, 8);
      expect(winChance).toBeCloseTo(wins, 2);
    }
  });

  it("loses little to the usual limits", () => {
    const [first] = weighMoves(table).moves;
    const exact = moves.find(({ move }) => isSameMove(move, first.move));
    expect(exact.points).toBeGreaterThan(moves[0].points - 0.05);
    expect(Math.abs(first.points - exact.points)).toBeLessThan(0.3);
  });
});
