import {
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  getOperationAST,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { noteOutcome } from "../exchange.js";
import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import { parseWithinLimits } from "./document.js";
import { type Guards, guardedExecutor, type RequestContext } from "./execution.js";

type RequestPlugin = Plugin<RequestContext, RequestContext>;

/** Yoga's cache counts documents, not their size. A syntax tree is about 100 times its text. */
const DOCUMENT_CACHE = { max: 200, maxSize: 256 * 1024 };
const COST_PER_PARSED_CHARACTER = 4;

/** Gives Yoga our parser and executor. A document that it has found valid skips to the executor. */
export function useGuards(schema: GraphQLSchema, guards: Guards): RequestPlugin {
  const execute = guardedExecutor(guards);
  const validDocuments = new LRUCache<string, DocumentNode>({
    ...DOCUMENT_CACHE,
    sizeCalculation: (_, text) => text.length,
  });
  return {
    onParams({ params: { query, variables, operationName }, request, context, setParamsHandler }) {
      if (typeof query !== "string") return;
      const document = validDocuments.get(query);
      const { client } = context.exchange.caller;
      if (!document && client !== undefined) {
        return guards.rateLimit.charge(
          client,
          Math.min(query.length, LIMITS.QUERY.max) * COST_PER_PARSED_CHARACTER,
        );
      }
      // Yoga refuses an unknown operation, and a mutation by GET, as it parses: leave those to it.
      const operation = document && getOperationAST(document, operationName)?.operation;
      if (document && (operation === "query" || (operation && request.method === "POST"))) {
        setParamsHandler(() =>
          execute({
            schema,
            document,
            operationName,
            variableValues: variables,
            contextValue: context,
          }),
        );
      }
      return;
    },
    onParse: ({ setParseFn }) => setParseFn((text) => parseWithinLimits(text as string)),
    onValidate({ params: { documentAST }, context }) {
      return ({ valid }) => {
        if (valid) validDocuments.set(context.params.query as string, documentAST);
      };
    },
    onExecute: ({ setExecuteFn }) => setExecuteFn(execute),
    onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(execute),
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
