import { builder } from "./builder.js";
import type { Context } from "./context.js";
import { COST } from "./traits.js";

interface Node {
  readonly id: string;
}

type Find = (id: string, context: Context) => Promise<Node | null>;

const finders = new Map<string, Find>();

/** Lets `node` find the objects of a type. Types are asked in the order of these calls. */
export function registerNode(typeName: string, find: Find): void {
  finders.set(typeName, find);
}

export const NodeType = builder.interfaceRef<Node>("Node").implement({
  description: "An object that `node` can fetch again.",
  fields: (t) => ({ id: t.exposeID("id", { description: "Short, safe in a URL and opaque." }) }),
});

builder.queryField("node", (t) =>
  t.field({
    type: NodeType,
    nullable: true,
    description: "The object with this id, or null. For Relay-style clients.",
    args: { id: t.arg.id({ required: true, description: "The object's id." }) },
    extensions: { cost: COST.statement },
    resolve: async (_, { id }, context) => {
      for (const [index, [__typename, find]] of [...finders].entries()) {
        if (index > 0) context.spend(COST.statement);
        const node = await find(id, context);
        if (node) return { ...node, __typename };
      }
      return null;
    },
  }),
);
