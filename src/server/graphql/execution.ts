import {
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  getOperationAST,
  type OperationDefinitionNode,
} from "graphql";
import type { Context } from "../../schema/builder.js";
import type { Settings } from "../../settings.js";
import { unauthenticated } from "../caller.js";
import type { Exchange } from "../exchange.js";
import type { Logger } from "../log.js";
import type { RateLimit } from "../rate-limit.js";
import { withinAnswerLimit } from "./answer.js";
import { presentError } from "./errors.js";
import { Operation } from "./operation.js";

export interface RequestContext extends Context {
  readonly exchange: Exchange;
}

export interface Guards {
  readonly settings: Settings;
  readonly rateLimit: RateLimit;
  readonly log: Logger;
}

type Answer = ExecutionResult | Promise<ExecutionResult>;

/** Every operation runs through this: access, cost and rate first, and the errors presented last. */
export function guardedExecutor({
  settings,
  rateLimit,
  log,
}: Guards): (args: ExecutionArgs) => Answer {
  // Keyed by a node of a cached document, so these go when it does.
  const operations = new WeakMap<OperationDefinitionNode, Operation>();

  function operationOf({ schema, document, operationName }: ExecutionArgs): Operation {
    // Yoga has already refused a name that picks no operation.
    const definition = getOperationAST(document, operationName) as OperationDefinitionNode;
    let operation = operations.get(definition);
    if (!operation) {
      operation = new Operation(schema, document, definition);
      operations.set(definition, operation);
    }
    return operation;
  }

  function present(result: ExecutionResult, { id: requestId }: Exchange): ExecutionResult {
    if (!result.errors) return result;
    const report = (err: unknown): void => log.error({ requestId, err }, "unexpected error");
    return { ...result, errors: result.errors.map((error) => presentError(error, report)) };
  }

  return async (args) => {
    const context = args.contextValue as RequestContext;
    const { exchange } = context;
    const { mayWrite, client } = exchange.caller;
    const fail = (error: unknown): ExecutionResult =>
      present({ errors: [error as never] }, exchange);
    try {
      const operation = operationOf(args);
      exchange.fields = operation.fields;
      if (operation.isClosed && !mayWrite) throw unauthenticated(settings);
      const variables = operation.coerce(args.variableValues ?? {});
      const cost = operation.spendCost(variables, context, exchange.usage);
      const charge = (points: number) => client !== undefined && rateLimit.charge(client, points);
      await charge(cost);
      const result =
        (await operation.compiler?.run(variables, cost, charge)) ??
        // Not Yoga's executor, which lists fields in the order that they finish.
        present(await execute(args), exchange);
      return withinAnswerLimit(
        result,
        exchange.usage,
        operation.definition.operation === "mutation",
      );
    } catch (error) {
      return fail(error);
    }
  };
}
