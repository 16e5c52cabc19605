import {
  type DocumentNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  getVariableValues,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import type { Context } from "../../schema/builder.js";
import type { Exchange } from "../app.js";
import { spend } from "../limits.js";
import { Estimate, type Selected, type Variables } from "./cost.js";
import { fragmentsOf } from "./document.js";

const META_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef];

/** One operation of a valid document, and the checks that it must pass each time before it runs. */
export class Operation {
  readonly selected: readonly Selected[];
  /** Its root fields, without `__typename`. */
  readonly roots: readonly Selected["field"][];
  readonly isMutation: boolean;

  constructor(
    readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    readonly definition: OperationDefinitionNode,
  ) {
    const root = schema.getRootType(definition.operation) as GraphQLNamedType;
    this.selected = spreadOut(schema, document, definition.selectionSet, root);
    this.roots = this.selected
      .map(({ field }) => field)
      .filter(({ name }) => name !== "__typename");
    this.isMutation = definition.operation === "mutation";
  }

  /** Checks the caller's access, the variables and the cost, and throws the first refusal. */
  admit(
    given: Variables,
    context: Context,
    { caller, usage, fields }: Exchange,
  ): { variables: Variables; cost: number } {
    for (const { name } of this.roots) fields.add(name);
    const isClosed = this.isMutation && this.roots.some((field) => !field.extensions.open);
    if (isClosed && !caller.mayWrite) throw caller.unauthenticated();

    const declared = this.definition.variableDefinitions ?? [];
    // Each error quotes the whole value, so one is enough.
    const { coerced, errors } = getVariableValues(this.schema, declared, given, { maxErrors: 1 });
    if (errors) throw errors[0];

    const estimate = new Estimate(this.schema, coerced, context).add(this.selected);
    const cost = estimate.cost(usage.paidCharacters);
    spend(usage, "COST", cost);
    usage.paidCharacters = Math.max(0, usage.paidCharacters - estimate.characters);
    return { variables: coerced, cost };
  }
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
