import { beforeAll, describe, expect, test, vi } from "vitest";
import { adviceFor } from "../../src/advice/advice.js";
import { bySpeed } from "../../src/advice/players.js";
import { formatMove } from "../../src/game/move-text.js";
import { isSameMove, legalMoves } from "../../src/game/moves.js";
import { draftTable } from "../../src/puzzles/draft.js";
import { minePuzzles } from "../../src/puzzles/miner.js";
import { tableFromJson } from "../../src/puzzles/moves.js";
import { explainShortfall } from "../../src/puzzles/spec.js";
import { THEMES_OF_MOVES } from "../../src/puzzles/themes.js";
import { warningsFor } from "../../src/puzzles/warnings.js";

async function mine(count, spec, advise?) {
  const found = [];
  for await (const mined of minePuzzles(
    { kind: "MOVE", rules: "BASIC", seed: 1, ...spec },
    advise,
  )) {
    if (!mined) continue;
    const draft = draftTable(mined.table, { bestMoves: [formatMove(mined.best)] });
    if (found.push({ ...mined, draft }) === count) break;
  }
  return found;
}

describe("a plain request", () => {
  let puzzles = [];
  beforeAll(async () => {
    puzzles = await mine(20);
  }, 120_000);

  test("gives every theme and most difficulties, and each puzzle from a round of its own", () => {
    for (const theme of [...THEMES_OF_MOVES, "VALUE_OVER_SPEED"]) {
      const { length } = puzzles.filter(({ draft }) => draft.themes.includes(theme));
      expect(length, theme).toBeGreaterThanOrEqual(2);
      expect(length, theme).toBeLessThanOrEqual(12);
    }
    expect(new Set(puzzles.map(({ draft }) => draft.difficulty)).size).toBeGreaterThan(3);
    expect(new Set(puzzles.map(({ round }) => `${round.wall.slice(-6)}`)).size).toBe(20);
  });

  test("stores tables that keep their moves and advice, and that get no warning", async () => {
    for (const { table, draft } of puzzles) {
      const stored = tableFromJson(draft.table);
      expect(legalMoves(stored)).toEqual(legalMoves(table));
      expect(adviceFor(stored)).toEqual(adviceFor(table));
      expect(await warningsFor(draft)).toEqual([]);
    }
  });

  test("has answers that lead clearly, and never the win or the discard that anyone would take", () => {
    for (const { table, best, runnerUp } of puzzles) {
      expect(best.expectedPoints - runnerUp.expectedPoints).toBeGreaterThanOrEqual(0.3);
      expect(best.action).not.toBe("WIN");
      if (legalMoves(table).every(({ action }) => action === "DISCARD"))
        expect(isSameMove(best, bySpeed(table))).toBe(false);
    }
  });
});

test("it meets every condition, and the seed decides the puzzles", async () => {
  const spec = { themes: ["CLAIM", "MELDED"], difficulty: { max: 2 }, waitCount: { min: 1 } };
  const drafts = async (seed) => (await mine(4, { ...spec, seed })).map(({ draft }) => draft);
  const found = await drafts(1);
  expect(found).toHaveLength(4);
  for (const { themes, difficulty, waitCount } of found) {
    expect(themes).toEqual(expect.arrayContaining(spec.themes));
    expect(difficulty).toBeLessThanOrEqual(2);
    expect(waitCount).toBeGreaterThanOrEqual(1);
  }
  expect(await drafts(1)).toEqual(found);
  expect(await drafts(2)).not.toEqual(found);
});

test("it stops at its limit of searches, and keeps what it found", async () => {
  const search = vi.fn(adviceFor);
  const { length } = await mine(50, { maxSearches: 40 }, search);
  expect(search.mock.calls.length).toBeLessThanOrEqual(40);
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThan(50);
});

test.each([
  [{ themes: ["PARTIAL"] }, "whole hand without wildcards"],
  [{ themes: ["WILDCARDS"] }, "whole hand without wildcards"],
  [{ themes: ["CLAIM", "DEFENCE"] }, "both CLAIM and DEFENCE"],
  [{ themes: ["MELDED", "VOID_CHOICE"] }, "both VOID_CHOICE and MELDED"],
  [{ kind: "WAITS", themes: ["CLAIM"] }, "CLAIM needs the kind MOVE"],
  [{ kind: "DISCARD", themes: ["DEFENCE"] }, "DEFENCE needs the kind MOVE"],
])("%j is refused before a round is played", async (conditions, reason) => {
  const spec = { kind: "MOVE", rules: "BASIC", seed: 1, ...conditions };
  expect(await minePuzzles(spec).next()).toMatchObject({ done: true });
  expect(explainShortfall(spec)).toContain(reason);
});
