// Our guards, as Yoga plugins. `useGuards` goes before the caller's plugins, so that none of those can
// run what it refuses. `useResponses` goes after them, so that they see errors before they are masked.
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  getOperationAST,
  type OperationDefinitionNode,
} from "graphql";
import { handleStreamOrSingleExecutionResult, isAsyncIterable, type Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Advisers } from "../../advisers/advisers.js";
import type { Context } from "../../schema/context.js";
import { presentError, Refusal, shorten } from "../errors.js";
import type { Exchange } from "../exchange.js";
import { CHARGES, LIMITS, limitExceeded, spend } from "../limits.js";
import type { Logger } from "../log.js";
import { parseWithinLimits } from "./document.js";
import { Meter } from "./meter.js";
import { Operation } from "./operation.js";
import { withheld, withinSizeLimit } from "./response-size.js";

export interface ServerContext {
  readonly exchange: Exchange;
  /** Set once the operation has been let through. */
  readonly admitted?: Operation;
  readonly meter?: Meter;
}

type GuardPlugin = Plugin<ServerContext & Context, ServerContext>;

/** What is kept about the queries that were sent lately. */
export class QueryCache {
  /** Yoga's own cache counts documents, not their size. A syntax tree is about 100 times its text. */
  readonly documents = new LRUCache<string, DocumentNode>({
    max: 200,
    maxSize: 256 * 1024,
    sizeCalculation: (_, text) => text.length,
  });
  /** Only operations that have passed validation. Each goes when its document does. */
  readonly operations = new WeakMap<OperationDefinitionNode, Operation>();

  operationOf({ schema, document, operationName }: ExecutionArgs): Operation {
    // Yoga has already refused a name that picks no operation.
    const definition = getOperationAST(document, operationName) as OperationDefinitionNode;
    const known = this.operations.get(definition);
    const operation =
      known?.schema === schema ? known : new Operation(schema, document, definition);
    this.operations.set(definition, operation);
    return operation;
  }
}

export function useGuards(cache: QueryCache, advisers: Advisers, log: Logger): GuardPlugin {
  return {
    onRequestParse({ request, requestParser, setRequestParser }) {
      if (request.method === "GET" && requestParser) {
        setRequestParser(async (request) => {
          try {
            return await requestParser(request);
          } catch {
            // Yoga would take it for a fault of its own, and answer 500.
            throw new Refusal(400, "BAD_REQUEST", "variables and extensions must be JSON.");
          }
        });
      }
      return {
        onRequestParseDone({ requestParserResult: batch }) {
          if (!Array.isArray(batch)) return;
          if (batch.length === 0) throw new Refusal(400, "BAD_REQUEST", "The batch is empty.");
          if (batch.length > LIMITS.BATCH.max) throw limitExceeded("BATCH", batch.length);
        },
      };
    },
    async onParams({ params, context: { exchange } }) {
      const query = params?.query;
      if (typeof query !== "string") return;
      spend(exchange.usage, "QUERY", Buffer.byteLength(query));
      if (!cache.documents.has(query))
        await exchange.charge(query.length * CHARGES.parsedCharacter);
    },
    onParse: ({ setParseFn }) => setParseFn((text) => parseWithinLimits(text as string)),
    onValidate({ context }) {
      return ({ valid }) => {
        // Yoga would keep its errors too, which can be far larger than its text.
        if (!valid) cache.documents.delete(context.params.query as string);
      };
    },
    async onExecute({ args, context, extendContext, setExecuteFn }) {
      const { exchange } = context;
      const meter = new Meter(exchange);
      // The admin and local callers are not told apart, so each of their requests takes its own turn.
      const client = exchange.caller.client ?? exchange.id;
      extendContext({
        meter,
        spend: meter.spend,
        engine: advisers.forClient(client, meter.chargeAdvice),
      });
      try {
        const operation = cache.operationOf(args);
        await exchange.charge(operation.admit(args.variableValues ?? {}, context, exchange).cost);
        extendContext({ admitted: operation });
      } catch (error) {
        throw presentError(error, reporter(log, exchange));
      }
      // Not Yoga's executor, which lists fields in the order that they finish.
      setExecuteFn(execute);
      return {
        onExecuteDone({ result, setResult }) {
          const isMutation = context.admitted?.isMutation ?? false;
          if (meter.refusal)
            setResult(withheld(result as ExecutionResult, meter.refusal, isMutation));
          return meter.settle();
        },
      };
    },
    onSubscribe() {
      throw new Refusal(400, "BAD_REQUEST", "This API has no subscriptions.", { spec: true });
    },
  };
}

/** Gives every error a code and a short message, and holds the response to its limit. */
export function useResponses(log: Logger): GuardPlugin {
  return {
    onExecute: ({ context }) => ({
      onExecuteDone: (payload) =>
        handleStreamOrSingleExecutionResult(payload, ({ result, setResult }) => {
          const report = reporter(log, context.exchange);
          const errors = result.errors?.map((error) => presentError(error, report));
          if (errors) setResult({ ...result, errors });
        }),
    }),
    onExecutionResult({ result, setResult, context }) {
      if (!result || isAsyncIterable(result)) return;
      const { exchange, admitted } = context;
      setResult(withinSizeLimit(result, exchange.usage, admitted?.isMutation ?? false));
    },
    onResultProcess({ result, serverContext: { exchange } }) {
      const errors = ([result].flat() as ExecutionResult[]).flatMap(({ errors }) => errors ?? []);
      for (const error of errors) error.message = shorten(error.message);
      exchange.code = errors[0]?.extensions?.code as string | undefined;
    },
  };
}

/** One failure can reach every field of a list, so a request logs each message once. */
function reporter(log: Logger, { id: requestId, logged }: Exchange): (fault: unknown) => void {
  return (err) => {
    if (!logged.has(String(err))) log.error({ requestId, err }, "unexpected error");
    logged.add(String(err));
  };
}
