import {
  type DocumentNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import type { Context } from "../../schema/builder.js";
import { spend, type Usage } from "../limits.js";
import { Refusal } from "../refusal.js";
import { Compiler } from "./compiler.js";
import { Estimate, type Selected } from "./cost.js";
import { fragmentsOf } from "./document.js";
import { type Variables, variableCoercer } from "./variables.js";

const META_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef];

/** What is worked out once about one operation of a valid document. */
export class Operation {
  /** The names of its root fields. */
  readonly fields: string;
  /** Whether it holds a mutation that is not open to everyone. */
  readonly isClosed: boolean;
  /** Present if it only computes, so that it can be run again to get its errors. */
  readonly compiler: Compiler | undefined;
  readonly coerce: (variables: Variables) => Variables;
  readonly #selected: readonly Selected[];

  constructor(
    readonly schema: GraphQLSchema,
    document: DocumentNode,
    readonly definition: OperationDefinitionNode,
  ) {
    const root = schema.getRootType(definition.operation);
    if (!root)
      throw new Refusal(400, "BAD_REQUEST", "This API has no subscriptions.", { spec: true });
    this.#selected = spreadOut(schema, document, definition.selectionSet, root);
    const fields = this.#selected
      .map(({ field }) => field)
      .filter(({ name }) => name !== "__typename");
    this.fields = [...new Set(fields.map(({ name }) => name))].join();
    this.isClosed =
      definition.operation === "mutation" && fields.some((field) => !field.extensions.open);
    this.coerce = variableCoercer(schema, definition);
    const isPure = fields.every((field) => field.extensions.pure);
    this.compiler = isPure
      ? new Compiler(schema, document, definition, countFields(this.#selected))
      : undefined;
  }

  /** Adds its cost to the request's usage and returns it, or refuses a cost over the limit. */
  spendCost(coerced: Variables, context: Context, usage: Usage): number {
    const estimate = new Estimate(this.schema, coerced, context).add(this.#selected);
    const cost = estimate.cost(usage.paidCharacters);
    spend(usage, "COST", cost);
    usage.paidCharacters = Math.max(0, usage.paidCharacters - estimate.characters);
    return cost;
  }
}

function countFields(fields: readonly Selected[]): number {
  return fields.reduce((sum, { children }) => sum + 1 + countFields(children), 0);
}

/** The fields of a selection set through its fragments, skipped or not. */
function spreadOut(
  schema: GraphQLSchema,
  document: DocumentNode,
  selectionSet: SelectionSetNode,
  root: GraphQLNamedType,
): Selected[] {
  const fragments = fragmentsOf(document);
  const fieldsIn = (set: SelectionSetNode | undefined, parent: GraphQLNamedType): Selected[] =>
    (set?.selections ?? []).flatMap((node) => {
      if (node.kind === Kind.FIELD) {
        const own = "getFields" in parent ? parent.getFields()[node.name.value] : undefined;
        const field = (own ??
          META_FIELDS.find(({ name }) => name === node.name.value)) as Selected["field"];
        return { node, field, children: fieldsIn(node.selectionSet, getNamedType(field.type)) };
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition =
        fragment?.typeCondition && schema.getType(fragment.typeCondition.name.value);
      return fieldsIn(fragment?.selectionSet, condition ?? parent);
    });
  return fieldsIn(selectionSet, root);
}
