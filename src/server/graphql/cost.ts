// An upper estimate of an operation's work, from what its fields declare and its real arguments.
//
// The libraries were turned down: graphql-armor takes `first: $n` for 1, and Pothos's complexity
// plugin multiplies totalCount by the page size and does not see introspection. Here an operation is
// walked once, into a function of its variables.
import {
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  getArgumentValues,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  Kind,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
  valueFromASTUntyped,
  visit,
} from "graphql";
import type { Context } from "../../schema/builder.js";
import { LIMITS, limitExceeded } from "../limits.js";
import type { Variables } from "./variables.js";

type Field = GraphQLField<unknown, unknown>;

/** `size` is the length that the parent field declared for the lists under it. */
export type Cost = (variables: Variables, size: number, context: Context) => number;

export interface Selected {
  readonly node: FieldNode;
  readonly field: Field;
}

const CHARACTERS_PER_POINT = 32;
/** Mean lengths of introspection's lists, rounded up. The others are 1. */
const INTROSPECTION_SIZES: Readonly<Record<string, number>> = {
  types: 80,
  fields: 4,
  directives: 6,
};

/** Reads a valid document. */
export class OperationReader {
  constructor(
    private readonly schema: GraphQLSchema,
    private readonly fragments: ReadonlyMap<string, FragmentDefinitionNode>,
  ) {}

  /** The fields of a selection set through its fragments, skipped or not. */
  fieldsIn(set: SelectionSetNode, parent: GraphQLNamedType): Selected[] {
    return set.selections.flatMap((node) => {
      if (node.kind === Kind.FIELD) return { node, field: this.#fieldOf(parent, node.name.value) };
      const fragment =
        node.kind === Kind.INLINE_FRAGMENT ? node : this.fragments.get(node.name.value);
      if (!fragment) return [];
      const condition =
        fragment.typeCondition && this.schema.getType(fragment.typeCondition.name.value);
      return this.fieldsIn(fragment.selectionSet, condition ?? parent);
    });
  }

  costOf(fields: readonly Selected[]): Cost {
    const costs = fields.map((selected) => this.#costOfField(selected));
    return (variables, size, context) => {
      let sum = 0;
      for (const cost of costs) sum += cost(variables, size, context);
      return sum;
    };
  }

  #costOfField({ node, field }: Selected): Cost {
    const type = getNamedType(field.type);
    const isIntrospection = type.name.startsWith("__");
    const {
      cost = 1,
      size = isIntrospection ? (INTROSPECTION_SIZES[field.name] ?? 1) : undefined,
    } = field.extensions;
    // A long alias is repeated in the answer for every item.
    const nameCost = Math.floor((node.alias?.value.length ?? 0) / CHARACTERS_PER_POINT);
    const children = this.costOf(node.selectionSet ? this.fieldsIn(node.selectionSet, type) : []);
    const isList = isCompositeType(type) && isListType(getNullableType(field.type));
    const isSizedByArguments = typeof cost === "function" || typeof size === "function";
    const { literalCost, variableNames } = argumentsOf(node);

    return (variables, parentSize, context) => {
      let own = nameCost + literalCost;
      let hasNull = false;
      for (const name of variableNames) {
        own += weigh(variables[name]);
        hasNull ||= variables[name] === null;
      }
      // This also refuses a null where none may be: once, and not for each item of a batch.
      const args = (
        isSizedByArguments || hasNull ? getArgumentValues(field, node, variables) : undefined
      ) as never;
      own += typeof cost === "function" ? cost(args, context) : cost;
      const length = (typeof size === "function" ? size(args, context) : size) ?? parentSize;
      return (
        own +
        (isList
          ? length * (1 + children(variables, 1, context))
          : children(variables, length, context))
      );
    };
  }

  #fieldOf(parent: GraphQLNamedType, name: string): Field {
    const own = "getFields" in parent ? parent.getFields()[name] : undefined;
    return (own ?? META_FIELDS.find((field) => field.name === name)) as Field;
  }
}

const META_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef];

function argumentsOf(node: FieldNode): { literalCost: number; variableNames: string[] } {
  const values = (node.arguments ?? []).map((argument) => argument.value);
  const variableNames: string[] = [];
  for (const value of values)
    visit(value, { Variable: ({ name }) => void variableNames.push(name.value) });
  return { literalCost: weigh(values.map((value) => valueFromASTUntyped(value))), variableNames };
}

/** The cost of reading an argument's value. Refuses a list that is too long. */
function weigh(value: unknown): number {
  if (typeof value === "string") return value.length / CHARACTERS_PER_POINT;
  if (typeof value !== "object" || value === null) return 0;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  if (parts.length > LIMITS.LIST.max) throw limitExceeded("LIST", parts.length);
  return parts.reduce<number>((sum, part) => sum + 1 + weigh(part), 0);
}
