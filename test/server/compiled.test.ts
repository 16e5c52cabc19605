import fc from "fast-check";
import { execute, getOperationAST, parse, validate } from "graphql";
import { afterAll, expect, test } from "vitest";
import { schema } from "../../src/schema/index.js";
import { Operation } from "../../src/server/graphql/operation.js";
import { Compiler } from "../../src/server/graphql/shortcut.js";
import { EXERCISE, NINE_GATES } from "../support/hands.js";
import { startOwnServer } from "../support/server.js";

const { post, stop } = await startOwnServer();
afterAll(stop);

const contextValue = { spend() {} };

/** Both answers as text, so that the order of fields counts. `compiled` is absent if it declined. */
async function bothWays(text, variableValues, operationName?) {
  const document = parse(text);
  expect(validate(schema, document)).toEqual([]);
  const operation = new Operation(schema, document, getOperationAST(document, operationName));
  const variant = await new Compiler(operation).variantFor(variableValues, () => {});
  return {
    compiled: JSON.stringify(variant?.query(undefined, contextValue, variableValues)),
    ordinary: JSON.stringify(
      execute({ schema, document, contextValue, variableValues, operationName }),
    ),
  };
}

test("requests that come together share one compilation", async () => {
  const document = parse(`{ waits(hand: "${EXERCISE}") { count } }`);
  const compiler = new Compiler(new Operation(schema, document, getOperationAST(document)));
  const [first, second] = await Promise.all([1, 2].map(() => compiler.variantFor({}, () => {})));
  expect(first.query(undefined, contextValue, {})).toEqual({ data: { waits: { count: 1 } } });
  expect(second).toBe(first);
});

const directive = fc.constantFrom(
  "",
  "",
  "",
  "@skip(if: $a)",
  "@include(if: $b)",
  "@skip(if: $b) @include(if: $a)",
  "@skip(if: true)",
);
const selections = (...items) =>
  fc
    .array(fc.oneof(...items), { minLength: 1, maxLength: 3 })
    .map((chosen) => `{ ${chosen.join(" ")} }`);
const leaf = (...names) =>
  fc.tuple(fc.constantFrom(...names), directive).map((parts) => parts.join(" "));
const branch = (name, inner) =>
  fc.tuple(directive, inner).map((parts) => `${name} ${parts.join(" ")}`);

const wait = selections(
  leaf("tile", "remaining", "__typename"),
  branch("score", selections(leaf("fan", "points"))),
);
const plainWaits = [
  leaf("count", "text", "tiles", "zh: tiles(notation: CHINESE)"),
  branch("details", wait),
];
const waits = selections(
  ...plainWaits,
  leaf("...Inner"),
  branch("... on Waits", selections(...plainWaits, leaf("...Inner"))),
);
const root = selections(
  branch("waits(hand: $hand)", waits),
  branch("other: waits(hand: $hand, rules: CHENGDU)", waits),
);

test("compiled and ordinary execution agree on documents with operations, fragments and @skip", async () => {
  await fc.assert(
    fc.asyncProperty(
      root,
      root,
      selections(...plainWaits),
      fc.boolean(),
      fc.boolean(),
      async (first, second, inner, a, b) => {
        const head = "($hand: String!, $a: Boolean!, $b: Boolean!)";
        const usingAll = "all: waits(hand: $hand) @skip(if: $a) @include(if: $b) { ...Inner }";
        const text = `query A ${head} { ... ${first} ${usingAll} } query B ${head} { ... ${second} ${usingAll} }
        fragment Inner on Waits ${inner}`;
        for (const name of ["A", "B"]) {
          const { compiled, ordinary } = await bothWays(
            text,
            { hand: "1113456666788T", a, b },
            name,
          );
          expect(compiled).toBe(ordinary);
        }
      },
    ),
    { seed: 6, numRuns: 200 },
  );
});

test.each([
  [
    `{ __proto__: waits(hand: "${EXERCISE}") { constructor: count toString: text __proto__: tiles } }`,
    {},
  ],
  [
    "query ($constructor: Notation! = MPSZ, $__proto__: String!) { waits(hand: $__proto__) { tiles(notation: $constructor) } }",
    JSON.parse(`{"__proto__":"${EXERCISE}"}`),
  ],
  [
    '{ waitsBatch(hands: ["\\"); throw 1; //", "`+1`", "\\u2028\\\\", "$&"]) { error { message } } }',
    {},
  ],
  [
    "query class($hands: [String!]!) { waitsBatch(hands: $hands) { waits { count } } }",
    { hands: NINE_GATES },
  ],
  [
    `query ($cap: Int, $fan: [PatternFanInput!]) { waits(hand: "${NINE_GATES}") { bestScore(scoring: { cap: $cap, fan: $fan }) { points } } }`,
    { fan: { pattern: "FLUSH", fan: 1 } },
  ],
  [
    `query ($preset: ScoringPreset = ONLINE, $hand: String! = "${NINE_GATES}") { score(hand: $hand, winningTile: "5W", scoring: { preset: $preset }) { cappedFan } }`,
    {},
  ],
  [
    `query ($hand: String!) { waitsBatch(hands: [$hand, "${EXERCISE}"]) { waits { count } } }`,
    { hand: NINE_GATES },
  ],
  [
    `query ($__proto__: String) { waits(hand: "${NINE_GATES}", seen: $__proto__) { __proto__: count remaining } }`,
    JSON.parse('{"__proto__":"1W"}'),
  ],
  ['{ waits(hand: "1T") { count } other: waits(hand: "2T") { count } }', {}],
])(
  "an odd document gets the ordinary answer however often it is sent: %s",
  async (query, variables) => {
    const { data } = JSON.parse((await bothWays(query, variables)).ordinary);
    const answers = [];
    for (let run = 0; run < 5; run++) answers.push(await (await post({ query, variables })).text());
    expect(new Set(answers).size).toBe(1);
    expect(JSON.parse(answers[0]).data).toEqual(data);
  },
);

test("each operation of one document is its own, also once compiled", async () => {
  const query = `query A { waits(hand: "${EXERCISE}") { count } } query B { waits(hand: "${NINE_GATES}") { count } }`;
  for (let run = 0; run < 5; run++) {
    for (const [operationName, count] of [
      ["A", 1],
      ["B", 9],
    ]) {
      expect(await (await post({ query, operationName })).json()).toEqual({
        data: { waits: { count } },
      });
    }
  }
});
