import {
  type DocumentNode,
  type ExecutionResult,
  GraphQLError,
  type GraphQLSchema,
  getVariableValues,
  type OperationDefinitionNode,
} from "graphql";
import { type CompiledQuery, compileQuery, isCompiledQuery } from "graphql-jit";
import { LIMITS, limitExceeded } from "../limits.js";
import { Refusal } from "../refusal.js";
import { type Cost, OperationReader } from "./cost.js";
import { fragmentsOf } from "./document.js";

type Variables = Readonly<Record<string, unknown>>;

/** Compiling takes a millisecond or more, which an operation must first show that it will repay. */
const COMPILE_AFTER = { runs: 3, cost: 5_000 };

/** What is worked out once about one operation of a valid document. */
export class Operation {
  /** The names of its root fields. */
  readonly fields: string;
  /** Whether it holds a mutation that is not open to everyone. */
  readonly isClosed: boolean;
  readonly #cost: Cost;
  #mayCompile: boolean;
  #compiled: CompiledQuery | undefined;
  #runs = 0;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly definition: OperationDefinitionNode,
  ) {
    const root = schema.getRootType(definition.operation);
    if (!root)
      throw new Refusal(400, "BAD_REQUEST", "This API has no subscriptions.", { spec: true });
    const reader = new OperationReader(schema, fragmentsOf(document));
    const selected = reader.fieldsIn(definition.selectionSet, root);
    const fields = selected.map(({ field }) => field).filter(({ name }) => name !== "__typename");
    this.fields = [...new Set(fields.map(({ name }) => name))].join();
    this.isClosed =
      definition.operation === "mutation" && fields.some((field) => !field.extensions.open);
    this.#cost = reader.costOf(selected);
    this.#mayCompile = fields.every((field) => field.extensions.pure);
  }

  /** Refuses bad variables, and a cost over the limit. */
  costWith(variables: Variables): number {
    const { variableDefinitions = [] } = this.definition;
    // Each error quotes the whole value, so one is enough.
    const { errors, coerced } = getVariableValues(this.schema, variableDefinitions, variables, {
      maxErrors: 1,
    });
    if (errors) {
      const { message, nodes } = errors[0] as GraphQLError;
      throw new GraphQLError(message, { nodes, extensions: { http: { status: 400, spec: true } } });
    }
    const cost = this.#cost(coerced, 1);
    if (cost > LIMITS.COST.max) throw limitExceeded("COST", cost);
    return cost;
  }

  /**
   * The answer from generated code, or undefined if the ordinary executor must give it. That
   * includes every answer with an error, since the two word and order their errors differently.
   */
  runCompiled(variables: Variables, context: unknown, cost: number): ExecutionResult | undefined {
    if (this.#mayCompile && (++this.#runs >= COMPILE_AFTER.runs || cost >= COMPILE_AFTER.cost)) {
      this.#mayCompile = false;
      const compiled = compileQuery(this.schema, this.document, this.definition.name?.value);
      if (isCompiledQuery(compiled)) this.#compiled = compiled;
    }
    // Pure fields never wait, so the result is no promise.
    const result = this.#compiled?.query(undefined, context, variables) as
      | ExecutionResult
      | undefined;
    return result?.errors ? undefined : result;
  }
}
