// Turns an operation that is in demand into JavaScript, with graphql-jit.
//
// graphql-jit drops fields when @skip or @include meets a fragment that is used twice, so it never
// sees them: they are applied here, and each outcome is compiled by itself. It also words and
// orders errors in its own way, so any answer with an error is left to the ordinary executor.
import {
  type DirectiveNode,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  valueFromASTUntyped,
  visit,
} from "graphql";
import { type CompiledQuery, compileQuery, isCompiledQuery } from "graphql-jit";
import type { Variables } from "./variables.js";

/** Compiling takes a millisecond or more, which an operation must first show that it will repay. */
const COMPILE_AFTER = { runs: 3, cost: 5_000 };
const COMPILE_COST = { base: 2_000, perField: 400 };
/** Compiling more would hold the process up for over a tenth of a second. */
const MAX_FIELDS = 200;
const MAX_VARIANTS = 4;

export class Compiler {
  /** The variables that @skip and @include read. */
  readonly #switches: string[] = [];
  readonly #variants = new Map<string, CompiledQuery | undefined>();
  #isCompilable = true;
  #runs = 0;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly definition: OperationDefinitionNode,
    private readonly fieldCount: number,
  ) {
    visit(document, {
      // As an alias or a variable, graphql-js takes it for a plain name and graphql-jit does not.
      Name: ({ value }) => {
        if (value === "__proto__") this.#isCompilable = false;
      },
      Directive: ({ arguments: [condition] = [] }) => {
        if (condition?.value.kind === Kind.VARIABLE)
          this.#switches.push(condition.value.name.value);
      },
    });
  }

  /** Undefined if the ordinary executor must give the answer. `variables` are coerced ones. */
  async run(
    variables: Variables,
    cost: number,
    charge: (cost: number) => unknown,
  ): Promise<ExecutionResult | undefined> {
    if (!this.#isCompilable || this.fieldCount > MAX_FIELDS) return undefined;
    if (++this.#runs < COMPILE_AFTER.runs && cost < COMPILE_AFTER.cost) return undefined;
    let variant = "";
    for (const name of this.#switches) {
      if (variables[name] === null) return undefined;
      variant += variables[name] === true ? "1" : "0";
    }
    if (!this.#variants.has(variant) && this.#variants.size < MAX_VARIANTS) {
      await charge(COMPILE_COST.base + COMPILE_COST.perField * this.fieldCount);
      this.#variants.set(variant, this.#compile(variables));
    }
    // Pure fields need no context and never wait, so the result is no promise.
    const result = this.#variants.get(variant)?.query(undefined, undefined, variables) as
      | ExecutionResult
      | undefined;
    return result?.errors ? undefined : result;
  }

  #compile(variables: Variables): CompiledQuery | undefined {
    const admits = ({ name, arguments: [condition] = [] }: DirectiveNode): boolean =>
      (condition && valueFromASTUntyped(condition.value, variables)) !== (name.value === "skip");
    const decide = (node: SelectionNode): SelectionNode | null =>
      (node.directives ?? []).every(admits) ? { ...node, directives: [] } : null;
    const document = visit(this.document, {
      Field: decide,
      FragmentSpread: decide,
      InlineFragment: decide,
    });
    const compiled = compileQuery(this.schema, document, this.definition.name?.value);
    return isCompiledQuery(compiled) ? compiled : undefined;
  }
}
