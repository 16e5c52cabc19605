import fc from "fast-check";
import { expect, test } from "vitest";
import { gramsOf, termsOf } from "../../src/archive/search/grams.js";

test("archives store these grams, so they never change", () => {
  expect(gramsOf("a waiting hand, 7t")).toEqual([
    ...["waitin", "aiting", "iting", "ting", "ing"],
    ...["hand", "and"],
  ]);
  expect(gramsOf("听七对1t🀄é")).toEqual(["听七", "七对", "对1t", "1t🀄", "t🀄", "🀄é"]);
});

test.each([
  ["waiting", ["waitin", "aiting"]],
  ["wait", ["wait*"]],
  ["wait on", ["wait"]],
  ["七对", ["七对"]],
  ["七", ["七*"]],
  ["7t %", []],
])("a search for %s asks for %j", (search, terms) => {
  expect(termsOf(search).map(({ gram, isPrefix }) => gram + (isPrefix ? "*" : ""))).toEqual(terms);
});

test("a text has the terms of every piece of it", () => {
  const characters = fc.array(fc.constantFrom(..."aabb1 -éя七对｜🀄𠀀"), {
    maxLength: 30,
    size: "max",
  });
  fc.assert(
    fc.property(characters, characters, characters, (before, piece, after) => {
      const grams = gramsOf([...before, ...piece, ...after].join(""));
      return termsOf(piece.join("")).every(({ gram, isPrefix }) =>
        grams.some((held) => (isPrefix ? held.startsWith(gram) : held === gram)),
      );
    }),
    { seed: 1, numRuns: 3_000 },
  );
});
