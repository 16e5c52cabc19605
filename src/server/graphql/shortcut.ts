// The one way around Yoga: a POST of a query that Yoga has already validated and run, and that asks
// only the solver. It is compiled to JavaScript with graphql-jit and answered from here.
//
// It skips Yoga's Fetch-style Request and Response, the context factory and every plugin hook, so it
// is not used once a caller has added a plugin. It does not skip the limits. Such a query takes a few
// microseconds to answer, far less than those layers do, and Yoga's own JIT plugin leaves them in
// place. `npm run bench http` measures the two side by side; docs/performance.md has the figures.
//
// graphql-jit drops fields when @skip or @include meets a fragment that is used twice, so it never
// sees them: they are applied here, and each outcome is compiled by itself. It also words and orders
// errors in its own way, so any request with an error is left to Yoga, which runs it again.
import {
  type DirectiveNode,
  type ExecutionResult,
  getOperationAST,
  Kind,
  type SelectionNode,
  valueFromASTUntyped,
  visit,
} from "graphql";
import type * as Jit from "graphql-jit";
import type { Context, SharedContext } from "../../schema/context.js";
import { Refusal } from "../errors.js";
import type { Exchange } from "../exchange.js";
import { CHARGES, Usage } from "../limits.js";
import type { Selected, Variables } from "./cost.js";
import { Meter } from "./meter.js";
import type { Operation } from "./operation.js";
import type { QueryCache } from "./plugins.js";
import { withinSizeLimit } from "./response-size.js";

/** Compiling takes milliseconds, so a query must first show that it is in demand. */
const REPEATS_BEFORE_COMPILING = 2;
/** Compiling more would hold the process up for over a tenth of a second. */
const MAX_FIELDS = 200;
const MAX_VARIANTS = 4;

const PARAMETERS = ["query", "variables", "operationName", "extensions"];
const JSON_TYPE = "application/json";
const GRAPHQL_RESPONSE_TYPE = "application/graphql-response+json";

/** The Accept headers of common clients, and the type that Yoga answers each with. */
const RESPONSE_TYPES = new Map([
  ["*/*", JSON_TYPE],
  [JSON_TYPE, JSON_TYPE],
  ["application/json, text/plain, */*", JSON_TYPE],
  [GRAPHQL_RESPONSE_TYPE, GRAPHQL_RESPONSE_TYPE],
  [`${GRAPHQL_RESPONSE_TYPE}, ${JSON_TYPE}`, GRAPHQL_RESPONSE_TYPE],
  [`${GRAPHQL_RESPONSE_TYPE},${JSON_TYPE};q=0.9`, GRAPHQL_RESPONSE_TYPE],
  [`${GRAPHQL_RESPONSE_TYPE}, ${JSON_TYPE};q=0.9`, GRAPHQL_RESPONSE_TYPE],
]);

/** Gives the response, or undefined if Yoga must. */
type Shortcut = (
  body: string,
  accept: string,
  exchange: Exchange,
) => Promise<{ status: number; type: string; text: string } | undefined>;

