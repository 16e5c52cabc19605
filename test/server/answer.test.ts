import { once } from "node:events";
import { connect } from "node:net";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { jsonBytes } from "../../src/server/graphql/response-size.js";
import { postText } from "../support/raw-http.js";
import { errorOf, startOwnServer } from "../support/server.js";

const { url, graphql, data, post, logs, stop } = await startOwnServer();
afterAll(stop);

const SAVE_ALL = (fields) =>
  `mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { puzzle { ${fields} } } }`;
const notes = (count) => Array.from({ length: count }, (_, i) => `n${i}: note`).join(" ");
/** 600 KB for each note. */
const pageOf = (count) => `{ puzzles(first: 100) { nodes { ${notes(count)} } } }`;

const { generatePuzzles } = await data(
  "mutation { generatePuzzles(input: { count: 100, seed: 1 }) { puzzles { id hand } } }",
);
const hands = generatePuzzles.puzzles.map(({ hand }) => hand);
await Promise.all(
  generatePuzzles.puzzles.map(({ id }) =>
    data("mutation ($input: UpdatePuzzleInput!) { updatePuzzle(input: $input) { __typename } }", {
      input: { id, note: "万".repeat(2_000) },
    }),
  ),
);

test("a result is measured as the bytes of its JSON", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.string(), fc.string({ unit: "binary" }), fc.integer(), fc.boolean()),
      fc.constantFrom(null, "\u0001", "\ud800"),
      fc.array(tie("value")),
      fc.dictionary(fc.stringMatching(/^\w+$/), tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, (result) => {
      expect(jsonBytes(result, 1e9)).toBe(Buffer.byteLength(JSON.stringify(result)));
    }),
    { seed: 10 },
  );
});

test("an answer may be 8 MB and no more", async () => {
  const allowed = await (await post({ query: pageOf(13) })).arrayBuffer();
  expect(allowed.byteLength).toBeGreaterThan(7_800_000);
  for (const count of [14, 50]) {
    const answer = await graphql(pageOf(count));
    expect(errorOf(answer)).toEqual({ code: "LIMIT_EXCEEDED", reason: "ANSWER", limit: 8_000_000 });
    expect(answer).not.toHaveProperty("data");
  }
});

test("a full batch of saves may read back the longest notes", async () => {
  const inputs = Array.from({ length: 1_000 }, (_, i) => ({ hand: hands[i % 100] }));
  expect((await data(SAVE_ALL("id hand note"), { inputs })).savePuzzles).toHaveLength(1_000);
});

test("a mutation whose answer is too large says that it ran", async () => {
  const hand = "147T258D369W1159W";
  const inputs = [...hands, hand].map((hand) => ({ hand }));
  const answer = await graphql(SAVE_ALL(notes(20)), { inputs });
  expect([answer.data, errorOf(answer)]).toEqual([
    null,
    { code: "ANSWER_TOO_LARGE", reason: "ANSWER", limit: 8_000_000 },
  ]);
  const stored = await data(`{ puzzleByHand(hand: "${hand}") { id } }`);
  await data(`mutation { deletePuzzle(id: "${stored.puzzleByHand.id}") { deletedId } }`);
});

test("when unread answers hold too much, the oldest are cut off", async () => {
  const sockets = [];
  for (let i = 0; i < 10; i++) {
    const answered = logs.length;
    const socket = connect(Number(new URL(url).port), "127.0.0.1").pause();
    socket.write(postText({ query: pageOf(13) }));
    sockets.push(socket);
    await vi.waitUntil(() => logs.length > answered, { timeout: 20_000, interval: 5 });
  }
  const isWhole = await Promise.all(
    sockets.map(async (socket) => {
      await once(socket.resume(), "close").catch(() => {});
      return socket.bytesRead > 7_800_000;
    }),
  );
  expect(isWhole).toEqual([false, false, ...Array(8).fill(true)]);
});
