import { expect, test } from "vitest";
import { advise } from "../../src/advice/library.js";
import { startTestServer } from "../support/server.js";

test("the generator makes discard puzzles whose one answer clearly leads", async () => {
  const { data } = await startTestServer();
  const generate = async (input) =>
    (
      await data(
        `mutation ($input: GeneratePuzzlesInput!) { generatePuzzles(input: $input) {
          reason puzzles { hand kind voidSuit themes bestDiscards } } }`,
        { input: { kind: "DISCARD", rules: "CHENGDU", count: 5, seed: 1, ...input } },
      )
    ).generatePuzzles;
  for (const themes of [[], ["VALUE_OVER_SPEED"]]) {
    const { puzzles } = await generate({ themes });
    expect(puzzles).toHaveLength(5);
    for (const { hand, voidSuit, bestDiscards, ...puzzle } of puzzles) {
      const [best, next] = advise(hand, { voidSuit }).moves;
      expect(bestDiscards).toEqual([best.tile]);
      expect(best.action).toBe("DISCARD");
      if (next.action === "DISCARD")
        expect(best.expectedPoints - next.expectedPoints).toBeGreaterThan(0.149);
      const { discards } = (
        await data(
          `{ analyze(hand: "${hand}", rules: CHENGDU, voidSuit: ${voidSuit}) { discards { tile shanten remaining } } }`,
        )
      ).analyze;
      const { shanten, remaining } = discards.find(({ tile }) => tile === best.tile);
      const isSlower = shanten > discards[0].shanten || remaining < discards[0].remaining;
      expect(puzzle.themes.includes("VALUE_OVER_SPEED")).toBe(isSlower);
      expect(puzzle.themes).toEqual(expect.arrayContaining(themes));
    }
  }
  expect((await generate({ rules: "BASIC", tileCount: 8 })).puzzles).toHaveLength(5);
  expect((await generate({ rules: "BASIC", themes: ["VALUE_OVER_SPEED"] })).reason).toMatch(
    /CHENGDU/,
  );
  expect((await generate({ rules: "BASIC", themes: ["NINE_GATES"], count: 50 })).reason).toMatch(
    /clear best/,
  );
});