export function solverShortcut(cache: QueryCache, shared: SharedContext): Shortcut {
  const compilers = new WeakMap<Operation, Compiler>();

  async function run(body: string, exchange: Exchange): Promise<ExecutionResult | undefined> {
    const params = JSON.parse(body) ?? {};
    const { query, variables, operationName, extensions } = params;
    for (const name in params) if (!PARAMETERS.includes(name)) return;
    if (!isRecord(variables ?? {}) || !isRecord(extensions ?? {})) return;
    if (extensions?.persistedQuery) return;
    const document = cache.documents.get(query);
    const definition = document && getOperationAST(document, operationName);
    const operation = definition && cache.operations.get(definition);
    if (!operation?.roots.every((field) => field.extensions.pure)) return;
    if (!compilers.has(operation)) compilers.set(operation, new Compiler(operation));
    const compiler = compilers.get(operation) as Compiler;
    if (++compiler.repeats < REPEATS_BEFORE_COMPILING) return;

    // A usage of its own, since Yoga may have to count it all again.
    const attempt = { ...exchange, usage: new Usage(body.length) };
    const meter = new Meter(attempt);
    // In this order, since V8 is slow to add a field after a spread.
    const context = { meter, spend: meter.spend, ...shared } as Context & { meter: Meter };
    const admitted = operation.admit(variables ?? {}, context, attempt);
    const compiled = await compiler.variantFor(admitted.variables, exchange.charge);
    if (!compiled) return;
    await exchange.charge(admitted.cost);
    const result = await compiled.query(undefined, context, admitted.variables);
    await meter.settle();
    if (meter.refusal) return { errors: [meter.refusal] };
    return result.errors ? undefined : withinSizeLimit(result, attempt.usage, false);
  }

  return async (body, accept, exchange) => {
    const type = RESPONSE_TYPES.get(accept);
    if (!type) return undefined;
    // Yoga meets the same fault, and knows how to report it.
    const result = await run(body, exchange).catch(() => undefined);
    const refusal = result?.errors?.[0];
    if (!(refusal instanceof Refusal))
      return result && { status: 200, type, text: JSON.stringify(result) };
    // It passed a limit as it ran, which is too costly to repeat.
    exchange.code = refusal.extensions.code as string;
    return { status: type === JSON_TYPE ? 200 : 400, type, text: refusal.body };
  };
}

/** Compiles one operation, once for each way that its @skip and @include can turn out. */
export class Compiler {
  repeats = 0;
  /** The variables that @skip and @include read. */
  readonly #switches: string[] = [];
  readonly #variants = new Map<string, Jit.CompiledQuery | undefined>();
  readonly #fieldCount: number;
  #isCompilable: boolean;

  constructor(private readonly operation: Operation) {
    this.#fieldCount = countFields(operation.selected);
    this.#isCompilable = this.#fieldCount <= MAX_FIELDS;
    visit(operation.document, {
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

  /** `variables` are coerced ones. */
  async variantFor(
    variables: Variables,
    charge: Exchange["charge"],
  ): Promise<Jit.CompiledQuery | undefined> {
    const switches = this.#switches.map((name) => variables[name]);
    if (!this.#isCompilable || switches.includes(null)) return undefined;
    const variant = switches.join();
    if (this.#mayAdd(variant)) {
      await charge(CHARGES.request + this.#fieldCount * CHARGES.compiledField);
      // Loading it with the rest would be an eighth of the server's start.
      const jit = await import("graphql-jit");
      // Requests that came together have all waited here.
      if (this.#mayAdd(variant)) this.#variants.set(variant, this.#compile(jit, variables));
    }
    return this.#variants.get(variant);
  }

  #mayAdd(variant: string): boolean {
    return !this.#variants.has(variant) && this.#variants.size < MAX_VARIANTS;
  }

  #compile(jit: typeof Jit, variables: Variables): Jit.CompiledQuery | undefined {
    const admits = ({ name, arguments: [condition] = [] }: DirectiveNode): boolean =>
      (condition && valueFromASTUntyped(condition.value, variables)) !== (name.value === "skip");
    const decide = (node: SelectionNode): SelectionNode | null =>
      (node.directives ?? []).every(admits) ? { ...node, directives: [] } : null;
    const { schema, document, definition } = this.operation;
    const decided = visit(document, {
      Field: decide,
      FragmentSpread: decide,
      InlineFragment: decide,
    });
    const compiled = jit.compileQuery(schema, decided, definition.name?.value);
    return jit.isCompiledQuery(compiled) ? compiled : undefined;
  }
}

function countFields(fields: readonly Selected[]): number {
  return fields.reduce((sum, { children }) => sum + 1 + countFields(children), 0);
}

function isRecord(value: unknown): boolean {
  return typeof value === "object" && !Array.isArray(value);
}
