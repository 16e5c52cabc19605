import SchemaBuilder from "@pothos/core";
import type { Context } from "./context.js";

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: { ID: { Input: string; Output: string }; DateTime: { Input: never; Output: Date } };
}>({ defaultFieldNullability: false });

builder.queryType({ description: "Solve, score and analyse hands, and read the puzzle archive." });
builder.mutationType({
  description:
    "Change the archive, and play. Each needs a local caller or the admin token, unless it says otherwise.",
});

builder.scalarType("DateTime", {
  description: "A moment in UTC, as ISO 8601 text: `2026-01-31T08:00:00.000Z`.",
  serialize: (moment) => moment.toISOString(),
});

/** An enum with a description for each name. The type checker reports one that is missing. */
export function describedEnum<Name extends string>(
  name: string,
  description: string,
  descriptions: Record<Name, string>,
): PothosSchemaTypes.EnumRef<typeof builder.$inferSchemaTypes, Name> {
  const values = Object.entries<string>(descriptions).map(
    ([value, description]) => [value, { value: value as Name, description }] as const,
  );
  return builder.enumType(name, { description, values: Object.fromEntries(values) }) as never;
}
