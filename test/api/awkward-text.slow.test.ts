// Puts long and awkward text into every string that the schema takes. The strings are found by
// introspection, so a new field is covered as soon as it exists.

import fc from "fast-check";
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from "graphql";
import { afterAll, expect, test } from "vitest";
import { EXERCISE, SAVE } from "../support/hands.js";
import { startOwnServer } from "../support/server.js";
import { CLAIM } from "../support/tables.js";

const { post, data, logs, stop } = await startOwnServer();
afterAll(stop);

const schema = buildClientSchema(await data(getIntrospectionQuery()));
const savedId = async () => (await data(SAVE, { input: { hand: EXERCISE } })).savePuzzle.puzzle.id;

const PIECES = [
  ...["\0", "\ud800", "\udc00", "\uFDFA", "\u0301", "\u200B", "\uFEFF", "\uFFFF", "\u202E", "İ"],
  ...["🀄", "万", "1T", "9", "[", "(", " ", "\n", "\u0001", "%", "_", "'", '"', "\\", "$&"],
  "__proto__",
];
const piece = fc.constantFrom(...PIECES);
const TEXTS = [
  "",
  "\0",
  "\ud800",
  `a${"\u0301".repeat(40_000)}${"\u0316".repeat(40_000)}`,
  "\uFDFA".repeat(100_000),
  ...fc.sample(
    fc.oneof(
      fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join("")),
      fc
        .tuple(fc.constantFrom("", EXERCISE), piece, fc.constantFrom(20, 199, 480, 1_999, 30_000))
        .map(([start, text, count]) => start + text.repeat(count)),
    ),
    { seed: 9, numRuns: 10 },
  ),
];

/** A value that passes, so that the text beside it is reached. */
function ordinary({ name, type }, id) {
  const named = getNamedType(type);
  if (isListType(getNullableType(type))) return [ordinary({ name, type: named }, id)];
  if (isInputObjectType(named)) return required(Object.values(named.getFields()), id);
  if (isEnumType(named)) return named.getValues()[0].name;
  const text = /hand/i.test(name) ? EXERCISE : "7T";
  return { ID: id, Int: 1, Float: 1, Boolean: false }[named.name] ?? text;
}

function required(inputs, id) {
  const needed = inputs.filter(
    ({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined,
  );
  return Object.fromEntries(needed.map((input) => [input.name, ordinary(input, id)]));
}

/** A save needs a hand or a table, and an import a text or a file, though the schema requires none. */
function questionBeside(name, inputs) {
  const has = (wanted) => inputs.some((input) => input.name === wanted);
  if (name === "table" || name === "file") return {};
  if (name === "bestMoves") return { table: CLAIM };
  if (has("hand") && has("table")) return { hand: EXERCISE };
  return has("file") ? { text: EXERCISE } : {};
}

/** Each string among `inputs`, with a function that gives their values with a text in its place. */
function stringsIn(inputs, seen = []) {
  return inputs.flatMap(({ name, type }) => {
    const named = getNamedType(type);
    let inner = [];
    if (["String", "ID"].includes(named.name)) inner = [{ path: [], fill: (text) => text }];
    else if (isInputObjectType(named) && !seen.includes(named)) {
      inner = stringsIn(Object.values(named.getFields()), [...seen, named]);
    }
    // GraphQL takes a single value for a list of one.
    return inner.map(({ path, fill }) => ({
      path: [name, ...path],
      fill: (text, id) => ({
        ...required(inputs, id),
        ...questionBeside(name, inputs),
        [name]: fill(text, id),
      }),
    }));
  });
}

/** Every field that can be reached from `type`, as the fields that lead to it. */
function routesFrom(type, route = [], seen = new Set()) {
  if (!type.getFields || seen.has(type)) return [];
  seen.add(type);
  return Object.values(type.getFields()).flatMap((field) => [
    [...route, field],
    ...routesFrom(getNamedType(field.type), [...route, field], seen),
  ]);
}

/** The leaves two levels down, since some fields do their work only when those are selected. */
function leavesOf(type, depth = 2) {
  if (isLeafType(type)) return "";
  const fields = Object.values(type.getFields?.() ?? {})
    .filter(({ args }) => Object.keys(required(args, "")).length === 0)
    .filter((field) => depth > 1 || isLeafType(getNamedType(field.type)))
    .map(({ name, type }) => `${name} ${leavesOf(getNamedType(type), depth - 1)}`);
  return `{ __typename ${fields.join(" ")} }`;
}

function requestFor(operation, route, lastArguments, id) {
  const declared = [];
  const variables = {};
  const selection = route.reduceRight(
    (inner, field, level) => {
      const values = level === route.length - 1 ? lastArguments : required(field.args, id);
      const args = Object.entries(values).map(([name, value]) => {
        declared.push(`$${name}${level}: ${field.args.find((arg) => arg.name === name).type}`);
        variables[name + level] = value;
        return `${name}: $${name}${level}`;
      });
      return `{ ${field.name}${args.length > 0 ? `(${args})` : ""} ${inner} }`;
    },
    leavesOf(getNamedType(route.at(-1).type)),
  );
  return { query: `${operation} (${declared}) ${selection}`, variables };
}

const CASES = ["query", "mutation"].flatMap((operation) =>
  routesFrom(schema.getRootType(operation)).flatMap((route) =>
    stringsIn(route.at(-1).args).map(({ path, fill }) => ({
      name: [...route.map(({ name }) => name), ...path].join("."),
      requestWith: (text, id) => requestFor(operation, route, fill(text, id), id),
    })),
  ),
);

test("the strings are found at every depth", () => {
  expect(CASES.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["waits.hand", "puzzles.filter.tags", "savePuzzles.inputs.note"]),
  );
});

test.each(CASES)("$name gives an answer or a short, coded error", async ({ requestWith }) => {
  const id = await savedId();
  for (const text of TEXTS) {
    const label = `${JSON.stringify(text.slice(0, 40))}, ${text.length} long`;
    const response = await post(requestWith(text, id));
    expect(response.status, label).toBe(200);
    // The items of a batch carry their messages in the data.
    const { errors = [] } = JSON.parse(await response.text(), (name, value) => {
      if (name === "message") expect(value.length, label).toBeLessThanOrEqual(1_001);
      return value;
    });
    for (const { extensions, message } of errors) {
      expect(extensions.code, `${label}: ${message}`).toMatch(/^(?!INTERNAL|GRAPHQL_|UNAVAILABLE)/);
    }
  }
  expect(logs.filter(({ err }) => err)).toEqual([]);
});
