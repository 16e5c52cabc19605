// Every GraphQL request passes these, whichever way it reached Yoga.
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  getOperationAST,
  type OperationDefinitionNode,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Context } from "../../schema/builder.js";
import { unauthenticated } from "../caller.js";
import { type Exchange, noteOutcome } from "../exchange.js";
import { LIMITS } from "../limits.js";
import type { Logger } from "../log.js";
import type { RateLimit } from "../rate-limit.js";
import { Refusal } from "../refusal.js";
import type { Settings } from "../settings.js";
import { parseWithinLimits } from "./document.js";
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

type RequestPlugin = Plugin<RequestContext, RequestContext>;
type Answer = ExecutionResult | Promise<ExecutionResult>;

/** Yoga's cache counts documents, not their size. A syntax tree is about 100 times its text. */
const DOCUMENT_CACHE = { max: 200, maxSize: 256 * 1024 };
const COST_PER_PARSED_CHARACTER = 4;

/** Parses within the limits, and keeps the valid documents. */
export function useDocuments({ rateLimit }: Guards): RequestPlugin {
  const cache = new LRUCache<string, DocumentNode>({
    ...DOCUMENT_CACHE,
    sizeCalculation: (_, text) => text.length,
  });
  const valid = new WeakSet<DocumentNode>();
  return {
    onParams({ params: { query }, context }) {
      const { client } = context.exchange.caller;
      if (client === undefined || typeof query !== "string" || cache.has(query)) return;
      return rateLimit.charge(
        client,
        Math.min(query.length, LIMITS.QUERY.max) * COST_PER_PARSED_CHARACTER,
      );
    },
    onParse({ setParseFn }) {
      setParseFn((text) => cache.get(text as string) ?? parseWithinLimits(text as string));
    },
    onValidate({ params: { documentAST }, context, setResult }) {
      if (valid.has(documentAST)) return setResult([]);
      return (outcome) => {
        if (!outcome.valid) return;
        valid.add(documentAST);
        cache.set(context.params.query as string, documentAST);
      };
    },
  };
}

/** Checks access, cost and rate before anything runs, then executes and presents the errors. */
export function useGuardedExecution({ settings, rateLimit, log }: Guards): RequestPlugin {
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

  function guardedExecute(args: ExecutionArgs): Answer {
    const { exchange } = args.contextValue as RequestContext;
    const { mayWrite, client } = exchange.caller;
    const variables = args.variableValues ?? {};
    const fail = (error: unknown): ExecutionResult =>
      present({ errors: [error as never] }, exchange);
    try {
      const operation = operationOf(args);
      exchange.fields = operation.fields;
      if (operation.isClosed && !mayWrite) throw unauthenticated(settings);
      const cost = operation.costWith(variables);
      const run = (): Answer =>
        operation.runCompiled(variables, args.contextValue, cost) ??
        // Not Yoga's executor, which lists fields in the order that they finish.
        Promise.resolve(execute(args)).then((result) => present(result, exchange));
      return client === undefined ? run() : rateLimit.charge(client, cost).then(run).catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  return {
    onExecute: ({ setExecuteFn }) => setExecuteFn(guardedExecute),
    onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(guardedExecute),
    onResultProcess({ result, serverContext }) {
      noteOutcome(serverContext.exchange, result as ExecutionResult);
    },
  };
}

/** Yoga takes bad JSON in a GET's `variables` for a fault of its own, and answers 500. */
export function useQueryStringErrors(): RequestPlugin {
  return {
    onRequestParse({ request, requestParser, setRequestParser }) {
      if (request.method !== "GET" || !requestParser) return;
      setRequestParser(async (request) => {
        try {
          return await requestParser(request);
        } catch {
          throw new Refusal(400, "BAD_REQUEST", "variables and extensions must be JSON.");
        }
      });
    },
  };
}
