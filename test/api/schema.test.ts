import { readFileSync } from "node:fs";
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  isEnumType,
  printSchema,
} from "graphql";
import { expect, test } from "vitest";
import { schema } from "../../src/schema/index.js";

test("schema.graphql is the printed schema (npm run schema)", () => {
  expect(readFileSync("schema.graphql", "utf8")).toBe(`${printSchema(schema)}\n`);
});

test.each([1, 2, 3])("a program written against version %i keeps working", (version) => {
  const released = buildSchema(readFileSync(`test/fixtures/v${version}/schema.graphql`, "utf8"));
  expect(findBreakingChanges(released, schema)).toEqual([]);
  const changes = findDangerousChanges(released, schema);
  expect(changes.filter(({ type }) => type === "ARG_DEFAULT_VALUE_CHANGE")).toEqual([]);
});

test("everything has a description", () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith("__"));
  const members = types.flatMap((type) =>
    isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {}),
  );
  const all = [...types, ...members, ...members.flatMap((member) => member.args ?? [])];
  expect(all.length).toBeGreaterThan(250);
  expect(all.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});
