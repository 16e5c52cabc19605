import type { ServerResponse } from "node:http";
import type { ExecutionResult } from "graphql";
import type { Caller } from "./caller.js";
import type { Usage } from "./limits.js";

/** What is known about one request. The changing parts are filled in for its log line. */
export interface Exchange {
  readonly id: string;
  readonly caller: Caller;
  /** A path of ours, or "other": never the client's own text. */
  readonly route: string;
  /** What any answer to it must carry. */
  readonly headers: readonly [name: string, value: string][];
  readonly usage: Usage;
  /** The root fields of a GraphQL operation. */
  fields: string | undefined;
  /** The code of the first error. */
  code: string | undefined;
}

export function noteOutcome(exchange: Exchange, { errors }: Pick<ExecutionResult, "errors">): void {
  exchange.code = errors?.[0]?.extensions.code as string | undefined;
}

export function withHeaders(response: ServerResponse, { headers }: Exchange): ServerResponse {
  for (const [name, value] of headers) response.setHeader(name, value);
  return response;
}
