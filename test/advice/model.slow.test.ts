import { describe, expect, it } from "vitest";
import { dangerOf, forecast } from "../../src/advice/forecast.js";
import { weighMoves } from "../../src/advice/moves.js";
import { standardise } from "../../src/advice/standard-form.js";
import { readTable } from "../../src/game/library.js";
import { withoutTile } from "../../src/mahjong/hand.js";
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

/** What a move is worth by the slow evaluation. */
function expected({ action, tile, discard }, table, ofDiscards) {
  const { hand, opponents, offered } = table;
  const worthIn = (start, turnsFirst) => exhaustive(start, table, forecast(table, turnsFirst));
  if (action === "PASS") return worthIn(hand, (opponents.length - 1) / 2)(hand);
  if (action === "KONG") {
    const isConcealed = hand.counts[tile] === 4;
    const kind = isConcealed ? "CONCEALED_KONG" : "EXPOSED_KONG";
    const after = melded(hand, tile, kind, hand.counts[tile]);
    const { points, wins } = worthIn(after, 0)(after);
    const paid = offered === undefined ? (isConcealed ? 2 : 1) * opponents.length : 2;
    return { points: points + paid, wins };
  }
  const start = action === "TRIPLET" ? melded(hand, tile, "TRIPLET", 2) : hand;
  const worth = action === "TRIPLET" ? worthIn(start, opponents.length) : ofDiscards;
  const thrown = discard ?? tile;
  const { points, wins } = worth(withoutTile(start, thrown));
  return { points: points - dangerOf(thrown, table, table.wall), wins };
}

describe.each(TABLES)("%s with %j", (hand, options) => {
  const { table } = standardise(readTable(hand, { voidSuit: "DOTS", ...options }));
  const { moves } = weighMoves(table, { detours: 14, budget: 1e6 });

  it("has the figures of an exhaustive evaluation, when the search has no limits", () => {
    // The order of two void tiles has a rule of its own.
    const weighed = moves.filter(({ action, discard }) => action !== "WIN" && !(discard >= 18));
    expect(weighed.length).toBeGreaterThan(0);
    const ofDiscards = exhaustive(table.hand, table, forecast(table, table.opponents.length));
    for (const move of weighed) {
      const { points, wins } = expected(move, table, ofDiscards);
      expect(move.expectedPoints).toBeCloseTo(points, 8);
      expect(move.prospects().winChance).toBeCloseTo(wins, 2);
    }
  });

  it("loses little to the usual limits", () => {
    const [first] = weighMoves(table).moves;
    const exact = moves.find(({ action, tile }) => action === first.action && tile === first.tile);
    expect(exact.expectedPoints).toBeGreaterThan(moves[0].expectedPoints - 0.05);
    expect(Math.abs(first.expectedPoints - exact.expectedPoints)).toBeLessThan(0.3);
  });
});
