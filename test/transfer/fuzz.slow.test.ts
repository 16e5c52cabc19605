import fc from "fast-check";
import { expect, test } from "vitest";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { decodeText } from "../../src/transfer/encoding.js";
import { exportPuzzles } from "../../src/transfer/export.js";
import { AWKWARD, chunksOf, EXAMPLE, joined, NINE_GATES, nthHand, read } from "./support.js";

const RUNS = { seed: 20_250_301, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

const SIGNS = [
  ..."\"',;|\t\r\n =+-@#[]{}\\:，、＝\u00a0\u3000\u2028\u0085\ufeff\x1b¨万🀇a1",
  "\r\n",
  '""',
];
const sign = fc.constantFrom(...SIGNS);
const textOf = (maxLength) =>
  fc.string({
    unit: fc.oneof(
      { arbitrary: sign, weight: 5 },
      fc.string({ unit: "grapheme", maxLength: 1 }),
      fc.constantFrom("hand", "ơ", "и", "ʵս", ",1Ͳ,", "\ufffd"),
    ),
    maxLength,
  });
const chunkSize = fc.integer({ min: 1, max: 200 });

const exported = (puzzles, format) => joined(exportPuzzles([puzzles], format));

/** The result, or the message of a refusal. Any other error fails the test. */
async function outcomeOf(text) {
  const outcome = await read(text).catch((error) => {
    if (error.code !== "BAD_USER_INPUT") throw error;
    return { drafts: [], problems: [error.message], isRefused: true };
  });
  expect(outcome.problems.join("")).not.toMatch(/\p{Cc}/u);
  return outcome;
}

test.each(["csv", "jsonl"])("any texts come back from %s unchanged", async (format) => {
  const texts = fc.record({
    title: textOf(8),
    note: textOf(20),
    tags: fc.array(textOf(4), { maxLength: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(texts, { maxLength: 4 }), chunkSize, async (inputs, size) => {
      const puzzles = inputs.map((input, index) => ({
        ...AWKWARD[index],
        ...draftPuzzle({ ...input, hand: nthHand(index), rules: "BASIC" }),
      }));
      const text = await exported(puzzles, format);
      const decoded = decodeText(chunksOf(Buffer.from(text), size), { warn: expect.unreachable });
      expect(await read(decoded)).toEqual({ drafts: puzzles, problems: [] });
      if (format === "csv") return;
      const array = `[${text.trimEnd().replaceAll("\n", ",")}]`;
      expect(await read(chunksOf(array, size))).toEqual({ drafts: puzzles, problems: [] });
    }),
    RUNS,
  );
});

test("a jumble of pieces gives coded errors, however it is cut into chunks", async () => {
  const words = [
    "hand",
    "手牌",
    "tags",
    "waits",
    "id",
    "createdAt",
    '{"hand":',
    "null",
    "\0",
    "\ud800",
  ];
  const piece = fc.oneof(sign, fc.constantFrom(...words, EXAMPLE, NINE_GATES, ",", "\n", "\n"));
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: piece, maxLength: 60, size: "max" }),
      chunkSize,
      async (text, size) => {
        expect(await outcomeOf(chunksOf(text, size))).toEqual(await outcomeOf(text));
      },
    ),
    RUNS,
  );
});

test.each(["csv", "jsonl"])("damaged bytes in %s give coded errors", async (format) => {
  const whole = Buffer.from(await exported(AWKWARD, format));
  const damage = fc.tuple(
    fc.nat(whole.length - 1),
    fc.oneof(fc.nat(255), fc.constantFrom(10, 34, 44)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { maxLength: 6 }), chunkSize, async (changes, size) => {
      const bytes = Buffer.from(whole);
      for (const [index, byte] of changes) bytes[index] = byte;
      const { drafts, problems } = await outcomeOf(decodeText(chunksOf(bytes, size)));
      expect(drafts.length === AWKWARD.length || problems.length > 0).toBe(true);
    }),
    RUNS,
  );
});

test("any JSON value in any column is saved or rejected", async () => {
  const column = fc.constantFrom("hand", "waits", "rules", ...Object.keys(AWKWARD[0]), "__proto__");
  await fc.assert(
    fc.asyncProperty(column, fc.jsonValue({ maxDepth: 2 }), async (key, value) => {
      const { drafts, problems } = await outcomeOf(JSON.stringify({ hand: EXAMPLE, [key]: value }));
      expect(
        drafts.length + problems.filter((problem) => /^1 rejection/.test(problem)).length,
      ).toBe(1);
    }),
    RUNS,
  );
});

test("stray quotes lose no row without a word", async () => {
  const title = fc.string({ unit: fc.constantFrom('"', '"', ",", " ", "a"), maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.array(title, { maxLength: 6 }), async (titles) => {
      const rows = titles.map((title, index) => `${nthHand(index)},${title}\n`);
      const { drafts, problems } = await read(`hand,title\n${rows.join("")}`);
      const rejected = problems.filter((problem) => /^\d+ rejection/.test(problem));
      if (rejected.length === problems.length) {
        expect(drafts.length + rejected.length).toBe(rows.length);
      }
    }),
    RUNS,
  );
});
