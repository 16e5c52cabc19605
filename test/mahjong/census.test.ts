import { expect, it } from "vitest";
import { readCases } from "../cases/read.js";
import { loadSolver } from "./load.js";
import { listSuits } from "./reference.js";

const { tilesIn } = await loadSolver("tile");
const { positionOf } = await loadSolver("position");
const { waitsOf } = await loadSolver("waits");

const suitsBySize = listSuits();
const rowsFor = (suits) => readCases("census").filter((row) => row.suits === suits);

/** Solves every hand with these numbers of bamboo tiles, and dots for the rest. */
function takeCensus(bambooSizes, rules) {
  const byWaitCount = Array(10).fill(0);
  let complete = 0;
  const hand = { counts: Array(27).fill(0), melds: [] };
  const position = positionOf(hand, rules);
  const place = (suit, firstTile) => {
    for (let rank = 0; rank < 9; rank++) hand.counts[firstTile + rank] = suit[rank];
  };
  for (const size of bambooSizes) {
    for (const bamboo of suitsBySize[size]) {
      place(bamboo, 0);
      for (const dots of suitsBySize[13 - size]) {
        place(dots, 9);
        const waits = tilesIn(waitsOf(position));
        byWaitCount[waits.length]++;
        if (waits.length === 0) continue;
        // Count each complete hand once: when it is its lowest tile that completes it.
        const lowest = hand.counts.findIndex((copies) => copies > 0);
        complete += waits.filter((wait) => wait <= lowest).length;
      }
    }
  }
  const hands = byWaitCount.reduce((sum, count) => sum + count);
  return [hands, complete, hands - byWaitCount[0], ...byWaitCount.slice(1)];
}

const figuresOf = (row) => Object.values(row).slice(2).map(Number);

it.each(rowsFor("T"))("counts all one-suit hands under $rules", (row) => {
  expect(takeCensus([13], row.rules)).toEqual(figuresOf(row));
});

it.runIf(process.env.FULL_CENSUS === "1").each(rowsFor("TD"))(
  "counts all two-suit hands under $rules",
  (row) => {
    expect(takeCensus([...Array(14).keys()], row.rules)).toEqual(figuresOf(row));
  },
  600_000,
);
