// An upper estimate of an operation's work, from what its fields declare and its real arguments.
//
// The libraries were turned down: graphql-armor takes `first: $n` for 1, and Pothos's complexity
// plugin multiplies totalCount by the page size and does not see introspection.
import {
  type FieldNode,
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getArgumentValues,
  getNullableType,
  isInputObjectType,
  isListType,
  isScalarType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from "graphql";
import type { Context } from "../../schema/context.js";
import { LIMITS, limitExceeded } from "../limits.js";

export type Variables = Readonly<Record<string, unknown>>;

/** A field of an operation, with its fragments spread out. */
export interface Selected {
  readonly node: FieldNode;
  readonly field: GraphQLField<unknown, unknown>;
  readonly children: readonly Selected[];
}

/** Reading tiles takes about a third of a microsecond for each character. */
const COST_PER_CHARACTER_READ = 0.5;
const ALIAS_CHARACTERS_PER_POINT = 32;

export class Estimate {
  #points = 0;
  /** The characters of text that resolvers are given, however often each was sent. */
  characters = 0;
  /** The work of estimating. It never outgrows the cost, so it is held to the same limit. */
  #steps = 0;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly variables: Variables,
    private readonly context: Context,
  ) {}

  /** `paidCharacters` were charged as the request's body, which covers reading them once. */
  cost(paidCharacters: number): number {
    return this.#points + Math.max(0, this.characters - paidCharacters) * COST_PER_CHARACTER_READ;
  }

  /** Adds fields that are resolved `times` over. `parentSize` is the `size` of the field above. */
  add(fields: readonly Selected[], times = 1, parentSize = 1): this {
    for (const selected of fields) {
      const { node, field, children } = selected;
      if (field === SchemaMetaFieldDef || field === TypeMetaFieldDef) {
        this.#addIntrospection(selected, undefined);
        continue;
      }
      const { cost = 1, size = parentSize } = field.extensions;
      // This also refuses a null where none may be: once, and not for each item of a batch.
      const args = getArgumentValues(field, node, this.variables);
      for (const { name, type } of field.args) this.#addValue(args[name], type, times);
      const selects = (...path: string[]): boolean => hasPath(children, path);
      const own = typeof cost === "number" ? cost : cost(args as never, this.context, selects);
      this.#points += times * (own + costOfAlias(node));

      const length = typeof size === "number" ? size : size(args as never, this.context, selects);
      if (children.length > 0 && isListType(getNullableType(field.type))) {
        this.#points += times * length;
        this.add(children, times * length);
      } else {
        this.add(children, times, length);
      }
    }
    return this;
  }

  #addValue(value: unknown, declared: GraphQLInputType, times: number): void {
    if (value == null) return;
    const type = getNullableType(declared);
    if (typeof value !== "object") {
      if (typeof value === "string" && isScalarType(type)) this.characters += times * value.length;
    } else if (isListType(type)) {
      const items = value as unknown[];
      if (items.length > LIMITS.LIST.max) throw limitExceeded("LIST", items.length);
      this.#step(items.length, times);
      for (const item of items) this.#addValue(item, type.ofType, times);
    } else if (isInputObjectType(type)) {
      for (const [name, part] of Object.entries(value)) {
        this.#step(1, times);
        this.#addValue(part, type.getFields()[name]?.type as GraphQLInputType, times);
      }
    }
  }

  /** The schema is at hand, so its lists are counted as they are. */
  #addIntrospection({ node, field, children }: Selected, source: unknown): void {
    this.#step(1 + costOfAlias(node), 1);
    if (children.length === 0) return;
    const args = getArgumentValues(field, node, this.variables);
    const info = { schema: this.schema } as GraphQLResolveInfo;
    for (const item of [field.resolve?.(source, args, this.context, info) ?? []].flat()) {
      for (const child of children) this.#addIntrospection(child, item);
    }
  }

  #step(count: number, times: number): void {
    this.#points += count * times;
    this.#steps += count;
    if (this.#steps > LIMITS.COST.max) throw limitExceeded("COST");
  }
}

/** A long alias is repeated in the response for every item. */
function costOfAlias({ alias }: FieldNode): number {
  return Math.floor((alias?.value.length ?? 0) / ALIAS_CHARACTERS_PER_POINT);
}

function hasPath(fields: readonly Selected[], [name, ...rest]: readonly string[]): boolean {
  return (
    name === undefined ||
    fields.some(({ field, children }) => field.name === name && hasPath(children, rest))
  );
}
