import {
  type DocumentNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  getArgumentValues,
  getNamedType,
  getVariableValues,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import { accessError, accessOf, isSolver } from "../../schema/access.js";
import type { Caller, Context } from "../../schema/context.js";
import { COST } from "../../schema/traits.js";
import { unauthenticated } from "../caller.js";
import type { Exchange } from "../exchange.js";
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
    this.selected = flattenFragments(schema, document, definition.selectionSet, root);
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
    if (this.isMutation) this.#checkAccess(given, caller);

    const coerced = this.#coerce(given);
    const estimate = new Estimate(this.schema, coerced, context).add(this.selected);
    const looksUpToken = caller.playerId !== undefined && !this.roots.every(isSolver);
    const cost = estimate.cost(usage.paidCharacters) + (looksUpToken ? COST.statement : 0);
    spend(usage, "COST", cost);
    usage.paidCharacters = Math.max(0, usage.paidCharacters - estimate.characters);
    return { variables: coerced, cost };
  }

  #coerce(given: Variables): Variables {
    const { variableDefinitions = [] } = this.definition;
    // Each error quotes the whole value, so one is enough.
    const result = getVariableValues(this.schema, variableDefinitions, given, { maxErrors: 1 });
    if (result.errors) throw result.errors[0];
    return result.coerced;
  }

  /** Each field checks its own access as it runs, but by then the mutations before it would be stored. */
  #checkAccess(given: Variables, caller: Caller): void {
    for (const { field, node } of this.selected) {
      if (!this.roots.includes(field)) continue;
      const access = accessOf("Mutation", field);
      const args = access === "self" ? getArgumentValues(field, node, this.#coerce(given)) : {};
      const refusal = accessError(access, caller, args.id);
      if (refusal) throw unauthenticated(refusal);
    }
  }
}

/** The fields of a selection set through its fragments, skipped or not. */
function flattenFragments(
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
