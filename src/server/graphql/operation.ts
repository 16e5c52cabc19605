import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from "graphql";
import type { Context } from "../../schema/builder.js";
import { LIMITS, limitExceeded } from "../limits.js";
import { Refusal } from "../refusal.js";
import { Compiler } from "./compiler.js";
import { type Cost, OperationReader } from "./cost.js";
import { fragmentsOf } from "./document.js";
import { type Variables, variableCoercer } from "./variables.js";

/** What is worked out once about one operation of a valid document. */
export class Operation {
  /** The names of its root fields. */
  readonly fields: string;
  /** Whether it holds a mutation that is not open to everyone. */
  readonly isClosed: boolean;
  /** Present if it only computes, so that it can be run again to get its errors. */
  readonly compiler: Compiler | undefined;
  readonly coerce: (variables: Variables) => Variables;
  readonly #cost: Cost;

  constructor(schema: GraphQLSchema, document: DocumentNode, definition: OperationDefinitionNode) {
    const root = schema.getRootType(definition.operation);
    if (!root)
      throw new Refusal(400, "BAD_REQUEST", "This API has no subscriptions.", { spec: true });
    const reader = new OperationReader(schema, fragmentsOf(document));
    const selected = reader.fieldsIn(definition.selectionSet, root);
    const fields = selected.map(({ field }) => field).filter(({ name }) => name !== "__typename");
    this.fields = [...new Set(fields.map(({ name }) => name))].join();
    this.isClosed =
      definition.operation === "mutation" && fields.some((field) => !field.extensions.open);
    this.coerce = variableCoercer(schema, definition);
    this.#cost = reader.costOf(selected);
    const isPure = fields.every((field) => field.extensions.pure);
    this.compiler = isPure ? new Compiler(schema, document, definition) : undefined;
  }

  /** Refuses a cost over the limit. */
  costWith(coerced: Variables, context: Context): number {
    const cost = this.#cost(coerced, 1, context);
    if (cost > LIMITS.COST.max) throw limitExceeded("COST", cost);
    return cost;
  }
}
