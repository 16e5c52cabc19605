import { expect, it } from "vitest";
import { loadSolver } from "./load.js";
import { listSuits, nameOf, splits } from "./reference.js";

const { findWaits } = await loadSolver("library");

/** The slow solver's verdicts, remembered: most hands meet each completed suit many times. */
const known = new Map();
function isComplete(suit) {
  const key = suit.join("");
  if (!known.has(key)) known.set(key, suit.every((copies) => copies <= 4) && splits(suit));
  return known.get(key);
}

function wins(counts, rules) {
  const suits = [0, 9, 18].map((first) => counts.slice(first, first + 9));
  if (rules !== "BASIC" && suits.every((suit) => suit.some(Boolean))) return false;
  const isSevenPairs = counts.every((copies) => copies % 2 === 0 && copies <= 4);
  return suits.every(isComplete) || (rules === "CHENGDU" && isSevenPairs);
}

it.each(["BASIC", "CHENGDU"])(
  "tries every substitution in every one-suit hand with a wildcard, under %s",
  (rules) => {
    const tiles = [...Array(27).keys()];
    const wrong = listSuits()[12].filter((suit) => {
      const counts = [...suit, ...Array(18).fill(0)];
      const waits = new Set();
      for (const first of tiles) {
        for (const second of tiles.slice(first)) {
          // A tile alone in its suit is in no group.
          if (second >= 9 && first !== second) continue;
          counts[first]++;
          counts[second]++;
          if (wins(counts, rules)) waits.add(first).add(second);
          counts[first]--;
          counts[second]--;
        }
      }
      const expected = tiles.filter((tile) => waits.has(tile)).map(nameOf);
      return `${findWaits({ counts, melds: [], wildcards: 1 }, rules)}` !== `${expected}`;
    });
    expect(wrong).toEqual([]);
  },
  300_000,
);
